//! Whether a key lies on the numeric keypad, where the terminal tells that.

use crossterm::event::{KeyEvent, KeyEventState};

/// The counterpart of [`KeyEventState::KEYPAD`], in a bit that crossterm leaves free.
pub(super) const NOT_KEYPAD: KeyEventState = KeyEventState::from_bits_retain(1 << 7);

pub(crate) fn is_surely_not_keypad(key: KeyEvent) -> bool {
    key.state.contains(NOT_KEYPAD)
}
