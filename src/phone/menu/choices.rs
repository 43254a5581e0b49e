//! What the menu's choices do.

use super::pages::Place;
use super::{Command, Controls, Host, Reply, accents};
use crate::phone::{Mode, Motion, Phone};

/// Marks after which a run of digits goes on, as in `7:30`, `1/2` and `+44`.
pub(super) const WITHIN_NUMBER: &str = ".,:/-+*=×–($€£#";

#[derive(Clone, Debug)]
pub(super) enum Deed {
    Open(Place),
    Mark(char),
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
    Ask(Command),
}

impl Controls {
    pub(super) fn carry_out(&mut self, phone: &mut Phone, deed: Deed) -> Reply {
        if !self.stays_open_after(&deed) {
            self.path.clear();
            self.is_in_number &= matches!(deed, Deed::Mark(mark) if WITHIN_NUMBER.contains(mark));
        }
        match deed {
            Deed::Open(Place::Accents(_)) if accents::of_last_letter(phone).is_empty() => {
                return Reply::Tell("No letter with accented forms is before the cursor");
            }
            Deed::Open(place) => self.path.push(place),
            Deed::Mark(mark) => phone.put_mark(mark),
            Deed::Text(text) => phone.edit(|phone| {
                // An ending such as `.com` stands right after its name, as a full stop does.
                if text.len() > 1 && text.starts_with('.') {
                    phone.remove_space();
                }
                phone.put(&text);
            }),
            Deed::Accent(letter) => accents::put(phone, letter),
            Deed::Digits => {
                phone.settle();
                self.is_in_number = phone.mode() != Mode::Digits;
            }
            Deed::Spell => phone.act(Phone::start_spelling),
            Deed::Join => return Reply::or_tell(phone.join(), "No word is there to join"),
            Deed::PickAgain => {
                return Reply::or_tell(
                    phone.pick_again(),
                    "No word of this keypad is at the cursor",
                );
            }
            Deed::Undo => return Reply::or_tell(phone.undo(), "Nothing to undo"),
            Deed::Redo => return Reply::or_tell(phone.redo(), "Nothing to redo"),
            Deed::DeleteWord => phone.delete_word(),
            Deed::DeleteBack => return self.erase(phone),
            Deed::DeleteForward => return Reply::of(phone.delete_forward()),
            Deed::Clear => phone.clear(),
            Deed::Move(motion) => return Reply::of(phone.move_cursor(motion)),
            Deed::Mode(mode) => phone.set_mode(mode),
            Deed::Ask(command) => {
                if self.host == Host::Program {
                    phone.settle();
                }
                return Reply::Command(command);
            }
        }
        Reply::Done
    }

    /// What is usually done several times in a row leaves its page open.
    fn stays_open_after(&self, deed: &Deed) -> bool {
        match deed {
            Deed::Open(_) | Deed::Undo | Deed::Redo | Deed::Ask(Command::NextTheme) => true,
            Deed::PickAgain => false,
            _ => self.path.last() == Some(&Place::Cursor),
        }
    }
}
