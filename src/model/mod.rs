//! The optional language model: adding one, running it, and serving it to Smart as a scorer.

mod background;
mod convert;
mod file;
mod first_tokens;
#[cfg(fuzzing)]
#[path = "../../fuzz/model.rs"]
pub(crate) mod fuzz;
mod hub;
mod install;
mod math;
mod matrix;
mod network;
mod predictor;
mod prefixes;
mod safetensors;
mod shape;
#[cfg(test)]
mod tests;
mod tokenizer;
mod waiting;

pub(crate) use background::BackgroundScorer;
pub(crate) use hub::DEFAULT_MODEL;
pub(crate) use install::{Installed, Source, Stage};
pub(crate) use waiting::WaitingScorer;
