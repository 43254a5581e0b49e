//! Puts opened files into the list, and writes them back.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::decisions::OpenedFile;
use super::list::MAX_ROWS;
use super::panel::{ListView, NumbersPanel};
use super::source::{SourceFile, checksum};
use crate::input::{Error, plural};
use crate::tui::kit::{Effect, Effects, Keymap, NumbersAction, paths, tell, warn};

impl NumbersPanel {
    /// A file that is listed already is read anew, and keeps what was decided about it.
    pub(in crate::tui) fn open_file(&mut self, mut opened: OpenedFile, keys: &Keymap) -> Effects {
        let (path, mut earlier) = (opened.source.path.clone(), Vec::new());
        earlier.extend(self.source_at(&path).map(|source| source.decisions(self.list.rows())));
        let others = self
            .list
            .rows()
            .iter()
            .filter(|row| row.source().is_none_or(|source| source.path != path));
        if others.count() + opened.rows.len() > MAX_ROWS {
            // Later, so that it replaces the notice of the finished load.
            return vec![Effect::Later(warn(
                "Not listed: the list would pass 1,000,000 numbers. `ninekey clean` has no limit",
            ))];
        }
        earlier.extend(self.autosave.take_missing(&path));
        let lost: usize = earlier.iter().map(|saved| opened.apply(saved)).sum();
        let first = self.list.put_file(opened);
        self.show(ListView::All);
        self.scroll.top = first;
        let lost = (lost > 0).then(|| Effect::Later(warn(lost_corrections(lost, &path))));
        self.read_again(lost.into_iter().collect(), keys)
    }

    pub(super) fn source_at(&self, path: &Path) -> Option<Arc<SourceFile>> {
        let path = path.canonicalize().ok()?;
        self.list.sources().find(|source| source.path == path).cloned()
    }

    /// Writes each opened file that has corrections.
    pub(super) fn write_back(&mut self, keys: &Keymap) -> Effects {
        let export = keys.label(NumbersAction::Export);
        let (sources, mut saved): (Vec<_>, _) =
            (self.list.sources().cloned().collect(), Vec::new());
        let mut hidden = 0;
        for source in sources {
            let decided = source.decisions(self.list.rows());
            let (corrected, dropped) = (decided.corrected.len(), decided.dropped.len());
            hidden += decided.hidden.len();
            let is_read_only =
                source.path.metadata().is_ok_and(|file| file.permissions().readonly());
            if corrected + dropped == 0 && !is_read_only {
                continue;
            }
            let bytes = source.rewritten(self.list.rows(), None);
            if let Err(error) = bytes.and_then(|bytes| self.replace_source(&source, &bytes)) {
                saved.push(format!("Not saved: {error}. {export} saves under another name"));
                return self.read_again(warn(saved.join("\n")), keys);
            }
            let name = paths::name(&source.path);
            saved.push(format!("Saved {name}: {corrected} corrected, {dropped} dropped"));
        }
        if saved.is_empty() {
            saved.push(format!(
                "Nothing is corrected yet. {export} saves the numbers in a clean form"
            ));
        }
        saved.extend((hidden > 0).then(|| {
            format!("Still in the file, as other rows share them: {}", plural(hidden, "duplicate"))
        }));
        let typed = self.list.rows().iter().filter(|row| row.source().is_none()).count();
        saved.extend(
            (typed > 0).then(|| format!("Not in a file: {}", plural(typed, "typed number"))),
        );
        self.read_again(tell(saved.join("\n")), keys)
    }

    /// Writes the file and lists it anew, so that later corrections start from what is on disk.
    pub(super) fn replace_source(
        &mut self,
        source: &SourceFile,
        bytes: &[u8],
    ) -> Result<(), Error> {
        source.write_back(bytes)?;
        let mut opened = OpenedFile::reopen(&source.decisions(&[]), self.list.cleaner())?;
        let accepted = self.list.rows().iter().filter(|row| row.is_accepted && row.is_from(source));
        let accepted: FxHashSet<u32> = accepted.map(|row| checksum(&row.contact())).collect();
        for row in opened.rows.iter_mut().filter(|_| !accepted.is_empty()) {
            row.is_accepted = accepted.contains(&checksum(&row.contact()));
        }
        self.list.put_file(opened);
        Ok(())
    }
}

pub(super) fn lost_corrections(count: usize, path: &Path) -> String {
    format!(
        "{} has changed, and has no place for {}",
        paths::name(path),
        plural(count, "correction")
    )
}
