//! Bytes to text: gzip, encodings, line endings and size limits.
//!
//! Readers of formats see only UTF-8 with `\n` between lines. [`Text`] holds a whole file, and
//! [`LineReader`] streams one of any size. A reader that writes its file back uses [`ByteLines`],
//! which changes no byte.

#[cfg(feature = "cli")]
mod byte_lines;
mod encoding;
mod error;
mod hint;
mod json;
mod options;
mod printable;
mod progress;
mod quoted;
mod report;
mod sniff;
#[cfg(feature = "cli")]
mod storage;
#[cfg(feature = "cli")]
mod stream;
mod text;
mod unpack;

#[cfg(feature = "cli")]
pub(crate) use byte_lines::{ByteLine, ByteLines};
pub use encoding::Encoding;
pub use error::{Error, ErrorKind};
pub(crate) use hint::Hint;
#[cfg(feature = "cli")]
pub(crate) use hint::with_advice;
pub(crate) use json::{JsonLevel, JsonWalker};
pub use options::ReadOptions;
pub(crate) use printable::{excerpt, grouped, plural, printable};
pub use progress::Progress;
#[cfg(feature = "cli")]
pub(crate) use quoted::is_closed;
pub(crate) use quoted::{count_quotes, quoted_cell};
pub use report::{Report, Skipped};
#[cfg(feature = "cli")]
pub(crate) use stream::LineReader;
pub(crate) use text::Text;
#[cfg(feature = "cli")]
pub(crate) use unpack::read_unpacked;

/// Among the files of `--dict` and `--patterns`, this name stands for the built-in data.
#[cfg(feature = "cli")]
pub(crate) const BUILTIN: &str = "builtin";

/// Undoes the escapes of a link, such as `%2B`.
pub(crate) fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
