//! The window that opens a file.

use std::path::{Path, PathBuf};

use crossterm::event::KeyEvent;
use tui_input::{Input, InputRequest};

use super::load::{self, Use};
use super::loading::{self, Start};
use super::suggestions::{self, Entry, Origin, Suggestions};
use crate::dictionary::Sample;
use crate::input::{Error, printable};
use crate::recognise::{self, FileKind};
use crate::tui::kit::Chord::Ctrl;
use crate::tui::kit::{
    Action, BUILTIN_LABEL, Canvas, Effect, Effects, Keymap, OpenAction, Rect, Scope, Screen,
    ScreenContext, ScreenKind, Scroll, Style, Trigger, bind, describe_words, edit_line,
    end_that_fits, open, paths, warn, width_of,
};
use crate::tui::numbers::NumbersPanel;

const SIZE: (u16, u16) = (70, 21);
/// Under the list: what the chosen file is, a line, and the data in use.
const FOOTER_ROWS: u16 = 4;
/// Longer than any system's paths.
const MAX_PATH_CHARS: usize = 4096;

pub(crate) const SCREEN: ScreenKind = ScreenKind::opened_by(
    super::keys::PICKER,
    Scope::EVERYWHERE,
    bind(
        "open",
        &[Ctrl('o')],
        Action::OpenFile,
        "open",
        "Open a dictionary, pattern, layout or contact file",
    ),
    |_| vec![Effect::update(|numbers, context| open(Picker::new(numbers, context)))],
);

struct Picker {
    input: Input,
    suggestions: Suggestions,
    entries: Vec<Entry>,
    selected: Option<usize>,
    scroll: Scroll,
    /// The file that would be opened, and what it is.
    target: Option<(PathBuf, Result<FileKind, Error>)>,
    words_in_use: String,
    patterns_in_use: String,
}

impl Picker {
    fn new(numbers: &NumbersPanel, context: &ScreenContext) -> Picker {
        let mut picker = Picker {
            input: Input::default(),
            suggestions: Suggestions::new(&context.settings.recent),
            entries: Vec::new(),
            selected: None,
            scroll: Scroll::default(),
            target: None,
            words_in_use: describe_words(context.languages().current()),
            patterns_in_use: load::describe_patterns(&numbers.sources),
        };
        picker.list();
        picker
    }

    fn set_text(&mut self, text: String) {
        self.input = Input::new(text);
        self.list();
    }

    fn list(&mut self) {
        self.entries = self.suggestions.matching(self.input.value());
        self.scroll.top = 0;
        self.select(None);
    }

    fn select(&mut self, position: Option<usize>) {
        self.selected = position.filter(|&position| position < self.entries.len());
        let file = self.target().filter(|path| path.is_file());
        self.target = file.map(|path| (path.clone(), recognise::glance(&path)));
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
        let shared =
            suggestions::completion(&self.entries).filter(|text| text.chars().count() > typed);
        match (self.selected, shared) {
            (Some(position), _) => self.set_text(self.entries[position].text.clone()),
            (None, Some(text)) => self.set_text(text.to_owned()),
            (None, None) => self.select(Some(0)),
        }
    }

    fn open(&mut self, how: Use) -> Effects {
        let Some(path) = self.target() else {
            self.select(Some(0));
            return Effects::new();
        };
        let (found, is_sample) = (path.metadata(), Sample::named(&path).is_some());
        if is_sample || found.as_ref().is_ok_and(|found| found.is_file()) {
            return close_if_begun(move |numbers, context| {
                loading::open(path, how, numbers, context)
            });
        }
        match found {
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
        let [open, add] = [Action::Confirm, Action::Open(OpenAction::Add)]
            .map(|action| keys.label_in(super::keys::PICKER, action));
        if let Some(sample) = self.target().and_then(|path| Sample::named(&path)) {
            return sample.purpose.into();
        }
        match &self.target {
            None if self.entries.is_empty() => "No file starts so".into(),
            None => "Type, paste or drop the path of a dictionary or pattern file".into(),
            Some((_, Ok(FileKind::Dictionary))) => {
                format!("A dictionary: {open} replaces the words, {add} adds to them")
            }
            Some((_, Ok(FileKind::Patterns))) => {
                format!("A pattern file: {open} replaces the patterns, {add} adds to them")
            }
            Some((_, Ok(FileKind::Pack))) => format!("A pack: {open} switches to its language"),
            Some((_, Ok(FileKind::Layout))) => format!("A layout: {open} switches to its language"),
            Some((_, Ok(FileKind::Numbers))) => {
                format!("Phone numbers: {open} lists them in the numbers panel")
            }
            Some((file, Err(error))) => format!("{}: {}", paths::name(file), error.cause()),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let scroll = canvas.scroll(
            super::keys::PICKER,
            area,
            self.scroll,
            self.entries.len(),
            self.selected,
        );
        let entries = self.entries.iter().enumerate().skip(scroll.top);
        for (mut row, (position, entry)) in area.rows().zip(entries) {
            canvas.on_click(row, Action::Pick(position));
            let style = canvas.put_marker(&mut row, self.selected == Some(position));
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
        canvas.put(&mut line, &"─".repeat(SIZE.0.into()), theme.faint);
        for (label, in_use, action) in [
            ("Words     ", &self.words_in_use, OpenAction::BuiltinWords),
            ("Patterns  ", &self.patterns_in_use, OpenAction::BuiltinPatterns),
        ] {
            let mut row = area.take_rows(1);
            canvas.put(&mut row, label, theme.faint);
            if in_use != BUILTIN_LABEL && row.width > 2 * width_of(BACK) {
                let button = canvas.put_right(&mut row, BACK, theme.faint);
                let key = canvas.keys.label_in(super::keys::PICKER, Action::Open(action));
                let key = canvas.put_right(&mut row, &format!("  {key}"), theme.selected);
                canvas.on_click(button.union(key), Action::Open(action));
            }
            canvas.put_cut(&mut row, in_use, Style::new());
        }
    }
}

const BACK: &str = " back to built-in";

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
        super::keys::PICKER
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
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
            Action::Confirm | Action::Pick(_) => return self.open(Use::Replace),
            Action::Open(OpenAction::Add) => return self.open(Use::Add),
            Action::Open(OpenAction::BuiltinWords) => {
                return close_if_begun(|_, context| {
                    loading::start_builtin(Some(loading::builtin_words(context)?), None, context)
                });
            }
            Action::Open(OpenAction::BuiltinPatterns) => {
                return close_if_begun(|numbers, context| {
                    loading::start_builtin(None, Some(loading::builtin_patterns(numbers)), context)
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
        path.chars().for_each(|c| _ = self.input.handle(InputRequest::InsertChar(c)));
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
        let rows = inside.height - footer;
        self.draw_list(canvas, inside.take_rows(rows));
        inside.take_rows(gap);
        self.draw_footer(canvas, inside);
    }
}
