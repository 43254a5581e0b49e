//! The phone itself: its text, its candidates and its keypad.

mod actions;
mod candidates;
mod keys;
mod layout;
mod paste;
mod text;
mod widget;

pub(super) use actions::{PhonePanel, num_lock_hint};
pub(super) use candidates::presses_of;
pub use keys::SCOPE;
pub(super) use paste::paste;
pub(super) use widget::PhoneWidget;
