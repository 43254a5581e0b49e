//! Where the text comes from and where it is kept: the draft, a file, or nowhere.

use std::time::Duration;

use crate::phone::{Draft, Phone};
use crate::store::Saver;
use crate::tui::edit::{Editor, SaveMode, Source};
use crate::tui::kit::{Action, Effect, Effects, Exit, PhoneAction, ScreenContext, tell};

/// A longer text is not copied for the saver at each key, but [`LONG_TEXT_DELAY`] after the first.
const MAX_SHORT_TEXT: usize = 16 << 10;
const LONG_TEXT_DELAY: Duration = Duration::from_millis(500);

pub struct TextOwner {
    /// The file that the text belongs to, if any.
    pub(super) editor: Option<Editor>,
    pub(super) is_draft: bool,
    /// The version of the text and its pending word, as last seen.
    seen: (u64, String, usize),
    /// When the text is to be given to the saver, if it has changed.
    pub(super) due: Option<Duration>,
}

impl TextOwner {
    /// Puts the text into the session. Also returns what to say about it.
    pub(super) fn open(source: Source, context: &mut ScreenContext) -> (TextOwner, Effects) {
        let can_save = context.autosave.store().is_some_and(|store| !store.is_read_only());
        let is_draft = matches!(source, Source::Draft) && can_save;
        let (editor, mut effects) = match source {
            Source::File(file) => {
                let (editor, effects) = Editor::open(file, context);
                (Some(editor), effects)
            }
            _ => (None, Effects::new()),
        };
        let draft = context.autosave.saver().filter(|_| is_draft).map(Saver::take_draft);
        if let Some(draft) = draft.filter(|draft| !draft.text.is_empty()) {
            context.session.phone_mut().restore(&draft);
            let [clear, done] =
                [PhoneAction::Clear.into(), Action::Done].map(|action| context.keys.label(action));
            effects =
                tell(format!("Your draft is back. {clear} clears it, and {done} finishes it"));
        }
        (TextOwner { editor, is_draft, seen: state_of(context.phone()), due: None }, effects)
    }

    pub(super) fn keep_if_due(&mut self, context: &ScreenContext, is_urgent: bool) {
        let state = state_of(context.phone());
        if context.autosave.saver().is_some() && state != self.seen {
            let (before, after) = context.phone().around_cursor();
            let is_long = before.len() + after.len() > MAX_SHORT_TEXT;
            let delay = if is_long { LONG_TEXT_DELAY } else { Duration::ZERO };
            self.due.get_or_insert(context.now + delay);
            self.seen = state;
        }
        if self.due.take_if(|due| is_urgent || *due <= context.now).is_some() {
            self.keep(context);
        }
    }

    /// Queues the text as the draft, or as the file's unsaved typing.
    fn keep(&self, context: &ScreenContext) {
        let Some(saver) = context.autosave.saver() else { return };
        match &self.editor {
            Some(editor) => editor.keep(context),
            None if self.is_draft => saver.save_draft(context.phone().draft()),
            None => {}
        }
    }

    pub fn clear_draft(&self, context: &ScreenContext) {
        if let Some(saver) = context.autosave.saver().filter(|_| self.is_draft) {
            saver.save_draft(Draft::default());
        }
    }

    /// Saves at the user's request.
    pub(super) fn save(&mut self, then_leave: bool, context: &mut ScreenContext) -> Effects {
        if let Some(editor) = &mut self.editor {
            return editor.save(SaveMode::IfUnchanged, then_leave, context);
        }
        if then_leave {
            return vec![Effect::Exit(Exit::Done)];
        }
        context.session.phone_mut().settle();
        self.keep(context);
        let done = context.keys.label(Action::Done);
        match context.autosave.flush() {
            _ if !self.is_draft => {
                tell(format!("No draft is kept in this run. {done} prints the text"))
            }
            true => tell(format!("The draft is saved. {done} prints the text")),
            false => vec![Effect::Warn("The draft is not saved".into()), Effect::ShowStoreNotices],
        }
    }
}

fn state_of(phone: &Phone) -> (u64, String, usize) {
    (phone.version(), phone.pending_text(), phone.pending().len())
}
