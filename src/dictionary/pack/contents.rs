//! Reads and checks a pack, all but its words and model.

use std::collections::HashSet;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::archive::{self, Archive, MAX_BYTES, Section};
use super::emoji::{self, Emoji};
use crate::input::{Error, excerpt};
use crate::keypad::{Language, Layout};

const MAX_CODE_BYTES: usize = 32;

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
pub struct Pack(pub(crate) Arc<Contents>);

pub(crate) struct Contents {
    pub(crate) archive: Archive,
    layout: Layout,
    pub(crate) file: Option<PathBuf>,
    /// Set if the build script has indexed the words already.
    pub(crate) expanded: Option<Language>,
    blocked: OnceLock<HashSet<String>>,
    emoji: OnceLock<Vec<Emoji>>,
}

impl Pack {
    pub(crate) const EXTENSION: &str = "pack";

    /// Checks a pack's version and checksum, and reads all but its words and model.
    ///
    /// # Errors
    /// The bytes are no pack, or it is damaged, truncated or of a newer version.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Pack, Error> {
        Pack::read(bytes, None)
    }

    /// Like [`Pack::from_bytes`], for a file.
    ///
    /// # Errors
    /// The same, and those of reading. Each names the file.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Pack, Error> {
        Pack::read(Pack::bytes_of(path.as_ref())?, Some(path.as_ref()))
    }

    /// A file's bytes, if they are not too many for a pack.
    pub(crate) fn bytes_of(path: &Path) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|f| f.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        if read.map_err(|error| Error::from(error).in_file(path))? > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            let cause = format_args!("is too large: expected at most {limit} MiB, found more");
            return Err(Error::too_large(cause).in_file(path));
        }
        Ok(bytes)
    }

    pub(crate) fn read(bytes: Vec<u8>, file: Option<&Path>) -> Result<Pack, Error> {
        let file = file.map(Path::to_owned);
        let contents = Archive::open(bytes.into()).and_then(|archive| {
            archive.text(Section::CREDITS)?;
            archive.text(Section::BLOCKED)?;
            emoji::parse(&archive.text(Section::EMOJI)?).map_err(|e| Section::EMOJI.fault(e))?;
            Contents::read(archive, file.clone())
        });
        contents.map(Pack::from).map_err(|cause| Error::invalid(cause).in_any_file(file.as_ref()))
    }

    /// Whether a file is meant as a pack, sound or not, by its name or its first bytes.
    #[cfg(feature = "cli")]
    pub(crate) fn recognises(path: &Path, start: &[u8]) -> bool {
        let matches = archive::SIGNATURE.iter().zip(start).filter(|(a, b)| a == b).count();
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Pack::EXTENSION))
            || 4 * matches > 3 * start.len().min(archive::SIGNATURE.len())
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
    #[cfg(feature = "cli")]
    pub(crate) fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.0.archive.bytes
    }

    /// What `Dictionary::word_count` would say.
    #[cfg(feature = "cli")]
    pub(crate) fn word_count(&self) -> usize {
        self.text(Section::WORD_COUNT).parse().unwrap_or(0)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn has_model(&self) -> bool {
        let sections = [Section::TRAINED, Section::COUNTED];
        self.0.expanded.is_some() || sections.into_iter().any(|model| self.0.archive.has(model))
    }

    /// Whether a word is on the list of slurs, in any case.
    pub(crate) fn blocks(&self, word: &str) -> bool {
        let list = || self.text(Section::BLOCKED).lines().map(str::to_owned).collect();
        self.0.blocked.get_or_init(list).contains(&self.layout().lowercase(word))
    }

    pub(crate) fn emoji(&self) -> &[Emoji] {
        self.0.emoji.get_or_init(|| emoji::parse(&self.text(Section::EMOJI)).unwrap_or_default())
    }

    /// Sections of text were checked when the pack was read.
    fn text(&self, section: Section) -> String {
        self.0.archive.text(section).unwrap_or_default()
    }

    /// A code names a file, so it is kept to characters that are safe in one.
    pub(crate) fn check_code(code: &str) -> Result<(), String> {
        let is_safe = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        if code.len() <= MAX_CODE_BYTES
            && code.starts_with(char::is_alphabetic)
            && code.chars().all(is_safe)
        {
            return Ok(());
        }
        Err(format!(
            "expected a code such as \"de\" or \"pt-BR\" as the layout's name, found {}",
            excerpt(code)
        ))
    }
}

impl Contents {
    pub(super) fn new(archive: Archive, layout: Layout, file: Option<PathBuf>) -> Contents {
        let (blocked, emoji) = Default::default();
        Contents { archive, layout, file, expanded: None, blocked, emoji }
    }

    pub(super) fn read(archive: Archive, file: Option<PathBuf>) -> Result<Contents, String> {
        let layout = Layout::from_json(&archive.text(Section::LAYOUT)?)
            .map_err(|cause| Section::LAYOUT.fault(format_args!("expected one, found: {cause}")))?;
        Pack::check_code(layout.name()).map_err(|cause| Section::LAYOUT.fault(cause))?;
        let count = archive.text(Section::WORD_COUNT)?;
        if count.parse::<usize>().is_err() {
            let cause = format!("expected a number, found {}", excerpt(&count));
            return Err(Section::WORD_COUNT.fault(cause));
        }
        Ok(Contents::new(archive, layout.with_usual_punctuation(), file))
    }
}

impl From<Contents> for Pack {
    fn from(contents: Contents) -> Pack {
        Pack(Arc::new(contents))
    }
}

/// The header holds the checksum, so it stands for the whole.
impl PartialEq for Pack {
    fn eq(&self, other: &Pack) -> bool {
        self.as_bytes().get(..archive::HEADER_BYTES)
            == other.as_bytes().get(..archive::HEADER_BYTES)
    }
}

impl fmt::Debug for Pack {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Pack({})", self.code())
    }
}
