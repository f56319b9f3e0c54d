//! `test`: where it finds samples, and its verdicts.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::sandbox::{DOUBLE, Sandbox};

/// Divides by its input, and never ends on a negative one.
const DIVIDE: &str = "input { N }\nvar turns = 0\nwhile N < 0 { turns = 1 - turns }\nprint 12 / N, turns\n";

#[test]
fn samples_are_found_in_each_usual_place() {
    for (rule_file, folder, answer) in [
        ("double.rules", "double", "out"),
        ("double.rules", "examples/double", "ans"),
        ("double.rules", "test", "out"),
        ("away/double.rules", "away/double", "out"),
        ("away/double.rules", "away/test", "out"),
        ("away/rules/double.rules", "away/examples/double", "out"),
        ("away/rules/group/double.rules", "away/examples/double", "out"),
    ] {
        let (input, answer) = (format!("{folder}/a.1.in"), format!("{folder}/a.1.{answer}"));
        let sandbox = Sandbox::with(&[(rule_file, DOUBLE), (&input, "2"), (&answer, "4")]);
        sandbox.run(&format!("test {rule_file}")).exits(0).prints("AC  a.1").prints("1 of 1 sample passed");
    }
}

#[test]
fn with_no_path_all_of_rules_is_tested() {
    let sandbox = Sandbox::new();
    sandbox.run("test").exits(2).complains("--bundled");
    for (rule_file, name) in [("rules/a.rules", "a"), ("rules/more/b.rules", "b")] {
        sandbox.write(rule_file, DOUBLE);
        sandbox.write(format!("examples/{name}/1.in"), "1");
        sandbox.write(format!("examples/{name}/1.out"), "2");
    }
    sandbox.run("test").exits(0).prints("2 of 2 samples passed");
}

#[test]
fn the_samples_flag_replaces_the_search() {
    let files = [("a.rules", DOUBLE), ("a/1.in", "1"), ("a/1.out", "wrong"), ("b/1.in", "1"), ("b/1.out", "2")];
    let sandbox = Sandbox::with(&files);
    sandbox.run("test a.rules --samples b").exits(0);
    sandbox.run("test a.rules --samples absent").exits(2).prints("`absent`");
}

#[test]
fn each_verdict_is_given_as_text_and_as_json() {
    let sandbox = Sandbox::with(&[("a.rules", DIVIDE)]);
    for (name, input, answer) in [("1", "4", "3 0"), ("2", "4", "3  0"), ("3", "0", "0"), ("10", "-1", "0")] {
        sandbox.write(format!("a/{name}.in"), input);
        sandbox.write(format!("a/{name}.out"), answer);
    }
    let ran = sandbox.run("test a.rules --time 1");
    ran.exits(1).prints("AC  1").prints("WA  2").prints("RE  3").prints("TLE 10").prints("1 of 4 samples passed");
    ran.prints("- expected  3··0\n").prints("+ got       3·0\n").prints("a.rules:4:").prints("a.rules:3:");

    let report: Value = serde_json::from_str(&sandbox.run("test a.rules --time 1 --json").exits(1).stdout).unwrap();
    let samples = report["files"][0]["samples"].as_array().unwrap();
    assert_eq!(samples.iter().map(|sample| &sample["verdict"]).collect::<Vec<_>>(), ["AC", "WA", "RE", "TLE"]);
    assert_eq!((&report["passed"], &samples[1]["output"]), (&json!(false), &json!("3 0\n")));
}

#[test]
fn nothing_passes_without_an_answer_to_compare() {
    let sandbox = Sandbox::with(&[("a.rules", DOUBLE)]);
    sandbox.run("test a.rules").exits(1).prints("has no samples");
    sandbox.run("test a.rules --json").exits(1).prints(r#""passed":false"#);
    sandbox.write("a/1.out", "2");
    sandbox.run("test a.rules").exits(1).prints("has no samples");
    sandbox.write("a/1.in", "1");
    sandbox.write("a/2.in", "2");
    sandbox.run("test a.rules").exits(1).prints("there is no answer").prints("1 of 2 samples passed");
    sandbox.write("a/2.out", b"4 \xb0\xa1\xff");
    sandbox.run("test a.rules").exits(1).prints("cannot read the answer");
}

#[test]
fn a_bad_rule_file_exits_with_2_after_the_others_are_tested() {
    let sandbox = Sandbox::with(&[("a.rules", "print absent"), ("b.rules", "print 5"), ("b/only.out", "5")]);
    sandbox.run("test .").exits(2).prints("`absent`").prints("1 of 1 sample passed; 1 rule file could not be tested");
}

#[test]
fn endless_output_is_a_wrong_answer() {
    let rules = format!("loop {{ print \"{}\" }}", "x".repeat(1000));
    Sandbox::with(&[("a.rules", &rules), ("a/1.out", "y")]).run("test a.rules --time 5m").exits(1).prints("WA");
}

#[test]
fn files_may_be_saved_in_any_usual_way() {
    let spellings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}{}", text.trim_end()).into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.replace(' ', "\t").into(),
        |text| format!("\n \n{}\n\n", text.replace('\n', "  \n")).into(),
        |text| text.replace(' ', "\u{a0}").replace('\n', "\u{200b}\n").into(),
    ];
    for spell in spellings {
        let sandbox = Sandbox::new();
        sandbox.write("a.rules", spell("input { A B }\nprint B, A\nprint A + B\n"));
        sandbox.write("a/1.in", spell("1 2\n"));
        sandbox.write("a/1.out", spell("2 1\n3\n"));
        sandbox.run("test a.rules").exits(0);
    }
}

#[test]
fn an_output_may_not_start_with_a_blank_line_that_the_answer_lacks() {
    let sandbox = Sandbox::with(&[("a.rules", "print \"\"\nprint 1"), ("a/1.out", "1\n"), ("a/2.out", "\n1\n")]);
    sandbox.run("test a.rules").exits(1).prints("WA  1").prints("(an empty line)").prints("AC  2");
}

#[test]
fn competitive_companion_json_gives_samples_and_a_time_limit() {
    let tests = json!([{"input": "4\n", "output": "3 0\n"}, {"input": "-1\n", "output": "0\n"}]);
    let problem = json!({"name": "A. Divide", "timeLimit": 700, "memoryLimit": 256, "tests": tests}).to_string();
    for (place, flags) in [("a.json", ""), ("test/a.json", ""), ("elsewhere/a.json", "--samples elsewhere/a.json")] {
        let sandbox = Sandbox::with(&[("a.rules", DIVIDE), (place, &problem), ("test/settings.json", "{}")]);
        sandbox.run(&format!("test a.rules {flags}")).exits(1).prints("AC  a-1").prints("TLE a-2");
    }
    let sandbox = Sandbox::with(&[("a.rules", DIVIDE), ("a.json", &problem[..problem.len() - 1])]);
    sandbox.run("test a.rules").exits(2).prints("`a.json` is not Competitive Companion's JSON");
}

#[test]
fn watch_runs_again_on_each_save() {
    let sandbox = Sandbox::with(&[("a.rules", DOUBLE), ("a/1.in", "5"), ("a/1.out", "15")]);
    let mut child = sandbox.command("test a.rules --watch --json").spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut seen = vec![reports.next()];
    for (name, contents) in [("a.rules", "print absent"), ("a.rules", "input { N }; print 3*N"), ("a/2.in", "1")] {
        sandbox.write(name, contents);
        seen.push(reports.next());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    for (report, part) in seen.into_iter().zip(["WA", "`absent`", r#"1,"passed":true"#, "there is no answer"]) {
        let report = report.unwrap().unwrap();
        assert!(report.contains(part), "no {part} in {report}");
    }
}

#[test]
fn only_blanks_at_line_ends_and_at_the_end_are_ignored() {
    let judged = |expected: &str, output: &str| {
        let rules = format!("print \"{}\"", output.escape_default()).replace("\\r", "{char(13)}");
        Sandbox::with(&[("a.rules", &rules), ("a/1.out", expected)]).run("test a.rules")
    };
    judged("1 2\n3\n", "1 2 \t\r\n3\n\n \n").exits(0);
    judged("", "").exits(0);
    for output in [" 1 2\n3", "1  2\n3", "1\t2\n3", "1 2\n\n3", "\n1 2\n3", "1 2 3", "1 2", "1 2\n3\n4"] {
        judged("1 2\n3\n", output).exits(1).prints("WA");
    }
}

#[test]
fn a_diff_points_at_the_first_difference_of_a_long_line() {
    let start = "7 ".repeat(500);
    let (rules, expected) = (format!("print \"{start}가\\t1\""), format!("{start}가 1"));
    let ran = Sandbox::with(&[("a.rules", &rules), ("a/1.out", &expected)]).run("test a.rules");
    let lines: Vec<_> = ran.stdout.lines().filter_map(|line| line.strip_prefix("      ")).collect();
    let width = |line: &str| line.chars().count() + line.matches('가').count();
    assert!(lines[1].ends_with("7·가·1") && lines[2].ends_with("7·가→1"), "{ran:?}");
    assert_eq!(width(lines[3]), width(lines[2]) - 1, "{ran:?}");
    assert!(width(lines[2]) < 80, "{ran:?}");
}

#[test]
fn compare_overlooks_only_what_it_is_told_to() {
    let answers = [("blanks", " Yes\n\n1   é"), ("case", "YES 1\nÉ"), ("both", "yes 1 é"), ("joined", "Yes 1é")];
    let sandbox = Sandbox::with(&[("a.rules", "print \"Yes 1\"\nprint \"é\""), ("a/longer.out", "Yes 1\né 2")]);
    for (name, answer) in answers {
        sandbox.write(format!("a/{name}.out"), answer);
    }
    for (flags, accepted) in [
        ("", &[][..]),
        ("--compare tokens,lines", &[]),
        ("--compare tokens", &["blanks"]),
        ("--compare ignore-case", &["case"]),
        ("--compare tokens,ignore-case", &["blanks", "both", "case"]),
        ("--compare ignore-case --compare tokens", &["blanks", "both", "case"]),
    ] {
        let ran = sandbox.run(&format!("test a.rules {flags}"));
        let names = ran.stdout.lines().filter_map(|line| line.strip_prefix("  AC  ")?.split(' ').next());
        assert_eq!(names.collect::<Vec<_>>(), accepted, "{flags}");
    }
    let ran = sandbox.run("test a.rules --compare tokens");
    ran.prints("token 2, on line 1 of the output\n      - expected  1é\n").prints("(no such token)");
}
