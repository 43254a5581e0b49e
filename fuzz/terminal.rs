//! The fuzz check of `run`, which is compiled into that module to reach its parsers.

use std::time::Duration;

use super::input::Keyboard;
use super::output::{Display, Size};

/// Takes the bytes as a program's output and as a terminal's keys, a few at a time.
pub(crate) fn check(bytes: &[u8]) {
    let size = Size { columns: 1 + bytes.len() as u16 % 90, rows: 1 + bytes.len() as u16 % 29 };
    let (mut display, mut keyboard) = (Display::new(size), Keyboard::new(true));
    display.enter();
    display.resize(size);
    for (count, chunk) in bytes.chunks(1 + bytes.len() % 70).enumerate() {
        display.show(chunk);
        display.strip = vec![count.to_string(); size.strip_rows().into()];
        display.refresh();
        keyboard.read(chunk, Duration::from_millis(20 * count as u64), &display);
    }
    display.leave();

    // Once no more bytes are coming, every byte is part of some key.
    let mut rest = bytes;
    while !rest.is_empty() {
        let (_, length) = crate::tty::decode(rest, true).expect("a key");
        assert!(length > 0);
        rest = &rest[length..];
    }
}
