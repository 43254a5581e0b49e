//! All that the screen holds, and how it is kept in step with the saved data.

use std::time::Duration;

use crossterm::event::MouseEventKind;

use super::navigation::KeypadNavigation;
use super::notice::Notice;
use super::text::TextOwner;
use crate::phone::Phone;
use crate::session::Session;
use crate::store::{Autosave, Settings};
use crate::tui::edit::Source;
use crate::tui::kit::loading::Loading;
use crate::tui::kit::{
    Action, Effect, Exit, Focus, Jobs, Keymap, Rect, Scope, Screen, ScreenContext, Shape, Theme,
    Themes, View,
};
use crate::tui::numbers::{self, NumbersPanel};
use crate::tui::phone::{self, PhonePanel};
use crate::tui::practice::PracticeSetup;

/// What the screen starts with.
pub struct Setup {
    pub session: Session,
    pub autosave: Autosave,
    pub saved: Settings,
    pub numbers: NumbersPanel,
    pub text: Source,
    pub keys: Keymap,
    pub view: View,
    /// Start in the trainer.
    pub practice: Option<PracticeSetup>,
    pub themes: Themes,
    /// What loading the files had to say.
    pub warnings: Vec<String>,
}

/// It knows nothing of the real terminal, so tests drive it with events and a buffer.
pub struct App {
    pub context: ScreenContext,
    pub(super) phone_panel: PhonePanel,
    pub numbers: NumbersPanel,
    pub text: TextOwner,
    /// The screens and pop-ups over the panels. The last is in front.
    pub(super) screens: Vec<Box<dyn Screen>>,
    pub(super) view: View,
    pub(super) navigation: Option<KeypadNavigation>,
    /// Stays until the next key.
    pub notice: Option<Notice>,
    pub(super) themes: Themes,
    pub(super) theme: Theme,
    /// What the mouse does where, as of the last frame.
    pub(super) targets: Vec<(Rect, MouseEventKind, Action)>,
    pub(super) jobs: Jobs,
    /// The languages that have been in use. Each got its remembered dictionaries the first time.
    pub(super) languages_used: Vec<String>,
    /// The code of the numbers panel's region, as it started or was last saved.
    region: &'static str,
    pub exit: Option<Exit>,
    /// What the terminal is yet to be asked to copy.
    pub clipboard: Option<String>,
    /// What was copied last, for a paste where the system's clipboard cannot be read.
    pub(super) copied: Option<String>,
}

impl App {
    pub fn new(mut setup: Setup, jobs: Jobs) -> App {
        let poster = jobs.clone();
        setup.autosave.on_notice(move || poster.post(vec![Effect::ShowStoreNotices]));
        let mut context = ScreenContext {
            session: setup.session,
            autosave: setup.autosave,
            settings: setup.saved,
            keys: setup.keys,
            press_log: Default::default(),
            loading: None,
            focus: Focus::Phone,
            is_covered: false,
            last_search: String::new(),
            now: Duration::ZERO,
        };
        let (text, mut effects) = TextOwner::open(setup.text, &mut context);
        if !setup.warnings.is_empty() {
            effects.retain(|effect| !matches!(effect, Effect::Tell(_)));
        }
        let mut app = App {
            languages_used: vec![context.session.language().to_owned()],
            context,
            phone_panel: PhonePanel::default(),
            region: region_code(&setup.numbers),
            numbers: setup.numbers,
            text,
            screens: Vec::new(),
            view: setup.view,
            navigation: None,
            notice: None,
            theme: setup.themes.theme(),
            themes: setup.themes,
            targets: Vec::new(),
            jobs,
            exit: None,
            clipboard: None,
            copied: None,
        };
        app.add_warnings(setup.warnings);
        app.apply(effects);
        app
    }

    pub fn phone(&self) -> &Phone {
        self.context.phone()
    }

    pub fn set_time(&mut self, now: Duration) {
        self.context.now = now;
        self.context.session.set_time(now);
        self.screens.iter_mut().for_each(|screen| screen.set_time(now));
    }

    /// When the screen next changes by itself, if it does.
    pub fn next_wake(&self) -> Option<Duration> {
        let ScreenContext { session, loading, now, .. } = &self.context;
        let progress = loading.as_ref().map(|_| *now + Loading::FRAME);
        let dark = self.phone_panel.lit(*now).map(|(_, until)| until);
        let screens = self.screens.iter().map(|screen| screen.next_wake());
        screens.chain([session.next_wake(), dark, progress, self.text.due]).flatten().min()
    }

    /// Takes in the words and settings of other processes, and queues those of this one.
    pub fn sync(&mut self) {
        self.context.autosave.sync(&mut self.context.session);
    }

    /// Queues whatever else has changed. A long text waits for its time unless `is_urgent`.
    pub fn save(&mut self, is_urgent: bool) {
        if let Some(saver) = self.context.autosave.saver()
            && let Some(change) = self.numbers.take_change()
        {
            saver.save_numbers(change);
        }
        let region = region_code(&self.numbers);
        if std::mem::replace(&mut self.region, region) != region {
            let change = Settings { region: Some(region.into()), ..Settings::default() };
            self.context.save_settings(&change);
        }
        self.text.keep_if_due(&self.context, is_urgent);
    }

    /// Ends the typing, and queues all that is left to save.
    pub fn finish(&mut self, exit: Exit) {
        self.save(true);
        // The draft's pending word is still being typed, so nothing is learned from it yet.
        if self.text.is_draft && exit != Exit::Done {
            self.context.session.cancel();
        }
        self.context.session.finish();
        self.sync();
    }

    pub fn scope(&self) -> Scope {
        match (self.screens.last(), self.context.focus) {
            (Some(screen), _) => screen.scope(),
            (None, Focus::Phone) => phone::SCOPE,
            (None, Focus::Numbers) => numbers::SCOPE,
        }
    }

    /// Whether the keypad stands in for a keyboard in what is in front.
    pub(super) fn is_navigating(&self) -> bool {
        let front = self.screens.last().map(|screen| screen.scope().shape == Shape::Form);
        self.navigation.is_some() && front.unwrap_or(self.context.focus == Focus::Numbers)
    }

    /// Shows them under the notice that is already there.
    pub(super) fn add_warnings(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            let shown = self.notice.take().map(|notice| notice.text);
            let text = shown.into_iter().chain(warnings).collect::<Vec<_>>().join("\n");
            self.notice = Some(Notice::warning(&text));
        }
    }
}

fn region_code(numbers: &NumbersPanel) -> &'static str {
    numbers.region().map_or("", |region| region.code())
}
