//! Why an engine shows what it shows. The figures are read from the tables that the engines
//! decide by, at a cost that does not grow with the dictionary.

mod rules;
mod smart;
#[cfg(test)]
mod tests;

pub(crate) use rules::{PrefixSums, WordsLeft, short};
pub(crate) use smart::{SmartOdds, WordOdds, percent};
