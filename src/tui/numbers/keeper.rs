//! Saves the list and the pattern files in use, and brings them back at the next start.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::lost_corrections;
use super::row::Row;
use super::source::OpenedFile;
use super::{NumbersPanel, NumbersRequest};
use crate::contacts::Contact;
use crate::input::{BUILTIN, Progress, plural};
use crate::numbers::{Cleaner, PatternSources, Patterns};
use crate::store::{
    NumbersChange, SavedFile, SavedList, SavedPart, SavedPatterns, SavedRow, Store,
};
use crate::tui::kit::action::NumbersAction;
use crate::tui::kit::keymap::Keymap;
use crate::tui::kit::screen::{Effect, Effects};

pub(super) struct Keeper {
    /// Of this phone's list.
    id: String,
    /// The ids of the saved lists that have become a part of it.
    taken: Vec<String>,
    /// Files that could not be opened. Their corrections wait until they can.
    missing: Vec<SavedFile>,
    /// The list's version when it was last saved.
    saved_version: u64,
    /// The patterns were chosen on the screen, and not by an option for this run alone.
    pub(super) has_chosen_patterns: bool,
    /// Something has changed that the list's version does not tell.
    pub(super) is_stale: bool,
}

/// What the last run left, read and ready.
#[derive(Default)]
pub(in crate::tui) struct Restored {
    patterns: Option<(PatternSources, Patterns)>,
    rows: Vec<Row>,
    taken: Vec<String>,
    missing: Vec<SavedFile>,
    warnings: Vec<String>,
}

impl Keeper {
    pub(super) fn new() -> Self {
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self {
            id: format!("{started:x}-{}", std::process::id()),
            taken: Vec::new(),
            missing: Vec::new(),
            saved_version: 0,
            has_chosen_patterns: false,
            is_stale: false,
        }
    }

    pub(super) fn take_missing(&mut self, path: &Path) -> Vec<SavedFile> {
        self.missing.extract_if(.., |saved| Path::new(&saved.path) == path).collect()
    }

    pub(super) fn forget_missing(&mut self) {
        self.is_stale |= !std::mem::take(&mut self.missing).is_empty();
    }
}

impl NumbersPanel {
    /// Starts to read what the last run left. Files may be large, so this is a job.
    pub(in crate::tui) fn restore(&self, store: &Store) -> Effects {
        let (cleaner, wants_patterns) =
            (self.list.cleaner().clone(), self.sources.files.is_empty());
        let job = store.has_numbers().then(|| store.clone()).map(|store| {
            Effect::Job(Box::new(move || {
                let restored = Restored::read(&store, cleaner, wants_patterns);
                vec![Effect::from(NumbersRequest::Restore(restored)), Effect::ShowStoreNotices]
            }))
        });
        job.into_iter().collect()
    }

    pub(super) fn take_restored(&mut self, mut restored: Restored, keys: &Keymap) -> Effects {
        let was_saved = self.keeper.saved_version == self.list.version();
        if let Some((sources, patterns)) =
            restored.patterns.filter(|_| !self.keeper.has_chosen_patterns)
        {
            self.sources = sources;
            self.list.set_cleaner(Cleaner::new(patterns, self.region()));
        }
        // The user may have opened one of the files meanwhile.
        let open: Vec<PathBuf> = self.list.sources().map(|source| source.path.clone()).collect();
        restored
            .rows
            .retain(|row| row.source.as_ref().is_none_or(|source| !open.contains(&source.path)));
        let is_alone = self.list.rows().is_empty();
        self.list.put_first(restored.rows);
        if was_saved && is_alone {
            self.keeper.saved_version = self.list.version();
        }
        if !restored.missing.is_empty() {
            let (files, clear) =
                (plural(restored.missing.len(), "file"), keys.label(NumbersAction::Clear));
            restored.warnings.push(format!(
                "The corrections of {files} are kept. {clear} in the numbers panel forgets them"
            ));
        }
        (self.keeper.taken, self.keeper.missing) = (restored.taken, restored.missing);
        self.select(None);
        let warning =
            (!restored.warnings.is_empty()).then(|| Effect::Warn(restored.warnings.join("\n")));
        self.has_noted_foreign = true;
        self.read_again(warning.into_iter().collect(), keys)
    }

    /// What to save, if anything has changed since the last call.
    pub(in crate::tui) fn take_change(&mut self) -> Option<NumbersChange> {
        let (keeper, rows) = (&mut self.keeper, self.list.rows());
        let is_same = std::mem::replace(&mut keeper.saved_version, self.list.version())
            == self.list.version();
        if !std::mem::take(&mut keeper.is_stale) && is_same {
            return None;
        }
        let parts = rows.chunk_by(Row::has_same_source).map(|part| match &part[0].source {
            Some(source) => SavedPart::File(source.decisions(rows)),
            None => SavedPart::Typed(part.iter().map(saved_row).collect()),
        });
        let parts = parts.chain(keeper.missing.iter().cloned().map(SavedPart::File)).collect();
        // A list comes back with the patterns that it was read by, even those of an option.
        let has_own = !rows.is_empty() && !self.sources.files.is_empty();
        let patterns =
            (keeper.has_chosen_patterns || has_own).then(|| saved_patterns(&self.sources));
        let list = SavedList { id: keeper.id.clone(), parts };
        Some(NumbersChange { list, taken: keeper.taken.clone(), patterns })
    }
}

fn saved_row(Row { contact, is_accepted, .. }: &Row) -> SavedRow {
    let region = contact.country.map(|region| region.code().into());
    SavedRow {
        input: contact.input.clone(),
        name: contact.name.clone(),
        region,
        accepted: *is_accepted,
    }
}

fn saved_patterns(sources: &PatternSources) -> SavedPatterns {
    let absolute = |file: &PathBuf| {
        let absolute = std::path::absolute(file).ok().filter(|_| file != Path::new(BUILTIN));
        absolute.as_ref().unwrap_or(file).to_string_lossy().into_owned()
    };
    let encoding = sources.encoding.map(|encoding| encoding.to_string());
    SavedPatterns { files: sources.files.iter().map(absolute).collect(), encoding }
}

impl Restored {
    fn read(store: &Store, mut cleaner: Cleaner, wants_patterns: bool) -> Self {
        let (saved, mut restored) = (store.numbers(), Self::default());
        if wants_patterns && !saved.patterns.files.is_empty() {
            let sources = PatternSources {
                files: saved.patterns.files.iter().map(PathBuf::from).collect(),
                encoding: saved.patterns.encoding.and_then(|label| label.parse().ok()),
            };
            match sources.load(&Progress::default()) {
                Ok((patterns, _)) => {
                    cleaner = Cleaner::new(patterns.clone(), cleaner.region);
                    restored.patterns = Some((sources, patterns));
                }
                Err(error) => {
                    restored.warnings.push(format!("The built-in patterns are in use: {error}"))
                }
            }
        }
        restored.taken = saved.lists.iter().map(|list| list.id.clone()).collect();
        let mut parts: Vec<SavedPart> =
            saved.lists.into_iter().flat_map(|list| list.parts).collect();
        while !parts.is_empty() {
            match parts.remove(0) {
                SavedPart::Typed(rows) => restored.rows.extend(rows.into_iter().map(typed_row)),
                SavedPart::File(first) => {
                    // Two phones may have had the same file open.
                    let is_same = |part: &mut SavedPart| matches!(part, SavedPart::File(file) if file.path == first.path);
                    let others: Vec<SavedPart> = parts.extract_if(.., is_same).collect();
                    let others = others.into_iter().filter_map(|part| match part {
                        SavedPart::File(file) => Some(file),
                        SavedPart::Typed(_) => None,
                    });
                    restored.read_file([first].into_iter().chain(others).collect(), &cleaner);
                }
            }
        }
        restored
    }

    /// `saved` is one file, as one phone or several left it.
    fn read_file(&mut self, saved: Vec<SavedFile>, cleaner: &Cleaner) {
        match OpenedFile::reopen(&saved[0], cleaner) {
            Ok(mut opened) => {
                let lost = saved.iter().map(|saved| opened.apply(saved)).sum();
                self.warnings
                    .extend((lost > 0).then(|| lost_corrections(lost, &opened.source.path)));
                self.rows.append(&mut opened.rows);
            }
            Err(error) => {
                self.warnings.push(format!("Not listed again: {error}"));
                self.missing.extend(saved);
            }
        }
    }
}

fn typed_row(SavedRow { input, name, region, accepted }: SavedRow) -> Row {
    let country = region.and_then(|code| code.parse().ok());
    let mut row = Row::new(Contact { input, name, country, place: None }, None);
    row.is_accepted = accepted;
    row
}
