//! The options that choose the language and the dictionary.

use std::path::{Path, PathBuf};

use super::warn;
use crate::dictionary::{Catalog, Dictionary, WordSources};
use crate::input::{BUILTIN, Encoding, Error, Progress, Report};
use crate::keypad::Language;
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct LangArgs {
    /// The language: a code that `ninekey languages` lists, a pack file or a layout file [default: en]
    #[arg(long, value_name = "LANG")]
    pub(super) lang: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct EncodingArgs {
    /// The files' encoding, such as windows-1251, instead of a guess
    #[arg(long, value_name = "NAME")]
    pub(super) encoding: Option<Encoding>,
}

#[derive(clap::Args)]
pub(super) struct DictArgs {
    /// A dictionary to use instead of the built-in one. May be repeated; `builtin` adds that back,
    /// and `sample:t9.txt`, `sample:groceries.txt` and `sample:same-keys.txt` are small samples
    #[arg(long, value_name = "FILE")]
    dict: Vec<PathBuf>,
    /// A second language on the same alphabet, whose words are offered too: a code or a pack
    /// file. The phone remembers it until `--also none`
    #[arg(long, value_name = "LANG")]
    pub(super) also: Option<PathBuf>,
    #[command(flatten)]
    pub(super) encoding: EncodingArgs,
}

#[derive(clap::Args)]
pub(super) struct WordsArgs {
    #[command(flatten)]
    pub(super) lang: LangArgs,
    #[command(flatten)]
    pub(super) dict: DictArgs,
}

impl LangArgs {
    pub(super) fn sources(&self) -> Result<WordSources, Error> {
        catalog().sources(self.lang.as_deref().unwrap_or(Language::default().code().as_ref()))
    }
}

impl DictArgs {
    pub(super) fn is_given(&self) -> bool {
        !self.dict.is_empty()
    }

    /// A language's sources, with the dictionaries that the options name.
    pub(super) fn applied_to(&self, mut sources: WordSources) -> Result<WordSources, Error> {
        sources.encoding = self.encoding.encoding;
        sources.builtin = sources.builtin.filter(|_| self.dict.is_empty());
        for file in &self.dict {
            if file == Path::new(BUILTIN) {
                sources.add_builtin()?;
            } else {
                sources.files.push(file.clone());
            }
        }
        if let Some(second) = self.also.as_ref().filter(|second| *second != Path::new("none")) {
            sources.add_second(&catalog().sources(second)?)?;
        }
        Ok(sources)
    }
}

impl WordsArgs {
    /// What the options name. No dictionary is read yet.
    pub(super) fn sources(&self) -> Result<WordSources, Error> {
        self.dict.applied_to(self.lang.sources()?)
    }
}

/// The built-in languages, and those that the user has added.
pub(super) fn catalog() -> Catalog {
    Store::locate().map(|store| store.catalog()).unwrap_or_default()
}

pub(super) fn load(sources: &WordSources) -> anyhow::Result<Dictionary> {
    let (dictionary, reports) = sources.load(&Progress::default())?;
    reports.iter().flat_map(Report::warnings).for_each(warn);
    Ok(dictionary)
}
