//! Tables of keys, and the places where they hold.

use std::borrow::Cow;

use crossterm::event::KeyCode;

use super::action::Action;
use super::chord::Chord::{self, Char, Ctrl, Key};

/// A panel, a screen or a pop-up that has keys of its own.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Its table in `config.toml` is `[keys.NAME]`.
    pub name: &'static str,
    /// Its heading in the help.
    pub title: &'static str,
    pub defaults: &'static [Binding],
    pub shape: Shape,
}

/// How a screen lies over the panels.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// A pop-up with a field, in which the keypad may stand in for a keyboard.
    Form,
    /// A pop-up that has its own use for the keypad.
    Choices,
    /// One line under the panels.
    Line,
    /// It hides the panels.
    Whole,
}

impl Scope {
    /// The keys that hold wherever a scope has no other use for them.
    pub const EVERYWHERE: Scope = Scope::new("everywhere", "Everywhere", EVERYWHERE);

    pub const fn new(
        name: &'static str,
        title: &'static str,
        defaults: &'static [Binding],
    ) -> Scope {
        Scope { name, title, defaults, shape: Shape::Form }
    }

    pub const fn shaped(self, shape: Shape) -> Scope {
        Scope { shape, ..self }
    }

    /// The action that opens its screen.
    pub const fn show(self) -> Action {
        Action::Show(self.name)
    }
}

impl PartialEq for Scope {
    fn eq(&self, other: &Scope) -> bool {
        self.name == other.name
    }
}

#[derive(Clone)]
pub struct Binding {
    /// What `config.toml` calls it. A class of characters has no name, and cannot be rebound.
    pub name: &'static str,
    pub chords: Cow<'static, [Chord]>,
    pub action: Action,
    /// Its word in the hint bar, if it has one.
    pub hint: &'static str,
    pub help: &'static str,
    /// The hint and the help in the handset scheme, if it does something else there.
    pub(super) on_handset: Option<(&'static str, &'static str)>,
}

/// A row of a scope's table. Within a scope a key's own binding wins over that of its class.
pub const fn bind(
    name: &'static str,
    chords: &'static [Chord],
    action: Action,
    hint: &'static str,
    help: &'static str,
) -> Binding {
    Binding { name, chords: Cow::Borrowed(chords), action, hint, help, on_handset: None }
}

impl Binding {
    pub const fn on_handset(mut self, hint: &'static str, help: &'static str) -> Binding {
        self.on_handset = Some((hint, help));
        self
    }
}

#[rustfmt::skip]
static EVERYWHERE: &[Binding] = &[
    bind("reload", &[Ctrl('r')], Action::Reload, "", "Read the files in use again"),
    bind("menu", &[Char('*')], Action::Menu, "", "Outside the phone: all that can be done here, picked by digit"),
    bind("view", &[Ctrl('t'), Key(KeyCode::F(2))], Action::NextView, "view", "The next view"),
    bind("theme", &[Ctrl(']'), Key(KeyCode::F(3))], Action::NextTheme, "theme", "The next theme"),
    bind("paste", &[Ctrl('v')], Action::Paste, "", "Paste the clipboard, or else what was copied here last"),
    bind("redraw", &[Key(KeyCode::F(5)), Ctrl('\\')], Action::Redraw, "", "Draw the screen afresh"),
    bind("builtin", &[Ctrl('b')], Action::UseBuiltin, "", "Go back to the built-in words and patterns"),
    bind("help", &[Ctrl('g'), Key(KeyCode::F(1))], Action::Help, "help", "This help"),
    bind("done", &[Ctrl('d')], Action::Done, "finish", "Finish: print the text and clear the draft, or save the file"),
    bind("quit", &[Ctrl('c')], Action::Quit, "", "Quit. The draft or the unsaved typing comes back next time"),
    bind("suspend", &[Ctrl('z')], Action::Suspend, "", "Suspend"),
];
