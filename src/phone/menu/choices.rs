//! What the menu's choices do.

use super::pages::PageId;
use super::{Command, KeypadMenu, Reply, accents};
use crate::phone::{MarkSource, Mode, Motion, Phone};

/// Marks after which a run of digits goes on, as in `7:30`, `1/2` and `+44`.
pub(super) const WITHIN_NUMBER: &str = ".,:/-+*=×–($€£#";

#[derive(Clone, Debug)]
pub(crate) enum MenuAction {
    Open(PageId),
    Mark(char, MarkSource),
    Text(String),
    /// Put this letter in place of the last one.
    Accent(char),
    Digits,
    Spell,
    Join,
    PickAgain,
    Undo,
    Redo,
    DeleteWord,
    DeleteBack,
    DeleteForward,
    Clear,
    Move(Motion),
    Mode(Mode),
    ChangeCase,
    KeepWord,
    FlipKeypad,
    ToggleRevising,
    Ask(Command),
}

impl KeypadMenu {
    pub(crate) fn carry_out(&mut self, phone: &mut Phone, action: MenuAction) -> Reply {
        if !self.stays_open_after(&action) {
            self.path.clear();
            self.is_in_number &=
                matches!(action, MenuAction::Mark(mark, _) if WITHIN_NUMBER.contains(mark));
        }
        match action {
            MenuAction::Open(PageId::Accents(_)) if accents::of_last_letter(phone).is_empty() => {
                return Reply::Tell("No letter with accented forms is before the cursor".into());
            }
            MenuAction::Open(place) => self.path.push(place),
            MenuAction::Mark(mark, source) => phone.put_mark(mark, source),
            MenuAction::Text(text) => {
                // An ending such as `.com` stands right after its name, as a full stop does.
                if text.len() > 1 && text.starts_with('.') {
                    phone.enter_word();
                    phone.remove_space();
                }
                phone.type_text(&text);
            }
            MenuAction::Accent(letter) => accents::put(phone, letter),
            MenuAction::Digits => {
                phone.settle();
                self.is_in_number = phone.mode() != Mode::Digits;
            }
            MenuAction::Spell => phone.start_spelling(),
            MenuAction::Join => return Reply::or_tell(phone.join(), "No word is there to join"),
            MenuAction::PickAgain => {
                return Reply::or_tell(
                    phone.pick_again(),
                    "No word of this keypad is at the cursor",
                );
            }
            MenuAction::Undo => return Reply::or_tell(phone.undo(), "Nothing to undo"),
            MenuAction::Redo => return Reply::or_tell(phone.redo(), "Nothing to redo"),
            MenuAction::DeleteWord => phone.delete_word(),
            MenuAction::DeleteBack => return self.erase(phone),
            MenuAction::DeleteForward => return Reply::of(phone.delete_forward()),
            MenuAction::Clear => phone.clear(),
            MenuAction::Move(motion) => return Reply::of(phone.move_cursor(motion)),
            MenuAction::Mode(mode) => phone.set_mode(mode),
            MenuAction::ChangeCase => {
                return Reply::or_tell(phone.change_case(), "No word is at the cursor");
            }
            MenuAction::KeepWord => return Reply::Command(Command::KeepWords),
            MenuAction::FlipKeypad => return Reply::Command(Command::FlipKeypad),
            MenuAction::ToggleRevising => return Reply::Command(Command::ToggleRevising),
            MenuAction::Ask(command) => {
                if self.host.owns_text() {
                    phone.settle();
                }
                return Reply::Command(command);
            }
        }
        Reply::Done
    }

    /// What is usually done several times in a row leaves its page open.
    fn stays_open_after(&self, action: &MenuAction) -> bool {
        match action {
            MenuAction::Open(_)
            | MenuAction::ChangeCase
            | MenuAction::Undo
            | MenuAction::Redo
            | MenuAction::Ask(Command::NextTheme) => true,
            MenuAction::PickAgain => false,
            _ => self.path.last() == Some(&PageId::Cursor),
        }
    }
}
