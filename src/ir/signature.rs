//! What each request to the runtime touches. Machine code is only safe if this is complete, so it has no wildcard.
#![deny(clippy::wildcard_enum_match_arm)]

use super::explore::StateColumn;
use super::{Buf, Host, MAX_ELEMENTS, Note};

#[derive(Clone, Copy, Default)]
pub(crate) struct Signature<'h> {
    read: [Option<Buf>; 2],
    more_read: &'h [Buf],
    stores: [Option<(Buf, Stored)>; 2],
    /// Each is given values that it has held, or that are among its changes.
    columns: &'h [StateColumn],
    /// Whether those may move in memory.
    pub moves_buffers: bool,
    /// Whether it does nothing but write those, and so can go if nothing reads them.
    pub only_stores: bool,
    /// The least and the greatest answer, if they are known.
    pub answer: Option<(i64, i64)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Stored {
    ElementsOf(Buf),
    Argument(usize),
    /// Values from 0 up to this one.
    UpTo(i64),
}

impl Signature<'_> {
    /// The buffers whose elements it writes, and with what.
    pub fn stores(self) -> impl Iterator<Item = (Buf, Stored)> {
        let held = self.columns.iter().map(|column| (column.held, Stored::ElementsOf(column.changed)));
        self.stores.into_iter().flatten().chain(held)
    }

    pub fn is_storing(&self) -> bool {
        self.stores[0].is_some()
    }

    pub fn writes(self) -> impl Iterator<Item = Buf> {
        self.stores().map(|(buf, _)| buf)
    }

    /// The buffers that it reads or writes.
    pub fn uses(self) -> impl Iterator<Item = Buf> {
        let changed = self.columns.iter().map(|column| column.changed);
        self.read.into_iter().flatten().chain(self.more_read.iter().copied()).chain(changed).chain(self.writes())
    }
}

impl Host {
    #[inline]
    pub fn signature(&self) -> Signature<'_> {
        use Stored::{Argument, ElementsOf, UpTo};
        let nothing = Signature::default();
        let reading = |buf: Buf| Signature { read: [Some(buf), None], ..nothing };
        let storing = |buf: Buf, stored| Signature { stores: [Some((buf, stored)), None], ..nothing };
        let (index, truth) = (Some((0, MAX_ELEMENTS)), Some((0, 1)));
        match *self {
            Host::Copy { to, from } => {
                Signature { read: [Some(from), None], only_stores: true, ..storing(to, ElementsOf(from)) }
            }
            Host::Swap(a, b) => {
                let stores = [Some((b, ElementsOf(a))), Some((a, ElementsOf(b)))];
                Signature { stores, moves_buffers: true, only_stores: true, ..nothing }
            }
            Host::Fill(buf) => Signature { only_stores: true, ..storing(buf, Argument(2)) },
            Host::Sort { order, ref keys } => Signature {
                more_read: keys,
                moves_buffers: true,
                only_stores: true,
                ..storing(order, UpTo(MAX_ELEMENTS))
            },
            Host::Fall(grid) | Host::Rotate(grid) => storing(grid, ElementsOf(grid)),
            Host::WriteRun(_, buf) | Host::FeedGrid(buf) | Host::Enqueue(_, buf) => reading(buf),
            Host::WriteEach { numbers, ends } => Signature { read: [Some(numbers), Some(ends)], ..nothing },
            Host::TakeText(buf) => {
                Signature { moves_buffers: true, answer: index, ..storing(buf, UpTo(char::MAX as i64)) }
            }
            Host::Intern { key, .. } => Signature { answer: index, ..reading(key) },
            Host::Recall { key, .. } => Signature { answer: Some((-1, MAX_ELEMENTS)), ..reading(key) },
            Host::Dequeue(_, buf) => storing(buf, UpTo(i64::MAX)),
            Host::Expand(_, ref exchange) => Signature {
                read: [Some(exchange.changes), None],
                columns: &exchange.columns,
                answer: truth,
                ..storing(exchange.report, UpTo(i64::MAX))
            },
            Host::Clock(_) | Host::Explore { .. } => Signature { answer: truth, ..nothing },
            Host::Write(..) | Host::WriteText(_) | Host::Capture | Host::ClearSet(_) | Host::ClearQueue(_) => nothing,
            Host::BlameMemory(buf) => reading(buf),
            Host::FourTaken(buf) => Signature { answer: Some((0, 15)), ..reading(buf) },
            Host::Forget(_) | Host::Blame(_) | Host::Mark(_) | Host::Marked(_) | Host::Count(..) => nothing,
            Host::Note(ref note) => match *note {
                Note::Grid(_, _, buf) | Note::SearchGrid(_, buf) => reading(buf),
                Note::Wanted | Note::WantedLast | Note::Frame(..) | Note::TextGrid(_) | Note::CellText => nothing,
                Note::Mover(_) | Note::BodyCell | Note::Look | Note::Field { .. } | Note::Variable(_) => nothing,
                Note::Event { .. } | Note::Failed(_) | Note::Action | Note::Status => nothing,
                Note::WantedScene | Note::Turn(_) | Note::Title => nothing,
                Note::Colour | Note::ActionCell | Note::ActionMover(_) | Note::ActionDir => nothing,
                Note::Result | Note::Choosing | Note::Chosen | Note::View => nothing,
            },
        }
    }
}
