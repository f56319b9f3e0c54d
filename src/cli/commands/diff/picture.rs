//! The ways in which a program may draw a frame as one board: a grid, the movers, or the movers on a grid.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use gridrules::{Cells, Frame, MoverView, Position};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::symbols::{Code, Symbols};
use crate::cli::failure::Failure;
use crate::view::look::{Label, kinds};

/// A field of every kind that has it, or `KIND.FIELD`.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    kind: Option<String>,
    name: String,
}

impl FromStr for Field {
    type Err = std::convert::Infallible;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (kind, name) = text.split_once(['.', ':']).map_or((None, text), |(kind, name)| (Some(kind.into()), name));
        Ok(Self { kind, name: name.into() })
    }
}

/// What every mover has, unless it has a field of that name.
const COMMON_FIELDS: [&str; 3] = ["count", "dir", "id"];

impl Field {
    fn of<'f>(&self, mover: &'f MoverView, crowd: i64) -> Option<Label<'f>> {
        let own = mover.fields.iter().find(|(name, _)| *name == self.name);
        match self.name.as_str() {
            _ if self.kind.as_ref().is_some_and(|kind| *kind != mover.kind) => None,
            _ if let Some((_, value)) = own => Some(Label::of(value)),
            "count" => Some(Label::Number(crowd)),
            "id" => Some(Label::Number(mover.id)),
            "dir" => {
                const ARROWS: [[char; 3]; 3] = [['↖', '^', '↗'], ['<', '·', '>'], ['↙', 'v', '↘']];
                Some(Label::Char(ARROWS[(mover.dir.0.signum() + 1) as usize][(mover.dir.1.signum() + 1) as usize]))
            }
            _ => None,
        }
    }
}

/// What is drawn where a mover is.
#[derive(Clone, Debug, PartialEq)]
pub enum Top {
    /// Its `look`, or else its kind's name, for a symbol to replace.
    Marks,
    /// Those, and the name of each variable that holds a cell.
    MarksAndVariables,
    Field(Field),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// With none, a cell without a mover holds 0.
    pub grid: Option<String>,
    pub top: Option<Top>,
}

/// What the user has said that the boards show.
#[derive(clap::Args)]
pub struct Choice {
    /// The grid that the command prints, or a search such as `distance` [default: whichever fits]
    #[arg(long, value_name = "NAME")]
    grid: Option<String>,
    /// What it prints for a mover: a field, `id`, `dir` or `count`, also as KIND.FIELD [default: whichever fits]
    #[arg(long, value_name = "NAME")]
    field: Option<Field>,
}

impl Choice {
    /// Those that the frame offers and the flags allow. Each comes after its bare grid, which is there in any case.
    pub fn pictures(&self, frame: &Frame) -> Vec<Picture> {
        let mut tops = vec![None];
        if let Some(field) = &self.field {
            tops.extend(
                frame.movers.iter().any(|it| field.of(it, 1).is_some()).then(|| Some(Top::Field(field.clone()))),
            );
        } else {
            tops.extend((!frame.movers.is_empty()).then_some(Some(Top::Marks)));
            tops.extend(cell_variables(frame).next().map(|_| Some(Top::MarksAndVariables)));
            tops.extend(field_names(frame).map(|name| Some(Top::Field(Field { kind: None, name: name.into() }))));
        }
        let grids = frame.grids.iter().filter(|grid| match &self.grid {
            Some(name) => grid.name == *name,
            None => !matches!(grid.cells, Cells::Search(_)),
        });
        let grids = grids.map(|grid| Some(grid.name.clone())).chain(self.grid.is_none().then_some(None));
        grids.flat_map(|grid| tops.iter().map(move |top| Picture { grid: grid.clone(), top: top.clone() })).collect()
    }

    pub fn allows(&self, picture: &Picture) -> bool {
        picture.top.is_some() || picture.grid.is_some() && self.field.is_none()
    }

    pub fn names_grid(&self) -> bool {
        self.grid.is_some()
    }

    /// Why the frames have no picture.
    pub fn lack(&self, frames: &[Frame]) -> Failure {
        let offer = |message: String, what: &str, names: BTreeSet<&str>| match Vec::from_iter(names).join(", ") {
            names if names.is_empty() => Failure::usage(message).help(format!("this run has no {what}")),
            names => Failure::usage(message).help(format!("the {what} are: {names}")),
        };
        let grids: BTreeSet<_> = frames.iter().flat_map(|frame| &frame.grids).map(|grid| grid.name.as_str()).collect();
        match (&self.grid, &self.field) {
            (Some(grid), _) if !grids.contains(grid.as_str()) => {
                offer(format!("there is no grid `{grid}`"), "grids", grids)
            }
            (_, Some(Field { kind, name })) => {
                let message = format!("no {} has a field `{name}`", kind.as_deref().unwrap_or("mover"));
                offer(message, "fields", frames.iter().flat_map(field_names).collect())
            }
            _ => Failure::usage("on this input the rules have no grid and no mover, so there is no board to compare"),
        }
    }
}

fn field_names(frame: &Frame) -> impl Iterator<Item = &str> {
    kinds(frame).flat_map(|kind| kind[0].fields.iter().map(|(name, _)| name.as_str()).chain(COMMON_FIELDS))
}

fn cell_variables(frame: &Frame) -> impl Iterator<Item = (&str, Position)> {
    frame.variables.iter().filter_map(|(name, value)| {
        let (row, col) = value.split_once(' ')?;
        Some((name.as_str(), (row.parse().ok()?, col.parse().ok()?)))
    })
}

impl Picture {
    /// The cells, row by row; none if the frame lacks the grid. Of several movers on a cell, the last is seen.
    pub fn draw<'f>(&self, frame: &'f Frame, symbols: &Symbols) -> Option<Vec<Label<'f>>> {
        let mut labels = match &self.grid {
            None => vec![Label::Number(0); frame.rows * frame.cols],
            Some(name) => match &frame.grids.iter().rfind(|grid| grid.name == *name)?.cells {
                Cells::Numbers(cells) => cells.iter().copied().map(Label::Number).collect(),
                Cells::Chars(cells) => cells.iter().copied().map(Label::Char).collect(),
                Cells::Texts(cells) => cells.iter().map(|text| Label::of(text)).collect(),
                Cells::Search(cells) => cells.iter().map(|step| Label::Number(step.unwrap_or(-1))).collect(),
                _ => return None,
            },
        };
        let Some(top) = &self.top else { return Some(labels) };
        let mut crowds = vec![0; labels.len()];
        for mover in &frame.movers {
            let cells = if mover.cells.is_empty() { std::slice::from_ref(&mover.pos) } else { &mover.cells };
            for index in cells.iter().filter_map(|&cell| index_of(frame, cell)) {
                let label = match top {
                    Top::Field(field) => field.of(mover, crowds[index] + 1),
                    _ => Some(
                        mover
                            .look
                            .as_deref()
                            .filter(|_| !symbols.renames(&mover.kind))
                            .map_or(Label::Text(&mover.kind), Label::of),
                    ),
                };
                label.into_iter().for_each(|label| (labels[index], crowds[index]) = (label, crowds[index] + 1));
            }
        }
        if *top == Top::MarksAndVariables {
            let has_named = cell_variables(frame).any(|(name, _)| symbols.renames(name));
            for (name, cell) in cell_variables(frame).filter(|(name, _)| !has_named || symbols.renames(name)) {
                index_of(frame, cell).into_iter().for_each(|index| labels[index] = Label::Text(name));
            }
        }
        Some(labels)
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let top = self.top.as_ref().map(|top| match top {
            Top::Marks => "the movers".to_owned(),
            Top::MarksAndVariables => "the movers and the variables that hold cells".to_owned(),
            Top::Field(Field { kind, name }) => format!("each {}'s `{name}`", kind.as_deref().unwrap_or("mover")),
        });
        let parts: Vec<_> = top.into_iter().chain(self.grid.iter().map(|grid| format!("the grid `{grid}`"))).collect();
        formatter.write_str(&parts.join(" on "))
    }
}

pub fn index_of(frame: &Frame, (row, col): Position) -> Option<usize> {
    let (row, col) = (
        usize::try_from(row.checked_sub(frame.corner.0)?).ok()?,
        usize::try_from(col.checked_sub(frame.corner.1)?).ok()?,
    );
    (row < frame.rows && col < frame.cols).then(|| row * frame.cols + col)
}

/// The least rectangle that holds all that is not blank: its top, left, bottom and right, the last two excluded.
pub fn bounds<'r>(rows: impl Iterator<Item = &'r [Code]>, symbols: &Symbols) -> [usize; 4] {
    let blanks = [Label::Number(0), Label::Char('.'), Label::Char(' ')].map(|blank| symbols.expected(blank));
    let is_filled = |code: &Code| !blanks.contains(code);
    let spans = rows.enumerate().filter_map(|(top, row)| {
        Some([top, row.iter().position(is_filled)?, top + 1, row.iter().rposition(is_filled)? + 1])
    });
    spans.reduce(|a, b| [a[0], a[1].min(b[1]), b[2], a[3].max(b[3])]).unwrap_or_default()
}

/// Stands for a board of equal rows. A program may show any part of an endless one, so its blank rim does not count.
pub fn fingerprint(rows: &[&[Code]], is_endless: bool, symbols: &Symbols) -> u64 {
    let whole = [0, 0, rows.len(), rows.first().map_or(0, |row| row.len())];
    let [top, left, bottom, right] = if is_endless { bounds(rows.iter().copied(), symbols) } else { whole };
    let row_hash = |hash, row: &&[Code]| xxh3_64_with_seed(bytemuck::cast_slice(&row[left..right]), hash);
    rows[top..bottom].iter().fold(0, row_hash)
}
