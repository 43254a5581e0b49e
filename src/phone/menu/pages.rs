//! The menu's pages and the fixed place of every choice on them.

use super::choices::Deed;
use super::emoji::{self, Search};
use super::{Command, Controls, Host, ProgramKey, accents};
use crate::keypad::{Key, Language};
use crate::phone::{Mode, Motion, Phone};

/// The pages of marks, as title, label and marks. The first four hold every ASCII mark, and are
/// on the first page.
#[rustfmt::skip]
pub(in crate::phone) const MARK_PAGES: [(&str, &str, &str); 9] = [
    ("Punctuation", ".,?!'\":;-", ".,?!'\":;-"),
    ("Brackets", "()[]{}<>`", "()[]{}<>`"),
    ("Addresses", "@/_#&\\|~^", "@/_#&\\|~^"),
    ("Money and sums", "$€£%+=*", "$€£%+=*°×"),
    ("Quotation marks", "« » “ ”", "«»„“”‚‘’′"),
    ("Dashes and dots", "— … ¿ ¡", "—–…¿¡•·§¶"),
    ("Currencies", "¥ ¢ ₽ ₴", "¥¢₽₴₺₹₩₪₿"),
    ("Mathematics", "± ÷ ½ ≤", "±÷½²³µ≤≥≠"),
    ("Signs and spaces", "© → tab", "©®™№→✓\t\u{a0} "),
];

/// The parts of addresses that no dictionary predicts.
pub(in crate::phone) const WEB_PARTS: [&str; 9] =
    [".com", ".org", ".net", "www.", "https://", ".edu", ".gov", ".io", ".co.uk"];

/// A page of the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    First,
    /// A position in [`MARK_PAGES`].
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

/// A choice with its label, or an empty place.
pub(super) type Choice = Option<(String, Deed)>;

fn does(label: &str, deed: Deed) -> Choice {
    Some((label.to_owned(), deed))
}

fn opens(label: &str, place: Place) -> Choice {
    does(label, Deed::Open(place))
}

fn asks(label: &str, command: Command) -> Choice {
    does(label, Deed::Ask(command))
}

fn sends(label: &str, key: ProgramKey) -> Choice {
    asks(label, Command::Send(key))
}

fn marks_page(position: usize) -> Choice {
    opens(MARK_PAGES[position].1, Place::Marks(position))
}

fn mark(mark: char) -> Choice {
    match mark {
        '\t' => does("tab", Deed::Mark(mark)),
        '\u{a0}' => does("no-break", Deed::Mark(mark)),
        ' ' => does("space", Deed::Mark(mark)),
        _ => does(&mark.to_string(), Deed::Mark(mark)),
    }
}

impl Controls {
    /// The choices of the keys `1` to `9`, in order. Places past the end are empty.
    pub(super) fn choices(&self, place: &Place, phone: &Phone) -> Vec<Choice> {
        let is_program = self.host == Host::Program;
        let on_screen = |choice: Choice| choice.filter(|_| self.host == Host::Screen);
        match place {
            Place::First => vec![
                marks_page(0),
                marks_page(1),
                marks_page(2),
                marks_page(3),
                does("123", Deed::Digits),
                opens("é « — ¥", Place::Letters),
                opens("emoji", Place::Emoji),
                opens(if is_program { "keys" } else { "edit" }, Place::Edit),
                opens("more", Place::More),
            ],
            Place::Marks(position) => MARK_PAGES[*position].2.chars().map(mark).collect(),
            Place::Web => WEB_PARTS.map(|part| does(part, Deed::Text(part.to_owned()))).into(),
            Place::Letters => vec![
                opens("accents", Place::Accents(0)),
                does("spell", Deed::Spell),
                does("join", Deed::Join),
                marks_page(4),
                marks_page(5),
                marks_page(6),
                marks_page(7),
                marks_page(8),
                opens("by number", Place::CodePoint(0)),
            ],
            Place::Accents(page) => {
                let forms = accents::of_last_letter(phone).into_iter().skip(9 * page);
                forms.map(|letter| does(&letter.to_string(), Deed::Accent(letter))).collect()
            }
            Place::Emoji => {
                let groups = emoji::groups().iter().enumerate();
                let groups = groups.map(|(at, group)| opens(group.name, Place::EmojiGroup(at, 0)));
                let by_name = opens("by name", Place::EmojiName(Search::default()));
                std::iter::once(by_name).chain(groups).collect()
            }
            Place::EmojiGroup(group, page) => {
                let symbols = emoji::groups()[*group].symbols.iter().skip(9 * page).take(9);
                symbols.map(|&symbol| does(symbol, Deed::Text(symbol.to_owned()))).collect()
            }
            Place::EmojiName(_) | Place::CodePoint(_) => Vec::new(),
            Place::Edit if is_program => vec![
                sends("Esc", ProgramKey::Escape),
                opens("arrows", Place::Cursor),
                sends("Tab", ProgramKey::Tab),
                sends("del word", ProgramKey::Ctrl('w')),
                opens("Ctrl-…", Place::Ctrl),
                sends("Delete", ProgramKey::Delete),
                sends("Ctrl-C", ProgramKey::Ctrl('c')),
                sends("Ctrl-D", ProgramKey::Ctrl('d')),
                sends("Ctrl-Z", ProgramKey::Ctrl('z')),
            ],
            Place::Edit => vec![
                does("undo", Deed::Undo),
                on_screen(opens("cursor", Place::Cursor)),
                does("redo", Deed::Redo),
                does("del word", Deed::DeleteWord),
                does("re-pick", Deed::PickAgain),
                on_screen(does("del next", Deed::DeleteForward)),
                on_screen(asks("copy", Command::Copy)),
                on_screen(asks("paste", Command::Paste)),
                does("clear", Deed::Clear),
            ],
            Place::Cursor => cursor_pad(is_program),
            Place::Ctrl => {
                let group = |key| opens(&String::from_iter(latin_on(key)), Place::CtrlLetters(key));
                std::iter::once(None).chain(Key::LETTERS.map(group)).collect()
            }
            Place::CtrlLetters(key) => {
                let label = |letter: char| format!("Ctrl-{}", letter.to_ascii_uppercase());
                latin_on(*key).into_iter().map(|c| sends(&label(c), ProgramKey::Ctrl(c))).collect()
            }
            Place::More => self.more(),
            Place::Modes => Mode::ALL.map(|mode| does(mode.label(), Deed::Mode(mode))).into(),
            Place::Languages => {
                let language = |code: &String| asks(code, Command::Language(code.clone()));
                let chosen = (0..8).map(|at| self.languages.get(at).and_then(language));
                chosen.chain([on_screen(asks("others", Command::PickLanguage))]).collect()
            }
            Place::Views => vec![
                asks("phone", Command::View("phone")),
                asks("write", Command::View("write")),
                asks("handset", Command::View("handset")),
                asks("explain", Command::View("explain")),
                asks("practice", Command::Practice),
                asks("words", Command::BrowseWords),
                asks("theme", Command::NextTheme),
                asks("redraw", Command::Redraw),
            ],
            Place::Other => vec![
                asks("open file", Command::Open),
                asks("reload", Command::Reload),
                asks("built-in", Command::BuiltinWords),
                asks("flip keys", Command::FlipKeypad),
                asks("revising", Command::ToggleRevising),
                None,
                None,
                None,
                asks("quit", Command::Quit),
            ],
        }
    }

    fn more(&self) -> Vec<Choice> {
        let mut choices = vec![None; 9];
        choices[0] = opens("mode", Place::Modes);
        match self.host {
            Host::Screen => {
                choices[1] = opens("language", Place::Languages);
                choices[2] = opens("view", Place::Views);
                choices[3] = asks("my words", Command::OwnWords);
                choices[4] = asks("save", Command::Save);
                choices[5] = asks("finish", Command::Finish);
                choices[6] = asks("numbers", Command::Numbers);
                choices[7] = asks("help", Command::Help);
                choices[8] = opens("other", Place::Other);
            }
            Host::Program => {
                choices[1] = opens("language", Place::Languages);
                choices[3] = asks("keep word", Command::KeepWords);
                choices[8] = asks("keys off", Command::KeypadOff);
            }
            Host::Practice => choices[5] = asks("finish", Command::Finish),
        }
        choices
    }
}

fn cursor_pad(is_program: bool) -> Vec<Choice> {
    let pad = [
        ("← word", Deed::Move(Motion::WordLeft), Some(ProgramKey::WordLeft)),
        ("↑", Deed::Ask(Command::Rows(-1)), Some(ProgramKey::Up)),
        ("word →", Deed::Move(Motion::WordRight), Some(ProgramKey::WordRight)),
        ("←", Deed::Move(Motion::Left), Some(ProgramKey::Left)),
        ("re-pick", Deed::PickAgain, None),
        ("→", Deed::Move(Motion::Right), Some(ProgramKey::Right)),
        ("home", Deed::Move(Motion::LineStart), Some(ProgramKey::Home)),
        ("↓", Deed::Ask(Command::Rows(1)), Some(ProgramKey::Down)),
        ("end", Deed::Move(Motion::LineEnd), Some(ProgramKey::End)),
    ];
    let choice = |(label, deed, key): (&str, Deed, Option<ProgramKey>)| {
        if is_program { sends(label, key?) } else { does(label, deed) }
    };
    pad.map(choice).into()
}

/// Programs know Ctrl only with Latin letters, whatever the language.
fn latin_on(key: Key) -> Vec<char> {
    Language::English.layout().letters_on(key).to_vec()
}
