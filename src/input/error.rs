//! The library's one error type.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use super::hint::{Hint, with_advice};
use super::printable::printable;

const DENIED: &str = "permission denied";

/// Why an input cannot be used, and where.
///
/// It displays as `words.txt: line 12: cause`, and is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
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
        Self {
            kind,
            file: None,
            line: None,
            cause: printable(&cause.to_string()).into_owned(),
            hint: None,
        }
    }

    pub(crate) fn invalid(cause: impl Display) -> Self {
        Self::new(ErrorKind::Invalid, cause)
    }

    pub(crate) fn too_large(cause: impl Display) -> Self {
        Self::new(ErrorKind::TooLarge, cause)
    }

    /// Adds what would help.
    pub(crate) fn with_hint(self, hint: Hint) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// The same error, with its hint in a front end's own words or left out.
    #[cfg(feature = "cli")]
    pub(crate) fn reworded(self, advise: impl Fn(&Hint) -> Option<String>) -> Self {
        let cause = with_advice(&self.cause, self.hint.as_ref().and_then(advise));
        Self { cause, hint: None, ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Names the file, unless one is named already.
    pub(crate) fn in_file(mut self, file: impl AsRef<Path>) -> Self {
        // Windows says the same of a folder as of a file that may not be read.
        if cfg!(windows) && self.cause == DENIED && file.as_ref().is_dir() {
            self = io::Error::from(io::ErrorKind::IsADirectory).into();
        }
        self.file.get_or_insert_with(|| file.as_ref().to_owned());
        self
    }

    /// The same for an input that may not have come from a file.
    pub(crate) fn in_any_file(self, file: Option<&PathBuf>) -> Self {
        file.into_iter().fold(self, Self::in_file)
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The file at fault, if the input came from one.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the place or any advice.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "{}: ", printable(&file.to_string_lossy()))?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&with_advice(&self.cause, self.hint.as_ref().map(Hint::with_flags)))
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
