//! `gridrules play`: finds a game's levels and plays them in the terminal.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use gridrules::{Level, Options, Rules};

use crate::cli::failure::{Failure, Outcome};
use crate::cli::flags::RunFlags;
use crate::cli::judge::samples;
use crate::cli::moves::MovesArg;
use crate::cli::rule_file::{PACK_NAME, RuleFile, RulesAndInput, bundled_pack, read_within};
use crate::cli::terminal::{counted, note};
use crate::cli::view::Depth;
use crate::cli::view::play::{self, Heading, Levels, Loaded, Start};

/// For a move or a hint, so that an endless loop in the rules cannot freeze the screen for good.
const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(mut_arg("input", |input| input.help("A level, a pack, a folder of them, or the name of a bundled level [default: the game's own]")))]
pub struct Args {
    #[command(flatten)]
    target: RulesAndInput,
    #[command(flatten)]
    moves: MovesArg,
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
    let sources = find_sources(&args.target, &file, &rules, args.flags.memory())?;
    if sources.is_empty() {
        return Err(Failure::usage("there is no level to play")
            .help(format!("name one: `gridrules play {} LEVEL.in`", file.name())));
    }
    let (constants, memory) = (&args.target.rules.constants.pairs, args.flags.memory());
    let puzzle = Puzzle { file, constants, sources, options, memory };
    let level = args.target.level.map_or(0, |number| number.get() - 1);
    let Loaded { count, game, heading } = puzzle.load(level)?;
    if level >= count {
        return Err(Failure::failed(format!(
            "there is no level {}: the input has {}",
            level + 1,
            counted(count, "level")
        )));
    }
    let game = game?;
    let script = args.moves.read(&game, level + 1, memory)?;
    drop(watchdog);
    play::play(&puzzle, Start { level, count, heading, game, script }, Depth::of_stdout())
}

/// A file of one level or several.
enum Source {
    OnDisk(PathBuf),
    Fixed { name: String, input: Vec<u8> },
}

fn find_sources(target: &RulesAndInput, file: &RuleFile, rules: &Rules, memory: usize) -> Result<Vec<Source>, Failure> {
    match (&target.input, file) {
        (Some(folder), _) if folder.is_dir() => in_folder(folder),
        (Some(path), _) if path.is_file() => Ok(vec![Source::OnDisk(path.clone())]),
        (None, RuleFile::OnDisk(path)) if rules.reads_input() && io::stdin().is_terminal() => {
            // A folder of levels with no answers holds no samples.
            let own = Some(path.with_extension("")).filter(|own| in_folder(own).is_ok_and(|found| !found.is_empty()));
            let folder = own.or_else(|| samples::place_for(path));
            folder.map_or(Ok(Vec::new()), |folder| in_folder(&folder))
        }
        (None, RuleFile::Bundled(bundled)) if rules.reads_input() && io::stdin().is_terminal() => {
            let inputs = bundled_pack(*bundled).map_or_else(|| bundled.inputs(), |pack| vec![("", pack)]);
            Ok(inputs
                .into_iter()
                .map(|(name, input)| Source::Fixed { name: name.into(), input: input.into() })
                .collect())
        }
        (name, _) => {
            let name = name.as_ref().map(|name| name.display().to_string()).unwrap_or_default();
            Ok(vec![Source::Fixed { name, input: target.read_input(rules, memory)? }])
        }
    }
}

/// The folder's pack, or else its levels and collections in order of name.
fn in_folder(folder: &Path) -> Result<Vec<Source>, Failure> {
    if folder.join(PACK_NAME).is_file() {
        return Ok(vec![Source::OnDisk(folder.join(PACK_NAME))]);
    }
    let listing = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = listing.map_err(|error| Failure::file("read", folder, &error))?;
    let has_levels = |path: &Path| ["in", "xsb", "sok"].iter().any(|end| samples::has_extension(path, end));
    files.retain(|path| path.is_file() && has_levels(path) && !stem(path).starts_with('.'));
    files.sort_by(|a, b| alphanumeric_sort::compare_str(stem(a), stem(b)));
    Ok(files.into_iter().map(Source::OnDisk).collect())
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

struct Puzzle<'a> {
    file: RuleFile,
    constants: &'a [(String, String)],
    sources: Vec<Source>,
    options: Options,
    memory: usize,
}

impl Puzzle<'_> {
    /// A file that cannot be read counts as one level.
    fn levels_in(&self, source: &Source, rules: &Rules) -> Vec<Result<Level, Failure>> {
        let levels = match source {
            Source::OnDisk(path) => {
                read_within(File::open(path), path, self.memory).and_then(|it| Ok(rules.levels(&it)?))
            }
            Source::Fixed { input, .. } => rules.levels(input).map_err(Failure::from),
        };
        levels.map_or_else(|failure| vec![Err(failure)], |levels| levels.into_iter().map(Ok).collect())
    }

    /// `count` is that of the levels in the source.
    fn heading(&self, source: &Source, level: Option<&Level>, count: usize) -> Heading {
        let name = match source {
            Source::OnDisk(path) => stem(path),
            Source::Fixed { name, .. } => name.clone(),
        };
        let mut title = stem(Path::new(&self.file.name()));
        match level.filter(|level| count > 1 || !level.title.is_empty()) {
            Some(level) => {
                title.extend((self.sources.len() > 1).then(|| format!(", {name}")));
                title += &format!(", level {} of {count}", level.number);
                let says_more = !level.title.is_empty() && level.title != level.number.to_string();
                title.extend(says_more.then(|| format!(": {}", level.title)));
            }
            None => title.extend((!name.is_empty()).then(|| format!(", level {name}"))),
        }
        Heading { title, comment: level.map(|level| level.comment.replace('\n', " ")).unwrap_or_default() }
    }
}

impl Levels for Puzzle<'_> {
    fn load(&self, wanted: usize) -> Result<Loaded, Failure> {
        let rules = self.file.compile_quietly(self.constants)?;
        let mut all = Vec::new();
        for source in &self.sources {
            let levels = self.levels_in(source, &rules);
            let count = levels.len();
            all.extend(levels.into_iter().map(|level| (source, level, count)));
        }
        let (count, index) = (all.len(), wanted.min(all.len() - 1));
        let (source, level, count_in_source) = all.swap_remove(index);
        let mut heading = self.heading(source, level.as_ref().ok(), count_in_source);
        let (sender, warnings) = mpsc::channel();
        let rules = rules.on_warning(move |warning| _ = sender.send(format!("Warning: {warning}")));
        // Those so far are about the rule file, and were printed before the game began.
        warnings.try_iter().for_each(drop);
        let game = level.and_then(|level| Ok(rules.game_on(&level, &self.options)?));
        heading.comment = warnings.try_recv().unwrap_or(heading.comment);
        Ok(Loaded { count, heading, game })
    }

    fn files(&self) -> Vec<PathBuf> {
        let rule_file = if let RuleFile::OnDisk(path) = &self.file { Some(path) } else { None };
        let on_disk =
            self.sources.iter().filter_map(|it| if let Source::OnDisk(path) = it { Some(path) } else { None });
        rule_file.into_iter().chain(on_disk).cloned().collect()
    }
}
