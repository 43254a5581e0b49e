//! The menu's pages by name, and what its choices do.

use super::accents;
use super::emoji::Search;
use crate::keypad::{Key, MarkSource};
use crate::phone::{Mode, Motion, Phone};
use crate::session::reply::{Command, Reply};

/// A page of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PageId {
    First,
    /// A position in the list of the pages of marks.
    Marks(usize),
    Web,
    Letters,
    /// Each number counts pages of nine from the start of a longer list.
    Accents(usize),
    Emoji,
    EmojiGroup(usize, usize),
    EmojiName(Search),
    /// A character by its decimal number in Unicode.
    CodePoint(u32),
    Edit,
    Cursor,
    Ctrl,
    CtrlLetters(Key),
    More,
    Modes,
    Languages,
    Views,
    Other,
}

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
    ChangeCase,
    Undo,
    Redo,
    DeleteWord,
    DeleteBack,
    DeleteForward,
    Clear,
    Move(Motion),
    Mode(Mode),
    /// Make the word or address before the cursor an own word.
    KeepWord,
    /// By its code.
    Language(String),
    FlipKeypad,
    ToggleRevising,
    KeypadOff,
    Ask(Command),
}

impl MenuAction {
    /// Does the part that concerns the phone's text.
    pub(in crate::session) fn edit(self, phone: &mut Phone) -> Reply {
        match self {
            MenuAction::Open(PageId::Accents(_)) if accents::of_last_letter(phone).is_empty() => {
                return Reply::Tell("No letter with accented forms is before the cursor".into());
            }
            MenuAction::Mark(mark, source) => phone.put_mark(mark, source),
            MenuAction::Text(text) => {
                // An ending such as `.com` stands right after its name, as a full stop does.
                if text.len() > 1 && text.starts_with('.') {
                    phone.remove_space();
                }
                phone.type_text(&text);
            }
            MenuAction::Accent(letter) => accents::put(phone, letter),
            MenuAction::Digits => phone.settle(),
            MenuAction::Spell => phone.start_spelling(),
            MenuAction::Join => return Reply::or_tell(phone.join(), "No word is there to join"),
            MenuAction::PickAgain => {
                let reason = "No word of this keypad is at the cursor";
                return Reply::or_tell(phone.pick_again(), reason);
            }
            MenuAction::ChangeCase => {
                return Reply::or_tell(phone.change_case(), "No word is at the cursor");
            }
            MenuAction::Undo => return Reply::or_tell(phone.undo(), "Nothing to undo"),
            MenuAction::Redo => return Reply::or_tell(phone.redo(), "Nothing to redo"),
            MenuAction::DeleteWord => phone.delete_word(),
            MenuAction::DeleteBack => return Reply::of(phone.erase()),
            MenuAction::DeleteForward => return Reply::of(phone.delete_forward()),
            MenuAction::Clear => phone.clear(),
            MenuAction::Move(motion) => return Reply::of(phone.move_cursor(motion)),
            MenuAction::Mode(mode) => phone.set_mode(mode),
            MenuAction::Ask(command) => return Reply::Command(command),
            _ => {}
        }
        Reply::Done
    }
}
