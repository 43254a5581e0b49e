//! Which layout and files a dictionary is made of, so that it can be loaded and loaded again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::collector::{MAX_WORDS, too_many_words};
use super::{Dictionary, PARSED, WordList};
use crate::input::{Encoding, Error, Hint, Progress, ReadOptions, Report, Text, excerpt};
use crate::keypad::{Key, Language, Layout};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordSources {
    pub layout: Layout,
    /// Where the layout came from, unless it is a shipped one.
    pub layout_file: Option<PathBuf>,
    /// Whose built-in words are included.
    pub builtin: Option<Language>,
    pub files: Vec<PathBuf>,
    pub encoding: Option<Encoding>,
}

impl WordSources {
    /// A layout with its built-in words, if it has any.
    pub fn of(layout: Layout) -> WordSources {
        let builtin = own_language(&layout);
        WordSources { layout, layout_file: None, builtin, files: Vec::new(), encoding: None }
    }

    /// The same for `lang`: the name of a shipped layout, or a layout file.
    pub fn for_lang(lang: &Path) -> Result<WordSources, Error> {
        let is_named = |layout: &Layout| lang.as_os_str().eq_ignore_ascii_case(layout.name());
        if let Some(layout) = Layout::shipped().find(is_named) {
            return Ok(WordSources::of(layout));
        }
        if !lang.exists() && lang.extension().is_none() {
            let names: Vec<_> = Layout::shipped().map(|layout| layout.name().to_owned()).collect();
            return Err(Error::invalid(format_args!(
                "unknown language {}; --lang takes {} or a layout file",
                excerpt(&lang.to_string_lossy()),
                names.join(", ")
            )));
        }
        let (layout, _) = Layout::parse(Text::from_file(lang, &ReadOptions::default())?)?;
        Ok(WordSources { layout_file: Some(lang.to_owned()), ..WordSources::of(layout) })
    }

    /// Includes the built-in words of the language that the layout can type.
    pub fn add_builtin(&mut self) -> Result<(), Error> {
        let types = |language: &Language| {
            alphabet(&language.layout()).into_iter().all(|c| self.layout.key_for(c).is_some())
        };
        let language = own_language(&self.layout).or_else(|| Language::ALL.into_iter().find(types));
        self.builtin = Some(language.ok_or_else(|| self.no_builtin_words())?);
        Ok(())
    }

    pub fn has_words(&self) -> bool {
        self.builtin.is_some() || !self.files.is_empty()
    }

    pub fn no_builtin_words(&self) -> Error {
        let name = self.layout.name();
        Error::invalid(format_args!("layout {name} has no built-in words"))
            .with_hint(Hint::Dictionary)
    }

    /// Reads the files, a report for each. With none, this takes microseconds.
    pub fn load(&self, progress: &Progress) -> Result<(Dictionary, Vec<Report>), Error> {
        let options = ReadOptions { encoding: self.encoding, progress: progress.clone() };
        let share = PARSED / self.files.len() as f32;
        let (mut lists, mut reports) = (Vec::new(), Vec::new());
        for (done, file) in self.files.iter().enumerate() {
            let stage = options.stage(done as f32 * share, (done + 1) as f32 * share);
            let (list, report) = WordList::from_file(file, &self.layout, &stage)?;
            lists.push(list);
            reports.push(report);
            if lists.iter().map(WordList::len).sum::<usize>() > MAX_WORDS {
                let cause = format!("with those before it, {}", too_many_words().cause());
                return Err(Error::too_large(cause).in_file(file));
            }
        }
        let dictionary = Dictionary::from_lists(self.layout.clone(), self.builtin, lists);
        progress.advance(1, 1)?;
        Ok((dictionary, reports))
    }
}

/// The built-in language that a layout is, or rearranges.
fn own_language(layout: &Layout) -> Option<Language> {
    let has_its_letters = |language: &Language| alphabet(&language.layout()) == alphabet(layout);
    Language::from_code(layout.name()).or_else(|| Language::ALL.into_iter().find(has_its_letters))
}

fn alphabet(layout: &Layout) -> BTreeSet<char> {
    Key::LETTERS.into_iter().flat_map(|key| layout.letters_on(key)).copied().collect()
}
