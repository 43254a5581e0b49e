//! The ways to type what is not a word: spaces, digits, marks and emoji.

use super::trial::{Trial, Way};
use crate::keypad::Key;
use crate::phone::MARKS;
use crate::session::menu::emoji::{self, Search};
use crate::session::menu::pages::{MARK_PAGES, WEB_PARTS};

/// No emoji is looked for by more keys of its name than this.
const NAME_KEYS: usize = 8;

/// The keys that lead from the menu's first page to each of [`MARK_PAGES`].
const MARK_PAGE_KEYS: [&str; 9] = ["1", "2", "3", "4", "64", "65", "66", "67", "68"];

pub(super) fn ways(trial: &Trial, rest: &str) -> Vec<Way> {
    let Some(c) = rest.chars().next() else { return Vec::new() };
    let menu = trial.menu();
    let mut ways = match c {
        '\n' if trial.has_spare_space => vec![format!("{menu}-\n")],
        '\n' => vec!["\n".to_owned()],
        ' ' if !trial.phone().is_at_word_start() || !trial.phone().pending().is_empty() => {
            vec![trial.space_key().to_owned()]
        }
        '0'..='9' if trial.has_digits() => vec![c.to_string()],
        '0'..='9' => vec![format!("{menu}5{c}")],
        _ => Vec::new(),
    };
    if let Some(position) = MARKS.iter().position(|&mark| mark == c) {
        let moves_on = if trial.phone().open_mark().is_some() { "+" } else { "" };
        ways.push(format!("{moves_on}{}", ".".repeat(position + 1)));
    }
    let on_page = |(page, keys): (&(&str, &str, &str), &str)| {
        Some(format!("{menu}{keys}{}", page.2.chars().position(|mark| mark == c)? + 1))
    };
    ways.extend(MARK_PAGES.iter().zip(MARK_PAGE_KEYS).filter_map(on_page));
    ways.sort_by_cached_key(|presses| presses.len() as u64);
    let mut ways: Vec<_> =
        ways.into_iter().map(|presses| Way { presses, length: c.len_utf8() }).collect();
    if !c.is_ascii() {
        ways.extend(emoji_way(trial, rest));
    }
    ways
}

/// A whole part of an address, such as `.com`.
pub(super) fn web_part(trial: &Trial, rest: &str) -> Option<Way> {
    let (part, key) = WEB_PARTS.iter().zip(1..).find(|(part, _)| rest.starts_with(*part))?;
    Some(Way { presses: format!("{}.{key}", trial.menu()), length: part.len() })
}

/// Any character can be typed by its number.
pub(super) fn by_number(trial: &Trial, rest: &str) -> Option<Way> {
    let c = rest.chars().next()?;
    Some(Way { presses: format!("{}69{}+", trial.menu(), u32::from(c)), length: c.len_utf8() })
}

/// The presses that pick a position of a list that is shown nine at a time.
pub(super) fn pick(position: usize, length: usize) -> String {
    let (page, pages) = (position / 9, length.div_ceil(9));
    let turns = if 2 * page <= pages { "*".repeat(page) } else { "/".repeat(pages - page) };
    format!("{turns}{}", position % 9 + 1)
}

fn emoji_way(trial: &Trial, rest: &str) -> Option<Way> {
    let listed = emoji::groups().iter().zip(2..).flat_map(|(group, key)| {
        let fits = group.symbols.iter().enumerate().filter(|(_, symbol)| rest.starts_with(*symbol));
        fits.map(move |(at, &symbol)| (symbol, format!("{key}{}", pick(at, group.symbols.len()))))
    });
    let (symbol, by_group) = listed.max_by_key(|(symbol, _)| symbol.len())?;

    let dictionary = trial.phone().dictionary();
    let named = dictionary.emoji().iter().find(|emoji| emoji.symbol == symbol);
    let keys = named.map(|emoji| emoji::keys_of_name(&emoji.name, dictionary)).unwrap_or_default();
    let worth_trying = keys.len().min(NAME_KEYS).min(by_group.len().saturating_sub(3));
    let by_name = (1..=worth_trying).filter_map(|count| {
        let search = Search::new(&keys[..count], dictionary);
        let stars = "*".repeat(search.symbols().position(|found| found == symbol)?);
        Some(format!("1{}{stars}+", keys[..count].iter().map(Key::to_string).collect::<String>()))
    });
    let presses = by_name.chain([by_group]).min_by_key(String::len)?;
    let by_number = by_number(trial, rest).filter(|way| way.length == symbol.len());
    let from_list = Way { presses: format!("{}7{presses}", trial.menu()), length: symbol.len() };
    [from_list].into_iter().chain(by_number).min_by_key(|way| way.presses.len())
}
