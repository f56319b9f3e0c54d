//! `gridrules solve`, against a breadth-first search that shares nothing with it.

use std::collections::{BTreeSet, HashSet, VecDeque};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use crate::sandbox::Sandbox;
use crate::trace::pictures;

const SIDE: isize = 7;
const MOVES: [(&str, isize); 4] = [("up", -SIDE), ("down", SIDE), ("left", -1), ("right", 1)];

/// The hero's cell and the crates' cells, numbered row by row.
type State = (isize, BTreeSet<isize>);

struct Level {
    floor: BTreeSet<isize>,
    goals: BTreeSet<isize>,
    start: State,
}

impl Level {
    fn generate(seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut pick = |count: u64, margin: isize, from: &BTreeSet<isize>| -> BTreeSet<isize> {
            let is_inside =
                |cell: &isize| [cell / SIDE, cell % SIDE].iter().all(|at| (margin..SIDE - margin).contains(at));
            let mut cells: Vec<_> = from.iter().copied().filter(is_inside).collect();
            (0..count).map(|_| cells.swap_remove(random.next_u32() as usize % cells.len())).collect()
        };
        let floor = pick(21, 1, &(0..SIDE * SIDE).collect());
        let (crates, goals) = (pick(1 + seed % 3, 2, &floor), pick(1 + seed % 3, 1, &floor));
        let hero = pick(1, 1, &(&floor - &crates)).pop_first().unwrap();
        Self { floor, goals, start: (hero, crates) }
    }

    fn xsb(&self) -> String {
        let symbol = |cell| match (cell == self.start.0, self.start.1.contains(&cell), self.goals.contains(&cell)) {
            _ if !self.floor.contains(&cell) => '#',
            (true, _, is_goal) => ['@', '+'][usize::from(is_goal)],
            (_, true, is_goal) => ['$', '*'][usize::from(is_goal)],
            (.., is_goal) => [' ', '.'][usize::from(is_goal)],
        };
        (0..SIDE).flat_map(|row| (row * SIDE..(row + 1) * SIDE).map(symbol).chain(['\n'])).collect()
    }

    fn after(&self, (hero, mut crates): State, step: isize) -> Option<State> {
        let (next, beyond) = (hero + step, hero + 2 * step);
        let is_free = !crates.remove(&next) || (self.floor.contains(&beyond) && crates.insert(beyond));
        (is_free && self.floor.contains(&next)).then_some((next, crates))
    }

    fn fewest_moves(&self) -> Option<usize> {
        let (mut seen, mut queue) = (HashSet::from([self.start.clone()]), VecDeque::from([(self.start.clone(), 0)]));
        while let Some((state, moves)) = queue.pop_front() {
            if state.1 == self.goals {
                return Some(moves);
            }
            let successors = MOVES.iter().filter_map(|(_, step)| self.after(state.clone(), *step));
            queue.extend(successors.filter(|next| seen.insert(next.clone())).map(|next| (next, moves + 1)));
        }
        None
    }
}

#[test]
fn sokoban_solutions_are_valid_and_shortest() {
    let (sandbox, mut solved) = (Sandbox::new(), 0);
    for level in (0..60).map(Level::generate) {
        let ran = sandbox.run_on("solve sokoban --json", &level.xsb());
        let report: Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
        let moves = report["moves"].as_array();
        assert_eq!(moves.map(Vec::len), level.fewest_moves(), "\n{}", level.xsb());
        let Some(moves) = moves else {
            assert_eq!((&report["result"], ran.status), (&"no solution".into(), Some(1)));
            continue;
        };
        let step = |name: &Value| MOVES.iter().find(|(known, _)| name == known).unwrap().1;
        let end = moves.iter().try_fold(level.start.clone(), |state, name| level.after(state, step(name)));
        assert_eq!(end.unwrap().1, level.goals, "\n{}", level.xsb());
        solved += 1;
    }
    assert!((15..=45).contains(&solved), "{solved} of the levels have solutions");
}

#[test]
fn sokoban_gives_up_on_dead_squares_and_frozen_crates() {
    let outcome = |rows: &str| {
        let level = format!("########\n#@     #\n#      #\n{rows}\n########\n");
        let report: Value =
            serde_json::from_str(&Sandbox::new().run_on("solve sokoban --json", &level).stdout).unwrap();
        (report["moves"].as_array().map(Vec::len), report["states"] == 0)
    };
    // Along a wall with no goal, side by side along a wall, and in a block of four.
    for rows in ["#  .   #\n#  $   #", "#. $$ .#", "#. $$ .#\n#. $$ .#\n#      #"] {
        assert_eq!(outcome(rows), (None, true), "{rows}");
    }
    // Crates may freeze on their goals.
    assert_eq!(outcome("#$     #\n#.**   #"), (Some(2), false));
}

#[test]
fn the_moves_are_printed_by_name() {
    let sandbox = Sandbox::new();
    sandbox.run_on("solve sokoban", "######\n#@$ .#\n######\n").answers("2 moves\nright right\n");
    sandbox.run_on("solve sokoban", "####\n#@*#\n####\n").answers("0 moves\n");
    assert_eq!(sandbox.run_on("solve sokoban", "#####\n#.@$#\n#####\n").exits(1).stdout, "no solution\n");
}

#[test]
fn a_limit_is_never_called_no_solution() {
    let endless = "var n = 0\ngame counting {\n  action add { n += 1 }\n  win: n < 0\n}\n";
    let sandbox = Sandbox::with(&[("endless.rules", endless)]);
    for limit in ["--max-states 5000", "--time 200ms", "--memory 4M"] {
        assert_eq!(sandbox.run(&format!("solve endless {limit}")).exits(1).stdout, "limit reached\n", "{limit}");
    }
}

#[test]
fn a_solution_can_be_written_as_a_replay() {
    let sandbox = Sandbox::with(&[("level", "######\n#@$ .#\n######\n"), ("stuck", "#####\n#.@$#\n#####\n")]);
    let ran = sandbox.run("solve sokoban level --format text");
    ran.exits(0).prints("frame 2: right").prints("#     @ * #").prints("solved in 2 moves").complains("2 moves");
    sandbox.run("solve sokoban level -o replay.gif").answers("2 moves\nright right\n");
    assert!(pictures(&sandbox.path("replay.gif")) >= 3);
    sandbox.run("solve sokoban stuck -o none.gif").exits(1);
    assert!(!sandbox.path("none.gif").exists());
}

#[test]
fn a_long_solution_is_played_once_through() {
    let rules = "var n = 0\ngame climb { action up { n += 1 }; win: n == 30000 }\n";
    let ran = Sandbox::with(&[("climb.rules", rules)]).run("solve climb -o replay.txt");
    ran.answers(&format!("30000 moves\n{}\n", ["up"; 30000].join(" ")));
}

#[test]
fn a_random_game_is_solved_for_its_seed() {
    // Only a swipe along the row merges the two tiles.
    Sandbox::new().run_on("solve 2048", "2 16\n8 8\n0 0\n").answers("1 move\nleft\n");
    // The board is full and nothing merges.
    assert_eq!(Sandbox::new().run_on("solve 2048", "2 16\n2 4\n4 2\n").exits(1).stdout, "no solution\n");
}

#[test]
fn a_file_with_no_game_or_no_way_to_win_is_refused() {
    let aimless = "var n = 0\ngame counting {\n  action add { n += 1 }\n  score: n\n}\n";
    Sandbox::with(&[("aimless.rules", aimless)]).run("solve aimless").exits(2).complains("no `win`");
    Sandbox::with(&[("sum.rules", "print 1 + 2\n")]).run("solve sum").exits(2).complains("game");
}

#[test]
fn cases_that_are_not_solved_are_named() {
    let rules = "cases T\ninput { n }\nvar x = 0\ngame G { action step { x += 1 }; win: x == n }\n";
    let sandbox = Sandbox::with(&[("a.rules", rules)]);
    sandbox.run_on("solve a", "2\n1\n5\n").exits(0).prints("1 move").complains("only the first case");
    sandbox.run_on("solve a", "1\n1\n").answers("1 move\nstep\n");
}
