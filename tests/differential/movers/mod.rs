//! Random orders to movers, obeyed by a rule file and by a model that takes single steps.

mod kinds;
mod model;
mod space;

use gridrules::Backend;

use crate::dice::Dice;
use crate::geometry::{COMPASS, SIDES};
use crate::{compile, expect, run, seeds};
use kinds::{Action, Body, Kind, Kinds};
use model::World;
use space::{Ends, OTHERS, RECTANGLE, Space, TORUS, Triple, line};

const HUGE: i64 = 1_000_000_000_000_000_000;

/// In the order of the statements in [`Kinds::source`].
#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Spawn,
    Remove,
    MoveEach,
    MoveLast,
    SlideFirst,
    Imagine,
    MoveAtOnce,
    MoveAtOnceToward,
}

struct Order {
    verb: Verb,
    kind: usize,
    cell: Triple,
    dir: Triple,
    speed: i64,
    size: i64,
}

impl Order {
    /// `bold` is how often in a hundred the direction is of any length and the speed high.
    fn random(dice: &mut Dice, kinds: &Kinds, board: &Space, turn: usize, bold: usize) -> Self {
        use Verb::*;
        let kind = dice.below(2);
        let verb = match dice.pick(&[
            Spawn,
            Spawn,
            Remove,
            MoveEach,
            MoveLast,
            SlideFirst,
            Imagine,
            MoveAtOnce,
            MoveAtOnce,
            MoveAtOnceToward,
        ]) {
            _ if turn < 8 => Spawn,
            MoveAtOnce | MoveAtOnceToward if !kinds.can_move_at_once(kind) => MoveEach,
            verb => verb,
        };
        let margin = i64::from(kinds.kinds[kind].body == Body::Shape);
        let [layers, rows, cols] = board.lengths;
        let cell =
            [dice.within(0..=layers - 1), dice.within(0..=rows - 1 - margin), dice.within(0..=cols - 1 - margin)];
        let (down, across) = match dice.percent(bold) {
            true => (dice.within(-3..=3) * dice.pick(&[1, 1, 3]), dice.within(-3..=3) * dice.pick(&[1, 1, 3])),
            false if dice.percent(25) => dice.pick(&COMPASS),
            false => dice.pick(&SIDES),
        };
        let dir = match dice.below(5) {
            0 if kinds.form.is_layered => [dice.pick(&[-1, 1]), 0, 0],
            1 if kinds.form.is_layered => [dice.pick(&[-2, -1, 1]), down, across],
            _ => [0, down, across],
        };
        let speed = match dice.percent(bold) {
            true if kinds.kinds[kind].is_calm() && dice.percent(30) => dice.pick(&[HUGE, HUGE + 1, i64::MAX]),
            true => dice.within(0..=40),
            false => dice.pick(&[0, 1, 1, 1, 2, 3]),
        };
        Order { verb, kind, cell, dir, speed, size: dice.within(1..=4) }
    }

    fn line(&self, board: &Space) -> String {
        let Order { verb, kind, cell, dir, speed, size } = *self;
        format!("{} {kind} {} {} {speed} {size}\n", verb as usize, board.words(cell), line(&dir))
    }
}

fn compare(seed: u64, dice: &mut Dice, kinds: &Kinds, bold: usize) {
    let rules = compile(seed, &kinds.source());
    let least_side = 1 + i64::from(kinds.kinds.iter().any(|kind| kind.body == Body::Shape));
    let (mut input, mut expected, mut endless) = (String::new(), String::new(), None);
    for _ in 0..dice.pick(&[1, 12]) {
        let board = Space::random(dice, kinds.form, least_side);
        let (mut world, mut orders) = (World::new(kinds, board.clone()), String::new());
        let mut turn = 0;
        while turn < 40 {
            let (order, mut after) = (Order::random(dice, kinds, &board, turn, bold), world.clone());
            if let Ok(lines) = after.obey(turn, &order) {
                (world, turn) = (after, turn + 1);
                orders += &order.line(&board);
                expected += &lines;
            } else if kinds.kinds[order.kind].is_calm() && !kinds.form.has(Ends::Endless) {
                endless = Some(format!("{}{}\n{orders}{}", board.input(), turn + 1, order.line(&board)));
            }
        }
        input += &format!("{}{turn}\n{orders}", board.input());
    }
    expect(seed, &rules, &input, &expected);
    if let Some(input) = endless {
        let error = run(&rules, &input, Backend::Portable).1.map(|error| error.to_string());
        assert!(error.is_some_and(|error| error.contains("never ends")), "seed {seed}: a slide ended\n{input}");
    }
}

#[test]
fn moves_meetings_and_collisions_agree_with_a_model() {
    for seed in seeds(16) {
        let mut dice = Dice::new(seed);
        let kinds = Kinds::random(&mut dice, if seed % 4 == 3 { TORUS } else { RECTANGLE });
        compare(seed, &mut dice, &kinds, 10);
    }
}

#[test]
fn movers_on_cylinders_layers_and_endless_boards_agree_with_a_model() {
    for seed in seeds(8) {
        let (mut dice, form) = (Dice::new(seed), OTHERS[seed as usize % OTHERS.len()]);
        let kinds = Kinds::random(&mut dice, form);
        // Where nothing turns them back, fast movers would spread too far.
        compare(seed, &mut dice, &kinds, if form.has(Ends::Endless) { 0 } else { 10 });
    }
}

#[test]
fn closed_form_moves_agree_with_single_steps() {
    for seed in seeds(6) {
        let (form, edges) = match seed % 3 {
            0 => (RECTANGLE, [Action::Bounce, Action::Stop]),
            1 => (RECTANGLE, [Action::Wrap, Action::Remove]),
            _ => (TORUS, [Action::Stop; 2]),
        };
        let kinds = Kinds { kinds: edges.map(Kind::with_edge), form, shows_arrivals: seed % 2 == 0 };
        compare(seed, &mut Dice::new(seed), &kinds, 70);
    }
}

/// 10^18 is 1 more than a multiple of 7, and 4 more than one of 12: the steps there and back on seven cells. Turning at
/// the corners, a lap of 3 by 7 is 16 steps and 4 turns, and 20 divides 10^18.
#[test]
fn a_speed_of_ten_to_the_eighteenth_ends_where_reasoning_says() {
    for (edge, end) in [("stop", "0 6 0 1"), ("wrap", "0 4 0 1"), ("bounce", "0 5 0 -1"), ("turn right", "0 3 0 1")] {
        let source = format!(
            "board 3 by 7; mover ball {{ edge: {edge} }}
             let b = spawn ball(dir: right, speed: {HUGE}) at cell(0, 3)
             print move b, b.pos, b.dir"
        );
        expect(0, &compile(0, &source), "", &format!("true {end}"));
    }
}
