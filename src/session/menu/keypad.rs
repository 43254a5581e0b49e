//! Decides whether a press is the phone's, a digit of a number, or the menu's.

use super::action::{MenuAction, PageId};
use super::emoji::Search;
use super::pages::{Hint, Page, Pages};
use super::{accents, emoji};
use crate::keypad::Key;
use crate::phone::{Mode, Phone, Press, State};
use crate::session::options::{Host, Scheme};
use crate::session::reply::{Command, ProgramKey, Reply};

const ZERO: Key = Key::ALL[0];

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
    pub(in crate::session) pages: Pages,
    scheme: Scheme,
    /// The pages that lead to the open one, itself included. Empty while the menu is closed.
    path: Vec<PageId>,
    /// Digit keys write digits until the number ends.
    is_in_number: bool,
    /// The last press dropped keys that spell no word, and `-` would spell in their place.
    pub(in crate::session) offers_spelling: bool,
    last: LastPress,
    /// Whether `-` between words takes up the word before.
    pub(in crate::session) reopens_words: bool,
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
    pub(crate) fn new(host: Host, scheme: Scheme, languages: &[String]) -> KeypadMenu {
        KeypadMenu {
            pages: Pages { host, languages: languages.into() },
            scheme,
            path: Vec::new(),
            is_in_number: false,
            offers_spelling: false,
            last: LastPress::Other,
            reopens_words: !host.owns_text(),
        }
    }

    /// From which offset on the next `0` may lead to changing the text.
    pub(crate) fn may_change_from(&self, phone: &Phone) -> Option<usize> {
        match self.last {
            LastPress::Zero { .. } => Some(0),
            LastPress::Spaced { .. } => Some(phone.before().trim_end_matches(' ').len()),
            _ => None,
        }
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
        Some(self.pages.page(self.path.last()?, phone))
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
        Pressed::Done(if let Some(page) = self.path.last_mut() {
            let pressed = change_page(page, press, phone);
            match pressed.or_else(|| choice(page, press, &self.pages, phone).map(Pressed::Chose)) {
                Some(pressed) => return pressed,
                None => self.leave_page(phone, press, last),
            }
        } else if press == Press::Back && offered_spelling {
            phone.start_spelling();
            Reply::Done
        } else if self.is_in_number {
            self.press_in_number(phone, press, last)
        } else {
            self.press_and_tell(phone, press, last)
        })
    }

    fn leave_page(&mut self, phone: &mut Phone, press: Press, last: LastPress) -> Reply {
        match (self.path.last(), press) {
            (Some(PageId::Cursor | PageId::Edit), Press::Digit(ZERO))
            | (Some(PageId::First), Press::Next)
            | (_, Press::Enter | Press::Escape) => self.path.clear(),
            // After a word that brought its own space, `0 0` leaves none either.
            (_, Press::Digit(ZERO)) if last == (LastPress::Spaced { version: phone.version() }) => {
                phone.remove_space();
            }
            (_, Press::Digit(ZERO)) => self.path.truncate(1),
            (_, Press::Back) => _ = self.path.pop(),
            // A full keyboard's marks and space bar go on working.
            (_, Press::Mark(_) | Press::Space) => {
                self.close();
                phone.press(press);
            }
            _ => return Reply::Ignored,
        }
        Reply::Done
    }

    /// Tells of keys that the press drops because they spell no word.
    fn press_and_tell(&mut self, phone: &mut Phone, press: Press, last: LastPress) -> Reply {
        let is_unknown = !phone.pending().is_empty()
            && phone.state() != State::Spelling
            && phone.shown().is_none();
        let reply = self.press_in_text(phone, press, last);
        let advice = match press {
            _ if !is_unknown || !phone.pending().is_empty() => return reply,
            // The one word that is left completes itself in T2005.
            Press::Digit(key) if key.has_letters() => return reply,
            Press::Digit(_) | Press::Space if phone.open_mark().is_none() => {
                self.offers_spelling = true;
                "Press - to spell it"
            }
            Press::Digit(_) | Press::Mark(_) | Press::Enter => "0 0 / spells one",
            _ => return reply,
        };
        Reply::Tell(format!("No word is on those keys, so they were dropped. {advice}"))
    }

    /// Whether the last press wrote a mark that no number has, such as the end of a question.
    fn has_left_number(&self, phone: &Phone) -> bool {
        self.last == LastPress::MarkInNumber
            && !phone.before().ends_with(|c| WITHIN_NUMBER.contains(c))
    }

    /// The last press entered a word with a space that `0 0` would take back.
    #[cfg(feature = "cli")]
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
            Press::Digit(key) => phone.type_text(&key.to_string()),
            Press::Next => self.open(phone),
            Press::Mark(_) => {
                self.last = LastPress::MarkInNumber;
                return Reply::of(phone.press(press));
            }
            Press::Back if last == LastPress::MarkInNumber => return Reply::of(phone.erase()),
            Press::Back => {
                let is_in_number = |c: char| c.is_ascii_digit() || WITHIN_NUMBER.contains(c);
                self.is_in_number = phone.before().ends_with(is_in_number);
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

/// The choice that a press makes on a page, if any.
fn choice(page: &PageId, press: Press, pages: &Pages, phone: &Phone) -> Option<MenuAction> {
    let on_pad = |action, key| match pages.host.owns_text() {
        true => MenuAction::Ask(Command::Send(key)),
        false => action,
    };
    let ask = MenuAction::Ask;
    Some(match (page, press) {
        (PageId::First, Press::Advance) => MenuAction::Join,
        (PageId::First, Press::NextMode) => MenuAction::Spell,
        (PageId::First, Press::Mark('.' | ',')) => MenuAction::Open(PageId::Web),
        (PageId::Edit, Press::Next) => MenuAction::ChangeCase,
        (PageId::Edit, Press::Advance) => MenuAction::KeepWord,
        (PageId::Edit, Press::NextMode) if pages.host == Host::Editor => ask(Command::Find),
        (PageId::Cursor, Press::Next) => on_pad(ask(Command::Pages(-1)), ProgramKey::PageUp),
        (PageId::Cursor, Press::Advance) => on_pad(ask(Command::Pages(1)), ProgramKey::PageDown),
        (PageId::Cursor, Press::NextMode) => on_pad(MenuAction::DeleteBack, ProgramKey::Backspace),
        (PageId::Cursor, Press::Mark('.' | ',')) => {
            on_pad(MenuAction::DeleteForward, ProgramKey::Delete)
        }
        (_, Press::Digit(key)) => {
            let position = usize::from(key.digit()).checked_sub(1)?;
            pages.choices(page, phone).into_iter().nth(position)??.1
        }
        _ => return None,
    })
}

/// What a press does on a page that is typed on or turned, if it is one of that page's own.
fn change_page(page: &mut PageId, press: Press, phone: &Phone) -> Option<Pressed> {
    use Press::{Advance, Back, Digit, Enter, Next, NextMode, Previous, Space};
    // The next or the previous nine of a list, round and round.
    let turn = |at: &mut usize, length: usize| {
        let pages = length.div_ceil(9).max(1);
        *at = (*at + if press == Next { 1 } else { pages - 1 }) % pages;
        Some(Pressed::Done(Reply::of(pages > 1)))
    };
    let write = |text: Option<String>, otherwise| {
        Some(text.map(MenuAction::Text).map_or(Pressed::Done(otherwise), Pressed::Chose))
    };
    match (page, press) {
        (PageId::EmojiName(search), Digit(key)) if key.has_letters() => {
            *search = Search::new(&[&search.keys[..], &[key]].concat(), phone.dictionary());
        }
        (PageId::EmojiName(search), Back) => {
            *search = Search::new(search.keys.split_last()?.1, phone.dictionary());
        }
        (PageId::EmojiName(search), Next | NextMode | Previous) => search.step(press == Next),
        (PageId::EmojiName(search), Digit(_) | Advance | Space | Enter)
            if !search.keys.is_empty() =>
        {
            return write(search.symbols().next().map(String::from), Reply::Ignored);
        }
        (PageId::CodePoint(number), Digit(key)) => {
            let longer = *number * 10 + u32::from(key.digit());
            *number = if longer <= u32::from(char::MAX) { longer } else { *number };
        }
        (PageId::CodePoint(number @ 1..), Back) => *number /= 10,
        (PageId::CodePoint(number @ 1..), Advance | Enter) => {
            let text = char::from_u32(*number).filter(|c| !c.is_control()).map(String::from);
            return write(text, Reply::Tell("No printable character has that number".into()));
        }
        (PageId::Accents(at), Next | NextMode) => {
            return turn(at, accents::of_last_letter(phone).len());
        }
        (PageId::EmojiGroup(group, at), Next | NextMode) => {
            return turn(at, emoji::groups()[*group].symbols.len());
        }
        _ => return None,
    }
    Some(Pressed::Done(Reply::Done))
}
