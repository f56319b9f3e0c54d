//! `gen --moves` and `new --game`. Where it can, a test works out the length of a solution for itself.

use std::collections::HashSet;

use crate::sandbox::{PROJECT, Ran, Sandbox};

/// A walk to the goal, which [`steps`] solves too.
const MAZE: &str = "
board
input { grid map: char }
mover hero { when map[next] == '#': stop }
spawn hero at lift(map, '@', '.')
game maze { action d in sides { move hero toward d }; win: any(h in hero: map[h.pos] == '$') }
limits { rows, cols in 6..7; map in '.': 3, '#'; map[border] == '#'; 1 of \"@$\" in map }";

/// A level `N` takes `N` moves.
const COUNTDOWN: &str = "input { N }\nvar rest = N\ngame countdown { action tick { rest -= 1 }; win: rest == 0 }\n";

/// The fewest steps through a maze, and how many ways have that few.
fn steps(maze: &str) -> (usize, u64) {
    let (cells, width) = (maze.as_bytes(), maze.find('\n').unwrap() + 1);
    let mut ways: Vec<u64> = cells.iter().map(|&cell| (cell == b'@').into()).collect();
    for steps in 0..cells.len() {
        if let found @ 1.. = ways[maze.find('$').unwrap()] {
            return (steps, found);
        }
        let into = |at: usize| [at - 1, at + 1, at - width, at + width].map(|side| ways[side]).iter().sum();
        ways = (0..cells.len()).map(|at| if b"#\n".contains(&cells[at]) { 0 } else { into(at) }).collect();
    }
    panic!("no way through\n{maze}");
}

fn levels(pack: &str) -> Vec<String> {
    let level = |part: &str| {
        let lines = part.lines().skip(1).filter(|line| !line.is_empty() && !line.starts_with(';'));
        lines.map(|line| format!("{line}\n")).collect()
    };
    pack.split("===").skip(1).map(level).collect()
}

/// The levels of a pack that `validate` accepts.
#[track_caller]
fn made(source: &str, flags: &str) -> Vec<String> {
    let sandbox = Sandbox::with(&[("a.rules", source)]);
    sandbox.run(&format!("gen a.rules {flags} -o pack.txt")).exits(0);
    sandbox.run("validate a.rules pack.txt").exits(0);
    levels(&sandbox.read("pack.txt"))
}

fn numbers(level: &str) -> Vec<usize> {
    level.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

#[test]
fn a_pack_goes_from_easy_to_hard_across_the_range() {
    let mazes = made(MAZE, "--moves 3..13 --count 6");
    let moves: Vec<_> = mazes.iter().map(|maze| steps(maze).0).collect();
    assert!(moves.is_sorted() && (3..=4).contains(&moves[0]) && (11..=13).contains(&moves[5]), "{moves:?}");
    assert_eq!(mazes.iter().collect::<HashSet<_>>().len(), 6);
}

#[test]
fn a_unique_level_has_one_shortest_solution() {
    let ways = |flags| made(MAZE, flags).iter().map(|maze| steps(maze).1).max();
    assert_eq!(ways("--moves 5..7 --count 8 --unique"), Some(1));
    assert!(ways("--moves 5..7 --count 8") > Some(1));
}

#[test]
fn an_estimate_hides_no_second_solution() {
    let source = MAZE.replace("; win:", "; estimate: sum(h in hero: manhattan(h.pos, find(map, '$'))); win:");
    for maze in made(&source, "--moves 5..7 --count 6 --unique") {
        assert!(matches!(steps(&maze), (5..=7, 1)), "{maze}");
    }
}

#[test]
fn the_seed_decides_the_pack_and_the_threads_do_not() {
    let pack = |flags| made(MAZE, &format!("--moves 4..11 --count 6 {flags}"));
    assert_eq!(pack("--seed 1 --jobs 1"), pack("--seed 1 --jobs 5"));
    assert_ne!(pack("--seed 1"), pack("--seed 2"));
}

#[test]
fn lists_are_varied() {
    let source = "input { N; start: N of int }\nvar xs = start
        game sort { action i in 0..N - 2 { xs[i], xs[i + 1] = xs[i + 1], xs[i] }; win: xs == sorted(xs) }
        limits { N in 5..6; distinct start in 1..N }";
    // Only two lists in a hundred are this far out of order.
    for level in made(source, "--moves 13..15 --count 3") {
        let list = &numbers(&level)[1..];
        let inversions: usize = (0..list.len()).map(|at| list[..at].iter().filter(|&&it| it > list[at]).count()).sum();
        assert!((13..=15).contains(&inversions), "{level}");
    }
}

#[test]
fn a_number_is_brought_to_the_length() {
    assert_eq!(made(&format!("{COUNTDOWN}limits {{ N in 1..3000 }}"), "--moves 700 --count 1"), ["700\n"]);
}

#[test]
fn a_game_that_no_draw_can_win_is_scrambled_from_a_won_level() {
    // Of the 2^30 levels, only those whose rows are each all on or all off can be won.
    let source = "board 5 by 6\ninput { grid lit: digit }\nlimits { lit in 0..1 }
        game rows { action r in 0..4 { for c in row_cells(r) { lit[c] = 1 - lit[c] } }; win: sum(lit) == 0 }";
    let [level] = &made(source, "--moves 3 --count 1")[..] else { panic!() };
    assert_eq!((level.matches("111111").count(), level.matches("000000").count()), (3, 2));
}

#[test]
fn mirror_images_are_repeats() {
    let source = MAZE.replace("rows, cols in 6..7; map in '.': 3, '#'", "rows == 3; cols == 5; map == '.'");
    let sandbox = Sandbox::with(&[("a.rules", &source)]);
    let ran = sandbox.run("gen a.rules --moves 2 --count 2 --effort 0.1");
    ran.exits(1).complains("found 1 of the 2 levels of 2 moves").complains("too like these");
    assert_eq!(levels(&ran.stdout).len(), 1);
}

#[test]
fn a_level_of_ones_own_is_varied() {
    let own = "#######\n#@..#.#\n#.#...#\n#..#.##\n#.#..$#\n#...#.#\n#######\n";
    let sandbox = Sandbox::with(&[("a.rules", MAZE), ("own.in", own)]);
    let mazes = levels(&sandbox.run("gen a.rules --from own.in --count 3").exits(0).stdout);
    assert_eq!((mazes.len(), steps(own).0), (3, 7));
    for maze in mazes {
        let changes = maze.bytes().zip(own.bytes()).filter(|(new, old)| new != old).count();
        assert!(maze.len() == own.len() && (1..=12).contains(&changes) && (7..=14).contains(&steps(&maze).0), "{maze}");
    }
    sandbox.run("gen a.rules --from own.in -o own.in").exits(2).complains("is being read");
    assert_eq!(sandbox.read("own.in"), own);
}

#[test]
fn a_level_outside_the_limits_is_only_rearranged() {
    let own = "  #####\n###   #\n# $ * #\n#@  . #\n#######\n";
    let sandbox = Sandbox::with(&[("own.xsb", own)]);
    let ran = sandbox.run("gen sokoban --from own.xsb --moves 6..14 --count 2");
    ran.exits(0).complains("outside the `limits`");
    let contents = |level: &str| ["#", "@", "$", ".", "*"].map(|thing| level.matches(thing).count());
    for level in levels(&ran.stdout) {
        assert!(level.starts_with("  #####\n###") && contents(&level) == contents(own) && level != own, "{level}");
    }
}

#[test]
fn without_limits_a_level_keeps_its_border_and_its_pieces() {
    let own = "#######\n#....B#\n#AA..B#\n#CCC..#\n#.....#\n#######\n";
    let source = "board\ninput { grid map: char }
        mover car(name, size) { shape: rect(size.row + 1, size.col + 1); meets car: stop; when map[next] == '#': stop }
        for name in \"ABC\" { let body = lift(map, name, '.'); spawn car(name, size: last(body) - first(body)) at first(body) }
        game park { action c in car, d in sides { move c toward d }; win: any(c in car: c.name == 'A' and c.col == 4) }";
    let sandbox = Sandbox::with(&[("a.rules", source), ("own.in", own)]);
    let ran = sandbox.run("gen a.rules --from own.in --moves 2..6 --count 3");
    ran.exits(0).complains("has no `limits`");
    for level in levels(&ran.stdout) {
        let places = |thing| level.match_indices(thing).map(|(at, _)| at).collect::<Vec<_>>();
        let cars = places("B");
        assert!(level.contains("AA") && level.contains("CCC") && cars[1] == cars[0] + 8 && level != own, "{level}");
        assert_eq!(level.replace(['A', 'B', 'C'], "."), own.replace(['A', 'B', 'C'], "."));
        assert_eq!(places(".").len(), 13);
    }
}

#[test]
fn a_requirement_that_searches_the_game_sees_its_start() {
    let source = MAZE.replace("spawn hero at lift(map, '@', '.')", "let me = spawn hero at first(lift(map, '@', '.'))");
    let source =
        source.replace("move hero", "move me").replace("limits {", "limits { require (fewest(maze) else 0) in [4, 6];");
    let sandbox = Sandbox::with(&[("a.rules", &source)]);
    assert!([4, 6].contains(&steps(&sandbox.run("gen a.rules").exits(0).stdout).0));
    let moves: HashSet<_> = made(&source, "--moves 4..6 --count 3 --effort 0.1").iter().map(|it| steps(it).0).collect();
    assert_eq!(moves, HashSet::from([4, 6]));
}

#[test]
fn what_the_output_held_is_kept() {
    let sandbox = Sandbox::with(&[("a.rules", MAZE), ("pack.txt", "mine"), ("pack.txt.1.bak", "older")]);
    sandbox.run("gen a.rules --moves 3 --count 1 -o pack.txt").exits(0).complains("kept as pack.txt.2.bak");
    assert_eq!(["pack.txt.1.bak", "pack.txt.2.bak"].map(|name| sandbox.read(name)), ["older", "mine"]);
    assert_eq!(steps(&levels(&sandbox.read("pack.txt"))[0]).0, 3);
    sandbox.run("gen a.rules --moves 3 --count 1 -o pack.txt").exits(0);
    assert!(!sandbox.path("pack.txt.3.bak").exists());
}

#[test]
fn a_solve_may_take_more_than_its_thread_s_share_of_the_memory() {
    let source = format!("{COUNTDOWN}limits {{ N == 15000 }}");
    assert_eq!(made(&source, "--moves 15000 --count 1 --memory 4M --jobs 8"), ["15000\n"]);
}

#[test]
fn the_solver_is_allowed_more_states_until_it_can_solve_a_level() {
    let source = format!("{COUNTDOWN}limits {{ N == 25000 }}");
    assert_eq!(made(&source, "--moves 25000 --count 1 --jobs 1"), ["25000\n"]);
}

#[test]
fn levels_on_which_the_rules_fail_are_skipped_and_counted() {
    let source = format!("assert N % 2 == 0, \"odd\"\n{COUNTDOWN}limits {{ N in 1..8 }}");
    let ran = Sandbox::with(&[("a.rules", &source)]).run("gen a.rules --moves 2..8 --count 4 --effort 0.2");
    ran.exits(0).complains("on which the rules failed").complains("on line 1: ").complains("odd");
    assert_eq!(levels(&ran.stdout), ["2\n", "4\n", "6\n", "8\n"]);
}

#[test]
fn a_range_that_cannot_be_met_gets_advice_and_leaves_the_file() {
    for (more, moves, advice) in [
        ("limits { N in 3..9 }", "20..30", "the longest solution had 9 moves"),
        ("limits { N in 3..9 }", "1..2", "the shortest solution had 3 moves"),
        ("limits { N in -2..-1 }", "1..2", "too many states"),
        ("assert N > 9\nlimits { N in 3..9 }", "1..2", "the rules fail on most levels"),
    ] {
        let sandbox = Sandbox::with(&[("a.rules", &format!("{COUNTDOWN}{more}")), ("pack.txt", "mine")]);
        sandbox
            .run(&format!("gen a.rules --moves {moves} --effort 0.05 --max-states 5000 -o pack.txt"))
            .exits(1)
            .complains(advice);
        assert_eq!(sandbox.read("pack.txt"), "mine");
    }
}

#[test]
fn what_keeps_any_level_from_being_made_is_named() {
    for (source, message) in [
        (COUNTDOWN.to_owned(), "has no `limits`"),
        ("input { N }\nlimits { N in 1..2 }".into(), "has no `game`"),
        (format!("{COUNTDOWN}limits {{ }}"), "without a limit on `N`"),
        (format!("{COUNTDOWN}limits {{ N in 2..1 }}"), "found no input that keeps this limit"),
    ] {
        Sandbox::with(&[("a.rules", &source)])
            .run("gen a.rules --moves 1..2 --effort 0.01")
            .exits(2)
            .complains(message);
    }
    Sandbox::new().run("gen echo --count 3").exits(2).complains("--moves");
    Sandbox::new().run("gen echo --moves 900 -o no/such/pack.txt").exits(2).complains("cannot write");
}

#[test]
fn the_time_limit_ends_a_search() {
    Sandbox::new().run("gen echo --moves 900 --effort 1000 --time 1").exits(1).complains("time limit");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_levels_so_far() {
    // There are only three, so the search goes on. Nothing outside shows when it has one, so the wait grows until it has.
    let sandbox = Sandbox::with(&[("a.rules", &format!("{COUNTDOWN}limits {{ N in 1..3 }}"))]);
    for seconds in [1, 4, 16, 64] {
        let child = sandbox.command("gen a.rules --moves 1..3 --effort 1000000 -o pack.txt").spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        sandbox.shell(&format!("kill -INT {}", child.id())).exits(0);
        let ran = Ran::from(child.wait_with_output().unwrap());
        if sandbox.path("pack.txt").exists() {
            ran.exits(130).complains("Interrupted with");
            return assert_eq!(levels(&sandbox.read("pack.txt"))[0], "1\n");
        }
    }
    panic!("no level was kept");
}

#[test]
fn a_new_game_has_all_that_a_designer_needs() {
    let sandbox = Sandbox::new();
    sandbox.run("new idea --game").exits(0).prints("gridrules play idea.rules");
    for command in
        ["test idea", "validate idea idea/levels.txt", "solve idea idea/levels.txt", "gen idea --moves 5..8 --count 2"]
    {
        sandbox.run(command).exits(0);
    }
    sandbox.run("new idea --game").exits(2).complains("already exists");
}

#[test]
fn every_bundled_puzzle_can_make_a_level() {
    let sandbox = Sandbox::new();
    let list = sandbox.run("list").stdout;
    for name in list.lines().filter(|line| line.contains("[puzzles]")).flat_map(|line| line.split(' ').next()) {
        sandbox.run(&format!("gen {name} --moves 2..20 --count 1 -o pack.txt")).exits(0);
        sandbox.run(&format!("validate {name} pack.txt")).exits(0);
    }
}

#[test]
fn the_bundled_packs_keep_their_limits_and_take_the_moves_that_they_say() {
    for name in ["echo", "rush-hour", "lights-out", "fifteen"] {
        let pack = std::fs::read_to_string(format!("{PROJECT}/examples/{name}/levels.txt")).unwrap();
        let stated = pack.lines().filter_map(|line| line.strip_prefix("; Shortest: ")?.strip_suffix(" moves"));
        Sandbox::new().run(&format!("validate {name} levels")).exits(0);
        Sandbox::new().run(&format!("run {name} levels")).answers(&String::from_iter(stated.flat_map(|it| [it, "\n"])));
    }
}
