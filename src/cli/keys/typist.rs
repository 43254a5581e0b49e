//! Works out the presses for a text by making them on a phone, and looking before each word.

use crate::input::Error;
use crate::keypad::is_letter;
use crate::phone::{MARKS, Mode, Phone, Press, next_word, offers, spell, untypable};

/// Ends a word and leaves nothing after it, even if it came with a space: a mark, taken back.
const CLOSE: &str = ".-";

/// About what going to ABC and back costs.
const DETOUR: usize = 4;

/// What the last word still needs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tail {
    Nothing,
    /// It has not been ended.
    Open,
    /// It brought a space, which the text may not have.
    Spaced,
}

/// How far the typist goes to keep Smart from revising a right word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Care {
    None,
    /// A change of mode and back settles the words before.
    Settle,
    /// The word is spelled in ABC, which never revises.
    Spell,
}

#[derive(Clone)]
struct Typist {
    phone: Phone,
    /// The mode that was asked for.
    home: Mode,
    /// The mode that the presses so far lead to. The phone may look into another for a while.
    reached: Mode,
    /// The presses for the piece at hand, and the last one before them.
    presses: String,
    last_press: Option<char>,
    tail: Tail,
    /// The key that made the last press's mark, and would change it if pressed again.
    mark_key: Option<char>,
    has_revised: bool,
}

/// Presses from which the phone, as it is now, writes exactly this text.
pub(super) fn presses_for(phone: Phone, text: &str) -> Result<String, Error> {
    let home = phone.mode();
    let mut typist = Typist {
        phone,
        home,
        reached: home,
        presses: String::new(),
        last_press: None,
        tail: Tail::Nothing,
        mark_key: None,
        has_revised: false,
    };
    let (mut presses, mut place, mut dropped) = (String::new(), 0, 0);
    while place < text.len() {
        let start = typist.phone.is_revising().then(|| typist.clone());
        let mut end = typist.type_piece(text, place, Care::None)?;
        for care in [Care::Settle, Care::Spell] {
            if let Some(start) = start.as_ref().filter(|_| typist.has_revised) {
                typist = start.clone();
                end = typist.type_piece(text, place, care)?;
            }
        }
        place = end;
        presses.extend(typist.presses.drain(..));
        dropped += typist.phone.forget_start();
    }
    typist.phone.settle();
    if text.get(dropped..) != Some(&typist.phone.text()) {
        return Err(Error::invalid("no presses were found that give exactly this text"));
    }
    Ok(presses)
}

impl Typist {
    /// Types from `start` up to the next word after it, and returns where that is.
    fn type_piece(&mut self, text: &str, start: usize, care: Care) -> Result<usize, Error> {
        if care == Care::Settle && self.reached == Mode::Smart {
            self.press("/#");
        }
        let mut place = start;
        while let Some(c) = text[place..].chars().next() {
            if place > start && is_letter(c) {
                self.close();
                return Ok(place);
            }
            place += self.type_start(c, &text[place..], care).map_err(|c| {
                untypable(text, place + text[place..].find(c).unwrap_or(0), &self.hint_for(c))
            })?;
        }
        if self.tail == Tail::Spaced || self.reached == Mode::T2005 {
            self.close();
        }
        self.phone.settle();
        self.has_revised |= !self.phone.just_revised().is_empty();
        Ok(place)
    }

    fn hint_for(&self, c: char) -> String {
        let layout = self.phone.dictionary().layout().name();
        match c.is_alphabetic() {
            true => format!("it is on no key of the {layout} layout (see --lang)"),
            false => {
                let marks = MARKS.map(String::from).join(" ");
                format!("the keypad's marks are {marks}; the menu has the rest (see --screen)")
            }
        }
    }

    fn ends_with(&self, ending: char) -> bool {
        self.phone.around_cursor().0.ends_with(ending)
    }

    /// Types the word or character `c` that `rest` starts with. Returns its length in bytes, or a
    /// character that cannot be typed.
    fn type_start(&mut self, c: char, rest: &str, care: Care) -> Result<usize, char> {
        match c {
            ' ' => self.space(),
            '\n' => {
                if self.tail == Tail::Spaced {
                    self.close();
                }
                self.press("\n");
            }
            '0'..='9' => self.press_in(Mode::Digits, &rest[..1]),
            _ if is_letter(c) => return self.word(rest, care),
            _ => self.mark(MARKS.iter().position(|&mark| mark == c).ok_or(c)?),
        }
        Ok(c.len_utf8())
    }

    fn space(&mut self) {
        let follows_text = !self.phone.around_cursor().0.is_empty()
            && !self.ends_with(' ')
            && !self.ends_with('\n');
        match self.tail {
            Tail::Spaced => self.tail = Tail::Nothing,
            Tail::Open => {
                self.press("1");
                // An elided word is entered without its space.
                if !self.ends_with(' ') {
                    self.press("1");
                }
            }
            Tail::Nothing if follows_text && self.reached != Mode::Digits => self.press("1"),
            Tail::Nothing => self.press_in(Mode::Digits, "+"),
        }
    }

    fn mark(&mut self, position: usize) {
        // Every mark but `(` replaces a space before it, so one that is to stay needs another.
        if MARKS[position] == '(' {
            if self.tail == Tail::Spaced {
                self.close();
            }
        } else if self.tail == Tail::Nothing && self.ends_with(' ') {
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

    fn word(&mut self, rest: &str, care: Care) -> Result<usize, char> {
        let (whole, part) = next_word(rest);
        let spelled = spell(self.phone.dictionary().layout(), part, self.phone.case());
        // Only the dictionary can give a letter that is on no key, such as the é of café.
        let predictor = match self.home.is_predictive() && care != Care::Spell {
            true => Some(self.home),
            false => spelled.is_err().then_some(Mode::T9),
        };
        for word in [whole, part] {
            let Some(mode) = predictor else { break };
            self.set_mode(mode);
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
        self.set_mode(Mode::Abc);
        self.press(&spell(self.phone.dictionary().layout(), part, self.phone.case())?);
        self.tail = Tail::Open;
        Ok(part.len())
    }

    /// The ways to get a word from the phone's engine, each with its cost up to the `next` character.
    fn predictions(&mut self, word: &str, next: Option<char>) -> Vec<(usize, String, Tail)> {
        let costed = offers(&mut self.phone, word).into_iter().map(|offer| {
            let tail = if offer.is_spaced { Tail::Spaced } else { Tail::Open };
            let ending = match (tail, next) {
                (Tail::Open, Some(' ')) => 1,
                (Tail::Spaced, None | Some('\n' | '(')) => CLOSE.len(),
                _ => 0,
            };
            let presses = "*".repeat(offer.case_presses) + &offer.presses;
            (presses.len() + ending, presses, tail)
        });
        costed.collect()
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
        self.set_mode(mode);
        self.press(presses);
    }

    fn set_mode(&mut self, mode: Mode) {
        self.phone.set_mode(mode);
        self.has_revised |= !self.phone.just_revised().is_empty();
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
            && self.last_press.is_some_and(|c| c.is_ascii_digit());
        if !(matches!(self.last_press, None | Some('\n')) || presses == "\n" || goes_on_number) {
            self.presses.push(' ');
        }
        self.presses.extend([way.as_str(), presses]);
        self.last_press = self.presses.chars().next_back();
        for press in presses.chars().filter_map(Press::from_char) {
            self.phone.press(press);
            self.has_revised |= !self.phone.just_revised().is_empty();
        }
        self.phone.take_changes();
        (self.reached, self.tail, self.mark_key) = (self.phone.mode(), Tail::Nothing, None);
    }
}
