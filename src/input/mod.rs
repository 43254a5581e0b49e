//! Bytes to text: gzip, encodings, line endings and size limits.
//!
//! Readers of formats see only UTF-8 with `\n` between lines. [`Text`] holds a whole file.
//! `ByteLines` streams one of any size, as text or, for a reader that writes it back, as it is.

#[cfg(feature = "cli")]
mod byte_lines;
mod encoding;
mod error;
mod json;
mod printable;
mod progress;
mod quoted;
mod report;
mod text;

pub use encoding::Encoding;
pub(crate) use error::Hint;
pub use error::{Error, ErrorKind};
pub(crate) use json::{JsonLevel, JsonWalker};
pub(crate) use printable::{excerpt, grouped, plural, printable};
pub use progress::Progress;
pub(crate) use quoted::{count_quotes, quoted_cell};
pub use report::{Report, Skipped};
pub use text::ReadOptions;
pub(crate) use text::Text;
#[cfg(feature = "cli")]
pub(crate) use {
    byte_lines::{ByteLine, ByteLines},
    error::with_advice,
    quoted::is_closed,
    text::read_unpacked,
};

/// Among the files of `--dict` and `--patterns`, this name stands for the built-in data.
#[cfg(feature = "cli")]
pub(crate) const BUILTIN: &str = "builtin";

/// Undoes the escapes of a link, such as `%2B`.
pub(crate) fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
