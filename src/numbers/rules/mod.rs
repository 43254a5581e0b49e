//! The world's numbering rules: which numbers exist, how they are written and how they are dialled.
//!
//! `build/rules` compiles libphonenumber's regular expressions into one automaton. It gives a
//! number's region and type in one step a digit, and can say what an unfinished number may become.

mod automaton;
mod grouping;
mod kind;
mod plan;
mod row;

pub use kind::NumberType;
pub(super) use plan::{Allocation, Plan, Territory, WORLD, is_emergency};
