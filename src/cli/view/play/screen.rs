//! Draws a session: a title, the board or an error, the last move's events, and the keys.

use gridrules::Status;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::keys::{self, DIRECTIONS, PAGE_LENGTH};
use super::session::Session;
use crate::cli::terminal::counted;
use crate::cli::view::Depth;
use crate::cli::view::board::{Square, Squares, titles};
use crate::view::colour::{BACKGROUND, GOLD, GREEN, RED, Rgb};
use crate::view::look::{Looks, Paint, listed};
use crate::view::safe::shortened;
use crate::view::sheet::Sheet;
use crate::view::window::Focus;

const EVENT_LINES: u16 = 3;
const LONGEST_LINE: usize = 300;

pub(super) fn draw(frame: &mut Frame<'_>, session: &Session<'_>, looks: &mut Looks, depth: Depth) {
    let heights = [Length(2), Fill(1), Length(1), Length(EVENT_LINES), Length(3)];
    let [title, board, message, events, help] = Layout::vertical(heights).areas(frame.area());
    let state = &session.state;
    let plain = |text: &str| Line::from(shortened(text, LONGEST_LINE));

    let mut facts = vec![counted(session.moves.len(), "move")];
    facts.extend(state.score.map(|score| format!("score {score}")));
    let variables: Vec<_> =
        state.frame.variables.iter().filter(|(name, _)| name != "score" || state.score.is_none()).cloned().collect();
    facts.extend((!variables.is_empty()).then(|| listed(&variables)));
    let heading = vec![plain(&session.levels.title(session.level)).bold(), plain(&facts.join(", "))];
    frame.render_widget(Paragraph::new(heading).centered(), title);
    frame.render_widget(Paragraph::new(key_lines(session)).centered().wrap(Wrap { trim: true }), help);

    if let Some(problem) = &session.problem {
        let advice =
            if problem.awaits_save { "Mend the file and save it." } else { "Any game key goes back to the board." };
        let advice = plain(advice).style(ink(RED, depth)).bold();
        let lines: Vec<_> = [advice].into_iter().chain(problem.text.lines().map(plain)).collect();
        return frame.render_widget(Paragraph::new(lines), board.union(events));
    }
    let colour = match state.status {
        Status::Won => GREEN,
        Status::Lost => RED,
        _ => GOLD,
    };
    frame.render_widget(plain(&session.message()).style(ink(colour, depth)).bold().centered(), message);
    let happened = state.frame.events.iter().map(|event| plain(&format!("line {}: {}", event.line, event.text)));
    frame.render_widget(Paragraph::new(Vec::from_iter(happened)).dim().centered(), events);
    let lines = board_lines(&state.frame, looks, board, depth);
    let area = board.centered_vertically(Length(lines.len() as u16));
    frame.render_widget(Paragraph::new(lines).centered(), area);
}

/// Cells are about square, and as large as there is room for.
fn board_lines(frame: &gridrules::Frame, looks: &mut Looks, area: Rect, depth: Depth) -> Vec<Line<'static>> {
    let scene = looks.scene(frame);
    let (room_down, room_across) = (usize::from(area.height), usize::from(area.width));
    let window_for = |cell_width: usize| Focus::default().window(frame, room_down, room_across / cell_width);
    let squares_for = |cell_width: usize| Squares::of_scene(&scene, scene.layer(None), &window_for(cell_width));
    let text_width = looks.steady_width(squares_for(1).width());
    let has_fills = matches!(depth, Depth::Indexed | Depth::Full);
    let sizes = [(7, 3), (5, 2), (3, 1)].map(|(width, height): (usize, usize)| (width.max(text_width + 2), height));
    let fits = |&(width, height): &(usize, usize)| {
        let (rows, cols) = Sheet::new(frame, room_across / width).size();
        rows * height <= room_down && cols * width <= room_across
    };
    let (width, height) = sizes.into_iter().find(fits).filter(|_| has_fills).unwrap_or((text_width + 1, 1));
    let span = |square: &Square, is_middle: bool| {
        let text = match square.paint {
            _ if !is_middle => "",
            Paint::FLOOR if has_fills => "·",
            _ => square.text.as_str(),
        };
        let spare = width.saturating_sub(text.width());
        let (ink, fill) = depth.colours(square.paint.ink, square.paint.fill);
        let fill = fill.filter(|_| square.paint != Paint::GAP);
        let style = Style { fg: ink.map(converted), bg: fill.map(converted), ..Style::new() };
        Span::styled(format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2)), style.bold())
    };
    let (window, mut lines) = (window_for(width), Vec::new());
    for (index, row) in squares_for(width).rows().enumerate() {
        let cells = |line| Line::from_iter(row.iter().map(|square| span(square, line == height / 2)));
        lines.extend((0..height).map(cells));
        if let (Some(titles), Some(line)) = (titles(&window, index, width), lines.last_mut()) {
            *line = Line::from(format!("{titles:<0$}", row.len() * width)).dim();
        }
    }
    lines
}

fn key_lines(session: &Session<'_>) -> Vec<Line<'static>> {
    let actions = &session.state.actions;
    let numbered = keys::numbered(actions);
    let mut game_keys: Vec<(String, String)> = Vec::new();
    if DIRECTIONS.iter().any(|(name, ..)| actions.iter().any(|action| action == name)) {
        game_keys.push(("arrows/wasd".into(), "move".into()));
    }
    let on_page = numbered.iter().skip(session.page * PAGE_LENGTH).take(PAGE_LENGTH);
    game_keys.extend((1..).zip(on_page).map(|(key, &action)| (key.to_string(), shortened(&actions[action], 24))));
    game_keys.extend((numbered.len() > PAGE_LENGTH).then(|| ("tab".into(), "more".into())));
    let levels = (session.levels.count() > 1).then_some(("n/p", "level"));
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

fn converted(colour: anstyle::Color) -> Color {
    match colour {
        anstyle::Color::Ansi(basic) => Color::Indexed(anstyle::Ansi256Color::from_ansi(basic).0),
        anstyle::Color::Ansi256(indexed) => Color::Indexed(indexed.0),
        anstyle::Color::Rgb(anstyle::RgbColor(red, green, blue)) => Color::Rgb(red, green, blue),
    }
}
