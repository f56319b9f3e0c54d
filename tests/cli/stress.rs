//! `stress`, against small shell scripts with known faults.

use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};

use crate::sandbox::{Ran, Sandbox};

const SUM: &str = "input { A B }\nlimits { A in 0..1000; B in 0..1000 }\nprint A + B\n";

/// The solution reads `a` and `b`, runs `fault`, and prints their sum.
fn with_solution(fault: &str) -> Sandbox {
    Sandbox::with(&[("sum.rules", SUM), ("solution.sh", &format!("read a b\n{fault}\necho $((a + b))\n"))])
}

fn stress(sandbox: &Sandbox, flags: &str) -> Ran {
    let patience = if flags.contains("--timeout") { "" } else { "--timeout 5m" };
    sandbox.run(&format!("stress sum.rules {flags} {patience} -- sh solution.sh"))
}

/// Checks the processes whose ids the solution wrote to `started`.
#[track_caller]
fn assert_all_ended(sandbox: &Sandbox) {
    let started = sandbox.read("started");
    assert!(!started.is_empty());
    for id in started.lines() {
        let pid = Pid::from_raw(id.parse().unwrap()).unwrap();
        // Where orphans are not adopted, the system may take a moment to clear a killed process away.
        for _ in (0..100).take_while(|_| test_kill_process(pid).is_ok()) {
            std::thread::sleep(Duration::from_millis(50));
        }
        assert!(test_kill_process(pid).is_err(), "process {id} is still running");
    }
}

#[test]
fn a_right_solution_gets_every_run_and_saves_nothing() {
    let sandbox = with_solution("echo $a >> inputs");
    stress(&sandbox, "--runs 30").exits(0).prints("No difference in 30 runs");
    assert_eq!(sandbox.read("inputs").lines().count(), 30);
    assert!(!sandbox.path("sum").exists());
}

#[test]
fn the_seed_chooses_the_inputs() {
    let inputs = |seed: u32| {
        let sandbox = with_solution("echo $a $b >> inputs");
        stress(&sandbox, &format!("--runs 40 --jobs 1 --seed {seed}")).exits(0);
        sandbox.read("inputs")
    };
    assert_eq!(inputs(1), inputs(1));
    assert_ne!(inputs(1), inputs(2));
}

#[test]
fn a_wrong_answer_is_shrunk_shown_and_saved_beside_older_samples() {
    let sandbox = with_solution("[ $a -ge 7 ] && [ $b -ge 3 ] && b=0");
    sandbox.write("test/stress-1.in", "1 1\n");
    sandbox.write("test/stress-1.out", "2\n");
    let ran = stress(&sandbox, "--compare tokens");
    ran.exits(1).prints("Wrong answer").prints("gridrules trace sum.rules test/stress-2.in");
    ran.prints("gridrules diff sum.rules test/stress-2.in --compare tokens -- sh ");
    ran.prints("Input:\n  7 3\nThe rule file's answer:\n  10\nThe command's answer:\n  7\n");
    let saved = ["1.in", "2.in", "2.out"].map(|name| sandbox.read(&format!("test/stress-{name}")));
    assert_eq!(saved, ["1 1\n", "7 3\n", "10\n"]);
    sandbox.run("test sum.rules").exits(0).prints("2 of 2");
}

#[test]
fn a_crash_is_a_failure_even_after_the_right_answer() {
    let sandbox = with_solution("[ $a -ge 5 ] && { echo $((a + b)); echo 'too big' >&2; exit 3; }");
    stress(&sandbox, "").exits(1).prints("Crash (exit status: 3)").prints("too big");
    assert_eq!(sandbox.read("sum/stress-1.in"), "5 0\n");
}

#[test]
fn a_hang_is_cut_off_with_its_children() {
    let sandbox = with_solution("sleep 600 & echo $! >> started; echo $$ >> started; wait");
    stress(&sandbox, "--timeout 0.5").exits(2).prints("Time-out after 500ms").complains("timed out on every input");
    assert_all_ended(&sandbox);
}

#[test]
fn a_flood_is_cut_off() {
    let ran = stress(&with_solution("[ $a -ge 1 ] && yes $(printf %0999d 0)"), "");
    assert!(ran.exits(1).prints("Too much output").stdout.len() < 20_000);
    stress(&with_solution("yes | head -c 1000000 >&2"), "--runs 3").exits(0);
}

#[test]
fn children_left_behind_are_ended_without_failing_the_run() {
    let escape = "setsid -f sh -c 'echo $$ >> started; echo; exec sleep 600' | read started_line";
    let faults = ["sleep 600 & echo $! >> started", escape];
    for fault in &faults[..if cfg!(target_os = "linux") { 2 } else { 1 }] {
        let sandbox = with_solution(fault);
        stress(&sandbox, "--runs 4 --jobs 1").exits(0);
        assert_all_ended(&sandbox);
    }
}

#[test]
fn a_signal_ends_the_commands_too() {
    // Under `nohup` the binary would inherit a deaf ear, but a handler here gives it the default.
    signal_hook::flag::register_conditional_default(Signal::HUP.as_raw(), Arc::new(true.into())).unwrap();
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let sandbox = with_solution("sleep 600 & echo $! >> started; touch ready; wait");
        let mut child = sandbox.command("stress sum.rules --timeout 5m -- sh solution.sh").spawn().unwrap();
        while !sandbox.path("ready").exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        Ran::from(child.wait_with_output().unwrap()).exits(130).complains("Interrupted");
        assert_all_ended(&sandbox);
    }
}

#[test]
fn running_out_of_time_before_any_run_is_no_success() {
    stress(&with_solution("sleep 600"), "--time 0.2").exits(1).complains("before any run");
}

#[test]
fn a_fault_in_the_rule_file_is_not_blamed_on_the_command() {
    let sandbox = with_solution("");
    sandbox.write("sum.rules", format!("{SUM}assert A < 9\n"));
    stress(&sandbox, "").exits(1).prints("The rule file itself fails").prints("Input:\n  9 0\n").prints("sum.rules:4:");
}

#[test]
fn a_hunt_that_cannot_start_exits_with_2() {
    let sandbox = with_solution("");
    sandbox.run("stress sum.rules -- solution.sh").exits(2).complains("write `./solution.sh`");
    sandbox.shell("gridrules stress sum.rules -- 'sh solution.sh'").exits(2).complains("separate words");
    sandbox.write("sum.rules", "input { A B }\nprint A + B\n");
    stress(&sandbox, "").exits(2).complains("limits");
}

#[test]
fn agreement_that_shows_little_gets_a_warning() {
    let warnings = |limits: &str, answer: &str, solution: &str| {
        let sandbox = with_solution(solution);
        sandbox.write("sum.rules", format!("input {{ A B }}\nlimits {{ {limits} }}\n{answer}\n"));
        stress(&sandbox, "--runs 60").exits(0).stderr.clone()
    };
    let wide = "A, B in -1000000..1000000";
    assert_eq!(warnings(wide, "print A + B", ""), "");
    assert!(warnings(wide, "print -1", "echo -1; exit").contains("every run had the same answer, `-1`"));
    assert!(warnings(wide, "assert A == A", "exit").contains("the rules printed nothing"));
    assert!(warnings("A in 0..1; B in 5..5", "print A + B", "").contains("60 runs had only 2 distinct inputs"));
}

#[test]
fn a_command_is_not_blamed_for_rules_that_print_nothing() {
    let sandbox = with_solution("");
    sandbox.write("sum.rules", SUM.replace("print A + B", ""));
    stress(&sandbox, "").exits(1).prints("No sample was saved").complains("the rules printed nothing");
    assert!(!sandbox.path("sum").exists());
}

#[test]
fn a_command_that_never_answers_is_a_mistake_in_setting_up() {
    for (fault, shown, how) in [
        ("./absent || exit", "absent", "failed"),
        ("echo $((a + b)); exit 3", "exit status: 3", "failed"),
        ("exec > output.txt", "(nothing)", "printed nothing"),
    ] {
        let sandbox = with_solution(fault);
        stress(&sandbox, "").exits(2).prints(shown).complains(&format!("{how} on every input"));
        assert!(!sandbox.path("sum").exists());
    }
}

#[test]
fn a_crash_on_the_first_input_alone_is_a_finding() {
    let sandbox = with_solution("[ -e first ] || echo $a $b > first; [ \"$a $b\" = \"$(cat first)\" ] && exit 3");
    assert_eq!(stress(&sandbox, "--jobs 1").exits(1).prints("Crash (exit status: 3) on run 1,").stderr, "");
    assert_eq!(sandbox.read("sum/stress-1.in"), sandbox.read("first"));
}

#[test]
fn a_counterexample_is_saved_once() {
    let sandbox = with_solution("[ $a -ge 7 ] && [ $b -ge 3 ] && b=0");
    stress(&sandbox, "").exits(1).prints("Saved as sum/stress-1.in.");
    stress(&sandbox, "--seed 1").exits(1).prints("Already saved as sum/stress-1.in.");
    assert!(!sandbox.path("sum/stress-2.in").exists());
    sandbox.write("judge/secret/sum.in.1", "\u{feff}7 3 \r\n\r\n");
    stress(&sandbox, "--samples judge").exits(1).prints("Already saved as judge/secret/sum.in.1, with no answer");
    sandbox.write("judge/secret/sum.out.1", "7\n");
    stress(&sandbox, "--samples judge").exits(1).prints("with an answer that is not the rule file's");
    assert!(!sandbox.path("judge/stress-1.in").exists());
}

#[test]
fn what_cannot_be_seen_in_an_answer_is_shown() {
    let ran = stress(&with_solution(r"printf '\357\273\277'"), "");
    ran.exits(1).prints("+ got       <U+FEFF>0").prints("byte-order mark").complains("wrong on every input");
}

#[test]
fn time_spent_stopped_does_not_count() {
    let sandbox = with_solution("kill -STOP $PPID; sleep 3.2; kill -CONT $PPID; sleep 0.1");
    stress(&sandbox, "--runs 1 --timeout 3 --time 3").exits(0).prints("No difference in 1 run");
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let ran =
        with_solution("kill -HUP $PPID $$").shell("nohup gridrules stress sum --runs 3 --timeout 5m -- sh solution.sh");
    ran.exits(0).prints("No difference in 3 runs");
}
