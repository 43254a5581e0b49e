//! Sends each key, paste and click to the panel or pop-up that it is meant for.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::action::{Action, Focus};
use super::app::App;
use super::event::Exit;
use super::open::Picker;
use super::popups::{Help, Popup};
use super::{bindings, terminal};

const MAX_PASTE: usize = 8 << 20;

/// What an action came from, for those that need the character or the place.
#[derive(Clone, Copy)]
pub(super) enum Trigger {
    Key(KeyEvent),
    Mouse(Position),
}

impl App {
    pub(super) fn handle(&mut self, input: Event) {
        match input {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.handle_key(bindings::normalized(key));
            }
            Event::Paste(text) => self.handle_paste(&text),
            Event::Mouse(mouse) => self.handle_mouse(mouse),
            _ => {}
        }
    }

    fn handle_key(&mut self, key: KeyEvent) {
        self.notice = None;
        if key.code == KeyCode::Esc && self.loading.is_some() && self.popup.is_none() {
            return self.cancel_load();
        }
        match bindings::action_for(self.scope(), key) {
            Some(action) => self.act(action, Trigger::Key(key)),
            None if self.popup.is_some() => self.with_popup(|popup, app| popup.type_key(key, app)),
            None if self.focus == Focus::Phone => self.hint_at_num_lock(key),
            None => self.type_in_numbers(key),
        }
    }

    fn handle_paste(&mut self, text: &str) {
        self.notice = None;
        if text.len() > MAX_PASTE {
            self.warn("That paste is over 8 MiB, so none of it was taken. Open it as a file");
        } else if self.popup.is_some() {
            self.with_popup(|popup, app| popup.paste(text, app));
        } else if self.focus == Focus::Phone {
            self.phone.paste(text);
        } else {
            self.paste_in_numbers(text);
        }
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) {
        let at = Position::new(mouse.column, mouse.row);
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.targets.click(at),
            MouseEventKind::ScrollUp => self.targets.wheel(at, false),
            MouseEventKind::ScrollDown => self.targets.wheel(at, true),
            _ => None,
        };
        if let Some(action) = action {
            self.notice = None;
            self.act(action, Trigger::Mouse(at));
        }
    }

    fn act(&mut self, action: Action, trigger: Trigger) {
        match action {
            Action::Phone(action) => {
                self.focus = Focus::Phone;
                self.act_on_phone(action, trigger);
            }
            Action::Numbers(action) => {
                self.focus = Focus::Numbers;
                self.act_on_numbers(action, trigger);
            }
            Action::Focus(focus) => self.focus = focus,
            Action::OpenFile => self.popup = Some(Box::new(Picker::new(self))),
            Action::Reload => self.reload(),
            Action::CancelLoad => self.cancel_load(),
            Action::Help => self.popup = Some(Box::new(Help::starting_with(self.scope()))),
            Action::ClosePopup => self.popup = None,
            Action::Suspend => terminal::request_suspend().unwrap_or_else(|why| self.warn(why)),
            Action::Done => self.exit = Some(Exit::Done),
            Action::Quit => self.exit = Some(Exit::INTERRUPTED),
            _ => self.with_popup(|popup, app| popup.act(action, app)),
        }
    }

    /// Lends the pop-up the rest of the state. It stays open unless it closes or opens another.
    fn with_popup(&mut self, call: impl FnOnce(&mut dyn Popup, &mut App)) {
        let Some(mut popup) = self.popup.take() else { return };
        call(popup.as_mut(), self);
        if self.popup.is_none() && !popup.is_finished() {
            self.popup = Some(popup);
        }
    }
}
