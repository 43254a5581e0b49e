//! `ninekey` without a command: the phone.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::Status;
use super::mode_args::ModeArgs;
use super::patterns_args::PatternsArgs;
use super::words_args::WordsArgs;
use crate::dictionary::{Dictionary, WordSources};
use crate::input::{Error, Progress, Report};
use crate::keypad::{Language, Orientation};
use crate::phone::{Mode, Phone};
use crate::store::{Settings, Store};
use crate::tui::{self, Keymap, NumbersPanel, Setup, View};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    mode: ModeArgs,
    #[command(flatten)]
    words: WordsArgs,
    #[command(flatten)]
    patterns: PatternsArgs,
    /// Whether PC keys go by their digit, or 7 8 9 press the phone's top row [default: digits]
    #[arg(long, ignore_case = true, value_parser = orientation_parser())]
    keypad: Option<Orientation>,
    /// How the screen is laid out
    #[arg(long, ignore_case = true)]
    view: Option<View>,
    /// Keep the order of candidates fixed, and store nothing that is typed
    #[arg(long)]
    no_learn: bool,
}

fn orientation_parser() -> impl TypedValueParser<Value = Orientation> {
    PossibleValuesParser::new(Orientation::ALL.map(Orientation::name))
        .map(|name| Orientation::from_name(&name).unwrap_or_default())
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (store, mut warnings) = match Store::locate() {
        Ok(store) => (Some(if args.no_learn { store.read_only() } else { store }), Vec::new()),
        Err(error) => (None, vec![error.to_string()]),
    };
    let saved = store.as_ref().map(Store::settings).unwrap_or_default();
    let (words, dictionary, reports) = load_words(&args.words, &saved)?;
    let keys = Keymap::default();
    let advise = |hint: &_| keys.advice(hint);
    let warnings_of = |report: Report| report.reworded(advise).warnings();
    warnings.extend(reports.into_iter().flat_map(warnings_of));
    if !words.has_words() {
        warnings.push(words.no_builtin_words().reworded(advise).to_string());
    }
    let sources = args.patterns.sources(args.words.dict.encoding.encoding);
    let (patterns, reports) = sources.load(&Progress::default())?;
    warnings.extend(reports.into_iter().flat_map(warnings_of));
    let region = args.patterns.region.or_else(|| saved.region.as_ref()?.parse().ok());
    let numbers = NumbersPanel::new(sources, patterns, region);
    let mode = args.mode.mode.or_else(|| Mode::from_name(saved.mode.as_ref()?));
    let orientation = args.keypad.or_else(|| Orientation::from_name(saved.keypad.as_ref()?));
    let mut phone = Phone::new(dictionary);
    phone.set_mode(mode.unwrap_or_default());
    phone.set_learning(!args.no_learn);
    let orientation = orientation.unwrap_or_default();
    let setup = Setup {
        phone,
        words,
        numbers,
        store,
        recent: saved.recent,
        orientation,
        keys,
        view: args.view.unwrap_or_default(),
        warnings,
    };
    Ok(match tui::run(setup)? {
        0 => Status::Done,
        status => Status::Interrupted(status),
    })
}

/// Without `--lang` the saved language holds, unless the dictionary is not in its alphabet.
fn load_words(
    args: &WordsArgs,
    saved: &Settings,
) -> Result<(WordSources, Dictionary, Vec<Report>), Error> {
    let load = |sources: WordSources| {
        let (dictionary, reports) = sources.load(&Progress::default())?;
        Ok((sources, dictionary, reports))
    };
    match saved.language.as_deref().and_then(Language::from_code) {
        Some(language) if args.lang.lang.is_none() && language != Language::default() => {
            let sources = args.dict.applied_to(WordSources::of(language.layout()))?;
            load(sources).or_else(|error| load(args.sources()?).map_err(|_| error))
        }
        _ => load(args.sources()?),
    }
}
