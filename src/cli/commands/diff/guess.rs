//! Works out a margin or symbols that no flag has given, where the boards make no sense without.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridrules::Error;
use rustc_hash::FxHashSet;

use super::boards::Finder;
use super::matching::Outcome;
use super::rows::{Margin, RowReader};
use super::sides::{NOTHING, Sides};
use super::symbols::{Code, Pairs, is_number};
use super::verdict::{Reading, Trial, Verdict};

/// A wall or a halo; the unused row and column 0; those with one after the last; numbered rows.
const MARGINS: [[usize; 4]; 5] = [[1; 4], [1, 1, 0, 0], [0, 0, 1, 1], [0, 1, 0, 0], [2; 4]];
const FIRST_BYTES: usize = 64 << 10;
const FIRST_BOARDS: usize = 3;
const MOST_TRIED: usize = 3;
const MOST_ROUNDS: usize = 6;
/// Other symbols for numbers are guessed only for so few that they are kinds of cell, not amounts.
const FEW_NUMBERS: usize = 5;

/// Judges the program as the flags say, and then in other ways for as long as one explains more of its boards.
pub fn judge<'a>(trial: &Trial<'a>, given: &Reading) -> Result<Verdict<'a>, Error> {
    let mut best = trial.judge(given)?;
    for _ in 0..MOST_ROUNDS {
        let mut others = Vec::new();
        for reading in other_readings(trial, &best, given) {
            others.push(trial.judge(&reading)?);
        }
        match others.into_iter().rev().max_by_key(merit) {
            Some(other) if merit(&other) > merit(&best) => best = other,
            _ => break,
        }
    }
    Ok(best)
}

/// Like [`judge`], for a program that had to be stopped. Most of what that has printed may be one line over and over,
/// so more is read only for as long as more boards agree.
pub fn judge_runaway<'a>(trial: &Trial<'a>, given: &Reading) -> Result<Verdict<'a>, Error> {
    let (mut bytes, mut agreed) = (FIRST_BYTES, 0);
    loop {
        let verdict = judge(&trial.cut_at(bytes), given)?;
        let is_settled =
            matches!(verdict.outcome(), Some(Outcome::Agrees | Outcome::Differs(_))) && verdict.agreed() > 0;
        let has_stalled = verdict.agreed() <= agreed && bytes >= verdict.survey.ample_bytes();
        if is_settled || has_stalled || trial.streams.iter().all(|text| text.len() <= bytes) {
            return Ok(verdict);
        }
        (bytes, agreed) = (4 * bytes, verdict.agreed());
    }
}

fn merit(verdict: &Verdict) -> impl Ord + use<> {
    let agreeing = verdict
        .difference
        .as_ref()
        .map(|(_, sides)| 1000 - 1000 * sides.differences.len() / sides.expected.len().max(1));
    let agrees = verdict.outcome() == Some(&Outcome::Agrees);
    // With other symbols, almost any text would pass for wrong boards.
    let has_plain_boards = verdict.finding.is_some() && verdict.reading.symbols.pairs.0.is_empty();
    (verdict.evidence(), agrees, agreeing.filter(|&share| share > 500), has_plain_boards)
}

fn other_readings(trial: &Trial, verdict: &Verdict, given: &Reading) -> Vec<Reading> {
    let Reading { margin, symbols } = &verdict.reading;
    // A right answer that is a board says nothing of how the others are printed.
    let has_turns = verdict.finding.as_ref().is_some_and(|it| it.matching.evidence > 0 && it.matching.habit.sites != 0);
    let is_lost = !has_turns && verdict.survey.stops.len() > 1;
    let trial = &if is_lost { trial.cut_at(verdict.survey.ample_bytes()) } else { trial.clone() };
    let may_vary = is_lost && *margin == Margin::default() && !verdict.survey.is_endless();
    let margins = [*margin].into_iter().chain(MARGINS.map(Margin::from).into_iter().filter(|_| may_vary));
    let mut ranked = Vec::new();
    for (series, margin) in
        margins.flat_map(|margin| (0..verdict.survey.series.len()).map(move |series| (series, margin)))
    {
        if !is_lost && (verdict.difference.is_none() || verdict.finding.as_ref().is_some_and(|it| it.series != series))
        {
            continue;
        }
        let reader = RowReader::new(&verdict.survey, &verdict.survey.series[series], symbols, margin);
        let finder = Finder::new(reader.blind(), "", trial.answer);
        let mut boards = trial.streams.map(|text| finder.find(text, !trial.has_ended));
        boards.iter_mut().for_each(|boards| boards.retain(|board| board.fingerprint.is_some() && !board.is_answer));
        let reader = &finder.reader;
        let cells = boards.iter().flatten().flat_map(|board| &board.rows).flat_map(|row| reader.cells(row).1);
        let printed: FxHashSet<_> = cells.map(|cell| reader.code(cell)).collect();
        let mut consider = |sides: &Sides, may_rename: &dyn Fn(&str, Code) -> bool| {
            let (pairs, left) =
                renaming(reader, sides, &|text, code| !printed.contains(&code) && may_rename(text, code));
            if (!pairs.0.is_empty() || margin != verdict.reading.margin) && 2 * left < sides.expected.len() {
                let values = pairs.0.iter().filter(|(own, _)| !is_name(own, symbols.printed(own))).count();
                ranked.push(((left, pairs.0.len(), values), margin, pairs));
            }
        };
        if is_lost {
            for board in boards.iter().flat_map(|boards| boards.iter().take(FIRST_BOARDS)) {
                verdict
                    .survey
                    .opening
                    .iter()
                    .for_each(|frame| consider(&Sides::new(reader, frame, board), &|_, _| true));
            }
        } else if let Some(((stop, _), sides)) = &verdict.difference {
            // Something is on the board for the first time. If it is a name, or others have symbols, so may it.
            let has_symbols = symbols.pairs != given.symbols.pairs;
            consider(sides, &|text, code| {
                reader.series.alphabet.get(&code) == Some(stop) && (has_symbols || is_name(text, code))
            });
        }
    }
    ranked.sort_by_key(|(cost, ..)| *cost);
    let mut distinct = Vec::new();
    for (_, margin, pairs) in ranked {
        if distinct.len() < MOST_TRIED && !distinct.contains(&(margin, pairs.clone())) {
            distinct.push((margin, pairs));
        }
    }
    distinct.into_iter().map(|(margin, pairs)| Reading { margin, symbols: symbols.with(&pairs) }).collect()
}

/// Whether it is a word, such as a kind of mover, which few programs would print as it is.
fn is_name(text: &str, code: Code) -> bool {
    !is_number(code) && text.chars().count() > 1
}

/// For each value, the symbol that most of its cells have, or any of them for a name, if the rules have no such symbol.
/// Also gives how many cells would still differ.
fn renaming(reader: &RowReader, sides: &Sides, may_rename: &dyn Fn(&str, Code) -> bool) -> (Pairs, usize) {
    let mut tallies = BTreeMap::<&str, BTreeMap<&str, usize>>::new();
    for (own, printed) in sides.expected.iter().zip(&sides.printed) {
        *tallies.entry(own).or_default().entry(printed).or_default() += 1;
    }
    let (alphabet, mut pairs, mut left) = (&reader.series.alphabet, Pairs::default(), sides.differences.len());
    // A line of dashes would pass for an empty board, and any word for a row of different cells.
    if tallies.len() < 2 || sides.frame.rows == 1 && 2 * tallies.len() > sides.expected.len() {
        return (pairs, left);
    }
    let all =
        tallies.iter().flat_map(|(&own, tally)| tally.iter().map(move |(&printed, &count)| (own, printed, count)));
    let mut commonest_first: Vec<_> = all.collect();
    commonest_first.sort_by_key(|&(.., count)| Reverse(count));
    let totals: BTreeMap<_, usize> = tallies.iter().map(|(&own, tally)| (own, tally.values().sum())).collect();
    for (own, printed, count) in commonest_first {
        let (code, symbol) = (reader.symbols.printed(own), reader.code(printed));
        let is_amount = is_number(code) && (is_number(symbol) || code > 0 && alphabet.len() > FEW_NUMBERS);
        let is_taken = alphabet.contains_key(&symbol)
            || pairs.0.iter().chain(&reader.symbols.pairs.0).any(|(_, taken)| taken == printed);
        let is_given = reader.symbols.pairs.0.iter().any(|(_, given)| given == own)
            || pairs.0.iter().any(|(named, _)| named == own);
        let is_likely = 2 * count > totals[own] || is_name(own, code);
        let is_cell = ![own, printed].contains(&NOTHING);
        if is_likely && is_cell && !is_amount && !is_taken && !is_given && may_rename(own, code) {
            pairs.0.push((own.to_owned(), printed.to_owned()));
            left = left.saturating_sub(count);
        }
    }
    (pairs, left)
}
