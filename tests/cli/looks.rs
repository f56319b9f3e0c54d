//! Colours in a `look`, and pieces of several cells.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const LAMPS: &str = r##"board 1 by 3
mover moth { look: 'm', "#f80" }
spawn moth at cell(0, 0)
game lamps {
  action wait { }
  look: (here.col, ["", "#102030", "Black"][here.col])
}
"##;

#[test]
fn a_look_gives_its_colour_to_every_format() {
    let sandbox = Sandbox::with(&[("lamps.rules", LAMPS)]);
    let ran = sandbox.run("trace lamps --format json");
    let frame: Value = serde_json::from_str(ran.exits(0).stdout.lines().next().unwrap()).unwrap();
    assert_eq!((&frame["movers"][0]["look"], &frame["movers"][0]["colour"]), (&json!("m"), &json!([255, 136, 0])));
    assert_eq!(frame["grids"][0]["colours"], json!([[null, [16, 32, 48], [0, 0, 0]]]));
    sandbox.run("trace lamps --format html").prints("[255,136,0]").prints("[16,32,48]");
    let text = sandbox.command("trace lamps").env("FORCE_COLOR", "3").output().unwrap().stdout;
    assert!(String::from_utf8(text).unwrap().contains("48;2;255;136;0m m"));
    sandbox.run("trace lamps -o lamps.gif").exits(0);
    let gif = std::fs::read(sandbox.path("lamps.gif")).unwrap();
    assert!([[255, 136, 0], [16, 32, 48]].iter().all(|colour| gif.windows(3).any(|bytes| bytes == colour)));
}

#[test]
fn an_unknown_colour_is_an_error_as_soon_as_it_is_known() {
    let (written, computed) = (LAMPS.replace("#f80", "#f8"), LAMPS.replace("Black", "blak"));
    let sandbox = Sandbox::with(&[("written.rules", &written), ("computed.rules", &computed)]);
    sandbox.run("check written").exits(2).complains("there is no colour `#f8`").complains("orange");
    sandbox.run("trace computed").exits(1).complains("unknown colour").complains("computed.rules:6");
}

#[test]
fn text_joins_the_cells_of_a_piece_and_keeps_equal_pieces_apart() {
    let rules = "board 3 by 4
mover block(h, w) { shape: rect(h, w); look: 'B' }
spawn block(h: 2, w: 2) at cell(0, 0)
spawn block(h: 3, w: 1) at cell(0, 3)
spawn block(h: 1, w: 3) at cell(2, 0)
";
    Sandbox::with(&[("blocks.rules", rules)]).run("trace blocks").prints("0  B━┓ . B\n1  ┗━┛ . ┃\n2  B━━━╸ ╹\n");
}

#[test]
fn a_trail_is_joined_only_along_its_way() {
    let rules = "board 2 by 2
mover snake { trail: 4; look: 'S' }
spawn snake at cell(0, 0)
for d in [right, down, left] { move snake toward d }
";
    Sandbox::with(&[("snake.rules", rules)]).run("trace snake").prints("0  ╺━┓\n1  S━┛\n");
}
