//! Saves the list and the pattern files in use, and brings them back at the next start.

use std::path::{Path, PathBuf};

use super::decisions::OpenedFile;
use super::panel::NumbersPanel;
use super::row::NumberRow;
use crate::contacts::Contact;
use crate::input::{BUILTIN, Progress, ReadOptions, plural};
use crate::numbers::{Cleaner, NumberContext, PatternSources, Patterns, RowDoubt};
use crate::store::{
    NumbersChange, SavedFile, SavedList, SavedPart, SavedPatterns, SavedRow, Store,
};
use crate::tui::kit::{Effect, Effects, Keymap, NumbersAction};

/// What the last run left, read and ready.
#[derive(Default)]
struct Restored {
    patterns: Option<(PatternSources, Patterns)>,
    rows: Vec<NumberRow>,
    taken: Vec<String>,
    missing: Vec<SavedFile>,
    warnings: Vec<String>,
}

impl NumbersPanel {
    /// Starts to read what the last run left. Files may be large, so this is a job.
    pub(in crate::tui) fn restore(&self, store: &Store) -> Effects {
        if !store.has_numbers() {
            return Effects::new();
        }
        let (store, cleaner) = (store.clone(), self.cleaner().clone());
        let wants_patterns = self.sources.files.is_empty();
        vec![Effect::Job(Box::new(move || {
            let restored = Restored::read(&store, cleaner, wants_patterns);
            let take =
                Effect::update(|panel: &mut Self, it| panel.take_restored(restored, &it.keys));
            vec![take, Effect::ShowStoreNotices]
        }))]
    }

    fn take_restored(&mut self, restored: Restored, keys: &Keymap) -> Effects {
        let Restored { patterns, mut rows, taken, missing, mut warnings } = restored;
        let is_untouched = self.autosave.saved_version == self.list.version && self.is_empty();
        if let Some((sources, patterns)) = patterns.filter(|_| !self.autosave.has_chosen_patterns) {
            self.sources = sources;
            self.list.set_cleaner(Cleaner::new(patterns, self.region()));
        }
        // The user may have opened one of the files meanwhile.
        self.list.sources().for_each(|open| rows.retain(|row| !row.is_from(&open.path)));
        self.list.splice(0..0, rows);
        if is_untouched {
            self.autosave.saved_version = self.list.version;
        }
        if !missing.is_empty() {
            let (files, clear) = (plural(missing.len(), "file"), keys.label(NumbersAction::Clear));
            warnings.push(format!(
                "The corrections of {files} are kept. {clear} in the numbers panel forgets them"
            ));
        }
        (self.autosave.taken, self.autosave.missing) = (taken, missing);
        self.select(None);
        self.has_noted_foreign = true;
        let warning = (!warnings.is_empty()).then(|| Effect::Warn(warnings.join("\n")));
        self.read_again(warning.into_iter().collect(), keys)
    }

    /// What to save, if anything has changed since the last call.
    pub(in crate::tui) fn take_change(&mut self) -> Option<NumbersChange> {
        let (autosave, rows) = (&mut self.autosave, &self.list.rows);
        if std::mem::replace(&mut autosave.saved_version, self.list.version) == self.list.version {
            return None;
        }
        let parts = rows.chunk_by(NumberRow::has_same_source).map(|part| match part[0].source() {
            Some(source) => SavedPart::File(source.decisions(rows)),
            None => SavedPart::Typed(part.iter().map(saved_row).collect()),
        });
        let parts = parts.chain(autosave.missing.iter().cloned().map(SavedPart::File)).collect();
        // A list comes back with the patterns that it was read by, even those of an option.
        let has_own = !rows.is_empty() && !self.sources.files.is_empty();
        Some(NumbersChange {
            list: SavedList { id: autosave.id.clone(), parts },
            taken: autosave.taken.clone(),
            patterns: (autosave.has_chosen_patterns || has_own)
                .then(|| saved_patterns(&self.sources)),
        })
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
                Err(why) => {
                    restored.warnings.push(format!("The built-in patterns are in use: {why}"))
                }
            }
        }
        restored.taken = saved.lists.iter().map(|list| list.id.clone()).collect();
        let mut parts: Vec<_> = saved.lists.into_iter().flat_map(|list| list.parts).collect();
        while !parts.is_empty() {
            match parts.remove(0) {
                SavedPart::Typed(rows) => restored.rows.extend(typed_rows(&rows)),
                SavedPart::File(first) => restored.read_file(first, &mut parts, &cleaner),
            }
        }
        restored
    }

    /// Two phones may have had the same file open, so this takes its other parts out of `later`.
    fn read_file(&mut self, first: SavedFile, later: &mut Vec<SavedPart>, cleaner: &Cleaner) {
        let encoding = first.encoding.as_ref().and_then(|label| label.parse().ok());
        let options = ReadOptions { encoding, ..ReadOptions::default() };
        let mut saved = vec![first];
        for part in std::mem::take(later) {
            match part {
                SavedPart::File(file) if file.path == saved[0].path => saved.push(file),
                other => later.push(other),
            }
        }
        match OpenedFile::read(saved[0].path.as_ref(), cleaner, &options) {
            Ok((mut opened, _)) => {
                self.warnings.extend(opened.apply(&saved));
                match self.rows.is_empty() {
                    true => self.rows = opened.rows,
                    false => self.rows.extend(opened.rows),
                }
            }
            Err(error) => {
                self.warnings.push(format!("Not listed again: {error}"));
                self.missing.extend(saved);
            }
        }
    }
}

fn saved_row(row: &NumberRow) -> SavedRow {
    let Contact { input, name, context, .. } = row.contact();
    let doubt = context.doubt.map(|doubt| match doubt {
        RowDoubt::UnknownCountry => "country".into(),
        RowDoubt::AfterPause => "pause".into(),
        RowDoubt::TooManyCells => "cells".into(),
        RowDoubt::Address(region) => format!("address {region}").into(),
        RowDoubt::AreaCode(code) => format!("area {}", &code.to_string()[1..]).into(),
    });
    SavedRow {
        input: input.into(),
        name: name.map(Into::into),
        region: context.region.map(|region| region.code().into()),
        doubt,
        accepted: row.is_accepted,
    }
}

fn typed_rows(saved: &[SavedRow]) -> Vec<NumberRow> {
    let contacts = saved.iter().map(|SavedRow { input, name, region, doubt, .. }| {
        let doubt = doubt.as_deref().and_then(|doubt| match doubt.split_once(' ') {
            Some(("address", region)) => region.parse().ok().map(RowDoubt::Address),
            Some(("area", code)) => RowDoubt::area_code(code),
            _ if doubt == "pause" => Some(RowDoubt::AfterPause),
            _ if doubt == "cells" => Some(RowDoubt::TooManyCells),
            _ => Some(RowDoubt::UnknownCountry),
        });
        let region = region.as_ref().and_then(|code| code.parse().ok());
        let context = NumberContext { region, doubt, ..NumberContext::default() };
        Contact { input, name: name.as_deref(), context, ..Contact::default() }
    });
    let mut rows = NumberRow::all_of(contacts.collect(), None);
    rows.iter_mut().zip(saved).for_each(|(row, saved)| row.is_accepted = saved.accepted);
    rows
}
