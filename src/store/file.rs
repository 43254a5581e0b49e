//! A saved file: one JSON object with a version, which only its owner can read. It is changed under
//! a lock and replaced in one step.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::{NamedTempFile, TempPath};

use super::Store;
use super::replace::{copy_rights, link_target, open_to_write, rename};

/// Goes up when an older ninekey would misread a file, or lose part of it by saving.
const VERSION: u64 = 1;

/// A writer holds a lock for milliseconds, unless it was suspended at that very moment.
const MAX_LOCK_WAIT: Duration = Duration::from_secs(10);
const LOCK_RETRY: Duration = Duration::from_millis(2);

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u64,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct VersionAlone {
    version: u64,
}

/// A saved file whose lock is held, until this is dropped or the process ends in any way.
pub(super) struct LockedFile {
    pub path: PathBuf,
    _lock: File,
}

impl LockedFile {
    pub fn wait_for(path: &Path) -> Result<LockedFile> {
        let start = Instant::now();
        while start.elapsed() < MAX_LOCK_WAIT {
            match LockedFile::try_for(path)? {
                Some(file) => return Ok(file),
                None => std::thread::sleep(LOCK_RETRY),
            }
        }
        bail!("another ninekey has held {} for too long", path.display())
    }

    /// `None` if another holds the lock.
    pub fn try_for(path: &Path) -> Result<Option<LockedFile>> {
        create_folder_of(path).map_err(failure_at(path))?;
        let lock = private().truncate(false).open(lock_path(path)).map_err(failure_at(path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(failure_at(path)(error))
            }
            _ => Ok(Some(LockedFile { path: path.to_owned(), _lock: lock })),
        }
    }

    /// Once this returns, the new content survives a crash. If it fails, the old one does.
    pub fn write(&self, content: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(&Versioned { version: VERSION, content })?;
        self.replace(json + "\n").map_err(failure_at(&self.path))
    }

    /// Always by renaming, since others read without a lock and must never see half of a file.
    fn replace(&self, text: String) -> io::Result<()> {
        let target = link_target(&self.path)?;
        // The lock makes one name enough, so that killed writers leave no growing litter.
        let unfinished = target.with_extension("tmp");
        let _ = fs::remove_file(&unfinished);
        let file = private().create_new(true).open(&unfinished)?;
        let new = NamedTempFile::from_parts(file, TempPath::try_from_path(unfinished)?);
        if let Some(old) = open_to_write(&target)? {
            let _ = copy_rights(&old, new.as_file());
        }
        new.as_file().write_all(text.as_bytes())?;
        new.as_file().sync_all()?;
        Ok(rename(new, &target)?)
    }

    /// A symlink stays, and its target goes.
    pub fn remove(&self) -> Result<()> {
        let target = link_target(&self.path).map_err(failure_at(&self.path))?;
        let _ = fs::remove_file(target.with_extension("tmp"));
        if_found(fs::remove_file(target), &self.path).map(drop)
    }

    /// Renames the file, or the target of a symlink, to `NAME.damaged`, `NAME.damaged-2` and so on.
    fn set_aside(&self) -> io::Result<PathBuf> {
        let target = link_target(&self.path)?;
        let (mut aside, mut number) = (target.with_extension("json.damaged"), 1);
        while aside.exists() {
            number += 1;
            aside = target.with_extension(format!("json.damaged-{number}"));
        }
        fs::rename(target, &aside).map(|()| aside)
    }
}

impl Store {
    /// The content of a file, or the default if it is missing or damaged.
    pub(super) fn read<T: DeserializeOwned + Default>(&self, path: &Path) -> Result<T> {
        parse(path)?.or_else(|cause| {
            // A writer may have mended it meanwhile, so it is read again under the lock.
            if !self.is_read_only
                && let Ok(Some(file)) = LockedFile::try_for(path)
            {
                return self.read_locked(&file);
            }
            self.notify(format!("{} is damaged ({cause}) and is not used", path.display()));
            Ok(T::default())
        })
    }

    pub(super) fn read_locked<T: DeserializeOwned + Default>(
        &self,
        file: &LockedFile,
    ) -> Result<T> {
        parse(&file.path)?.or_else(|cause| {
            let aside = file.set_aside().map_err(failure_at(&file.path))?;
            self.notify(format!("damaged data was set aside as {}: {cause}", aside.display()));
            Ok(T::default())
        })
    }

    /// Changes a file as it is now. When this returns `Ok`, the change is on disk.
    pub(super) fn update<T: Serialize + DeserializeOwned + Default, R>(
        &self,
        path: &Path,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R> {
        let file = LockedFile::wait_for(path)?;
        let mut content = self.read_locked(&file)?;
        let result = change(&mut content);
        file.write(&content).map(|()| result)
    }

    /// The saved files whose names start with `prefix`.
    pub(super) fn newest_first(&self, prefix: &str) -> Vec<PathBuf> {
        let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".json");
        let mut files = Vec::new();
        for entry in fs::read_dir(&self.data).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(is_wanted) {
                let time = entry.metadata().and_then(|found| found.modified()).ok();
                let file = (std::cmp::Reverse(time), entry.path());
                files.insert(files.partition_point(|other| *other < file), file);
            }
        }
        files.into_iter().map(|(_, path)| path).collect()
    }
}

/// The outer error is for a file that cannot be used, and the inner for one that is damaged.
fn parse<T: DeserializeOwned + Default>(path: &Path) -> Result<serde_json::Result<T>> {
    // Opening a named pipe would wait for ever.
    let bytes = fs::metadata(path).and_then(|found| {
        if found.is_file() { fs::read(path) } else { Err(io::Error::other("not a regular file")) }
    });
    let Some(bytes) = if_found(bytes, path)? else { return Ok(Ok(T::default())) };
    // An editor on Windows may have added the mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    // The version is read alone first, since the rest of a newer file may have any shape.
    match serde_json::from_slice(json) {
        Ok(VersionAlone { version }) if version > VERSION => {
            bail!("{} is from a newer ninekey and is left untouched", path.display())
        }
        alone => Ok(alone.and_then(|_| serde_json::from_slice(json))),
    }
}

/// The file itself is replaced on each change, so a lock on it would guard nothing.
pub(super) fn lock_path(path: &Path) -> PathBuf {
    path.with_extension("lock")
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

/// `None` if there is no file at `path`.
pub(super) fn if_found<T>(result: io::Result<T>, path: &Path) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(failure_at(path)),
    }
}

pub(super) fn failure_at(path: &Path) -> impl Fn(io::Error) -> anyhow::Error {
    |cause| anyhow!("{}: {cause}", path.display())
}
