//! The bottom line: the keys that matter here, or a notice.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::action::Action;
use super::canvas::{Canvas, take_columns, width_of, wrapped};
use super::keymap::{Binding, Scope};
use crate::input::printable;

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

pub(super) fn draw(canvas: &mut Canvas, bar: Rect, scope: Scope) {
    let mut row = bar.inner(Margin::new(1, 0));
    let hinted = canvas.keys.in_force(scope).filter(|binding| !binding.hint.is_empty());
    let mut hints: Vec<_> =
        hinted.filter_map(|binding| Some((binding.chords.first()?.label(), binding))).collect();
    if !matches!(scope, Scope::Phone | Scope::Numbers) {
        hints.retain(|(_, binding)| binding.action != Action::OpenFile);
    }
    if scope == Scope::Help {
        hints.retain(|(_, binding)| binding.action != Action::Help);
    }
    let width =
        |(key, binding): &(String, &Binding)| width_of(key) + 1 + width_of(binding.hint) + GAP;
    // Help and the way out stay longest.
    while hints.iter().map(width).sum::<u16>() > row.width + GAP {
        let spare =
            hints.iter().rposition(|(_, b)| !matches!(b.action, Action::Help | Action::Done));
        hints.remove(spare.unwrap_or(hints.len() - 1));
    }
    for hint in &hints {
        let mut cell = take_columns(&mut row, width(hint));
        canvas.targets.on_click(cell, hint.1.action);
        canvas.put(&mut cell, &hint.0, canvas.theme.selected);
        canvas.put(&mut cell, " ", Style::new());
        canvas.put(&mut cell, hint.1.hint, canvas.theme.faint);
    }
}
