//! The `--learn` option.

use std::thread;

use super::warn;
use crate::phone::Phone;
use crate::store::{Memory, Saver, Store};

#[derive(clap::Args)]
pub(super) struct LearnArgs {
    /// Use your own words and what was learned, and go on learning, as the phone does
    #[arg(long)]
    learn: bool,
}

/// Saves what a phone learns: within a second, and the rest when it is dropped. A failure is a
/// warning, since the text can be typed all the same.
pub(super) struct Learning(Option<Saver>);

impl LearnArgs {
    /// With `--learn`, gives the phone its saved memory. Without, touches nothing.
    pub(super) fn start(&self, phone: &mut Phone) -> Learning {
        phone.set_learning(self.learn);
        let Some(Ok(store)) = self.learn.then(|| Store::locate().inspect_err(|why| warn(why)))
        else {
            return Learning(None);
        };
        let Memory { words, learned } = store.memory(phone.dictionary().layout().name());
        phone.set_personal_words(words);
        phone.swap_learned(learned);
        tell_notices(&store);
        let saver = Saver::new(store);
        let worker = saver.clone();
        // Without the thread, all is saved at the end.
        let _ = thread::Builder::new().spawn(move || worker.work(|| tell_notices(worker.store())));
        Learning(Some(saver))
    }
}

impl Learning {
    /// Takes what the phone has learned since the last call.
    pub(super) fn keep(&self, phone: &mut Phone) {
        if let Some(saver) = &self.0 {
            let changes = phone.take_changes();
            saver.save_changes(phone.dictionary().layout().name(), changes);
        }
    }
}

impl Drop for Learning {
    fn drop(&mut self) {
        if let Some(saver) = &self.0 {
            saver.flush();
            tell_notices(saver.store());
        }
    }
}

pub(super) fn tell_notices(store: &Store) {
    store.take_notices().into_iter().for_each(warn);
}
