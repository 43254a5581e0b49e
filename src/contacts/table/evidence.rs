//! Whether a column holds phone numbers, by its title and the cells seen so far.

use super::content::{Content, KINDS_OF_CONTENT, digit_count};
use super::titles::Topic;
use Content::*;

/// One or two cells may fit by chance.
const ENOUGH_CELLS: usize = 3;
/// Bare digits that are as long as this include a calling code, and rarely fit by chance.
const TELLING_DIGITS: usize = 11;
/// Ids that count up differ only in their last digits.
const COUNTING_DIGITS: usize = 4;
const SETTLING_FIGURES: usize = 50;
const SETTLING_CELLS: usize = 900;
/// The shortest numbers, such as 112.
const SHORT_CODE_DIGITS: usize = 3;
const YES_OR_NO: [&str; 14] =
    ["yes", "no", "y", "n", "true", "false", "0", "1", "x", "ja", "nein", "oui", "да", "нет"];

#[derive(Default)]
pub(super) struct Evidence {
    pub topic: Topic,
    counts: [usize; KINDS_OF_CONTENT],
    /// How many cells are a yes or a no, and how many have enough digits to be dialled.
    flags: usize,
    diallable: usize,
    /// The first cell that looks like a phone number, and the first of bare digits.
    example: Option<String>,
    first_bare: Option<String>,
    has_varied_starts: bool,
}

impl Evidence {
    pub fn new(topic: Topic) -> Self {
        Self { topic, ..Self::default() }
    }

    pub fn add(&mut self, cell: &str, content: Content) {
        let is_remark = self.topic == Topic::NotPhone && cell.contains(char::is_alphabetic);
        let content = if is_remark && content == International { Mention } else { content };
        self.counts[content as usize] += 1;
        self.flags += usize::from(content == Text && YES_OR_NO.contains(&&*cell.to_lowercase()));
        self.diallable += usize::from(content != Date && digit_count(cell) >= SHORT_CODE_DIGITS);
        let is_telling = matches!(content, International | Dialled | Mention)
            || content == Local && self.topic != Topic::NotPhone;
        if is_telling {
            self.example.get_or_insert_with(|| cell.into());
        } else if matches!(content, Likely | Possible | Digits) {
            let first = self.first_bare.get_or_insert_with(|| cell.into()).as_bytes();
            let start = &first[..first.len().saturating_sub(COUNTING_DIGITS)];
            self.has_varied_starts |= !cell.as_bytes().starts_with(start);
        }
    }

    fn count(&self, kinds: &[Content]) -> usize {
        kinds.iter().map(|&kind| self.counts[kind as usize]).sum()
    }

    fn filled(&self) -> usize {
        self.counts.iter().sum()
    }

    /// How many cells have enough digits to tell anything.
    pub fn figures(&self) -> usize {
        self.filled() - self.count(&[Text])
    }

    fn are_most(&self, kinds: &[Content]) -> bool {
        2 * self.count(kinds) > self.figures()
    }

    fn counts_up(&self) -> bool {
        self.count(&[Likely, Possible, Digits]) >= ENOUGH_CELLS && !self.has_varied_starts
    }

    fn bare_digits(&self) -> usize {
        self.first_bare.as_deref().map_or(0, digit_count)
    }

    /// Whether enough cells were seen that later ones will hardly tell anything new.
    pub fn is_settled(&self) -> bool {
        self.figures() >= SETTLING_FIGURES || self.filled() >= SETTLING_CELLS
    }

    pub fn has_plus(&self) -> bool {
        self.count(&[International]) > 0
    }

    /// `Home` and `Work` are such titles only above numbers that are written as phones.
    pub fn is_titled_as_phones(&self) -> bool {
        match self.topic {
            Topic::Hint => self.are_most(&[International, Dialled, Local]),
            topic => topic.may_name_phones(),
        }
    }

    /// Whether the column is read, whatever the others hold.
    pub fn holds_phones(&self) -> bool {
        let filled = self.filled();
        match self.topic {
            // `SMS` may hold a consent, and `Mobile` a model.
            Topic::Phone => {
                let is_something_else =
                    filled == self.flags + self.count(&[Date]) || filled > ENOUGH_CELLS;
                filled == 0 || self.diallable > 0 || !is_something_else
            }
            Topic::PhoneAmongWords => {
                filled == 0 || self.figures() > self.count(&[Date, Figure]) * 2
            }
            Topic::Hint => {
                self.are_most(&[International, Dialled, Likely, Local])
                    || self.are_most(&[International, Dialled, Likely, Possible])
                        && !self.counts_up()
                    || self.cells_are_phones()
            }
            Topic::Number | Topic::Unknown => self.cells_are_phones(),
            // No id, postcode or date begins with a plus and a calling code.
            Topic::NotPhone => filled > 0 && 10 * self.count(&[International]) >= 9 * filled,
        }
    }

    fn cells_are_phones(&self) -> bool {
        let (figures, certain) = (self.figures(), self.count(&[International, Dialled]));
        let are_likely = 10 * (certain + self.count(&[Likely])) >= 9 * figures
            && (figures >= ENOUGH_CELLS || self.bare_digits() >= TELLING_DIGITS)
            && !self.counts_up();
        certain > 0 && 3 * certain >= figures && !self.are_most(&[Date, Figure, Mention])
            || are_likely
    }

    /// How good a last resort the column is when no other is read. Higher is better.
    pub fn last_resort(&self) -> Option<u8> {
        let is_long = self.bare_digits() + 2 >= TELLING_DIGITS && !self.counts_up();
        match self.topic {
            Topic::Phone => Some(5),
            Topic::Number if self.figures() > 0 => Some(4),
            Topic::Hint | Topic::Unknown
                if self.are_most(&[International, Dialled, Likely, Local]) =>
            {
                Some(3)
            }
            Topic::Hint | Topic::Unknown
                if is_long && self.are_most(&[Likely, Possible, Local, Digits]) =>
            {
                Some(2)
            }
            _ => (2 * self.count(&[Mention, International]) > self.filled()).then_some(1),
        }
    }

    /// A cell to show the user, if the column seems to hold numbers.
    pub fn example(&self) -> Option<&str> {
        let are_valid =
            self.are_most(&[Likely]) || self.are_most(&[Likely, Possible]) && !self.counts_up();
        let bare =
            self.first_bare.as_deref().filter(|_| are_valid && self.topic != Topic::NotPhone);
        self.example.as_deref().or(bare)
    }
}
