//! What an installed binary offers outside the checkout: `list`, bundled names, `new` and `completions`.

use std::fs;

use crate::sandbox::{DOUBLE, PROJECT, Sandbox};

#[test]
fn every_bundled_file_passes_its_samples() {
    Sandbox::new().run("test --bundled --time 5m").exits(0);
}

/// The puzzles are left out: solving their last levels takes minutes in a debug build of the interpreter.
#[test]
fn every_bundled_problem_passes_on_the_portable_back_end() {
    let list = Sandbox::new().run("list").stdout;
    let names: Vec<_> =
        list.lines().filter(|line| !line.contains("[puzzles]")).flat_map(|line| line.split(' ').next()).collect();
    Sandbox::new().run(&format!("test {} --backend portable --time 5m", names.join(" "))).exits(0);
}

#[test]
fn list_describes_every_folder_of_samples() {
    let ran = Sandbox::new().run("list");
    let described = ran.exits(0).stdout.lines().filter(|line| line.split_whitespace().count() > 2);
    let mut names: Vec<_> = described.map(|line| line.split(' ').next().unwrap()).collect();
    let entries = fs::read_dir(format!("{PROJECT}/examples")).unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    let mut folders: Vec<_> = folders.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    folders.sort();
    assert_eq!(names, folders);
}

#[test]
fn a_bundled_file_and_its_samples_go_by_name() {
    let sandbox = Sandbox::new();
    sandbox.run_on("run shark-fishing", "2 2 1\n2 1 0 1 7\n").answers("7\n");
    sandbox.run("run shark-fishing 1").answers(include_str!("../../examples/shark-fishing/1.out"));
    sandbox.run("run shark-fishing 99").exits(2).complains("corner-three-meet");
    sandbox.run("run shark-fising").exits(2).complains("did you mean the bundled `shark-fishing`?");
}

#[test]
fn a_bundled_problem_answers_to_its_judges_number() {
    let sandbox = Sandbox::new();
    for number in ["boj/17143", "Baekjoon/17143"] {
        sandbox.run_on(&format!("run {number}"), "2 2 1\n2 1 0 1 7\n").answers("7\n");
    }
    for (number, name) in [("swea/2382", "microbes"), ("codetree/90", "climb-larger"), ("AoC/2024/06", "guard-patrol")]
    {
        sandbox.run(&format!("check {number}")).exits(0).prints(name);
    }
    sandbox.run("new mine --from boj/3190").exits(0);
    assert_eq!(sandbox.read("mine.rules"), include_str!("../../rules/snake.rules"));
    sandbox.run("run aoc/2024/16").exits(2).complains("`best-seats` or `turning-maze`");
    sandbox.run("run 17143").exits(2).complains("`shark-fishing`");
    for absent in ["boj/1714", "swea/17143", "boj/17143.rules", "aoc/2024", "2024/6"] {
        sandbox.run(&format!("run {absent}")).exits(2).complains("there is no rule file");
    }
    sandbox.write("boj/17143.rules", DOUBLE);
    sandbox.run_on("run boj/17143", "4").answers("8\n");
}

#[test]
fn list_searches_names_numbers_and_descriptions() {
    let sandbox = Sandbox::new();
    for (words, names) in [
        ("SHARK", &["baby-shark", "scent-sharks", "shark-fishing"][..]),
        ("shark angler", &["shark-fishing"]),
        ("17143", &["shark-fishing"]),
        ("swea", &["microbes", "pinball"]),
        ("aoc/2024/16", &["best-seats", "turning-maze"]),
    ] {
        let ran = sandbox.run(&format!("list {words}"));
        assert_eq!(ran.exits(0).stdout.lines().flat_map(|line| line.split(' ').next()).collect::<Vec<_>>(), names);
    }
    sandbox.run("list aoc/2024/1").exits(1).complains("no bundled rule file mentions `aoc/2024/1`");
    sandbox.run("list sokobon").exits(1).complains("`sokoban`");
}

#[test]
fn a_file_on_disk_comes_before_a_bundled_name() {
    Sandbox::with(&[("life.rules", DOUBLE)]).run_on("run life", "4").answers("8\n");
}

#[test]
fn a_new_file_passes_its_samples() {
    let sandbox = Sandbox::new();
    for (arguments, rule_file) in [("a", "a.rules"), ("deep/b.rules", "deep/b.rules"), ("c.2 --from life", "c.2.rules")]
    {
        sandbox.run(&format!("new {arguments}")).exits(0).prints(rule_file);
        sandbox.run(&format!("test {rule_file}")).exits(0);
    }
    assert_eq!(sandbox.read("c.2.rules"), include_str!("../../rules/life.rules"));
    sandbox.run("validate a.rules a/1.in").exits(0);
}

#[test]
fn new_writes_nothing_if_it_would_overwrite_anything() {
    for taken in ["a.rules", "a/1.out"] {
        let sandbox = Sandbox::with(&[(taken, "mine")]);
        sandbox.run("new a").exits(2).complains("already exists");
        assert_eq!(sandbox.read(taken), "mine");
        assert_eq!(["a.rules", "a/1.in", "a/1.out"].iter().filter(|name| sandbox.path(name).exists()).count(), 1);
    }
    Sandbox::new().run("new a --from lief").exits(2).complains("`life`");
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Sandbox::new().run(&format!("completions {shell}")).exits(0).prints("stress").prints("bundled");
    }
}
