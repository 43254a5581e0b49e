//! A set of patterns, built in or read from files.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use super::read;
use super::tables::{Builder, Tables};
use super::trie::Node;
use crate::input::{Error, ReadOptions, Report, Text};

/// A set of patterns such as `+7 (903) XXXXXXX - Russia Beeline`. Clones share their memory.
///
/// Matching takes one step a digit, however many patterns there are.
#[derive(Clone)]
pub struct Patterns(pub(super) Arc<Tables>);

impl Patterns {
    /// The world's mobile operators. The index is part of the program, so this costs nothing.
    pub fn builtin() -> Self {
        Self(Arc::new(Tables {
            count: include!(concat!(env!("OUT_DIR"), "/patterns.count")),
            rows: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/patterns.rows"))),
            lines: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/patterns.lines"))),
            owners: Cow::Borrowed(include_bytes!(concat!(env!("OUT_DIR"), "/patterns.owners"))),
            names: Cow::Borrowed(include_str!(concat!(env!("OUT_DIR"), "/patterns.names"))),
        }))
    }

    /// Reads the content of a pattern file, in any form and encoding.
    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Result<(Self, Report), Error> {
        Self::from_text(Text::from_bytes(bytes, &options.stage(0.0, 0.2))?, options)
    }

    /// Like [`Patterns::from_bytes`], for a file. Errors name it.
    pub fn from_file(
        path: impl AsRef<Path>,
        options: &ReadOptions,
    ) -> Result<(Self, Report), Error> {
        Self::from_text(Text::from_file(path.as_ref(), &options.stage(0.0, 0.2))?, options)
    }

    fn from_text(text: Text, options: &ReadOptions) -> Result<(Self, Report), Error> {
        let mut builder = Builder::default();
        let report = read::read(text, &mut builder, &options.progress.stage(0.2, 0.9))?;
        let patterns = Self(Arc::new(builder.finish()));
        options.progress.advance(1, 1)?;
        Ok((patterns, report))
    }

    /// How many different patterns there are.
    pub fn count(&self) -> usize {
        self.0.count
    }

    pub(crate) fn is_builtin(&self) -> bool {
        matches!(self.0.rows, Cow::Borrowed(_))
    }

    #[inline]
    pub(crate) fn root(&self) -> Node<'_> {
        Node::root(&self.0)
    }
}

impl fmt::Debug for Patterns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Patterns").field("count", &self.count()).finish()
    }
}
