//! The presses that spell a word by multi-tap.

use crate::keypad::{Case, Key, Layout};

/// Each case with the presses of `*` that lead to it from `now`, the nearest first.
pub(super) fn cases_from(now: Case) -> impl Iterator<Item = (Case, String)> {
    let count = Case::ALL.len();
    (0..count).map(move |stars| (Case::ALL[(now as usize + stars) % count], "*".repeat(stars)))
}

/// The shortest presses from the case `now`, or the first character that is on no key.
pub(super) fn spell(layout: &Layout, word: &str, now: Case) -> Result<String, char> {
    let letters: Vec<_> =
        word.chars().map(|c| find(layout, c).ok_or(c)).collect::<Result<_, _>>()?;
    let in_case = |(case, mut presses): (Case, String)| {
        presses.reserve(6 * letters.len());
        for (position, &(key, taps, is_capital)) in letters.iter().enumerate() {
            if position > 0 {
                presses.push(if letters[position - 1].0 == key { '+' } else { ' ' });
            }
            presses.extend(std::iter::repeat_n(key.to_char(), taps));
            let comes_capital = case == Case::Upper || case == Case::Title && position == 0;
            if is_capital == Some(!comes_capital) {
                presses.push('*');
            }
        }
        presses
    };
    Ok(cases_from(now).map(in_case).min_by_key(String::len).unwrap_or_default())
}

/// A letter's key, its taps, and whether it is a capital if its script has any.
fn find(layout: &Layout, c: char) -> Option<(Key, usize, Option<bool>)> {
    let is_small = c.is_lowercase();
    Key::LETTERS.into_iter().find_map(|key| {
        let letters = layout.letters_on(key);
        let is_capital = |letter| layout.capital(letter).chars().eq([c]);
        let at =
            letters.iter().position(|&letter| letter == c || !is_small && is_capital(letter))?;
        let is_capital = is_capital(letters[at]);
        Some((key, at + 1, (is_capital != (letters[at] == c)).then_some(is_capital)))
    })
}
