//! Holds the panels and screens together: sends them actions, and carries out their effects.

mod draw;
mod effects;
mod hints;
mod input;
mod languages;
mod navigation;
mod saving;
mod text;

use std::time::Duration;

use super::Setup;
use super::config::Pause;
use super::edit::Editor;
use super::languages::{Languages, Words};
use super::numbers::NumbersPanel;
use super::open::Loading;
use crate::phone::{Controls, Host, Phone};
use crate::store::{Settings, Store};
use crate::tui::kit::action::Focus;
use crate::tui::kit::action::View;
use crate::tui::kit::canvas::Targets;
use crate::tui::kit::event::{Exit, Jobs};
use crate::tui::kit::keymap::{Keymap, Scope};
use crate::tui::kit::screen::{Screen, ScreenContext};
use crate::tui::kit::theme::{Theme, Themes};
use crate::tui::phone::PhonePanel;
use hints::{Notice, Tone};
use navigation::KeypadNavigation;
use saving::Saving;

/// It knows nothing of the real terminal, so tests drive it with events and a buffer.
pub(super) struct App {
    pub(super) phone_panel: PhonePanel,
    pub(super) numbers: NumbersPanel,
    /// The screens and pop-ups over the panels. The last is in front.
    screens: Vec<Box<dyn Screen>>,
    focus: Focus,
    view: View,
    languages: Languages,
    pub(super) loading: Option<Loading>,
    pub(super) saving: Saving,
    /// The file that the text belongs to, if any.
    editor: Option<Editor>,
    keys: Keymap,
    navigation: Option<KeypadNavigation>,
    pause: Pause,
    /// Stays until the next key.
    notice: Option<Notice>,
    themes: Themes,
    pub(super) theme: Theme,
    /// Nothing has been saved yet, so the user is told what to press.
    pub(super) is_first_start: bool,
    targets: Targets,
    jobs: Jobs,
    pub(super) now: Duration,
    pub(super) exit: Option<Exit>,
    /// What the terminal is yet to be asked to copy.
    clipboard: Option<String>,
    copied: Option<String>,
}

impl App {
    pub(super) fn new(mut setup: Setup, jobs: Jobs) -> App {
        let words = Words { sources: setup.words, dictionary: setup.phone.dictionary().clone() };
        let languages = Languages::new(words, setup.store.as_ref());
        setup.phone.keep_score();
        setup.phone.keep_history();
        let controls = Controls::new(Host::Screen, setup.scheme);
        let is_first_start = setup.store.as_ref().is_some_and(Store::is_unused);
        let mut app = App {
            phone_panel: PhonePanel::new(setup.phone, controls, setup.orientation),
            numbers: setup.numbers,
            screens: Vec::new(),
            focus: Focus::Phone,
            view: setup.view,
            languages,
            loading: None,
            saving: Saving::new(setup.store, setup.recent),
            editor: None,
            keys: setup.keys,
            navigation: None,
            pause: setup.pause,
            notice: None,
            theme: setup.themes.theme(),
            themes: setup.themes,
            is_first_start,
            targets: Targets::default(),
            jobs,
            now: Duration::ZERO,
            exit: None,
            clipboard: None,
            copied: None,
        };
        app.show_languages_in_menu();
        app.add_warnings(setup.warnings);
        let effects = app.open_text(setup.text);
        app.apply(effects);
        app
    }

    pub(super) fn phone(&self) -> &Phone {
        &self.phone_panel.phone
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.phone_panel.set_time(now);
        self.screens.iter_mut().for_each(|screen| screen.set_time(now));
    }

    /// When the screen next changes by itself, if it does.
    pub(super) fn next_wake(&self) -> Option<Duration> {
        let progress = self.loading.as_ref().map(|_| self.now + Loading::FRAME);
        let screens = self.screens.iter().map(|screen| screen.next_wake());
        screens
            .chain([self.phone_panel.next_wake(), progress, self.saving.text_due()])
            .flatten()
            .min()
    }

    pub(super) fn take_clipboard(&mut self) -> Option<String> {
        self.clipboard.take()
    }

    /// Reads what can wait until the first frame is out, and starts saving.
    pub(super) fn start_saving(&mut self) {
        self.swap_memory();
        let effects = self.saving.start(self.jobs.clone());
        self.apply(effects);
        self.apply(self.saving.restore_numbers(&self.numbers));
    }

    /// Queues whatever has changed.
    pub(super) fn save(&mut self) {
        self.saving.save_numbers(&mut self.numbers);
        let settings = self.settings();
        self.saving.save(&mut self.phone_panel.phone, settings, self.now);
        if self.saving.take_text_due(self.now) {
            self.keep_text();
        }
    }

    /// The same, with a long text that would have waited.
    pub(super) fn save_everything(&mut self) {
        self.save();
        if self.saving.take_text_due(Duration::MAX) {
            self.keep_text();
        }
    }

    /// Takes in the words that another process has added or hidden.
    pub(super) fn watch_words(&mut self) {
        self.saving.watch_words(&mut self.phone_panel.phone);
    }

    fn swap_memory(&mut self) {
        self.saving.swap_memory(&mut self.phone_panel.phone);
        self.add_warnings(self.saving.take_notices());
    }

    fn settings(&self) -> Settings {
        Settings {
            mode: Some(self.phone().mode().name().into()),
            language: self.languages.current_setting(),
            languages: self.languages.chosen_setting(),
            region: Some(self.numbers.region().map_or("", |region| region.code()).into()),
            keypad: Some(self.phone_panel.orientation.name().into()),
            theme: Some(self.themes.current.name().into()),
            revise: Some(self.phone().is_revising()),
            ..Settings::default()
        }
    }

    fn context(&self) -> ScreenContext<'_> {
        ScreenContext {
            phone: self.phone(),
            phone_panel: &self.phone_panel,
            numbers: &self.numbers,
            languages: &self.languages,
            loading: self.loading.as_ref(),
            recent: self.saving.recent(),
            keys: &self.keys,
            focus: self.focus,
            is_covered: !self.screens.is_empty(),
        }
    }

    pub(super) fn scope(&self) -> Scope {
        match (self.screens.last(), self.focus) {
            (Some(screen), _) => screen.scope(),
            (None, Focus::Phone) => crate::tui::phone::SCOPE,
            (None, Focus::Numbers) => crate::tui::numbers::SCOPE,
        }
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Plain });
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), tone: Tone::Warning });
    }

    /// Shows them under the notice that is already there.
    fn add_warnings(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            let shown = self.notice.take().map(|notice| notice.text);
            self.warn(shown.into_iter().chain(warnings).collect::<Vec<_>>().join("\n"));
        }
    }
}
