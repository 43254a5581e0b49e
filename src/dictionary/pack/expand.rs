//! Turns a pack's words and trained model into the tables that the engines use. The build script
//! does this ahead of time for the languages that must be ready at once.

use super::archive::{Archive, Section};
use super::entries::{self, Entry};
use crate::dictionary::index::{Index, WordId};
use crate::dictionary::model::tables::Tables;
use crate::dictionary::model::trained;
use crate::keypad::Layout;

pub(crate) fn expand(
    archive: &Archive,
    layout: &Layout,
) -> Result<(Index, Option<Tables>), String> {
    let in_words = |cause| Section::WORDS.fault(cause);
    let words = entries::decode(&archive.unpack(Section::WORDS)?).map_err(in_words)?;
    let index = entries::index(&words, layout).map_err(in_words)?;
    if !archive.has(Section::TRAINED) {
        return Ok((index, None));
    }
    let ids = ids_by_rank(&words, &index, layout).map_err(in_words)?;
    let tables = trained::lay_out(&archive.unpack(Section::TRAINED)?, &ids, &index);
    Ok((index, Some(tables.map_err(|cause| Section::TRAINED.fault(cause))?)))
}

/// The index's ids with the heaviest word first and equals in the order of their bytes, which is
/// how a trained model numbers them.
fn ids_by_rank(words: &[Entry], index: &Index, layout: &Layout) -> Result<Vec<WordId>, String> {
    let table = &index.words;
    let mut ranks = Vec::with_capacity(table.len());
    for id in 0..table.len() {
        let text = table.word(id).text(layout);
        let at = words.binary_search_by(|entry| entry.text.cmp(&text));
        let at = at.map_err(|_| format!("expected sorted words, found {text:?} out of place"))?;
        ranks.push((u128::from(!words[at].weight) << 64) + ((at as u128) << 32) + id as u128);
    }
    ranks.sort_unstable();
    Ok(ranks.into_iter().map(|rank| rank as u32 as WordId).collect())
}
