//! Editing a file: opening it, saving it, and the questions on the way.

mod document;

use std::path::PathBuf;

use super::popups::Question;
use crate::phone::{Motion, Phone};
use crate::store::UnsavedEdit;
use crate::tui::kit::action::Action;
use crate::tui::kit::event::Exit;
use crate::tui::kit::paths;
use crate::tui::kit::screen::{Effect, Effects, open, tell, warn};
pub(crate) use document::Document;
use document::Refusal;
pub(super) use document::read_text;

/// How much of the unsaved typing its question shows.
const SHOWN_CHARS: usize = 160;

/// What the phone writes on.
pub(crate) enum Source {
    /// The text that was left unfinished. It is saved as it changes.
    Draft,
    /// An empty text that is kept nowhere.
    New,
    File(Document),
}

pub(super) enum EditRequest {
    Save {
        how: How,
        then_leave: bool,
    },
    /// Put the unsaved text in place of the file's.
    Restore(UnsavedEdit),
    /// Add only what was typed, since the file has changed.
    Insert(UnsavedEdit),
    DiscardUnsaved,
}

impl From<EditRequest> for Effect {
    fn from(request: EditRequest) -> Effect {
        Effect::update(|editor: &mut Editor, context| {
            editor.serve(request, context.session.phone_mut())
        })
    }
}

pub(super) enum How {
    IfUnchanged,
    Overwrite,
    Beside(PathBuf),
}

pub(super) struct Editor {
    document: Document,
    /// The phone's version when its text was last the file's.
    saved_version: u64,
}

impl Editor {
    pub(super) fn new(document: Document, phone: &mut Phone) -> Editor {
        phone.open(document.text());
        Editor { document, saved_version: phone.version() }
    }

    pub(super) fn identity(&self) -> String {
        self.document.identity()
    }

    pub(super) fn unsaved(&self, text: String) -> UnsavedEdit {
        self.document.unsaved(text)
    }

    /// The file's name, with a dot while there is something to save.
    pub(super) fn title(&self, phone: &Phone) -> String {
        let is_saved = phone.version() == self.saved_version && phone.pending().is_empty();
        format!("{}{}", paths::name(self.document.path()), if is_saved { "" } else { " ●" })
    }

    /// What to say when the file has just been opened.
    pub(super) fn greeting(&self, unsaved: Option<UnsavedEdit>) -> Effects {
        let name = paths::name(self.document.path());
        let Some(unsaved) = unsaved.filter(|unsaved| unsaved.text() != self.document.text()) else {
            let is_read_only = self.document.is_read_only();
            return if is_read_only {
                warn(format!("{name} is read-only"))
            } else {
                Effects::new()
            };
        };
        let typed: String = unsaved.typed().trim().chars().take(SHOWN_CHARS).collect();
        let typed = if typed.is_empty() {
            "Only spaces or deletions.".into()
        } else {
            format!("“{}”", typed.replace(['\r', '\n', '\t'], " "))
        };
        let title = format!("Unsaved typing in {name}");
        let answer = |request| vec![Effect::from(request)];
        let question = if unsaved.is_based_on(self.document.text()) {
            Question::new(title, typed).or("Restore it", answer(EditRequest::Restore(unsaved)))
        } else {
            Question::new(title, format!("{typed}\nThe file has changed since."))
                .or(
                    "Insert that at the top of the file as it is now",
                    answer(EditRequest::Insert(unsaved.clone())),
                )
                .or(
                    "Restore my whole text in place of the file's",
                    answer(EditRequest::Restore(unsaved)),
                )
        };
        open(question.or("Discard it", answer(EditRequest::DiscardUnsaved)))
    }

    pub(super) fn serve(&mut self, request: EditRequest, phone: &mut Phone) -> Effects {
        match request {
            EditRequest::Save { how, then_leave } => return self.save(how, then_leave, phone),
            EditRequest::Restore(unsaved) => {
                phone.open(unsaved.text());
                phone.move_cursor(Motion::To(unsaved.cursor()));
            }
            EditRequest::Insert(unsaved) => phone.insert(unsaved.typed()),
            EditRequest::DiscardUnsaved => return vec![Effect::KeepText],
        }
        Effects::new()
    }

    fn save(&mut self, how: How, then_leave: bool, phone: &mut Phone) -> Effects {
        phone.settle();
        let text = phone.text();
        let saved = match how {
            // What was only looked at is left alone, whatever has happened to it meanwhile.
            How::IfUnchanged
                if text == self.document.text() && (then_leave || self.document.exists()) =>
            {
                Ok(())
            }
            How::IfUnchanged => self.document.save(&text, false),
            How::Overwrite => self.document.save(&text, true),
            How::Beside(path) => self.document.write(path, &text),
        };
        let name = paths::name(self.document.path());
        let again = |how, then_leave| vec![Effect::from(EditRequest::Save { how, then_leave })];
        let question = |title: String, text: String| {
            let free = self.document.free_name();
            let beside = format!("Save my text beside it, as {}", paths::name(&free));
            Question::new(title, text)
                .or("Go back to the text", Effects::new())
                .or(beside, again(How::Beside(free), false))
        };
        match saved {
            Ok(()) => {
                // Typing that was offered back and not answered for is offered again.
                let was_typed_in =
                    std::mem::replace(&mut self.saved_version, phone.version()) != phone.version();
                let last = if then_leave {
                    vec![Effect::Exit(Exit::Saved)]
                } else {
                    tell(format!("Saved {name}"))
                };
                was_typed_in.then_some(Effect::KeepText).into_iter().chain(last).collect()
            }
            Err(Refusal::ChangedMeanwhile) => {
                let text = "Another program has changed it since it was opened.".into();
                open(
                    question(format!("{name} has changed on disk"), text)
                        .or("Overwrite their changes", again(How::Overwrite, then_leave)),
                )
            }
            Err(Refusal::Failed(error)) => {
                let question = question(format!("{name} was not saved"), error.to_string());
                open(question.or("Leave without saving", vec![Effect::Act(Action::Quit)]))
            }
        }
    }
}
