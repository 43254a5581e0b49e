//! Screens and pop-ups, and the effects by which they and the panels ask for things.

use std::any::Any;
use std::ops::Range;
use std::time::Duration;

use crossterm::event::KeyEvent;

use super::action::{Action, Exit, Trigger};
use super::canvas::{Canvas, Scroll};
use super::context::ScreenContext;
use super::rect::Rect;
use super::scope::{Binding, Scope};
use crate::session::Command;

/// What lies in front of the panels and takes the keys: a pop-up, or a whole screen.
pub trait Screen: Send {
    /// Which bindings hold while it is in front.
    fn scope(&self) -> Scope;

    /// Takes every action but those that hold everywhere.
    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects;

    /// Takes a key that no binding took.
    fn type_key(&mut self, _key: KeyEvent, _context: &mut ScreenContext) -> Effects {
        Effects::new()
    }

    fn paste(&mut self, _text: &str, _context: &mut ScreenContext) -> Effects {
        Effects::new()
    }

    /// Tells the time, before any action of that moment.
    fn set_time(&mut self, _now: Duration) {}

    /// When it next changes by itself, if it does.
    fn next_wake(&self) -> Option<Duration> {
        None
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
pub struct ScreenKind {
    pub scope: Scope,
    /// The key that it adds to another scope, and what opens it when that is pressed.
    pub opener: Option<(Scope, Binding, Open)>,
}

type Open = fn(&mut ScreenContext) -> Effects;

impl ScreenKind {
    /// A panel, or a pop-up that its owner opens.
    pub const fn new(scope: Scope) -> ScreenKind {
        ScreenKind { scope, opener: None }
    }

    pub const fn opened_by(scope: Scope, from: Scope, key: Binding, open: Open) -> ScreenKind {
        ScreenKind { scope, opener: Some((from, key, open)) }
    }
}

/// They are carried out in order.
pub type Effects = Vec<Effect>;

type Callback = dyn FnOnce(&mut [&mut dyn Any], &mut ScreenContext) -> Effects + Send;

pub enum Effect {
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
    pub fn update<P: Any>(
        change: impl FnOnce(&mut P, &mut ScreenContext) -> Effects + Send + 'static,
    ) -> Effect {
        Effect::Call(Box::new(|panels, context| {
            let panel = panels.iter_mut().find_map(|panel| panel.downcast_mut());
            panel.map_or_else(Effects::new, |panel| change(panel, context))
        }))
    }
}

pub fn tell(text: impl Into<String>) -> Effects {
    vec![Effect::Tell(text.into())]
}

pub fn warn(text: impl Into<String>) -> Effects {
    vec![Effect::Warn(text.into())]
}

pub fn open(screen: impl Screen + 'static) -> Effects {
    vec![Effect::Open(Box::new(screen))]
}
