//! `gridrules play`: finds a game's levels and plays them in the terminal.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridrules::{Game, Options, Rules};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::flags::RunFlags;
use crate::cli::judge::samples;
use crate::cli::rule_file::{RuleFile, RulesAndInput, read_within};
use crate::cli::terminal::note;
use crate::cli::view::Depth;
use crate::cli::view::play::{self, Levels};

/// For a move or a hint, so that an endless loop in the rules cannot freeze the screen for good.
const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(mut_arg("input", |input| input.help("A level, a folder of levels, or the name of a bundled level [default: the file's samples]")))]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    #[command(flatten)]
    flags: RunFlags,
}

/// Points the user of another command here, if that one will show nothing of the file's game.
pub(super) fn suggest_for(rules: &Rules) {
    if rules.is_only_a_game() {
        note("this file has a `game` and prints nothing; try `gridrules play` or `gridrules solve`");
    }
}

pub fn run(args: &Args) -> Outcome {
    let watchdog = args.flags.watchdog();
    let rules = args.target.rules.load()?;
    if !io::stdout().is_terminal() {
        return Err(Failure::usage("`play` needs a terminal").help("`gridrules solve` prints a solution without one"));
    }
    let file = RuleFile::find(&args.target.rules.file)?;
    let mut options = args.flags.options();
    options.time.get_or_insert(DEFAULT_TIME);
    let levels = find_levels(&args.target, &file, &rules, args.flags.memory())?;
    drop(watchdog);
    if levels.is_empty() {
        return Err(Failure::usage("there is no level to play")
            .help(format!("name one: `gridrules play {} LEVEL.in`", file.name())));
    }
    let (constants, memory) = (&args.target.rules.constants.pairs, args.flags.memory());
    play::play(&Puzzle { file, constants, levels, options, memory }, Depth::of_stdout())
}

enum Level {
    OnDisk(PathBuf),
    Fixed { name: String, input: Vec<u8> },
}

fn find_levels(target: &RulesAndInput, file: &RuleFile, rules: &Rules, memory: usize) -> Result<Vec<Level>, Failure> {
    let in_folder = |folder: &Path| {
        let files = samples::files(folder).map_err(|error| Failure::file("read", folder, &error))?;
        Ok(files.into_iter().filter(|path| samples::has_extension(path, "in")).map(Level::OnDisk).collect())
    };
    match (&target.input, file) {
        (Some(folder), _) if folder.is_dir() => in_folder(folder),
        (Some(path), _) if path.is_file() => Ok(vec![Level::OnDisk(path.clone())]),
        (None, RuleFile::OnDisk(path)) if rules.reads_input() && io::stdin().is_terminal() => {
            samples::place_for(path).map_or(Ok(Vec::new()), |folder| in_folder(&folder))
        }
        (None, RuleFile::Bundled(bundled)) if rules.reads_input() && io::stdin().is_terminal() => {
            let level = |(name, input): (&str, &[u8])| Level::Fixed { name: name.into(), input: input.into() };
            Ok(bundled.inputs().into_iter().map(level).collect())
        }
        (name, _) => {
            let name = name.as_ref().map(|name| name.display().to_string()).unwrap_or_default();
            Ok(vec![Level::Fixed { name, input: target.read_input(rules, memory)? }])
        }
    }
}

struct Puzzle<'a> {
    file: RuleFile,
    constants: &'a [(String, String)],
    levels: Vec<Level>,
    options: Options,
    memory: usize,
}

impl Levels for Puzzle<'_> {
    fn title(&self, level: usize) -> String {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let game = stem(Path::new(&self.file.name()));
        match &self.levels[level] {
            Level::OnDisk(path) => format!("{game}, level {}", stem(path)),
            Level::Fixed { name, .. } if name.is_empty() => game,
            Level::Fixed { name, .. } => format!("{game}, level {name}"),
        }
    }

    fn count(&self) -> usize {
        self.levels.len()
    }

    fn load(&self, level: usize) -> Result<Game, Failure> {
        let input = match &self.levels[level] {
            Level::OnDisk(path) => &read_within(File::open(path), path, self.memory)?,
            Level::Fixed { input, .. } => input,
        };
        Ok(self.file.compile_quietly(self.constants)?.game(input, &self.options)?)
    }

    fn files(&self, level: usize) -> Vec<PathBuf> {
        let rule_file = if let RuleFile::OnDisk(path) = &self.file { Some(path) } else { None };
        let level = if let Level::OnDisk(path) = &self.levels[level] { Some(path) } else { None };
        rule_file.into_iter().chain(level).cloned().collect()
    }
}
