//! Bytes to text: gzip, encodings, line endings and size limits.
//!
//! Readers of formats see only UTF-8 with `\n` between lines. [`Text`] holds a whole file, and
//! [`LineReader`] streams one of any size. A reader that writes its file back uses [`ByteLines`],
//! which changes no byte.

mod byte_lines;
mod encoding;
mod error;
mod hint;
mod json;
mod printable;
mod progress;
mod quoted;
mod report;
mod sniff;
mod storage;
mod stream;
mod text;
mod unpack;

pub(crate) use byte_lines::{ByteLine, ByteLines};
pub use encoding::Encoding;
pub use error::{Error, ErrorKind};
pub(crate) use hint::Hint;
pub(crate) use json::{JsonLevel, JsonWalker};
pub(crate) use printable::{excerpt, grouped, plural, printable};
pub use progress::Progress;
pub(crate) use quoted::{count_quotes, is_closed, quoted_cell};
pub use report::{Report, Skipped};
pub(crate) use storage::Storage;
pub(crate) use stream::LineReader;
pub(crate) use text::Text;
pub(crate) use unpack::read_unpacked;

/// Among the files of `--dict` and `--patterns`, this name stands for the built-in data.
pub(crate) const BUILTIN: &str = "builtin";

/// Undoes the escapes of a link, such as `%2B`.
pub(crate) fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// How to read a dictionary or pattern file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Replaces the guess. A byte order mark still wins, since it is not a guess.
    pub encoding: Option<Encoding>,
    /// Lets another thread watch and cancel the reading.
    pub progress: Progress,
}

impl ReadOptions {
    /// The same options for one stage of the work, which fills `from..to` of the progress.
    pub(crate) fn stage(&self, from: f32, to: f32) -> Self {
        Self { encoding: self.encoding, progress: self.progress.stage(from, to) }
    }
}
