//! Sends each key, paste and click to the panel or screen that it is meant for.

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::action::{Action, Focus, PhoneAction, Trigger};
use crate::tui::effect::{self, Effect, Effects};
use crate::tui::event::Exit;
use crate::tui::keymap::{Scope, normalized};
use crate::tui::open::{self, Picker};
use crate::tui::phone::num_lock_hint;
use crate::tui::popups::{Help, MyWords};
use crate::tui::screen::{Scene, Screen};
use crate::tui::terminal;

const MAX_PASTE: usize = 8 << 20;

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
            && self.keys.action_for(Scope::Loading, key) == Some(Action::CancelLoad);
        let scope = if cancels_load { Scope::Loading } else { self.scope() };
        match (self.keys.action_for(scope, key), scope) {
            (Some(action), _) => self.act(action, Trigger::Key(key)),
            (None, _) if !self.screens.is_empty() => {
                self.with_front(|screen, scene| screen.type_key(key, scene))
            }
            (None, Scope::Numbers) => self.numbers.type_key(key),
            (None, _) => num_lock_hint(key),
        }
    }

    fn paste(&mut self, text: &str) -> Effects {
        self.notice = None;
        if text.len() > MAX_PASTE {
            effect::warn("That paste is over 8 MiB, so none of it was taken. Open it as a file")
        } else if !self.screens.is_empty() {
            self.with_front(|screen, scene| screen.paste(text, scene))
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
            Action::OpenFile => return self.open_once(Picker::new(&self.scene())),
            Action::Reload => return open::reload(&self.scene()),
            Action::CancelLoad => return self.loading.take().map_or_else(Vec::new, |l| l.cancel()),
            Action::ClosePopup => return vec![Effect::Close],
            Action::Suspend => terminal::request_suspend().unwrap_or_else(|why| self.warn(why)),
            Action::Done => self.exit = Some(Exit::Done),
            Action::Quit => self.exit = Some(Exit::INTERRUPTED),
            Action::Focus(focus) => self.focus = focus,
            _ if !self.screens.is_empty() => {
                return self.with_front(|screen, scene| screen.act(action, trigger, scene));
            }
            Action::Phone(PhoneAction::NextLanguage) => {
                self.focus = Focus::Phone;
                self.languages.step();
                self.use_current_language();
            }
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

    /// A key that holds everywhere must not pile up copies of its pop-up.
    fn open_once(&mut self, screen: impl Screen + 'static) -> Effects {
        self.screens.retain(|open| open.scope() != screen.scope());
        effect::open(screen)
    }

    fn with_front(&mut self, call: impl FnOnce(&mut dyn Screen, &Scene) -> Effects) -> Effects {
        let Some(mut screen) = self.screens.pop() else { return Effects::new() };
        let effects = call(screen.as_mut(), &self.scene());
        self.screens.push(screen);
        effects
    }
}
