//! The window that opens a file.

use std::path::{Path, PathBuf};

use crossterm::event::{KeyCode, KeyEvent};

use super::load::{Use, describe_patterns};
use super::start::{self, Start};
use super::suggestions::{self, Entry, Origin, Suggestions};
use crate::dictionary::sample_named;
use crate::input::{Error, printable};
use crate::recognise::{self, FileKind};
use crate::tui::kit::Chord::{Ctrl, Key};
use crate::tui::kit::{
    Action, BUILTIN_LABEL, Binding, Canvas, Effect, Effects, Input, Keymap, OpenAction, Rect,
    Scope, Screen, ScreenContext, ScreenKind, Scroll, Style, Trigger, bind, describe_words,
    edit_line, end_that_fits, insert_text, open, paths, warn, width_of,
};
use crate::tui::numbers::NumbersPanel;

const SIZE: (u16, u16) = (70, 21);
/// Under the list: what the chosen file is, a line, and the data in use.
const FOOTER_ROWS: u16 = 4;
/// Longer than any system's paths.
const MAX_PATH_CHARS: usize = 4096;
const BACK: &str = " back to built-in";

pub(crate) const SCREEN: ScreenKind = ScreenKind::opened_by(
    SCOPE,
    Scope::EVERYWHERE,
    bind("open", &[Ctrl('o')], Action::OpenFile, "open", HELP),
    |_| vec![Effect::update(|numbers, context| open(Picker::new(numbers, context)))],
);
const HELP: &str = "Open a dictionary, pattern, layout or contact file";
const SCOPE: Scope = Scope::new("open", "Opening a file", KEYS);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("open", &[Key(KeyCode::Enter)], Action::Confirm, "open", "Use the file instead of the words or patterns in use; enter a folder"),
    bind("add", &[Ctrl('a')], Action::Open(OpenAction::Add), "add", "Add the file to those in use"),
    bind("complete", &[Key(KeyCode::Tab)], Action::Open(OpenAction::Complete), "complete", "Complete the path"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "select", "Select the next file"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
    bind("page-down", &[Key(KeyCode::PageDown)], Action::Page(1), "", "Ten files down"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Page(-1), "", "Ten files up"),
    bind("builtin-words", &[Ctrl('b')], Action::Open(OpenAction::BuiltinWords), "", "Go back to the built-in words"),
    bind("builtin-patterns", &[Ctrl('p')], Action::Open(OpenAction::BuiltinPatterns), "", "Go back to the built-in patterns"),
    bind("close", &[Key(KeyCode::Esc), Ctrl('o')], Action::ClosePopup, "close", "Close"),
];

#[derive(Default)]
struct Picker {
    input: Input,
    suggestions: Suggestions,
    entries: Vec<Entry>,
    selected: Option<usize>,
    scroll: Scroll,
    /// What the file is that would be opened, or why that is not known.
    kind: Option<Result<FileKind, String>>,
    words_in_use: String,
    patterns_in_use: String,
}

impl Picker {
    fn new(numbers: &NumbersPanel, context: &ScreenContext) -> Picker {
        let mut picker = Picker {
            suggestions: Suggestions::new(&context.settings.recent),
            words_in_use: describe_words(context.languages().current()),
            patterns_in_use: describe_patterns(&numbers.sources),
            ..Picker::default()
        };
        picker.list();
        picker
    }

    fn set_text(&mut self, text: String) {
        self.input = Input::new(text);
        self.list();
    }

    fn list(&mut self) {
        (self.entries, self.scroll.top) = (self.suggestions.matching(self.input.value()), 0);
        self.select(None);
    }

    fn select(&mut self, position: Option<usize>) {
        self.selected = position.filter(|&position| position < self.entries.len());
        self.kind = self.target().filter(|path| path.is_file()).map(|path| {
            recognise::glance(&path)
                .map_err(|why| format!("{}: {}", paths::name(&path), why.cause()))
        });
    }

    /// Above the first entry, none is selected.
    fn step(&mut self, rows: i16) {
        let number = self.selected.map_or(0, |at| at + 1).saturating_add_signed(rows.into());
        self.select(number.min(self.entries.len()).checked_sub(1));
    }

    /// The selected entry, else what is typed, else the only entry that starts so.
    fn target(&self) -> Option<PathBuf> {
        let typed = || paths::resolve(self.input.value());
        match (self.selected, &self.entries[..]) {
            (Some(position), entries) => Some(entries[position].path.clone()),
            _ if self.input.value().trim().is_empty() => None,
            (_, [only]) if !typed().exists() => Some(only.path.clone()),
            _ => Some(typed()),
        }
    }

    fn complete(&mut self) {
        let typed = self.input.value().chars().count();
        match (self.selected, suggestions::completion(&self.entries)) {
            (Some(position), _) => self.set_text(self.entries[position].text.clone()),
            (None, Some(text)) if text.chars().count() > typed => self.set_text(text.to_owned()),
            _ => self.select(Some(0)),
        }
    }

    fn open(&mut self, how: Use) -> Effects {
        let Some(path) = self.target() else {
            self.select(Some(0));
            return Effects::new();
        };
        if sample_named(&path).is_some() || path.is_file() {
            return close_if_begun(move |numbers, context| {
                start::file(path, how, numbers, context)
            });
        }
        match path.metadata() {
            Ok(found) if found.is_dir() && self.selected.is_some() => self.complete(),
            Ok(found) if found.is_dir() => self.set_text(paths::shown(&path.join(""))),
            // A pipe or a device could be read only once, or for ever.
            Ok(_) => return warn(format!("{}: not a regular file", paths::shown(&path))),
            Err(error) => return warn(Error::from(error).in_file(path).to_string()),
        }
        Effects::new()
    }

    /// What opening would do.
    fn outlook(&self, keys: &Keymap) -> String {
        let open = keys.label_in(SCOPE, Action::Confirm);
        let add = keys.label_in(SCOPE, Action::Open(OpenAction::Add));
        let replaces = |what| format!("{open} replaces the {what}, {add} adds to them");
        if let Some((_, purpose, _)) = self.target().and_then(|path| sample_named(&path)) {
            return purpose.into();
        }
        match &self.kind {
            None if self.entries.is_empty() => "No file starts so".into(),
            None => "Type, paste or drop the path of a dictionary or pattern file".into(),
            Some(Ok(FileKind::Dictionary)) => format!("A dictionary: {}", replaces("words")),
            Some(Ok(FileKind::Patterns)) => format!("A pattern file: {}", replaces("patterns")),
            Some(Ok(FileKind::Pack)) => format!("A pack: {open} switches to its language"),
            Some(Ok(FileKind::Layout)) => format!("A layout: {open} switches to its language"),
            Some(Ok(FileKind::Numbers)) => {
                format!("Phone numbers: {open} lists them in the numbers panel")
            }
            Some(Err(why)) => why.clone(),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, count) = (canvas.theme, self.entries.len());
        let scroll = canvas.scroll(SCOPE, area, self.scroll, count, self.selected);
        for (mut row, position, style) in canvas.list(area, scroll.top..count, self.selected) {
            let entry = &self.entries[position];
            let style = if entry.is_folder { theme.accent.patch(style) } else { style };
            canvas.put_cut(&mut row, &entry.name, style);
            if entry.origin == Origin::Recent {
                row.take_columns(2);
                canvas.put_right(&mut row, "  recent", theme.faint);
                let folder = entry.text.strip_suffix(&entry.name).unwrap_or("");
                let folder = end_that_fits(folder, row.width);
                canvas.put_right(&mut row, folder, theme.faint);
            }
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        canvas.put_cut(&mut area.take_rows(1), &self.outlook(canvas.keys), theme.faint);
        let mut line = area.take_rows(1);
        canvas.put(&mut line, "In use ", theme.strong);
        canvas.fill(line, "─", theme.faint);
        for (label, in_use, action) in [
            ("Words     ", &self.words_in_use, Action::Open(OpenAction::BuiltinWords)),
            ("Patterns  ", &self.patterns_in_use, Action::Open(OpenAction::BuiltinPatterns)),
        ] {
            let mut row = area.take_rows(1);
            canvas.put(&mut row, label, theme.faint);
            if in_use != BUILTIN_LABEL && row.width > 2 * width_of(BACK) {
                let button = canvas.put_right(&mut row, BACK, theme.faint);
                let key = format!("  {}", canvas.keys.label_in(SCOPE, action));
                let key = canvas.put_right(&mut row, &key, theme.selected);
                canvas.on_click(button.union(key), action);
            }
            canvas.put_cut(&mut row, in_use, Style::new());
        }
    }
}

/// The picker stays open if the load cannot start.
fn close_if_begun(
    load: impl FnOnce(&NumbersPanel, &mut ScreenContext) -> Start + Send + 'static,
) -> Effects {
    vec![Effect::update(|numbers, context| match load(numbers, context) {
        Ok(begun) => [Effect::Close].into_iter().chain(begun).collect(),
        Err(refusal) => warn(refusal),
    })]
}

impl Screen for Picker {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        match action {
            Action::Scroll(rows) => self.step(rows),
            Action::Page(pages) => self.step(pages * (SIZE.1 / 2) as i16),
            Action::Open(OpenAction::Complete) => self.complete(),
            Action::Pick(position) if self.selected != Some(position) => {
                self.select(Some(position))
            }
            Action::Confirm | Action::Pick(_) => return self.open(Use::Replace),
            Action::Open(OpenAction::Add) => return self.open(Use::Add),
            Action::Open(OpenAction::BuiltinWords) => {
                return close_if_begun(|_, context| {
                    start::builtin(Some(start::builtin_words(context)?), None, context)
                });
            }
            Action::Open(OpenAction::BuiltinPatterns) => {
                return close_if_begun(|numbers, context| {
                    start::builtin(None, Some(&numbers.sources), context)
                });
            }
            _ => {}
        }
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        if edit_line(&mut self.input, key) {
            self.list();
        }
        Effects::new()
    }

    /// A whole path replaces the input, and anything else goes in at the cursor.
    fn paste(&mut self, text: &str, _: &mut ScreenContext) -> Effects {
        let line: String =
            text.trim().lines().take(1).flat_map(str::chars).take(MAX_PATH_CHARS).collect();
        let path = if Path::new(&line).exists() { line } else { paths::unquote_path(&line) };
        let path = printable(&path);
        if Path::new(&*path).has_root() || path.starts_with('~') {
            self.input.reset();
        }
        insert_text(&mut self.input, &path);
        self.list();
        Effects::new()
    }

    fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let mut inside = canvas.popup(area, SIZE, "Open a file");
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        let mut row = inside.take_rows(1);
        canvas.put(&mut row, "> ", canvas.theme.selected);
        if let Some(position) = self.selected {
            let count = format!("  {}/{}", position + 1, self.entries.len());
            canvas.put_right(&mut row, &count, canvas.theme.faint);
        }
        canvas.input(row, &self.input);
        // In a low window the list comes before the gaps and the footer.
        let gap = u16::from(inside.height > 3 * FOOTER_ROWS);
        let footer = if inside.height > 2 * FOOTER_ROWS { FOOTER_ROWS + gap } else { 0 };
        inside.take_rows(gap);
        self.draw_list(canvas, inside.take_rows(inside.height - footer));
        inside.take_rows(gap);
        self.draw_footer(canvas, inside);
    }
}
