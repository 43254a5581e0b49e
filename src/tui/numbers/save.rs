//! The pop-up that saves the results to a file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Rect;
use tempfile::NamedTempFile;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use crate::input::{Error, plural, printable};
use crate::numbers::Format;
use crate::tui::action::{Action, Trigger};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::effect::{Effect, Effects, warn};
use crate::tui::keymap::Scope;
use crate::tui::paths;
use crate::tui::screen::{Scene, Screen};

const SIZE: (u16, u16) = (56, 8);
const MOST_PATH_CHARS: usize = 4096;

/// Each format with its extension and a description.
const FORMATS: [(Format, &str, &str); 4] = [
    (Format::Csv, "csv", "CSV      every field, for a spreadsheet"),
    (Format::Pattern, "txt", "Pattern  +7 (903) 1234567 - Russia Beeline"),
    (Format::E164, "txt", "E.164    +79031234567"),
    (Format::Json, "json", "JSON     every field, an object a line"),
];

pub(super) struct SaveDialog {
    name: Input,
    /// A place in `FORMATS`.
    format: usize,
    /// The name is the one that was offered, so typing replaces it.
    is_untouched: bool,
    /// The user has been told that a file of this name exists.
    may_replace: bool,
}

impl Default for SaveDialog {
    fn default() -> Self {
        let name = Input::from("numbers.csv");
        SaveDialog { name, format: 0, is_untouched: true, may_replace: false }
    }
}

impl SaveDialog {
    /// A format's usual extension follows the choice.
    fn choose(&mut self, format: usize) {
        if let Some(stem) = self.name.value().strip_suffix(&format!(".{}", FORMATS[self.format].1))
        {
            self.name = Input::new(format!("{stem}.{}", FORMATS[format].1));
        }
        (self.format, self.may_replace) = (format, false);
    }

    /// The choice follows a format's usual extension.
    fn renamed(&mut self) {
        let extension = Path::new(self.name.value()).extension().unwrap_or_default();
        let fits = |format: &usize| extension.eq_ignore_ascii_case(FORMATS[*format].1);
        self.format =
            [self.format].into_iter().chain(0..FORMATS.len()).find(fits).unwrap_or(self.format);
        (self.is_untouched, self.may_replace) = (false, false);
    }

    fn save(&mut self, scene: &Scene) -> Effects {
        let path = paths::with_home(self.name.value().trim());
        if path.as_os_str().is_empty() {
            return warn("Type a name for the file");
        }
        let (text, count) = scene.numbers.export(FORMATS[self.format].0);
        let written = if self.may_replace { replace(&path, &text) } else { create(&path, &text) };
        match written {
            Ok(()) => {
                let notice = format!("Saved {} to {}", plural(count, "result"), path.display());
                vec![Effect::Close, Effect::Tell(notice)]
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists && path.is_file() => {
                self.may_replace = true;
                let key = scene.keys.label(Scope::Save, Action::Confirm);
                warn(format!("{} exists. {key} again replaces it", path.display()))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                warn(format!("Not saved: the folder of {} does not exist", path.display()))
            }
            Err(error) => warn(format!("Not saved: {}", Error::from(error).in_file(&path))),
        }
    }
}

/// Leaves no half-written file.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| _ = fs::remove_file(path))
}

/// The old file stays until the new one is whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.as_file().set_permissions(path.metadata()?.permissions())?;
    file.write_all(text.as_bytes())?;
    file.persist(&path)?;
    Ok(())
}

impl Screen for SaveDialog {
    fn scope(&self) -> Scope {
        Scope::Save
    }

    fn act(&mut self, action: Action, _: Trigger, scene: &Scene) -> Effects {
        match action {
            Action::Scroll(rows) => {
                self.choose(self.format.saturating_add_signed(rows.into()).min(FORMATS.len() - 1))
            }
            Action::Pick(format) => self.choose(format),
            Action::Confirm => return self.save(scene),
            _ => {}
        }
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, _: &Scene) -> Effects {
        if self.is_untouched && key.code.as_char().is_some() {
            self.name.reset();
        }
        self.name.handle_event(&Event::Key(key));
        self.renamed();
        Effects::new()
    }

    fn paste(&mut self, text: &str, _: &Scene) -> Effects {
        let name: String = text.trim().chars().take(MOST_PATH_CHARS).collect();
        self.name = Input::new(printable(&name).into_owned());
        self.renamed();
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Scene) {
        let theme = canvas.theme;
        let mut inside = canvas.popup(area, SIZE, "Save the results");
        let mut row = take_rows(&mut inside, 1);
        canvas.put(&mut row, "> ", theme.selected);
        canvas.input(row, &self.name);
        take_rows(&mut inside, 1);
        for (mut row, (place, (.., description))) in inside.rows().zip(FORMATS.iter().enumerate()) {
            canvas.targets.on_click(row, Action::Pick(place));
            let style = canvas.put_marker(&mut row, place == self.format);
            canvas.put_cut(&mut row, description, style);
        }
    }
}
