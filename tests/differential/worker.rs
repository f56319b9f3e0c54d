//! Makes one run of a generated program, in another process: wrong machine code may crash or never end.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use gridrules::internals::{Engine, Shortcut, Tally};
use gridrules::{Error, ErrorKind, Options, Rules, Solution};
use serde::{Deserialize, Serialize};
use wait_timeout::ChildExt;

/// A worker is this executable again, running this test with this variable set.
const TEST: &str = "engines::generated_programs_run_alike";
const VARIABLE: &str = "DIFFERENTIAL_WORKER";
/// Sets a reply apart from what the test harness prints.
const MARK: &str = "reply: ";
/// Part of the notice that the evaluator has had to stand in.
const FALLBACK: &str = "cannot compile to machine code";

#[derive(Clone, Serialize, Deserialize)]
pub struct Program {
    pub source: String,
    pub input: String,
}

/// One way to run a program.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub job: Job,
    pub on: On,
    /// The names of the fast paths that are switched off.
    pub without: Vec<String>,
    /// A time limit adds code to every loop.
    pub is_timed: bool,
    pub counts_shortcuts: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Job {
    #[default]
    Run,
    /// Solves the first game, and plays the solution.
    Solve,
    /// Only for the binary.
    Trace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum On {
    #[default]
    Plain,
    Optimised,
    Native,
    Binary,
    PortableBinary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum End {
    Finished,
    /// With a run-time error.
    Failed(String),
    Refused(String),
    /// What no program may cause: a panic, a crash, an internal error, a run without end.
    Broke(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub output: String,
    pub end: End,
    pub shortcuts: Vec<String>,
}

#[derive(Default)]
pub struct Worker(Option<(Child, Receiver<String>)>);

impl Worker {
    pub fn run(&mut self, program: &Program, setup: &Setup, patience: Duration) -> Outcome {
        if matches!(setup.on, On::Binary | On::PortableBinary) {
            return run_binary(program, setup, patience);
        }
        let (child, replies) = self.0.get_or_insert_with(start);
        let request = serde_json::to_string(&(program, setup)).unwrap() + "\n";
        // If the worker has died, the missing reply tells.
        let _ = child.stdin.as_mut().unwrap().write_all(request.as_bytes());
        let how = match replies.recv_timeout(patience) {
            Ok(line) => match line.split_once(MARK) {
                Some((_, reply)) => return serde_json::from_str(reply).unwrap(),
                None => line,
            },
            Err(RecvTimeoutError::Timeout) => "it does not end".to_owned(),
            Err(RecvTimeoutError::Disconnected) => format!("it crashed with {}", child.wait().unwrap()),
        };
        drop(std::mem::take(self));
        Outcome::new(String::new(), End::Broke(how))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((child, _)) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

impl Outcome {
    fn new(output: String, end: End) -> Self {
        Outcome { output, end, shortcuts: Vec::new() }
    }
}

fn start() -> (Child, Receiver<String>) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", TEST, "--nocapture"]).env(VARIABLE, "1");
    let ((reader, writer), (sender, replies)) = (io::pipe().unwrap(), mpsc::channel());
    let child = command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    thread::spawn(move || {
        let lines = BufReader::new(reader).lines().map_while(Result::ok);
        lines.filter(|line| line.contains(MARK) || line.contains(FALLBACK)).try_for_each(|line| sender.send(line))
    });
    (child, replies)
}

/// If this process is a worker, answers requests until there are no more, and gives true.
pub fn serve() -> bool {
    if env::var_os(VARIABLE).is_none() {
        return false;
    }
    let (sender, panics) = mpsc::channel();
    panic::set_hook(Box::new(move |panic| drop(sender.send(panic.to_string().replace('\n', " ")))));
    let mut compiled = None;
    for request in io::stdin().lines() {
        let (program, setup) = serde_json::from_str(&request.unwrap()).unwrap();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| run_library(&program, &setup, &mut compiled)));
        // A panic that the library caught is a fault too.
        let outcome = match panics.try_iter().reduce(|first, _| first) {
            Some(panic) => Outcome::new(String::new(), End::Broke(panic)),
            None => outcome.unwrap(),
        };
        println!("{MARK}{}", serde_json::to_string(&outcome).unwrap());
    }
    true
}

fn run_library(program: &Program, setup: &Setup, compiled: &mut Option<Rules>) -> Outcome {
    let (mut options, mut output, tally) = (Options::default(), Vec::new(), Tally::default());
    options.time = setup.is_timed.then_some(Duration::from_secs(3600));
    options.trial.engine = Some(match setup.on {
        On::Plain => Engine::Plain,
        On::Optimised => Engine::Optimised,
        _ => Engine::Native,
    });
    options.trial.without = shortcuts().filter(|path| setup.without.iter().any(|name| name == path.name())).collect();
    options.trial.tally = setup.counts_shortcuts.then(|| tally.clone());
    let rules = match compiled.take().filter(|rules| rules.source() == program.source) {
        Some(rules) => Ok(rules),
        None => Rules::compile("generated.rules", &program.source),
    };
    let result = rules.and_then(|rules| match setup.job {
        Job::Solve => solve(compiled.insert(rules), &program.input, &options, &mut output),
        _ => compiled.insert(rules).run(program.input.as_bytes(), &mut output, &options),
    });
    let end = result.err().map_or(End::Finished, |error| {
        let message = format!("{error}, on line {}", error.line().unwrap_or(0));
        match error.kind() {
            _ if message.contains("internal error") => End::Broke(message),
            ErrorKind::Run => End::Failed(message),
            ErrorKind::Rules | ErrorKind::Input => End::Refused(message),
            _ => End::Broke(message),
        }
    });
    let shortcuts = shortcuts().filter(|&path| tally.count(path) > 0).map(|path| path.name().to_owned()).collect();
    Outcome { output: String::from_utf8(output).unwrap(), end, shortcuts }
}

pub fn shortcuts() -> impl Iterator<Item = Shortcut> {
    Shortcut::all().iter().copied()
}

fn solve(rules: &Rules, input: &str, options: &Options, output: &mut Vec<u8>) -> Result<(), Error> {
    let game = rules.game(input.as_bytes(), options)?;
    let solved = game.solve(&[], |_, _| ControlFlow::Continue(()))?;
    writeln!(output, "{solved:?}").unwrap();
    if let Solution::Moves(moves) = &solved.solution {
        let mut state = game.state(moves)?;
        // A move in closed form is one event, where its steps would be several.
        state.frame.events.clear();
        state.frame.events_by_line.clear();
        assert_eq!(state.status, gridrules::Status::Won, "the solution does not win");
        writeln!(output, "{state:#?}").unwrap();
    }
    Ok(())
}

fn run_binary(program: &Program, setup: &Setup, patience: Duration) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let [rules, input, stdout, stderr] = ["generated.rules", "in", "out", "err"].map(|name| folder.path().join(name));
    fs::write(&rules, &program.source).unwrap();
    fs::write(&input, &program.input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridrules"));
    command.args(if setup.job == Job::Trace {
        &["trace", "--format", "json", "--max-frames", "40"][..]
    } else {
        &["run"]
    });
    command.args(["generated.rules", "in"]).current_dir(&folder);
    command.args((setup.on == On::PortableBinary).then_some("--backend=portable"));
    // Without `--time`, a trace that is cut gets only three more seconds, which a busy machine may use up.
    command.args((setup.is_timed || setup.job == Job::Trace).then_some("--time=3600"));
    command.stdin(Stdio::null()).stdout(File::create(&stdout).unwrap()).stderr(File::create(&stderr).unwrap());
    let mut child = command.spawn().unwrap();
    child.wait_timeout(patience).unwrap();
    let _ = child.kill();
    let status = child.wait().unwrap();
    let [output, errors] = [stdout, stderr].map(|path| fs::read_to_string(path).unwrap());
    let is_alarming = |line: &&str| ["panicked", "internal error", FALLBACK].iter().any(|word| line.contains(word));
    let end = match (status.code(), errors.lines().find(is_alarming)) {
        (_, Some(line)) => End::Broke(line.to_owned()),
        (Some(0), _) => End::Finished,
        (Some(1), _) => End::Failed(errors),
        (Some(2), _) => End::Refused(errors),
        _ => End::Broke(format!("it ended with {status}")),
    };
    Outcome::new(output, end)
}
