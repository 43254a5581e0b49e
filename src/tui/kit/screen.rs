//! What lies in front of the panels and takes the keys: a pop-up, or a whole screen.

use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::action::{Action, Focus, Trigger};
use super::canvas::{Canvas, Scroll};
use super::effect::Effects;
use super::keymap::{Keymap, Scope};
use crate::phone::Phone;
use crate::tui::languages::Languages;
use crate::tui::numbers::NumbersPanel;
use crate::tui::open::Loading;
use crate::tui::phone::PhonePanel;

/// All that a screen or a view may read. To change any of it, a screen returns an effect.
pub(crate) struct ScreenContext<'a> {
    pub(crate) phone: &'a Phone,
    pub(crate) phone_panel: &'a PhonePanel,
    pub(crate) numbers: &'a NumbersPanel,
    pub(crate) languages: &'a Languages,
    pub(crate) loading: Option<&'a Loading>,
    /// The files that were opened, newest first.
    pub(crate) recent: &'a [String],
    pub(crate) keys: &'a Keymap,
    /// The panel that gets the keys when no screen lies in front.
    pub(crate) focus: Focus,
    pub(crate) is_covered: bool,
}

impl ScreenContext<'_> {
    pub(crate) fn has_focus(&self, panel: Focus) -> bool {
        !self.is_covered && self.focus == panel
    }
}

pub(crate) trait Screen: Send {
    /// Which bindings hold while it is in front.
    fn scope(&self) -> Scope;

    /// Takes every action but those that hold everywhere.
    fn act(&mut self, action: Action, trigger: Trigger, context: &ScreenContext) -> Effects;

    /// Takes a key that no binding took.
    fn type_key(&mut self, _key: KeyEvent, _scene: &ScreenContext) -> Effects {
        Effects::new()
    }

    fn paste(&mut self, _text: &str, _scene: &ScreenContext) -> Effects {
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

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext);

    /// Takes what [`Canvas::scroll`] worked out for the last frame.
    fn scrolled(&mut self, _scroll: Scroll) {}
}
