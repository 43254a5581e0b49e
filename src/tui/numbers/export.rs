//! The results as text, and the pop-up that saves them to a file.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use crossterm::event::KeyEvent;

use super::panel::{ListView, NumbersPanel};
use super::row::SourceFile;
use crate::contacts::Contact;
use crate::input::{Error, plural, printable};
use crate::numbers::{Format, Number, Output, Record};
use crate::store::replace_file_like;
use crate::tui::kit::{
    Action, Canvas, Effect, Effects, Input, Keymap, NumbersAction, Rect, Scope, Screen,
    ScreenContext, Trigger, edit_line, paths, warn,
};

const WIDTH: u16 = 56;
/// The frame, the name and a gap.
const OTHER_ROWS: u16 = 4;
const MAX_PATH_CHARS: usize = 4096;

/// Whether each valid number becomes E.164, and a description.
const FILE_FORMS: [(bool, &str); 2] = [
    (true, "Same     the whole file, with numbers as E.164"),
    (false, "Same     the whole file, with corrections only"),
];
const RESULT_FORMS: [(Format, &str, &str); 4] = [
    (Format::Csv, "csv", "CSV      every field, for a spreadsheet"),
    (Format::Pattern, "txt", "Pattern  +7 (903) 1234567 - Russia Beeline"),
    (Format::E164, "txt", "E.164    +79031234567"),
    (Format::Json, "json", "JSON     every field, an object a line"),
];

impl NumbersPanel {
    /// The results that pass the filter, and their count. Only JSON can mark a guess, so elsewhere
    /// one is invalid.
    pub(super) fn export(&mut self, format: Format) -> (String, usize) {
        self.list.read_on(usize::MAX);
        let output = Output::new(format, &[]);
        let (mut text, mut count) = (output.header(), 0);
        for (position, row) in (1..).zip(&self.list.rows) {
            let mut result = self.list.clean(row);
            if result.is_ok() && self.view == ListView::Invalid {
                continue;
            } else if format != Format::Json {
                result = result.and_then(Number::unless_guessed);
            }
            let Contact { input, name, column, place, .. } = row.contact();
            let line = place.map_or(position, |place| place.line);
            let record = Record { input, name, line, column, explanation: None };
            output.write(&record, &result, &mut text);
            count += 1;
        }
        (text, count)
    }
}

/// What is written.
#[derive(Clone)]
enum SaveForm {
    File { source: Arc<SourceFile>, is_clean: bool },
    Results(Format),
}

#[derive(Clone)]
pub(super) struct SaveDialog {
    name: Input,
    /// Each with its usual extension and its description.
    forms: Vec<(SaveForm, String, &'static str)>,
    chosen: usize,
    /// The name is the one that was offered, so typing replaces it.
    is_untouched: bool,
    /// The user has been told that a file of this name exists.
    may_replace: bool,
}

impl SaveDialog {
    /// `source` is the file that was opened last.
    pub(super) fn new(source: Option<&Arc<SourceFile>>) -> Self {
        let (mut name, mut forms) = ("numbers.csv".to_owned(), Vec::new());
        if let Some(source) = source.filter(|source| source.file.is_writable()) {
            let own = paths::name(&source.path);
            let (stem, ending) = own.split_at(own.find('.').unwrap_or(own.len()));
            name = paths::shown(&source.path.with_file_name(format!("{stem}-clean{ending}")));
            let extension = source.path.extension().and_then(|it| it.to_str()).unwrap_or("txt");
            for (is_clean, description) in FILE_FORMS {
                let form = SaveForm::File { source: source.clone(), is_clean };
                forms.push((form, extension.into(), description));
            }
        }
        for (format, extension, description) in RESULT_FORMS {
            forms.push((SaveForm::Results(format), extension.into(), description));
        }
        SaveDialog { name: name.into(), forms, chosen: 0, is_untouched: true, may_replace: false }
    }

    /// A form's usual extension follows the choice.
    fn choose(&mut self, place: usize) {
        let [old, new] = [self.chosen, place].map(|place| &self.forms[place].1);
        if let Some(stem) = self.name.value().strip_suffix(&format!(".{old}")) {
            self.name = format!("{stem}.{new}").into();
        }
        (self.chosen, self.may_replace) = (place, false);
    }

    /// The choice follows a form's usual extension.
    fn renamed(&mut self) -> Effects {
        let extension = Path::new(self.name.value()).extension().unwrap_or_default();
        let mut places = [self.chosen].into_iter().chain(0..self.forms.len());
        let fitting = places.find(|&place| extension.eq_ignore_ascii_case(&self.forms[place].1));
        self.chosen = fitting.unwrap_or(self.chosen);
        (self.is_untouched, self.may_replace) = (false, false);
        Effects::new()
    }

    fn save(mut self, numbers: &mut NumbersPanel, keys: &Keymap) -> Result<Effects, String> {
        let path = paths::with_home(self.name.value().trim());
        let (form, opened) = (self.forms[self.chosen].0.clone(), numbers.source_at(&path));
        let is_own = |it| matches!(&form, SaveForm::File { source, .. } if Arc::ptr_eq(source, it));
        let is_writable =
            path.metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly());
        if path.as_os_str().is_empty() {
            return Ok(warn("Type a name for the file"));
        } else if !opened.as_ref().is_none_or(is_own) {
            let cause = "That file is open, and would lose its other content";
            return Ok(warn(format!("{cause}. Choose another name")));
        } else if is_writable && !std::mem::replace(&mut self.may_replace, true) {
            let key = keys.label_in(super::keys::SAVE, Action::Confirm);
            let question = format!("{} exists. {key} again replaces it", path.display());
            return Ok(vec![Effect::Close, Effect::Open(Box::new(self)), Effect::Warn(question)]);
        }
        let source = match &form {
            SaveForm::File { source, .. } => Some(source),
            SaveForm::Results(_) => numbers.list.sources().last(),
        };
        let model = source.map_or(&path, |source| &source.path).clone();
        let (bytes, what) = match form {
            SaveForm::File { source, is_clean } => {
                numbers.list.read_on(usize::MAX);
                let bytes =
                    source.rewritten(&numbers.list.rows, is_clean.then(|| numbers.cleaner()));
                (bytes.map_err(|error| error.to_string())?, "the whole file".into())
            }
            SaveForm::Results(format) => {
                let (text, count) = numbers.export(format);
                (text.into_bytes(), plural(count, "result"))
            }
        };
        let mut notice = format!("Saved {what} to {}", path.display());
        if numbers.list.counts.guessed > 0 {
            let next = keys.label_in(super::keys::SCOPE, NumbersAction::Next);
            notice += &format!(". Guesses count only once accepted: {next} goes to them");
        }
        let effects = vec![Effect::Close, Effect::Tell(notice)];
        if let Some(opened) = opened {
            numbers.replace_source(&opened, &bytes).map_err(|error| error.to_string())?;
            return Ok(numbers.read_again(effects, keys));
        }
        match replace_file_like(&path, &model, |out| out.write_all(&bytes)) {
            Ok(()) => Ok(effects),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(format!("the folder of {} does not exist", path.display()))
            }
            Err(error) => Err(Error::from(error).in_file(&path).to_string()),
        }
    }
}

impl Screen for SaveDialog {
    fn scope(&self) -> Scope {
        super::keys::SAVE
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        let step = |rows: i16| self.chosen.saturating_add_signed(rows.into());
        match action {
            Action::Scroll(rows) => self.choose(step(rows).min(self.forms.len() - 1)),
            Action::Pick(place) => self.choose(place),
            Action::Confirm => {
                let dialog = self.clone();
                return vec![Effect::update(move |numbers, context| {
                    let saved = dialog.save(numbers, &context.keys);
                    saved.unwrap_or_else(|cause| warn(format!("Not saved: {cause}")))
                })];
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
        self.renamed()
    }

    fn paste(&mut self, text: &str, _: &mut ScreenContext) -> Effects {
        let name: String = text.trim().chars().take(MAX_PATH_CHARS).collect();
        self.name = printable(&name).into_owned().into();
        self.renamed()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let count = self.forms.len();
        let mut inside = canvas.popup(area, (WIDTH, OTHER_ROWS + count as u16), "Save the results");
        canvas.prompt(inside.take_rows(2), &self.name);
        for (mut row, place, style) in canvas.list(inside, 0..count, Some(self.chosen)) {
            canvas.put_cut(&mut row, self.forms[place].2, style);
        }
    }
}
