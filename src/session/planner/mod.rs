//! Finds presses for a text, by trying ways to type each piece on copies of the session.

mod script;
mod search;
mod signs;
mod spelling;
mod trial;
mod words;

pub(crate) use search::presses_for;
