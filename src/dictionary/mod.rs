//! Words and their weights, indexed by keys.
//!
//! Each layer uses only those before it: `index`, `word_set`, `model`, `pack`, `dictionary`, and
//! then the ways to make a dictionary, such as `open` and `read`.

mod catalog;
#[expect(clippy::module_inception, reason = "the type has its own file, below its users")]
mod dictionary;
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
mod prose;
mod read;
mod samples;
mod second;
mod sources;
mod survey;
#[cfg(test)]
mod tests;
mod weight;
mod word_set;

pub(crate) use catalog::Catalog;
pub use dictionary::Dictionary;
pub(crate) use edit::MAX_EDITED;
pub(crate) use index::{MAX_LETTERS, WordId};
pub(crate) use joins::Joined;
pub(crate) use learned::{ContextKeys, Learned};
pub(crate) use list::WordList;
pub(crate) use model::{Forecast, Token};
pub use pack::Pack;
#[cfg(fuzzing)]
pub(crate) use pack::damage as pack_damage;
pub(crate) use pack::{ModelSource, PackSources};
pub(crate) use personal::{OwnWordError, own_word};
pub(crate) use prose::words_of;
pub(crate) use read::read_text;
pub(crate) use samples::{SAMPLES, Sample};
pub(crate) use sources::WordSources;
pub(crate) use survey::ExactWeight;
pub(crate) use word_set::Place;
