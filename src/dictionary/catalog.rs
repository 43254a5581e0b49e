//! Which languages there are, and what a name given for one stands for.

use std::path::PathBuf;
#[cfg(feature = "cli")]
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use super::pack::Pack;
use super::sources::WordSources;
use crate::input::Error;
#[cfg(feature = "cli")]
use crate::input::{ReadOptions, Text, excerpt};
use crate::keypad::Layout;

/// The built-in packs, and those in the user's folder, which win over them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalog {
    folder: Option<PathBuf>,
}

impl Catalog {
    #[cfg(feature = "cli")]
    pub(crate) fn with_folder(folder: PathBuf) -> Catalog {
        Catalog { folder: Some(folder) }
    }

    /// Where the user's pack with this code is or would be kept.
    pub(crate) fn file_for(&self, code: &str) -> Option<PathBuf> {
        Pack::check_code(code).ok()?;
        Some(self.folder.as_ref()?.join(code.to_ascii_lowercase()).with_extension(Pack::EXTENSION))
    }

    /// The codes of all languages, in lower case and alphabetical order. A shipped layout counts
    /// even if this build lacks its pack.
    #[cfg(feature = "cli")]
    pub(crate) fn codes(&self) -> BTreeSet<String> {
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let added = files.map(|file| file.path()).filter_map(|path| {
            let code = path.file_stem()?.to_str()?;
            (self.file_for(code)? == path).then(|| code.to_owned())
        });
        Layout::shipped_codes()
            .chain(Pack::builtin_codes())
            .map(str::to_owned)
            .chain(added)
            .collect()
    }

    /// The pack with this code, if there is one.
    pub(crate) fn pack(&self, code: &str) -> Result<Option<Pack>, Error> {
        match self.file_for(code).filter(|file| file.exists()) {
            Some(file) => Pack::from_file(file).map(Some),
            None => Ok(Pack::builtin(code)),
        }
    }

    /// The language with this code. Without its pack, it is a layout with no words.
    pub(crate) fn language(&self, code: &str) -> Result<Option<WordSources>, Error> {
        Ok(match self.pack(code)? {
            Some(pack) => Some(WordSources::of_pack(pack)),
            None => Layout::shipped_as(code).map(WordSources::of),
        })
    }

    /// `lang` is a language's code, a pack file or a layout file.
    #[cfg(feature = "cli")]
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
            WordSources::of_pack(Pack::read(bytes, Some(lang))?)
        } else {
            let text = Text::from_bytes(&bytes, &ReadOptions::default());
            let (layout, mut report) =
                text.and_then(Layout::parse).map_err(|error| error.in_file(lang))?;
            let pack = self.pack(layout.name())?;
            report.file = Some(lang.to_owned());
            let layout_report = Some(report).filter(|report| !report.notes.is_empty());
            WordSources { layout_report, ..WordSources::of_layout(layout, pack) }
        };
        Ok(WordSources { layout_file: Some(lang.to_owned()), ..sources })
    }

    /// Adds the second language that `seconds` names for this one. One that cannot be had any
    /// more is left out, so that the first still opens.
    #[cfg(feature = "cli")]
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
}
