//! The phone itself: its text, its candidates and its keypad.

mod actions;
mod candidates;
mod keys;
mod layout;
mod paste;
mod text;
mod widget;

pub use actions::{PhonePanel, num_lock_hint};
pub use candidates::{draw_keys_pressed, draw_presses, presses_of};
pub use keys::SCOPE;
pub use paste::paste;
pub use widget::PhoneWidget;
