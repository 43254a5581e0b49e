//! The packs that the user has added: a file each in the folder `languages`.

use std::fs;
use std::io::Write;

use super::file::{failure_at, if_found};
use super::{Store, replace_file};
use crate::dictionary::{Catalog, Pack};

const FOLDER: &str = "languages";

impl Store {
    /// The built-in languages and the user's.
    pub fn catalog(&self) -> Catalog {
        Catalog::with_folder(self.data.join(FOLDER))
    }

    /// Keeps a copy of a pack, in place of any with the same code.
    pub fn add_pack(&self, pack: &Pack) -> anyhow::Result<()> {
        let folder = self.data.join(FOLDER);
        let path = self.catalog().file_for(pack.code()).unwrap_or_else(|| folder.clone());
        fs::create_dir_all(folder)
            .and_then(|()| replace_file(&path, |file| file.write_all(pack.as_bytes())))
            .map_err(failure_at(&path))
    }

    /// Says whether the user had such a pack. The words saved in its language stay.
    pub fn remove_pack(&self, code: &str) -> anyhow::Result<bool> {
        let Some(path) = self.catalog().file_for(code) else { return Ok(false) };
        Ok(if_found(fs::remove_file(&path), &path)?.is_some())
    }
}
