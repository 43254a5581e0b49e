//! Tells whether two names, or a name and a stream, are the same file.

use std::io;
use std::path::{Path, PathBuf};

use crate::cli::source::is_standard;

/// Equal for all the ways to one plain file, also before it exists.
#[derive(PartialEq)]
pub(super) enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

impl Identity {
    pub fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        if let Ok(file) = path.metadata() {
            return Self::of_metadata(&file);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path)).ok()?;
        Some(Self::Path(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
    }

    pub fn of_output(path: &Path) -> Option<Self> {
        if is_standard(path) { Self::of_stream(&io::stdout()) } else { Self::of(path) }
    }

    #[cfg(unix)]
    fn of_metadata(file: &std::fs::Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        file.is_file().then(|| Self::Inode(file.dev(), file.ino()))
    }

    #[cfg(unix)]
    pub fn of_stream(stream: &dyn std::os::fd::AsFd) -> Option<Self> {
        let file = std::fs::File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Self::of_metadata(&file.metadata().ok()?)
    }

    /// The shells of Windows lock a file that they redirect.
    #[cfg(not(unix))]
    pub fn of_stream<Stream>(_: Stream) -> Option<Self> {
        None
    }
}
