//! Sokoban files as people have them.

use serde_json::Value;

use crate::sandbox::{PROJECT, Sandbox};

const TWO_PUSHES: &str = "######\n#@$ .#\n######\n";

/// Each level's title, and its number of moves or its error.
fn solved(file: impl AsRef<[u8]>) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.write("levels", file);
    let summary = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        let outcome = report["moves"].as_array().map_or(report["error"].to_string(), |moves| moves.len().to_string());
        format!("{}={outcome}", report["title"].as_str().unwrap_or_default())
    };
    sandbox.run("solve sokoban levels --json").stdout.lines().map(summary).collect()
}

#[test]
fn files_as_they_are_published_are_solved() {
    let files = [
        ("collection.xsb", "1=2 2=3"),
        ("latin1.xsb", "=2"),
        ("letters.sok", "=2"),
        ("note.xsb", "=2"),
        ("plus.xsb", "=2"),
        ("rle.sok", "=1"),
        // Two pushes for each crate, and three steps from behind the one to behind the other.
        ("spaces.xsb", "=7"),
        ("title.xsb", "=2"),
    ];
    for (name, results) in files {
        let file = std::fs::read(format!("{PROJECT}/tests/cli/xsb/{name}")).unwrap();
        assert_eq!(solved(file).join(" "), results, "{name}");
    }
}

#[test]
fn text_around_a_board_is_never_a_part_of_it() {
    let texts = ["Comment: worth $5", "Title: 1+1", "; @", "1", "2.", "-----", "$", "# my set #", "#1", "rrUL", "   "];
    for text in texts.into_iter().chain(["Comment:\n#####\n#@$.#\n#####\nComment-End:", ":: #@$.#", "me@b.org"]) {
        for gap in ["", "\n"] {
            assert_eq!(solved(format!("{text}\n{gap}{TWO_PUSHES}{gap}{text}\n")), ["=2"], "{text}");
        }
    }
    assert_eq!(solved([TWO_PUSHES.as_bytes(), b"\nAuthor: Zo\xeb"].concat()), ["=2"]);
}

#[test]
fn every_spelling_of_a_board_is_read() {
    let boards = [
        "######\n#pb_.#\n######",
        "6#|#@$-.#|6#|",
        "2(3#)|#pb-.#\n6#",
        "-4#\n#@$-.#\n-4#\n-\n#B#",
        "###\n#@#\n#$#\n# #\n#.#\n#*#",
    ];
    for board in boards {
        assert_eq!(solved(board), ["=2"], "{board}");
    }
    assert_eq!(solved("6#|#Pb2-#|#4-#|6#"), ["=5"]);
    let utf16: Vec<_> =
        format!("\u{feff}{TWO_PUSHES}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(solved(utf16), ["=2"]);
}

#[test]
fn titles_come_from_title_lines_or_from_notes() {
    let titles = |file: &str| solved(file.replace('%', TWO_PUSHES)).join(" ").replace("=2", "");
    assert_eq!(titles("; A set\n; by me\n\n; 1\n\n%\n; 2\n'Two'\n\n%"), "1 2 'Two'");
    assert_eq!(titles("1\n%Title: One\nAuthor: Me\n\n2\n%Title : Two\n"), "One Two");
    assert_eq!(titles("Title: One\n%\nTitle: Two\nAuthor: Me\n%"), "One Two");
    assert_eq!(
        titles(":: Format\nCollection: Set\n\nOne\n\n%\nSolution\nRR\n\n%Author: Me\n\n%Part 4: End\n%"),
        "One   Part 4: End"
    );
    assert_eq!(titles("Level 1\n'One'\n%\nLevel 2\n%"), "Level 1 'One' Level 2");
    assert_eq!(titles("One\n%A nice one\nAuthor: Me\n\n%"), "One ");
    assert_eq!(titles("=== One\n; Easy.\n%\n=== Two\n%"), "One Two");
    assert_eq!(titles("=== A set ===\n\nOne\n%\nTwo\n%"), "One Two");
}

#[test]
fn what_is_ambiguous_is_refused_with_its_line() {
    let boards = [
        ("######\n#@$x.#\n######", "input line 6: this looks like a row of a board, but `x` is not a square"),
        ("######\n#@$ .# ; nice\n######", "input line 6: this looks like a row of a board, but `;`"),
        ("\t######\n\t#@$ .#\n\t######", "input line 5: this looks like a row of a board, but it has a tab"),
        ("######\n\n#@$ .#\n######", "input line 7: the walls are open here"),
        ("6#|#@$2(-.#|6#", "input line 5: this looks like a row of a board, but its parentheses"),
        ("999(999(999(999#)))", "input line 5: this looks like a row of a board, but run lengths may add at most"),
        ("######\n# $ .#\n######", "(level 2, from line 5)"),
    ];
    for (board, message) in boards {
        let levels = solved(format!("{TWO_PUSHES}\n{board}\n\n{TWO_PUSHES}"));
        assert!(matches!(&levels[..], [_, bad, last] if bad.contains(message) && last == "=2"), "{levels:?}");
    }
    Sandbox::new().run_on("solve sokoban", "\nNo board\n").exits(1).complains("input line 2: expected a board");
}

#[test]
fn a_lone_board_with_no_walls_is_played_with_a_warning() {
    let ran = Sandbox::new().run_on("solve sokoban", "@$.\n");
    ran.exits(0).prints("1 move").complains("input line 1: the walls are open");
}

#[test]
fn only_a_known_format_can_be_declared() {
    let sandbox = Sandbox::with(&[("maze.rules", "board\ninput xml { grid map: line }\nprint rows\n")]);
    sandbox.run("check maze").exits(2).complains("no format of levels called `xml`");
}
