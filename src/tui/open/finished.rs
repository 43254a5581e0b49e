//! Puts the result of a load in place, and says what was loaded.

use super::load::{self, Loaded, Outcome};
use super::remembered::names_of;
use crate::input::{Report, plural};
use crate::session::Words;
use crate::store::Settings;
use crate::tui::kit::{
    Action, Effect, Effects, NumbersAction, ScreenContext, describe_words, paths, warn,
};
use crate::tui::numbers::NumbersPanel;

/// Why a load began.
pub(super) enum Cause {
    /// The user chose the built-in data, or this file. The choice of words is remembered.
    Chosen(Option<String>),
    /// The same files are read again.
    Reload,
}

pub(super) fn finish(
    outcome: Outcome,
    cause: Cause,
    numbers: &NumbersPanel,
    context: &mut ScreenContext,
) -> Effects {
    let (loaded, reports) = match outcome {
        Ok(loaded) => loaded,
        Err(error) => {
            let error = error.reworded(|hint| context.keys.advice(hint));
            return warn(format!("{error}\nNothing changed."));
        }
    };
    if let Cause::Chosen(file) = cause {
        let dictionaries = loaded.iter().filter_map(|part| match part {
            Loaded::Words(Words { sources, .. }) => {
                Some((sources.layout.name().to_owned(), names_of(sources)))
            }
            _ => None,
        });
        let (recent, dictionaries) = (file.into_iter().collect(), dictionaries.collect());
        context.save_settings(&Settings { recent, dictionaries, ..Settings::default() });
    }
    let mut effects = Effects::new();
    let mut lines: Vec<_> =
        loaded.into_iter().map(|part| put_in_place(part, &mut effects, numbers, context)).collect();
    let count = lines.len();
    for report in reports {
        let report = Report { file: report.file.map(|file| paths::name(&file).into()), ..report };
        lines.extend(report.reworded(|hint| context.keys.advice(hint)).warnings());
    }
    let notice = if lines.len() > count { Effect::Warn } else { Effect::Tell };
    effects.push(notice(lines.join("\n")));
    effects
}

/// Returns what to tell.
fn put_in_place(
    loaded: Loaded,
    effects: &mut Effects,
    numbers: &NumbersPanel,
    context: &mut ScreenContext,
) -> String {
    let switch = matches!(loaded, Loaded::Language(_));
    match loaded {
        Loaded::Words(words) | Loaded::Language(words) => {
            let name = words.sources.layout.name();
            let summary = if words.sources.has_words() {
                let count = plural(words.dictionary.word_count(), "word");
                format!("Loaded {count} for {name}: {}", describe_words(&words.sources))
            } else {
                let key = context.keys.label(Action::OpenFile);
                format!("Loaded layout {name}. {key} opens a dictionary for it")
            };
            context.session.use_words(words, switch);
            summary
        }
        Loaded::Patterns(sources, patterns) => {
            let count = plural(patterns.count(), "pattern");
            let summary = format!("Loaded {count}: {}", load::describe_patterns(&sources));
            effects.push(Effect::update(|panel: &mut NumbersPanel, context| {
                panel.use_patterns(sources, patterns, &context.keys)
            }));
            summary
        }
        Loaded::Numbers(opened) => {
            let mut summary = format!("Listed {}", plural(opened.contacts().len(), "number"));
            let has_local = opened
                .contacts()
                .any(|contact| contact.context.region.is_none() && !contact.input.contains('+'));
            if has_local && numbers.region().is_none() {
                let key = context.keys.label(NumbersAction::Region);
                summary += &format!(". Some have no +: {key} says where they are dialled");
            }
            effects.push(Effect::update(|panel: &mut NumbersPanel, context| {
                panel.open_file(opened, &context.keys)
            }));
            summary
        }
    }
}
