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
