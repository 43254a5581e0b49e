//! The files that a half-typed path may mean.

use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use crate::dictionary::SAMPLES;
use crate::keypad::common_length;
use crate::tui::kit::paths;

/// Reading a larger folder would stall the screen. Its other files open by their full name.
const MAX_ENTRIES: usize = 20_000;

#[derive(Clone)]
pub(super) struct Entry {
    pub path: PathBuf,
    /// For the screen; a folder's ends in a separator.
    pub name: String,
    /// What the input becomes when the entry is completed.
    pub text: String,
    pub is_folder: bool,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Recent,
    Sample,
    Folder,
}

/// Keeps the folder that was read last, so that typing a name does not read it again.
#[derive(Default)]
pub(super) struct Suggestions {
    /// The recent files, and then the samples.
    shortcuts: Vec<Entry>,
    folder: Option<(String, Vec<Entry>)>,
}

impl Suggestions {
    pub fn new(recent: &[String]) -> Suggestions {
        let files = recent.iter().map(PathBuf::from).filter(|path| path.is_file());
        let entry = |path: PathBuf, origin| {
            let (name, text) = (paths::name(&path), paths::shown(&path));
            Entry { name, text, path, is_folder: false, origin }
        };
        let mut shortcuts: Vec<_> = files.map(|file| entry(file, Origin::Recent)).collect();
        shortcuts.extend(SAMPLES.iter().map(|(name, ..)| entry(name.into(), Origin::Sample)));
        Suggestions { shortcuts, folder: None }
    }

    /// The recent files, the samples and the folder's entries whose names start so, in any case.
    pub fn matching(&mut self, typed: &str) -> Vec<Entry> {
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        self.folder.take_if(|(known, _)| known != folder);
        let (_, entries) = self.folder.get_or_insert_with(|| (folder.to_owned(), read(folder)));
        let start = start.to_lowercase();
        let fits = |entry: &&Entry| {
            let name = entry.name.to_lowercase();
            let bare = name.split_once(':').filter(|_| entry.origin == Origin::Sample);
            (name.starts_with(&start) || bare.is_some_and(|(_, bare)| bare.starts_with(&start)))
                && (!entry.name.starts_with('.') || !start.is_empty())
        };
        let shortcuts = self.shortcuts.iter().filter(|_| folder.is_empty());
        shortcuts.chain(&*entries).filter(fits).cloned().collect()
    }
}

/// Folders first, each group by name.
fn read(folder: &str) -> Vec<Entry> {
    let path = paths::resolve(if folder.is_empty() { "." } else { folder });
    let found = fs::read_dir(path).into_iter().flatten().flatten().take(MAX_ENTRIES);
    let entry = |found: fs::DirEntry| {
        let path = found.path();
        let is_folder =
            found.file_type().is_ok_and(|t| t.is_dir() || t.is_symlink() && path.is_dir());
        let mut name = paths::name(&path);
        name.extend(is_folder.then_some(MAIN_SEPARATOR));
        Entry { text: format!("{folder}{name}"), name, path, is_folder, origin: Origin::Folder }
    };
    let mut entries: Vec<_> = found.map(entry).collect();
    entries.sort_by_cached_key(|entry| (usize::from(!entry.is_folder), entry.name.to_lowercase()));
    entries
}

/// What Tab makes of the input: as much as all the folder's matches share, or else the only
/// recent file or sample.
pub(super) fn completion(entries: &[Entry]) -> Option<&str> {
    let in_folder = entries.iter().filter(|entry| entry.origin == Origin::Folder);
    let mut texts = in_folder.map(|entry| entry.text.as_str());
    let Some(first) = texts.next() else {
        return entries.first().filter(|_| entries.len() == 1).map(|entry| entry.text.as_str());
    };
    Some(texts.fold(first, |shared, text| &shared[..common_length(shared, text)]))
}
