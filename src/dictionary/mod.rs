//! Words and their weights, indexed by keys.
//!
//! Each layer uses only those before it: `index`, `word_set`, `model`, `pack`, `dictionary`, and
//! then the ways to make a dictionary, `read` and `sources`.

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
mod pack;
mod personal;
mod prefixes;
mod read;
mod sources;
#[cfg(feature = "cli")]
mod survey;
mod tallies;
#[cfg(test)]
mod tests;
mod weight;
mod word_set;

pub use dictionary::Dictionary;
pub(crate) use index::{tree::keep_least, words::WordId};
pub(crate) use joins::Joined;
pub(crate) use learned::{ContextKeys, Followers, Learned};
pub(crate) use list::MAX_LETTERS;
pub(crate) use model::{Forecast, Token};
pub use pack::Pack;
#[cfg(fuzzing)]
pub(crate) use pack::damage as pack_damage;
pub(crate) use personal::own_word;
pub(crate) use sources::{Catalog, WordSources};
pub(crate) use weight::likeliest_first;
pub(crate) use word_set::Place;
#[cfg(feature = "cli")]
pub(crate) use {
    edit::{ExactWeight, MAX_EDITED},
    list::WordList,
    model::train::words_of,
    pack::Emoji,
    pack::writer::{ModelSource, PackSources},
    personal::OwnWordError,
    read::{SAMPLES, read_text, sample_named},
};
