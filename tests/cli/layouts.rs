//! `test`: samples as judges, their tools and archives lay them out.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SUM: &str = "input { A B }\nprint A + B\n";
const PROBLEM: &str = r#"{"name":"A","url":"u","tests":[{"input":"1 2\n","output":"3\n","id":1}],"timeLimit":1000}"#;
const APPLE_DOUBLE: &[u8] = b"\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\x02\xff";

/// Gives each pair of an input and an answer, below `sum/`, a sum of its own.
fn with_pairs(pairs: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(&[("sum.rules", SUM)]);
    for (number, (input, answer)) in pairs.iter().enumerate() {
        sandbox.write(format!("sum/{input}"), format!("{number} 10\n"));
        sandbox.write(format!("sum/{answer}"), format!("{}\n", number + 10));
    }
    sandbox
}

/// Each sample's verdict and name, and then what was skipped.
fn results(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let report: Value = serde_json::from_str(&sandbox.run(&format!("test sum --json {flags}")).stdout).unwrap();
    let (file, text) = (&report["files"][0], |value: &Value| value.as_str().unwrap().replace('\\', "/"));
    assert_eq!(file["error"], Value::Null);
    let samples = file["samples"].as_array().unwrap().iter().map(|it| text(&it["verdict"]) + " " + &text(&it["name"]));
    samples.chain(file["skipped"].as_array().into_iter().flatten().map(text)).collect()
}

#[test]
fn each_judges_inputs_meet_their_own_answers() {
    for (input, answer, name) in [
        ("data/secret/g1/#.in", "data/secret/g1/#.ans", "data/secret/g1/#"),
        ("0#", "0#.a", "0#"),
        ("#_sample_input.txt", "#_sample_output.txt", "#_sample_input.txt"),
        ("#/sample_input.txt", "#/sample_output.txt", "#/sample_input.txt"),
        ("input (#).txt", "output (#).txt", "input (#).txt"),
        ("I.#", "O.#", "I.#"),
        ("in_out.dummy.in.#a", "in_out.dummy.out.#a", "in_out.dummy.in.#a"),
        ("input/input0#.txt", "output/output0#.txt", "input/input0#.txt"),
        ("in/all_in_#.txt", "out/all_in_#.txt", "in/all_in_#.txt"),
        ("inputs/#.txt", "outputs/#.txt", "inputs/#.txt"),
        ("sampleInput#.txt", "sampleOutput#.txt", "sampleInput#.txt"),
        ("inputs/in#.txt", "inputs/out#.txt", "inputs/in#.txt"),
        ("input#_wayOut.txt", "output#_wayOut.txt", "input#_wayOut.txt"),
        ("SUM#.IN", "SUM#.OUT", "SUM#"),
        ("way-out-#.in", "way-out-#.out.txt", "way-out-#"),
        ("예제#.in", "예제#.out", "예제#"),
    ] {
        let [one, two] = ["2", "10"].map(|number| [input, answer, name].map(|text| text.replace('#', number)));
        let sandbox = with_pairs(&[(&one[0], &one[1]), (&two[0], &two[1])]);
        assert_eq!(results(&sandbox, ""), [format!("AC {}", one[2]), format!("AC {}", two[2])]);
    }
}

#[test]
fn a_wrong_answer_in_a_subfolder_fails() {
    let sandbox = with_pairs(&[("1.in", "1.ans"), ("secret/1.in", "secret/1.ans")]);
    sandbox.write("sum/secret/1.ans", "99\n");
    sandbox.run("test sum.rules").exits(1).prints("1 of 2 samples passed");
    assert_eq!(results(&sandbox, ""), ["AC 1", "WA secret/1"]);
}

#[test]
fn what_is_no_sample_is_ignored() {
    let sandbox = with_pairs(&[("1.in", "1.out")]);
    for name in ["._1.in", "._1.out", "._a.json", "._a.prob", ".DS_Store", "__MACOSX/2.in", ".git/2.in", "blob.json"] {
        sandbox.write(format!("sum/{name}"), APPLE_DOUBLE);
    }
    for (name, text) in [
        ("package.json", r#"{"name":"x","scripts":{"tests":"node t"}}"#),
        ("suite.json", r#"{"tests":[{"input":{"a":1}}]}"#),
        ("list.json", r#"["tests","input"]"#),
        ("tsconfig.json", "// with a comment\n{}"),
        ("1.in.bak", ""),
        ("input.tex", ""),
        ("main.txt", ""),
        ("libsum.a", ""),
    ] {
        sandbox.write(format!("sum/{name}"), text);
    }
    assert_eq!(results(&sandbox, ""), ["AC 1"]);
}

#[test]
fn half_a_sample_is_never_passed_over_in_silence() {
    let sandbox = with_pairs(&[("1.in", "1.out"), ("2.inn", "2.out")]);
    sandbox.write("sum/1.out.txt", "99\n");
    sandbox.write("sum/input.txt", "1 2\n");
    let ran = sandbox.run("test sum.rules");
    ran.exits(0).prints("skipped `2.out`: no input").prints("skipped `input.txt`: no answer");
    ran.prints("skipped `1.out.txt`: the answer is taken from `1.out`").prints("1 of 1 sample passed; 3 files skipped");
    assert_eq!(
        results(&with_pairs(&[("01", "01.a"), ("02", "03.a")]), ""),
        ["AC 01", "?? 02", "`03.a`: no input goes with it"]
    );
}

#[test]
fn an_answer_comes_before_an_output() {
    let sandbox = with_pairs(&[("1.in", "1.ans")]);
    sandbox.write("sum/1.out", "99\n");
    assert_eq!(results(&sandbox, ""), ["AC 1"]);
}

#[test]
fn of_a_package_only_the_tests_are_run() {
    for (mark, input, answer, name, bad_on_purpose) in [
        ("problem.yaml", "data/sample/1.in", "data/sample/1.ans", "sample/1", "data/invalid_input/1.in"),
        ("problem.xml", "tests/01", "tests/01.a", "01", "files/tests/validator-tests/01"),
    ] {
        let sandbox =
            Sandbox::with(&[("sum.rules", SUM), (mark, ""), (input, "1 2"), (answer, "3"), (bad_on_purpose, "x")]);
        assert_eq!(results(&sandbox, ""), [format!("AC {name}")]);
        sandbox.run("test sum --samples .").exits(0).prints("1 of 1 sample passed\n");
    }
}

#[test]
fn a_problem_of_cph_is_found_by_its_solutions_name() {
    let blank = json!({"tests": [{"input": "", "output": ""}]}).to_string();
    let sandbox =
        Sandbox::with(&[("sum.rules", SUM), (".cph/.sum.cpp_0123.prob", PROBLEM), (".cph/.sum.py_45.prob", &blank)]);
    sandbox.write(".cph/.sum_2.cpp_67.prob", "{");
    for flags in ["", "--samples .cph/.sum.cpp_0123.prob"] {
        assert_eq!(results(&sandbox, flags), ["AC sum.cpp-1"]);
    }
    sandbox.run("test sum --samples .cph").exits(2).prints("_67.prob` is not cph's JSON");
}

#[test]
fn a_folder_of_samples_does_not_hide_a_problems_file() {
    let sandbox = with_pairs(&[("stress-1.in", "stress-1.out")]);
    sandbox.write("sum.json", PROBLEM);
    assert_eq!(results(&sandbox, ""), ["AC stress-1", "AC sum-1"]);
    sandbox.run("test sum --samples sum/stress-1.in").exits(2).prints("name a folder");
}

#[cfg(target_os = "linux")]
#[test]
fn links_are_followed_and_names_need_not_be_utf_8() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let sandbox = with_pairs(&[("1.in", "1.out")]);
    for (name, text) in
        [(&b"\xb0\xa1.in"[..], "1 1"), (b"\xb0\xa1.out", "2"), (b"\xb0\xa2.in", "2 2"), (b"\xb0\xa2.out", "4")]
    {
        sandbox.write(sandbox.path("away").join(std::ffi::OsStr::from_bytes(name)), text);
    }
    for (target, link) in
        [("../away", "sum/group"), (".", "sum/again"), ("absent", "sum/.#1.in"), ("absent", "sum/notes")]
    {
        symlink(target, sandbox.path(link)).unwrap();
    }
    sandbox.run("test sum").exits(0).prints("3 of 3 samples passed\n");
    symlink("absent", sandbox.path("sum/2.in")).unwrap();
    sandbox.run("test sum").exits(2).prints("cannot read `sum/2.in`");
}
