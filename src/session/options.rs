//! What a session starts with.

use std::time::Duration;

use crate::engine::PAUSE;
use crate::keypad::Orientation;
use crate::phone::{Host, Mode, Scheme};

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
