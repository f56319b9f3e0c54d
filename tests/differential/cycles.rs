//! Skipped cycles, against a model that doubles its way through a machine of a few states.

use crate::dice::Dice;
use crate::{compile, expect, seeds};

const HEADER: &str = "cases many
input { N times; onward: N of int; gains: N of int }
var state, passes, total, peak = 0, 0, 0, 0
var visits, log = repeated(0, N), []
";
const PASS: &str = "total += gains[state]; visits[state] += 1; passes += 1";

/// Where some passes lead from one state, and how often they visit each.
#[derive(Clone)]
struct Stretch {
    end: usize,
    visits: Vec<i64>,
}

impl Stretch {
    fn then(&self, all: &[Stretch]) -> Stretch {
        let next = &all[self.end];
        Stretch { end: next.end, visits: self.visits.iter().zip(&next.visits).map(|(a, b)| a + b).collect() }
    }
}

fn run_model(onward: &[usize], times: i64) -> Stretch {
    let one = |state| (0..onward.len()).map(|other| i64::from(other == state)).collect();
    let mut all: Vec<_> = onward.iter().enumerate().map(|(state, &end)| Stretch { end, visits: one(state) }).collect();
    let mut whole = Stretch { end: 0, visits: vec![0; onward.len()] };
    for bit in 0..55 {
        if times >> bit & 1 == 1 {
            whole = whole.then(&all);
        }
        all = all.iter().map(|own| own.then(&all)).collect();
    }
    whole
}

fn line<T: ToString>(numbers: &[T]) -> String {
    numbers.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn skipped_cycles_agree_with_a_model() {
    let loops = [
        format!("skipping cycles {{ {PASS}; peak = peak + abs(gains[state])"),
        format!("skipping cycles by state {{ {PASS}; append(log, total); peak = max(peak, peak + abs(gains[state]))"),
        format!("skipping cycles by [state], passes % 3 {{ {PASS}; peak += abs(gains[state])"),
    ];
    for seed in seeds(3) {
        let mut dice = Dice::new(seed);
        let (mut input, mut expected) = (String::new(), String::new());
        for _ in 0..40 {
            let (size, most) = (dice.pick(&[1, 2, 5, 12, 40]), dice.pick(&[10, 400, 1 << 54]));
            let (times, onward) = (dice.within(0..=most), Vec::from_iter((0..size).map(|_| dice.below(size))));
            let gains: Vec<_> = (0..size).map(|_| dice.within(-9..=9)).collect();
            input += &format!("{size} {times}\n{}\n{}\n", line(&onward), line(&gains));
            let Stretch { end, visits } = run_model(&onward, times);
            let sum = |worth: fn(i64) -> i64| visits.iter().zip(&gains).map(|(n, &gain)| n * worth(gain)).sum::<i64>();
            expected += &format!("{end} {times} {} {} {}\n", sum(|gain| gain), sum(i64::abs), line(&visits));
        }
        let repeat = &loops[seed as usize % loops.len()];
        let source = format!(
            "{HEADER}repeat times {repeat}; state = onward[state] }}\nprint state, passes, total, peak, visits"
        );
        expect(seed, &compile(seed, &source), &input, &expected);
    }
}
