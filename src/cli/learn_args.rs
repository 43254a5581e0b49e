//! The `--learn` option of the commands that take presses from a script.

use super::model_args::{ModelArgs, Waiting};
use super::typing_args::start;
use super::warn;
use super::words_args::{WordsArgs, load};
use crate::phone::Mode;
use crate::session::{Host, Options, Session, Words};
use crate::store::{Autosave, Settings, Store};

#[derive(clap::Args)]
pub(super) struct LearnArgs {
    /// Use your own words and what was learned, and go on learning, as the phone does
    #[arg(long)]
    learn: bool,
}

impl LearnArgs {
    /// A session that no saved setting changes. Only with `--learn` has it the saved words and
    /// counts. A failure to save is a warning, since the text can be typed all the same.
    pub(super) fn start_session(
        &self,
        words: &WordsArgs,
        model: &ModelArgs,
        mode: Mode,
        is_revising: bool,
    ) -> anyhow::Result<(Session, Autosave)> {
        let sources = words.sources()?;
        if mode.is_predictive() && !sources.has_words() {
            return Err(sources.no_builtin_words().into());
        }
        let words = Words { dictionary: load(&sources)?, sources };
        let options = Options {
            host: Host::Script,
            mode,
            is_revising,
            is_learning: self.learn,
            ..Options::default()
        };
        let store = self.learn.then(|| Store::locate().inspect_err(|why| warn(why)).ok()).flatten();
        let (mut session, mut autosave) =
            start(words, options, store.clone(), &Settings::default());
        if let Some(store) = store {
            let told = store.clone();
            autosave.on_notice(move || tell_notices(&told));
            autosave.sync(&mut session);
            tell_notices(&store);
        }
        model.attach(session.phone_mut(), Store::locate().ok().as_ref(), Waiting::Always);
        Ok((session, autosave))
    }
}

pub(super) fn tell_notices(store: &Store) {
    store.take_notices().into_iter().for_each(warn);
}
