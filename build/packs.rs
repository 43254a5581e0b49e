//! Checks the packs, and expands those that must be ready at once.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use crate::dictionary::index::table::Table;
use crate::dictionary::index::tree;
use crate::dictionary::index::words::{Records, WordTable};
use crate::dictionary::model::trained;
use crate::dictionary::pack::archive::{Archive, HEADER_BYTES, Section};
use crate::dictionary::pack::entries;

/// The languages that are indexed ahead of time, with their keys as in `assets/layouts`.
const EXPANDED: [(&str, [&str; 8]); 2] = [
    ("en", ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]),
    ("ru", ["абвг", "деёжз", "ийкл", "мноп", "рсту", "фхцч", "шщъы", "ьэюя"]),
];

/// Letters with their accented forms in those languages' words. Knowing these spares the script
/// Unicode's tables, and a test checks that it spells as `Layout` does.
const ACCENTS: [&str; 7] = ["aàáâäå", "cç", "eèéêë", "iíï", "nñ", "oóôö", "uûü"];

/// What an expanded pack still needs from its file.
const KEPT: [Section; 5] =
    [Section::LAYOUT, Section::WORD_COUNT, Section::CREDITS, Section::BLOCKED, Section::EMOJI];

/// Returns the file to embed.
pub fn prepare(code: &str, path: &Path, out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let archive = Archive::open(fs::read(path)?.into())?;
    let Some((_, keys)) = EXPANDED.iter().find(|(known, _)| *known == code) else {
        return Ok(path.to_owned());
    };
    if archive.find(Section::COUNTED).is_some() {
        return Err("it needs a trained model, and no other".into());
    }
    let (words, weights) = read_words(&archive.unpack(Section::WORDS)?, keys)?;
    let model = trained::lay_out(&archive.unpack(Section::TRAINED)?, &words, &weights)?;
    let out = out.join(code);
    let index = embed(&tree::build(words, true), &out, "index")?;
    fs::write(out.with_extension("rs"), format!("({index}, {})", embed(&model, &out, "model")?))?;

    // The program does not check a built-in pack again, so the header may stay as it is.
    let mut kept = archive.bytes[..HEADER_BYTES].to_vec();
    KEPT.iter().for_each(|&section| kept.extend(archive.find(section).unwrap_or_default()));
    fs::write(out.with_extension("pack"), kept)?;
    Ok(out.with_extension("pack"))
}

fn read_words(bytes: &[u8], keys: &[&str]) -> Result<(WordTable, Vec<u64>), String> {
    let alphabet: Vec<_> = keys.concat().chars().collect();
    let letter = |c: char| alphabet.iter().position(|&known| known == c).map(|at| at as u8);
    let base = |c| ACCENTS.iter().find(|forms| forms.contains(c))?.chars().next();
    let (mut records, mut weights) = (Records::default(), Vec::new());
    let stored = entries::decode(bytes, &mut |word, weight, is_blocked| {
        let (mut letters, mut spelling) = (Vec::new(), "");
        for c in word.chars() {
            let listed = letter(c);
            spelling = if listed.is_some() { spelling } else { word };
            if !matches!(c, '\'' | '-') {
                let small = || c.to_lowercase().find_map(|c| letter(base(c).unwrap_or(c)));
                letters
                    .push(listed.or_else(small).ok_or_else(|| format!("{c:?} is not in ACCENTS"))?);
            }
        }
        records.push(&letters, spelling.as_bytes(), is_blocked);
        weights.push(weight);
        Ok(())
    })?;
    let key_of = |letter: u8| {
        2 + keys.iter().take_while(|key| !key.contains(alphabet[usize::from(letter)])).count() as u8
    };
    Ok((WordTable::sorted(&records, &|position| weights[position].into(), &key_of), stored))
}

/// Writes a file for each table, and returns Rust source for an array of their widths and bytes.
fn embed(tables: &[Table], out: &Path, name: &str) -> std::io::Result<String> {
    let mut source = String::new();
    for (number, table) in tables.iter().enumerate() {
        let path = out.with_extension(format!("{name}{number}"));
        fs::write(&path, &table.bytes)?;
        let widths = table.masks.map(|mask| mask.count_ones() / 8);
        source += &format!("({widths:?}, include_bytes!({path:?})), ");
    }
    Ok(format!("[{source}]"))
}
