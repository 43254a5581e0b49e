//! The menu's pages and the fixed place of every choice on them.

use std::sync::Arc;

use super::accents;
use super::action::{MenuAction, PageId};
use super::emoji::{self, Search};
use crate::keypad::{Key, Language, MarkSource};
use crate::phone::{Mode, Motion, Phone};
use crate::session::options::Host;
use crate::session::reply::{Command, ProgramKey};

/// The pages of marks, as title, label and marks. The first four hold every ASCII mark, and are
/// on the first page.
#[rustfmt::skip]
pub(in crate::session) const MARK_PAGES: [(&str, &str, &str); 9] = [
    ("Punctuation", ".,?!'\":;-", ".,?!'\":;-"),
    ("Brackets", "()[]{}<>`", "()[]{}<>`"),
    ("Addresses", "@/_#&\\|~^", "@/_#&\\|~^"),
    ("Money and sums", "$€£%+=*", "$€£%+=*°×"),
    ("Quotation marks", "« » “ ”", "«»„“”‚‘’\""),
    ("Dashes and dots", "— … ¿ ¡", "—–…¿¡•·§¶"),
    ("Currencies", "¥ ¢ ₽ ₴", "¥¢₽₴₺₹₩₪₿"),
    ("Mathematics", "± ÷ ½ ≤", "±÷½²³µ≤≥≠"),
    ("Signs and spaces", "© → tab", "©®™№→✓\t\u{a0} "),
];

/// The parts of addresses that no dictionary predicts.
pub(in crate::session) const WEB_PARTS: [&str; 9] =
    [".com", ".org", ".net", "www.", "https://", ".edu", ".gov", ".io", ".co.uk"];

/// A key beside the digits, and what it does.
pub(super) type Hint = (char, &'static str);

const BACK: Hint = ('-', "back");

/// The open page, to be drawn on the keypad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// The page's name, or what a search on it has found.
    pub title: String,
    /// The labels of the keys `1` to `9`, at most nine columns each. An empty one does nothing.
    pub choices: [String; 9],
    /// The keys beside the digits, and what they do.
    pub others: Vec<Hint>,
}

impl Page {
    /// Every key that does something, with its label: the digits first.
    pub fn entries(&self) -> Vec<(char, String)> {
        let digits = ('1'..).zip(self.choices.clone()).filter(|(_, label)| !label.is_empty());
        digits.chain(self.others.iter().map(|&(key, label)| (key, label.to_owned()))).collect()
    }
}

/// A choice with its label, or an empty place.
pub(super) type Choice = Option<(String, MenuAction)>;

fn does(label: &str, action: MenuAction) -> Choice {
    Some((label.to_owned(), action))
}

fn opens(label: &str, place: PageId) -> Choice {
    does(label, MenuAction::Open(place))
}

fn asks(label: &str, command: Command) -> Choice {
    does(label, MenuAction::Ask(command))
}

fn sends(label: &str, key: ProgramKey) -> Choice {
    asks(label, Command::Send(key))
}

fn marks_page(position: usize) -> Choice {
    opens(MARK_PAGES[position].1, PageId::Marks(position))
}

/// Only the first page has marks that a language writes in its own way.
fn mark(mark: char, page: usize) -> Choice {
    let label = match mark {
        '\t' => "tab".to_owned(),
        '\u{a0}' => "no-break".to_owned(),
        ' ' => "space".to_owned(),
        _ => mark.to_string(),
    };
    let source = if page == 0 { MarkSource::Menu } else { MarkSource::Exact };
    Some((label, MenuAction::Mark(mark, source)))
}

/// What decides the choices on the pages.
#[derive(Clone, Debug)]
pub(in crate::session) struct Pages {
    pub(super) host: Host,
    /// The codes of the languages that the menu offers directly. Eight fit.
    pub(in crate::session) languages: Arc<[String]>,
}

impl Pages {
    pub(super) fn page(&self, place: &PageId, phone: &Phone) -> Page {
        let (choices, layout) = (self.choices(place, phone), phone.dictionary().layout());
        let label = |at: usize| match place {
            PageId::EmojiName(search) if at == 0 => search.symbols().take(1).collect(),
            PageId::EmojiName(_) => layout.letters_on(Key::ALL[at + 1]).iter().take(9).collect(),
            PageId::CodePoint(_) => Key::ALL[at + 1].to_string(),
            _ => choices.get(at).into_iter().flatten().map(|(label, _)| label.as_str()).collect(),
        };
        let (title, others) = (title(place, phone), others(place, phone, self.host));
        Page { title, choices: std::array::from_fn(label), others }
    }

    /// The choices of the keys `1` to `9`, in order. Places past the end are empty.
    pub(super) fn choices(&self, place: &PageId, phone: &Phone) -> Vec<Choice> {
        let is_program = self.host.owns_text();
        let on_screen = |choice: Choice| choice.filter(|_| self.host.is_screen());
        let in_editor = |choice: Choice| choice.filter(|_| self.host == Host::Editor);
        match place {
            PageId::First => vec![
                marks_page(0),
                marks_page(1),
                marks_page(2),
                marks_page(3),
                does("123", MenuAction::Digits),
                opens("é « — ¥", PageId::Letters),
                opens("emoji", PageId::Emoji),
                opens(if is_program { "keys" } else { "edit" }, PageId::Edit),
                opens("more", PageId::More),
            ],
            PageId::Marks(position) => {
                MARK_PAGES[*position].2.chars().map(|c| mark(c, *position)).collect()
            }
            PageId::Web => {
                WEB_PARTS.map(|part| does(part, MenuAction::Text(part.to_owned()))).into()
            }
            PageId::Letters => vec![
                opens("accents", PageId::Accents(0)),
                does("spell", MenuAction::Spell),
                does("join", MenuAction::Join),
                marks_page(4),
                marks_page(5),
                marks_page(6),
                marks_page(7),
                marks_page(8),
                opens("by number", PageId::CodePoint(0)),
            ],
            PageId::Accents(page) => {
                let forms = accents::of_last_letter(phone).into_iter().skip(9 * page);
                forms.map(|letter| does(&letter.to_string(), MenuAction::Accent(letter))).collect()
            }
            PageId::Emoji => {
                let groups = emoji::groups().iter().enumerate();
                let groups = groups.map(|(at, group)| opens(group.name, PageId::EmojiGroup(at, 0)));
                let by_name = opens("by name", PageId::EmojiName(Search::default()));
                std::iter::once(by_name).chain(groups).collect()
            }
            PageId::EmojiGroup(group, page) => {
                let symbols = emoji::groups()[*group].symbols.iter().skip(9 * page).take(9);
                symbols.map(|&symbol| does(symbol, MenuAction::Text(symbol.to_owned()))).collect()
            }
            PageId::EmojiName(_) | PageId::CodePoint(_) => Vec::new(),
            PageId::Edit if is_program => vec![
                sends("Esc", ProgramKey::Escape),
                opens("arrows", PageId::Cursor),
                sends("Tab", ProgramKey::Tab),
                sends("del word", ProgramKey::Ctrl('w')),
                opens("Ctrl-…", PageId::Ctrl),
                sends("Delete", ProgramKey::Delete),
                sends("Ctrl-C", ProgramKey::Ctrl('c')),
                sends("Ctrl-D", ProgramKey::Ctrl('d')),
                sends("Ctrl-Z", ProgramKey::Ctrl('z')),
            ],
            PageId::Edit => vec![
                does("undo", MenuAction::Undo),
                on_screen(opens("cursor", PageId::Cursor)),
                does("redo", MenuAction::Redo),
                does("del word", MenuAction::DeleteWord),
                does("re-pick", MenuAction::PickAgain),
                on_screen(does("del next", MenuAction::DeleteForward)),
                on_screen(asks("copy", Command::Copy)),
                on_screen(asks("paste", Command::Paste)),
                does("clear", MenuAction::Clear),
            ],
            PageId::Cursor => cursor_pad(is_program),
            PageId::Ctrl => {
                let group =
                    |key| opens(&String::from_iter(latin_on(key)), PageId::CtrlLetters(key));
                std::iter::once(None).chain(Key::LETTERS.map(group)).collect()
            }
            PageId::CtrlLetters(key) => {
                let label = |letter: char| format!("Ctrl-{}", letter.to_ascii_uppercase());
                latin_on(*key).into_iter().map(|c| sends(&label(c), ProgramKey::Ctrl(c))).collect()
            }
            PageId::More => self.more(),
            PageId::Modes => {
                Mode::ALL.map(|mode| does(mode.label(), MenuAction::Mode(mode))).into()
            }
            PageId::Languages => {
                let language = |code: &String| does(code, MenuAction::Language(code.clone()));
                let chosen = (0..8).map(|at| self.languages.get(at).and_then(language));
                chosen.chain([on_screen(asks("others", Command::PickLanguage))]).collect()
            }
            PageId::Views => vec![
                asks("phone", Command::View("phone")),
                asks("write", Command::View("write")),
                asks("handset", Command::View("handset")),
                asks("explain", Command::View("explain")),
                asks("practice", Command::Practice),
                asks("words", Command::BrowseWords),
                asks("theme", Command::NextTheme),
                asks("redraw", Command::Redraw),
            ],
            PageId::Other => vec![
                asks("open file", Command::Open),
                asks("reload", Command::Reload),
                asks("built-in", Command::BuiltinWords),
                does("flip keys", MenuAction::FlipKeypad),
                does("revising", MenuAction::ToggleRevising),
                in_editor(asks("find", Command::Find)),
                in_editor(asks("find next", Command::FindNext)),
                in_editor(asks("to line", Command::GoToLine)),
                asks("quit", Command::Quit),
            ],
        }
    }

    fn more(&self) -> Vec<Choice> {
        let (mode, language) = (opens("mode", PageId::Modes), opens("language", PageId::Languages));
        let finish = asks("finish", Command::Finish);
        match self.host {
            Host::Screen | Host::Editor => vec![
                mode,
                language,
                opens("view", PageId::Views),
                asks("my words", Command::OwnWords),
                asks("save", Command::Save),
                finish,
                asks("numbers", Command::Numbers),
                asks("help", Command::Help),
                opens("other", PageId::Other),
            ],
            Host::Program | Host::Desktop => {
                let keep = does("keep word", MenuAction::KeepWord);
                let off = does("keys off", MenuAction::KeypadOff);
                vec![mode, language, None, keep, None, None, None, None, off]
            }
            Host::Plain | Host::Script => vec![mode, language],
            Host::Practice => vec![mode, None, None, None, None, finish],
        }
    }
}

fn cursor_pad(is_program: bool) -> Vec<Choice> {
    let pad = [
        ("← word", MenuAction::Move(Motion::WordLeft), Some(ProgramKey::WordLeft)),
        ("↑", MenuAction::Ask(Command::Rows(-1)), Some(ProgramKey::Up)),
        ("word →", MenuAction::Move(Motion::WordRight), Some(ProgramKey::WordRight)),
        ("←", MenuAction::Move(Motion::Left), Some(ProgramKey::Left)),
        ("re-pick", MenuAction::PickAgain, None),
        ("→", MenuAction::Move(Motion::Right), Some(ProgramKey::Right)),
        ("home", MenuAction::Move(Motion::LineStart), Some(ProgramKey::Home)),
        ("↓", MenuAction::Ask(Command::Rows(1)), Some(ProgramKey::Down)),
        ("end", MenuAction::Move(Motion::LineEnd), Some(ProgramKey::End)),
    ];
    let choice = |(label, action, key): (&str, MenuAction, Option<ProgramKey>)| {
        if is_program { sends(label, key?) } else { does(label, action) }
    };
    pad.map(choice).into()
}

/// Programs know Ctrl only with Latin letters, whatever the language.
fn latin_on(key: Key) -> Vec<char> {
    Language::English.layout().letters_on(key).to_vec()
}

fn title(place: &PageId, phone: &Phone) -> String {
    let paged = |name: &str, page: usize, length: usize| match length.div_ceil(9) {
        ..=1 => name.to_owned(),
        pages => format!("{name} {}/{pages}", page + 1),
    };
    let title = match place {
        PageId::Accents(page) => {
            return paged("Accents", *page, accents::of_last_letter(phone).len());
        }
        PageId::EmojiGroup(group, page) => {
            let group = &emoji::groups()[*group];
            return paged(&format!("Emoji: {}", group.name), *page, group.symbols.len());
        }
        PageId::EmojiName(search) => return search.title(),
        PageId::CodePoint(0) => "Decimal Unicode number",
        PageId::CodePoint(number) => {
            let shown =
                char::from_u32(*number).filter(|&c| c.escape_debug().len() <= 2 && c >= ' ');
            return format!("{number} = U+{number:04X} {}", String::from_iter(shown));
        }
        PageId::Marks(position) => MARK_PAGES[*position].0,
        PageId::First => "Menu",
        PageId::Web => "Web and mail",
        PageId::Letters => "Letters and signs",
        PageId::Emoji => "Emoji",
        PageId::Edit => "Edit",
        PageId::Cursor => "Cursor",
        PageId::Ctrl | PageId::CtrlLetters(_) => "Ctrl with a letter",
        PageId::More => "More",
        PageId::Modes => "Mode",
        PageId::Languages => "Language",
        PageId::Views => "View",
        PageId::Other => "Other",
    };
    title.to_owned()
}

fn others(place: &PageId, phone: &Phone, host: Host) -> Vec<Hint> {
    match place {
        PageId::First => vec![('/', "spell"), ('+', "join"), ('.', ".com"), ('-', "close")],
        PageId::Accents(_) if accents::of_last_letter(phone).len() > 9 => vec![('*', "more"), BACK],
        PageId::EmojiGroup(..) => vec![('*', "more"), ('/', "earlier"), BACK],
        PageId::EmojiName(_) => vec![('*', "next"), ('+', "take"), BACK],
        PageId::CodePoint(_) => vec![('+', "take"), BACK],
        PageId::Cursor => {
            let (up, down) = (('*', "page ↑"), ('+', "page ↓"));
            vec![('0', "done"), up, down, ('/', "erase"), ('.', "delete"), BACK]
        }
        PageId::Edit => {
            let find = (host == Host::Editor).then_some(('/', "find"));
            let always = [('0', "done"), ('*', "case"), ('+', "keep word")];
            always.into_iter().chain(find).chain([BACK]).collect()
        }
        _ => vec![BACK],
    }
}
