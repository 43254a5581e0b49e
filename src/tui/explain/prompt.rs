//! The browser's two questions: a word with its weight, and the name of a new file.

use std::io::Write;
use std::path::Path;

use crossterm::event::KeyEvent;

use crate::dictionary::{Dictionary, WordId};
use crate::input::{Error, excerpt, printable};
use crate::session::Words;
use crate::store::replace_file;
use crate::tui::kit::{
    Action, BrowserAction, Canvas, Effect, Effects, Input, Rect, Scope, Screen, ScreenContext,
    Trigger, edit_line, insert_text, paths, warn,
};
use crate::tui::open;

const SIZE: (u16, u16) = (56, 6);
const MAX_PASTED_CHARS: usize = 4096;

/// Carries out what was typed, or says why it cannot.
type Answer = Box<dyn Fn(&str, &mut ScreenContext) -> Result<Effects, String> + Send>;

pub(super) struct Prompt {
    title: &'static str,
    help: &'static str,
    input: Input,
    answer: Answer,
}

impl Prompt {
    /// Asks for a word and its weight, in place of the `old` one if there is any.
    pub(super) fn entry(old: Option<WordId>, dictionary: &Dictionary) -> Prompt {
        let (title, help) = match old {
            Some(_) => ("Change a word", "The word and its weight. The file stays as it is."),
            None => ("Add a word", "A word and its weight, as in hello 4."),
        };
        let weight = |id| dictionary.amount(dictionary.weight(id));
        let line = old.map(|id| format!("{} {}", dictionary.text(id), weight(id)));
        let answer: Answer = Box::new(move |text, context| {
            let (word, weight) = text.split_once(char::is_whitespace).unwrap_or((text, "1"));
            let Ok(number @ 0.0..=f64::MAX) = weight.trim().parse() else {
                let weight = excerpt(weight.trim());
                return Err(format!(
                    "{weight} is no weight. Write a word and a number, as in hello 4"
                ));
            };
            change(old, Some((word, number)), context)
        });
        Prompt { title, help, input: line.unwrap_or_default().into(), answer }
    }

    /// Offers a name that no file in the present folder has.
    pub(super) fn file_name(context: &ScreenContext) -> Prompt {
        let files = &context.languages().current().files;
        let first = files.first().and_then(|file| file.file_stem()?.to_str());
        let stem = first.map_or("words", |stem| stem.rsplit(':').next().unwrap_or(stem));
        let mut names = (2..1000).map(|number| format!("{}-{number}.txt", printable(stem)));
        let name = names.find(|name| !Path::new(name).exists()).unwrap_or_default();
        let (title, help) = ("Save the words", "The name of a new file, which is then in use.");
        Prompt { title, help, input: name.into(), answer: Box::new(save) }
    }
}

/// Removes a word, adds one, or both, and types with the result from now on.
pub(super) fn change(
    old: Option<WordId>,
    new: Option<(&str, f64)>,
    context: &mut ScreenContext,
) -> Result<Effects, String> {
    let word = new.map_or("", |(word, _)| word);
    let edited = context.languages().dictionary().edited(old, new);
    let dictionary = edited.map_err(|refusal| format!("{}: {refusal}", excerpt(word)))?;
    let moved = dictionary.find(word).filter(|&id| Some(id) != old);
    let words = Words { sources: context.languages().current().clone(), dictionary };
    let select = moved.map(|id| Effect::Act(Action::Browser(BrowserAction::Select(id))));
    context.session.use_words(words, false);
    Ok(select.into_iter().collect())
}

/// Writes the words, and opens the new file in their place.
fn save(name: &str, context: &mut ScreenContext) -> Result<Effects, String> {
    let file = &paths::resolve(name);
    if file.as_os_str().is_empty() || file.symlink_metadata().is_ok() {
        let name = excerpt(&paths::shown(file));
        return Err(format!("{name} is taken. Give the name of a new file"));
    }
    let text = context.languages().dictionary().to_text();
    replace_file(file, |out| out.write_all(text.as_bytes()))
        .map_err(|error| format!("Nothing was saved: {}", Error::from(error).in_file(file)))?;
    Ok(vec![open::instead(file.to_owned())])
}

impl Screen for Prompt {
    fn scope(&self) -> Scope {
        super::keys::PROMPT
    }

    fn act(&mut self, action: Action, _: Trigger, context: &mut ScreenContext) -> Effects {
        match (action == Action::Confirm).then(|| (self.answer)(self.input.value().trim(), context))
        {
            Some(Ok(effects)) => [Effect::Close].into_iter().chain(effects).collect(),
            Some(Err(refusal)) => warn(refusal),
            None => Effects::new(),
        }
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        edit_line(&mut self.input, key);
        Effects::new()
    }

    fn paste(&mut self, text: &str, _: &mut ScreenContext) -> Effects {
        let line: String =
            text.trim().lines().take(1).flat_map(str::chars).take(MAX_PASTED_CHARS).collect();
        insert_text(&mut self.input, &printable(&line.replace('\t', " ")));
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let mut inside = canvas.popup(area, SIZE, self.title);
        canvas.prompt(inside.take_rows(2), &self.input);
        canvas.paragraph(inside, self.help, canvas.theme.faint);
    }
}
