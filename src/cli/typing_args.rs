//! The options that decide what the keys type, and the start of every command's session.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::model_args::{ModelArgs, Waiting};
use super::words_args::{WordsArgs, catalog};
use crate::dictionary::{Dictionary, WordSources};
use crate::input::{Error, Progress, Report};
use crate::keypad::{Language, Orientation};
use crate::phone::Mode;
use crate::session::{Host, Languages, Options, Scheme, Session, Words};
use crate::store::{Autosave, Learning, Settings, Store};
use crate::tui::{Config, Pause, Remembered};

#[derive(clap::Args)]
pub(super) struct ModeArgs {
    /// The engine that writes the text [default: t9]
    #[arg(long, ignore_case = true, value_parser = one_of(&Mode::ALL, Mode::name))]
    pub(super) mode: Option<Mode>,
}

#[derive(clap::Args)]
pub(super) struct TypingArgs {
    #[command(flatten)]
    pub(super) mode: ModeArgs,
    #[command(flatten)]
    pub(super) words: WordsArgs,
    #[command(flatten)]
    pub(super) model: ModelArgs,
    /// Whether PC keys go by their digit, or 7 8 9 press the phone's top row [default: digits]
    #[arg(long, ignore_case = true, value_parser = one_of(&Orientation::ALL, Orientation::name))]
    keypad: Option<Orientation>,
    /// The keys beside the letters. On a handset 1 is punctuation, 0 the space, and # or / the
    /// case [default: standard]
    #[arg(long, ignore_case = true, value_parser = one_of(&Scheme::ALL, Scheme::name))]
    scheme: Option<Scheme>,
    /// How long multi-tap waits for the next tap: 1.5s, 800ms, or none [default: 1s]
    #[arg(long, value_name = "TIME")]
    pause: Option<Pause>,
    /// Keep Smart from revising earlier words
    #[arg(long)]
    no_revise: bool,
}

/// A session with its saver, and what else its command needs.
pub(super) struct Started {
    /// Without its own words and learned counts until the saver's first `sync`, so that the first
    /// frame need not wait for them.
    pub(super) session: Session,
    pub(super) autosave: Autosave,
    pub(super) config: Config,
    pub(super) saved: Settings,
    /// In the screen's words.
    pub(super) warnings: Vec<String>,
}

/// Reads a value by its name, in any case.
fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).map(move |given| {
        all.iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&given))
            .unwrap_or(all[0])
    })
}

impl TypingArgs {
    /// A session for a person at the keys.
    pub(super) fn start_session(&self, host: Host, learning: Learning) -> anyhow::Result<Started> {
        self.start_waiting(host, learning, Waiting::Never)
    }

    /// Starts from the options, `config.toml` and the saved settings, in that order of rank.
    pub(super) fn start_waiting(
        &self,
        host: Host,
        learning: Learning,
        waiting: Waiting,
    ) -> anyhow::Result<Started> {
        let (store, mut warnings) = match Store::locate() {
            Ok(store) if learning == Learning::Off => (Some(store.read_only()), Vec::new()),
            Ok(store) => (Some(store), Vec::new()),
            Err(error) => (None, vec![error.to_string()]),
        };
        let config = store.as_ref().map(|store| Config::load(&store.config_file()));
        let mut config = config.transpose()?.unwrap_or_default();
        let scheme = self.scheme.or(config.scheme).unwrap_or_default();
        config.keymap.describe(scheme);

        let saved = store.as_ref().map(Store::settings).unwrap_or_default();
        let (mut words, mut dictionary, mut reports) = load_words(&self.words, &saved)?;
        let remembered = saved.dictionaries.get(words.layout.name());
        if let Some(files) = remembered.filter(|_| !self.words.dict.is_given()) {
            let found = Remembered::load(&words, files, &Progress::default())?;
            warnings.extend(found.notices(&config.keymap));
            (words, dictionary, reports) = (found.sources, found.dictionary, found.reports);
        }
        let advise = |hint: &_| config.keymap.advice(hint);
        warnings.extend(reports.into_iter().flat_map(|report| report.reworded(advise).warnings()));
        if !words.has_words() {
            warnings.push(words.no_builtin_words().reworded(advise).to_string());
        }

        let modes = config.modes.clone().unwrap_or(Mode::ALL.into());
        let usual = if host == Host::Editor || host.owns_text() { Mode::Smart } else { Mode::T9 };
        let remembered = saved.mode.as_deref().and_then(Mode::from_name);
        let allowed = remembered.into_iter().chain([usual]).find(|mode| modes.contains(mode));
        let orientation = self.keypad.or_else(|| Orientation::from_name(saved.keypad.as_ref()?));
        let options = Options {
            host,
            mode: self.mode.mode.or(allowed).or(modes.first().copied()).unwrap_or(usual),
            modes,
            orientation: orientation.unwrap_or_default(),
            scheme,
            pause: self.pause.or(config.pause).unwrap_or_default().0,
            is_revising: !self.no_revise && config.revise.or(saved.revise).unwrap_or(true),
            is_learning: learning == Learning::On,
        };
        let (mut session, autosave) =
            start(Words { sources: words, dictionary }, options, store, &saved);
        if let Some((second, saver)) = self.words.dict.also.as_ref().zip(autosave.saver()) {
            // A pack file must be found from any folder.
            let name = std::path::absolute(second).ok().filter(|file| file.is_file());
            let name = name.as_ref().unwrap_or(second).to_string_lossy().into_owned();
            let also = [(session.language().to_owned(), name)].into();
            saver.save_settings(&Settings { also, ..Settings::default() });
        }
        self.model.attach(session.phone_mut(), autosave.store(), waiting);
        Ok(Started { session, autosave, config, saved, warnings })
    }
}

/// Gives a command its session and saver. Without a store, nothing is read or saved.
pub(super) fn start(
    words: Words,
    options: Options,
    store: Option<Store>,
    saved: &Settings,
) -> (Session, Autosave) {
    let mut languages =
        Languages::new(words, store.as_ref().map(Store::catalog).unwrap_or_default());
    if saved.languages.is_some() {
        languages.set_chosen(saved.chosen_languages());
    }
    languages.seconds = saved.second_languages();
    let session = Session::of(languages, options);
    let autosave = Autosave::new(store, &session);
    (session, autosave)
}

/// Without `--lang` the saved language holds, unless the dictionary is not in its alphabet.
fn load_words(
    args: &WordsArgs,
    saved: &Settings,
) -> Result<(WordSources, Dictionary, Vec<Report>), Error> {
    let load = |mut sources: WordSources| {
        if args.dict.also.is_none() && !args.dict.is_given() {
            sources = catalog().with_second(sources, &saved.second_languages());
        }
        let (dictionary, reports) = sources.load(&Progress::default())?;
        Ok((sources, dictionary, reports))
    };
    let code = saved.language.as_deref().filter(|_| args.lang.lang.is_none());
    let code = code.filter(|&code| code != Language::default().code());
    // A pack that has since been removed or damaged must not keep the phone from starting.
    let language = code.and_then(|code| catalog().language(code).ok()?);
    match language.filter(WordSources::has_words) {
        Some(language) => {
            let loaded = args.dict.applied_to(language).and_then(load);
            loaded.or_else(|error| load(args.sources()?).map_err(|_| error))
        }
        _ => load(args.sources()?),
    }
}
