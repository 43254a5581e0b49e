//! Switching the language, choosing among all of them, and offering the system's.

mod picker;
mod switch;
mod system;

pub(super) use picker::SCREEN;
pub(super) use switch::{offer, request};
pub(super) use system::system_languages;
