//! Checks a trained model and lays it out as plain bytes, by the ids of its word index.
//!
//! `dictionaries/scripts/model_file.py` describes the bytes that are read here, and `neural.rs`
//! those that are written. They may come from anyone's pack, so every number that the tables will
//! use as a position is checked on the way.

use crate::dictionary::index::table::Table;
use crate::dictionary::index::words::{WordId, WordTable};
use crate::dictionary::leb128::Reader;

/// The words that stand in n-grams, as in `vocabulary.py`. The next number is the boundary.
pub(super) const TERMS: usize = 36_000;
/// The numbers in a word's vector as context, and as many again as the word predicted.
pub(super) const WIDTH: usize = 32;
/// The sizes of the lists of heaviest terms, in which suggestions are looked for.
pub(super) const TIERS: [usize; 6] = [128, 384, 1152, 3456, 10_368, 31_104];
/// The layers and the probes are gone through at every word.
const MAX_WORK: usize = 1 << 18;

/// The pairs or triples that follow one context.
struct Context {
    last: usize,
    /// Zero for a pair, else one more than the term.
    earlier: usize,
    rest: usize,
    followers: Vec<[u8; 3]>,
}

/// `weights` are those of the word list that the model was made for, in the order of its words.
pub(crate) fn lay_out(
    bytes: &[u8],
    table: &WordTable,
    weights: &[u64],
) -> Result<[Table; 10], String> {
    let mut reader = Reader(bytes);
    let [repeats] = reader.lists()?;
    let (word_of, words) = number_words(table, weights, &repeats)?;
    let [clusters, vectors, first_layer, second_layer, probes, shares] = reader.lists()?;

    expect("words", words.len(), TERMS.max(clusters.len()), usize::MAX)?;
    let (vector_count, own_vectors) = (vectors.len() / (2 * WIDTH), words.len() - clusters.len());
    let shared_vectors = clusters.iter().max().map_or(0, |row| row.saturating_add(1));
    expect("vectors", vector_count, shared_vectors.saturating_add(own_vectors + 2), usize::MAX)?;
    // Each layer has a row for each input and one for the bias.
    let hidden = (first_layer.len() / (2 * WIDTH + 1)).clamp(1, MAX_WORK / WIDTH);
    let sizes = [(2 * WIDTH + 1) * hidden, (hidden + 1) * WIDTH];
    expect("numbers in the first layer", first_layer.len(), sizes[0], sizes[0])?;
    expect("numbers in the second layer", second_layer.len(), sizes[1], sizes[1])?;
    expect("probes", probes.len(), 1, MAX_WORK / WIDTH)?;
    expect("shares", shares.len(), 1, usize::MAX)?;
    shares.iter().try_for_each(|&share| expect("as a percentage", share, 0, 100))?;
    let vector_of = |word: usize| {
        // The number after the last word is the boundary of a sentence.
        let shared = |rare| clusters.get(rare).map_or(vector_count - 2, |row| own_vectors + row);
        word.checked_sub(own_vectors).map_or(word, shared)
    };

    let heads =
        word_of.iter().enumerate().filter(|&(id, &word)| word < TERMS && words[word].0 == id);
    let by_keys: Vec<usize> = heads.map(|(_, &word)| word).collect();
    let mut term_of = vec![TERMS; TERMS + 1];
    by_keys.iter().enumerate().for_each(|(term, &word)| term_of[word] = term);

    let mut contexts = read_contexts(reader.lists()?, &term_of, false)?;
    contexts.extend(read_contexts(reader.lists()?, &term_of, true)?);
    contexts.sort_unstable_by_key(|context| (context.last, context.earlier));
    let (mut context_rows, mut followers) = (Vec::new(), Vec::new());
    for context in &contexts {
        context_rows.extend([context.earlier, context.rest, followers.len()].map(|n| n as u128));
        followers.extend_from_slice(&context.followers);
    }
    context_rows.extend([0, 0, followers.len() as u128]);

    let mut terms = Vec::new();
    for term in 0..TERMS + 2 {
        let first_context = contexts.partition_point(|context| context.last < term) as u128;
        let ((id, weight), vector) = match by_keys.get(term) {
            Some(&word) => (words[word], vector_of(word)),
            None => ((0, 0), vector_count - 2 + (term - TERMS)),
        };
        terms.extend([id as u128, table.weight(id), weight, vector as u128, first_context]);
    }
    let slot = |&word: &usize| match word {
        ..TERMS => term_of[word] as u128,
        _ => (TERMS + 2 + vector_count - vector_of(word)) as u128,
    };
    let tier = |size| (0..).zip(&by_keys).filter(move |(_, word)| **word < size).map(|row| row.0);
    let floats = |bits: &[usize]| bits.iter().flat_map(|&b| (b as u32).to_le_bytes()).collect();
    let signed = |&zigzag: &usize| (zigzag >> 1 ^ (zigzag & 1).wrapping_neg()) as u8;
    let predicted = |&word: &usize| &vectors[(2 * vector_of(word) + 1) * WIDTH..][..WIDTH];
    Ok([
        packed(&Vec::from_iter(word_of.iter().map(slot)), 1),
        packed(&terms, 5),
        packed(&context_rows, 3),
        packed(&Vec::from_iter(TIERS.into_iter().flat_map(tier)), 1),
        Table::of_bytes(followers.into_flattened().into()),
        Table::of_bytes(vectors.iter().map(signed).collect()),
        Table::of_bytes(floats(&first_layer)),
        Table::of_bytes(floats(&second_layer)),
        Table::of_bytes(probes.iter().flat_map(predicted).map(signed).collect()),
        Table::of_bytes(shares.iter().map(|&percent| percent as u8).collect()),
    ])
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

/// A word's heaviest spelling, and the weight of all its spellings.
type Word = (WordId, u128);

/// The number of each spelling's word, and the words. The model counts from the heaviest spelling,
/// with equals in the order of the list.
fn number_words(
    table: &WordTable,
    weights: &[u64],
    repeats: &[usize],
) -> Result<(Vec<usize>, Vec<Word>), String> {
    expect("words, as in the word list", repeats.len(), table.len(), table.len())?;
    let rank = |(id, &at)| u128::from(!weights[at as usize]) << 64 | u128::from(at) << 32 | id;
    let mut ranks: Vec<u128> = (0..).zip(&table.positions).map(rank).collect();
    ranks.sort_unstable();
    let (mut word_of, mut words) = (vec![0; table.len()], Vec::new());
    for (id, &repeat) in ranks.into_iter().map(|rank| rank as u32 as WordId).zip(repeats) {
        expect("as the number of an earlier word", repeat, 0, words.len())?;
        word_of[id] = repeat.checked_sub(1).unwrap_or(words.len());
        words.extend((repeat == 0).then_some((id, 0)));
        words[word_of[id]].1 += table.weight(id);
    }
    Ok((word_of, words))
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
    let (mut contexts, mut earlier_word, mut last_word) = (Vec::new(), 0, 0);
    for row in 0..sizes.len() {
        if earlier_steps[row] != 0 {
            last_word = 0;
        }
        let earlier =
            usize::from(are_triples) * (1 + step_on(&mut earlier_word, earlier_steps[row])?);
        let last = step_on(&mut last_word, last_steps[row])?;
        let (mut followers, mut word) = (Vec::new(), 0);
        for (step, cost) in entries.by_ref().take(sizes[row]) {
            let [high, low] = (step_on(&mut word, step)? as u16).to_be_bytes();
            followers.push([high, low, cost as u8]);
        }
        followers.sort_unstable();
        contexts.push(Context { last, earlier, rest: rests[row], followers });
    }
    Ok(contexts)
}

/// A table with these cells, row by row.
fn packed(cells: &[u128], columns: usize) -> Table {
    let largest = |column| cells.iter().skip(column).step_by(columns).copied().max().unwrap_or(0);
    let mut table = Table::new(&Vec::from_iter((0..columns).map(largest)));
    cells.chunks(columns).for_each(|row| table.push(row));
    table
}
