//! Makes up the line that ends the input for `cases until`.

use super::data::{Data, Sample};
use super::{Limiter, layout};
use crate::input::{Cases, Closing, Count};

/// How many headers of unequal numbers are tried.
const ATTEMPTS: usize = 4096;

impl Limiter<'_> {
    pub(super) fn closing_line(&self) -> Option<&str> {
        let Cases::Until(closing) = &self.plan.cases else { return None };
        self.closing_line.get_or_init(|| self.find_closing_line(closing)).as_deref()
    }

    /// Judges repeat one number, as in `0 0` or `-1 -1 -1`, so such lines are tried first.
    fn find_closing_line(&self, closing: &Closing) -> Option<String> {
        let (Count::Formula(test, used), items) = (&closing.test, &self.plan.items) else { return None };
        let near = closing
            .mentioned
            .iter()
            .flat_map(|&it| [it, it.saturating_neg(), it.saturating_sub(1), it.saturating_add(1)]);
        let numbers: Vec<i64> = [0, -1].into_iter().chain(near).collect();
        let mixed = (0..ATTEMPTS).map(|mut code| {
            let mut header = vec![0; items.len()];
            for &item in used {
                (header[item], code) = (numbers[code % numbers.len()], code / numbers.len());
            }
            header
        });
        let mut headers = numbers.iter().map(|&number| vec![number; items.len()]).chain(mixed);
        let header = headers.find(|header| self.evaluator.formula(*test, header).is_ok_and(|passes| passes != 0))?;
        let needed = closing.test.items_needed();
        let rest = items[needed..].iter().take_while(|item| item.is_of_header() && !item.starts_line).count();
        let items = header[..needed + rest].iter().map(|&number| Data::Value(number)).collect();
        Some(layout::write(self.plan, self.format, &[Sample { items, ..Sample::default() }]))
    }
}
