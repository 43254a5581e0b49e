//! Dictionary and layout files: one reader a format, recognised from the content.

mod affixes;
mod aosp;
mod collector;
mod contest;
mod fields;
mod gboard;
mod hunspell;
mod json;
mod layouts;
mod lines;
mod load;
mod number;
mod order;
mod table;
#[cfg(test)]
mod tests;

pub(super) use collector::{MAX_WORDS, too_many_words};
pub(super) use load::PARSED;
#[cfg(feature = "cli")]
pub(crate) use load::read_text;
