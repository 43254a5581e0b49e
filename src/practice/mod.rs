//! The typing trainer without its screen. It types on a phone of its own, so it teaches Smart
//! nothing and never sees the draft. Time and the random seed are passed in.

mod guide;
mod lesson;
mod own_text;
mod phrases;
mod records;
mod round;
#[cfg(test)]
mod tests;
mod trainer;
mod typing;

pub(crate) use lesson::Lesson;
pub(crate) use own_text::read_phrases;
pub(crate) use records::{Records, Run};
pub(crate) use round::Round;
pub(crate) use trainer::{RACE, Trainer};
