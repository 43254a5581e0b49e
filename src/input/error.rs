//! The library's one error type, and the hints that errors and notes carry.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use super::printable::printable;

const DENIED: &str = "permission denied";

/// Why an input cannot be used, and where.
///
/// It displays as `words.txt: line 12: cause`, and is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

/// Boxed, so that a result is small and cheap to pass up.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
    hint: Option<Hint>,
}

/// The sort of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The system could not open or read the input.
    Io,
    /// The content is not what was expected.
    Invalid,
    /// The input is over a limit, or memory ran out.
    TooLarge,
    /// The reading was cancelled through its `Progress`.
    Cancelled,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        let cause = printable(&cause.to_string()).into_owned();
        Self(Box::new(Details { kind, file: None, line: None, cause, hint: None }))
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn too_large(cause: impl Display) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    /// Adds what would help.
    pub(crate) fn with_hint(mut self, hint: Hint) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// The same error, with its hint in a front end's own words or left out.
    #[cfg(feature = "cli")]
    pub(crate) fn reworded(mut self, advise: impl Fn(&Hint) -> Option<String>) -> Self {
        self.0.cause = with_advice(&self.0.cause, self.0.hint.take().as_ref().and_then(advise));
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    /// Names the file, unless one is named already.
    pub(crate) fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        // Windows says the same of a folder as of a file that may not be read.
        if cfg!(windows) && self.0.cause == DENIED && file.as_ref().is_dir() {
            self = io::Error::from(io::ErrorKind::IsADirectory).into();
        }
        self.0.file.get_or_insert_with(|| file.as_ref().to_owned());
        self
    }

    /// The same for an input that may not have come from a file.
    pub(crate) fn in_any_file(self, file: Option<&PathBuf>) -> Self {
        file.into_iter().fold(self, Self::in_file)
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The file at fault, if the input came from one.
    pub fn file(&self) -> Option<&Path> {
        self.0.file.as_deref()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What is wrong, without the place or any advice.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl std::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.0.file {
            write!(f, "{}: ", printable(&file.to_string_lossy()))?;
        }
        if let Some(line) = self.0.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&with_advice(&self.0.cause, self.0.hint.as_ref().map(Hint::with_flags)))
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(ErrorKind::Io, "no such file"),
            io::ErrorKind::IsADirectory => Self::new(ErrorKind::Io, "is a folder, not a file"),
            io::ErrorKind::PermissionDenied if error.get_ref().is_none() => {
                Self::new(ErrorKind::Io, DENIED)
            }
            io::ErrorKind::OutOfMemory => Self::too_large("not enough memory to read it"),
            _ => Self::new(ErrorKind::Io, error),
        }
    }
}

/// What would help with an input. A message holds only the fact, and each front end words the hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// Read the words in this language, or else with a layout file.
    Language(Option<String>),
    /// Add a dictionary.
    Dictionary,
    /// Read it in another encoding.
    OtherEncoding,
    /// Read it as UTF-16, which it has no mark of.
    Utf16,
    /// Say which columns of a table hold the phone numbers.
    #[cfg(feature = "cli")]
    Column,
    /// Read another sheet of a workbook.
    #[cfg(feature = "cli")]
    Sheet,
    /// Say where a number without `+` is dialled.
    Region,
    /// Read the letters of a number as their keys.
    Letters,
    /// Look for several numbers in a line.
    Find,
    /// Allow a guess.
    NotStrict,
}

impl Hint {
    /// The hint as the command line words it. The screen's words are in its keymap.
    pub fn with_flags(&self) -> String {
        match self {
            Hint::Language(Some(name)) => return format!("try --lang {name}"),
            Hint::Language(None) => "give --lang a layout file for it",
            Hint::Dictionary => "give it a --dict FILE",
            Hint::OtherEncoding => "--encoding names another",
            Hint::Utf16 => "that needs --encoding utf-16le or utf-16be",
            #[cfg(feature = "cli")]
            Hint::Column => "--column chooses the columns",
            #[cfg(feature = "cli")]
            Hint::Sheet => "--sheet chooses it",
            Hint::Region => "give --region, or add the number's country code",
            Hint::Letters => "--letters reads letters as keys",
            Hint::Find => "with --find, a line may hold several",
            Hint::NotStrict => "--strict allows no guess",
        }
        .into()
    }
}

/// A fact, and after it the words for its hint, if there are any.
pub(crate) fn with_advice(fact: impl Display, advice: Option<String>) -> String {
    advice.map_or_else(|| fact.to_string(), |advice| format!("{fact}; {advice}"))
}
