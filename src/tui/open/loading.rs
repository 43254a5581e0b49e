//! A load in progress: starting it, showing it and cancelling it.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::finished::FinishedLoad;
use super::load::{self, Outcome, Use};
use crate::dictionary::WordSources;
use crate::file_kind::{self, FileKind};
use crate::input::Progress;
use crate::numbers::PatternSources;
use crate::tui::action::{Action, Focus};
use crate::tui::canvas::Canvas;
use crate::tui::effect::{Effect, Effects, tell, warn};
use crate::tui::keymap::Scope;
use crate::tui::paths;
use crate::tui::screen::Scene;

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
        let key = canvas.put_right(
            &mut row,
            &canvas.keys.label(Scope::Loading, Action::CancelLoad),
            theme.selected,
        );
        canvas.targets.on_click(word.union(key), Action::CancelLoad);
        canvas.put_right(&mut row, &format!(" {:>3.0}%  ", 100.0 * fraction), Style::new());
        let cells = usize::from(BAR_CELLS.min(row.width / 3));
        let done = cells.min((fraction * cells as f32) as usize);
        canvas.put_right(&mut row, &"░".repeat(cells - done), theme.faint);
        canvas.put_right(&mut row, &"█".repeat(done), theme.accent);
        canvas.put_cut(&mut row, &format!("Loading {} ", self.what), Style::new());
    }

    pub(in crate::tui) fn cancel(self) -> Effects {
        self.progress.cancel();
        tell("Cancelled. Nothing changed")
    }
}

/// The effects that start a load, or the warning that says why none starts.
pub(super) type Start = Result<Effects, Effects>;

pub(super) fn open(path: PathBuf, how: Use, scene: &Scene) -> Start {
    let path = std::path::absolute(&path).unwrap_or(path);
    let has_numbers = path.is_file() && file_kind::glance(&path) == Ok(FileKind::Numbers);
    let in_use = (scene.languages.current().clone(), scene.numbers.sources.clone());
    let (what, recent) = (paths::name(&path), path.to_str().map(str::to_owned));
    let mut effects =
        start(what, recent, scene, move |progress| load::file(&path, how, in_use, progress))?;
    // Now and not when the load ends, which might be in the middle of a word.
    effects.extend(has_numbers.then_some(Effect::Act(Action::Focus(Focus::Numbers))));
    Ok(effects)
}

pub(super) fn use_builtin_words(scene: &Scene) -> Start {
    let current = scene.languages.current();
    let mut sources = WordSources { files: Vec::new(), ..current.clone() };
    if sources.add_builtin().is_err() {
        return Err(warn(format!("Layout {} has no built-in words", current.layout.name())));
    }
    start("the built-in words".into(), None, scene, |progress| {
        load::again(vec![sources], None, progress)
    })
}

pub(super) fn use_builtin_patterns(scene: &Scene) -> Start {
    let sources = Some(PatternSources { files: Vec::new(), ..scene.numbers.sources.clone() });
    start("the built-in patterns".into(), None, scene, |progress| {
        load::again(Vec::new(), sources, progress)
    })
}

pub(in crate::tui) fn reload(scene: &Scene) -> Effects {
    let has_files =
        |sources: &&WordSources| !sources.files.is_empty() || sources.layout_file.is_some();
    let languages: Vec<_> = scene.languages.sources().filter(has_files).cloned().collect();
    let patterns = Some(scene.numbers.sources.clone()).filter(|sources| !sources.files.is_empty());
    if languages.is_empty() && patterns.is_none() {
        let key = scene.keys.label(Scope::Everywhere, Action::OpenFile);
        return tell(format!("No files to reload: all is built in. {key} opens one"));
    }
    start("the files again".into(), None, scene, |progress| {
        load::again(languages, patterns, progress)
    })
    .unwrap_or_else(|refusal| refusal)
}

fn start(
    what: String,
    recent: Option<String>,
    scene: &Scene,
    work: impl FnOnce(&Progress) -> Outcome + Send + 'static,
) -> Start {
    if let Some(loading) = scene.loading {
        let key = scene.keys.label(Scope::Loading, Action::CancelLoad);
        return Err(warn(format!("Still loading {}. Wait, or cancel with {key}", loading.what)));
    }
    let progress = Progress::default();
    let loading = Loading { what, progress: progress.clone() };
    let job =
        move || vec![Effect::Loaded(FinishedLoad { outcome: work(&progress), progress, recent })];
    Ok(vec![Effect::Loading(loading), Effect::Job(Box::new(job))])
}
