//! The packs inside the program.

use std::sync::OnceLock;

use super::archive::Archive;
use super::contents::{Contents, Pack};
use crate::keypad::Language;

/// The packs that were in `dictionaries/packs` at build time, by code. Those of [`Language`] come
/// without their words and model, which the build script has expanded.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

impl Pack {
    /// The pack with this code, such as `de`, if this build of the program holds it. It takes no
    /// memory until its words are opened.
    pub fn builtin(code: &str) -> Option<Pack> {
        match Language::from_code(code) {
            Some(language) => Some(Pack::of(language)),
            None => Some(Contents::read(archive(code)?, None).ok()?.into()),
        }
    }

    /// The codes of the packs that this build of the program holds, in alphabetical order.
    pub fn builtin_codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(code, _)| code)
    }

    pub(crate) fn of(language: Language) -> Pack {
        static PACKS: [OnceLock<Pack>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let pack = PACKS[language as usize].get_or_init(|| {
            let archive = archive(language.code()).unwrap_or_default();
            let mut contents = Contents::new(archive, language.layout(), None);
            contents.expanded = Some(language);
            contents.into()
        });
        pack.clone()
    }
}

fn archive(code: &str) -> Option<Archive> {
    let &(_, bytes) = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
    Archive::without_checksum(bytes.into()).ok()
}
