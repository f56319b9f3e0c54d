//! Optimised machine code against the unoptimised evaluator, which checks every access: output and errors must match.

use std::panic::{AssertUnwindSafe, catch_unwind};

use gridrules::{Backend, ErrorKind, Rules};

use crate::{programs, run, seeds, shrink};

pub enum Verdict {
    Refused(String),
    Finished,
    FailedAlike(String),
    Faulty(String),
}

pub fn judge(source: &str, input: &str) -> Verdict {
    let compare = || {
        let rules = match Rules::compile("generated.rules", source) {
            Ok(rules) => rules,
            Err(error) => return Verdict::Refused(format!("line {:?}: {error}", error.line())),
        };
        let [portable, native] = [Backend::Portable, Backend::Native].map(|backend| {
            let (output, error) = run(&rules, input, backend);
            (output, error.map(|error| (error.kind(), error.line(), error.to_string())))
        });
        match &portable.1 {
            _ if portable != native => Verdict::Faulty(format!("portable: {portable:?}\nnative:   {native:?}")),
            Some((.., message)) if message.contains("internal error") => Verdict::Faulty(message.clone()),
            Some((ErrorKind::Run, _, message)) => Verdict::FailedAlike(message.clone()),
            Some((.., message)) => Verdict::Refused(message.clone()),
            None => Verdict::Finished,
        }
    };
    catch_unwind(AssertUnwindSafe(compare)).unwrap_or_else(|_| Verdict::Faulty("panicked".to_owned()))
}

#[test]
fn generated_programs_run_alike_on_both_back_ends() {
    let (mut refused, mut finished, mut failed) = (0, 0, 0);
    for seed in seeds(200) {
        let (source, input) = programs::generate(seed);
        println!("{source}--- input\n{input}");
        match judge(&source, &input) {
            Verdict::Finished => finished += 1,
            Verdict::FailedAlike(message) => {
                println!("failed alike: {message}");
                failed += 1;
            }
            Verdict::Refused(reason) => {
                println!("refused: {reason}");
                refused += 1;
            }
            Verdict::Faulty(_) => {
                let source = shrink::shrink(&source, &input);
                let Verdict::Faulty(fault) = judge(&source, &input) else { panic!("seed {seed} fails only at times") };
                panic!("seed {seed}, shrunk:\n{source}\n--- input\n{input}--- fault\n{fault}");
            }
        }
    }
    let total = refused + finished + failed;
    let tally = format!("of {total} programs, {finished} finished, {failed} failed alike and {refused} were refused");
    println!("{tally}");
    if total >= 100 {
        assert!(refused * 10 <= total && finished * 2 >= total && failed * 20 >= total, "{tally}");
    }
}
