//! Locks, and files that are replaced in one step. All are for their owner alone.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempPath};

use super::StoreError;
use super::replace::{link_target, replace_by};

/// A writer holds a lock for milliseconds, unless it was suspended at that very moment.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_RETRY: Duration = Duration::from_millis(2);

/// Held until it is dropped or the process ends, however that happens.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

impl Lock {
    /// Waits for the lock that guards the file at `path`.
    pub fn wait_for(path: &Path) -> Result<Lock, StoreError> {
        let start = Instant::now();
        while start.elapsed() < LOCK_PATIENCE {
            match Lock::try_for(path)? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(LOCK_RETRY),
            }
        }
        Err(StoreError::Busy(path.to_owned()))
    }

    /// The same without waiting: `None` if another holds it.
    pub fn try_for(path: &Path) -> Result<Option<Lock>, StoreError> {
        // The file itself is replaced on each change, so a lock on it would guard nothing.
        let file = create_folder_of(path)
            .and_then(|()| private().truncate(false).open(lock_path(path)))
            .map_err(failure_at(path))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(failure_at(path)(error))
            }
            _ => Ok(Some(Lock { _file: file })),
        }
    }
}

pub(super) fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
}

/// The file's bytes, or `None` if it does not exist.
pub(super) fn read(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    // Opening a named pipe would wait for ever.
    let bytes = fs::metadata(path).and_then(|found| {
        if found.is_file() { fs::read(path) } else { Err(io::Error::other("not a regular file")) }
    });
    match bytes {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).map_err(failure_at(path)),
    }
}

/// Once this returns, the new bytes survive a crash. If it fails, the old ones do.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    _held: &Lock,
) -> Result<(), StoreError> {
    let beside = |target: &Path| {
        // The lock makes one name enough, so that killed writers leave no growing litter.
        let unfinished = target.with_extension("tmp");
        let _ = fs::remove_file(&unfinished);
        let file = private().create_new(true).open(&unfinished)?;
        Ok(NamedTempFile::from_parts(file, TempPath::try_from_path(unfinished)?))
    };
    replace_by(path, beside, write).map_err(failure_at(path))
}

/// A symlink stays, and its target goes.
pub(super) fn remove(path: &Path, _held: &Lock) -> Result<(), StoreError> {
    let target = link_target(path).map_err(failure_at(path))?;
    let _ = fs::remove_file(target.with_extension("tmp"));
    match fs::remove_file(target) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failure_at(path)(error)),
        _ => Ok(()),
    }
}

/// Renames a file, or the target of a symlink, to `NAME.damaged`, `NAME.damaged-2` and so on.
pub(super) fn set_aside(path: &Path, _held: &Lock) -> Result<PathBuf, StoreError> {
    let target = link_target(path).map_err(failure_at(path))?;
    let mut aside = target.with_extension("json.damaged");
    for number in 2.. {
        if !aside.exists() {
            break;
        }
        aside = target.with_extension(format!("json.damaged-{number}"));
    }
    fs::rename(target, &aside).map_err(failure_at(path))?;
    Ok(aside)
}

fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

pub(crate) fn create_folder_of(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    path.parent().map_or(Ok(()), |folder| builder.recursive(true).create(folder))
}

fn failure_at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    |cause| StoreError::Io { path: path.to_owned(), cause }
}
