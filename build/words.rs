//! Indexes the built-in word lists.

use std::collections::HashSet;
use std::error::Error;
use std::fs::{self, File};
use std::io::read_to_string;

use flate2::read::GzDecoder;

use crate::dictionary::index::Index;
use crate::dictionary::list::WordList;
use crate::keypad::Language;

/// Reads `dictionaries/CODE/words.txt.gz`, lines of `word<TAB>weight`, and `shunned.txt` beside it.
pub fn index(language: Language) -> Result<Index, Box<dyn Error>> {
    let folder = format!("dictionaries/{}", language.code());
    println!("cargo::rerun-if-changed={folder}");
    let words = read_to_string(GzDecoder::new(File::open(format!("{folder}/words.txt.gz"))?))?;
    let shunned = fs::read_to_string(format!("{folder}/shunned.txt"))?.to_lowercase();
    let shunned: HashSet<_> = shunned.lines().collect();

    let mut list = WordList::new(&language.layout());
    for line in words.lines() {
        let (word, weight) = line.split_once('\t').ok_or_else(|| format!("no weight: {line}"))?;
        let is_shunned = shunned.contains(word.to_lowercase().as_str());
        let weight: u64 = if is_shunned { 0 } else { weight.parse()? };
        list.push_marked(word, Some(weight.into()), is_shunned)
            .map_err(|refusal| format!("{folder}: {word}: {refusal}"))?;
    }
    Ok(Index::build_compact(list.into_table(), &language.layout()))
}
