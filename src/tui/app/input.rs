//! Sends each key, paste and click to the panel or screen that it is meant for.

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use super::navigation::{KeypadNavigation, Meaning};
use crate::input::Error;
use crate::tui::explain::Browser;
use crate::tui::kit::action::{Action, Focus, PhoneAction, Trigger};
use crate::tui::kit::effect::{self, Effect, Effects};
use crate::tui::kit::event::{Exit, MAX_PASTE};
use crate::tui::kit::keymap::normalized;
use crate::tui::kit::screen::{Screen, ScreenContext};
use crate::tui::languages::LanguageRequest;
use crate::tui::open::{self, Picker};
use crate::tui::phone::num_lock_hint;
use crate::tui::popups::{ActionMenu, Help, MyWords};
use crate::tui::practice::{Practice, PracticeSetup};
use crate::tui::terminal;

impl App {
    pub(in crate::tui) fn handle(&mut self, input: Event) {
        let effects = match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(normalized(key)),
            Event::Paste(text) => self.paste(&text),
            Event::Mouse(mouse) => self.mouse(mouse),
            _ => Effects::new(),
        };
        self.apply(effects);
    }

    fn key(&mut self, key: KeyEvent) -> Effects {
        self.notice = None;
        let cancels_load = self.loading.is_some()
            && self.screens.is_empty()
            && self.keys.action_for(crate::tui::open::LOADING, key) == Some(Action::CancelLoad);
        let scope = if cancels_load { crate::tui::open::LOADING } else { self.scope() };
        if self.is_on_phone() || KeypadNavigation::is_beyond_keypad(key) {
            self.navigation = None;
        }
        if self.is_on_phone() && self.phone_panel.type_verbatim(key) {
            return Effects::new();
        }
        if let Some(action) = self.keys.action_for(scope, key) {
            self.navigation.iter_mut().for_each(KeypadNavigation::start_afresh);
            return self.act(action, Trigger::Key(key));
        }
        let character = key.code.as_char().filter(|_| self.takes_navigation());
        let navigation = self.navigation.as_mut().zip(character);
        match navigation
            .and_then(|(navigation, c)| navigation.meaning(c, scope, &self.phone_panel, self.now))
        {
            Some(Meaning::Act(action)) => self.act(action, Trigger::Effect),
            Some(Meaning::Type(codes)) => {
                codes.into_iter().flat_map(|code| self.type_key(code.into())).collect()
            }
            None => self.type_key(key),
        }
    }

    /// A key that no binding took.
    fn type_key(&mut self, key: KeyEvent) -> Effects {
        match self.focus {
            _ if !self.screens.is_empty() => {
                self.with_front(|screen, context| screen.type_key(key, context))
            }
            Focus::Numbers => self.numbers.type_key(key),
            Focus::Phone => num_lock_hint(key),
        }
    }

    pub(super) fn is_on_phone(&self) -> bool {
        self.screens.is_empty() && self.focus == Focus::Phone
    }

    /// Whether what is in front has no use of its own for the keypad.
    pub(super) fn takes_navigation(&self) -> bool {
        let has_own_keys = [
            crate::tui::phone::SCOPE,
            crate::tui::popups::QUESTION,
            crate::tui::popups::MENU,
            crate::tui::popups::HELP,
        ]
        .contains(&self.scope());
        !has_own_keys && !self.screens.last().is_some_and(|screen| screen.is_whole())
    }

    pub(super) fn paste(&mut self, text: &str) -> Effects {
        self.notice = None;
        if text.len() > MAX_PASTE {
            effect::warn("That paste is over 8 MiB, so none of it was taken. Open it as a file")
        } else if !self.screens.is_empty() {
            self.with_front(|screen, context| screen.paste(text, context))
        } else if self.focus == Focus::Phone {
            self.phone_panel.paste(text)
        } else {
            self.numbers.paste(text, &self.keys)
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Effects {
        let at = Position::new(mouse.column, mouse.row);
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.targets.click(at),
            MouseEventKind::ScrollUp => self.targets.wheel(at, false),
            MouseEventKind::ScrollDown => self.targets.wheel(at, true),
            _ => None,
        };
        let Some(action) = action else { return Effects::new() };
        self.notice = None;
        self.act(action, Trigger::Mouse(at))
    }

    /// Does what holds everywhere, and hands any other action to whatever is in front.
    pub(super) fn act(&mut self, action: Action, trigger: Trigger) -> Effects {
        match action {
            Action::Help => return self.open_once(Help::starting_with(self.scope())),
            Action::OpenFile => return self.open_once(Picker::new(&self.context())),
            Action::Browse => return self.open_once(Browser::new(&self.context())),
            Action::StartPractice => {
                self.start_practice(PracticeSetup::default())
                    .unwrap_or_else(|why| self.warn(why.to_string()));
            }
            Action::Reload => return open::reload(&self.context()),
            Action::UseBuiltin => return open::use_builtin(&self.context()),
            Action::CancelLoad => return self.loading.take().map_or_else(Vec::new, |l| l.cancel()),
            Action::ClosePopup => return vec![Effect::Close],
            Action::Suspend => match terminal::check_suspend() {
                Ok(()) => self.jobs.suspend(),
                Err(why) => self.warn(why),
            },
            Action::Menu => return effect::open(ActionMenu::of(self.scope(), &self.keys)),
            Action::View(view) => self.view = view,
            Action::NextView => self.view = self.view.next(),
            Action::NextTheme => {
                let notice = self.themes.next();
                self.theme = self.themes.theme();
                self.tell(notice);
            }
            Action::Redraw => self.jobs.redraw(),
            Action::Paste => {
                let read =
                    || vec![terminal::clipboard::read().map_or(Effect::PasteCopied, Effect::Paste)];
                return vec![Effect::Job(Box::new(read))];
            }
            Action::Save => return self.save_text(false),
            Action::Done => return self.save_text(true),
            Action::Quit => self.exit = Some(Exit::INTERRUPTED),
            Action::Focus(focus) => self.focus = focus,
            _ if !self.screens.is_empty() => {
                return self.with_front(|screen, context| screen.act(action, trigger, context));
            }
            Action::Phone(PhoneAction::NextLanguage) => {
                self.focus = Focus::Phone;
                return vec![Effect::Language(LanguageRequest::Next)];
            }
            Action::PickLanguage => return self.pick_language(),
            Action::Phone(PhoneAction::MyWords) => {
                return effect::open(MyWords::for_word_at_hand(self.phone()));
            }
            Action::Phone(action) => {
                self.focus = Focus::Phone;
                return self.phone_panel.act(action, trigger, &self.keys);
            }
            Action::Numbers(action) => {
                self.focus = Focus::Numbers;
                return self.numbers.act(action, trigger, &self.keys);
            }
            _ => {}
        }
        Effects::new()
    }

    pub(in crate::tui) fn start_practice(&mut self, setup: PracticeSetup) -> Result<(), Error> {
        let records = self.saving.records().clone();
        let (practice, skipped) = Practice::new(setup, records, &self.context())?;
        self.apply(effect::open(practice));
        self.add_warnings(skipped.into_iter().chain(self.saving.take_notices()).collect());
        Ok(())
    }

    /// A key that holds everywhere must not pile up copies of its pop-up.
    fn open_once(&mut self, screen: impl Screen + 'static) -> Effects {
        self.screens.retain(|open| open.scope() != screen.scope());
        effect::open(screen)
    }

    fn with_front(
        &mut self,
        call: impl FnOnce(&mut dyn Screen, &ScreenContext) -> Effects,
    ) -> Effects {
        let Some(mut screen) = self.screens.pop() else { return Effects::new() };
        let effects = call(screen.as_mut(), &self.context());
        self.screens.push(screen);
        effects
    }
}
