//! Splits a game's input into levels, and writes levels as a pack.
//!
//! `sections` is the format that every game has, and `xsb` the one that a rule file may declare. Both give each level
//! as the plain text that its `input` block describes, so nothing after them knows how the file was written.

mod sections;
mod xsb;

use std::collections::VecDeque;
use std::io::Read;

use crate::diagnostic::{Diagnostic, counted};
use crate::encoding;
use crate::error::{Error, ErrorKind, Fault};
use crate::input::{Notation, place};
use crate::options::Options;
use crate::rules::Rules;
use crate::runtime::Limits;

/// One level of a game, from [`Rules::levels`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Empty if it has none.
    pub title: String,
    /// Any number of lines, or none.
    pub comment: String,
    /// The line of the file on which it starts, from 1.
    pub line: usize,
    /// A level that cannot be read does not keep the others from being played.
    text: Result<String, Diagnostic>,
    /// A reason to think that the file was meant otherwise.
    doubt: Option<Diagnostic>,
    has_company: bool,
}

impl Level {
    /// A level to put in a pack. `text` is an input as the rule file describes it.
    pub fn new(title: &str, comment: &str, text: &str) -> Self {
        Self { title: title.into(), comment: comment.into(), ..Self::at(1, Ok(text.into())) }
    }

    fn at(line: usize, text: Result<String, Diagnostic>) -> Self {
        Self { number: 1, title: String::new(), comment: String::new(), line, text, doubt: None, has_company: false }
    }

    /// What an error about this level ends with, so that it can be found among the others.
    fn mention(&self) -> Option<String> {
        self.has_company.then(|| format!(" (level {}, from line {})", self.number, self.line))
    }
}

fn at_line(line: usize, message: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::new(format!("{}: {message}", place(line, None)))
}

impl Rules {
    /// The levels in a file: those of a pack, or of a collection in the format that the `input` block names. Any other
    /// file is one level, and so is every input of a rule file that has no game. There is always at least one.
    pub fn levels(&self, file: &[u8]) -> Result<Vec<Level>, Error> {
        let mut levels = self.split(file).map_err(|mistake| self.error((ErrorKind::Input, mistake)))?;
        let count = levels.len();
        for (level, number) in levels.iter_mut().zip(1..) {
            (level.number, level.has_company) = (number, count > 1);
        }
        let Some(number) = self.only_level else { return Ok(levels) };
        levels.retain(|level| level.number == number);
        if levels.is_empty() {
            let message = format!("there is no level {number}: the input has {}", counted(count, "level"));
            return Err(self.error((ErrorKind::Input, Diagnostic::new(message))));
        }
        Ok(levels)
    }

    /// The same rules, which take only this level of any input. Levels count from 1.
    pub fn only_level(self, number: usize) -> Rules {
        Rules { only_level: Some(number), ..self }
    }

    /// A level as the plain text that the `input` block describes.
    pub fn level_text<'a>(&self, level: &'a Level) -> Result<&'a str, Error> {
        let rules = self.about(level);
        level.doubt.iter().for_each(|doubt| rules.warn(doubt.clone()));
        level.text.as_deref().map_err(|mistake| rules.error((ErrorKind::Input, mistake.clone())))
    }

    /// The text of a pack, from which [`Rules::levels`] gives these levels again, whatever they hold. A level with no
    /// letter or digit in its title is titled by its number.
    pub fn write_pack(&self, comment: &str, levels: &[Level]) -> Result<String, Error> {
        let mut pack = sections::comment_lines(comment);
        for (level, number) in levels.iter().zip(1..) {
            sections::append(&mut pack, number, level, self.level_text(level)?);
        }
        Ok(pack)
    }

    fn split(&self, file: &[u8]) -> Result<Vec<Level>, Diagnostic> {
        let unreadable = |(line, fault)| at_line(line, fault).help(encoding::ADVICE);
        match self.program.plan.notation {
            Notation::Xsb => xsb::levels(&encoding::lossy_text(file).map_err(unreadable)?),
            Notation::Plain => {
                let text = encoding::text(file).map_err(unreadable)?;
                if self.program.games.is_empty() {
                    return Ok(vec![Level::at(1, Ok(text))]);
                }
                Ok(sections::levels(&text)
                    .unwrap_or_else(|| vec![Level { doubt: sections::stray_title(&text), ..Level::at(1, Ok(text)) }]))
            }
        }
    }

    /// The same rules, with errors that say which level they are about.
    pub(crate) fn about(&self, level: &Level) -> Rules {
        Rules { mention: level.mention(), ..self.clone() }
    }

    /// The level of an input that may have no other.
    pub(crate) fn sole_level(&self, file: &[u8]) -> Result<Level, Error> {
        let levels = <[Level; 1]>::try_from(self.levels(file)?).map(|[level]| level);
        levels.map_err(|levels| self.error(one_too_many(&levels)))
    }

    /// Gives `work` the text of each level, or of the only one, and the line on which it starts. An input that cannot
    /// hold levels is passed on unread.
    pub(crate) fn each_level(
        &self,
        input: &mut dyn Read,
        options: &Options,
        takes_several: bool,
        mut work: impl FnMut(&mut dyn Read, usize) -> Result<(), Fault>,
    ) -> Result<(), Error> {
        let is_plain = self.program.games.is_empty() && self.program.plan.notation == Notation::Plain;
        if (is_plain || !self.reads_input()) && self.only_level.is_none() {
            return work(input, 1).map_err(|fault| self.error(fault));
        }
        let file = read_whole(input, options).map_err(|fault| self.error(fault))?;
        let levels = if takes_several { self.levels(&file)? } else { vec![self.sole_level(&file)?] };
        drop(file);
        levels.into_iter().try_for_each(|level| {
            self.level_text(&level)?;
            let (rules, mut text) = (self.about(&level), Spending(level.text.unwrap_or_default().into_bytes().into()));
            work(&mut text, level.line).map_err(|fault| rules.error(fault))
        })
    }
}

/// Gives its memory back once it has been read, which is before the level is run.
struct Spending(VecDeque<u8>);

impl Read for Spending {
    fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
        let count = self.0.read(into)?;
        if self.0.is_empty() {
            self.0.shrink_to_fit();
        }
        Ok(count)
    }
}

fn one_too_many(levels: &[Level]) -> Fault {
    let message = format!("a second level starts here, of {}, but only one can be taken", levels.len());
    (ErrorKind::Input, at_line(levels[1].line, message).help("choose one, as in `--level 2`"))
}

fn read_whole(input: &mut dyn Read, options: &Options) -> Result<Vec<u8>, Fault> {
    /// A tiny limit on memory is meant for the run, not for the text of its level.
    const CHUNK: usize = 1 << 20;
    let (mut file, limits) = (Vec::new(), Limits::starting_now(options)?);
    loop {
        let unreadable = |error| (ErrorKind::Io, Diagnostic::new(format!("the input cannot be read: {error}")));
        if input.take(CHUNK as u64).read_to_end(&mut file).map_err(unreadable)? < CHUNK {
            return Ok(file);
        }
        // The text is held twice while it is decoded and split.
        if file.len() > options.memory_limit() / 2 {
            let message = format!("the input does not fit in the memory limit of {} bytes", options.memory_limit());
            return Err((ErrorKind::Memory, Diagnostic::new(message)));
        }
        if limits.check_time().is_err() {
            return Err((ErrorKind::Time, Diagnostic::new("the time limit was reached while reading the input")));
        }
    }
}
