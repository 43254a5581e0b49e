//! The typing trainer's screen.

mod chart;
mod draw;
mod phrase;
mod race;
mod result;
mod screen;

pub(crate) use screen::PracticeSetup;
pub(super) use screen::{SCOPE, SCREEN, start};
