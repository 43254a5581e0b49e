//! The typing trainer's screen.

mod chart;
mod draw;
mod keys;
mod phrase;
mod race;
mod result;
mod screen;

pub(super) use keys::SCOPE;
pub(crate) use screen::PracticeSetup;
pub(super) use screen::{SCREEN, start};
