//! Puts the result of a load in place, and says what was loaded.

use super::load::{self, Loaded, Outcome};
use super::remembered::names_of;
use crate::input::{Progress, Report, plural};
use crate::tui::kit::action::{Action, NumbersAction};
use crate::tui::kit::effect::{Effect, Effects, warn};
use crate::tui::kit::paths;
use crate::tui::kit::screen::ScreenContext;
use crate::tui::languages::Words;
use crate::tui::numbers::NumbersRequest;

pub(in crate::tui) struct FinishedLoad {
    pub(super) outcome: Outcome,
    pub(super) progress: Progress,
    pub(super) cause: Cause,
}

/// Why a load began.
pub(super) enum Cause {
    /// The user chose the built-in data, or this file. The choice of words is remembered.
    Chosen(Option<String>),
    /// The same files are read again.
    Reload,
}

impl FinishedLoad {
    /// The cancel may have come after the work last looked.
    pub(in crate::tui) fn was_cancelled(&self) -> bool {
        self.progress.advance(1, 1).is_err()
    }

    pub(in crate::tui) fn effects(self, context: &ScreenContext) -> Effects {
        let advise = |hint: &_| context.keys.advice(hint);
        let (loaded, reports) = match self.outcome {
            Ok(loaded) => loaded,
            Err(error) => return warn(format!("{}\nNothing changed.", error.reworded(advise))),
        };
        let remember = |part: &Loaded| match (part, &self.cause) {
            (Loaded::Words(Words { sources, .. }), Cause::Chosen(_)) => Some(Effect::Remember {
                language: sources.layout.name().into(),
                files: names_of(sources),
            }),
            _ => None,
        };
        let remembered: Effects = loaded.iter().filter_map(remember).collect();
        let (mut effects, summary): (Effects, Vec<_>) =
            loaded.into_iter().map(|part| put_in_place(part, context)).unzip();
        effects.extend(remembered);
        if let Cause::Chosen(Some(file)) = self.cause {
            effects.push(Effect::AddRecent(file));
        }
        let short = |report: Report| Report {
            file: report.file.map(|file| paths::name(&file).into()),
            ..report
        };
        let warnings: Vec<_> = reports
            .into_iter()
            .flat_map(|report| short(report).reworded(advise).warnings())
            .collect();
        let notice = if warnings.is_empty() { Effect::Tell } else { Effect::Warn };
        effects.push(notice([summary, warnings].concat().join("\n")));
        effects
    }
}

/// Also returns what to tell.
fn put_in_place(loaded: Loaded, context: &ScreenContext) -> (Effect, String) {
    let switch = matches!(loaded, Loaded::Language(_));
    match loaded {
        Loaded::Words(words) | Loaded::Language(words) => {
            let name = words.sources.layout.name();
            let summary = if words.sources.has_words() {
                let count = plural(words.dictionary.word_count(), "word");
                format!("Loaded {count} for {name}: {}", load::describe_words(&words.sources))
            } else {
                let key = context.keys.label(Action::OpenFile);
                format!("Loaded layout {name}. {key} opens a dictionary for it")
            };
            (Effect::UseWords { words, switch }, summary)
        }
        Loaded::Patterns(sources, patterns) => {
            let count = plural(patterns.count(), "pattern");
            let summary = format!("Loaded {count}: {}", load::describe_patterns(&sources));
            (Effect::Numbers(NumbersRequest::UsePatterns(sources, patterns)), summary)
        }
        Loaded::Numbers(opened) => {
            let mut summary = format!("Listed {}", plural(opened.contacts().len(), "number"));
            let has_local = opened
                .contacts()
                .any(|contact| contact.country.is_none() && !contact.input.contains('+'));
            if has_local && context.numbers.region().is_none() {
                let key = context.keys.label(NumbersAction::Region);
                summary += &format!(". Some have no +: {key} says where they are dialled");
            }
            (Effect::Numbers(NumbersRequest::Open(opened)), summary)
        }
    }
}
