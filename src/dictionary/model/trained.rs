//! Checks a trained model and lays it out by the ids of its word index.
//!
//! `dictionaries/scripts/model_file.py` describes the bytes that are read here. They may come from
//! anyone's pack, so every number that the tables will use as a position is checked on the way.

use super::tables::{TIERS, Tables, WIDTH};
use crate::dictionary::index::{Index, Table, WordId};
use crate::dictionary::leb128::Reader;

/// The words that stand in n-grams, as in `vocabulary.py`. The next number is the boundary.
const TERMS: usize = 36_000;
/// The layers and the probes are gone through at every word.
const MAX_WORK: usize = 1 << 18;

/// The pairs or triples that follow one context, all in term numbers.
struct Context {
    last: usize,
    earlier: Option<usize>,
    rest: usize,
    followers: Vec<(usize, usize)>,
}

/// `ids` are the index's, in the order of the lines of the word list that the model was made for.
pub(crate) fn lay_out(bytes: &[u8], ids: &[WordId], index: &Index) -> Result<Tables, String> {
    let mut reader = Reader(bytes);
    let spellings = spellings_by_word(ids, &reader.list()?)?;
    let [clusters, vectors, first_layer, second_layer, probes, shares] = lists(&mut reader)?;

    expect("words", spellings.len(), TERMS.max(clusters.len()), usize::MAX)?;
    let vector_count = vectors.len() / (2 * WIDTH);
    let own_vectors = spellings.len() - clusters.len();
    let shared_vectors = clusters.iter().max().map_or(0, |row| row.saturating_add(1));
    expect("vectors", vector_count, shared_vectors.saturating_add(own_vectors + 2), usize::MAX)?;
    check_layers(&first_layer, &second_layer)?;
    expect("probes", probes.len(), 1, MAX_WORK / WIDTH)?;
    expect("shares", shares.len(), 1, usize::MAX)?;
    shares.iter().try_for_each(|&share| expect("as a percentage", share, 0, 100))?;
    let vector_of = |word: usize| {
        // The number after the last word is the boundary of a sentence.
        let shared = |rare| clusters.get(rare).map_or(vector_count - 2, |row| own_vectors + row);
        word.checked_sub(own_vectors).map_or(word, shared)
    };

    let mut by_keys: Vec<usize> = (0..TERMS).collect();
    by_keys.sort_unstable_by_key(|&word| spellings[word][0]);
    let mut term_of = vec![TERMS; TERMS + 1];
    by_keys.iter().enumerate().for_each(|(term, &word)| term_of[word] = term);

    let mut contexts = read_contexts(lists(&mut reader)?, &term_of, false)?;
    contexts.extend(read_contexts(lists(&mut reader)?, &term_of, true)?);
    contexts.sort_unstable_by_key(|context| (context.last, context.earlier));
    let first_context = |term| contexts.partition_point(|context| context.last < term);

    let weight = |word: usize| {
        spellings[word].iter().map(|&id| index.words.weight(id)).sum::<u128>() as usize
    };
    let terms = by_keys.iter().map(|&word| [spellings[word][0], weight(word), vector_of(word)]);
    let terms = terms.chain([[0, 0, vector_count - 2], [0, 0, vector_count - 1]]).enumerate();
    let terms = table(terms.map(|(term, [a, b, c])| [a, b, c, first_context(term)]));

    let mut slots = vec![[0]; index.words.len()];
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

fn lists<const N: usize>(reader: &mut Reader<'_>) -> Result<[Vec<usize>; N], String> {
    let mut lists = [const { Vec::new() }; N];
    for list in &mut lists {
        *list = reader.list()?;
    }
    Ok(lists)
}

fn expect(what: &str, found: usize, min: usize, max: usize) -> Result<(), String> {
    let bound = match found {
        _ if (min..=max).contains(&found) => return Ok(()),
        _ if min == max => format!("{min}"),
        _ if found < min => format!("at least {min}"),
        _ => format!("at most {max}"),
    };
    Err(format!("expected {bound} {what}, found {found}"))
}

/// Each layer has a row for each input and one for the bias.
fn check_layers(first: &[usize], second: &[usize]) -> Result<(), String> {
    let hidden = (first.len() / (2 * WIDTH + 1)).clamp(1, MAX_WORK / WIDTH);
    let sizes = [(2 * WIDTH + 1) * hidden, (hidden + 1) * WIDTH];
    expect("numbers in the first layer", first.len(), sizes[0], sizes[0])?;
    expect("numbers in the second layer", second.len(), sizes[1], sizes[1])
}

/// The ids of each word's spellings, the heaviest first.
fn spellings_by_word(ids: &[WordId], repeats: &[usize]) -> Result<Vec<Vec<WordId>>, String> {
    expect("words, as in the word list", repeats.len(), ids.len(), ids.len())?;
    let mut words: Vec<Vec<WordId>> = Vec::new();
    for (&id, &repeat) in ids.iter().zip(repeats) {
        expect("as the number of an earlier word", repeat, 0, words.len())?;
        match repeat.checked_sub(1) {
            Some(word) => words[word].push(id),
            None => words.push(vec![id]),
        }
    }
    Ok(words)
}

fn read_contexts(
    lists: [Vec<usize>; 6],
    term_of: &[usize],
    are_triples: bool,
) -> Result<Vec<Context>, String> {
    let [earlier_steps, last_steps, sizes, rests, word_steps, costs] = lists;
    for column in [&earlier_steps, &last_steps, &rests] {
        expect("contexts", column.len(), sizes.len(), sizes.len())?;
    }
    let step_on = |word: &mut usize, step: usize| {
        *word = word.saturating_add(step);
        term_of.get(*word).copied().ok_or_else(|| format!("expected a term, found word {word}"))
    };
    let mut entries = word_steps.into_iter().zip(costs);
    let (mut earlier_word, mut last_word) = (0, 0);
    let read = |row: usize| {
        if earlier_steps[row] != 0 {
            last_word = 0;
        }
        let earlier = step_on(&mut earlier_word, earlier_steps[row])?;
        let last = step_on(&mut last_word, last_steps[row])?;
        let (mut followers, mut word) = (Vec::new(), 0);
        for (step, cost) in entries.by_ref().take(sizes[row]) {
            followers.push((step_on(&mut word, step)?, cost));
        }
        Ok(Context { last, earlier: are_triples.then_some(earlier), rest: rests[row], followers })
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
