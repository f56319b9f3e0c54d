//! Gathers what a game says of a position: whether it is over, and the actions on offer.

use rustc_hash::FxHashMap;

use crate::frame::Frame;
use crate::game::{Choice, Pick, Status};

/// Is given the turn, from 1, and picks its action or ends the run. A case that runs again asks from turn 1 again.
pub(crate) type Chooser<'c> = dyn FnMut(usize, &Offer) -> Option<usize> + 'c;

#[derive(Default)]
pub(crate) struct Offer {
    pub status: Status,
    pub score: Option<i64>,
    pub names: Vec<String>,
    pub choices: Vec<Choice>,
    /// How many actions would have had each name.
    claims: FxHashMap<String, usize>,
}

impl Offer {
    /// About what an action takes here.
    pub(super) const BYTES_PER_ACTION: usize = 320;

    /// `values` are those of `Note::Status`.
    pub(super) fn in_position(values: &[i64]) -> Self {
        let status = match values {
            [0, 0, ..] => Status::Playing,
            [0, ..] => Status::Won,
            _ => Status::Lost,
        };
        Self { status, score: values.get(2).copied(), ..Self::default() }
    }

    /// A name that is taken, or that could not be typed, gets a number.
    pub(super) fn add(&mut self, mut name: String) {
        loop {
            if name.chars().all(|character| character.is_whitespace() || character == ',') {
                name.clear();
            }
            let claims = self.claims.entry(name.clone()).or_default();
            *claims += 1;
            if *claims == 1 && !name.is_empty() {
                break;
            }
            name = format!("{name} #{claims}").trim_start().to_owned();
        }
        self.names.push(name);
        self.choices.push(Choice::default());
    }

    pub(super) fn add_cell(&mut self, parts: &[i64], frame: &Frame) {
        let position = match (parts, frame.layers) {
            (&[layer, row, col], Some(layers)) => {
                let height = (frame.rows / layers) as i64;
                // A row past the end of its layer is not one of the next.
                let is_within = (frame.origin..frame.origin + height).contains(&row);
                (if is_within { (layer - frame.origin) * height + row } else { frame.origin - 1 }, col)
            }
            _ => (parts[0], parts[1]),
        };
        self.add_pick(Pick::Cell(position));
    }

    pub(super) fn add_mover(&mut self, kind: &str, id: i64) {
        self.add_pick(Pick::Mover(kind.into(), id));
    }

    fn add_pick(&mut self, pick: Pick) {
        self.choices.last_mut().into_iter().for_each(|choice| choice.picks.push(pick.clone()));
    }

    pub(super) fn add_dir(&mut self, parts: &[i64]) {
        if let (Some(choice), &[rows, cols] | &[0, rows, cols]) = (self.choices.last_mut(), parts) {
            choice.dir.get_or_insert((rows, cols));
        }
    }
}
