//! A load in progress: starting it, showing it, cancelling it and putting its result in place.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::load::{self, Loaded, Outcome, Use};
use crate::dictionary::WordSources;
use crate::file_kind::{self, FileKind};
use crate::input::{Progress, Report, plural};
use crate::numbers::PatternSources;
use crate::tui::action::{Action, Focus};
use crate::tui::app::App;
use crate::tui::canvas::Canvas;
use crate::tui::paths;

const BAR_CELLS: u16 = 20;

pub(in crate::tui) struct Loading {
    what: String,
    progress: Progress,
}

impl Loading {
    /// How often the progress is drawn.
    pub(in crate::tui) const FRAME: Duration = Duration::from_millis(80);

    /// Takes the place of the hint bar.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, bar: Rect) {
        let (theme, fraction) = (canvas.theme, self.progress.fraction());
        let mut row = bar.inner(Margin::new(1, 0));
        let word = canvas.put_right(&mut row, " cancel", theme.faint);
        let key = canvas.put_right(&mut row, "Esc", theme.selected);
        canvas.targets.on_click(word.union(key), Action::CancelLoad);
        canvas.put_right(&mut row, &format!(" {:>3.0}%  ", 100.0 * fraction), Style::new());
        let cells = usize::from(BAR_CELLS.min(row.width / 3));
        let done = cells.min((fraction * cells as f32) as usize);
        canvas.put_right(&mut row, &"░".repeat(cells - done), theme.faint);
        canvas.put_right(&mut row, &"█".repeat(done), theme.accent);
        canvas.put_cut(&mut row, &format!("Loading {} ", self.what), Style::new());
    }
}

impl App {
    /// These say whether the load began.
    pub(super) fn open(&mut self, path: PathBuf, how: Use) -> bool {
        let path = std::path::absolute(&path).unwrap_or(path);
        // Now and not when the load ends, which might be in the middle of a word.
        if path.is_file() && file_kind::glance(&path) == Ok(FileKind::Numbers) {
            self.focus = Focus::Numbers;
        }
        let in_use = (self.languages.current().clone(), self.numbers.sources.clone());
        let (what, recent) = (paths::name(&path), path.to_str().map(str::to_owned));
        self.start(what, recent, move |progress| load::file(&path, how, in_use, progress))
    }

    pub(super) fn use_builtin_words(&mut self) -> bool {
        let current = self.languages.current();
        let mut sources = WordSources { files: Vec::new(), ..current.clone() };
        if sources.add_builtin().is_err() {
            self.warn(format!("Layout {} has no built-in words", current.layout.name()));
            return false;
        }
        self.start("the built-in words".into(), None, |progress| {
            load::again(vec![sources], None, progress)
        })
    }

    pub(super) fn use_builtin_patterns(&mut self) -> bool {
        let sources = Some(PatternSources { files: Vec::new(), ..self.numbers.sources.clone() });
        self.start("the built-in patterns".into(), None, |progress| {
            load::again(Vec::new(), sources, progress)
        })
    }

    pub(in crate::tui) fn reload(&mut self) {
        let has_files =
            |sources: &&WordSources| !sources.files.is_empty() || sources.layout_file.is_some();
        let languages: Vec<_> = self.languages.sources().filter(has_files).cloned().collect();
        let patterns =
            Some(self.numbers.sources.clone()).filter(|sources| !sources.files.is_empty());
        if languages.is_empty() && patterns.is_none() {
            return self.tell("No files to reload: all is built in. ^O opens one");
        }
        self.start("the files again".into(), None, |progress| {
            load::again(languages, patterns, progress)
        });
    }

    pub(in crate::tui) fn cancel_load(&mut self) {
        if let Some(loading) = self.loading.take() {
            loading.progress.cancel();
            self.tell("Cancelled. Nothing changed");
        }
    }

    fn start(
        &mut self,
        what: String,
        recent: Option<String>,
        work: impl FnOnce(&Progress) -> Outcome + Send + 'static,
    ) -> bool {
        if let Some(loading) = &self.loading {
            self.warn(format!("Still loading {}. Wait, or cancel with Esc", loading.what));
            return false;
        }
        let progress = Progress::default();
        self.loading = Some(Loading { what, progress: progress.clone() });
        self.jobs.spawn(
            move || (work(&progress), progress),
            // The cancel may have come after the work last looked.
            |app, (outcome, progress)| {
                if progress.advance(1, 1).is_ok() {
                    app.finish_load(outcome, recent);
                }
            },
        );
        true
    }

    fn finish_load(&mut self, outcome: Outcome, recent: Option<String>) {
        self.loading = None;
        let (loaded, reports) = match outcome {
            Ok(loaded) => loaded,
            Err(error) => {
                let key =
                    if error.cause().contains("--lang") { " ^L switches language." } else { "" };
                return self.warn(format!("{error}\nNothing changed.{key}"));
            }
        };
        recent.into_iter().for_each(|file| self.saving.add_recent(file));
        let summary: Vec<_> = loaded.into_iter().map(|part| self.put_in_place(part)).collect();
        let short = |report: Report| Report {
            file: report.file.map(|file| paths::name(&file).into()),
            ..report
        };
        let warnings: Vec<_> =
            reports.into_iter().flat_map(|report| short(report).warnings()).collect();
        if warnings.is_empty() {
            self.tell(summary.join("\n"));
        } else {
            self.warn([summary, warnings].concat().join("\n"));
        }
    }

    /// Returns what to tell.
    fn put_in_place(&mut self, loaded: Loaded) -> String {
        let switch = matches!(loaded, Loaded::Language(_));
        match loaded {
            Loaded::Words(words) | Loaded::Language(words) => {
                let name = words.sources.layout.name();
                let summary = if words.sources.has_words() {
                    let count = plural(words.dictionary.word_count(), "word");
                    format!("Loaded {count} for {name}: {}", load::describe_words(&words.sources))
                } else {
                    format!("Loaded layout {name}. ^O opens a dictionary for it")
                };
                self.put_words(words, switch);
                summary
            }
            Loaded::Patterns(sources, patterns) => {
                let count = plural(patterns.count(), "pattern");
                let summary = format!("Loaded {count}: {}", load::describe_patterns(&sources));
                self.use_patterns(sources, patterns);
                summary
            }
            Loaded::Numbers(contacts) => {
                let mut summary = format!("Listed {}", plural(contacts.len(), "number"));
                let has_local = contacts.iter().any(|contact| !contact.input.contains('+'));
                if has_local && self.numbers.region().is_none() {
                    summary += ". Some have no +: ^L says where they are dialled";
                }
                self.list_contacts(contacts);
                summary
            }
        }
    }
}
