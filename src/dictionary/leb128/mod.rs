//! Whole numbers in as few bytes as they need: seven bits a byte, the lowest first.

mod read;

pub(crate) use read::Reader;

#[cfg(feature = "cli")]
pub(crate) fn push(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}
