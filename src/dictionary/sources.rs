//! Which layout, packs and files a dictionary is made of, so that it can be loaded and loaded again.

use std::path::PathBuf;

use super::dictionary::Dictionary;
use super::list::WordList;
use super::pack::{Pack, check_code};
use super::read::{MAX_WORDS, PARSED, too_many_words};
use crate::input::{Encoding, Error, Hint, Progress, ReadOptions, Report, plural};
use crate::keypad::{Key, Language, Layout};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WordSources {
    pub layout: Layout,
    /// The layout file or pack file that was named for the language, if it was not a code.
    pub layout_file: Option<PathBuf>,
    /// What there is to say about reading that file, such as its encoding.
    pub layout_report: Option<Report>,
    /// The language's pack. Its slurs and emoji hold even if files replace its words.
    pub pack: Option<Pack>,
    /// The pack whose words are included.
    pub builtin: Option<Pack>,
    /// The pack of a second language, whose words are included too.
    pub also: Option<Pack>,
    pub files: Vec<PathBuf>,
    pub encoding: Option<Encoding>,
}

impl WordSources {
    /// A layout with its built-in words, if it has any.
    pub fn of(layout: Layout) -> WordSources {
        let pack = Pack::builtin(layout.name());
        WordSources::of_layout(layout, pack)
    }

    /// `named` is the pack that has the layout's name. A layout that only rearranges a language's
    /// letters gets that language's words and ways of writing.
    pub(super) fn of_layout(mut layout: Layout, named: Option<Pack>) -> WordSources {
        let pack = named.or_else(|| with_same_letters(&layout));
        if let Some(pack) = pack.as_ref().filter(|_| *layout.rules() == Default::default()) {
            layout = layout.with_rules_of(pack.layout());
        }
        layout = layout.with_usual_punctuation();
        let (layout_file, layout_report, also, files, encoding) = Default::default();
        let builtin = pack.clone();
        WordSources { layout, layout_file, layout_report, pack, builtin, also, files, encoding }
    }

    pub fn has_words(&self) -> bool {
        self.builtin.is_some() || self.also.is_some() || !self.files.is_empty()
    }

    /// The language is one of the project's, but this build is without its pack.
    pub(super) fn lacks_its_pack(&self) -> bool {
        self.pack.is_none() && is_shipped(&self.layout)
    }

    pub fn no_builtin_words(&self) -> Error {
        let (code, title) = (self.layout.name(), self.layout.english_title());
        let cause = if self.lacks_its_pack() {
            format!(
                "the {title} pack is not in this build; take dictionaries/packs/{code}.pack from \
                 ninekey's source and run `ninekey languages add {code}.pack`"
            )
        } else {
            format!("layout {code} has no built-in words")
        };
        Error::invalid(cause).with_hint(Hint::Dictionary)
    }

    /// Opens the pack and reads the files, a report for each file.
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
        let builtin = self.builtin.as_ref().map(Pack::open).transpose()?;
        let mut dictionary = Dictionary::from_lists(self.layout.clone(), builtin, lists);
        dictionary.pack = self.builtin.clone().or_else(|| self.pack.clone());
        if let Some(second) = &self.also {
            let untyped;
            (dictionary, untyped) = dictionary.together_with(second.open()?);
            if untyped > 0 {
                let (words, code) = (plural(untyped, "word"), second.code());
                let note =
                    format!("{words} of {code} cannot be typed on layout {}", self.layout.name());
                reports.push(Report { notes: vec![note], ..Report::default() });
            }
        }
        reports.extend(self.layout_report.clone());
        progress.advance(1, 1)?;
        Ok((dictionary, reports))
    }
}

/// The built-in packs, and those in the user's folder, which win over them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalog {
    pub(super) folder: Option<PathBuf>,
}

impl Catalog {
    /// Where the user's pack with this code is or would be kept.
    pub(crate) fn file_for(&self, code: &str) -> Option<PathBuf> {
        check_code(code).ok()?;
        Some(self.folder.as_ref()?.join(code.to_ascii_lowercase()).with_extension(Pack::EXTENSION))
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
            Some(pack) => Some(WordSources::of_layout(pack.layout().clone(), Some(pack))),
            None => Layout::shipped_as(code).map(WordSources::of),
        })
    }
}

fn is_shipped(layout: &Layout) -> bool {
    Layout::shipped_codes().any(|code| code == layout.name())
}

/// Indonesian has the letters of English and none of its words, so a shipped code rules this out.
fn with_same_letters(layout: &Layout) -> Option<Pack> {
    let covers = |a: &Layout, b: &Layout| alphabet(b).all(|c| alphabet(a).any(|own| own == c));
    let fits = |pack: &Pack| covers(layout, pack.layout()) && covers(pack.layout(), layout);
    Language::ALL.into_iter().filter(|_| !is_shipped(layout)).map(Pack::of).find(fits)
}

pub(super) fn alphabet(layout: &Layout) -> impl Iterator<Item = &char> {
    Key::LETTERS.into_iter().flat_map(|key| layout.letters_on(key))
}
