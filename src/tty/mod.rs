//! The terminal device and the keys that it sends, for the screen and for `run`.

mod device;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
pub(crate) mod kitty;
#[cfg(unix)]
mod wait;

use crossterm::event::KeyEventState;

pub(crate) use device::Device;
#[cfg(unix)]
pub(crate) use keys::{MIN_BURST, PASTE_END, PASTE_GAP, Token, decode, numbers, paste_length};
#[cfg(unix)]
pub(crate) use wait::wait;

/// For a key that surely does not lie on the keypad, in a bit that crossterm leaves free.
pub(crate) const NOT_KEYPAD: KeyEventState = KeyEventState::from_bits_retain(1 << 7);
