//! The next key to press, wherever the typist has got to.
//!
//! The guide holds a route: the fewest presses for the phrase, each with the state that it is
//! pressed in. Off the route it leads to the end of the word, and then plans again from there.

use super::typing::Typing;
use crate::input::Error;
use crate::keypad::{Case, Key, is_joiner, is_letter};
use crate::phone::{Mode, Phone, Press, State};
use crate::session::presses_for;

/// How far down the candidates the word is looked for.
const MAX_SEARCHED: usize = 50;

/// All of a phone's state that decides what a press does.
#[derive(PartialEq)]
pub(super) struct Situation {
    text: String,
    keys: Vec<Key>,
    state: State,
    selection: usize,
    mode: Mode,
    case: Case,
    is_repeatable: bool,
    menu: Option<(String, [String; 9])>,
}

impl Situation {
    fn of(Typing { session, .. }: &Typing) -> Situation {
        let phone = session.phone();
        Situation {
            text: phone.text(),
            keys: phone.pending().to_vec(),
            state: phone.state(),
            selection: phone.selection(),
            mode: session.mode(),
            case: phone.case(),
            is_repeatable: is_repeatable(phone),
            menu: session.page().map(|page| (page.title, page.choices)),
        }
    }
}

/// Whether the same key would change the last letter or mark.
fn is_repeatable(phone: &Phone) -> bool {
    phone.open_mark().is_some() || phone.has_open_letter()
}

/// What to do next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Advice {
    Press(Press),
    /// Something wrong has to be deleted.
    Delete,
    /// Nothing is wrong so far, but the guide does not know this way.
    Unknown,
}

pub(super) struct Guide {
    pub(super) route: Vec<(Situation, Press)>,
    /// The step that follows the one advised last.
    expected: usize,
}

impl Guide {
    /// Fails if the rest of the phrase cannot be typed.
    pub(super) fn from(start: &Typing) -> Result<Guide, Error> {
        let (mut typing, mut route) = (start.clone(), Vec::new());
        let presses = presses_for(&start.session, &start.rest())?;
        for press in presses.chars().filter_map(Press::from_char) {
            if typing.is_complete() {
                break;
            }
            route.push((Situation::of(&typing), press));
            typing.press(press);
        }
        Ok(Guide { route, expected: 0 })
    }

    pub(super) fn advise(&mut self, typing: &Typing) -> Advice {
        let now = Situation::of(typing);
        // Between words, what a press does also depends on the presses before it. So the route is
        // rejoined only within a word or the menu, and is otherwise planned again.
        let can_rejoin = !now.keys.is_empty() || now.menu.is_some();
        let is_here = |&step: &usize| self.route.get(step).is_some_and(|step| step.0 == now);
        let others = (0..self.route.len()).rev().filter(|_| can_rejoin);
        if let Some(step) = [self.expected].into_iter().chain(others).find(is_here) {
            self.expected = step + 1;
            return Advice::Press(self.route[step].1);
        }
        self.expected = usize::MAX;
        let (rest, surplus) = typing.compare_finished();
        match (surplus, now.state, rest.chars().next()) {
            _ if now.menu.is_some() => Advice::Unknown,
            ("", State::Idle, _) => self.plan_again(typing),
            ("", State::Spelling, _) => in_spelled_word(typing),
            ("", ..) => in_predicted_word(typing),
            // A word came with a space, which a mark that follows it will replace.
            (" ", State::Idle, Some(mark @ ('.' | ','))) => Advice::Press(Press::Mark(mark)),
            (" ", State::Idle, Some(next)) if !next.is_alphanumeric() => Advice::Unknown,
            // A mark may be on its way to the right one.
            (_, State::Idle, Some(next))
                if next.is_ascii_punctuation()
                    && now.is_repeatable
                    && surplus.chars().count() == 1 =>
            {
                Advice::Unknown
            }
            _ => Advice::Delete,
        }
    }

    fn plan_again(&mut self, typing: &Typing) -> Advice {
        let Ok(guide) = Guide::from(typing) else { return Advice::Unknown };
        *self = Guide { expected: 1, ..guide };
        self.first()
    }

    fn first(&self) -> Advice {
        self.route.first().map_or(Advice::Unknown, |&(_, press)| Advice::Press(press))
    }
}

/// The word that the phrase goes on with, or its part up to an apostrophe or hyphen.
fn next_word(rest: &str, with_joiners: bool) -> &str {
    let end = rest.find(|c| !(is_letter(c) || with_joiners && is_joiner(c)));
    rest[..end.unwrap_or(rest.len())].trim_end_matches(is_joiner)
}

fn in_predicted_word(typing: &Typing) -> Advice {
    let (phone, rest) = (typing.phone(), typing.rest());
    let (dictionary, layout) = (phone.dictionary(), phone.dictionary().layout());
    let is_offered = |word: &&str| {
        let mut spellings = dictionary.spellings(word).map(|id| dictionary.text(id));
        spellings.any(|spelling| layout.cased(phone.case(), &spelling) == **word)
    };
    let known = [next_word(&rest, true), next_word(&rest, false)].into_iter().find(is_offered);
    let word = known.unwrap_or(next_word(&rest, true));
    let keys = layout.keys_of(word).unwrap_or_default();
    if phone.suggestion().is_some_and(|suggestion| suggestion == word) {
        return Advice::Press(Press::Advance);
    }
    if phone.shown().is_some_and(|shown| shown.text == word) {
        return after_word(typing);
    }
    match keys.strip_prefix(phone.pending()) {
        Some([key, ..]) if known.is_some() => Advice::Press(Press::Digit(*key)),
        Some([]) if phone.candidates(0..MAX_SEARCHED).iter().any(|c| c.text == word) => {
            Advice::Press(Press::Next)
        }
        // Nobody can know that the dictionary lacks a word before trying its keys.
        Some(_) if dictionary.spellings(word).next().is_none() => Advice::Unknown,
        _ => Advice::Delete,
    }
}

fn in_spelled_word(typing: &Typing) -> Advice {
    let (phone, rest) = (typing.phone(), typing.rest());
    let layout = phone.dictionary().layout();
    let wanted: Vec<_> = next_word(&rest, false).chars().collect();
    let key_at = |at: usize| wanted.get(at).and_then(|&c| layout.key_for(c));
    let press = |key| Advice::Press(Press::Digit(key));
    // On "spell it" the pending keys are still the predicted word's.
    let spelled: Vec<_> = phone.pending_text().chars().collect();
    let Some((&last, earlier)) = spelled.split_last() else {
        return key_at(0).map_or(Advice::Delete, press);
    };
    let Some(key) = key_at(earlier.len()).filter(|_| wanted.starts_with(earlier)) else {
        return Advice::Delete;
    };
    let (letter, is_open) = (wanted[earlier.len()], is_repeatable(phone));
    if last != letter {
        return match layout.key_for(last) {
            _ if last.to_lowercase().eq(letter.to_lowercase()) => Advice::Press(Press::Next),
            Some(same) if same == key && is_open => press(key),
            _ => Advice::Delete,
        };
    }
    match key_at(spelled.len()) {
        Some(next) if next == key && is_open => Advice::Press(Press::Advance),
        Some(next) => press(next),
        None => after_word(typing),
    }
}

/// The word is right, and whatever follows it in the phrase ends it.
fn after_word(typing: &Typing) -> Advice {
    let mut entered = typing.clone();
    entered.session.phone_mut().settle();
    Guide::from(&entered).map_or(Advice::Unknown, |guide| guide.first())
}
