//! Words one slip away.

use std::collections::BTreeSet;

use ninekey::{CandidateKind, Dictionary, Engine, Key, Language, Smart};
use proptest::prelude::*;

use crate::{english, listed, own, typing};

#[test]
fn each_kind_of_slip_is_corrected() {
    for slipped in ["tomorrou", "tomorow", "tomorrrow", "tomorrwo", "wtomorrow"] {
        let shown = typing(&english(), "see you ", slipped).shown().unwrap();
        assert_eq!((shown.text.as_str(), shown.kind), ("tomorrow", CandidateKind::Correction));
    }
}

#[test]
fn a_slur_is_never_a_correction() {
    assert_eq!(listed(&typing(&own(&[("faggot", 9), ("maggot", 1)]), "", "aggot")), ["maggot"]);
}

/// The rule, word for word, on strings of digits.
fn is_one_slip(meant: &[u8], typed: &[u8]) -> bool {
    let without = |keys: &[u8], at: usize| [&keys[..at], &keys[at + 1..]].concat();
    let touch = |a: u8, b: u8| {
        let blocks: [&[u8]; 4] = [b"1245", b"2356", b"4578", b"5689"];
        blocks.iter().any(|block| block.contains(&a) && block.contains(&b))
    };
    let missing = (0..meant.len()).any(|at| without(meant, at) == typed);
    let extra = (0..typed.len()).any(|at| without(typed, at) == meant);
    let neighbour = meant.len() == typed.len()
        && (0..typed.len())
            .any(|at| without(meant, at) == without(typed, at) && touch(meant[at], typed[at]));
    let swapped = (1..typed.len()).any(|at| {
        let mut keys = typed.to_vec();
        keys.swap(at - 1, at);
        keys == meant
    });
    missing || extra || neighbour || swapped
}

proptest! {
    #![proptest_config(crate::common::seeded(2000))]

    #[test]
    fn corrections_are_exactly_the_words_one_slip_away(
        words in prop::collection::btree_set("[adgw]{1,4}", 1..9),
        typed in "[2349]{1,5}",
    ) {
        let layout = Language::English.layout();
        let digits = |word: &String| -> Vec<u8> {
            layout.keys_of(word).unwrap().iter().map(|key| b'0' + key.digit()).collect()
        };
        // One press is never a slip.
        let is_lost = typed.len() > 1 && !words.iter().any(|word| digits(word).starts_with(typed.as_bytes()));
        let near = words.iter().filter(|word| is_lost && is_one_slip(&digits(word), typed.as_bytes()));

        let mut smart = Smart::new(Dictionary::from_words(layout.clone(), words.iter().map(|w| (w, 1))));
        smart.set_pending(&typed.chars().filter_map(Key::from_char).collect::<Vec<_>>());
        let offered = smart.candidates(0..99).into_iter().filter(|c| c.kind == CandidateKind::Correction);
        prop_assert_eq!(offered.map(|c| c.text).collect::<BTreeSet<_>>(), near.cloned().collect());
    }
}
