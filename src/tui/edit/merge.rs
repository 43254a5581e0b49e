//! Finds what changed between two texts, and joins two people's changes.

use std::ops::Range;

use crate::keypad::{common_end_length, common_length};

/// All that differs between two texts, as one stretch of each.
pub(super) struct Difference {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

pub(super) fn difference(old: &str, new: &str) -> Difference {
    let mut start = common_length(old, new);
    // A change starts with its word, even if the old text has the same first letters there.
    if new[start..].starts_with(char::is_alphanumeric) {
        start = new[..start].trim_end_matches(char::is_alphanumeric).len();
    }
    let same = common_end_length(&old[start..], &new[start..]);
    Difference { old: start..old.len() - same, new: start..new.len() - same }
}

/// The same in whole lines or words, each of which goes up to one of the `ends`.
fn difference_in_units(old: &str, new: &str, ends: &[char]) -> Difference {
    let same_length = |(old, new): (&str, &str)| (old == new).then_some(old.len());
    let units = |text, start: usize| str::split_at(text, start).1.split_inclusive(ends);
    let start = units(old, 0).zip(units(new, 0)).map_while(same_length).sum();
    let ends = units(old, start).rev().zip(units(new, start).rev());
    let same: usize = ends.map_while(same_length).sum();
    Difference { old: start..old.len() - same, new: start..new.len() - same }
}

/// `base` with both changes, and the end of the second one in it. `None` if they overlap. What was
/// inserted at one place comes in the order given.
pub(super) fn merge(base: &str, first: &str, second: &str) -> Option<(String, usize)> {
    let end = difference(base, second).new.end;
    if first == base || first == second {
        return Some((second.to_owned(), end));
    }
    let join = |[one, two]: &[Difference; 2]| {
        let end = end.clamp(two.new.start, two.new.end);
        if one.old.end <= two.old.start {
            let start = [&first[..one.new.end], &base[one.old.end..two.old.start]].concat();
            // Two additions to a last line that has no break would run into one word.
            let runs_together = one.old.end == two.old.start
                && !(one.new.is_empty()
                    || two.new.is_empty()
                    || start.ends_with(char::is_whitespace));
            let text = [&start, &second[two.new.start..]].concat();
            (!runs_together).then_some((text, start.len() + end - two.new.start))
        } else {
            let between = base.get(two.old.end..one.old.start)?;
            Some(([&second[..two.new.end], between, &first[one.new.start..]].concat(), end))
        }
    };
    // By words, a line that was added or removed seems to lie inside the next one if both start
    // alike, as the items of a list do. So words decide only between changes within lines. Two
    // changes to one word would make a word that neither side wrote.
    let by = |ends: &[char]| [first, second].map(|text| difference_in_units(base, text, ends));
    let by_lines = by(&['\n']);
    let are_within_lines = by_lines.iter().all(|it| !it.old.is_empty() && !it.new.is_empty());
    join(&by_lines).or_else(|| join(&by(&['\n', ' ', '\t'])).filter(|_| are_within_lines))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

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
        assert_eq!(merged("Buy:\n", "Buy:\nMilk", "Buy:\nEggs"), None);
        assert_eq!(merged("price 100\n", "price 10\n", "price 200\n"), None);
    }

    #[test]
    fn lines_that_start_alike_are_not_mixed_up() {
        let added = merged("- [ ] milk\n", "- [x] milk\n", "- [ ] eggs\n- [ ] milk\n");
        assert_eq!(added.unwrap(), "- [ ] eggs\n|- [x] milk\n");
        assert_eq!(merged("a\n", "# a\n", "b\na\n").unwrap(), "b\n|# a\n");
        assert_eq!(merged("to a\nto b\n", "to b\n", "by a\nto b\n"), None);
    }

    /// Different lines that often start and end alike. Each of the letters makes one.
    fn lines(letters: &'static str) -> impl Strategy<Value = Vec<String>> {
        let ends = prop::collection::vec(("(- |é |)", "( x|)\r?\n"), 0..=letters.len());
        let line = |((start, end), letter)| format!("{start}{letter}{end}");
        ends.prop_map(move |ends| ends.into_iter().zip(letters.chars()).map(line).collect())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(9),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_merge_loses_no_line_of_either_side(
            [top, upper, middle, lower] in ["ab", "cd", "e", "fg"].map(lines),
            [new_upper, new_lower] in ["hi", "jk"].map(lines),
        ) {
            let text = |upper: &[String], lower: &[String]| [&top, upper, &middle, lower].concat().concat();
            let (base, both) = (text(&upper, &lower), text(&new_upper, &new_lower));
            let (above, below) = (text(&new_upper, &lower), text(&upper, &new_lower));
            prop_assume!(above != below);
            prop_assert_eq!(merge(&base, &above, &below).unwrap().0, &*both);
            // Two insertions at one place now come in the other order.
            let swapped = merge(&base, &below, &above).unwrap().0;
            prop_assert!(swapped.len() == both.len() && both.lines().all(|it| swapped.lines().any(|line| line == it)));
        }

        #[test]
        fn any_merge_has_both_changes_and_a_cursor_in_it([base, first, second] in ["[aé \n]{0,6}"; 3]) {
            if let Some((text, cursor)) = merge(&base, &first, &second).filter(|_| first != second) {
                prop_assert_eq!(text.len() + base.len(), first.len() + second.len());
                prop_assert!(text.is_char_boundary(cursor));
            }
        }

        #[test]
        fn a_difference_turns_the_old_text_into_the_new(old in "[aéè \n]{0,8}", new in "[aéè \n]{0,8}") {
            let found = difference(&old, &new);
            let mut text = old.clone();
            text.replace_range(found.old, &new[found.new]);
            prop_assert_eq!(text, new);
        }
    }
}
