//! Screens and pop-ups, and the effects by which they and the panels ask for things.

use std::any::Any;
use std::ops::Range;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::action::{Action, Exit, Trigger};
use super::canvas::{Canvas, Scroll};
use super::context::ScreenContext;
use super::keymap::{Binding, Scope};
use crate::session::Command;

/// What lies in front of the panels and takes the keys: a pop-up, or a whole screen.
pub(crate) trait Screen: Send {
    /// Which bindings hold while it is in front.
    fn scope(&self) -> Scope;

    /// Takes every action but those that hold everywhere.
    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects;

    /// Takes a key that no binding took.
    fn type_key(&mut self, _key: KeyEvent, _scene: &mut ScreenContext) -> Effects {
        Effects::new()
    }

    fn paste(&mut self, _text: &str, _scene: &mut ScreenContext) -> Effects {
        Effects::new()
    }

    /// Whether it has no use of its own for the keypad, which may then stand in for a keyboard.
    fn needs_keyboard(&self) -> bool {
        !self.is_whole()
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

    /// Whether it takes one line under the panels, and covers nothing.
    fn is_one_line(&self) -> bool {
        false
    }

    /// The bytes of the phone's text that it points at.
    fn highlight(&self) -> Option<Range<usize>> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext);

    /// Takes what [`Canvas::scroll`] worked out for the last frame.
    fn scrolled(&mut self, _scroll: Scroll) {}
}

/// An entry of the list of screens.
pub(crate) struct ScreenKind {
    pub(crate) scope: Scope,
    pub(crate) opener: Option<Opener>,
}

/// A key that a screen adds to another scope, and what opens the screen when it is pressed.
pub(crate) struct Opener {
    pub(crate) from: Scope,
    pub(crate) key: Binding,
    pub(crate) open: fn(&mut ScreenContext) -> Effects,
}

impl ScreenKind {
    /// A panel, or a pop-up that its owner opens.
    pub(crate) const fn new(scope: Scope) -> ScreenKind {
        ScreenKind { scope, opener: None }
    }
}

/// They are carried out in order.
pub(crate) type Effects = Vec<Effect>;

type Callback = dyn FnOnce(&mut [&mut dyn Any], &mut ScreenContext) -> Effects + Send;

pub(crate) enum Effect {
    /// Show a notice until the next key.
    Tell(String),
    Warn(String),
    /// Show what has gone wrong with saved data.
    ShowStoreNotices,
    /// Ask the terminal to copy. It never says whether it did, so the notice names another way.
    Copy {
        text: String,
        other_way: String,
    },
    /// Take this as if the terminal had pasted it.
    Paste(String),
    /// Put this into the phone's text, and go there.
    Insert(String),
    /// The user's hand is on the keypad, so pop-ups must be worked from there.
    UseKeypad,
    Exit(Exit),
    /// Do this as if its key had been pressed.
    Act(Action),
    /// Carry out a choice of the keypad's menu.
    Command(Command),
    /// Carry these out after the keys that are waiting.
    Later(Effects),
    /// Run slow work on another thread, and then carry out what it returns.
    Job(Box<dyn FnOnce() -> Effects + Send>),
    /// Put a screen or a pop-up in front.
    Open(Box<dyn Screen>),
    /// Close the one in front.
    Close,
    /// Call this with the panels. See [`Effect::update`].
    Call(Box<Callback>),
}

impl Effect {
    /// Calls `change` with the panel of its type, if there is one.
    pub(crate) fn update<P: Any>(
        change: impl FnOnce(&mut P, &mut ScreenContext) -> Effects + Send + 'static,
    ) -> Effect {
        Effect::Call(Box::new(|panels, context| {
            let panel = panels.iter_mut().find_map(|panel| panel.downcast_mut());
            panel.map_or_else(Effects::new, |panel| change(panel, context))
        }))
    }
}

pub(crate) fn tell(text: impl Into<String>) -> Effects {
    vec![Effect::Tell(text.into())]
}

pub(crate) fn warn(text: impl Into<String>) -> Effects {
    vec![Effect::Warn(text.into())]
}

pub(crate) fn open(screen: impl Screen + 'static) -> Effects {
    vec![Effect::Open(Box::new(screen))]
}
