//! What the menu shows.

use super::emoji::{self, Search};
use super::pages::{MARK_PAGES, Place};
use super::{Controls, accents};
use crate::keypad::Key;
use crate::phone::{Phone, State};

/// How many further emoji are shown beside the selected one.
const FOUND_SHOWN: usize = 5;

/// A key beside the digits, and what it does.
type Hint = (char, &'static str);

const BACK: Hint = ('-', "back");

/// The open page, to be drawn on the keypad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub(crate) title: String,
    /// The labels of the keys `1` to `9`, at most nine columns each. An empty one does nothing.
    pub(crate) choices: [String; 9],
    pub(crate) others: Vec<Hint>,
}

impl Controls {
    pub(crate) fn page(&self, phone: &Phone) -> Option<Page> {
        let place = self.path.last()?;
        let mut labels: Vec<String> = match place {
            Place::EmojiName(search) => {
                let layout = phone.dictionary().layout();
                let selected = search.selected().map(|found| found.symbol.clone());
                let letters =
                    Key::LETTERS.map(|key| layout.letters_on(key).iter().take(9).collect());
                std::iter::once(selected.unwrap_or_default()).chain(letters).collect()
            }
            Place::CodePoint(_) => Key::ALL[1..].iter().map(Key::to_string).collect(),
            _ => {
                let choices = self.choices(place, phone).into_iter();
                choices.map(|choice| choice.map(|(label, _)| label).unwrap_or_default()).collect()
            }
        };
        labels.resize(9, String::new());
        let choices = labels.try_into().ok()?;
        Some(Page { title: title(place, phone), choices, others: others(place, phone) })
    }

    /// The keys that mean something unusual just now, while the menu is closed.
    pub(crate) fn hint(&self, phone: &Phone) -> Option<Vec<Hint>> {
        Some(match phone.state() {
            _ if self.is_open() => return None,
            _ if self.is_in_number => vec![('+', "space"), ('/', "letters"), ('*', "menu")],
            State::Correction => vec![('+', "spell it")],
            State::Idle if self.corrects(phone) => vec![('-', "spell it instead")],
            State::Idle if phone.points_at_word() => vec![('*', "pick the word again")],
            _ => return None,
        })
    }

    fn corrects(&self, phone: &Phone) -> bool {
        self.host != super::Host::Program && phone.follows_correction()
    }
}

fn title(place: &Place, phone: &Phone) -> String {
    let paged = |name: &str, page: usize, length: usize| match length.div_ceil(9) {
        ..=1 => name.to_owned(),
        pages => format!("{name} {}/{pages}", page + 1),
    };
    let title = match place {
        Place::Accents(page) => {
            return paged("Accents", *page, accents::of_last_letter(phone).len());
        }
        Place::EmojiGroup(group, page) => {
            let group = &emoji::groups()[*group];
            return paged(&format!("Emoji: {}", group.name), *page, group.symbols.len());
        }
        Place::EmojiName(search) => return found_emoji(search),
        Place::CodePoint(0) => "Decimal Unicode number",
        Place::CodePoint(number) => {
            let shown =
                char::from_u32(*number).filter(|&c| c.escape_debug().len() <= 2 && c >= ' ');
            return format!("{number} = U+{number:04X} {}", String::from_iter(shown));
        }
        Place::Marks(position) => MARK_PAGES[*position].0,
        Place::First => "Menu",
        Place::Web => "Web and mail",
        Place::Letters => "Letters and signs",
        Place::Emoji => "Emoji",
        Place::Edit => "Edit",
        Place::Cursor => "Cursor",
        Place::Ctrl | Place::CtrlLetters(_) => "Ctrl with a letter",
        Place::More => "More",
        Place::Modes => "Mode",
        Place::Languages => "Language",
        Place::Views => "View",
        Place::Other => "Other",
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

fn others(place: &Place, phone: &Phone) -> Vec<Hint> {
    match place {
        Place::First => vec![('/', "spell"), ('+', "join"), ('.', ".com"), ('-', "close")],
        Place::Accents(_) if accents::of_last_letter(phone).len() > 9 => vec![('*', "more"), BACK],
        Place::EmojiGroup(..) => vec![('*', "more"), ('/', "earlier"), BACK],
        Place::EmojiName(_) => vec![('*', "next"), ('+', "take"), BACK],
        Place::CodePoint(_) => vec![('+', "take"), BACK],
        Place::Cursor => {
            vec![
                ('0', "done"),
                ('*', "page ↑"),
                ('+', "page ↓"),
                ('/', "erase"),
                ('.', "delete"),
                BACK,
            ]
        }
        Place::Edit => vec![('0', "done"), BACK],
        _ => vec![BACK],
    }
}
