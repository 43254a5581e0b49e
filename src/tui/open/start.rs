//! Starts loads. One runs at a time.

use std::path::PathBuf;

use super::load::{Loaded, Use};
use super::remembered::{Remembered, anchored};
use crate::dictionary::WordSources;
use crate::input::{Error, Progress, Report};
use crate::numbers::PatternSources;
use crate::recognise::{self, FileKind};
use crate::session::Words;
use crate::tui::kit::loading::Loading;
use crate::tui::kit::{Action, Effect, Effects, Focus, ScreenContext, paths, tell, warn};
use crate::tui::numbers::NumbersPanel;

/// The effects that start a load, or why none starts.
pub(super) type Start = Result<Effects, String>;

type Work = Box<dyn FnOnce(&Progress) -> Result<Loaded, Error> + Send>;

pub(super) fn file(
    path: PathBuf,
    how: Use,
    numbers: &NumbersPanel,
    context: &mut ScreenContext,
) -> Start {
    let path = anchored(&path);
    let has_numbers = path.is_file() && recognise::glance(&path) == Ok(FileKind::Numbers);
    let (name, words) = (paths::name(&path), context.languages().current().clone());
    let in_use = (words, numbers.sources.clone(), numbers.cleaner().clone());
    let work = move |progress: &Progress| Loaded::file(&path, how, in_use, progress);
    let mut effects = start(&name, context, Box::new(work))?;
    // Now and not when the load ends, which might be in the middle of a word.
    effects.extend(has_numbers.then_some(Effect::Act(Action::Focus(Focus::Numbers))));
    Ok(effects)
}

/// Opens a file in place of the data of its kind.
pub(in crate::tui) fn instead(path: PathBuf) -> Effect {
    Effect::update(|numbers, context| {
        file(path, Use::Replace, numbers, context).unwrap_or_else(warn)
    })
}

/// Goes back to the built-in words and patterns.
pub(in crate::tui) fn use_builtin(numbers: &NumbersPanel, context: &mut ScreenContext) -> Effects {
    let patterns = Some(&numbers.sources).filter(|sources| !sources.files.is_empty());
    match builtin_words(context) {
        Err(refusal) if patterns.is_none() => warn(refusal),
        words => builtin(words.ok(), patterns, context).unwrap_or_else(warn),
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

/// Loads the built-in `words`, and the built-in patterns in place of those that are `replaced`.
pub(super) fn builtin(
    words: Option<WordSources>,
    replaced: Option<&PatternSources>,
    context: &mut ScreenContext,
) -> Start {
    let patterns = replaced.map(|old| PatternSources { files: Vec::new(), ..old.clone() });
    let work = |progress: &Progress| {
        let loaded = Loaded::again(words.into_iter().collect(), patterns, progress)?;
        Ok(Loaded { choice: Some(Default::default()), ..loaded })
    };
    start("the built-in data", context, Box::new(work))
}

/// Loads the dictionaries that the present language had in an earlier run, if it had any.
pub(in crate::tui) fn bring_back(context: &mut ScreenContext) -> Effects {
    let names = context.settings.dictionaries.get(context.session.language());
    let Some(names) = names.filter(|names| !names.is_empty()).cloned() else {
        return Effects::new();
    };
    let (usual, keys) = (context.languages().current().clone(), context.keys.clone());
    let work = move |progress: &Progress| {
        let (found, mut lost) = (Remembered::load(&usual, &names, progress)?, Report::default());
        found.notices(&keys).into_iter().for_each(|notice| lost.note(notice));
        let Remembered { sources, dictionary, mut reports, .. } = found;
        reports.push(lost);
        Ok(Loaded { words: vec![Words { sources, dictionary }], reports, ..Loaded::default() })
    };
    start("your dictionaries", context, Box::new(work)).unwrap_or_else(warn)
}

pub(in crate::tui) fn reload(numbers: &NumbersPanel, context: &mut ScreenContext) -> Effects {
    let has_files = |words: &&WordSources| !words.files.is_empty() || words.layout_file.is_some();
    let languages: Vec<_> = context.languages().sources().filter(has_files).cloned().collect();
    let patterns = Some(numbers.sources.clone()).filter(|sources| !sources.files.is_empty());
    if languages.is_empty() && patterns.is_none() {
        let key = context.keys.label(Action::OpenFile);
        return tell(format!("No files to reload: all is built in. {key} opens one"));
    }
    let work = |progress: &Progress| Loaded::again(languages, patterns, progress);
    start("the files again", context, Box::new(work)).unwrap_or_else(warn)
}

fn start(what: &str, context: &mut ScreenContext, work: Work) -> Start {
    if let Some(loading) = &context.loading {
        let key = context.keys.label(Action::CancelLoad);
        return Err(format!("Still loading {}. Wait, or cancel with {key}", loading.what));
    }
    let progress = Progress::default();
    context.loading = Some(Loading { what: what.into(), progress: progress.clone() });
    Ok(vec![Effect::Job(Box::new(move || {
        let outcome = work(&progress);
        vec![Effect::update(move |numbers, context| {
            // The user may have cancelled after the work last looked.
            if progress.advance(1, 1).is_err() {
                return Effects::new();
            }
            context.loading = None;
            match outcome.map_err(|error| error.reworded(|hint| context.keys.advice(hint))) {
                Ok(loaded) => loaded.put_in_place(numbers, context),
                Err(error) => warn(format!("{error}\nNothing changed.")),
            }
        })]
    }))])
}
