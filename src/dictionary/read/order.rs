//! Whether a list without weights is in alphabetical order or in order of use.

use unicode_normalization::UnicodeNormalization;

use crate::keypad::Layout;

/// A frequency list ends in long alphabetical runs of equally rare words, so its start decides.
const HEAD_WORDS: usize = 200;
/// A shorter list must be wholly in order to count as sorted.
const MIN_FOR_TOLERANCE: usize = 30;

#[derive(PartialEq)]
pub(super) enum Order {
    Sorted,
    /// Under one word in ten is out of place.
    NearlySorted,
    Ranked,
}

/// Watches the words of a list go by.
#[derive(Default)]
pub(super) struct OrderWatch {
    previous: String,
    seen: usize,
    out_of_place: usize,
    has_ranked_head: bool,
}

impl OrderWatch {
    pub fn see(&mut self, word: &str, layout: &Layout) {
        if self.has_ranked_head {
            return;
        }
        self.out_of_place += usize::from(!is_in_order(&self.previous, word, layout));
        self.previous.clear();
        self.previous.push_str(word);
        self.seen += 1;
        self.has_ranked_head = self.seen == HEAD_WORDS && self.order() == Order::Ranked;
    }

    pub fn order(&self) -> Order {
        match self.out_of_place {
            // No two programs sort accents and apostrophes quite alike.
            strays if strays * 1000 <= self.seen => Order::Sorted,
            strays if self.seen >= MIN_FOR_TOLERANCE && strays * 10 < self.seen => {
                Order::NearlySorted
            }
            _ => Order::Ranked,
        }
    }
}

/// Programs sort by bytes, by an alphabet, or ignoring case and accents. Any of them will do.
pub(super) fn is_in_order(first: &str, second: &str, layout: &Layout) -> bool {
    let letters = |word: &str| {
        let mut letters = Vec::new();
        let _ = layout.encode(word, &mut letters);
        letters
    };
    let bare = |word: &str| -> String {
        word.to_lowercase().replace('ß', "ss").nfd().filter(|c| c.is_alphabetic()).collect()
    };
    first <= second
        || letters(first) <= letters(second)
        || first.to_lowercase() <= second.to_lowercase()
        || bare(first) <= bare(second)
}
