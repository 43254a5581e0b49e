//! Checks and embeds the packs that are present, and expands those that must be ready at once.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use crate::dictionary::index::{Bytes, Index};
use crate::dictionary::model::tables::Tables;
use crate::dictionary::pack::archive::{Archive, Section};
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
const KEPT: [Section; 5] =
    [Section::LAYOUT, Section::WORD_COUNT, Section::CREDITS, Section::BLOCKED, Section::EMOJI];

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
    let tables = tables.filter(|_| !archive.has(Section::COUNTED));
    let out = out.join(code);
    fs::write(out.with_extension("index"), index_bytes(&index))?;
    fs::write(
        out.with_extension("model"),
        model_bytes(&tables.ok_or("it needs a trained model, and no other")?),
    )?;

    let texts = KEPT.iter().map(|&section| archive.text(section)).collect::<Result<Vec<_>, _>>()?;
    let sections: Vec<_> = KEPT.into_iter().zip(texts.iter().map(String::as_bytes)).collect();
    fs::write(out.with_extension("pack"), crate::dictionary::pack::compress::write(&sections)?)?;
    Ok(out.with_extension("pack"))
}

/// For `Index::from_static`.
fn index_bytes(Index { words, nodes, edges, prefixes, everyday, large_nodes }: &Index) -> Vec<u8> {
    let words = [&words.records, &words.rows.bytes, &words.palette.bytes];
    let tree = [&nodes.bytes, &edges.bytes, &prefixes.bytes, &everyday.bytes, &large_nodes.bytes];
    join(&[&words[..], &tree].concat())
}

/// For `Tables::from_static`.
fn model_bytes(model: &Tables) -> Vec<u8> {
    let Tables { slots, terms, contexts, followers, tiers, probes, shares, .. } = model;
    let counts = [&slots.bytes, &terms.bytes, &contexts.bytes, followers, &tiers.bytes];
    let network = [&model.vectors, &model.first_layer, &model.second_layer];
    join(&[&counts[..], &network, &[&probes.bytes, &shares.bytes]].concat())
}

/// The lengths of the sections, and then their bytes.
fn join(sections: &[&Bytes]) -> Vec<u8> {
    let lengths = sections.iter().flat_map(|section| (section.len() as u32).to_le_bytes());
    let mut bytes: Vec<u8> = lengths.collect();
    sections.iter().for_each(|section| bytes.extend_from_slice(section));
    bytes
}
