//! Works out the presses for a text by making them on a phone, and looking before each word.

use super::pieces::leading_word;
use super::spelling::{cases_from, spell};
use crate::dictionary::MAX_LETTERS;
use crate::engine::Outcome;
use crate::input::{Error, excerpt};
use crate::keypad::{Key, is_joiner, is_letter};
use crate::phone::{MARKS, Mode, Phone, Press};

/// Ends a word and leaves nothing after it, even if it came with a space: a mark, taken back.
const CLOSE: &str = ".-";

/// About what going to ABC and back costs.
const DETOUR: usize = 4;

/// How far down the candidates a word is looked for.
const REACH: usize = 500;

/// What the last word still needs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tail {
    Nothing,
    /// It has not been ended.
    Open,
    /// It brought a space, which the text may not have.
    Spaced,
}

struct Typist {
    phone: Phone,
    /// The mode that was asked for.
    home: Mode,
    /// The mode that the presses so far lead to. The phone may look into another for a while.
    reached: Mode,
    presses: String,
    tail: Tail,
    /// The key that made the last press's mark, and would change it if pressed again.
    mark_key: Option<char>,
}

/// Presses from which the phone, as it is now, writes exactly this text.
pub(super) fn presses_for(phone: Phone, text: &str) -> Result<String, Error> {
    let (home, presses) = (phone.mode(), String::new());
    let mut typist =
        Typist { phone, home, reached: home, presses, tail: Tail::Nothing, mark_key: None };
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        rest = match typist.type_start(c, rest) {
            Ok(length) => &rest[length..],
            Err(c) => {
                let at = text.len() - rest.len() + rest.find(c).unwrap_or(0);
                return Err(untypable(&text[..at], c, typist.phone.dictionary().layout().name()));
            }
        };
    }
    if typist.tail == Tail::Spaced || typist.reached == Mode::T2005 {
        typist.close();
    }
    if typist.phone.text() != text {
        return Err(Error::invalid("no presses were found that give exactly this text"));
    }
    Ok(typist.presses)
}

fn untypable(before: &str, c: char, layout: &str) -> Error {
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    let hint = match c.is_alphabetic() {
        true => format!("it is on no key of the {layout} layout (see --lang)"),
        false => format!("the keypad's marks are {}", MARKS.map(String::from).join(" ")),
    };
    let cause = format!("{} in column {column} cannot be typed: {hint}", excerpt(&c.to_string()));
    Error::invalid(cause).at_line(before.matches('\n').count() + 1)
}

impl Typist {
    /// Types the word or character `c` that `rest` starts with. Returns its length in bytes, or a
    /// character that cannot be typed.
    fn type_start(&mut self, c: char, rest: &str) -> Result<usize, char> {
        match c {
            ' ' => self.space(),
            '\n' => {
                if self.tail == Tail::Spaced {
                    self.close();
                }
                self.press("\n");
            }
            '0'..='9' => self.press_in(Mode::Digits, &rest[..1]),
            _ if is_letter(c) => return self.word(rest),
            _ => self.mark(MARKS.iter().position(|&mark| mark == c).ok_or(c)?),
        }
        Ok(c.len_utf8())
    }

    fn space(&mut self) {
        let follows_text = !self.phone.line().is_empty() && !self.phone.line().ends_with(' ');
        match self.tail {
            Tail::Spaced => self.tail = Tail::Nothing,
            Tail::Open => self.press("1"),
            Tail::Nothing if follows_text && self.reached != Mode::Digits => self.press("1"),
            Tail::Nothing => self.press_in(Mode::Digits, "+"),
        }
    }

    fn mark(&mut self, position: usize) {
        // The first press of a mark replaces a space, so one that is to stay needs another.
        if self.tail == Tail::Nothing && self.phone.line().ends_with(' ') {
            self.press_in(Mode::Digits, "+");
        }
        let from = |(start, key): (usize, char)| {
            let repeats =
                key.to_string().repeat((position + MARKS.len() - start) % MARKS.len() + 1);
            match (self.mark_key == Some(key), self.reached) {
                (false, _) => Some((key, repeats)),
                (true, Mode::Digits) => None,
                (true, _) => Some((key, format!("+{repeats}"))),
            }
        };
        let ways = MARKS.into_iter().enumerate().take(2).filter_map(from);
        if let Some((key, presses)) = ways.min_by_key(|(_, presses)| presses.len()) {
            self.press(&presses);
            self.mark_key = Some(key);
        }
    }

    fn word(&mut self, rest: &str) -> Result<usize, char> {
        self.close();
        let whole = leading_word(rest, is_letter);
        let part = whole.split(is_joiner).next().filter(|part| !part.is_empty()).unwrap_or(whole);
        let spelled = spell(self.phone.dictionary().layout(), part, self.phone.case());
        // Only the dictionary can give a letter that is on no key, such as the é of café.
        let predictor = match self.home.is_predictive() {
            true => Some(self.home),
            false => spelled.is_err().then_some(Mode::T9),
        };
        for word in [whole, part] {
            let Some(mode) = predictor else { break };
            self.phone.set_mode(mode);
            let ways = self.predictions(word, rest[word.len()..].chars().next());
            let is_quick =
                |cost| word != part || spelled.as_ref().map_or(true, |s| cost <= s.len() + DETOUR);
            if let Some((_, presses, tail)) =
                ways.into_iter().min_by_key(|way| way.0).filter(|way| is_quick(way.0))
            {
                self.press(&presses);
                self.tail = tail;
                return Ok(word.len());
            }
        }
        self.phone.set_mode(Mode::Abc);
        self.press(&spell(self.phone.dictionary().layout(), part, self.phone.case())?);
        self.tail = Tail::Open;
        Ok(part.len())
    }

    /// The ways to get a word from the phone's engine, each with its cost up to the `next` character.
    fn predictions(&mut self, word: &str, next: Option<char>) -> Vec<(usize, String, Tail)> {
        let layout = self.phone.dictionary().layout().clone();
        let keys = layout.keys_of(word).filter(|keys| keys.len() <= MAX_LETTERS);
        let (case, offers_next_word) = (self.phone.case(), self.phone.suggestion().is_some());
        let engine = self.phone.engine_of_mut(self.phone.mode());
        let mut offers = Vec::new();
        let mut typed = String::new();
        for key in keys.iter().flatten().copied() {
            if offers_next_word || !typed.is_empty() {
                offers.extend(
                    engine.suggestion().map(|text| (text, format!("{typed}+"), Tail::Spaced)),
                );
            }
            typed.push(Key::to_char(key));
            if let Outcome::Completed(text) = engine.press(key) {
                offers.push((text, typed.clone(), Tail::Spaced));
                break;
            }
        }
        let candidates = engine.candidates(0..REACH).into_iter().enumerate();
        offers.extend(
            candidates.map(|(at, c)| (c.text, format!("{typed}{}", "*".repeat(at)), Tail::Open)),
        );
        engine.set_pending(&[]);

        let in_case = |(text, presses, tail): (String, String, Tail)| {
            let (_, stars) =
                cases_from(case).find(|(case, _)| layout.cased(*case, &text) == word)?;
            let ending = match (tail, next) {
                (Tail::Open, Some(' ')) => 1,
                (Tail::Spaced, None | Some('\n')) => CLOSE.len(),
                _ => 0,
            };
            Some((stars.len() + presses.len() + ending, stars + &presses, tail))
        };
        offers.into_iter().filter_map(in_case).collect()
    }

    fn close(&mut self) {
        if self.tail != Tail::Nothing {
            self.press(CLOSE);
        }
    }

    fn press_in(&mut self, mode: Mode, presses: &str) {
        // Leaving ABC ends a word by itself.
        if self.reached != Mode::Abc {
            self.close();
        }
        self.phone.set_mode(mode);
        self.press(presses);
    }

    /// Makes and notes presses, after any that lead to the mode which the phone is in.
    fn press(&mut self, presses: &str) {
        let count = Mode::ALL.len();
        let forward = (self.phone.mode() as usize + count - self.reached as usize) % count;
        let way =
            if 2 * forward < count { "/".repeat(forward) } else { "#".repeat(count - forward) };
        let goes_on_number = forward == 0
            && self.reached == Mode::Digits
            && presses != "+"
            && self.presses.ends_with(|c: char| c.is_ascii_digit());
        if !(self.presses.is_empty()
            || self.presses.ends_with('\n')
            || presses == "\n"
            || goes_on_number)
        {
            self.presses.push(' ');
        }
        self.presses.extend([way.as_str(), presses]);
        for press in presses.chars().filter_map(Press::from_char) {
            self.phone.press(press);
        }
        self.phone.take_changes();
        (self.reached, self.tail, self.mark_key) = (self.phone.mode(), Tail::Nothing, None);
    }
}
