//! Compiles rules from a string and runs them on an input held in memory: `cargo run --example embed`.

use std::time::Duration;

use gridrules::{Options, Rules};

const MAZE: &str = "
board
input { grid map: char }
print distance {
  from: cells(map, 'S')
  when map[next] == '#': stop
  goal: map[here] == 'E'
}.cost else -1
";

fn main() -> Result<(), gridrules::Error> {
    let rules = Rules::compile("maze", MAZE)?;
    let mut options = Options::default();
    options.time = Some(Duration::from_secs(5));

    let mut answer = Vec::new();
    rules.run("S#E\n.#.\n...\n".as_bytes(), &mut answer, &options)?;
    print!("The way out takes this many steps: {}", String::from_utf8_lossy(&answer));

    // An error knows what it blames and where. It is also a `miette::Diagnostic`, which can be drawn with its source.
    if let Err(error) = rules.run("S#E\n.#\n".as_bytes(), &mut answer, &options) {
        println!("A ragged maze is refused ({:?}): {error}", error.kind());
    }
    Ok(())
}
