//! The state of the whole screen.

use std::time::Duration;

use super::Setup;
use super::action::Focus;
use super::bindings::Scope;
use super::canvas::Targets;
use super::event::{Exit, Jobs};
use super::hints::{Notice, Tone};
use super::languages::{Languages, Words};
use super::numbers::NumbersPanel;
use super::open::Loading;
use super::phone::PhonePanel;
use super::popups::Popup;
use super::saving::Saving;
use super::theme::Theme;
use crate::phone::Phone;

/// It knows nothing of the real terminal, so tests drive it with events and a buffer.
pub(super) struct App {
    pub(super) phone: Phone,
    pub(super) phone_panel: PhonePanel,
    pub(super) numbers: NumbersPanel,
    pub(super) languages: Languages,
    pub(super) loading: Option<Loading>,
    pub(super) saving: Saving,
    pub(super) focus: Focus,
    pub(super) popup: Option<Box<dyn Popup>>,
    /// Stays until the next key.
    pub(super) notice: Option<Notice>,
    pub(super) theme: Theme,
    pub(super) targets: Targets,
    pub(super) jobs: Jobs,
    pub(super) now: Duration,
    pub(super) exit: Option<Exit>,
    clipboard: Option<String>,
}

impl App {
    pub(super) fn new(setup: Setup, theme: Theme, jobs: Jobs) -> App {
        let words = Words { sources: setup.words, dictionary: setup.phone.dictionary().clone() };
        let mut app = App {
            languages: Languages::starting_with(words),
            loading: None,
            saving: Saving::new(setup.store, setup.recent),
            phone: setup.phone,
            phone_panel: PhonePanel::new(setup.orientation),
            numbers: setup.numbers,
            focus: Focus::Phone,
            popup: None,
            notice: None,
            theme,
            targets: Targets::default(),
            jobs,
            now: Duration::ZERO,
            exit: None,
            clipboard: None,
        };
        app.phone.keep_score();
        if !setup.warnings.is_empty() {
            app.warn(setup.warnings.join("\n"));
        }
        app
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.phone.set_time(now);
        self.phone_panel.set_time(now);
    }

    /// When the screen next changes by itself, if it does.
    pub(super) fn next_wake(&self) -> Option<Duration> {
        let progress = self.loading.as_ref().map(|_| self.now + Loading::FRAME);
        [self.phone.open_until(), self.phone_panel.lit_until(), progress]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn scope(&self) -> Scope {
        match (&self.popup, self.focus) {
            (Some(popup), _) => popup.scope(),
            (None, Focus::Phone) => Scope::Phone,
            (None, Focus::Numbers) => Scope::Numbers,
        }
    }

    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Plain });
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Warning });
    }

    /// Terminals never say whether this worked, so the notice names another way out.
    pub(super) fn copy(&mut self, text: String, other_way: &str) {
        self.clipboard = Some(text);
        self.tell(format!("Asked the terminal to copy. If it does not, {other_way}"));
    }

    pub(super) fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }
}
