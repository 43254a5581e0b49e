//! Where the text comes from and where it is kept: the draft, a file, or nowhere.

use super::App;
use crate::phone::Motion;
use crate::tui::edit::{EditRequest, Editor, How, Source};
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::effect::{Effect, Effects, tell};
use crate::tui::kit::event::Exit;

impl App {
    /// Reads the little that the first frame needs.
    pub(super) fn open_text(&mut self, source: Source) -> Effects {
        let phone = &mut self.phone_panel.phone;
        let effects = match source {
            Source::New => Effects::new(),
            Source::File(document) => {
                let editor = self.editor.insert(Editor::new(document, phone));
                editor.greeting(self.saving.unsaved_edit(&editor.identity()))
            }
            Source::Draft => {
                let draft = self.saving.take_draft();
                phone.open(&draft);
                phone.move_cursor(Motion::End);
                let [clear, done, help] = [PhoneAction::Clear.into(), Action::Done, Action::Help]
                    .map(|action| self.keys.label(action));
                let notice = format!(
                    "Your draft is back. {clear} clears it, {done} finishes it, {help} is help"
                );
                if draft.is_empty() || self.notice.is_some() {
                    Effects::new()
                } else {
                    tell(notice)
                }
            }
        };
        let settings = self.settings();
        self.saving.begin_with(&self.phone_panel.phone, &settings);
        effects
    }

    /// Saves at the user's request.
    pub(super) fn save_text(&mut self, then_leave: bool) -> Effects {
        if self.editor.is_some() {
            // An earlier question about saving would be out of date.
            self.screens.retain(|screen| screen.scope() != crate::tui::popups::QUESTION);
            return vec![Effect::Edit(EditRequest::Save { how: How::IfUnchanged, then_leave })];
        }
        if then_leave {
            return vec![Effect::Exit(Exit::Done)];
        }
        self.phone_panel.phone.settle();
        self.keep_text();
        let done = self.keys.label(Action::Done);
        match self.saving.flush() {
            _ if !self.saving.keeps_draft() => {
                tell(format!("No draft is kept in this run. {done} prints the text"))
            }
            true => tell(format!("The draft is saved. {done} prints the text")),
            false => vec![Effect::Warn("The draft is not saved".into()), Effect::ShowStoreNotices],
        }
    }

    pub(super) fn keep_text(&self) {
        match &self.editor {
            Some(editor) => self.saving.keep_unsaved(editor.unsaved(self.phone().text())),
            None => self.saving.keep_draft(self.phone().text()),
        }
    }
}
