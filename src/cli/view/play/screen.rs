//! Draws a session: a title, the board or an error, the last move's events, and the keys.

use gridrules::Status;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::Heading;
use super::board::{self, Marks, Placing, converted};
use super::keys::{self, PAGE_LENGTH};
use super::session::Session;
use crate::cli::terminal::counted;
use crate::cli::view::depth::Depth;
use crate::view::colour::{BACKGROUND, GOLD, GREEN, RED, Rgb};
use crate::view::look::{Looks, listed};
use crate::view::safe::shortened;

const EVENT_LINES: u16 = 3;
const LONGEST_LINE: usize = 300;

/// Gives where the board is, if it is shown.
pub(super) fn draw(frame: &mut Frame<'_>, session: &Session<'_>, looks: &mut Looks, depth: Depth) -> Option<Placing> {
    let Heading { title: name, comment } = &session.heading;
    let heights = [Length(2 + u16::from(!comment.is_empty())), Fill(1), Length(1), Length(EVENT_LINES), Length(3)];
    let [title, board, message, events, help] = Layout::vertical(heights).areas(frame.area());
    let state = &session.state;
    let plain = |text: &str| Line::from(shortened(text, LONGEST_LINE));

    let mut facts = vec![counted(session.moves.len(), "move")];
    facts.extend(state.score.map(|score| format!("score {score}")));
    let variables: Vec<_> =
        state.frame.variables.iter().filter(|(name, _)| name != "score" || state.score.is_none()).cloned().collect();
    facts.extend((!variables.is_empty()).then(|| listed(&variables)));
    let heading =
        vec![plain(name).bold(), plain(&facts.join(", ")), Line::from(shortened(comment, title.width.into())).dim()];
    frame.render_widget(Paragraph::new(heading).centered(), title);
    frame.render_widget(Paragraph::new(key_lines(session)).centered().wrap(Wrap { trim: true }), help);

    if let Some(problem) = &session.problem {
        let advice =
            if problem.awaits_save { "Mend the file and save it." } else { "Any game key goes back to the board." };
        let advice = plain(advice).style(ink(RED, depth)).bold();
        let lines: Vec<_> = [advice].into_iter().chain(problem.text.lines().map(plain)).collect();
        frame.render_widget(Paragraph::new(lines), board.union(events));
        return None;
    }
    let colour = match state.status {
        Status::Won => GREEN,
        Status::Lost => RED,
        _ => GOLD,
    };
    frame.render_widget(plain(&session.message()).style(ink(colour, depth)).bold().centered(), message);
    let happened = state.frame.events.iter().map(|event| plain(&format!("line {}: {}", event.line, event.text)));
    frame.render_widget(Paragraph::new(Vec::from_iter(happened)).dim().centered(), events);
    Some(board::draw(frame, board, &state.frame, &Marks::of(session), looks, depth))
}

fn key_lines(session: &Session<'_>) -> Vec<Line<'static>> {
    let (Session { state, pointer, .. }, numbered) = (session, keys::numbered(session));
    let (actions, has_cursor) = (&state.actions, pointer.cursor.is_some());
    let steering = keys::has_directions(session).then_some((if has_cursor { "wasd" } else { "arrows/wasd" }, "move"));
    let pointing: &[_] = match pointer.picker.is_idle() {
        _ if !has_cursor => &[],
        true => &[("arrows/tab", "cursor"), ("space/click", "choose")],
        false if pointer.picker.awaits_side(state) => {
            &[("arrows/click", "which way"), ("tab", "another"), ("esc", "let go")]
        }
        false if numbered.is_empty() => &[("arrows/tab", "cursor"), ("space/click", "where to"), ("esc", "let go")],
        false => &[("esc", "let go")],
    };
    let mut game_keys: Vec<(String, String)> =
        steering.iter().chain(pointing).map(|&(key, meaning)| (key.into(), meaning.into())).collect();
    let on_page = numbered.iter().skip(session.page * PAGE_LENGTH).take(PAGE_LENGTH);
    game_keys.extend((1..).zip(on_page).map(|(key, &action)| (key.to_string(), shortened(&actions[action], 24))));
    game_keys.extend((numbered.len() > PAGE_LENGTH).then(|| ("tab".into(), "more".into())));
    let levels = (session.count > 1).then_some(("n/p", "level"));
    let own_keys = [("u", "undo"), ("r", "restart"), ("h", "hint")].into_iter().chain(levels).chain([("q", "quit")]);
    let entry = |(key, meaning): (String, String)| [Span::from(key).bold(), Span::from(format!(" {meaning}   ")).dim()];
    vec![
        Line::from_iter(game_keys.into_iter().flat_map(entry)),
        Line::from_iter(own_keys.flat_map(|(key, meaning)| entry((key.into(), meaning.into())))),
    ]
}

fn ink(colour: Rgb, depth: Depth) -> Style {
    Style { fg: depth.colours(colour, BACKGROUND).0.map(converted), ..Style::new() }
}
