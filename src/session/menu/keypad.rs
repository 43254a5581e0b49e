//! Decides whether a press is the phone's, a digit of a number, or the menu's.

use super::accents;
use super::action::{MenuAction, PageId};
use super::page::{Hint, Page};
use super::pages::Pages;
use super::paging::{Turn, ZERO, press_on};
use crate::keypad::Key;
use crate::phone::{Mode, Phone, Press, State};
use crate::session::options::{Host, Scheme};
use crate::session::reply::{Command, Reply};

/// Marks after which a run of digits goes on, as in `7:30`, `1/2` and `+44`.
const WITHIN_NUMBER: &str = ".,:/-+*=×–($€£#";

/// What came of a press.
pub(in crate::session) enum Pressed {
    Done(Reply),
    /// The session is to carry this out.
    Chose(MenuAction),
}

/// Reads the keypad's presses for a phone. The menu's keys mean nothing to the phone itself.
#[derive(Clone, Debug)]
pub(crate) struct KeypadMenu {
    pages: Pages,
    scheme: Scheme,
    /// The pages that lead to the open one, itself included. Empty while the menu is closed.
    path: Vec<PageId>,
    /// Digit keys write digits until the number ends.
    is_in_number: bool,
    /// The last press dropped keys that spell no word, and `-` would spell in their place.
    offers_spelling: bool,
    last: LastPress,
    /// Whether `-` between words takes up the word before.
    reopens_words: bool,
}

/// What `0` needs to know about the press before it. Each version is the text's after that
/// press, so that anything else which edits the text makes it void.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LastPress {
    Other,
    MarkInNumber,
    /// A `0` that ended a word or added a space.
    Zero {
        version: u64,
        has_spaced: bool,
    },
    /// A word came with a space that nobody pressed.
    Spaced {
        version: u64,
    },
}

impl KeypadMenu {
    pub(crate) fn new(host: Host, scheme: Scheme) -> KeypadMenu {
        KeypadMenu {
            pages: Pages { host, languages: [].into() },
            scheme,
            path: Vec::new(),
            is_in_number: false,
            offers_spelling: false,
            last: LastPress::Other,
            reopens_words: !host.owns_text(),
        }
    }

    pub(crate) fn set_reopening(&mut self, reopens_words: bool) {
        self.reopens_words = reopens_words;
    }

    /// The last press was a `0`, whose space a second one would take back.
    pub(crate) fn follows_zero(&self) -> bool {
        matches!(self.last, LastPress::Zero { .. })
    }

    #[cfg(feature = "cli")]
    pub(crate) fn scheme(&self) -> Scheme {
        self.scheme
    }

    pub(crate) fn set_languages(&mut self, codes: &[String]) {
        self.pages.languages = codes.into();
    }

    pub(crate) fn is_open(&self) -> bool {
        !self.path.is_empty()
    }

    /// How the digit keys are read now: the phone's mode, or 123 during a run of digits.
    pub(crate) fn mode(&self, phone: &Phone) -> Mode {
        let is_over = phone.open_mark().is_none() && self.has_left_number(phone);
        if self.is_in_number && !is_over { Mode::Digits } else { phone.mode() }
    }

    /// Enters the pending word without a space, and shows the first page.
    fn open(&mut self, phone: &mut Phone) {
        phone.enter_word();
        self.path = vec![PageId::First];
    }

    /// Closes the menu and ends a run of digits.
    pub(crate) fn close(&mut self) {
        self.path.clear();
        (self.is_in_number, self.offers_spelling, self.last) = (false, false, LastPress::Other);
    }

    pub(crate) fn page(&self, phone: &Phone) -> Option<Page> {
        Page::of(self.path.last()?, &self.pages, phone)
    }

    /// The keys that mean something unusual just now, while the menu is closed.
    pub(crate) fn hint(&self, phone: &Phone) -> Option<Vec<Hint>> {
        Some(match phone.state() {
            _ if self.is_open() => return None,
            _ if self.offers_spelling => vec![('-', "spell it")],
            _ if self.mode(phone) != phone.mode() => {
                vec![('+', "space"), ('/', "letters"), ('*', "menu")]
            }
            State::Correction => vec![('+', "spell it")],
            State::Idle if self.reopens_words && phone.follows_correction() => {
                vec![('-', "spell it instead")]
            }
            State::Idle if phone.points_at_word() => vec![('*', "pick the word again")],
            _ => return None,
        })
    }

    /// Opens, keeps or closes the pages for a choice.
    pub(in crate::session) fn follow(&mut self, action: &MenuAction, phone: &Phone) {
        match action {
            MenuAction::Open(PageId::Accents(_)) if accents::of_last_letter(phone).is_empty() => {}
            MenuAction::Open(page) => self.path.push(page.clone()),
            // What is usually done several times in a row leaves its page open.
            MenuAction::ChangeCase
            | MenuAction::Undo
            | MenuAction::Redo
            | MenuAction::Ask(Command::NextTheme) => {}
            _ if self.path.last() == Some(&PageId::Cursor)
                && !matches!(action, MenuAction::PickAgain) => {}
            _ => {
                self.path.clear();
                self.is_in_number = match action {
                    MenuAction::Digits => phone.mode() != Mode::Digits,
                    MenuAction::Mark(mark, _) => self.is_in_number && WITHIN_NUMBER.contains(*mark),
                    _ => false,
                };
            }
        }
    }

    pub(in crate::session) fn press(&mut self, phone: &mut Phone, press: Press) -> Pressed {
        // A mark that ends the number may yet be changed or erased.
        let may_return =
            press == Press::Back || matches!(press, Press::Mark(_)) && phone.open_mark().is_some();
        self.is_in_number &= may_return || !self.has_left_number(phone);
        let last = std::mem::replace(&mut self.last, LastPress::Other);
        let offered_spelling = std::mem::take(&mut self.offers_spelling);
        let Some(page) = self.path.last_mut() else {
            return Pressed::Done(match press {
                Press::Back if offered_spelling => {
                    phone.start_spelling();
                    Reply::Done
                }
                _ if self.is_in_number => self.press_in_number(phone, press, last),
                _ => self.press_and_tell(phone, press, last),
            });
        };
        match press_on(page, press, &self.pages, phone) {
            Turn::Stay(reply) => return Pressed::Done(reply),
            Turn::Choose(action) => return Pressed::Chose(action),
            Turn::Back => drop(self.path.pop()),
            // After a word that brought its own space, `0 0` leaves none either.
            Turn::First if last == (LastPress::Spaced { version: phone.version() }) => {
                phone.remove_space()
            }
            Turn::First => self.path.truncate(1),
            Turn::Close => self.path.clear(),
            Turn::Pass => {
                self.close();
                phone.press(press);
            }
        }
        Pressed::Done(Reply::Done)
    }

    /// Tells of keys that the press drops because they spell no word.
    fn press_and_tell(&mut self, phone: &mut Phone, press: Press, last: LastPress) -> Reply {
        let is_unknown = !phone.pending().is_empty()
            && phone.state() != State::Spelling
            && phone.shown().is_none();
        let reply = self.press_in_text(phone, press, last);
        match press {
            _ if !is_unknown || !phone.pending().is_empty() => reply,
            // The one word that is left completes itself in T2005.
            Press::Digit(key) if key.has_letters() => reply,
            Press::Digit(_) | Press::Space if phone.open_mark().is_none() => {
                self.offers_spelling = true;
                Reply::Tell(
                    "No word is on those keys, so they were dropped. Press - to spell it".into(),
                )
            }
            Press::Digit(_) | Press::Mark(_) | Press::Enter => Reply::Tell(
                "No word is on those keys, so they were dropped. 0 0 / spells one".into(),
            ),
            _ => reply,
        }
    }

    pub(crate) fn offers_spelling(&self) -> bool {
        self.offers_spelling
    }

    /// Whether the last press wrote a mark that no number has, such as the end of a question.
    fn has_left_number(&self, phone: &Phone) -> bool {
        self.last == LastPress::MarkInNumber
            && !phone.around_cursor().0.ends_with(|c| WITHIN_NUMBER.contains(c))
    }

    /// The last press entered a word with a space that `0 0` would take back.
    pub(crate) fn follows_unasked_space(&self) -> bool {
        matches!(self.last, LastPress::Spaced { .. })
    }

    fn press_in_text(&mut self, phone: &mut Phone, press: Press, last: LastPress) -> Reply {
        let has_digits = phone.mode() == Mode::Digits && phone.state() == State::Idle;
        let is_idle = phone.pending().is_empty();
        let (is_handset, is_program) =
            (self.scheme == Scheme::Handset, self.pages.host == Host::Program);
        match press {
            Press::Next if has_digits => self.open(phone),
            Press::Digit(ZERO) if !has_digits => self.press_zero(phone, last),
            Press::Digit(Key::SPACE) if is_handset && !has_digits => {
                phone.press(Press::Mark('.'));
            }
            Press::NextMode | Press::PreviousMode if is_handset && !has_digits => {
                phone.next_case();
            }
            Press::Next if is_idle && phone.points_at_word() && phone.pick_again() => {}
            Press::Next if is_handset && phone.state() == State::Idle => self.open(phone),
            Press::Advance if phone.state() == State::Correction => phone.choose(usize::MAX),
            // The program's line may hold text that the phone has never seen.
            Press::Digit(Key::SPACE) | Press::Space if is_program && is_idle && !has_digits => {
                phone.type_space();
            }
            Press::Back if !self.reopens_words && is_idle => return Reply::of(phone.erase()),
            Press::Back if phone.follows_correction() => phone.spell_instead(),
            _ => {
                let version = phone.version();
                let had_effect = phone.press(press);
                let is_unasked = press == Press::Advance || phone.just_completed().is_some();
                if is_unasked && !has_digits && phone.version() != version {
                    self.last = LastPress::Spaced { version: phone.version() };
                }
                return Reply::of(had_effect);
            }
        }
        Reply::Done
    }

    /// `0` is a space where one can go and the menu elsewhere. A second `0` is always the menu,
    /// and takes the first one's space back.
    fn press_zero(&mut self, phone: &mut Phone, last: LastPress) {
        let before = phone.version();
        match last {
            LastPress::Zero { version, has_spaced }
                if version == before && phone.pending().is_empty() =>
            {
                if has_spaced {
                    phone.remove_space();
                }
                self.open(phone);
            }
            _ if phone.press(Press::Digit(ZERO)) => {
                let (version, has_spaced) = (phone.version(), phone.version() != before);
                self.last = LastPress::Zero { version, has_spaced };
            }
            _ => {
                self.open(phone);
                self.last = last;
            }
        }
    }

    fn press_in_number(&mut self, phone: &mut Phone, press: Press, last: LastPress) -> Reply {
        match press {
            Press::Digit(key) => phone.type_digit(key),
            Press::Next => self.open(phone),
            Press::Mark(_) => {
                self.last = LastPress::MarkInNumber;
                return Reply::of(phone.press(press));
            }
            Press::Back if last == LastPress::MarkInNumber => return Reply::of(phone.erase()),
            Press::Back => {
                let is_in_number = |c: char| c.is_ascii_digit() || WITHIN_NUMBER.contains(c);
                self.is_in_number = phone.around_cursor().0.ends_with(is_in_number);
                if self.is_in_number {
                    return Reply::of(phone.erase());
                }
            }
            Press::Advance | Press::Space | Press::Enter => {
                self.is_in_number = false;
                phone.press(if press == Press::Enter { press } else { Press::Space });
            }
            Press::NextMode | Press::PreviousMode | Press::Escape => self.is_in_number = false,
            Press::Previous => return Reply::Ignored,
        }
        Reply::Done
    }
}
