//! Generated programs on the three engines, without the fast paths, and through the binary: output and errors must match.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Mutex;
use std::thread;

use crate::compare::{Check, Difference, PATIENCE, compare};
use crate::worker::{self, End, On, Program, Setup, Worker};
use crate::{crowds, programs, seed_range, shrink};

const USUAL_SEEDS: u64 = 270;
const FURTHER_SEEDS: u64 = 400;
/// How many failures with one blame and symptom are shrunk and shown.
const SHOWN: usize = 4;

struct Failure {
    seed: u64,
    program: Program,
    check: Check,
    difference: Difference,
}

#[derive(Default)]
struct Findings {
    finished: usize,
    failed: usize,
    failures: BTreeMap<String, Vec<Failure>>,
    unreached: Vec<String>,
}

fn generate(seed: u64) -> Program {
    let (source, input) = if seed % 6 == 5 { crowds::generate(seed / 6) } else { programs::generate(seed) };
    Program { source, input }
}

/// Shares the items out between a worker for each core.
fn in_parallel<T>(items: impl Iterator<Item = T> + Send, work: impl Fn(&mut Worker, T) + Sync) {
    let items = Mutex::new(items);
    let next = || items.lock().unwrap().next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let mut worker = Worker::default();
                std::iter::from_fn(next).for_each(|item| work(&mut worker, item));
            });
        }
    });
}

fn examine(worker: &mut Worker, seed: u64, findings: &Mutex<Findings>) {
    let program = generate(seed);
    if seed_range(USUAL_SEEDS).count() == 1 {
        println!("{}--- input\n{}", program.source, program.input);
    }
    let verdict = compare(worker, seed, &program);
    if verdict.is_ok() && !findings.lock().unwrap().unreached.is_empty() {
        let counting = Setup { on: On::Optimised, counts_shortcuts: true, ..Setup::default() };
        let reached = worker.run(&program, &counting, PATIENCE).shortcuts;
        findings.lock().unwrap().unreached.retain(|name| !reached.contains(name));
    }
    let mut findings = findings.lock().unwrap();
    match verdict.map_err(|failure| *failure) {
        Ok(End::Finished) => findings.finished += 1,
        Ok(_) => findings.failed += 1,
        Err((check, difference)) => {
            let title = format!("{} is at fault: {}", check.blame, difference.symptom);
            // A long run tells at once, past the harness's capture.
            let _ = writeln!(io::stderr(), "seed {seed}: {title}");
            findings.failures.entry(title).or_default().push(Failure { seed, program, check, difference });
        }
    }
}

/// The shortest programs of each kind of failure, shrunk.
fn summary(mut failures: BTreeMap<String, Vec<Failure>>) -> String {
    failures.values_mut().for_each(|alike| alike.sort_by_key(|failure| failure.program.source.len()));
    in_parallel(failures.values_mut().flat_map(|alike| alike.iter_mut().take(SHOWN)), |worker, failure| {
        shrink::shrink(worker, &failure.check, &mut failure.program, &mut failure.difference);
    });
    let mut summary = String::new();
    for (title, alike) in &failures {
        summary += &format!("\n===== {title}\nseeds {:?}\n", Vec::from_iter(alike.iter().map(|failure| failure.seed)));
        for Failure { seed, program: Program { source, input }, difference, .. } in alike.iter().take(SHOWN) {
            let input =
                if input.len() > 600 { format!("as SEEDS={seed}..{} prints it\n", seed + 1) } else { input.clone() };
            summary +=
                &format!("\n--- seed {seed}, shrunk\n{source}--- input\n{input}--- results\n{}", difference.details);
        }
    }
    summary
}

#[test]
fn generated_programs_run_alike() {
    if worker::serve() {
        return;
    }
    let unreached = worker::shortcuts().map(|shortcut| shortcut.name().to_owned()).collect();
    let (findings, seeds) = (Mutex::new(Findings { unreached, ..Findings::default() }), seed_range(USUAL_SEEDS));
    in_parallel(seeds.clone(), |worker, seed| examine(worker, seed, &findings));
    let (total, usual) = (seeds.clone().count(), findings.lock().map(|it| (it.finished, it.failed)).unwrap());
    // Any change to the generator deals all the programs anew, and a rare shortcut may then take a few more.
    let is_wanted = |_: &u64| total as u64 >= USUAL_SEEDS && !findings.lock().unwrap().unreached.is_empty();
    let further = (seeds.end..seeds.end + FURTHER_SEEDS).take_while(is_wanted);
    in_parallel(further, |worker, seed| examine(worker, seed, &findings));
    let (Findings { failures, unreached, .. }, (finished, failed)) = (findings.into_inner().unwrap(), usual);
    let tally = format!("of {total} programs, {finished} finished and {failed} failed alike");
    println!("{tally}\nnever reached: {unreached:?}");
    assert!(failures.is_empty(), "{}\n{tally}; the rest are faulty", summary(failures));
    if total as u64 >= USUAL_SEEDS {
        assert!(finished * 5 >= total * 4 && failed * 50 >= total, "{tally}");
        assert!(unreached.is_empty(), "no program reaches {unreached:?}: extend the generator");
    }
}
