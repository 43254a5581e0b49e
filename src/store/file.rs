//! A saved file: one JSON object with a version.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::disk::{self, Lock};
use super::{Store, StoreError};

/// Goes up when an older ninekey would misread a file, or lose part of it by saving.
const VERSION: u64 = 1;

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

enum Found<T> {
    Sound(T),
    Damaged(String),
}

impl Store {
    /// The content of a file, or the default if it is missing or damaged.
    pub(super) fn read<T: DeserializeOwned + Default>(&self, path: &Path) -> Result<T, StoreError> {
        let cause = match inspect(path)? {
            Found::Sound(content) => return Ok(content),
            Found::Damaged(cause) => cause,
        };
        match (!self.is_read_only).then(|| Lock::try_for(path)) {
            // A writer may have mended it meanwhile, so it is read again under the lock.
            Some(Ok(Some(lock))) => self.read_locked(path, &lock),
            _ => {
                self.notify(format_args!(
                    "{} is damaged ({cause}) and is not used",
                    path.display()
                ));
                Ok(T::default())
            }
        }
    }

    pub(super) fn read_locked<T: DeserializeOwned + Default>(
        &self,
        path: &Path,
        lock: &Lock,
    ) -> Result<T, StoreError> {
        match inspect(path)? {
            Found::Sound(content) => Ok(content),
            Found::Damaged(cause) => {
                let aside = disk::set_aside(path, lock)?;
                self.notify(format_args!(
                    "damaged data was set aside as {}: {cause}",
                    aside.display()
                ));
                Ok(T::default())
            }
        }
    }

    /// The saved files whose names start with `prefix`.
    pub(super) fn newest_first(&self, prefix: &str) -> Vec<PathBuf> {
        let is_wanted = |name: &str| name.starts_with(prefix) && name.ends_with(".json");
        let entries = fs::read_dir(&self.data).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries
            .filter(|entry| entry.file_name().to_str().is_some_and(is_wanted))
            .map(|entry| (Reverse(entry.metadata().and_then(|m| m.modified()).ok()), entry.path()))
            .collect();
        files.sort();
        files.into_iter().map(|(_, path)| path).collect()
    }

    /// Changes a file as it is now. When this returns `Ok`, the change is on disk.
    pub(super) fn update<T: Serialize + DeserializeOwned + Default, R>(
        &self,
        path: &Path,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, StoreError> {
        let lock = Lock::wait_for(path)?;
        let mut content = self.read_locked(path, &lock)?;
        let result = change(&mut content);
        write(path, &content, &lock)?;
        Ok(result)
    }
}

pub(super) fn write(path: &Path, content: &impl Serialize, lock: &Lock) -> Result<(), StoreError> {
    let write = |out: &mut BufWriter<&File>| {
        serde_json::to_writer(&mut *out, &Versioned { version: VERSION, content })?;
        out.write_all(b"\n")
    };
    disk::replace(path, write, lock)
}

fn inspect<T: DeserializeOwned + Default>(path: &Path) -> Result<Found<T>, StoreError> {
    let Some(bytes) = disk::read(path)? else { return Ok(Found::Sound(T::default())) };
    // An editor on Windows may have added the mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    // The version is read alone first, since the rest of a newer file may have any shape.
    let content = match serde_json::from_slice(json) {
        Ok(VersionAlone { version }) if version > VERSION => {
            return Err(StoreError::Newer(path.to_owned()));
        }
        Ok(_) => serde_json::from_slice(json),
        Err(error) => Err(error),
    };
    Ok(content.map_or_else(|error| Found::Damaged(error.to_string()), Found::Sound))
}
