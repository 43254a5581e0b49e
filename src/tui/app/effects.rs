//! Carries out what the panels and screens ask for.

use super::App;
use super::navigation::KeypadNavigation;
use crate::tui::kit::action::{Focus, PhoneAction, Trigger};
use crate::tui::kit::effect::{Effect, Effects};

/// Terminals drop a longer copy, or hang on it. The limit is on its base64, with the frame round it.
const MOST_COPY_BYTES: usize = ((1 << 20) - 64) / 4 * 3;

impl App {
    /// What an effect leads to is carried out before the next one.
    pub(in crate::tui) fn apply(&mut self, effects: Effects) {
        for effect in effects {
            let further = self.carry_out(effect);
            self.apply(further);
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Effects {
        match effect {
            Effect::Tell(text) => self.tell(text),
            Effect::Warn(text) => self.warn(text),
            Effect::ShowStoreNotices => self.add_warnings(self.saving.take_notices()),
            Effect::Copy { text, other_way } if text.len() > MOST_COPY_BYTES => {
                self.warn(format!("That is too much for a terminal to copy. {other_way}"));
            }
            Effect::Copy { text, other_way } => {
                (self.copied, self.clipboard) = (Some(text.clone()), Some(text));
                self.tell(format!("Asked the terminal to copy. If it does not, {other_way}"));
            }
            Effect::Paste(text) => return self.paste(&text),
            Effect::PasteCopied => match self.copied.clone() {
                Some(text) => return self.paste(&text),
                None => {
                    let key = self.keys.label(PhoneAction::ToggleVerbatim);
                    self.tell(format!("No clipboard to read. Paste with the terminal; if that presses keys, {key} first"));
                }
            },
            Effect::Edit(request) => {
                let phone = &mut self.phone_panel.phone;
                return self
                    .editor
                    .as_mut()
                    .map_or_else(Vec::new, |editor| editor.serve(request, phone));
            }
            Effect::KeepText => self.keep_text(),
            Effect::UseKeypad => {
                _ = self.navigation.get_or_insert_with(|| KeypadNavigation::new(self.pause))
            }
            Effect::Exit(exit) => self.exit = Some(exit),
            Effect::Act(action) => return self.act(action, Trigger::Effect),
            Effect::Later(effects) => self.jobs.post(effects),
            Effect::Job(work) => self.jobs.spawn(work),
            Effect::Open(mut screen) => {
                screen.set_time(self.now);
                self.screens.push(screen);
            }
            Effect::Close => drop(self.screens.pop()),
            Effect::Loading(loading) => self.loading = Some(loading),
            Effect::Loaded(load) if load.was_cancelled() => {}
            Effect::Loaded(load) => {
                self.loading = None;
                return load.effects(&self.context());
            }
            Effect::UseWords { words, switch } => {
                if self.languages.put(words, switch) {
                    self.use_current_language();
                }
            }
            Effect::Language(request) => return self.serve_language(&request),
            Effect::AddRecent(file) => self.saving.add_recent(file),
            Effect::Remember { language, files } => self.saving.remember(language, files),
            Effect::SaveRun(run) => self.saving.add_run(run),
            Effect::Change(change) => self.phone_panel.phone.apply(change),
            Effect::Insert(text) => {
                self.focus = Focus::Phone;
                self.phone_panel.phone.insert(&text);
            }
            Effect::Numbers(request) => return self.numbers.serve(request, &self.keys),
        }
        Effects::new()
    }

    pub(super) fn use_current_language(&mut self) {
        self.show_languages_in_menu();
        self.phone_panel.phone.set_dictionary(self.languages.dictionary().clone());
        self.swap_memory();
        let language = self.languages.current().layout.name().to_owned();
        if let Some(files) = self.saving.take_remembered(&language) {
            let effects = crate::tui::open::bring_back(files, &self.context());
            self.apply(effects);
        }
    }
}
