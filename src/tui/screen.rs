//! What lies in front of the panels and takes the keys: a pop-up, or a whole screen.

use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::action::{Action, Focus, Trigger};
use super::canvas::{Canvas, Scroll};
use super::effect::Effects;
use super::keymap::{Keymap, Scope};
use super::languages::Languages;
use super::numbers::NumbersPanel;
use super::open::Loading;
use super::phone::PhonePanel;
use crate::phone::Phone;

/// All that a screen or a view may read. To change any of it, a screen returns an effect.
pub(super) struct Scene<'a> {
    pub(super) phone: &'a Phone,
    pub(super) phone_panel: &'a PhonePanel,
    pub(super) numbers: &'a NumbersPanel,
    pub(super) languages: &'a Languages,
    pub(super) loading: Option<&'a Loading>,
    /// The files that were opened, newest first.
    pub(super) recent: &'a [String],
    pub(super) keys: &'a Keymap,
    /// The panel that gets the keys when no screen lies in front.
    pub(super) focus: Focus,
    pub(super) is_covered: bool,
}

impl Scene<'_> {
    pub(super) fn has_focus(&self, panel: Focus) -> bool {
        !self.is_covered && self.focus == panel
    }
}

pub(super) trait Screen: Send {
    /// Which bindings hold while it is in front.
    fn scope(&self) -> Scope;

    /// Takes every action but those that hold everywhere.
    fn act(&mut self, action: Action, trigger: Trigger, scene: &Scene) -> Effects;

    /// Takes a key that no binding took.
    fn type_key(&mut self, _key: KeyEvent, _scene: &Scene) -> Effects {
        Effects::new()
    }

    fn paste(&mut self, _text: &str, _scene: &Scene) -> Effects {
        Effects::new()
    }

    /// Tells the time, before any action of that moment.
    fn set_time(&mut self, _now: Duration) {}

    /// When it next changes by itself, if it does.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// A whole screen hides the panels, and a pop-up lies over them.
    fn is_whole(&self) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene);

    /// Takes what [`Canvas::scroll`] worked out for the last frame.
    fn scrolled(&mut self, _scroll: Scroll) {}
}
