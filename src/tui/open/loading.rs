//! Starts loads. One runs at a time.

use std::path::PathBuf;

use super::finished::{Cause, finish};
use super::load::{self, Loaded, Outcome, Use};
use super::remembered::{Remembered, anchored};
use crate::dictionary::WordSources;
use crate::input::{Progress, Report};
use crate::numbers::PatternSources;
use crate::recognise::{self, FileKind};
use crate::session::Words;
use crate::tui::kit::loading::Loading;
use crate::tui::kit::{Action, Effect, Effects, Focus, ScreenContext, paths, tell, warn};
use crate::tui::numbers::NumbersPanel;

/// The effects that start a load, or why none starts.
pub(super) type Start = Result<Effects, String>;

pub(super) fn open(
    path: PathBuf,
    how: Use,
    numbers: &NumbersPanel,
    context: &mut ScreenContext,
) -> Start {
    let path = anchored(&path);
    let has_numbers = path.is_file() && recognise::glance(&path) == Ok(FileKind::Numbers);
    let in_use =
        (context.languages().current().clone(), numbers.sources.clone(), numbers.cleaner().clone());
    let (what, recent) = (paths::name(&path), path.to_str().map(str::to_owned));
    let mut effects = start(what, Cause::Chosen(recent), context, move |progress| {
        load::file(&path, how, in_use, progress)
    })?;
    // Now and not when the load ends, which might be in the middle of a word.
    effects.extend(has_numbers.then_some(Effect::Act(Action::Focus(Focus::Numbers))));
    Ok(effects)
}

/// Opens a file in place of the data of its kind.
pub(in crate::tui) fn instead(path: PathBuf) -> Effect {
    Effect::update(|numbers: &mut NumbersPanel, context| {
        open(path, Use::Replace, numbers, context).unwrap_or_else(warn)
    })
}

/// Goes back to the built-in words and patterns.
pub(in crate::tui) fn use_builtin(numbers: &NumbersPanel, context: &mut ScreenContext) -> Effects {
    let patterns = (!numbers.sources.files.is_empty()).then(|| builtin_patterns(numbers));
    match builtin_words(context) {
        Err(refusal) if patterns.is_none() => warn(refusal),
        words => start_builtin(words.ok(), patterns, context).unwrap_or_else(warn),
    }
}

pub(super) fn builtin_words(context: &ScreenContext) -> Result<WordSources, String> {
    let mut sources = WordSources { files: Vec::new(), ..context.languages().current().clone() };
    match sources.add_builtin() {
        Ok(()) if sources.also.is_some() => Ok(sources),
        Ok(()) => Ok(context.languages().catalog().with_second(sources, &context.settings.also)),
        Err(_) => Err(format!("Layout {} has no built-in words", sources.layout.name())),
    }
}

pub(super) fn builtin_patterns(numbers: &NumbersPanel) -> PatternSources {
    PatternSources { files: Vec::new(), ..numbers.sources.clone() }
}

pub(super) fn start_builtin(
    words: Option<WordSources>,
    patterns: Option<PatternSources>,
    context: &mut ScreenContext,
) -> Start {
    start("the built-in data".into(), Cause::Chosen(None), context, |progress| {
        load::again(words.into_iter().collect(), patterns, progress)
    })
}

/// Loads the dictionaries that the present language had in an earlier run, if it had any.
pub(in crate::tui) fn bring_back(context: &mut ScreenContext) -> Effects {
    let names = context.settings.dictionaries.get(context.session.language());
    let Some(names) = names.filter(|names| !names.is_empty()).cloned() else {
        return Effects::new();
    };
    let (usual, keys) = (context.languages().current().clone(), context.keys.clone());
    let started = start("your dictionaries".into(), Cause::Reload, context, move |progress| {
        let found = Remembered::load(&usual, &names, progress)?;
        let mut lost = Report::default();
        found.notices(&keys).into_iter().for_each(|notice| lost.note(notice));
        let Remembered { sources, dictionary, mut reports, .. } = found;
        reports.push(lost);
        Ok((vec![Loaded::Words(Words { sources, dictionary })], reports))
    });
    started.unwrap_or_else(warn)
}

pub(in crate::tui) fn reload(numbers: &NumbersPanel, context: &mut ScreenContext) -> Effects {
    let has_files =
        |sources: &&WordSources| !sources.files.is_empty() || sources.layout_file.is_some();
    let languages: Vec<_> = context.languages().sources().filter(has_files).cloned().collect();
    let patterns = Some(numbers.sources.clone()).filter(|sources| !sources.files.is_empty());
    if languages.is_empty() && patterns.is_none() {
        let key = context.keys.label(Action::OpenFile);
        return tell(format!("No files to reload: all is built in. {key} opens one"));
    }
    let work = |progress: &Progress| load::again(languages, patterns, progress);
    start("the files again".into(), Cause::Reload, context, work).unwrap_or_else(warn)
}

fn start(
    what: String,
    cause: Cause,
    context: &mut ScreenContext,
    work: impl FnOnce(&Progress) -> Outcome + Send + 'static,
) -> Start {
    if let Some(loading) = &context.loading {
        let key = context.keys.label(Action::CancelLoad);
        return Err(format!("Still loading {}. Wait, or cancel with {key}", loading.what));
    }
    let progress = Progress::default();
    context.loading = Some(Loading { what, progress: progress.clone() });
    let job = move || {
        let outcome = work(&progress);
        vec![Effect::update(move |numbers: &mut NumbersPanel, context| {
            // The user may have cancelled after the work last looked.
            if progress.advance(1, 1).is_err() {
                return Effects::new();
            }
            context.loading = None;
            finish(outcome, cause, numbers, context)
        })]
    };
    Ok(vec![Effect::Job(Box::new(job))])
}
