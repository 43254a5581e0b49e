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
        word.chars().map(|c| Letter::find(layout, c).ok_or(c)).collect::<Result<_, _>>()?;
    let in_case = |(case, mut presses): (Case, String)| {
        for (position, letter) in letters.iter().enumerate() {
            if position > 0 {
                presses.push(if letters[position - 1].key == letter.key { '+' } else { ' ' });
            }
            presses.extend(std::iter::repeat_n(letter.key.to_char(), letter.taps));
            let comes_capital = case == Case::Upper || case == Case::Title && position == 0;
            if letter.is_capital.is_some_and(|is_capital| is_capital != comes_capital) {
                presses.push('*');
            }
        }
        presses
    };
    Ok(cases_from(now).map(in_case).min_by_key(String::len).unwrap_or_default())
}

struct Letter {
    key: Key,
    taps: usize,
    /// `None` in a script without capitals.
    is_capital: Option<bool>,
}

impl Letter {
    fn find(layout: &Layout, c: char) -> Option<Letter> {
        Key::LETTERS.into_iter().find_map(|key| {
            layout.letters_on(key).iter().zip(1..).find_map(|(&letter, taps)| {
                let (is_small, is_capital) = (letter == c, layout.capital(letter).chars().eq([c]));
                let has_case = is_small != is_capital;
                (is_small || is_capital).then(|| Letter {
                    key,
                    taps,
                    is_capital: has_case.then_some(is_capital),
                })
            })
        })
    }
}
