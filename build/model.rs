//! Lays out the built-in language models by the ids of their word indexes.
//!
//! `dictionaries/scripts/model_file.py` describes the file that is read here.

use std::collections::HashMap;
use std::error::Error;
use std::fs::File;
use std::io::Read;

use flate2::read::GzDecoder;

use crate::dictionary::index::{Index, Table, WordId};
use crate::dictionary::model::tables::{TIERS, Tables, WIDTH};
use crate::keypad::Language;

/// The words that stand in n-grams, as in `vocabulary.py`. The next number is the boundary.
const TERMS: usize = 36_000;

type Failure = Box<dyn Error>;

/// The pairs or triples that follow one context, all in term numbers.
struct Context {
    last: usize,
    earlier: Option<usize>,
    rest: usize,
    followers: Vec<(usize, usize)>,
}

pub fn lay_out(language: Language, index: &Index) -> Result<Tables, Failure> {
    let mut lists = Lists { bytes: unpacked(language, "model.bin.gz")?.into_iter() };
    let spellings = spellings_by_word(&line_ids(language, index)?, &lists.next()?)?;
    let [clusters, vectors, first_layer, second_layer, probes, shares] = lists.several()?;

    let vector_count = vectors.len() / (2 * WIDTH);
    let own_vectors = spellings.len() - clusters.len();
    let vector_of = |word: usize| {
        // The number after the last word is the boundary of a sentence.
        let shared = |rare| clusters.get(rare).map_or(vector_count - 2, |row| own_vectors + row);
        word.checked_sub(own_vectors).map_or(word, shared)
    };

    let mut by_keys: Vec<usize> = (0..TERMS).collect();
    by_keys.sort_unstable_by_key(|&word| spellings[word][0]);
    let mut term_of = vec![TERMS; TERMS + 1];
    by_keys.iter().enumerate().for_each(|(term, &word)| term_of[word] = term);

    let mut contexts = read_contexts(lists.several()?, &term_of, false);
    contexts.extend(read_contexts(lists.several()?, &term_of, true));
    contexts.sort_unstable_by_key(|context| (context.last, context.earlier));
    let first_context = |term| contexts.partition_point(|context| context.last < term);

    let weight =
        |word: usize| spellings[word].iter().map(|&id| index.words().weight(id) as usize).sum();
    let terms = by_keys.iter().map(|&word| [spellings[word][0], weight(word), vector_of(word)]);
    let terms = terms.chain([[0, 0, vector_count - 2], [0, 0, vector_count - 1]]).enumerate();
    let terms = table(terms.map(|(term, [a, b, c])| [a, b, c, first_context(term)]));

    let mut slots = vec![[0]; index.words().len()];
    for (word, ids) in spellings.iter().enumerate() {
        let slot =
            if word < TERMS { term_of[word] } else { terms.len() + vector_count - vector_of(word) };
        ids.iter().for_each(|&id| slots[id] = [slot]);
    }
    let tiers = TIERS.into_iter().flat_map(|size| by_keys.iter().filter(move |&&word| word < size));
    let floats =
        |bits: Vec<usize>| bits.into_iter().flat_map(|b| (b as u32).to_le_bytes()).collect();
    let (contexts, followers) = pack_contexts(contexts);
    Ok(Tables {
        slots: table(slots),
        terms,
        contexts,
        followers: followers.into(),
        tiers: table(tiers.map(|&word| [spellings[word][0]])),
        vectors: vectors
            .into_iter()
            .map(|zigzag| (zigzag >> 1 ^ (zigzag & 1).wrapping_neg()) as u8)
            .collect(),
        first_layer: floats(first_layer),
        second_layer: floats(second_layer),
        probes: table(probes.into_iter().map(|word| [vector_of(word)])),
        shares: table(shares.into_iter().map(|percent| [percent])),
    })
}

fn unpacked(language: Language, name: &str) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    let file = File::open(format!("dictionaries/{}/{name}", language.code()))?;
    GzDecoder::new(file).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The index's id for each line of the word list.
fn line_ids(language: Language, index: &Index) -> Result<Vec<WordId>, Failure> {
    let (layout, words) = (language.layout(), index.words());
    let ids: HashMap<_, _> =
        (0..words.len()).map(|id| (words.word(id).text(&layout), id)).collect();
    let text = String::from_utf8(unpacked(language, "words.txt.gz")?)?;
    let spellings = text.lines().filter_map(|line| line.split('\t').next());
    spellings
        .map(|word| Ok(*ids.get(word).ok_or_else(|| format!("{word} is not indexed"))?))
        .collect()
}

/// The ids of each word's spellings, the heaviest first.
fn spellings_by_word(ids: &[WordId], repeats: &[usize]) -> Result<Vec<Vec<WordId>>, Failure> {
    if ids.len() != repeats.len() {
        return Err("a model was made for another word list: rebuild it".into());
    }
    let mut words: Vec<Vec<WordId>> = Vec::new();
    for (&id, repeat) in ids.iter().zip(repeats) {
        match repeat.checked_sub(1) {
            Some(word) => words[word].push(id),
            None => words.push(vec![id]),
        }
    }
    Ok(words)
}

fn read_contexts(lists: [Vec<usize>; 6], term_of: &[usize], are_triples: bool) -> Vec<Context> {
    let [earlier_steps, last_steps, sizes, rests, word_steps, costs] = lists;
    let mut entries = word_steps.into_iter().zip(costs);
    let (mut earlier, mut last) = (0, 0);
    let read = |row: usize| {
        earlier += earlier_steps[row];
        last = if earlier_steps[row] == 0 { last } else { 0 } + last_steps[row];
        let followers = entries.by_ref().take(sizes[row]).scan(0, |word, (step, cost)| {
            *word += step;
            Some((term_of[*word], cost))
        });
        let earlier = are_triples.then(|| term_of[earlier]);
        Context { last: term_of[last], earlier, rest: rests[row], followers: followers.collect() }
    };
    (0..sizes.len()).map(read).collect()
}

fn pack_contexts(contexts: Vec<Context>) -> (Table<3>, Vec<u8>) {
    let (mut rows, mut followers) = (Vec::new(), Vec::new());
    for mut context in contexts {
        rows.push([context.earlier.map_or(0, |term| term + 1), context.rest, followers.len()]);
        context.followers.sort_unstable();
        followers.extend(context.followers.into_iter().map(|(term, cost)| {
            let [low, high] = (term as u16).to_le_bytes();
            [low, high, cost as u8]
        }));
    }
    rows.push([0, 0, followers.len()]);
    (table(rows), followers.into_flattened())
}

fn table<const N: usize>(rows: impl IntoIterator<Item = [usize; N]>) -> Table<N> {
    let rows: Vec<_> = rows.into_iter().map(|row| row.map(|value| value as u128)).collect();
    let largest = |column| rows.iter().map(|row| row[column]).max().unwrap_or(0);
    let mut table = Table::new(std::array::from_fn(largest));
    rows.into_iter().for_each(|row| table.push(row));
    table
}

/// Reads lists of LEB128 numbers, each led by its length.
struct Lists {
    bytes: std::vec::IntoIter<u8>,
}

impl Lists {
    fn number(&mut self) -> Result<usize, Failure> {
        let mut number = 0;
        for (position, byte) in self.bytes.by_ref().enumerate() {
            number |= usize::from(byte & 0x7f) << (7 * position);
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err("a model file ends too early".into())
    }

    fn next(&mut self) -> Result<Vec<usize>, Failure> {
        (0..self.number()?).map(|_| self.number()).collect()
    }

    fn several<const N: usize>(&mut self) -> Result<[Vec<usize>; N], Failure> {
        let mut lists = [const { Vec::new() }; N];
        for list in &mut lists {
            *list = self.next()?;
        }
        Ok(lists)
    }
}
