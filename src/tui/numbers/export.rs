//! The pop-up that saves the results to a file.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use crossterm::event::KeyEvent;
use tui_input::Input;

use super::panel::NumbersPanel;
use super::source::SourceFile;
use crate::input::{Error, plural, printable};
use crate::numbers::Format;
use crate::store::replace_file;
use crate::tui::kit::{
    Action, Canvas, Effect, Effects, NumbersAction, Rect, Scope, Screen, ScreenContext, Trigger,
    edit_line, paths, warn,
};

const WIDTH: u16 = 56;
/// The frame, the name and a gap.
const OTHER_ROWS: u16 = 4;
const MAX_PATH_CHARS: usize = 4096;

/// What is written.
#[derive(Clone, Copy)]
enum SaveForm {
    /// The opened file with its corrections, and perhaps with each valid number as E.164.
    Same {
        is_clean: bool,
    },
    Results(Format),
}

/// Each form with its extension and a description. The first two need an opened file, and have its
/// extension.
const FORMS: [(SaveForm, &str, &str); 6] = [
    (SaveForm::Same { is_clean: true }, "", "Same     the whole file, with numbers as E.164"),
    (SaveForm::Same { is_clean: false }, "", "Same     the whole file, with corrections only"),
    (SaveForm::Results(Format::Csv), "csv", "CSV      every field, for a spreadsheet"),
    (SaveForm::Results(Format::Pattern), "txt", "Pattern  +7 (903) 1234567 - Russia Beeline"),
    (SaveForm::Results(Format::E164), "txt", "E.164    +79031234567"),
    (SaveForm::Results(Format::Json), "json", "JSON     every field, an object a line"),
];

#[derive(Clone)]
pub(super) struct SaveDialog {
    name: Input,
    /// The file that was opened last.
    source: Option<Arc<SourceFile>>,
    forms: &'static [(SaveForm, &'static str, &'static str)],
    /// A place in `forms`.
    chosen: usize,
    /// The name is the one that was offered, so typing replaces it.
    is_untouched: bool,
    /// The user has been told that a file of this name exists.
    may_replace: bool,
}

impl SaveDialog {
    pub(super) fn new(source: Option<Arc<SourceFile>>) -> Self {
        let source = source.filter(|source| source.file.is_writable());
        let (name, forms) = match &source {
            Some(source) => {
                let name = paths::name(&source.path);
                let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
                (
                    paths::shown(&source.path.with_file_name(format!("{stem}-clean{extension}"))),
                    &FORMS[..],
                )
            }
            None => ("numbers.csv".into(), &FORMS[2..]),
        };
        SaveDialog {
            name: name.into(),
            source,
            forms,
            chosen: 0,
            is_untouched: true,
            may_replace: false,
        }
    }

    fn extension(&self, place: usize) -> &str {
        let own = self.source.as_ref().and_then(|source| source.path.extension()?.to_str());
        Some(self.forms[place].1).filter(|usual| !usual.is_empty()).or(own).unwrap_or("txt")
    }

    /// A form's usual extension follows the choice.
    fn choose(&mut self, place: usize) {
        if let Some(stem) =
            self.name.value().strip_suffix(&format!(".{}", self.extension(self.chosen)))
        {
            self.name = Input::new(format!("{stem}.{}", self.extension(place)));
        }
        (self.chosen, self.may_replace) = (place, false);
    }

    /// The choice follows a form's usual extension.
    fn renamed(&mut self) {
        let extension = Path::new(self.name.value()).extension().unwrap_or_default();
        let fits = |&place: &usize| extension.eq_ignore_ascii_case(self.extension(place));
        self.chosen =
            [self.chosen].into_iter().chain(0..self.forms.len()).find(fits).unwrap_or(self.chosen);
        (self.is_untouched, self.may_replace) = (false, false);
    }

    /// The bytes to write, and what they are.
    fn content(&self, panel: &mut NumbersPanel) -> Result<(Vec<u8>, String), Error> {
        match (self.forms[self.chosen].0, &self.source) {
            (SaveForm::Same { is_clean }, Some(source)) => {
                panel.list.read_on(usize::MAX);
                let bytes =
                    source.rewritten(panel.list.rows(), is_clean.then(|| panel.cleaner()))?;
                Ok((bytes, "the whole file".into()))
            }
            (SaveForm::Same { .. }, None) => Err(Error::invalid("no file is open")),
            (SaveForm::Results(format), _) => {
                let (text, count) = panel.export(format);
                Ok((text.into_bytes(), plural(count, "result")))
            }
        }
    }

    fn save(mut self, numbers: &mut NumbersPanel, context: &ScreenContext) -> Effects {
        let path = paths::with_home(self.name.value().trim());
        let opened = numbers.source_at(&path);
        let is_same = matches!(self.forms[self.chosen].0, SaveForm::Same { .. })
            && opened.as_ref().map(Arc::as_ptr) == self.source.as_ref().map(Arc::as_ptr);
        if path.as_os_str().is_empty() {
            return warn("Type a name for the file");
        } else if opened.is_some() && !is_same {
            return warn(
                "That file is open, and would lose its other content. Choose another name",
            );
        }
        let is_writable =
            |file: std::fs::Metadata| file.is_file() && !file.permissions().readonly();
        if path.metadata().is_ok_and(is_writable) && !std::mem::replace(&mut self.may_replace, true)
        {
            let key = context.keys.label_in(super::keys::SAVE, Action::Confirm);
            let question = format!("{} exists. {key} again replaces it", path.display());
            return vec![Effect::Close, Effect::Open(Box::new(self)), Effect::Warn(question)];
        }
        let (bytes, what) = match self.content(numbers) {
            Ok(content) => content,
            Err(error) => return warn(format!("Not saved: {error}")),
        };
        let mut notice = format!("Saved {what} to {}", path.display());
        if numbers.list.guessed() > 0 {
            let next = context.keys.label_in(super::keys::SCOPE, NumbersAction::Next);
            notice += &format!(". Guesses count only once accepted: {next} goes to them");
        }
        let effects = vec![Effect::Close, Effect::Tell(notice)];
        if let Some(opened) = opened {
            return match numbers.replace_source(&opened, &bytes) {
                Ok(()) => numbers.read_again(effects, &context.keys),
                Err(error) => warn(format!("Not saved: {error}")),
            };
        }
        match replace_file(&path, |out| out.write_all(&bytes)) {
            Ok(()) => effects,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                warn(format!("Not saved: the folder of {} does not exist", path.display()))
            }
            Err(error) => warn(format!("Not saved: {}", Error::from(error).in_file(&path))),
        }
    }
}

impl Screen for SaveDialog {
    fn scope(&self) -> Scope {
        super::keys::SAVE
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        match action {
            Action::Scroll(rows) => self
                .choose(self.chosen.saturating_add_signed(rows.into()).min(self.forms.len() - 1)),
            Action::Pick(place) => self.choose(place),
            Action::Confirm => {
                let dialog = self.clone();
                return vec![Effect::update(move |numbers, context| dialog.save(numbers, context))];
            }
            _ => {}
        }
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        if self.is_untouched && key.code.as_char().is_some() {
            self.name.reset();
        }
        edit_line(&mut self.name, key);
        self.renamed();
        Effects::new()
    }

    fn paste(&mut self, text: &str, _: &mut ScreenContext) -> Effects {
        let name: String = text.trim().chars().take(MAX_PATH_CHARS).collect();
        self.name = Input::new(printable(&name).into_owned());
        self.renamed();
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let theme = canvas.theme;
        let mut inside =
            canvas.popup(area, (WIDTH, OTHER_ROWS + self.forms.len() as u16), "Save the results");
        let mut row = inside.take_rows(1);
        canvas.put(&mut row, "> ", theme.selected);
        canvas.input(row, &self.name);
        inside.take_rows(1);
        for (mut row, (place, (.., description))) in
            inside.rows().zip(self.forms.iter().enumerate())
        {
            canvas.on_click(row, Action::Pick(place));
            let style = canvas.put_marker(&mut row, place == self.chosen);
            canvas.put_cut(&mut row, description, style);
        }
    }
}
