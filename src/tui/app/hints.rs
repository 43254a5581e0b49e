//! The bottom line: the keys that matter here, or a notice.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use crate::input::printable;
use crate::tui::kit::action::Action;
use crate::tui::kit::canvas::{Canvas, take_columns, width_of, wrapped};
use crate::tui::kit::keymap::{Binding, Scope};

const GAP: u16 = 2;

pub(super) struct Notice {
    pub(super) text: String,
    pub(super) tone: Tone,
}

pub(super) enum Tone {
    Plain,
    Warning,
}

impl Notice {
    /// Grows upwards over the panels, so that no cause is cut off.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let (screen, theme) = (canvas.buffer.area, canvas.theme);
        let (sign, style) = match self.tone {
            Tone::Plain => (" • ", theme.accent),
            Tone::Warning => (" ! ", theme.warning),
        };
        let text = self.text.lines().map(printable).collect::<Vec<_>>().join("\n");
        let rows = wrapped(&text, screen.width.saturating_sub(width_of(sign)));
        let height = rows.take(screen.height.div_ceil(2).into()).count() as u16;
        let mut area = Rect { y: screen.bottom() - height, height, ..screen };
        Clear.render(area, canvas.buffer);
        canvas.put(&mut area, sign, style.patch(theme.strong));
        canvas.paragraph(area, &text, style);
    }
}

/// `is_apt` leaves out what would not help just now.
pub(super) fn draw(canvas: &mut Canvas, bar: Rect, scope: Scope, is_apt: &dyn Fn(Action) -> bool) {
    let keys = canvas.keys;
    let is_shown = |binding: &&Binding| match binding.action {
        _ if binding.hint.is_empty() => false,
        Action::OpenFile => {
            [crate::tui::phone::SCOPE, crate::tui::numbers::SCOPE].contains(&scope)
                && is_apt(Action::OpenFile)
        }
        Action::NextView | Action::NextTheme => scope == crate::tui::phone::SCOPE,
        Action::Help => scope != crate::tui::popups::HELP,
        action => is_apt(action),
    };
    let hint = |binding: &Binding| {
        Some((keys.keys_of(scope, binding).next()?.label(), binding.hint, Some(binding.action)))
    };
    draw_row(canvas, bar, keys.in_force(scope).filter(is_shown).filter_map(hint).collect());
}

/// Each hint is a key, its word, and what a click on it does.
pub(super) fn draw_row(
    canvas: &mut Canvas,
    bar: Rect,
    mut hints: Vec<(String, &str, Option<Action>)>,
) {
    let mut row = bar.inner(Margin::new(1, 0));
    let width = |key: &str, word: &str| width_of(key) + 1 + width_of(word) + GAP;
    // Help and the way out stay longest.
    while hints.iter().map(|(key, word, _)| width(key, word)).sum::<u16>() > row.width + GAP {
        let spare =
            hints.iter().rposition(|hint| !matches!(hint.2, Some(Action::Help | Action::Done)));
        hints.remove(spare.unwrap_or(hints.len() - 1));
    }
    for (key, word, action) in hints {
        let mut cell = take_columns(&mut row, width(&key, word));
        if let Some(action) = action {
            canvas.targets.on_click(cell, action);
        }
        canvas.put(&mut cell, &key, canvas.theme.selected);
        canvas.put(&mut cell, " ", Style::new());
        canvas.put(&mut cell, word, canvas.theme.faint);
    }
}
