//! Reads a list of moves as a solver prints it, or as LURD letters, by playing it.

use crate::diagnostic::{Diagnostic, counted};
use crate::error::{Error, ErrorKind};
use crate::frame::Want;
use crate::game::{Game, Status};
use crate::input::quoted;
use crate::lower::Purpose;
use crate::run_lengths::{self, Flaw, MOST_REPEATED};
use crate::runtime::{Offer, Watcher};

const LETTERS: [(char, &str); 4] = [('l', "left"), ('u', "up"), ('r', "right"), ('d', "down")];
const MOST_ACTIONS_LISTED: usize = 12;

impl Game {
    /// The moves that a text names, from the start of the game.
    ///
    /// The names have spaces, commas or line ends between them, and may follow a line such as `7 moves`. The letters
    /// `l`, `u`, `r` and `d` stand for the four sides, in either case and with run lengths, as in `3rU2(dl)`. A move that
    /// is not on offer, or that comes after the end of the game, is an error.
    pub fn read_moves(&self, text: &str) -> Result<Vec<usize>, Error> {
        let wrong = |mistake| self.rules.error((ErrorKind::Input, mistake));
        let (stated, text) = without_heading(text);
        let first_offer = self.state(&[])?.actions;
        let spelt = spelt_out(text, &first_offer).map_err(wrong)?;
        let (moves, mistake) = self.follow(&Vec::from_iter(words(spelt.as_deref().unwrap_or(text))))?;
        match (mistake, stated) {
            (Some(mistake), _) => Err(wrong(mistake)),
            (None, Some(stated)) if stated != moves.len() => {
                let message = format!("the list announces {}, but has {}", counted(stated, "move"), moves.len());
                Err(wrong(Diagnostic::new(message)))
            }
            _ => Ok(moves),
        }
    }

    /// The moves with these names, for as long as they can be made. Names outlive a change to the rules or the level.
    pub fn retrace(&self, names: &[String]) -> Vec<usize> {
        let (mut moves, outcome) = self.play_by(names.len(), |turn, offer| {
            offer.names.iter().position(|name| *name == names[turn - 1]).filter(|_| offer.status == Status::Playing)
        });
        moves.pop_if(|_| outcome.is_err());
        moves
    }

    /// The moves that the words name, and why the next one cannot be made.
    fn follow(&self, words: &[&str]) -> Result<(Vec<usize>, Option<Diagnostic>), Error> {
        let (mut rest, mut mistake) = (words, None);
        // No move is shorter than a word.
        let (moves, outcome) = self.play_by(words.len(), |turn, offer| {
            rest = if turn == 1 { words } else { rest };
            rest = &rest[rest.iter().position(|word| *word != ",")?..];
            let (action, length) = next_move(rest, turn, offer).map_err(|wrong| mistake = Some(wrong)).ok()?;
            rest = &rest[length..];
            Some(action)
        });
        outcome.map(|()| (moves, mistake))
    }

    /// Plays once through, for at most so many turns, the moves that `choose` picks. Gives them, even if the last fails.
    fn play_by(
        &self,
        turns: usize,
        mut choose: impl FnMut(usize, &Offer) -> Option<usize>,
    ) -> (Vec<usize>, Result<(), Error>) {
        let mut moves = Vec::new();
        let mut choose = |turn: usize, offer: &Offer| {
            moves.truncate(turn - 1);
            choose(turn, offer).inspect(|&action| moves.push(action))
        };
        let mut wanted = |_, _| Want::Skip;
        let mut watcher = Watcher::new(self.rules.source(), self.rules.program.origin);
        watcher.wanted = Some(&mut wanted);
        watcher.choose = Some(&mut choose);
        let outcome = self.run(Purpose::Play, &vec![0; turns], &mut watcher).map(drop);
        (moves, outcome)
    }
}

/// The number in a first line such as `7 moves`, and the rest.
fn without_heading(text: &str) -> (Option<usize>, &str) {
    let heading = |(number, rest): (&str, &str)| Some((number.parse().ok()?, text.len() - rest.len()));
    let start = text.trim_start();
    let found = [" moves", " move"].into_iter().find_map(|noun| start.split_once(noun).and_then(heading));
    found.map_or((None, text), |(stated, end)| (Some(stated), &text[end..]))
}

/// LURD letters as names; none if the text is anything else, or starts with the name of an action.
fn spelt_out(text: &str, actions: &[String]) -> Result<Option<String>, Diagnostic> {
    let first = words(text).next().unwrap_or_default();
    if actions.iter().any(|name| words(name).next() == Some(first)) {
        return Ok(None);
    }
    let letter = |it: char| Some(it.to_ascii_lowercase()).filter(|it| LETTERS.iter().any(|(letter, _)| letter == it));
    // In a saved game of SOK, a `*` marks how far the player has come.
    let joined: String = words(text).filter(|word| *word != ",").flat_map(|word| word.split('*')).collect();
    if joined.is_empty() {
        return Ok(None);
    }
    let name = |letter| LETTERS.iter().filter(move |(it, _)| *it == letter).flat_map(|(_, name)| [name, " "]);
    let problem = match run_lengths::expand(&joined, letter, &mut { MOST_REPEATED }) {
        Ok(letters) => return Ok(Some(letters.chars().flat_map(name).collect())),
        Err(Flaw::Foreign(foreign)) if joined.chars().take(3).filter_map(letter).count() == 3 => {
            let place = joined.chars().take_while(|&it| it != foreign).count() + 1;
            format!("character {place}, {}, is not one of `lurd`", quoted(&foreign.to_string()))
        }
        Err(Flaw::Foreign(_) | Flaw::IdleCount) => return Ok(None),
        Err(Flaw::Unbalanced) => "the parentheses do not match".into(),
        Err(Flaw::TooLong) => format!("run lengths may add at most {MOST_REPEATED} moves"),
    };
    Err(Diagnostic::new(format!("in the moves, {problem}")))
}

/// A comma is a word, since a name may have one.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split_whitespace().flat_map(|word| word.split_inclusive(','));
    pieces.flat_map(|piece| piece.strip_suffix(',').map_or([piece, ""], |word| [word, ","])).filter(|it| !it.is_empty())
}

/// The action with the longest name that `ahead` starts with, and the number of words in that.
fn next_move(ahead: &[&str], turn: usize, offer: &Offer) -> Result<(usize, usize), Diagnostic> {
    let length = |name: &String| {
        let length = words(name).count();
        words(name).eq(ahead.iter().copied().take(length)).then_some(length)
    };
    let found = offer.names.iter().enumerate().filter_map(|(action, name)| Some((action, length(name)?)));
    let found = found.rev().max_by_key(|&(_, length)| length);
    if let (Some(found), Status::Playing) = (found, offer.status) {
        return Ok(found);
    }
    let longest = offer.names.iter().map(|name| words(name).count()).max().unwrap_or(1);
    let given = ahead.iter().copied().take(longest).take_while(|word| *word != ",").collect::<Vec<_>>().join(" ");
    let refusal = |reason: &str| Diagnostic::new(format!("move {turn}, {}, {reason}", quoted(&given)));
    Err(match offer.status {
        Status::Won => refusal("comes after the game is won"),
        Status::Lost => refusal("comes after the game is lost"),
        Status::Playing => refusal("is not an action in that position").help(offered(&offer.names)),
    })
}

fn offered(names: &[String]) -> String {
    let listed: Vec<_> = names.iter().take(MOST_ACTIONS_LISTED).map(|name| quoted(name)).collect();
    match names.len() - listed.len() {
        _ if names.is_empty() => "no action is open there".into(),
        0 => format!("the actions there are {}", listed.join(", ")),
        more => format!("the actions there are {} and {more} more", listed.join(", ")),
    }
}
