//! Describes a game's position to a player: whether it is over, and the name and the parts of each action on offer.

use crate::hir::{Expr, ExprKind, Game, GameAction, Type};
use crate::ir::{Host, Note, Val};
use crate::lower::Lowerer;
use crate::lower::board::Dir;
use crate::lower::emit::ZERO;
use crate::lower::values::{Value, element_type};

const SIDES: [(&str, i64, i64); 4] = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

impl Lowerer<'_> {
    pub(super) fn describe(&self, game: &Game) {
        self.offer_actions(game);
        self.show_scene();
    }

    /// The action of this turn: the one that was given, unless the caller picks it from those on offer.
    pub(super) fn chosen(&self, game: &Game, turn: Val, given: Val) -> Val {
        let picked = || {
            self.offer_actions(game);
            self.ask(Host::Note(Note::Chosen), &[turn])
        };
        self.choose(self.asks(Note::Choosing, &[]), picked, || given)
    }

    fn offer_actions(&self, game: &Game) {
        let lost = self.holds(&game.lose);
        let mut status = vec![lost, self.choose(lost, || ZERO, || self.holds(&game.win))];
        status.extend(game.score.iter().map(|score| self.verdict(score)));
        self.note(Note::Status, &status);
        for declared in &game.actions {
            let Some(each) = &declared.each else {
                self.call(Host::Capture, &[]);
                self.write_text(&declared.name);
                self.note(Note::Action, &[]);
                continue;
            };
            let (elements, ty) = (self.muted(|| self.elements_of(each)), element_type(&each.source));
            let side = implied_side(game, declared)
                .map(|(row, col)| Value::Tuple([row, col].map(|part| Value::Scalar(Val::Const(part))).into()));
            self.count_up(0, elements.len, |index| {
                let mut parts = Vec::new();
                flatten(self.item(&elements, index), &ty, &mut parts);
                parts.extend(side.clone().map(|side| (side, &Type::Dir)));
                self.offer_action(&parts);
            });
        }
    }

    fn offer_action(&self, parts: &[(Value, &Type)]) {
        self.call(Host::Capture, &[]);
        for (index, (part, ty)) in parts.iter().enumerate() {
            if index > 0 {
                self.write_text(" ");
            }
            self.write_part(part, ty);
        }
        self.note(Note::Action, &[]);
        for (part, ty) in parts {
            match ty {
                Type::Cell => self.note(Note::ActionCell, &self.shown_parts(self.row_col(part.cell()))),
                Type::Dir => self.note(Note::ActionDir, &self.shown_parts((part.dir().0, part.dir().1))),
                Type::Mover(kind) => {
                    let id = self.load(self.columns(*kind).id, part.scalar());
                    self.note(Note::ActionMover(self.kind(*kind).name.clone()), &[id]);
                }
                _ => {}
            }
        }
    }

    fn write_part(&self, part: &Value, ty: &Type) {
        self.block(|named| {
            for (name, row, col) in SIDES.into_iter().filter(|_| *ty == Type::Dir) {
                self.when(self.same_dir(part.dir(), Dir(Val::Const(row), Val::Const(col))), || {
                    self.write_text(name);
                    self.leave(named);
                });
            }
            self.write_value(part, ty, ' ', None);
        });
    }
}

fn flatten<'t>(value: Value, ty: &'t Type, parts: &mut Vec<(Value, &'t Type)>) {
    match ty {
        Type::Tuple(types) => types.iter().enumerate().for_each(|(at, (_, ty))| flatten(value.part(at), ty, parts)),
        _ => parts.push((value, ty)),
    }
}

/// Where several actions take the same kind of cell or mover, the one side that this one's body names tells it from the
/// others, as in `action c in car { move c toward up }`.
fn implied_side(game: &Game, declared: &GameAction) -> Option<(i64, i64)> {
    let element = |action: &GameAction| action.each.as_ref().map(|each| element_type(&each.source));
    let own = element(declared).filter(|ty| matches!(ty, Type::Cell | Type::Mover(_)))?;
    game.actions.iter().filter(|other| element(other).as_ref() == Some(&own)).nth(1)?;
    let mentions = |&(_, row, col): &(&str, i64, i64)| {
        declared.body.any(&|part| {
            matches!(&part.kind, ExprKind::Tuple(parts) if part.ty == Type::Dir && is_literally(parts, [row, col]))
        })
    };
    match SIDES.into_iter().filter(mentions).collect::<Vec<_>>()[..] {
        [(_, row, col)] => Some((row, col)),
        _ => None,
    }
}

fn is_literally(parts: &[Expr], values: [i64; 2]) -> bool {
    parts.iter().zip(values).all(|(part, value)| matches!(part.kind, ExprKind::Literal(literal) if literal == value))
}
