//! `gridrules play`, and whatever else depends on a terminal.

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const WALK: &str = "\
board 2 by 4
var fuel = 9
mover hero { look: '@' }
let h = spawn hero at cell(0, 0)
game walk {
  action d in sides { move hero toward d; fuel -= 1 }
  action burn { fuel = 0 }
  action crash { fuel = fuel / (fuel - fuel) }
  win: h.pos == cell(1, 3)
  lose: fuel == 0
}
";

const CLIMB: &str = "\
board 2 by 1 by 4
mover hero { look: '@' }
let h = spawn hero at cell(0, 0, 0)
game climb { action descend { move hero toward below } }
";

const ROAM: &str = "\
board endless
grid mark = '.'
mover hero(speed = 200) { look: '@' }
let h = spawn hero at cell(0, 0)
game roam {
  action d in sides {
    move hero toward d
    mark = '.'
    mark[h.pos - d * 2] = 'x'
  }
}
";

fn start(environment: &str, arguments: &str) -> Terminal {
    let files = [("walk.rules", WALK), ("climb.rules", CLIMB), ("roam.rules", ROAM)];
    Terminal::start(Sandbox::with(&files), environment, arguments)
}

#[test]
fn play_needs_a_terminal() {
    Sandbox::new().run("play sokoban 1").exits(2).complains("needs a terminal");
}

#[test]
#[ignore = "needs tmux"]
fn keys_move_undo_and_restart() {
    let terminal = start("NO_COLOR=1", "play walk");
    terminal.shows("0 moves, fuel 9 @ . . . . . . .").shows("1 burn 2 crash");
    assert!(!terminal.has_colour());
    terminal.press("Right s").shows("2 moves, fuel 7 . . . . . @ . .");
    terminal.press("u").shows("1 move, fuel 8 . @ . . . . . .");
    terminal.press("Up").shows("line 6: hero 1 stopped at the edge");
    terminal.press("1").shows("You lost after 3 moves");
    terminal.press("r").shows("0 moves, fuel 9 @");
    terminal.press("d D Right Down").shows("You won in 4 moves!");
    terminal.press("q").is_restored(0);
}

#[test]
#[ignore = "needs tmux"]
fn hints_lead_to_a_win_and_levels_can_be_changed() {
    let terminal = start("", "play sokoban");
    terminal.shows("sokoban, level 1").press("h").shows("(7 moves to win)");
    assert!(terminal.has_colour());
    terminal.press("Enter Enter Enter Enter Enter Enter Enter").shows("You won in 7 moves!");
    // This pushes a crate against the bottom wall, where there is no goal.
    terminal.press("r d s h").shows("No solution from here");
    terminal.press("n").shows("sokoban, level 2 0 moves");
    terminal.press("Escape").is_restored(0);
}

#[test]
#[ignore = "needs tmux"]
fn saving_reloads_and_errors_show_in_place() {
    let terminal = start("NO_COLOR=1", "play walk");
    terminal.shows("0 moves").press("d 2").shows("by zero").press("d").shows("1 move, fuel 8 . @");
    terminal.0.write("walk.rules", WALK.replace("lose: fuel", "lose: feul"));
    terminal.shows("Mend the file").shows("lose: feul == 0");
    terminal.0.write("walk.rules", WALK.replace("'@'", "'X'").replace("fuel = 9", "fuel = 20"));
    terminal.shows("1 move, fuel 19 . X . .").shows("Reloaded");
    terminal.press("C-c").is_restored(130);
}

#[test]
#[ignore = "needs tmux"]
fn signals_and_tiny_windows_leave_the_terminal_whole() {
    for signal in ["TERM", "INT", "HUP", "QUIT"] {
        let terminal = start("", "play carom 1");
        terminal.shows("0 moves").tmux(&["resize-window", "-x", "2", "-y", "2"]);
        terminal.press("1").tmux(&["resize-window", "-x", "90", "-y", "30"]);
        terminal.shows("1 move").0.shell(&format!("kill -{signal} $(cat pid)")).exits(0);
        terminal.is_restored(130);
    }
}

#[test]
#[ignore = "needs tmux"]
fn closing_the_terminal_ends_the_game() {
    let terminal = start("", "play walk");
    terminal.shows("0 moves").tmux(&["new-session", "-d", "sleep", "60"]);
    terminal.tmux(&["kill-session", "-t", "0"]);
    // An orphan that has ended may stay listed as a zombie. One that has not is ended here, so as not to spin on.
    let script = "for try in $(seq 200); do ps -o stat= -p $(cat pid) | grep -qv Z || exit 0; sleep 0.1; done
                  kill -9 $(cat pid); exit 1";
    terminal.0.shell(script).exits(0);
}

#[test]
#[ignore = "needs tmux"]
fn a_trace_is_coloured_only_where_that_is_wanted() {
    for (environment, is_coloured) in [("", true), ("NO_COLOR=1", false), ("TERM=dumb", false)] {
        assert_eq!(start(environment, "trace walk").shows("status 0").has_colour(), is_coloured, "{environment}");
    }
    start("", "trace walk --format gif").shows("-o trace.gif").is_restored(2);
}

#[test]
#[ignore = "needs tmux"]
fn solve_shows_its_progress() {
    let level = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/sokoban.xsb");
    start("", &format!("solve sokoban '{level}' --backend portable")).shows("states seen, at depth");
}

#[test]
#[ignore = "needs tmux"]
fn layers_and_endless_boards_can_be_played() {
    let terminal = start("NO_COLOR=1", "play climb");
    terminal.shows("layer 0 layer 1 @ . . . . . . .").press("1").shows("layer 1 . . . . @ . . .");
    let terminal = start("NO_COLOR=1", "play roam");
    terminal.shows("0 moves @").press("Left").shows("1 move @ . x").press("Right").shows("2 moves x . @");
}
