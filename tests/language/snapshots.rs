//! Each file in `tests/errors` is a wrong program above the error that it gets.

use gridrules::{ErrorKind, Rules};

const DIVIDER: &str = "--- error\n";

#[test]
fn errors_are_worded_as_in_their_snapshots() {
    let snapshots = super::files("tests/errors", "txt");
    assert!(!snapshots.is_empty());
    super::expect_none(snapshots.iter().filter_map(|(path, text)| {
        let program = text.split(DIVIDER).next().unwrap();
        let Err(error) = Rules::compile("puzzle.rules", program) else {
            return Some(format!("{} has no mistake", path.display()));
        };
        assert_eq!(error.kind(), ErrorKind::Rules);
        let rendered: String =
            super::case::render(&error).lines().map(|line| format!("{}\n", line.trim_end())).collect();
        super::check_generated(path, &format!("{program}{DIVIDER}{rendered}")).err()
    }));
}

/// Not a snapshot, so that no file here holds a live control code.
#[test]
fn a_pasted_colour_code_is_named() {
    let error = Rules::compile("puzzle.rules", "print 1\n\x1b[31mprint\x1b[0m 2").unwrap_err();
    assert_eq!((error.to_string().as_str(), error.line()), ("this is a terminal's colour code", Some(2)));
}
