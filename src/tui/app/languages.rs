//! Switches the phone's language.

use super::App;
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::effect::{self, Effects};
use crate::tui::languages::{LanguagePicker, LanguageRequest};

impl App {
    /// The words are opened here and not by a job, so that the very next key is typed with them.
    pub(super) fn serve_language(&mut self, request: &LanguageRequest) -> Effects {
        let before = self.languages.current().layout.name().to_owned();
        let served = self.languages.serve(request);
        self.show_languages_in_menu();
        if let Err(error) = served {
            return effect::warn(error.reworded(|hint| self.keys.advice(hint)).to_string());
        }
        let layout = &self.languages.current().layout;
        if layout.name() == before {
            let has_no_other = *request == LanguageRequest::Next;
            return if has_no_other { self.pick_language() } else { Effects::new() };
        }
        let picker = self.keys.label(Action::PickLanguage);
        self.tell(format!("{}. {picker} lists all languages", layout.title()));
        self.use_current_language();
        Effects::new()
    }

    pub(super) fn show_languages_in_menu(&mut self) {
        self.phone_panel.controls.set_languages(self.languages.ring().to_vec());
    }

    pub(super) fn pick_language(&self) -> Effects {
        effect::open(LanguagePicker::new(&self.languages))
    }

    /// `codes` are the system's languages, the most wanted first.
    pub(in crate::tui) fn offer_language(&mut self, codes: &[String]) {
        if self.notice.is_some() {
            return;
        }
        if let Some(sources) = self.languages.offer(codes) {
            self.show_languages_in_menu();
            let (title, english) = (sources.layout.title(), sources.layout.english_title());
            let key = self.keys.label(PhoneAction::NextLanguage);
            self.tell(format!("Your system is in {english}. Press {key} to write in {title}"));
        }
    }
}
