//! The order of T9's candidates, for the index to store and for short lists to work out.

use std::cmp::Reverse;

use super::words::WordId;

/// Weight that belongs to one prefix: a spelling that ends there, or longer words taken together.
#[derive(Clone, Copy)]
pub(crate) struct Prefix {
    /// A word that starts with the prefix; the spelling itself if `is_whole`.
    pub(crate) word: WordId,
    pub(crate) is_whole: bool,
    pub(crate) weight: u128,
}

/// A [`Prefix`] with what ranking needs to know about it.
pub(crate) struct Part {
    pub(crate) prefix: Prefix,
    /// Equal for equal prefixes, and growing with their alphabetical order.
    pub(crate) group: usize,
    pub(crate) is_blocked: bool,
}

/// Puts the heaviest prefix first, then whole words, then other prefixes, each by weight and then
/// alphabetically. A word's other spellings follow its first, which also carries the weight of
/// the longer words.
///
/// `parts` come by group, and within a group whole words first, heaviest first.
pub(crate) fn rank(parts: &[Part], mut emit: impl FnMut(Prefix)) {
    let total = |parts: &[Part]| parts.iter().map(|part| part.prefix.weight).sum::<u128>();
    let mut groups: Vec<_> =
        parts.chunk_by(|a, b| a.group == b.group).map(|group| (total(group), group)).collect();
    let kind = |group: &[Part]| (group[0].is_blocked, !group[0].prefix.is_whole);

    let leader = groups.iter().min_by_key(|(weight, group)| (Reverse(*weight), kind(group).0));
    let leader = leader.map(|(_, group)| group[0].group);
    groups.sort_unstable_by_key(|&(weight, group)| {
        (Some(group[0].group) != leader, kind(group), Reverse(weight), group[0].group)
    });

    for (weight, group) in groups {
        let spellings = group.iter().take_while(|part| part.prefix.is_whole).count();
        let others = &group[1..spellings.max(1)];
        emit(Prefix { weight: weight - total(others), ..group[0].prefix });
        others.iter().for_each(|part| emit(part.prefix));
    }
}
