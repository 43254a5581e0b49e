//! A language as one value: its layout, words, context model, blocked words, emoji and credits.

pub(super) mod archive;
#[cfg(any(test, fuzzing))]
pub(crate) mod damage;
mod entries;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
pub(super) mod writer;

use std::collections::HashSet;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use self::archive::{Archive, HEADER_BYTES, MAX_BYTES, Section};
use super::index::words::WordTable;
use super::list::WordList;
use crate::input::{Error, excerpt};
use crate::keypad::{Language, Layout};

const MAX_CODE_BYTES: usize = 32;

/// The packs that were in `dictionaries/packs` at build time, by code. Those of [`Language`] come
/// without their words and model, which the build script has expanded.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// A language in one versioned, checksummed file. A clone shares its memory.
///
/// ```
/// use ninekey::Pack;
///
/// let pack = Pack::builtin("ru").unwrap();
/// assert!(pack.open()?.contains("привет"));
///
/// let error = Pack::from_bytes(b"words".to_vec()).unwrap_err();
/// assert!(error.cause().starts_with("is not a language pack"));
/// # Ok::<(), ninekey::Error>(())
/// ```
#[derive(Clone)]
pub struct Pack(pub(super) Arc<Contents>);

pub(super) struct Contents {
    pub(super) archive: Archive,
    layout: Layout,
    file: Option<PathBuf>,
    /// Set if the build script has indexed the words already.
    pub(super) expanded: Option<Language>,
    blocked: OnceLock<HashSet<String>>,
    emoji: OnceLock<Vec<Emoji>>,
}

pub(crate) struct Emoji {
    pub(crate) symbol: String,
    pub(crate) name: String,
    pub(crate) keywords: Vec<String>,
}

impl Pack {
    pub(crate) const EXTENSION: &str = "pack";

    /// The pack with this code, such as `de`, if this build of the program holds it. It takes no
    /// memory until its words are opened.
    pub fn builtin(code: &str) -> Option<Pack> {
        Language::from_code(code).map(Pack::of).or_else(|| {
            let archive = builtin_archive(code)?;
            Some(Pack::new(checked_layout(&archive).ok()?, archive, None, None))
        })
    }

    /// The codes of the packs that this build of the program holds, in alphabetical order.
    pub fn builtin_codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(code, _)| code)
    }

    pub(crate) fn of(language: Language) -> Pack {
        static PACKS: [OnceLock<Pack>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let pack = PACKS[language as usize].get_or_init(|| {
            let archive = builtin_archive(language.code()).unwrap_or_default();
            Pack::new(language.layout(), archive, None, Some(language))
        });
        pack.clone()
    }

    /// Checks a pack's version and checksum, and reads all but its words and model.
    ///
    /// # Errors
    /// The bytes are no pack, or it is damaged, truncated or of a newer version.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Pack, Error> {
        Pack::read(bytes, None).map_err(Error::invalid)
    }

    /// Like [`Pack::from_bytes`], for a file.
    ///
    /// # Errors
    /// The same, and those of reading. Each names the file.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Pack, Error> {
        let path = path.as_ref();
        Pack::read(Pack::bytes_of(path)?, Some(path)).map_err(|e| Error::invalid(e).in_file(path))
    }

    /// A file's bytes, if they are not too many for a pack.
    pub(crate) fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|f| f.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Error::from(error).in_file(path))? > MAX_BYTES {
            let cause =
                format!("is too large: expected at most {} MiB, found more", MAX_BYTES >> 20);
            return Err(Error::too_large(cause).in_file(path));
        }
        Ok(bytes)
    }

    pub(super) fn read(bytes: Vec<u8>, file: Option<&Path>) -> Result<Pack, String> {
        let archive = Archive::open(bytes.into())?;
        text(&archive, Section::CREDITS)?;
        text(&archive, Section::BLOCKED)?;
        let emoji = Emoji::parse(&text(&archive, Section::EMOJI)?);
        emoji.map_err(|cause| Section::EMOJI.fault(&cause.to_string()))?;
        Ok(Pack::new(checked_layout(&archive)?, archive, file, None))
    }

    fn new(
        layout: Layout,
        archive: Archive,
        file: Option<&Path>,
        expanded: Option<Language>,
    ) -> Pack {
        let (file, (blocked, emoji)) = (file.map(Path::to_owned), Default::default());
        Pack(Arc::new(Contents { archive, layout, file, expanded, blocked, emoji }))
    }

    /// The language's layout, whose name is the language's code.
    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// Where the data comes from, and its licences. It may be empty.
    pub fn credits(&self) -> String {
        self.text(Section::CREDITS)
    }

    pub(crate) fn code(&self) -> &str {
        self.layout().name()
    }

    /// The file that it was read from, unless it is built in.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.0.archive.bytes
    }

    /// Whether a word is on the list of slurs, in any case.
    pub(super) fn blocks(&self, word: &str) -> bool {
        let list = || self.text(Section::BLOCKED).lines().map(str::to_owned).collect();
        self.0.blocked.get_or_init(list).contains(&self.layout().lowercase(word))
    }

    pub(super) fn emoji(&self) -> &[Emoji] {
        self.0.emoji.get_or_init(|| Emoji::parse(&self.text(Section::EMOJI)).unwrap_or_default())
    }

    /// Sections of text were checked when the pack was read.
    pub(super) fn text(&self, section: Section) -> String {
        text(&self.0.archive, section).unwrap_or_default()
    }
}

/// The header holds the checksum, so it stands for the whole.
impl PartialEq for Pack {
    fn eq(&self, other: &Pack) -> bool {
        let (own, other) = (self.as_bytes(), other.as_bytes());
        own.len() == other.len() && own.get(..HEADER_BYTES) == other.get(..HEADER_BYTES)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Pack({})", self.code())
    }
}

/// The build script has checked it, and its pages should stay unread until they are used.
fn builtin_archive(code: &str) -> Option<Archive> {
    let &(_, bytes) = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
    Some(Archive { bytes: bytes.into() })
}

/// A section of text, which is empty if the pack lacks it.
fn text(archive: &Archive, section: Section) -> Result<String, String> {
    let bytes = archive.find(section).map_or(Ok(Vec::new()), |_| archive.unpack(section))?;
    String::from_utf8(bytes).map_err(|e| section.fault(&format!("expected text, found {e}")))
}

/// The layout, if it and the word count are sound.
fn checked_layout(archive: &Archive) -> Result<Layout, String> {
    let layout = Layout::from_json(&text(archive, Section::LAYOUT)?)
        .map_err(|cause| Section::LAYOUT.fault(&format!("expected one, found: {cause}")))?;
    check_code(layout.name()).map_err(|cause| Section::LAYOUT.fault(&cause))?;
    let count = text(archive, Section::WORD_COUNT)?;
    if count.parse::<usize>().is_err() {
        let cause = format!("expected a number, found {}", excerpt(&count));
        return Err(Section::WORD_COUNT.fault(&cause));
    }
    Ok(layout.with_usual_punctuation())
}

/// A code names a file, so it is kept to characters that are safe in one.
pub(super) fn check_code(code: &str) -> Result<(), String> {
    let is_safe = code.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    if is_safe && code.len() <= MAX_CODE_BYTES && code.starts_with(char::is_alphabetic) {
        return Ok(());
    }
    let found = excerpt(code);
    Err(format!("expected a code such as \"de\" or \"pt-BR\" as the layout's name, found {found}"))
}

/// The words of a pack's word list, and the weights that it stores, in its order.
pub(super) fn read_words(bytes: &[u8], layout: &Layout) -> Result<(WordTable, Vec<u64>), String> {
    let mut list = WordList::keeping_capitals(layout);
    let weights = entries::decode(bytes, &mut |word, weight, is_blocked| {
        list.push_marked(word, Some(weight.into()), is_blocked).map_err(|cause| cause.to_string())
    });
    weights.map(|weights| (list.into_table().0, weights)).map_err(|e| Section::WORDS.fault(&e))
}

impl Emoji {
    /// Reads lines of `emoji<TAB>name<TAB>keyword|keyword`. The keywords may be left out.
    pub(crate) fn parse(text: &str) -> Result<Vec<Emoji>, Error> {
        let mut all = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            let refuse = |cause: &str| Err(Error::invalid(cause).at_line(number));
            if let Some(control) = line.chars().find(|&c| c.is_control() && c != '\t') {
                return refuse(&format!("expected text, found the character {control:?}"));
            }
            let mut fields = line.split('\t').map(str::trim);
            let [symbol, name, keywords] = [(); 3].map(|()| fields.next().unwrap_or_default());
            if symbol.is_empty() || name.is_empty() {
                return refuse("expected an emoji, a tab and its name, found only one of them");
            }
            let keywords = keywords.split('|').map(str::trim).filter(|word| !word.is_empty());
            let keywords = keywords.map(Into::into).collect();
            all.push(Emoji { symbol: symbol.into(), name: name.into(), keywords });
        }
        Ok(all)
    }
}
