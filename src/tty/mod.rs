//! The terminal device and the keys that it sends, for the screen and for `run`.

mod device;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
pub(crate) mod kitty;
mod origin;
#[cfg(unix)]
mod wait;

pub(crate) use device::Device;
#[cfg(unix)]
pub(crate) use keys::{MIN_BURST, PASTE_END, PASTE_GAP, Token, decode, numbers, paste_length};
pub(crate) use origin::is_surely_not_keypad;
#[cfg(unix)]
pub(crate) use wait::wait;
