//! The words of a dictionary that lie on the same keys.

use crate::dictionary::{Dictionary, WordId};
use crate::input::plural;
use crate::keypad::Key;

struct Group {
    keys: Vec<Key>,
    /// One spelling of each word, heaviest first.
    words: Vec<WordId>,
    /// The weight of all but the first, which is what their users must step to.
    behind: u128,
}

/// How many words share keys, a row for each of the `most` groups that cost their users most,
/// and the count of all groups.
pub(super) fn describe(dictionary: &Dictionary, most: usize) -> (String, Vec<String>, usize) {
    let mut groups = groups(dictionary);
    if groups.is_empty() {
        return ("no two words".into(), Vec::new(), 0);
    }
    groups.sort_by_cached_key(|group| u128::MAX - group.behind);
    let words = groups.iter().map(|group| group.words.len()).sum();
    let behind: u128 = groups.iter().map(|group| group.behind).sum();
    let share = 100.0 * behind as f64 / dictionary.total_weight(dictionary.root()).max(1) as f64;
    let summary = format!(
        "{} in {}; {share:.1}% of the weight is not first on its keys",
        plural(words, "word"),
        plural(groups.len(), "group")
    );
    let row = |group: &Group| {
        let keys: String = group.keys.iter().map(|key| key.to_char()).collect();
        let words: Vec<_> = group.words.iter().map(|&id| dictionary.text(id)).collect();
        format!("{keys}  {}", words.join(" "))
    };
    (summary, groups.iter().take(most).map(row).collect(), groups.len())
}

fn groups(dictionary: &Dictionary) -> Vec<Group> {
    let layout = dictionary.layout();
    let letters_of = |id| {
        let mut letters = Vec::new();
        let _ = layout.encode(&dictionary.text(id), &mut letters);
        letters
    };
    let mut groups = Vec::new();
    let mut branches = vec![(Vec::new(), dictionary.root())];
    while let Some((keys, place)) = branches.pop() {
        for key in Key::LETTERS.into_iter().rev() {
            let next = dictionary.step(place, key);
            if dictionary.words_left(next) > 1 {
                branches.push(([&keys[..], &[key]].concat(), next));
            }
        }
        let mut words: Vec<_> = dictionary.exact(place).collect();
        words.dedup_by_key(|id| letters_of(*id));
        if words.len() > 1 {
            words.sort_by_cached_key(|&id| u128::MAX - dictionary.weight(id));
            let behind = words[1..].iter().map(|&id| dictionary.weight(id)).sum();
            groups.push(Group { keys, words, behind });
        }
    }
    groups
}
