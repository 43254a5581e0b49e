//! What the menu shows.

use super::accents;
use super::action::PageId;
use super::emoji::{self, Search};
use super::pages::{MARK_PAGES, Pages};
use crate::keypad::Key;
use crate::phone::Phone;
use crate::session::options::Host;

/// How many further emoji are shown beside the selected one.
const FOUND_SHOWN: usize = 5;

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

    pub(super) fn of(place: &PageId, pages: &Pages, phone: &Phone) -> Option<Page> {
        let mut labels: Vec<String> = match place {
            PageId::EmojiName(search) => {
                let layout = phone.dictionary().layout();
                let selected = search.selected().map(|found| found.symbol.clone());
                let letters =
                    Key::LETTERS.map(|key| layout.letters_on(key).iter().take(9).collect());
                std::iter::once(selected.unwrap_or_default()).chain(letters).collect()
            }
            PageId::CodePoint(_) => Key::ALL[1..].iter().map(Key::to_string).collect(),
            _ => {
                let choices = pages.choices(place, phone).into_iter();
                choices.map(|choice| choice.map(|(label, _)| label).unwrap_or_default()).collect()
            }
        };
        labels.resize(9, String::new());
        let choices = labels.try_into().ok()?;
        Some(Page { title: title(place, phone), choices, others: others(place, phone, pages.host) })
    }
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
        PageId::EmojiName(search) => return found_emoji(search),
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

fn found_emoji(search: &Search) -> String {
    let Some(selected) = search.selected() else {
        let is_new = search.keys().is_empty();
        return if is_new { "Type an emoji's name" } else { "No emoji has that name" }.to_owned();
    };
    let next: Vec<_> = search.after_selected().take(FOUND_SHOWN).map(|f| &*f.symbol).collect();
    format!("{} {}  {}", selected.symbol, selected.word, next.join(" "))
}

fn others(place: &PageId, phone: &Phone, host: Host) -> Vec<Hint> {
    match place {
        PageId::First => vec![('/', "spell"), ('+', "join"), ('.', ".com"), ('-', "close")],
        PageId::Accents(_) if accents::of_last_letter(phone).len() > 9 => vec![('*', "more"), BACK],
        PageId::EmojiGroup(..) => vec![('*', "more"), ('/', "earlier"), BACK],
        PageId::EmojiName(_) => vec![('*', "next"), ('+', "take"), BACK],
        PageId::CodePoint(_) => vec![('+', "take"), BACK],
        PageId::Cursor => {
            vec![
                ('0', "done"),
                ('*', "page ↑"),
                ('+', "page ↓"),
                ('/', "erase"),
                ('.', "delete"),
                BACK,
            ]
        }
        PageId::Edit => {
            let find = (host == Host::Editor).then_some(('/', "find"));
            let always = [('0', "done"), ('*', "case"), ('+', "keep word")];
            always.into_iter().chain(find).chain([BACK]).collect()
        }
        _ => vec![BACK],
    }
}
