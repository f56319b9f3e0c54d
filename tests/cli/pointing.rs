//! `gridrules play` with the cursor and the mouse, on packs, and with `--moves`.

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const LIGHTS: &str = "board
input { grid lit: digit }
game lights {
  action c in board { for n in around(c, sides + [still]) { lit[n] = 1 - lit[n] } }
  win: sum(lit) == 0
}
";

const PACK: &str = "=== Corner\n; Start here.\n00\n01\n\n=== Cross\n010\n111\n010\n";

const CARS: &str = "board 2 by 5
mover car(name) { shape: rect(1, 2); look: name; meets car: stop }
let a = spawn car(name: 'A') at cell(0, 0)
spawn car(name: 'B') at cell(1, 0)
game cars { action c in car, d in [left, right] { move c toward d }; win: a.col == 3 }
";

const PEGS: &str = "board
grid map = \"\"\"
oo.o
\"\"\"
game pegs {
  action c in cells(map, 'o'), d in sides where (map[c + d] else '#') == 'o' and (map[c + d * 2] else '#') == '.' {
    map[c], map[c + d], map[c + d * 2] = '.', '.', 'o'
  }
  win: count(cells(map, 'o')) == 1
}
";

/// Has two cells, a cell and a number, a direction, and a name.
const MIXED: &str = "board 1 by 4
grid n = 0
n[cell(0, 0)] = 7
var steps = 0
game mixed {
  action a in cells(n, 7), b in cells(n, 0) { n[a], n[b] = 0, 7 }
  action c in cells(n, 0), k in 4..5 { n[c] = k }
  action d in sides { steps += 1 }
  action rest { steps = 9 }
}
";

/// Without colour, a cell is three columns by one row.
fn start(environment: &str, arguments: &str) -> Terminal {
    let games = [("lights.rules", LIGHTS), ("cars.rules", CARS), ("pegs.rules", PEGS), ("mixed.rules", MIXED)];
    let sandbox = Sandbox::with(&games);
    sandbox.write("lights/levels.txt", PACK);
    Terminal::start(sandbox, environment, arguments)
}

#[test]
#[ignore = "needs tmux"]
fn a_pack_is_gone_through_and_reloaded() {
    let terminal = start("NO_COLOR=1", "play lights");
    terminal.shows("lights, level 1 of 2: Corner 0 moves Start here. [0] 0 0 1");
    terminal.press("n").shows("level 2 of 2: Cross").press("Down Right").shows("0 1 0 1 [1] 1");
    terminal.press("Space").shows("You won in 1 move!").press("p").shows("level 1 of 2");
    terminal.0.write("lights/levels.txt", PACK.replace("01\n", "0x\n") + "=== More\n1\n");
    terminal.shows("input line 4").press("p").shows("level 3 of 3: More").press("q").is_restored(0);
    start("", "play lights --level 2").shows("level 2 of 2: Cross");
    start("", "play lights --level 3").shows("there is no level 3").is_restored(1);
}

#[test]
#[ignore = "needs tmux"]
fn a_click_plays_a_cell_at_any_size() {
    for (environment, (width, height)) in [("NO_COLOR=1", (3, 1)), ("", (7, 3))] {
        let terminal = start(environment, "play lights --level 2");
        let (x, y) = terminal.shows("choose").find("[");
        terminal.mouse(&[(1, 1)]).mouse(&[(x + 2 * width - 1, y + height)]).shows("You won in 1 move!");
        terminal.press("C-c").is_restored(130);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_piece_is_held_and_led_by_keys_clicks_or_a_drag() {
    let terminal = start("NO_COLOR=1", "play cars");
    let (x, y) = terminal.shows("[A]━╸ . . . B━━╸").find("A");
    terminal.press("Tab Space Right Right").shows("2 moves").shows("A━━╸ . . . . (.)<B━━╸>(.)");
    terminal.press("Escape").shows("[B]━╸");
    terminal.mouse(&[(x + 3, y)]).mouse(&[(x + 12, y)]).shows("3 moves (.)<A━━╸>(.) .");
    terminal.mouse(&[(x + 6, y), (x + 9, y), (x + 12, y)]).shows("You won in 5 moves!");
}

#[test]
#[ignore = "needs tmux"]
fn a_hint_marks_its_piece_while_another_is_held() {
    start("NO_COLOR=1", "play cars").shows("[A]").press("Tab Space h").shows("(A━━╸) . . . <B━━╸> . . .");
}

#[test]
#[ignore = "needs tmux"]
fn a_folder_is_played_in_order_of_number() {
    let level = "#####\n#@$.#\n#####\n";
    let sandbox = Sandbox::with(&[("set/10.xsb", level), ("set/9.sok", level), ("set/._9.sok", "\0")]);
    let terminal = Terminal::start(sandbox, "", "play sokoban set");
    terminal.shows("level 9").press("n").shows("level 10").press("n").shows("level 9");
}

#[test]
#[ignore = "needs tmux"]
fn a_doubt_about_the_level_is_shown_over_the_board() {
    let terminal = Terminal::start(Sandbox::with(&[("open.xsb", "@$.\n")]), "", "play sokoban open.xsb");
    terminal.shows("0 moves Warning: input line 1: the walls are open");
}

#[test]
#[ignore = "needs tmux"]
fn a_peg_jumps_to_where_it_is_sent() {
    let terminal = start("NO_COLOR=1", "play pegs");
    let (x, y) = terminal.shows("[o] o . o").find("[");
    terminal.mouse(&[(x, y)]).mouse(&[(x + 6, y)]).shows("1 move . . [o] o");
    terminal.press("Right Space Left").shows("You won in 2 moves!");
    terminal.press("r h").shows("Hint: 0 0 right").press("Enter Enter").shows("You won in 2 moves!");
}

#[test]
#[ignore = "needs tmux"]
fn every_kind_of_action_can_be_reached_in_one_game() {
    let terminal = start("NO_COLOR=1", "play mixed");
    terminal.shows("[7] 0 0 0").press("Space").shows("<7>(0)(0)(0)").press("Right Right Space").shows("0 0 [7] 0");
    terminal.press("Right Space").shows("1 0 3 4 2 0 3 5").press("2").shows("0 0 7 [5]");
    terminal.press("w").shows("3 moves, steps 1").press("1").shows("4 moves, steps 9");
}

#[test]
#[ignore = "needs tmux"]
fn given_moves_play_by_themselves_and_can_be_stepped_through() {
    let terminal = start("NO_COLOR=1", "play pegs --moves '0 0 right, 0 3 left'");
    terminal.shows("You won in 2 moves!").press("r").shows("Move 1 of 2: 0 0 right. Enter plays it.");
    terminal.press("Enter").shows("Move 2 of 2");
    start("", "play pegs --moves '0 0 left'").shows("move 1, `0 0 left`, is not an action").is_restored(1);
}
