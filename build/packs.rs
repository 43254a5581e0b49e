//! Checks and embeds the packs that are present, and expands those that must be ready at once.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use crate::dictionary::pack::archive::{self, Archive, Section};
use crate::dictionary::pack::expand::expand;
use crate::embed;
use crate::keypad::Layout;

const FOLDER: &str = "dictionaries/packs";

/// The languages that are indexed ahead of time, with their keys as in `assets/layouts`.
const EXPANDED: [(&str, [&str; 8]); 2] = [
    ("en", ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]),
    ("ru", ["абвг", "деёжз", "ийкл", "мноп", "рсту", "фхцч", "шщъы", "ьэюя"]),
];

/// What an expanded pack still needs from its file.
const KEPT: [Section; 4] =
    [Section::WORD_COUNT, Section::CREDITS, Section::BLOCKED, Section::EMOJI];

pub fn build(out: &Path) -> Result<(), Box<dyn Error>> {
    let mut files = embed::files(FOLDER, "pack")?;
    for (code, path) in &mut files {
        *path = prepare(code, path, out).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(fs::write(out.join("packs.rs"), embed::table("include_bytes", &files))?)
}

/// Returns the file to embed.
fn prepare(code: &str, path: &Path, out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let archive = Archive::open(fs::read(path)?.into())?;
    let Some(&(_, keys)) = EXPANDED.iter().find(|(known, _)| *known == code) else {
        return Ok(path.to_owned());
    };
    let (index, tables) = expand(&archive, &Layout::new(code, keys)?)?;
    let out = out.join(code);
    fs::write(out.with_extension("index"), index.to_bytes())?;
    fs::write(out.with_extension("model"), tables.ok_or("it has no trained model")?.to_bytes())?;

    let texts = KEPT.iter().map(|&section| archive.text(section)).collect::<Result<Vec<_>, _>>()?;
    let sections: Vec<_> = KEPT.into_iter().zip(texts.iter().map(String::as_bytes)).collect();
    fs::write(out.with_extension("pack"), archive::write(&sections)?)?;
    Ok(out.with_extension("pack"))
}
