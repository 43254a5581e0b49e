//! Puts opened files into the list, and writes them back.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::decisions::OpenedFile;
use super::list::{MAX_ROWS, TOO_MANY};
use super::panel::{ListView, NumbersPanel};
use super::row::{SourceFile, checksum};
use crate::input::{Error, ReadOptions, plural};
use crate::store::replace_file;
use crate::tui::kit::{Effect, Effects, Keymap, NumbersAction, paths, tell, warn};

impl NumbersPanel {
    /// A file that is listed already is read anew, and keeps what was decided about it. Also
    /// returns what to tell of it.
    pub(in crate::tui) fn open_file(
        &mut self,
        mut opened: OpenedFile,
        keys: &Keymap,
    ) -> (String, Effects) {
        let mut summary = format!("Listed {}", plural(opened.rows.len(), "number"));
        let mut contacts = opened.rows.iter().map(|row| row.contact());
        if self.region().is_none()
            && contacts.any(|one| one.context.region.is_none() && !one.input.contains('+'))
        {
            let key = keys.label(NumbersAction::Region);
            summary += &format!(". Some have no +: {key} says where they are dialled");
        }
        let (path, rows) = (opened.source.path.clone(), &self.list.rows);
        // Warnings come later, so that they replace the notice of the finished load.
        if rows.iter().filter(|row| !row.is_from(&path)).count() + opened.rows.len() > MAX_ROWS {
            return (summary, vec![Effect::Later(warn(format!("Not listed: {TOO_MANY}")))]);
        }
        let mut earlier = Vec::from_iter(self.source_at(&path).map(|old| old.decisions(rows)));
        earlier.extend(self.autosave.missing.extract_if(.., |old| Path::new(&old.path) == path));
        let lost = opened.apply(&earlier).map(|warning| Effect::Later(warn(warning)));
        self.show(ListView::All);
        self.scroll.top = self.list.put_file(opened);
        (summary, self.read_again(lost.into_iter().collect(), keys))
    }

    pub(super) fn source_at(&self, path: &Path) -> Option<Arc<SourceFile>> {
        let path = path.canonicalize().ok()?;
        self.list.sources().find(|source| source.path == path).cloned()
    }

    /// Writes each opened file that has corrections.
    pub(super) fn write_back(&mut self, keys: &Keymap) -> Effects {
        let (export, mut notes, mut hidden) = (keys.label(NumbersAction::Export), Vec::new(), 0);
        for source in Vec::from_iter(self.list.sources().cloned()) {
            let decided = source.decisions(&self.list.rows);
            let (corrected, dropped) = (decided.corrected.len(), decided.dropped.len());
            hidden += decided.hidden.len();
            let is_read_only = source.path.metadata().is_ok_and(|it| it.permissions().readonly());
            if corrected + dropped == 0 && !is_read_only {
                continue;
            }
            let bytes = source.rewritten(&self.list.rows, None);
            if let Err(error) = bytes.and_then(|bytes| self.replace_source(&source, &bytes)) {
                notes.push(format!("Not saved: {error}. {export} saves under another name"));
                return self.read_again(warn(notes.join("\n")), keys);
            }
            let name = paths::name(&source.path);
            notes.push(format!("Saved {name}: {corrected} corrected, {dropped} dropped"));
        }
        if notes.is_empty() {
            let other_way = format!("{export} saves the numbers in a clean form");
            notes.push(format!("Nothing is corrected yet. {other_way}"));
        }
        if hidden > 0 {
            let duplicates = plural(hidden, "duplicate");
            notes.push(format!("Still in the file, as other rows share them: {duplicates}"));
        }
        let typed = self.list.rows.iter().filter(|row| row.source().is_none()).count();
        if typed > 0 {
            notes.push(format!("Not in a file: {}", plural(typed, "typed number")));
        }
        self.read_again(tell(notes.join("\n")), keys)
    }

    /// Writes the file, unless another program has changed it since it was opened. It is then listed
    /// anew, so that later corrections start from what is on disk.
    pub(super) fn replace_source(&mut self, old: &SourceFile, bytes: &[u8]) -> Result<(), Error> {
        let named = |error: std::io::Error| Error::from(error).in_file(&old.path);
        if std::fs::read(&old.path).map_err(named)? != old.file.bytes().map_err(named)? {
            let cause = "it has changed since it was opened. Open it again; the corrections stay";
            return Err(Error::invalid(cause).in_file(&old.path));
        }
        replace_file(&old.path, |out| out.write_all(bytes)).map_err(named)?;
        let options = ReadOptions { encoding: old.encoding, ..ReadOptions::default() };
        let (mut opened, _) = OpenedFile::read(&old.path, self.cleaner(), &options)?;
        let accepted = self.list.rows.iter().filter(|row| row.is_accepted && row.belongs_to(old));
        let accepted: FxHashSet<u32> = accepted.map(|row| checksum(&row.contact())).collect();
        for row in opened.rows.iter_mut().filter(|_| !accepted.is_empty()) {
            row.is_accepted = accepted.contains(&checksum(&row.contact()));
        }
        self.list.put_file(opened);
        Ok(())
    }
}
