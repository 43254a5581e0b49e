//! The Ctrl-O window.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::listing::{self, Entry, Listing};
use super::load::{self, Use};
use crate::file_kind::{self, FileKind};
use crate::input::printable;
use crate::phone::Phone;
use crate::tui::action::{Action, OpenAction};
use crate::tui::app::App;
use crate::tui::bindings::Scope;
use crate::tui::canvas::{Canvas, end_that_fits, take_columns, take_rows, width_of};
use crate::tui::paths;
use crate::tui::popups::Popup;

const SIZE: (u16, u16) = (70, 21);
/// Under the list: what the chosen file is, a line, and the data in use.
const FOOTER_ROWS: u16 = 4;
/// Longer than any system's paths.
const MAX_PATH_CHARS: usize = 4096;

pub(in crate::tui) struct Picker {
    input: Input,
    listing: Listing,
    entries: Vec<Entry>,
    selected: Option<usize>,
    first_row: usize,
    /// What Enter would do.
    outlook: String,
    words_in_use: String,
    patterns_in_use: String,
    is_finished: bool,
}

impl Picker {
    pub(in crate::tui) fn new(app: &App) -> Picker {
        let mut picker = Picker {
            input: Input::default(),
            listing: Listing::new(app.saving.recent()),
            entries: Vec::new(),
            selected: None,
            first_row: 0,
            outlook: String::new(),
            words_in_use: load::describe_words(app.languages.current()),
            patterns_in_use: load::describe_patterns(&app.numbers.sources),
            is_finished: false,
        };
        picker.list();
        picker
    }

    fn set_text(&mut self, text: String) {
        self.input = Input::new(text);
        self.list();
    }

    fn list(&mut self) {
        self.entries = self.listing.matching(self.input.value());
        self.first_row = 0;
        self.select(None);
    }

    fn select(&mut self, position: Option<usize>) {
        self.selected = position.filter(|&position| position < self.entries.len());
        self.outlook = match self.target() {
            Some(path) if path.is_file() => outlook(&path),
            _ if self.entries.is_empty() => "No file starts so".into(),
            _ => "Type, paste or drop the path of a dictionary or pattern file".into(),
        };
    }

    /// The selected entry, else what is typed, else the only entry that starts so.
    fn target(&self) -> Option<PathBuf> {
        if let Some(position) = self.selected {
            return Some(self.entries[position].path.clone());
        }
        let typed = Some(self.input.value()).filter(|text| !text.trim().is_empty());
        let typed = paths::resolve(typed?);
        match &self.entries[..] {
            [only] if !typed.exists() => Some(only.path.clone()),
            _ => Some(typed),
        }
    }

    fn complete(&mut self) {
        let typed = self.input.value().chars().count();
        let shared = listing::completion(&self.entries).filter(|text| text.chars().count() > typed);
        match (self.selected, shared) {
            (Some(position), _) => self.set_text(self.entries[position].text.clone()),
            (None, Some(text)) => self.set_text(text.to_owned()),
            (None, None) => self.select(Some(0)),
        }
    }

    fn open(&mut self, how: Use, app: &mut App) {
        let Some(path) = self.target() else { return self.select(Some(0)) };
        match path.metadata() {
            Ok(found) if found.is_dir() && self.selected.is_some() => self.complete(),
            Ok(found) if found.is_dir() => self.set_text(paths::shown(&path.join(""))),
            Ok(found) if found.is_file() => self.is_finished = app.open(path, how),
            // A pipe or a device could be read only once, or for ever.
            Ok(_) => app.warn(format!("{}: not a regular file", paths::shown(&path))),
            Err(error) => app.warn(crate::input::Error::from(error).in_file(path).to_string()),
        }
    }

    fn draw_list(&mut self, canvas: &mut Canvas, area: Rect) {
        let (theme, rows) = (canvas.theme, usize::from(area.height));
        if let Some(selected) = self.selected {
            self.first_row = self.first_row.max((selected + 1).saturating_sub(rows)).min(selected);
        }
        let entries = self.entries.iter().enumerate().skip(self.first_row);
        for (mut row, (position, entry)) in area.rows().zip(entries) {
            canvas.targets.on_click(row, Action::Pick(position));
            let style = canvas.put_marker(&mut row, self.selected == Some(position));
            let style = if entry.is_folder { theme.accent.patch(style) } else { style };
            canvas.put_cut(&mut row, &entry.name, style);
            if entry.is_recent {
                take_columns(&mut row, 2);
                canvas.put_right(&mut row, "  recent", theme.faint);
                let folder = entry.text.strip_suffix(&entry.name).unwrap_or("");
                let folder = end_that_fits(folder, row.width);
                canvas.put_right(&mut row, folder, theme.faint);
            }
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        canvas.put_cut(&mut take_rows(&mut area, 1), &self.outlook, theme.faint);
        let mut line = take_rows(&mut area, 1);
        canvas.put(&mut line, "In use ", theme.strong);
        canvas.put(&mut line, &"─".repeat(SIZE.0.into()), theme.faint);
        for (label, in_use, key, action) in [
            ("Words     ", &self.words_in_use, "^B", OpenAction::BuiltinWords),
            ("Patterns  ", &self.patterns_in_use, "^P", OpenAction::BuiltinPatterns),
        ] {
            let mut row = take_rows(&mut area, 1);
            canvas.put(&mut row, label, theme.faint);
            if in_use != load::BUILTIN_LABEL && row.width > 2 * width_of(BACK) {
                let button = canvas.put_right(&mut row, BACK, theme.faint);
                let key = canvas.put_right(&mut row, &format!("  {key}"), theme.selected);
                canvas.targets.on_click(button.union(key), Action::Open(action));
            }
            canvas.put_cut(&mut row, in_use, Style::new());
        }
    }
}

const BACK: &str = " back to built-in";

fn outlook(file: &Path) -> String {
    match file_kind::glance(file) {
        Ok(FileKind::Dictionary) => {
            "A dictionary: Enter replaces the words, ^A adds to them".into()
        }
        Ok(FileKind::Patterns) => {
            "A pattern file: Enter replaces the patterns, ^A adds to them".into()
        }
        Ok(FileKind::Layout) => "A layout: Enter switches to its language".into(),
        Ok(FileKind::Numbers) => "Phone numbers: Enter lists them in the numbers panel".into(),
        Err(error) => format!("{}: {}", paths::name(file), error.cause()),
    }
}

impl Popup for Picker {
    fn scope(&self) -> Scope {
        Scope::Open
    }

    fn act(&mut self, action: Action, app: &mut App) {
        let step = |rows: i16| {
            let from = self.selected.map_or(-1, |position| position as isize);
            usize::try_from(from + isize::from(rows))
                .ok()
                .map(|to| to.min(self.entries.len().saturating_sub(1)))
        };
        match action {
            Action::Scroll(rows) => self.select(step(rows)),
            Action::Page(pages) => self.select(step(pages * (SIZE.1 / 2) as i16)),
            Action::Open(OpenAction::Complete) => self.complete(),
            Action::Pick(position) if self.selected != Some(position) => {
                self.select(Some(position));
            }
            Action::Confirm | Action::Pick(_) => self.open(Use::Replace, app),
            Action::Open(OpenAction::Add) => self.open(Use::Add, app),
            Action::Open(OpenAction::BuiltinWords) => self.is_finished = app.use_builtin_words(),
            Action::Open(OpenAction::BuiltinPatterns) => {
                self.is_finished = app.use_builtin_patterns()
            }
            _ => {}
        }
    }

    fn type_key(&mut self, key: KeyEvent, _app: &mut App) {
        if self.input.handle_event(&Event::Key(key)).is_some_and(|changed| changed.value) {
            self.list();
        }
    }

    /// A whole path replaces the input, and anything else goes in at the cursor.
    fn paste(&mut self, text: &str, _app: &mut App) {
        let line: String =
            text.trim().lines().take(1).flat_map(str::chars).take(MAX_PATH_CHARS).collect();
        let path = if Path::new(&line).exists() { line } else { paths::undress(&line) };
        let path = printable(&path);
        if Path::new(&*path).has_root() || path.starts_with('~') {
            self.input.reset();
        }
        path.chars().for_each(|c| _ = self.input.handle(InputRequest::InsertChar(c)));
        self.list();
    }

    fn is_finished(&self) -> bool {
        self.is_finished
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _phone: &Phone) {
        let mut inside = canvas.popup(area, SIZE, "Open a file");
        canvas.targets.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        let mut row = take_rows(&mut inside, 1);
        canvas.put(&mut row, "> ", canvas.theme.selected);
        if let Some(position) = self.selected {
            let count = format!("  {}/{}", position + 1, self.entries.len());
            canvas.put_right(&mut row, &count, canvas.theme.faint);
        }
        canvas.input(row, &self.input);
        // In a low window the list comes before the gaps and the footer.
        let gap = u16::from(inside.height > 3 * FOOTER_ROWS);
        let footer = if inside.height > 2 * FOOTER_ROWS { FOOTER_ROWS + gap } else { 0 };
        take_rows(&mut inside, gap);
        let rows = inside.height - footer;
        self.draw_list(canvas, take_rows(&mut inside, rows));
        take_rows(&mut inside, gap);
        self.draw_footer(canvas, inside);
    }
}
