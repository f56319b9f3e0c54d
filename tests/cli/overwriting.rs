//! No command overwrites a file that it reads, and `-o` replaces its target only with a whole one.

use std::fs;
use std::io::Write;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::Sandbox;

const WALK: &str = "\
cases many
board 1 by 4
mover ball { edge: bounce }
input { N D }
spawn ball(dir: right) at cell(0, 0)
repeat N { move ball }
print 6 / D
game walk { action d in sides { move ball toward d }; win: any(b in ball: b.col == 3) }
";

fn sandbox() -> Sandbox {
    Sandbox::with(&[("walk.rules", WALK), ("x.in", "1 2\n"), ("old.txt", "old")])
}

fn names(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[track_caller]
fn is_untouched(sandbox: &Sandbox) {
    assert_eq!(names(sandbox), ["old.txt", "walk.rules", "x.in"]);
    assert_eq!(sandbox.read("old.txt"), "old");
}

#[test]
fn a_file_that_is_read_is_not_the_output_by_any_name() {
    let sandbox = sandbox();
    sandbox.shell("ln x.in hard.in; ln -s x.in soft.in; ln walk.rules hard.txt; ln -s . here").exits(0);
    for command in ["trace", "solve"] {
        for words in [
            "walk x.in -o x.in",
            "walk -o x.in < x.in",
            "walk - -o hard.in < x.in",
            "walk /dev/stdin -o x.in < soft.in",
            "walk soft.in -o here/hard.in",
            "walk x.in -o walk.rules",
            "walk x.in -o hard.txt",
            "/dev/stdin x.in -o walk.rules < walk.rules",
            "walk x.in -o /dev/stdout >> x.in",
        ] {
            sandbox.shell(&format!("gridrules {command} {words}")).exits(2).complains("cannot be the output");
            assert_eq!([sandbox.read("x.in"), sandbox.read("walk.rules")], ["1 2\n", WALK], "{command} {words}");
        }
    }
}

#[test]
fn a_pipe_that_is_still_reading_the_target_gets_all_of_it() {
    let sandbox = sandbox();
    sandbox.write("long.in", format!("1 2\n{}1 3\n", "\n".repeat(1 << 20)));
    sandbox.shell("cat long.in | gridrules trace walk -o long.in").answers("");
    assert!(sandbox.read("long.in").contains("printed: 2"));
}

#[test]
fn a_trace_that_is_cut_short_leaves_the_target() {
    let sandbox = sandbox();
    for (script, status) in [
        ("echo 1 2 oops | gridrules trace walk -o old.txt", 1),
        ("echo 1000000000000 1 | gridrules trace walk -o old.txt --time 0.2", 1),
        ("gridrules trace walk x.in -o old.txt --grid absent", 2),
        ("trap '' XFSZ; ulimit -f 1; gridrules trace walk x.in -o old.txt --format html", 2),
        ("gridrules solve walk x.in -o old.txt --memory 0.001K", 1),
    ] {
        sandbox.shell(script).exits(status);
        is_untouched(&sandbox);
    }
}

#[test]
fn a_signal_leaves_the_target_and_no_draft() {
    for signal in [Signal::TERM, Signal::KILL] {
        let sandbox = sandbox();
        let mut child = sandbox.command("trace walk -o old.txt").stdin(Stdio::piped()).spawn().unwrap();
        // More than the pipe and the reader hold, so the first case has been traced when the write returns.
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("1 2\n1 2\n{}", "\n".repeat(1 << 20)).as_bytes()).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert!(!child.wait().unwrap().success());
        is_untouched(&sandbox);
    }
}

#[test]
fn a_trace_of_rules_that_fail_is_whole() {
    let sandbox = sandbox();
    sandbox.run_on("trace walk -o old.txt", "1 0").exits(1);
    assert!(sandbox.read("old.txt").ends_with("divides by zero (case 1)\n"));
}

#[test]
fn the_target_keeps_its_permissions_and_its_links() {
    let sandbox = sandbox();
    let trace = sandbox.run("trace walk x.in").exits(0).stdout.clone();
    let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(sandbox.path("old.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    sandbox.write("folder/first", "old");
    fs::hard_link(sandbox.path("folder/first"), sandbox.path("second")).unwrap();
    for (link, target) in [("link", "old.txt"), ("folder/dangling", "made")] {
        symlink(target, sandbox.path(link)).unwrap();
    }
    for (output, holder) in [("link", "old.txt"), ("folder/dangling", "folder/made"), ("second", "folder/first")] {
        sandbox.run(&format!("trace walk x.in -o {output}")).answers("");
        assert_eq!(sandbox.read(holder), trace);
    }
    assert_eq!(names(&sandbox), ["folder", "link", "old.txt", "second", "walk.rules", "x.in"]);
    assert!(sandbox.path("link").is_symlink());
    assert_eq!([mode("old.txt"), mode("folder/made")], [0o640, mode("x.in")]);
}

#[test]
fn pipes_and_devices_are_written_in_place() {
    let sandbox = sandbox();
    let trace = sandbox.run("trace walk x.in").exits(0).stdout.clone();
    sandbox.run("trace walk x.in -o /dev/stdout").answers(&trace);
    sandbox.shell("gridrules trace walk -o /dev/null < x.in").answers("");
    sandbox.shell("mkfifo pipe; cat pipe & gridrules trace walk x.in -o pipe; wait; test -p pipe").answers(&trace);
    sandbox.shell("{ gridrules trace walk x.in -o /dev/stdout; echo after; } >> log").answers("");
    assert_eq!(sandbox.read("log"), trace + "after\n");
}
