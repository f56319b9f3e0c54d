//! Tables and sets against plain vectors, through long runs of changes that the input lists.

use crate::dice::Dice;
use crate::{compile, expect, seeds};

const PROGRAM: &str = r#"
input { changes: many of (what key value) }
KEYS
var t = {}
var s = {}
fn change(what, n, value) {
  let key = key_of(n)
  if what == 0 { append(t[key], value) }
  if what == 1 { t[key] = repeated(value, value % 7) }
  if what == 2 { remove t[key] }
  if what == 3 and key in t { t[key_of(value)] = t[key] }
  if what == 4 and count(t[key] else []) > 0 { pop(t[key]) }
  if what == 5 { s ^= {text(n)} }
  if what == 7 and count(t[key] else []) > 0 { remove t[key][0] }
  if what == 6 and count(t) > 0 { remove t[first(t)] }
}
fn show() { "{count(t)} {sum((i, k) in indexed(t): (i + 1) * (number_of(k) + sum((j, v) in indexed(t[k]): j * v + 1)))} {join(s, ',')}" }
for (i, c) in indexed(changes) {
  if i % 50 == 0 {
    print imagine { for later in slice(changes, i + 1, i + 40) { change(later.what, later.key, later.value) }; show() }
    print show()
  }
  change(c.what, c.key, c.value)
}
"#;

/// From a small number to a key, and back: keys that fill a box, stray from it, or lie near the ends of the numbers.
const KEYS: [(&str, &str); 8] = [
    ("n", "k"),
    ("30 - n * 3", "(30 - k) / 3"),
    ("(n / 7 - 5, n % 7 - 3)", "let (a, b) = k; (a + 5) * 7 + b + 3"),
    ("if n % 37 == 36 { n * 1_000_000_000_000 } else { n }", "if k > 1000 { k / 1_000_000_000_000 } else { k }"),
    (
        "if n % 2 == 0 { 9_223_372_036_854_775_807 - n } else { n - 9_223_372_036_854_775_807 }",
        "9_223_372_036_854_775_807 - abs(k)",
    ),
    ("(n % 2 == 0, dir(n / 2 % 5, -(n / 10)))", "let (even, d) = k; int(not even) + d.row * 2 - d.col * 10"),
    (
        "(cell(n / 14, n / 2 % 7), cell(n / 14 + n % 2, n / 2 % 7 - 1))",
        "let (a, b) = k; a.row * 13 + a.col * 2 + b.row",
    ),
    (
        "(cell(0, n % 5), n % 2, cell(n / 10, if n % 37 == 36 { -9_223_372_036_854_775_807 } else { n % 10 }))",
        "let (a, odd, b) = k; b.row * 10 + a.col + 5 * int(a.col % 2 != odd)",
    ),
];

#[derive(Clone, Default)]
struct Model {
    table: Vec<(i64, Vec<i64>)>,
    set: Vec<i64>,
}

impl Model {
    fn entry(&mut self, key: i64) -> &mut Vec<i64> {
        if self.table.iter().all(|(own, _)| *own != key) {
            self.table.push((key, Vec::new()));
        }
        &mut self.table.iter_mut().find(|(own, _)| *own == key).unwrap().1
    }

    fn change(&mut self, &[what, key, value]: &[i64; 3]) {
        let held = self.table.iter().find(|(own, _)| *own == key).map(|(_, list)| list.clone());
        match (what, held) {
            (0, _) => self.entry(key).push(value),
            (1, _) => *self.entry(key) = vec![value; value as usize % 7],
            (2, _) => self.table.retain(|(own, _)| *own != key),
            (3, Some(list)) => *self.entry(value) = list,
            (4, Some(_)) => _ = self.entry(key).pop(),
            (7, Some(list)) if !list.is_empty() => _ = self.entry(key).remove(0),
            (5, _) if self.set.contains(&key) => self.set.retain(|&own| own != key),
            (5, _) => self.set.push(key),
            (6, _) if !self.table.is_empty() => drop(self.table.remove(0)),
            _ => {}
        }
    }

    fn show(&self) -> String {
        let weigh = |list: &[i64]| (0..).zip(list).map(|(j, v)| j * v + 1).sum::<i64>();
        let total: i64 = (1..).zip(&self.table).map(|(i, (key, list))| i * (key + weigh(list))).sum();
        let members: Vec<_> = self.set.iter().map(i64::to_string).collect();
        format!("{} {total} {}\n", self.table.len(), members.join(","))
    }
}

#[test]
fn tables_agree_with_a_model() {
    for seed in seeds(16) {
        let (key, number) = KEYS[seed as usize % KEYS.len()];
        let both_ways = format!("fn key_of(n) {{ {key} }}\nfn number_of(k) {{ {number} }}");
        let rules = compile(seed, &PROGRAM.replace("KEYS", &both_ways));
        let mut dice = Dice::new(seed);
        let keys = dice.pick(&[4, 40, 40, 400]);
        // The table fills and empties in turn.
        let change = |nth: usize| {
            let likely: &[i64] =
                if (nth / 500).is_multiple_of(2) { &[0, 0, 0, 1, 2, 3, 4, 5, 7, 7] } else { &[0, 2, 2, 2, 5, 6, 6] };
            [dice.pick(likely), dice.within(0..=keys), dice.within(0..=keys)]
        };
        let changes: Vec<_> = (0..2000).map(change).collect();
        let (mut model, mut expected) = (Model::default(), String::new());
        for (nth, change) in changes.iter().enumerate() {
            if nth % 50 == 0 {
                let mut imagined = model.clone();
                changes[nth + 1..nth + 41].iter().for_each(|later| imagined.change(later));
                expected += &(imagined.show() + &model.show());
            }
            model.change(change);
        }
        let input: String = changes.iter().map(|[what, key, value]| format!("{what} {key} {value}\n")).collect();
        expect(seed, &rules, &input, &expected);
    }
}

const TRIALS: &str = r#"
input { changes: many of (what n) }
KEYS
var s = {}
fn play(from) {
  var i = from
  while i < count(changes) {
    let (what, n) = changes[i]
    i += 1
    if what == 0 { append(s, key_of(n)) }
    if what == 1 { s = s | set(k in 0..n * 2: KEY_OF_K) }
    if what == 2 { i = imagine { play(i) } }
    if what == 3 { break }
    if what == 4 {
      let copy = COPY
      print count(s), sum((j, k) in indexed(s): j * number_of(k)), sum(k in 0..999 where key_of(k) in copy: k * k)
    }
  }
  i
}
var next = 0
while next < count(changes) {
  next = play(next)
  BETWEEN
}
"#;

/// Gives whether there are changes left.
fn play(changes: &mut std::slice::Iter<[i64; 2]>, set: &mut Vec<i64>, printed: &mut String) -> bool {
    while let Some(&[what, n]) = changes.next() {
        match what {
            0 | 1 => {
                let added = if what == 0 { n..=n } else { 0..=n * 2 };
                let new: Vec<_> = added.filter(|key| !set.contains(key)).collect();
                set.extend(new);
            }
            2 => _ = play(changes, &mut set.clone(), printed),
            3 => break,
            _ => {
                let in_order: i64 = (0..).zip(set.iter()).map(|(nth, key)| nth * key).sum();
                *printed += &format!("{} {in_order} {}\n", set.len(), set.iter().map(|key| key * key).sum::<i64>());
            }
        }
    }
    changes.len() > 0
}

#[test]
fn sets_that_nested_trials_add_to_agree_with_a_model() {
    for seed in seeds(24) {
        let ((key, number), turn) = (KEYS[seed as usize % KEYS.len()], seed as usize / KEYS.len() % 3);
        let (shrinks, is_nested) = (turn == 1, turn == 2);
        let source = TRIALS
            .replace("KEYS", &format!("fn key_of(n) {{ {key} }}\nfn number_of(k) {{ {number} }}"))
            .replace("KEY_OF_K", &format!("{{ let n = k; {key} }}"))
            .replace("COPY", if is_nested { "repeated(s, 2)[n % 2]" } else { "s" })
            .replace("BETWEEN", if shrinks { "for k in s where number_of(k) % 3 != 0 { remove s[k] }" } else { "" });
        let mut dice = Dice::new(seed);
        let mut changes = Vec::new();
        for _ in 0..40 {
            let (mut depth, keys) = (0, dice.pick(&[4, 40, 40, 400]));
            while depth >= 0 {
                // Only a trial adds many, so that the set is mostly small again.
                let what =
                    dice.pick(if depth == 0 { &[0, 2, 2, 2, 3, 4][..] } else { &[0, 0, 0, 0, 1, 2, 3, 3, 4, 4] });
                depth += i64::from(what == 2) - i64::from(what == 3);
                changes.push([what, dice.within(0..=keys)]);
            }
        }
        let (mut left, mut set, mut expected) = (changes.iter(), Vec::new(), String::new());
        while play(&mut left, &mut set, &mut expected) {
            set.retain(|key| !shrinks || key % 3 == 0);
        }
        let input: String = changes.iter().map(|[what, n]| format!("{what} {n}\n")).collect();
        expect(seed, &compile(seed, &source), &input, &expected);
    }
}
