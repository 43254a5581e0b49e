//! The bottom line: the keys that matter here, or a notice.

use crate::input::printable;
use crate::tui::kit::{Action, Binding, Canvas, Chord, Keymap, Rect, Scope, width_of, wrapped};

const GAP: u16 = 2;
const SIGN_WIDTH: u16 = 3;
const WITH_CTRL: &str = "With Ctrl: ";

pub(super) struct Notice {
    pub(super) text: String,
    tone: Tone,
}

pub(super) enum Tone {
    Plain,
    Warning,
}

impl Notice {
    /// The rows that it needs, so that no cause is cut off, up to half of the screen.
    pub(super) fn height(&self, screen: Rect) -> u16 {
        let rows = wrapped(&self.text, screen.width.saturating_sub(SIGN_WIDTH));
        rows.take(screen.height.div_ceil(2).into()).count() as u16
    }

    pub(super) fn new(text: &str, tone: Tone) -> Notice {
        Notice { text: text.lines().map(printable).collect::<Vec<_>>().join("\n"), tone }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (sign, style) = match self.tone {
            Tone::Plain => (" • ", canvas.theme.accent),
            Tone::Warning => (" ! ", canvas.theme.warning),
        };
        canvas.put(&mut area, sign, style.patch(canvas.theme.strong));
        canvas.paragraph(area, &self.text, style);
    }
}

/// A key, the word for what it does, and what a click on it does.
pub(super) struct Hint {
    pub(super) key: String,
    pub(super) needs_ctrl: bool,
    pub(super) word: &'static str,
    pub(super) action: Option<Action>,
}

impl Hint {
    fn width(&self) -> u16 {
        width_of(&self.key) + 1 + width_of(self.word) + GAP
    }
}

/// The hints of a scope, the most useful first. `is_apt` leaves out what would not help just now.
pub(super) fn of(scope: Scope, keys: &Keymap, is_apt: impl Fn(Action) -> bool) -> Vec<Hint> {
    let hint = |binding: &Binding| {
        let (key, needs_ctrl) = match keys.keys_of(scope, binding).next()? {
            Chord::Ctrl(c) => (Chord::Char(c.to_ascii_uppercase()).label(), true),
            chord => (chord.label(), false),
        };
        Some(Hint { key, needs_ctrl, word: binding.hint, action: Some(binding.action) })
    };
    let shown = keys.in_force(scope).filter(|binding| !binding.hint.is_empty());
    let mut hints: Vec<_> =
        shown.filter(|binding| is_apt(binding.action)).filter_map(hint).collect();
    hints.sort_by_key(|hint| match hint.action {
        Some(Action::NextView) => 1,
        Some(Action::Show(_) | Action::NextTheme) => 2,
        Some(Action::Help | Action::Done) => 3,
        _ => 0,
    });
    hints
}

/// Draws as many hints as fit. Those that need Ctrl come last, and name it once.
pub(super) fn draw(canvas: &mut Canvas, bar: Rect, mut hints: Vec<Hint>) {
    let mut row = bar.inner(1, 0);
    let has_ctrl = hints.iter().any(|hint| hint.needs_ctrl);
    let mut width = if has_ctrl { width_of(WITH_CTRL) } else { 0 };
    width += hints.iter().map(Hint::width).sum::<u16>();
    while width > row.width + GAP && !hints.is_empty() {
        // Help and the way out stay longest.
        let spare = hints
            .iter()
            .rposition(|hint| !matches!(hint.action, Some(Action::Help | Action::Done)));
        width -= hints.remove(spare.unwrap_or(hints.len() - 1)).width();
    }
    hints.sort_by_key(|hint| hint.needs_ctrl);
    let first_with_ctrl = hints.iter().position(|hint| hint.needs_ctrl);
    for (position, hint) in hints.into_iter().enumerate() {
        if first_with_ctrl == Some(position) {
            canvas.put(&mut row, WITH_CTRL, canvas.theme.strong);
        }
        let mut cell = row.take_columns(hint.width());
        if let Some(action) = hint.action {
            canvas.on_click(cell, action);
        }
        canvas.put(&mut cell, &hint.key, canvas.theme.selected);
        cell.take_columns(1);
        canvas.put(&mut cell, hint.word, canvas.theme.faint);
    }
}
