//! What each key and each click means.

use gridrules::Position;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::board::Placing;
use super::pointer::Gesture;
use super::session::Session;
use crate::view::picker::unplaced;

/// The actions that have arrow keys, with their letters and their directions.
const DIRECTIONS: [(&str, KeyCode, char, Position); 4] = [
    ("up", KeyCode::Up, 'w', (-1, 0)),
    ("left", KeyCode::Left, 'a', (0, -1)),
    ("down", KeyCode::Down, 's', (1, 0)),
    ("right", KeyCode::Right, 'd', (0, 1)),
];
/// The other actions take the keys 1 to 9, a page at a time.
pub(super) const PAGE_LENGTH: usize = 9;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Act(usize),
    Point(Gesture),
    Undo,
    Restart,
    Hint,
    NextPage,
    NextLevel,
    PreviousLevel,
    Quit,
    Interrupt,
}

fn is_direction(action: &str) -> bool {
    DIRECTIONS.iter().any(|(name, ..)| *name == action)
}

pub(super) fn has_directions(session: &Session<'_>) -> bool {
    session.state.actions.iter().any(|action| is_direction(action))
}

/// The actions on the number keys: those left open on what is held, or else those that have no other way.
pub(super) fn numbered(session: &Session<'_>) -> Vec<usize> {
    let Session { state, pointer, .. } = session;
    if !pointer.picker.is_idle() {
        return pointer.picker.undecided(state);
    }
    unplaced(state).into_iter().filter(|&action| !is_direction(&state.actions[action])).collect()
}

pub(super) fn mouse_command(mouse: MouseEvent, placing: Option<&Placing>) -> Option<Command> {
    let cell = || placing?.cell_at(mouse.column, mouse.row);
    Some(Command::Point(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => cell().map_or(Gesture::LetGo, Gesture::Press),
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag(cell()?),
        MouseEventKind::Up(MouseButton::Left) => Gesture::Release(cell()?),
        MouseEventKind::Down(MouseButton::Right) => Gesture::LetGo,
        _ => return None,
    }))
}

pub(super) fn command(key: KeyEvent, session: &Session<'_>) -> Option<Command> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Command::Interrupt);
    }
    let code = key.code.as_char().map_or(key.code, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
    let has_cursor = session.pointer.cursor.is_some();
    if let Some(&(name, arrow, _, dir)) =
        DIRECTIONS.iter().find(|(_, arrow, letter, _)| [*arrow, KeyCode::Char(*letter)].contains(&code))
    {
        // In a game with both, the letters steer and the arrows move the cursor.
        if has_cursor && (code == arrow || !has_directions(session)) {
            return Some(Command::Point(Gesture::Arrow(dir)));
        }
        return session.state.actions.iter().position(|action| action == name).map(Command::Act);
    }
    let numbered = numbered(session);
    let on_page = |place: usize| numbered.get(session.page * PAGE_LENGTH + place).copied().map(Command::Act);
    match code {
        KeyCode::Char(digit @ '1'..='9') => on_page(digit as usize - '1' as usize),
        KeyCode::Enter if session.suggestion().is_some() => session.suggestion().map(Command::Act),
        KeyCode::Char(' ') | KeyCode::Enter if has_cursor => Some(Command::Point(Gesture::Choose)),
        KeyCode::Tab if has_cursor && numbered.len() <= PAGE_LENGTH => Some(Command::Point(Gesture::NextTarget)),
        KeyCode::Esc if !session.pointer.picker.is_idle() => Some(Command::Point(Gesture::LetGo)),
        KeyCode::Char(' ') => on_page(0),
        KeyCode::Char('u' | 'z') | KeyCode::Backspace => Some(Command::Undo),
        KeyCode::Char('r') => Some(Command::Restart),
        KeyCode::Char('h' | '?') => Some(Command::Hint),
        KeyCode::Tab => Some(Command::NextPage),
        KeyCode::Char('n') => Some(Command::NextLevel),
        KeyCode::Char('p') => Some(Command::PreviousLevel),
        KeyCode::Char('q') | KeyCode::Esc => Some(Command::Quit),
        _ => None,
    }
}
