//! Saves the list and the pattern files in use, and brings them back at the next start.

use std::path::{Path, PathBuf};

use super::decisions::OpenedFile;
use super::files::lost_corrections;
use super::panel::NumbersPanel;
use super::row::NumberRow;
use crate::contacts::Contact;
use crate::input::{BUILTIN, Progress, plural};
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
        let (cleaner, wants_patterns) =
            (self.list.cleaner().clone(), self.sources.files.is_empty());
        let job = store.has_numbers().then(|| store.clone()).map(|store| {
            Effect::Job(Box::new(move || {
                let restored = Restored::read(&store, cleaner, wants_patterns);
                vec![
                    Effect::update(|panel: &mut Self, context| {
                        panel.take_restored(restored, &context.keys)
                    }),
                    Effect::ShowStoreNotices,
                ]
            }))
        });
        job.into_iter().collect()
    }

    fn take_restored(&mut self, mut restored: Restored, keys: &Keymap) -> Effects {
        let was_saved = self.autosave.saved_version == self.list.version();
        if let Some((sources, patterns)) =
            restored.patterns.filter(|_| !self.autosave.has_chosen_patterns)
        {
            self.sources = sources;
            self.list.set_cleaner(Cleaner::new(patterns, self.region()));
        }
        // The user may have opened one of the files meanwhile.
        let open: Vec<PathBuf> = self.list.sources().map(|source| source.path.clone()).collect();
        restored.rows.retain(|row| row.source().is_none_or(|source| !open.contains(&source.path)));
        let is_alone = self.list.rows().is_empty();
        self.list.put_first(restored.rows);
        if was_saved && is_alone {
            self.autosave.saved_version = self.list.version();
        }
        if !restored.missing.is_empty() {
            let (files, clear) =
                (plural(restored.missing.len(), "file"), keys.label(NumbersAction::Clear));
            restored.warnings.push(format!(
                "The corrections of {files} are kept. {clear} in the numbers panel forgets them"
            ));
        }
        (self.autosave.taken, self.autosave.missing) = (restored.taken, restored.missing);
        self.select(None);
        let warning =
            (!restored.warnings.is_empty()).then(|| Effect::Warn(restored.warnings.join("\n")));
        self.has_noted_foreign = true;
        self.read_again(warning.into_iter().collect(), keys)
    }

    /// What to save, if anything has changed since the last call.
    pub(in crate::tui) fn take_change(&mut self) -> Option<NumbersChange> {
        let (autosave, rows) = (&mut self.autosave, self.list.rows());
        let is_same = std::mem::replace(&mut autosave.saved_version, self.list.version())
            == self.list.version();
        if !std::mem::take(&mut autosave.is_stale) && is_same {
            return None;
        }
        let parts = rows.chunk_by(NumberRow::has_same_source).map(|part| match part[0].source() {
            Some(source) => SavedPart::File(source.decisions(rows)),
            None => SavedPart::Typed(part.iter().map(saved_row).collect()),
        });
        let parts = parts.chain(autosave.missing.iter().cloned().map(SavedPart::File)).collect();
        // A list comes back with the patterns that it was read by, even those of an option.
        let has_own = !rows.is_empty() && !self.sources.files.is_empty();
        let patterns =
            (autosave.has_chosen_patterns || has_own).then(|| saved_patterns(&self.sources));
        let list = SavedList { id: autosave.id.clone(), parts };
        Some(NumbersChange { list, taken: autosave.taken.clone(), patterns })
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
                SavedPart::Typed(rows) => restored.rows.extend(typed_rows(&rows)),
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
                if self.rows.is_empty() {
                    self.rows = opened.rows
                } else {
                    self.rows.append(&mut opened.rows)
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
