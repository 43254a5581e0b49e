//! The one writer of packs.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rustc_hash::FxHashMap;

use super::archive::{HEADER_BYTES, MAX_BYTES, SIGNATURE, Section, VERSION, checksum};
use super::entries::MAX_WORDS;
use super::{Pack, check_code, read_words};
use crate::dictionary::index::tree;
use crate::dictionary::list::WordList;
use crate::dictionary::model::train::train;
use crate::dictionary::word_set::{Origin, WordSet};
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

/// A word, its weight, and whether it is blocked.
type Entry = (String, u64, bool);

impl PackSources {
    /// Makes the pack, and opens it once to be sure of it. The same sources give the same bytes.
    pub(crate) fn write(self) -> Result<Pack, Error> {
        let PackSources { layout, words, blocked, emoji, credits, model } = self;
        check_code(layout.name()).map_err(Error::invalid)?;
        let lines = blocked.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
        let blocked: BTreeSet<_> = lines.map(|l| layout.lowercase(&tidy_spelling(l))).collect();
        let is_trained = matches!(model, ModelSource::Trained(_));
        let list = encode(&entries_of(words, &blocked, is_trained)?);

        let (table, _) = read_words(&list, &layout).map_err(Error::invalid)?;
        let words = WordSet::new(&layout, tree::build(table, true), Origin::Pack);
        let (model_section, model) = match model {
            ModelSource::Trained(bytes) => (Section::TRAINED, bytes),
            ModelSource::Text(text) => (Section::COUNTED, encode_lists(&train(&words, &text))),
        };
        let pack = Pack::from_bytes(compress(&[
            (Section::LAYOUT, layout.to_json().as_bytes()),
            (Section::WORD_COUNT, words.words_left(words.root()).to_string().as_bytes()),
            (Section::CREDITS, credits.as_bytes()),
            (Section::BLOCKED, Vec::from_iter(blocked).join("\n").as_bytes()),
            (Section::EMOJI, emoji.as_bytes()),
            (Section::WORDS, &list),
            (model_section, &model),
        ])?)?;
        pack.open()?;
        Ok(pack)
    }
}

/// The words in the order of their bytes, with repeats added up.
fn entries_of(
    words: WordList,
    blocked: &BTreeSet<String>,
    keeps_weights: bool,
) -> Result<Vec<Entry>, Error> {
    let (layout, (table, _)) = (words.layout.clone(), words.into_table());
    if table.len() > MAX_WORDS {
        return Err(Error::too_large(format!("a pack holds at most {} words", grouped(MAX_WORDS))));
    }
    let distinct = table.distinct_weights();
    let heaviest = distinct.last().map_or(0.0, |&weight| weight as f64);
    let lightest = distinct.iter().find(|&&weight| weight > 0).map_or(1.0, |&weight| weight as f64);
    let max_distinct = if keeps_weights { MAX_WEIGHTS } else { WEIGHT_STEPS };
    let is_exact = distinct.len() <= max_distinct && heaviest <= MAX_WEIGHT;
    // Otherwise a weight becomes the nearest of those that rise by equal factors.
    let step = ((heaviest / lightest).ln() / (WEIGHT_STEPS - 1) as f64).max(f64::MIN_POSITIVE);
    let scale = (MAX_WEIGHT / heaviest).min(1.0);
    let rounded = |weight: u128| {
        let steps = ((weight as f64 / lightest).ln() / step).round();
        (scale * lightest * (steps * step).exp()).round().max(1.0) as u64
    };
    let entry = |id| {
        let (word, weight) = (table.word(id), table.weight(id));
        let text = word.text(&layout);
        let is_blocked = word.is_blocked() || blocked.contains(&layout.lowercase(&text));
        (text, if is_exact || weight == 0 { weight as u64 } else { rounded(weight) }, is_blocked)
    };
    let mut entries: Vec<_> = (0..table.len()).map(entry).collect();
    entries.sort_unstable();
    Ok(entries)
}

/// The word list as `entries` describes it.
fn encode(entries: &[Entry]) -> Vec<u8> {
    let mut uses = FxHashMap::<char, u64>::default();
    entries.iter().flat_map(|entry| entry.0.chars()).for_each(|c| *uses.entry(c).or_default() += 1);
    let mut characters: Vec<char> = uses.keys().copied().collect();
    characters.sort_unstable_by_key(|c| (Reverse(uses[c]), *c));
    let codes: FxHashMap<char, u64> = characters.iter().copied().zip(1..).collect();
    let mut weights: Vec<_> = entries.iter().map(|entry| entry.1).collect();
    weights.sort_unstable();
    weights.dedup();

    let steps = weights.iter().zip([0].iter().chain(&weights)).map(|(weight, last)| weight - last);
    let blocked = (0..).zip(entries).filter(|(_, entry)| entry.2).map(|(at, _)| at);
    let characters = characters.into_iter().map(u64::from);
    let mut bytes = encode_lists(&[characters.collect(), steps.collect(), blocked.collect()]);
    push_number(&mut bytes, entries.len() as u64);

    let (mut low, mut high, mut endings, mut last) = (Vec::new(), Vec::new(), Vec::new(), "");
    for (text, weight, _) in entries {
        let shared = last.chars().zip(text.chars()).take_while(|(a, b)| a == b).take(255).count();
        bytes.push(shared as u8);
        let position = weights.partition_point(|lighter| lighter < weight);
        low.push(position as u8);
        high.extend((weights.len() > 256).then_some((position >> 8) as u8));
        text.chars().skip(shared).for_each(|c| push_number(&mut endings, codes[&c]));
        endings.push(0);
        last = text;
    }
    [bytes, low, high, endings].concat()
}

/// The bytes that `leb128::Reader::lists` reads.
pub(crate) fn encode_lists(lists: &[Vec<u64>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for list in lists {
        push_number(&mut bytes, list.len() as u64);
        list.iter().for_each(|&number| push_number(&mut bytes, number));
    }
    bytes
}

fn push_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// The bytes of a pack with these sections, as `archive` describes them. Empty ones are left out.
pub(super) fn compress(sections: &[(Section, &[u8])]) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    for &(section, bytes) in sections.iter().filter(|(_, bytes)| !bytes.is_empty()) {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        packer.write_all(bytes)?;
        let stored = packer.finish()?;
        let lengths = [stored.len(), bytes.len()].map(|length| (length as u32).to_le_bytes());
        body.extend([&section.tag, lengths.as_flattened(), &stored].concat());
        if bytes.len().max(HEADER_BYTES + body.len()) > MAX_BYTES {
            let (name, limit) = (section.name, MAX_BYTES >> 20);
            let cause = format!("with its {name}, the pack is over the limit of {limit} MiB");
            return Err(Error::too_large(cause));
        }
    }
    Ok(with_header(&body))
}

pub(super) fn with_header(body: &[u8]) -> Vec<u8> {
    let numbers = [VERSION, (HEADER_BYTES + body.len()) as u32, checksum(body)];
    [SIGNATURE, numbers.map(u32::to_le_bytes).as_flattened(), body].concat()
}
