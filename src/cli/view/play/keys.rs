//! What each key means.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::session::Session;

/// The actions that have arrow keys, with their letters.
pub(super) const DIRECTIONS: [(&str, KeyCode, char); 4] = [
    ("up", KeyCode::Up, 'w'),
    ("left", KeyCode::Left, 'a'),
    ("down", KeyCode::Down, 's'),
    ("right", KeyCode::Right, 'd'),
];
/// The other actions take the keys 1 to 9, a page at a time.
pub(super) const PAGE_LENGTH: usize = 9;

#[derive(Clone, Copy)]
pub(super) enum Command {
    Act(usize),
    Undo,
    Restart,
    Hint,
    TakeHint,
    NextPage,
    NextLevel,
    PreviousLevel,
    Quit,
    Interrupt,
}

/// The indexes of the actions that have no arrow key.
pub(super) fn numbered(actions: &[String]) -> Vec<usize> {
    let has_arrow = |index: usize| {
        DIRECTIONS.iter().any(|(name, ..)| *name == actions[index]) && !actions[..index].contains(&actions[index])
    };
    (0..actions.len()).filter(|&index| !has_arrow(index)).collect()
}

pub(super) fn command(key: KeyEvent, session: &Session<'_>) -> Option<Command> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Command::Interrupt);
    }
    let code = key.code.as_char().map_or(key.code, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
    let actions = &session.state.actions;
    if let Some((name, ..)) =
        DIRECTIONS.iter().find(|(_, arrow, letter)| [*arrow, KeyCode::Char(*letter)].contains(&code))
    {
        return actions.iter().position(|action| action == name).map(Command::Act);
    }
    let on_page = |place: usize| numbered(actions).get(session.page * PAGE_LENGTH + place).copied().map(Command::Act);
    match code {
        KeyCode::Char(digit @ '1'..='9') => on_page(digit as usize - '1' as usize),
        KeyCode::Char(' ') => on_page(0),
        KeyCode::Char('u' | 'z') | KeyCode::Backspace => Some(Command::Undo),
        KeyCode::Char('r') => Some(Command::Restart),
        KeyCode::Char('h' | '?') => Some(Command::Hint),
        KeyCode::Enter => Some(Command::TakeHint),
        KeyCode::Tab => Some(Command::NextPage),
        KeyCode::Char('n') => Some(Command::NextLevel),
        KeyCode::Char('p') => Some(Command::PreviousLevel),
        KeyCode::Char('q') | KeyCode::Esc => Some(Command::Quit),
        _ => None,
    }
}
