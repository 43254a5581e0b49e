//! Words and their weights, indexed by keys.
//!
//! Each layer uses only those before it: `index`, `word_set`, `model`, `pack`, `dictionary`, and
//! then the ways to make a dictionary, such as `open` and `read`.

mod catalog;
#[expect(clippy::module_inception, reason = "the type has its own file, below its users")]
mod dictionary;
#[cfg(feature = "cli")]
mod edit;
mod index;
mod joins;
mod learned;
mod leb128;
mod list;
mod model;
mod open;
mod pack;
mod personal;
mod prefixes;
#[cfg(feature = "cli")]
mod prose;
mod read;
mod samples;
mod second;
mod sources;
#[cfg(feature = "cli")]
mod survey;
#[cfg(test)]
mod tests;
mod weight;
mod word_set;

pub(crate) use catalog::Catalog;
pub use dictionary::Dictionary;
pub(crate) use index::{MAX_LETTERS, WordId};
pub(crate) use joins::Joined;
pub(crate) use learned::{ContextKeys, Learned};
pub(crate) use model::{Forecast, Token};
pub use pack::Pack;
#[cfg(fuzzing)]
pub(crate) use pack::damage as pack_damage;
pub(crate) use personal::own_word;
pub(crate) use sources::WordSources;
pub(crate) use word_set::Place;
#[cfg(feature = "cli")]
pub(crate) use {
    edit::MAX_EDITED,
    list::WordList,
    pack::{ModelSource, PackSources},
    personal::OwnWordError,
    prose::words_of,
    read::read_text,
    samples::{SAMPLES, Sample},
    survey::ExactWeight,
};
