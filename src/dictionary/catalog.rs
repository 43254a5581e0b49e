//! What a name for a language stands for: a code, a pack file or a layout file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::pack::Pack;
use super::pack::archive::SIGNATURE;
use super::read::{MAX_LAYOUT_BYTES, without_comments};
use super::sources::{Catalog, WordSources, alphabet};
use crate::input::{Error, ReadOptions, Report, Text, excerpt};
use crate::keypad::Layout;
#[cfg(feature = "cli")]
use {super::pack::archive::Section, crate::keypad::Language};

impl Catalog {
    /// The codes of all languages, in lower case and alphabetical order. A shipped layout counts
    /// even if this build lacks its pack.
    pub(crate) fn codes(&self) -> BTreeSet<String> {
        let mut codes = BTreeSet::new();
        codes.extend(Layout::shipped_codes().chain(Pack::builtin_codes()).map(str::to_owned));
        if let Some(Ok(files)) = self.folder.as_ref().map(fs::read_dir) {
            for path in files.flatten().map(|file| file.path()) {
                let code = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                codes.extend((self.file_for(&code) == Some(path)).then_some(code));
            }
        }
        codes
    }

    /// `lang` is a language's code, a pack file or a layout file.
    pub(crate) fn sources(&self, lang: &Path) -> Result<WordSources, Error> {
        if let Some(sources) = self.language(&lang.to_string_lossy())? {
            return Ok(sources);
        }
        if (lang.is_dir() || !lang.exists()) && lang.extension().is_none() {
            return Err(Error::invalid(format_args!(
                "unknown language {}; --lang takes {}, a pack file or a layout file",
                excerpt(&lang.to_string_lossy()),
                Vec::from_iter(self.codes()).join(", ")
            )));
        }
        let bytes = Pack::bytes_of(lang)?;
        let sources = if Pack::recognises(lang, &bytes) {
            let pack =
                Pack::read(bytes, Some(lang)).map_err(|e| Error::invalid(e).in_file(lang))?;
            WordSources::of_layout(pack.layout().clone(), Some(pack))
        } else {
            let text = Text::from_bytes(&bytes, &ReadOptions::default());
            let (layout, mut report) = text.and_then(Layout::parse).map_err(|e| e.in_file(lang))?;
            let pack = self.pack(layout.name())?;
            report.file = Some(lang.to_owned());
            let layout_report = Some(report).filter(|report| !report.notes.is_empty());
            WordSources { layout_report, ..WordSources::of_layout(layout, pack) }
        };
        Ok(WordSources { layout_file: Some(lang.to_owned()), ..sources })
    }

    /// Adds the second language that `seconds` names for this one. One that cannot be had any
    /// more is left out, so that the first still opens.
    pub(crate) fn with_second(
        &self,
        mut sources: WordSources,
        seconds: &BTreeMap<String, String>,
    ) -> WordSources {
        let second = seconds.get(sources.layout.name()).filter(|name| *name != "none");
        if let Some(second) = second.and_then(|name| self.sources(name.as_ref()).ok()) {
            let _ = sources.add_second(&second);
        }
        sources
    }
}

impl WordSources {
    /// Includes the words of a second language, if the layout has most of its letters.
    pub fn add_second(&mut self, second: &WordSources) -> Result<(), Error> {
        let pack = second.pack.clone().ok_or_else(|| second.no_builtin_words())?;
        if 4 * self.untyped_letters(&pack) > alphabet(pack.layout()).count() {
            let (first, second) = (self.layout.english_title(), pack.layout().english_title());
            return Err(Error::invalid(format_args!(
                "{second} is in another alphabet than {first}, so they cannot share the keys"
            )));
        }
        self.also = Some(pack).filter(|pack| Some(pack) != self.builtin.as_ref());
        Ok(())
    }

    fn untyped_letters(&self, pack: &Pack) -> usize {
        alphabet(pack.layout()).filter(|&&letter| self.layout.key_for(letter).is_none()).count()
    }
}

impl Pack {
    /// Whether a file is meant as a pack, sound or not, by its name or its first bytes.
    pub(crate) fn recognises(path: &Path, start: &[u8]) -> bool {
        let matches = SIGNATURE.iter().zip(start).filter(|(a, b)| a == b).count();
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Pack::EXTENSION))
            || 4 * matches > 3 * start.len().min(SIGNATURE.len())
    }
}

impl Layout {
    /// Reads a layout file.
    pub(crate) fn parse(Text { content, mut report }: Text) -> Result<(Layout, Report), Error> {
        let layout = match content.len() {
            ..=MAX_LAYOUT_BYTES => Layout::from_json(&without_comments(&content))
                .map_err(|cause| Error::invalid(format_args!("not a usable layout: {cause}"))),
            _ => Err(Error::too_large("is too large to be a layout")),
        };
        report.format = "JSON".into();
        Ok((layout.map_err(|error| error.in_any_file(report.file.as_ref()))?, report))
    }
}

#[cfg(feature = "cli")]
impl Catalog {
    pub(crate) fn with_folder(folder: std::path::PathBuf) -> Catalog {
        Catalog { folder: Some(folder) }
    }
}

#[cfg(feature = "cli")]
impl WordSources {
    /// What a code, a pack file or a layout file stands for, leaving the user's packs aside.
    pub fn for_lang(lang: &Path) -> Result<WordSources, Error> {
        Catalog::default().sources(lang)
    }

    /// Reads the layout file or the pack file again, if one was named.
    pub fn reread_language(&mut self) -> Result<(), Error> {
        let Some(file) = &self.layout_file else { return Ok(()) };
        let WordSources { layout, layout_report, pack, .. } = WordSources::for_lang(file)?;
        if pack.as_ref().is_some_and(|pack| pack.file().is_some()) {
            self.builtin = self.builtin.take().and(pack.clone());
            self.pack = pack;
        }
        (self.layout, self.layout_report) = (layout, layout_report);
        Ok(())
    }

    /// Includes the words of the language's pack, or else of one that the layout can type.
    pub fn add_builtin(&mut self) -> Result<(), Error> {
        let fits = |pack: &Pack| !self.lacks_its_pack() && self.untyped_letters(pack) == 0;
        let pack = self.pack.clone().or_else(|| Language::ALL.map(Pack::of).into_iter().find(fits));
        self.builtin = Some(pack.ok_or_else(|| self.no_builtin_words())?);
        Ok(())
    }
}

#[cfg(feature = "cli")]
impl Pack {
    /// What `Dictionary::word_count` would say.
    pub(crate) fn word_count(&self) -> usize {
        self.text(Section::WORD_COUNT).parse().unwrap_or(0)
    }

    pub(crate) fn has_model(&self) -> bool {
        let has = |section| self.0.archive.find(section).is_some();
        self.0.expanded.is_some() || has(Section::TRAINED) || has(Section::COUNTED)
    }
}
