//! `run` and `check`, and what all commands share: exit statuses, the look of errors, closed pipes.

use unicode_width::UnicodeWidthStr;

use crate::sandbox::{DOUBLE, Ran, Sandbox};

#[test]
fn input_comes_from_a_file_or_standard_input() {
    let sandbox = Sandbox::with(&[("double.rules", DOUBLE), ("4.in", "4\n")]);
    sandbox.run("run double.rules 4.in").answers("8\n");
    sandbox.run("run double 4.in --backend portable").answers("8\n");
    sandbox.run_on("run double.rules", "5").answers("10\n");
    sandbox.run_on("run double.rules -", "6").answers("12\n");
}

#[test]
fn rules_that_read_nothing_do_not_wait_for_input() {
    let sandbox = Sandbox::with(&[("a.rules", "print 1")]);
    let mut child = sandbox.command("run a.rules").stdin(std::process::Stdio::piped()).spawn().unwrap();
    let _held_open = child.stdin.take();
    Ran::from(child.wait_with_output().unwrap()).answers("1\n");
}

#[test]
fn set_overrides_constants() {
    let sandbox = Sandbox::with(&[("a.rules", "let A = 1\nlet B = 2\nprint A, B\n")]);
    sandbox.run("run a.rules --set A=-5 --set B=7").answers("-5 7\n");
    sandbox.run("run a.rules --set C=1").exits(2).complains("`C`");
    sandbox.run("run a.rules --set A").exits(2).complains("--set N=5");
}

#[test]
fn the_seed_chooses_the_random_values() {
    let sandbox = Sandbox::with(&[("a.rules", "print random(1..1000000000)")]);
    let output = |flags: &str| sandbox.run(&format!("run a.rules {flags}")).exits(0).stdout.clone();
    assert_eq!(output(""), output("--seed 0 --backend portable"));
    assert_ne!(output(""), output("--seed 1"));
}

#[test]
fn bad_input_and_run_time_errors_exit_with_1() {
    let sandbox = Sandbox::with(&[("a.rules", "input { N }\nprint 1\nprint 10 / N\n")]);
    sandbox.run_on("run a.rules", "ten").exits(1).complains("line 1").complains("a.rules:1:9");
    sandbox.run_on("run a.rules", "0").exits(1).prints("1\n").complains("zero").complains("a.rules:3:");
}

#[test]
fn bad_rule_files_and_bad_usage_exit_with_2() {
    let sandbox = Sandbox::with(&[("bad.rules", "print missing"), ("double.rules", DOUBLE), ("folder/x", "")]);
    sandbox.run("run bad.rules").exits(2).complains("`missing`").complains("bad.rules:1:7");
    sandbox.run("run absent.rules").exits(2).complains("no rule file `absent.rules`");
    sandbox.run("run folder").exits(2).complains("is a directory");
    sandbox.run("run double.rules absent.in").exits(2).complains("cannot read `absent.in`");
    sandbox.run("run double.rules folder").exits(2).complains("is a directory");
    sandbox.run("run double.rules --backend quick").exits(2).complains("portable");
    sandbox.run("").exits(2).complains("Usage");
}

#[test]
fn check_reports_every_file_and_runs_none() {
    let files = [("a.rules", "print first"), ("more/b.rules", "loop { print 1 }"), ("more/c.rules", "print third")];
    let sandbox = Sandbox::with(&files);
    sandbox.run("check more/b.rules").answers("ok  more/b.rules\n");
    let ran = sandbox.run("check a.rules absent.rules more");
    ran.exits(2).prints("b.rules").complains("`first`").complains("absent.rules").complains("`third`");
}

#[cfg(unix)]
#[test]
fn a_samples_name_or_a_packs_folder_is_led_to_its_file() {
    let sandbox = Sandbox::with(&[("double.rules", DOUBLE), ("double/1.in", "1"), ("double/levels.txt", "2")]);
    for (input, meant) in [("1", "1.in"), ("1.in", "1.in"), ("levels", "levels.txt"), ("double", "levels.txt")] {
        sandbox
            .run(&format!("run double.rules {input}"))
            .exits(2)
            .complains(&format!("did you mean `double/{meant}`?"));
    }
}

#[test]
fn carets_line_up_under_wide_letters_tabs_and_control_codes() {
    for before in ["let 상어 = 1;\tprint 상어 +", "print \"\x1b[31m상어\x07\","] {
        let ran = Sandbox::with(&[("a.rules", &format!("{before} absent\n"))]).run("check a.rules");
        let lines: Vec<_> = ran.exits(2).stderr.lines().skip_while(|line| !line.contains(" 1 │")).collect();
        let column =
            |line: &str, marks: &[&str]| line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap()].width();
        assert_eq!(column(lines[0], &["absent"]), column(lines[1], &["─", "┬"]), "{}", ran.stderr);
        ran.complains(&format!("a.rules:1:{}]", before.chars().count() + 2));
    }
}

#[test]
fn no_control_code_from_a_file_reaches_a_message() {
    let codes = "\x1b]0;title\x07\u{9b}2J";
    let sandbox = Sandbox::with(&[("bad.rules", &format!("print absent # {codes}")), ("double.rules", DOUBLE)]);
    sandbox.write("double/1.in", "1");
    sandbox.write("double/1.out", codes);
    for ran in [sandbox.run("run bad.rules"), sandbox.run_on("run double", codes), sandbox.run("test double")] {
        let text = ran.stdout + &ran.stderr;
        assert!(text.contains("title") && !text.contains(|each: char| each.is_control() && each != '\n'), "{text:?}");
    }
}

#[test]
fn a_very_long_line_is_quoted_only_around_the_mistake() {
    let sandbox = Sandbox::with(&[("a.rules", &format!("print \"{}\", absent\n", "가".repeat(70_000)))]);
    let ran = sandbox.run("check a.rules");
    assert!(ran.exits(2).complains("가\", absent").complains("a.rules:1:70011").stderr.len() < 2000);
}

#[test]
fn a_mistake_at_the_end_of_the_file_shows_its_line() {
    for source in ["print 1 +", "print 1 +\n"] {
        Sandbox::with(&[("a.rules", source)]).run("check a.rules").exits(2).complains("1 │ print 1 +");
    }
}

#[test]
fn a_closed_pipe_ends_quietly_and_hides_no_verdict() {
    let files = [("endless.rules", "loop { print 1 }"), ("a.rules", DOUBLE), ("a/1.in", "1"), ("a/1.out", "3")];
    let sandbox = Sandbox::with(&files);
    for (arguments, status) in [
        ("run endless.rules", 0),
        ("check a.rules", 0),
        ("test shark-fishing", 0),
        ("test a.rules", 1),
        ("test a.rules --json", 1),
        ("test a.rules --watch", 0),
        ("trace shark-fishing 1", 0),
        ("solve sokoban 1", 0),
        ("gen shark-fishing", 0),
        ("validate shark-fishing 1", 0),
        ("list", 0),
        ("new fresh", 0),
        ("completions bash", 0),
        ("--help", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(sandbox.command(arguments).stdout(writer).output().unwrap());
        assert_eq!((ran.status, ran.stderr.as_str()), (Some(status), ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let sandbox = Sandbox::new();
    for command in ["run shark-fishing 1", "test shark-fishing", "list"] {
        sandbox.shell(&format!("gridrules {command} > /dev/full")).exits(1).complains("write");
    }
}

#[test]
fn a_file_that_is_only_a_game_points_to_play_and_solve() {
    let game = "var n = 0\ngame g { action add { n += 1 }; win: n == 2 }\n";
    let sandbox = Sandbox::with(&[("a.rules", game), ("b.rules", &format!("{game}print fewest(g)"))]);
    for command in ["run a", "trace a"] {
        sandbox.run(command).exits(0).complains("`gridrules play` or `gridrules solve`");
    }
    assert_eq!(sandbox.run("run b").exits(0).stderr, "");
}

#[test]
fn a_long_loop_prints_every_number_before_it_fails() {
    let sandbox =
        Sandbox::with(&[("a.rules", "for i in 0..9999 {\n assert i < 5000, \"at {i}\"\n print i % 7, i * i\n}\n")]);
    let expected: String = (0..5000).map(|i| format!("{} {}\n", i % 7, i * i)).collect();
    sandbox.run("run a.rules").exits(1).prints(&expected).complains("at 5000");
}

#[test]
#[ignore = "needs Python"]
fn rules_are_interpreted_where_machine_code_is_forbidden() {
    // From Linux 6.3, `prctl(PR_SET_MDWE, PR_MDWE_REFUSE_EXEC_GAIN)` keeps memory from becoming executable.
    let forbid = "import ctypes, os, sys
if ctypes.CDLL(None).prctl(65, 1, 0, 0, 0): sys.exit(77)
os.execvp('gridrules', ['gridrules', 'run', 'cases.rules', 'cases.in'])";
    let rules = "cases T\ninput { n }\nprint n * 2\n";
    let sandbox = Sandbox::with(&[("forbid.py", forbid), ("cases.rules", rules), ("cases.in", "2 4 5000000000\n")]);
    let ran = sandbox.shell("python3 forbid.py");
    if ran.status == Some(77) {
        return eprintln!("skipped: this system cannot forbid machine code");
    }
    ran.exits(0).complains("cannot compile to machine code");
    assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("8\n10000000000\n", 1));
}
