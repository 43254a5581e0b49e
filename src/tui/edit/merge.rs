//! Finds what changed between two texts, and joins two people's changes.

use std::ops::Range;

/// All that differs between two texts, as one stretch of each.
pub(super) struct Difference {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

pub(super) fn difference(old: &str, new: &str) -> Difference {
    let mut start = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    while !new.is_char_boundary(start) {
        start -= 1;
    }
    // A change starts with its word, even if the old text has the same first letters there.
    if new[start..].starts_with(char::is_alphanumeric) {
        start = new[..start].trim_end_matches(char::is_alphanumeric).len();
    }
    let ends = old[start..].bytes().rev().zip(new[start..].bytes().rev());
    let mut same = ends.take_while(|(old, new)| old == new).count();
    while !new.is_char_boundary(new.len() - same) {
        same -= 1;
    }
    Difference { old: start..old.len() - same, new: start..new.len() - same }
}

/// `base` with both changes, and the end of the second one in it. `None` if they overlap. What was
/// inserted at one place comes in the order given.
pub(super) fn merge(base: &str, first: &str, second: &str) -> Option<(String, usize)> {
    let [one, two] = [first, second].map(|text| difference(base, text));
    if first == base || first == second {
        Some((second.to_owned(), two.new.end))
    } else if one.old.end <= two.old.start {
        let start = [&first[..one.new.end], &base[one.old.end..two.old.start]].concat();
        let end = start.len() + two.new.len();
        Some((start + &second[two.new.start..], end))
    } else if two.old.end <= one.old.start {
        let between = &base[two.old.end..one.old.start];
        Some(([&second[..two.new.end], between, &first[one.new.start..]].concat(), two.new.end))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn merged(base: &str, first: &str, second: &str) -> Option<String> {
        merge(base, first, second).map(|(text, end)| format!("{}|{}", &text[..end], &text[end..]))
    }

    #[test]
    fn changes_at_different_places_are_joined_and_overlapping_ones_are_not() {
        assert_eq!(merged("a b c", "x a b c", "a b y").unwrap(), "x a b y|");
        assert_eq!(merged("a b c", "a b y", "b c").unwrap(), "|b y");
        assert_eq!(merged("old", "one old", "other old").unwrap(), "one other |old");
        assert_eq!(merged("é", "é", "è").unwrap(), "è|");
        assert_eq!(merged("a b c", "a x c", "a y c"), None);
    }

    proptest! {
        #[test]
        fn a_difference_turns_the_old_text_into_the_new(old in "[aéè \n]{0,8}", new in "[aéè \n]{0,8}") {
            let found = difference(&old, &new);
            let mut text = old.clone();
            text.replace_range(found.old, &new[found.new]);
            prop_assert_eq!(text, new);
        }
    }
}
