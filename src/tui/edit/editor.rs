//! Saves the text to its file, and asks where something could be lost.

use super::document::{Document, MAX_BYTES, SaveError};
use super::merge::{difference, merge};
use super::search::Place;
use crate::phone::{Motion, Phone};
use crate::store::UnsavedEdit;
use crate::tui::kit::{
    Action, Chord, Effect, Effects, Exit, Keymap, ScreenContext, open, paths, tell, warn,
};
use crate::tui::phone;
use crate::tui::popups::Question;

/// How much of the unsaved typing its question shows.
const MAX_SHOWN_CHARS: usize = 160;

/// What the phone writes on.
pub(crate) enum Source {
    /// The text that was left unfinished. It is saved as it changes.
    Draft,
    /// An empty text that is kept nowhere.
    New,
    File(FileToEdit),
}

pub(crate) struct FileToEdit {
    pub document: Document,
    /// Where the cursor starts, if not at the top.
    pub start: Option<Place>,
    /// The top row's digits press keys even where the terminal can tell them from the keypad's.
    pub takes_top_row: bool,
}

pub(in crate::tui) enum SaveMode {
    IfUnchanged,
    /// Copy the file to `FILE.theirs` first.
    Overwrite,
    /// Write `FILE.mine` instead.
    Beside,
}

pub(in crate::tui) struct Editor {
    document: Document,
    /// The phone's version when its text was last the file's.
    saved_version: u64,
    /// The phone's version when the user was told that leaving would lose the typing.
    warned_version: Option<u64>,
    /// What earlier editors left unsaved and is yet to be offered, newest last.
    waiting: Vec<UnsavedEdit>,
}

/// Lets the key that turns the keypad off and on in `run` do so in the editor too, unless it has
/// another job there. It comes before the phone's own key, so that notices name it.
pub(crate) fn add_toggle(keys: &mut Keymap, toggle: Chord) {
    if keys.of(phone::SCOPE).all(|binding| !binding.chords.contains(&toggle)) {
        let own = keys.of(phone::SCOPE).find(|binding| binding.name == "verbatim");
        let mut chords = vec![toggle];
        chords.extend(own.iter().flat_map(|binding| binding.chords.iter()));
        keys.rebind(phone::SCOPE, "verbatim", &chords);
    }
}

impl Editor {
    /// Puts the file's text into the session. Also returns what to say or ask about it.
    pub(in crate::tui) fn open(file: FileToEdit, context: &mut ScreenContext) -> (Editor, Effects) {
        let FileToEdit { document, start, .. } = file;
        let phone = context.session.phone_mut();
        phone.open(document.text());
        if let Some(start) = start {
            phone.move_cursor(Motion::To(start.offset_in(document.text())));
        }
        let store = context.autosave.store();
        let mut waiting =
            store.map(|store| store.unsaved_edits(&document.identity())).unwrap_or_default();
        waiting.reverse();
        let saved_version = phone.version();
        let mut editor = Editor { document, saved_version, warned_version: None, waiting };
        let mut effects = editor.offer_next(context);
        if editor.document.path.metadata().is_ok_and(|file| file.permissions().readonly()) {
            effects.extend(warn(format!("{} is read-only", editor.name())));
        }
        (editor, effects)
    }

    /// The file's name, with a dot while there is something to save.
    pub(in crate::tui) fn title(&self, phone: &Phone) -> String {
        let is_saved = phone.version() == self.saved_version && phone.pending().is_empty();
        format!("{}{}", self.name(), if is_saved { "" } else { " ●" })
    }

    /// Where the cursor is.
    pub(in crate::tui) fn status(&self, phone: &Phone) -> String {
        let Place { line, column } = Place::after(phone.around_cursor().0);
        format!("Ln {line}, Col {}", column + phone.pending_text().chars().count())
    }

    /// Queues the text as unsaved typing, or takes that back if the text is the file's.
    pub(in crate::tui) fn keep(&self, context: &ScreenContext) {
        if let Some(saver) = context.autosave.saver() {
            let (base, text) = (self.document.text(), context.phone().text());
            let typed = difference(base, &text).new;
            saver.save_unsaved_edit(UnsavedEdit::new(self.document.identity(), base, text, typed));
        }
    }

    /// Leaves the file alone. Typing that would be lost takes a second press.
    pub(in crate::tui) fn quit(&mut self, context: &mut ScreenContext) -> Effects {
        context.session.commit();
        let version = Some(context.phone().version());
        if std::mem::replace(&mut self.warned_version, version) == version
            || context.phone().text() == self.document.text()
            || self.keep_now(context)
        {
            return vec![Effect::Exit(Exit::INTERRUPTED)];
        }
        let [save, quit] = [Action::Save, Action::Quit].map(|action| context.keys.label(action));
        warn(format!("This typing is kept nowhere. {save} saves it, and {quit} again drops it"))
    }

    pub(in crate::tui) fn save(
        &mut self,
        mode: SaveMode,
        then_leave: bool,
        context: &mut ScreenContext,
    ) -> Effects {
        context.session.phone_mut().settle();
        let text = context.phone().text();
        let document = &mut self.document;
        let saved = match mode {
            // What was only looked at is left alone, whatever has happened to it meanwhile.
            SaveMode::IfUnchanged
                if text == document.text() && (then_leave || document.on_disk.is_some()) =>
            {
                Ok(())
            }
            SaveMode::IfUnchanged => document.save(&text),
            SaveMode::Overwrite => document.overwrite(&text),
            SaveMode::Beside => document.write(document.free_name("mine"), &text),
        };
        if let Err(error) = saved {
            return open(self.question_about(error, &text, then_leave));
        }
        self.saved_version = context.phone().version();
        self.keep(context);
        if then_leave {
            vec![Effect::Exit(Exit::Saved)]
        } else if text.len() > MAX_BYTES {
            let (name, limit) = (self.name(), MAX_BYTES >> 20);
            warn(format!("Saved {name}. It is now over {limit} MiB, and will not open here again"))
        } else {
            tell(format!("Saved {}", self.name()))
        }
    }

    fn name(&self) -> String {
        paths::name(&self.document.path)
    }

    /// Says whether the typing is now on disk among the saved data.
    fn keep_now(&self, context: &ScreenContext) -> bool {
        self.keep(context);
        context.autosave.store().is_some_and(|store| !store.is_read_only())
            && context.autosave.flush()
    }

    fn question_about(&self, error: SaveError, text: &str, then_leave: bool) -> Question {
        let save = |mode, then_leave| answer(move |it, context| it.save(mode, then_leave, context));
        let [mine, theirs] = ["mine", "theirs"].map(|suffix| self.document.free_name(suffix));
        let beside = format!("Save my text beside it, as {}", paths::name(&mine));
        let question = |title: &str, cause: String| {
            Question::new(format!("{} {title}", self.name()), cause)
                .or("Go back to the text", Effects::new())
                .or(beside, save(SaveMode::Beside, false))
        };
        if let SaveError::Failed(error) = error {
            return question("was not saved", error.to_string())
                .or("Leave without saving", vec![Effect::Act(Action::Quit)]);
        }
        let cause = "Another program has changed it since it was opened.";
        let overwrite = format!("Overwrite it, and keep their text as {}", paths::name(&theirs));
        let question = question("has changed on disk", cause.into())
            .or(overwrite, save(SaveMode::Overwrite, then_leave));
        let now = Document::open(&self.document.path).ok();
        match now.and_then(|now| Some((merge(self.document.text(), now.text(), text)?, now))) {
            None => question,
            Some(((merged, cursor), now)) => question.or(
                "Keep both their change and mine, and save",
                answer(move |editor, context| {
                    editor.document = now;
                    show(&merged, cursor, context);
                    editor.save(SaveMode::IfUnchanged, then_leave, context)
                }),
            ),
        }
    }

    /// Asks about the newest typing that waits, if there is any.
    fn offer_next(&mut self, context: &mut ScreenContext) -> Effects {
        let Some(unsaved) = self.waiting.pop() else { return Effects::new() };
        let base = self.document.text();
        if unsaved.text() == base {
            return self.discard(&unsaved, context);
        }
        let typed: String = unsaved.typed().trim().chars().take(MAX_SHOWN_CHARS).collect();
        let typed = match typed.is_empty() {
            true => "Only spaces or deletions.".into(),
            false => format!("“{}”", typed.replace(['\r', '\n', '\t'], " ")),
        };
        let restore = |text: String, cursor| {
            let unsaved = unsaved.clone();
            answer(move |editor, context| {
                show(&text, cursor, context);
                editor.take_over(&unsaved, context)
            })
        };
        let later = || answer(Editor::offer_next);
        let title = format!("Unsaved typing in {}", self.name());
        let merged = || merge(base, &context.phone().text(), unsaved.text());
        let question = match unsaved.is_based_on(base).then(merged).flatten() {
            Some((text, cursor)) => Question::new(&title, &typed)
                .or("Restore it", restore(text, cursor))
                .or("Not now. Ask again next time", later()),
            None => {
                let inserted = unsaved.clone();
                let insert = answer(move |editor, context| {
                    context.session.phone_mut().insert(inserted.typed());
                    editor.take_over(&inserted, context)
                });
                let whole = restore(unsaved.text().into(), unsaved.cursor());
                let extent = "That is all from your first change to your last.";
                Question::new(&title, format!("{typed}\n{extent} The text has changed since."))
                    .or("Insert that at the cursor", insert)
                    .or("Not now. Ask again next time", later())
                    .or_with_enter("Put my whole text in place of this one", whole)
            }
        };
        let discard = answer(move |editor, context| editor.discard(&unsaved, context));
        let confirmation = Question::new("Discard it for good?", typed)
            .or("Keep it. Ask again next time", later())
            .or_with_enter("Discard it", discard);
        open(question.or("Discard it…", open(confirmation)))
    }

    /// The typing is part of this text now. Its old copy goes once the new one is safe.
    fn take_over(&mut self, unsaved: &UnsavedEdit, context: &mut ScreenContext) -> Effects {
        match self.keep_now(context) {
            true => self.discard(unsaved, context),
            false => self.offer_next(context),
        }
    }

    fn discard(&mut self, unsaved: &UnsavedEdit, context: &mut ScreenContext) -> Effects {
        context.autosave.store().inspect(|store| store.discard_edit(unsaved));
        self.offer_next(context)
    }
}

fn answer(
    change: impl FnOnce(&mut Editor, &mut ScreenContext) -> Effects + Send + 'static,
) -> Effects {
    vec![Effect::update(change)]
}

fn show(text: &str, cursor: usize, context: &mut ScreenContext) {
    let phone = context.session.phone_mut();
    phone.open(text);
    phone.move_cursor(Motion::To(cursor));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::kit::PhoneAction;

    #[test]
    fn notices_name_the_toggle_if_it_works() {
        for (toggle, label) in [(']', "Ctrl-]"), ('s', "Ctrl-Q")] {
            let mut keys = Keymap::default();
            add_toggle(&mut keys, Chord::Ctrl(toggle));
            assert_eq!(
                [keys.label(PhoneAction::ToggleKeypad), keys.label(Action::Save)],
                [label, "Ctrl-S"]
            );
        }
    }
}
