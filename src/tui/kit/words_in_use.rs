//! Names the words in use on the main screen.

use std::path::PathBuf;

use super::action::Action;
use super::canvas::Canvas;
use super::context::ScreenContext;
use super::paths;
use super::rect::Rect;
use super::text::{end_that_fits, width_of};
use crate::dictionary::WordSources;
use crate::input::plural;

pub const BUILTIN_LABEL: &str = "built-in";

/// Writes `small.txt, 5 words` into a border, and the key that leads back to the built-in words
/// if it fits. A click on the name opens the picker.
pub fn draw_words_in_use(canvas: &mut Canvas, mut row: Rect, context: &ScreenContext) {
    let (theme, sources, dictionary) =
        (canvas.theme, context.languages().current(), context.languages().dictionary());
    let is_builtin = sources.files.is_empty() && !dictionary.is_edited();
    let changed = if dictionary.is_edited() { " (changed)" } else { "" };
    let count = format!("{changed}, {}", plural(dictionary.word_count(), "word"));
    let names = describe_words(sources);
    let room = row.width.saturating_sub(width_of(&count) + 2);
    let names = match end_that_fits(&names, room) {
        all if all == names => names,
        _ => format!("…{}", end_that_fits(&names, room.saturating_sub(1))),
    };
    let style = if is_builtin { theme.faint } else { theme.accent };
    let label = canvas.title(&mut row, &(names + &count), style);
    canvas.on_click(label, Action::OpenFile);

    let back = format!("{} goes back to built-in", canvas.keys.label(Action::UseBuiltin));
    if !is_builtin && width_of(&back) + 2 <= row.width {
        let button = canvas.title(&mut row, &back, theme.faint);
        canvas.on_click(button, Action::UseBuiltin);
    }
}

pub fn describe_words(sources: &WordSources) -> String {
    describe(sources.builtin.is_some(), sources.files.iter())
}

/// `built-in + mine.txt`
pub fn describe<'a>(has_builtin: bool, files: impl Iterator<Item = &'a PathBuf>) -> String {
    let builtin = has_builtin.then(|| BUILTIN_LABEL.to_owned());
    let names: Vec<_> = builtin.into_iter().chain(files.map(|file| paths::name(file))).collect();
    if names.is_empty() { "none".into() } else { names.join(" + ") }
}
