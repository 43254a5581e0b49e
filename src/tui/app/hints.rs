//! The bottom line: the keys that matter here.

use super::navigation::KeypadNavigation;
use super::state::App;
use crate::tui::kit::{Action, Canvas, Chord, Focus, Rect, width_of};
use crate::tui::{edit, phone, popups};

const GAP: u16 = 2;
const WITH_CTRL: &str = "With Ctrl: ";

/// A key, the word for what it does, and what a click on it does.
struct Hint {
    key: String,
    needs_ctrl: bool,
    word: &'static str,
    action: Option<Action>,
}

impl Hint {
    fn width(&self) -> u16 {
        width_of(&self.key) + 1 + width_of(self.word) + GAP
    }
}

/// Draws as many hints as fit. Those that need Ctrl come last, and name it once.
pub fn draw(canvas: &mut Canvas, bar: Rect, app: &App) {
    let (mut row, mut hints) = (bar.inner(1, 0), hints_of(app));
    let mut width = if hints.iter().any(|hint| hint.needs_ctrl) { width_of(WITH_CTRL) } else { 0 };
    width += hints.iter().map(Hint::width).sum::<u16>();
    while width > row.width + GAP && !hints.is_empty() {
        // Help and the way out stay longest.
        let is_spare = |hint: &Hint| !matches!(hint.action, Some(Action::Help | Action::Done));
        width -= hints.remove(hints.iter().rposition(is_spare).unwrap_or(hints.len() - 1)).width();
    }
    for needs_ctrl in [false, true] {
        for (place, hint) in hints.iter().filter(|hint| hint.needs_ctrl == needs_ctrl).enumerate() {
            if needs_ctrl && place == 0 {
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
}

/// The most useful come first.
fn hints_of(app: &App) -> Vec<Hint> {
    let (scope, keys, is_editing) = (app.scope(), &app.context.keys, app.text.editor.is_some());
    if app.is_navigating() {
        let hint = |&(key, word): &(&str, _)| Hint {
            key: key.into(),
            needs_ctrl: false,
            word,
            action: None,
        };
        return KeypadNavigation::hints(scope).iter().map(hint).collect();
    }
    let mut ranks: [Vec<Hint>; 4] = Default::default();
    for binding in keys.in_force(scope).filter(|binding| !binding.hint.is_empty()) {
        let (rank, is_apt) = match binding.action {
            Action::Save => (0, is_editing),
            Action::Focus(Focus::Numbers) => (0, !is_editing),
            Action::OpenFile => (0, !is_editing && app.screens.is_empty()),
            Action::NextView => (1, scope == phone::SCOPE),
            Action::NextTheme => (2, scope == phone::SCOPE),
            Action::Show(name) => (2, is_editing || name != edit::FIND.scope.name),
            Action::Help => (3, scope != popups::HELP),
            Action::Done => (3, true),
            _ => (0, true),
        };
        let (key, needs_ctrl) = match is_apt.then(|| keys.key_of(scope, binding)).flatten() {
            Some(Chord::Ctrl(c)) => (Chord::Char(c.to_ascii_uppercase()).label(), true),
            Some(chord) => (chord.label(), false),
            None => continue,
        };
        ranks[rank].push(Hint {
            key,
            needs_ctrl,
            word: binding.hint,
            action: Some(binding.action),
        });
    }
    ranks.into_iter().flatten().collect()
}
