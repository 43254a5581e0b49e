//! Saved data: settings, drafts, own and hidden words, and learned counts.
//!
//! A change is applied, under a lock, to what is on disk at that moment, and the file is replaced
//! in one step. So a crash leaves the old file or the new, and writers never undo each other.

mod autosave;
mod draft;
mod file;
mod memory;
mod numbers;
mod packs;
mod practice;
mod replace;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(crate) use autosave::{Autosave, Learning};
use etcetera::BaseStrategy;
#[cfg(feature = "model")]
pub(crate) use file::create_folder_of;
pub(crate) use memory::MAX_PERSONAL_WORDS;
pub(crate) use numbers::{NumbersChange, SavedFile, SavedList, SavedPart, SavedPatterns, SavedRow};
pub(crate) use replace::{folder_of, replace_file, replace_file_like};
pub(crate) use saver::Saver;
pub(crate) use settings::Settings;
pub(crate) use unsaved::UnsavedEdit;

/// The folders that hold saved data. Nothing is created in them until something is saved.
#[derive(Clone)]
pub(crate) struct Store {
    config: PathBuf,
    data: PathBuf,
    is_read_only: bool,
    notices: Arc<Mutex<Vec<String>>>,
}

impl Store {
    /// `$NINEKEY_HOME`, or else the platform's usual folders.
    pub fn locate() -> anyhow::Result<Store> {
        // With this caught, a write past `ulimit -f` fails as on a full disk, and kills nothing.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        if let Some(home) = std::env::var_os("NINEKEY_HOME").filter(|home| !home.is_empty()) {
            return Ok(Store::at(home.into()));
        }
        let Ok(folders) = etcetera::base_strategy::choose_native_strategy() else {
            anyhow::bail!("there is no home folder for saved data; set NINEKEY_HOME")
        };
        // On macOS the folder for configuration is reserved for the system's own format.
        let config =
            if cfg!(target_os = "macos") { folders.data_dir() } else { folders.config_dir() };
        Ok(Store {
            config: config.join("ninekey"),
            ..Store::at(folders.data_dir().join("ninekey"))
        })
    }

    pub fn at(home: PathBuf) -> Store {
        Store { config: home.clone(), data: home, is_read_only: false, notices: Arc::default() }
    }

    /// The same store, for a phone that keeps nothing: it gives no draft and no counts, and does
    /// not even set a damaged file aside.
    pub fn read_only(self) -> Store {
        Store { is_read_only: true, ..self }
    }

    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    /// Where the user may keep `config.toml`.
    pub fn config_file(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    /// Where `ninekey model add` puts the language model.
    #[cfg(feature = "model")]
    pub fn model_file(&self) -> PathBuf {
        self.data.join("model.bin")
    }

    /// What the user should hear of since the last call, such as a file that was set aside.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut locked(&self.notices))
    }

    pub fn notify(&self, notice: impl ToString) {
        let notice = crate::input::printable(&notice.to_string()).into_owned();
        let mut notices = locked(&self.notices);
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    /// What was read, or else nothing and a notice: typing goes on without saved data.
    fn or_notify<T: Default>(&self, read: anyhow::Result<T>) -> T {
        read.inspect_err(|error| self.notify(error)).unwrap_or_default()
    }
}

/// Saving must go on after another thread has panicked, and no update here is left half done.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
