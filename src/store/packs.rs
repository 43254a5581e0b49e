//! The packs that the user has added: a file each in the folder `languages`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use super::{Store, StoreError, replace_file};
use crate::dictionary::{Catalog, Pack};

const FOLDER: &str = "languages";

impl Store {
    /// The built-in languages and the user's.
    pub fn catalog(&self) -> Catalog {
        Catalog::with_folder(self.data.join(FOLDER))
    }

    /// Keeps a copy of a pack, in place of any with the same code. Returns where it is.
    pub fn add_pack(&self, pack: &Pack) -> Result<PathBuf, StoreError> {
        let folder = self.data.join(FOLDER);
        let path = self.catalog().file_for(pack.code()).unwrap_or_else(|| folder.clone());
        let written = fs::create_dir_all(folder)
            .and_then(|()| replace_file(&path, |file| file.write_all(pack.as_bytes())));
        written.map_err(|cause| StoreError::Io { path: path.clone(), cause })?;
        Ok(path)
    }

    /// Says whether the user had such a pack. The words saved in its language stay.
    pub fn remove_pack(&self, code: &str) -> Result<bool, StoreError> {
        let Some(path) = self.catalog().file_for(code) else { return Ok(false) };
        match fs::remove_file(&path) {
            Ok(()) => Ok(true),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(cause) => Err(StoreError::Io { path, cause }),
        }
    }
}
