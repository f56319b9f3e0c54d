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
