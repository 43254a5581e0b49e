//! Damages a small pack and uses what is left of it. The fuzz target and a seeded test share this.

#![allow(clippy::unwrap_used, reason = "a check fails by panicking")]

use std::sync::LazyLock;

use super::Pack;
use super::archive::{HEADER_BYTES, Section};
use super::writer::{ModelSource, PackSources, compress, with_header};
use crate::dictionary::list::WordList;
use crate::keypad::{Key, Layout};
use crate::{Engine, Smart, T9, T2005};

const LAYOUT: &str = r#"{"name": "xx", "elisions": ["l'"], "compounds": ["", "s"],
    "keys": {"2": "abc", "3": "deéf", "4": "ghi", "5": "jkl", "6": "mno", "7": "pqrs", "8": "tuv"}}"#;
const TEXT: &str = "Paris est gone. L'ami est home. Été est good. L'ami est good home.\n";

const SECTIONS: [Section; 7] = [
    Section::WORDS,
    Section::COUNTED,
    Section::LAYOUT,
    Section::WORD_COUNT,
    Section::BLOCKED,
    Section::EMOJI,
    Section::CREDITS,
];

pub(super) fn sources() -> PackSources {
    let layout = Layout::from_json(LAYOUT).unwrap();
    let mut words = WordList::new(&layout);
    let spellings = ["est", "l'", "good", "home", "gone", "hood", "ami", "été", "Paris", "hoof"];
    for (word, weight) in spellings.into_iter().zip((1..=10_u64).rev()) {
        words.push(word, Some((weight * weight).into())).unwrap();
    }
    PackSources {
        layout,
        words,
        blocked: "# slurs\nHood\nabsent\n".into(),
        emoji: "🏠\thome\thouse|building\n".into(),
        credits: "Made up for a test.\n".into(),
        model: ModelSource::Text(TEXT.repeat(20)),
    }
}

pub(super) static SOUND: LazyLock<Pack> = LazyLock::new(|| sources().write().unwrap());

/// The first byte chooses what is damaged: the file, the file under a mended checksum, or one
/// section before it is compressed. Each four bytes after it are one change.
pub(crate) fn survives(recipe: &[u8]) {
    let Some((&target, changes)) = recipe.split_first() else { return };
    let bytes = match usize::from(target) % (SECTIONS.len() + 2) {
        0 => changed(SOUND.as_bytes(), changes),
        1 => with_header(&changed(&SOUND.as_bytes()[HEADER_BYTES..], changes)),
        target => {
            let mut contents =
                SECTIONS.map(|section| SOUND.0.archive.unpack(section).unwrap_or_default());
            contents[target - 2] = changed(&contents[target - 2], changes);
            let sections = SECTIONS.into_iter().zip(contents.iter().map(Vec::as_slice));
            compress(&sections.collect::<Vec<_>>()).unwrap()
        }
    };
    if let Err(error) = Pack::from_bytes(bytes).and_then(|pack| type_with(&pack)) {
        assert!(error.cause().contains("expected"), "{error}");
    }
}

fn changed(bytes: &[u8], changes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for &[kind, low, high, value] in changes.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % (bytes.len() + 1);
        match (kind % 8, bytes.get_mut(at)) {
            (0, _) => bytes.truncate(at),
            (1, Some(_)) => drop(bytes.remove(at)),
            (2..=4, Some(byte)) => *byte ^= 1 << (value % 8),
            (5..=6, Some(byte)) => *byte = value,
            _ => bytes.insert(at, value),
        }
    }
    bytes
}

pub(super) fn type_with(pack: &Pack) -> Result<(), crate::Error> {
    let words = pack.open()?;
    let engines: [&mut dyn Engine; 3] =
        [&mut T9::new(words.clone()), &mut T2005::new(words.clone()), &mut Smart::new(words)];
    for engine in engines {
        for before in ["", "L'ami est ", "Unknown paris "] {
            engine.set_context(before);
            for key in "46631526413831466372641".chars().filter_map(Key::from_char) {
                engine.suggestion();
                engine.candidates(0..5);
                engine.press(key);
            }
        }
    }
    Ok(())
}
