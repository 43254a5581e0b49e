//! The one writer of packs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::archive::Section;
use super::contents::Pack;
use super::emoji;
use super::entries::{self, Entry, MAX_WORDS};
use crate::dictionary::list::WordList;
use crate::dictionary::word_set::WordSet;
use crate::dictionary::{leb128, model};
use crate::input::{Error, grouped};
use crate::keypad::{Layout, tidy_spelling};

/// With zero for words that weigh nothing, the steps fit a byte.
const WEIGHT_STEPS: usize = 255;
/// A trained model needs its words' weights as they are.
const MAX_WEIGHTS: usize = 1 << 16;
/// Heavier lists are scaled down, so that a weight is exact as a float and fits 64 bits.
const MAX_WEIGHT: f64 = 1e12;

/// What a pack is made of. Any of the texts may be empty.
pub(crate) struct PackSources {
    pub(crate) layout: Layout,
    pub(crate) words: WordList,
    /// Slurs, one a line. Lines that start with `#` are comments.
    pub(crate) blocked: String,
    /// Lines of `emoji<TAB>name<TAB>keyword|keyword`.
    pub(crate) emoji: String,
    pub(crate) credits: String,
    pub(crate) model: ModelSource,
}

pub(crate) enum ModelSource {
    /// Running text to count a model from. Without any, the pack has no model.
    Text(String),
    /// A model that was trained for exactly these words and weights.
    Trained(Vec<u8>),
}

impl PackSources {
    /// Whether a text can be the emoji names of a pack.
    pub(crate) fn check_emoji(text: &str) -> Result<(), Error> {
        emoji::parse(text).map(drop)
    }

    /// Makes the pack, and opens it once to be sure of it. The same sources give the same bytes.
    pub(crate) fn write(self) -> Result<Pack, Error> {
        let PackSources { layout, words, blocked, emoji, credits, model } = self;
        Pack::check_code(layout.name()).map_err(Error::invalid)?;
        let lines = blocked.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
        let blocked: BTreeSet<_> = lines.map(|l| layout.lowercase(&tidy_spelling(l))).collect();
        let is_trained = matches!(model, ModelSource::Trained(_));
        let entries = entries_of(words, &blocked, &layout, is_trained)?;

        let index = entries::index(&entries, &layout).map_err(Error::invalid)?;
        let words = WordSet::of_pack(layout.clone(), index);
        let (model_section, model) = match model {
            ModelSource::Trained(bytes) => (Section::TRAINED, bytes),
            ModelSource::Text(text) => (Section::COUNTED, model::train(&words, &text)),
        };
        let bytes = super::compress::write(&[
            (Section::LAYOUT, layout.to_json().as_bytes()),
            (Section::WORD_COUNT, words.words_left(words.root()).to_string().as_bytes()),
            (Section::CREDITS, credits.as_bytes()),
            (Section::BLOCKED, Vec::from_iter(blocked).join("\n").as_bytes()),
            (Section::EMOJI, emoji.as_bytes()),
            (Section::WORDS, &encode(&entries)),
            (model_section, &model),
        ]);
        let pack = Pack::from_bytes(bytes.map_err(Error::too_large)?)?;
        pack.open()?;
        Ok(pack)
    }
}

/// The words in the order of their bytes, with repeats added up.
fn entries_of(
    words: WordList,
    blocked: &BTreeSet<String>,
    layout: &Layout,
    keeps_weights: bool,
) -> Result<Vec<Entry>, Error> {
    let table = words.into_table();
    if table.len() > MAX_WORDS {
        let limit = grouped(MAX_WORDS);
        return Err(Error::too_large(format_args!("a pack holds at most {limit} words")));
    }
    let distinct: BTreeSet<_> = (0..table.len()).map(|id| table.weight(id)).collect();
    let heaviest = distinct.last().map_or(0.0, |&weight| weight as f64);
    let max_distinct = if keeps_weights { MAX_WEIGHTS } else { WEIGHT_STEPS };
    let is_exact = distinct.len() <= max_distinct && heaviest <= MAX_WEIGHT;
    let lightest = distinct.range(1..).next().map_or(1.0, |&weight| weight as f64);
    let entry = |id| {
        let (word, weight) = (table.word(id), table.weight(id));
        let text = word.text(layout);
        Entry {
            weight: if is_exact { weight as u64 } else { rounded(weight, lightest, heaviest) },
            is_blocked: word.is_blocked() || blocked.contains(&layout.lowercase(&text)),
            text,
        }
    };
    let mut entries: Vec<_> = (0..table.len()).map(entry).collect();
    entries.sort_unstable_by(|a, b| a.text.cmp(&b.text));
    Ok(entries)
}

/// The nearest of [`WEIGHT_STEPS`] weights that rise by equal factors.
fn rounded(weight: u128, lightest: f64, heaviest: f64) -> u64 {
    if weight == 0 {
        return 0;
    }
    let step = ((heaviest / lightest).ln() / (WEIGHT_STEPS - 1) as f64).max(f64::MIN_POSITIVE);
    let steps = ((weight as f64 / lightest).ln() / step).round();
    let scale = (MAX_WEIGHT / heaviest).min(1.0);
    (scale * lightest * (steps * step).exp()).round().max(1.0) as u64
}

/// The word list as [`entries`] describes it. They are sorted by their text, and have at most [`MAX_WEIGHTS`] distinct weights.
fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut uses = BTreeMap::new();
    entries.iter().flat_map(|e| e.text.chars()).for_each(|c| *uses.entry(c).or_insert(0) += 1);
    let mut characters: Vec<char> = uses.keys().copied().collect();
    characters.sort_by_key(|c| Reverse(uses[c]));
    let codes: BTreeMap<char, u64> = characters.iter().copied().zip(1..).collect();
    let weights = Vec::from_iter(BTreeSet::from_iter(entries.iter().map(|entry| entry.weight)));

    let mut bytes = Vec::new();
    let steps =
        weights.iter().scan(0, |last, &weight| Some(weight - std::mem::replace(last, weight)));
    let blocked = (0..).zip(entries).filter(|(_, entry)| entry.is_blocked).map(|(at, _)| at);
    let lists: [Vec<u64>; 3] =
        [characters.iter().map(|&c| c.into()).collect(), steps.collect(), blocked.collect()];
    for list in lists {
        leb128::push(&mut bytes, list.len() as u64);
        list.into_iter().for_each(|number| leb128::push(&mut bytes, number));
    }
    leb128::push(&mut bytes, entries.len() as u64);

    let (mut low, mut high, mut endings, mut last) = (Vec::new(), Vec::new(), Vec::new(), "");
    for Entry { text, weight, .. } in entries {
        let shared = last.chars().zip(text.chars()).take_while(|(a, b)| a == b).take(255).count();
        bytes.push(shared as u8);
        let position = weights.partition_point(|lighter| lighter < weight);
        low.push(position as u8);
        high.extend((weights.len() > 256).then_some((position >> 8) as u8));
        text.chars().skip(shared).for_each(|c| leb128::push(&mut endings, codes[&c]));
        endings.push(0);
        last = text;
    }
    [bytes, low, high, endings].concat()
}
