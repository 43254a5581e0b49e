//! Why an engine shows what it shows. The figures are read from the tables that the engines
//! decide by, at a cost that does not grow with the dictionary.

mod lists;
mod smart;
mod t2005;
mod t9;
#[cfg(test)]
mod tests;

pub(crate) use smart::{SmartOdds, percent};
pub(crate) use t9::{PrefixSums, short};
pub(crate) use t2005::WordsLeft;
