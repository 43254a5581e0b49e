//! What a session starts with.

use std::time::Duration;

use crate::engine::PAUSE;
use crate::keypad::Orientation;
use crate::phone::Mode;

/// Who drives the keypad. The menu leaves out what its host cannot do, and the other choices
/// keep their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Host {
    /// A program that shows the session's text, and has no commands of its own.
    #[default]
    Plain,
    /// ninekey's own screen.
    Screen,
    /// That screen, on a file.
    Editor,
    /// A terminal program, which keeps the text and is sent each word as it is entered.
    Program,
    /// An input method. The app in front keeps the text.
    Desktop,
    /// The typing trainer.
    Practice,
    /// A list of presses. There is no menu, so `0` is a space.
    Script,
}

impl Host {
    /// Whether the text lies outside the session, which then only sends changes to it.
    pub(crate) fn owns_text(self) -> bool {
        matches!(self, Host::Program | Host::Desktop)
    }

    pub(crate) fn is_screen(self) -> bool {
        matches!(self, Host::Screen | Host::Editor)
    }
}

/// What the keys beside the letter keys mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scheme {
    /// `1` is the space and `/` the mode.
    #[default]
    Standard,
    /// An old phone's: `1` is punctuation, `0` the space, and `#` or `/` the case.
    Handset,
}

/// How a [`Session`](crate::Session) reads the keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Who drives the session, and who keeps the text.
    pub host: Host,
    /// The mode to start in.
    pub mode: Mode,
    /// The modes that `/` steps through.
    pub modes: Vec<Mode>,
    /// How a PC's digit keys press the phone's.
    pub orientation: Orientation,
    /// What the keys beside the letter keys mean.
    pub scheme: Scheme,
    /// How long a letter or mark waits for the next tap. With `None` only another key moves on.
    pub pause: Option<Duration>,
    /// Whether Smart may change its last few words by the ones that follow.
    pub is_revising: bool,
    /// Whether spelled words and choices are remembered.
    pub is_learning: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            host: Host::default(),
            mode: Mode::default(),
            modes: Mode::ALL.into(),
            orientation: Orientation::default(),
            scheme: Scheme::default(),
            pause: Some(PAUSE),
            is_revising: true,
            is_learning: false,
        }
    }
}
