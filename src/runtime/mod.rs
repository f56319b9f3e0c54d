//! What a running program has around it: its buffers, its output, its limits and whoever watches it.
//!
//! Both back ends call the same safe code here, and it never calls back into them.

mod frontier;
mod host;
mod interner;
mod limits;
mod output;
mod sort;
mod stop;
mod watcher;

pub(crate) use limits::Limits;
pub(crate) use output::Output;
pub(crate) use stop::Stop;
pub(crate) use watcher::Watcher;

use rustc_hash::FxHashMap;

use crate::input::Column;
use crate::ints::{Ints, with_vec};
use crate::ir::{Buf, InputColumn, MAX_ELEMENTS, Program, Start};

/// Everything that a case gives the program.
pub(crate) struct Given {
    pub rows: usize,
    pub cols: usize,
    pub columns: FxHashMap<InputColumn, Column>,
}

/// The memory and surroundings of one case.
pub(crate) struct Machine<'m, 'o, 'w> {
    pub buffers: Vec<Ints>,
    rows: usize,
    cols: usize,
    /// The bytes charged against the memory limit.
    charged: usize,
    limits: &'m mut Limits,
    output: &'m mut Output<'o>,
    watcher: Option<&'m mut Watcher<'w>>,
    interner: interner::Interner,
    frontiers: Vec<frontier::Frontier>,
    sorter: sort::Sorter,
    results: Vec<i64>,
    /// A failure that a trace has yet to show, with its captured text.
    pending: Option<(Stop, String)>,
}

impl<'m, 'o, 'w> Machine<'m, 'o, 'w> {
    pub fn new(limits: &'m mut Limits, output: &'m mut Output<'o>, watcher: Option<&'m mut Watcher<'w>>) -> Self {
        if watcher.is_some() {
            output.hold_back();
        }
        Machine {
            buffers: Vec::new(),
            rows: 0,
            cols: 0,
            charged: 0,
            limits,
            output,
            watcher,
            interner: Default::default(),
            frontiers: Vec::new(),
            sorter: Default::default(),
            results: Vec::new(),
            pending: None,
        }
    }

    /// Sets the program's buffers up. It takes the columns of the input for its own, but copies those in `kept`.
    /// `spare` are the buffers of the last case, whose pages the system has already supplied.
    pub fn load(&mut self, program: &Program, given: &mut Given, kept: &[Buf], spare: Vec<Ints>) -> Result<(), Stop> {
        let mut spare = spare.into_iter();
        (self.rows, self.cols) = (given.rows, given.cols);
        let board = (given.rows + 2) * (given.cols + 2);
        for (index, buffer) in program.buffers.iter().enumerate() {
            let mut column = None;
            let length = match &buffer.start {
                Start::Empty => 0,
                Start::Data(values) => column.insert(Ints::Eight(values.clone())).len(),
                Start::Sized(length) => *length,
                Start::Boards(count) => count * board,
                Start::Input { column: name, .. } => match given.columns.get_mut(name) {
                    // The settings are small, and more than one buffer may want each.
                    Some(given) if kept.contains(&Buf(index)) || !matches!(name, InputColumn::Item(..)) => {
                        column.insert(given.values.with_width(buffer.width)?).len()
                    }
                    Some(given) => column.insert(std::mem::take(&mut given.values)).len(),
                    None => 0,
                },
            };
            self.charge(length.saturating_mul(buffer.width.bytes()))?;
            let spare = spare.next().filter(|spare| spare.width() == buffer.width && spare.len() == length);
            self.buffers.push(match column {
                None if let Some(mut spare) = spare => {
                    if buffer.reads_zeros {
                        with_vec!(&mut spare, vec => vec.fill(0));
                    }
                    spare
                }
                Some(column) if column.width() == buffer.width => column,
                Some(column) => column.with_width(buffer.width)?,
                None => Ints::zeros(buffer.width, length)?,
            });
        }
        Ok(())
    }

    /// Gives back the columns that `load` took, for the case to run again.
    pub fn unload(&mut self, program: &Program, given: &mut Given) {
        for (buffer, values) in program.buffers.iter().zip(&mut self.buffers) {
            if let Start::Input { column, .. } = &buffer.start
                && let Some(taken) = given.columns.get_mut(column).filter(|column| column.values.len() == 0)
            {
                taken.values = std::mem::take(values);
            }
        }
    }

    fn charge(&mut self, bytes: usize) -> Result<(), Stop> {
        self.charged = self.charged.saturating_add(bytes);
        if self.charged > self.limits.memory { Err(Stop::OverMemoryLimit) } else { Ok(()) }
    }

    /// Makes a buffer at least this long, with zeros.
    #[cold]
    pub fn grow(&mut self, buf: Buf, wanted: i64) -> Result<(), Stop> {
        if wanted > MAX_ELEMENTS {
            return Err(Stop::TooLong);
        }
        let (old, width) = (self.buffers[buf.0].len(), self.buffers[buf.0].width());
        // Large buffers grow in place, by remapping, so small steps cost little and waste little.
        let spare = if old < 1 << 16 { old + 16 } else { old / 4 };
        let new = (old + spare).clamp(wanted as usize, MAX_ELEMENTS as usize);
        self.charge((new - old).saturating_mul(width.bytes()))?;
        if old == 0 {
            self.buffers[buf.0] = Ints::zeros(width, new)?;
        } else {
            with_vec!(&mut self.buffers[buf.0], vec => {
                vec.try_reserve_exact(new - old).map_err(|_| Stop::NoMemory)?;
                vec.resize(new, 0);
            });
        }
        Ok(())
    }

    /// How the case ended, and the results that it reported.
    pub fn finish(mut self, outcome: Result<(), Stop>) -> (Result<(), Stop>, Vec<i64>) {
        let outcome = match self.pending.take() {
            Some((stop, text)) => {
                self.output.capture();
                self.output.write_text(&text);
                Err(stop)
            }
            None => outcome,
        };
        if let (Err(stop), Some(watcher)) = (&outcome, self.watcher)
            && !matches!(stop, Stop::Halted)
        {
            watcher.show_unexpected_end(self.output.take_held());
        }
        (outcome, self.results)
    }
}
