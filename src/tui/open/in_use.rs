//! Names the words in use on the main screen.

use ratatui::layout::Rect;

use super::load::describe_words;
use crate::input::plural;
use crate::tui::kit::action::Action;
use crate::tui::kit::canvas::{Canvas, end_that_fits, width_of};
use crate::tui::kit::screen::ScreenContext;

/// Writes `small.txt, 5 words` into a border, and the key that leads back to the built-in words
/// if it fits. A click on the name opens the picker.
pub(in crate::tui) fn draw_words_in_use(
    canvas: &mut Canvas,
    mut row: Rect,
    context: &ScreenContext,
) {
    let (theme, sources, dictionary) =
        (canvas.theme, context.languages.current(), context.languages.dictionary());
    let is_builtin = sources.files.is_empty() && !dictionary.is_edited();
    let changed = if dictionary.is_edited() { " (changed)" } else { "" };
    let count = format!("{changed}, {}", plural(dictionary.word_count(), "word"));
    let names = describe_words(sources);
    let room = row.width.saturating_sub(width_of(&count) + 2);
    let names = match end_that_fits(&names, room) {
        all if all == names => names,
        _ => format!("…{}", end_that_fits(&names, room.saturating_sub(1))),
    };
    let label = canvas.title(
        &mut row,
        &(names + &count),
        if is_builtin { theme.faint } else { theme.accent },
    );
    canvas.targets.on_click(label, Action::OpenFile);

    let back = format!("{} built-in", canvas.keys.label(Action::UseBuiltin));
    if !is_builtin && width_of(&back) + 2 <= row.width {
        let button = canvas.title(&mut row, &back, theme.faint);
        canvas.targets.on_click(button, Action::UseBuiltin);
    }
}
