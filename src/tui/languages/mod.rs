//! Switching the language, choosing among all of them, and offering the system's.

mod picker;
mod switch;

pub(super) use picker::SCREEN;
pub(super) use switch::{offer, request, system_languages};
