//! The optional language model: adding one, running it, and serving it to Smart as a scorer.

mod commands;
mod convert;
mod file;
mod first_tokens;
#[cfg(fuzzing)]
#[path = "../../fuzz/model.rs"]
pub(crate) mod fuzz;
mod hub;
mod math;
mod matrix;
mod network;
mod predictor;
mod prefixes;
mod safetensors;
mod scorers;
mod shape;
#[cfg(test)]
mod tests;
mod tokenizer;

pub(crate) use commands::{add, remove, show};
pub(crate) use scorers::{BackgroundScorer, WaitingScorer};
