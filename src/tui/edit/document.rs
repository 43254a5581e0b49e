//! The file that `ninekey edit` works on. The phone holds its text exactly as it is on disk.

use std::fs::{self, File};
use std::io::ErrorKind::{IsADirectory, NotADirectory, NotFound};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::input::Error;
use crate::store::{folder_of, replace_file_like};

/// With its undo log and its unsaved copy, a text takes about five times its size in memory.
pub(super) const MAX_BYTES: usize = 64 << 20;
const BOM: char = '\u{feff}';

pub(crate) struct Document {
    /// As the user gave it.
    pub(super) path: PathBuf,
    /// What the file held when it was last read or written. `None` if there was no file.
    pub(super) on_disk: Option<String>,
}

/// Why the text was not saved.
pub(super) enum SaveError {
    ChangedMeanwhile,
    Failed(Error),
}

impl Document {
    /// A file that does not exist yet opens empty.
    pub(crate) fn open(path: &Path) -> Result<Document, Error> {
        let on_disk = read_text(path, MAX_BYTES)?;
        if on_disk.is_none() && !folder_of(path).is_dir() {
            return Err(Error::invalid("its folder does not exist").in_file(path));
        }
        Ok(Document { path: path.to_owned(), on_disk })
    }

    /// Without its byte order mark.
    pub(super) fn text(&self) -> &str {
        self.on_disk.as_deref().map_or("", |text| text.strip_prefix(BOM).unwrap_or(text))
    }

    /// The same by whatever path or link the file was opened.
    pub(super) fn identity(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        let in_folder = |_| folder_of(&self.path).canonicalize().map(|folder| folder.join(name));
        let path = self.path.canonicalize().or_else(in_folder);
        path.as_deref().unwrap_or(&self.path).to_string_lossy().into_owned()
    }

    /// Saves unless another program has changed the file.
    pub(super) fn save(&mut self, text: &str) -> Result<(), SaveError> {
        let known = self.on_disk.as_deref().map(str::as_bytes);
        let is_safe = match fs::metadata(&self.path) {
            Ok(found) if known.is_none_or(|known| known.len() as u64 != found.len()) => false,
            Ok(_) => Some(&*fs::read(&self.path).map_err(failure_at(&self.path))?) == known,
            // A file that has been removed holds nothing that could be lost.
            Err(_) => true,
        };
        if !is_safe {
            return Err(SaveError::ChangedMeanwhile);
        }
        self.write(self.path.clone(), text)
    }

    /// Saves, and keeps what the file holds now as `FILE.theirs`.
    pub(super) fn overwrite(&mut self, text: &str) -> Result<(), SaveError> {
        if self.path.is_file() {
            let copy = &self.free_name("theirs");
            replace_file_like(copy, &self.path, |out| io::copy(&mut File::open(&self.path)?, out))
                .map_err(failure_at(copy))?;
        }
        self.write(self.path.clone(), text)
    }

    /// Works on the file at `path` from now on. A new one is as private as the present one.
    pub(super) fn write(&mut self, path: PathBuf, text: &str) -> Result<(), SaveError> {
        let has_bom = self.on_disk.as_ref().is_some_and(|old| old.starts_with(BOM));
        let content = if has_bom { format!("{BOM}{text}") } else { text.to_owned() };
        replace_file_like(&path, &self.path, |out| out.write_all(content.as_bytes()))
            .map_err(failure_at(&path))?;
        *self = Document { path, on_disk: Some(content) };
        Ok(())
    }

    /// The first of `FILE.SUFFIX`, `FILE.SUFFIX-2` and so on that is not taken.
    pub(super) fn free_name(&self, suffix: &str) -> PathBuf {
        let mut names = (1..u32::MAX).map(|number| {
            let mut name = self.path.clone().into_os_string();
            name.push(if number == 1 {
                format!(".{suffix}")
            } else {
                format!(".{suffix}-{number}")
            });
            PathBuf::from(name)
        });
        names.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }
}

fn failure_at(path: &Path) -> impl Fn(io::Error) -> SaveError {
    move |error| SaveError::Failed(Error::invalid(error).in_file(path))
}

/// A UTF-8 file with nothing changed, or `None` if it does not exist.
pub(in crate::tui) fn read_text(path: &Path, max_bytes: usize) -> Result<Option<String>, Error> {
    let read = match fs::metadata(path) {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => return Ok(None),
        Ok(found) if found.is_dir() => Err(io::Error::from(IsADirectory).into()),
        // Opening a named pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(Error::invalid("is not a regular file")),
        _ => read_utf8(path, max_bytes),
    };
    read.map(Some).map_err(|error| error.in_file(path))
}

fn read_utf8(path: &Path, max_bytes: usize) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    let line_after = |start: &[u8]| 1 + memchr::memchr_iter(b'\n', start).count();
    if bytes.len() > max_bytes {
        return Err(Error::too_large(format!("is over the limit of {} MiB", max_bytes >> 20)));
    } else if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(Error::invalid("is in UTF-16; save it as UTF-8 first"));
    } else if let Some(at) = memchr::memchr(0, &bytes) {
        let line = line_after(&bytes[..at]);
        return Err(Error::invalid("holds a NUL byte, so it is not UTF-8 text").at_line(line));
    }
    String::from_utf8(bytes).map_err(|error| {
        let line = line_after(&error.as_bytes()[..error.utf8_error().valid_up_to()]);
        Error::invalid("is not UTF-8; save it as UTF-8 first").at_line(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_grew_past_the_limit_is_saved_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("big");
        let mut document = Document::open(&path).unwrap();
        assert!(document.save(&"a".repeat(MAX_BYTES + 1)).is_ok());
        assert!(document.save("short").is_ok());
        fs::write(&path, "other").unwrap();
        assert!(matches!(document.save("mine"), Err(SaveError::ChangedMeanwhile)));
    }
}
