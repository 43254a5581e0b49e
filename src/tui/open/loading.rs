//! A load in progress: starting it, showing it and cancelling it.

use std::path::PathBuf;
use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::finished::{Cause, FinishedLoad};
use super::load::{self, Loaded, Outcome, Use};
use super::remembered::{Remembered, anchored};
use crate::dictionary::WordSources;
use crate::input::{Progress, Report};
use crate::numbers::PatternSources;
use crate::recognise::{self, FileKind};
use crate::tui::kit::action::{Action, Focus};
use crate::tui::kit::canvas::Canvas;
use crate::tui::kit::effect::{Effect, Effects, tell, warn};
use crate::tui::kit::paths;
use crate::tui::kit::screen::ScreenContext;
use crate::tui::languages::Words;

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
        let key =
            canvas.put_right(&mut row, &canvas.keys.label(Action::CancelLoad), theme.selected);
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

pub(super) fn open(path: PathBuf, how: Use, context: &ScreenContext) -> Start {
    let path = anchored(&path);
    let has_numbers = path.is_file() && recognise::glance(&path) == Ok(FileKind::Numbers);
    let in_use = (
        context.languages.current().clone(),
        context.numbers.sources.clone(),
        context.numbers.cleaner().clone(),
    );
    let (what, recent) = (paths::name(&path), path.to_str().map(str::to_owned));
    let mut effects = start(what, Cause::Chosen(recent), context, move |progress| {
        load::file(&path, how, in_use, progress)
    })?;
    // Now and not when the load ends, which might be in the middle of a word.
    effects.extend(has_numbers.then_some(Effect::Act(Action::Focus(Focus::Numbers))));
    Ok(effects)
}

/// Opens a file in place of the data of its kind.
pub(in crate::tui) fn instead(path: PathBuf, context: &ScreenContext) -> Effects {
    open(path, Use::Replace, context).unwrap_or_else(|refusal| refusal)
}

/// Goes back to the built-in words and patterns.
pub(in crate::tui) fn use_builtin(context: &ScreenContext) -> Effects {
    let has_patterns = !context.numbers.sources.files.is_empty();
    let words = builtin_words(context);
    let started = match words.as_ref().err().filter(|_| !has_patterns) {
        Some(refusal) => Err(warn(refusal)),
        None => start_builtin(words.ok(), has_patterns, context),
    };
    started.unwrap_or_else(|refusal| refusal)
}

pub(super) fn use_builtin_words(context: &ScreenContext) -> Start {
    start_builtin(Some(builtin_words(context).map_err(warn)?), false, context)
}

pub(super) fn use_builtin_patterns(context: &ScreenContext) -> Start {
    start_builtin(None, true, context)
}

fn builtin_words(context: &ScreenContext) -> Result<WordSources, String> {
    let mut sources = WordSources { files: Vec::new(), ..context.languages.current().clone() };
    match sources.add_builtin() {
        Ok(()) => Ok(sources),
        Err(_) => Err(format!("Layout {} has no built-in words", sources.layout.name())),
    }
}

fn start_builtin(
    words: Option<WordSources>,
    with_patterns: bool,
    context: &ScreenContext,
) -> Start {
    let patterns = with_patterns
        .then(|| PatternSources { files: Vec::new(), ..context.numbers.sources.clone() });
    start("the built-in data".into(), Cause::Chosen(None), context, |progress| {
        load::again(words.into_iter().collect(), patterns, progress)
    })
}

/// Loads the dictionaries that the present language had in an earlier run.
pub(in crate::tui) fn bring_back(names: Vec<String>, context: &ScreenContext) -> Effects {
    let (usual, keys) = (context.languages.current().clone(), context.keys.clone());
    let started = start("your dictionaries".into(), Cause::Reload, context, move |progress| {
        let found = Remembered::load(&usual, &names, progress)?;
        let mut lost = Report::default();
        found.notices(&keys).into_iter().for_each(|notice| lost.note(notice));
        let Remembered { sources, dictionary, mut reports, .. } = found;
        reports.push(lost);
        Ok((vec![Loaded::Words(Words { sources, dictionary })], reports))
    });
    started.unwrap_or_else(|refusal| refusal)
}

pub(in crate::tui) fn reload(context: &ScreenContext) -> Effects {
    let has_files =
        |sources: &&WordSources| !sources.files.is_empty() || sources.layout_file.is_some();
    let languages: Vec<_> = context.languages.sources().filter(has_files).cloned().collect();
    let patterns =
        Some(context.numbers.sources.clone()).filter(|sources| !sources.files.is_empty());
    if languages.is_empty() && patterns.is_none() {
        let key = context.keys.label(Action::OpenFile);
        return tell(format!("No files to reload: all is built in. {key} opens one"));
    }
    start("the files again".into(), Cause::Reload, context, |progress| {
        load::again(languages, patterns, progress)
    })
    .unwrap_or_else(|refusal| refusal)
}

fn start(
    what: String,
    cause: Cause,
    context: &ScreenContext,
    work: impl FnOnce(&Progress) -> Outcome + Send + 'static,
) -> Start {
    if let Some(loading) = context.loading {
        let key = context.keys.label(Action::CancelLoad);
        return Err(warn(format!("Still loading {}. Wait, or cancel with {key}", loading.what)));
    }
    let progress = Progress::default();
    let loading = Loading { what, progress: progress.clone() };
    let job =
        move || vec![Effect::Loaded(FinishedLoad { outcome: work(&progress), progress, cause })];
    Ok(vec![Effect::Loading(loading), Effect::Job(Box::new(job))])
}
