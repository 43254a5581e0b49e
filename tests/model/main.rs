//! The language model, through the program. Only the tests in `real` download one.

#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

#[path = "../common/mod.rs"]
pub mod common;

#[cfg(feature = "model")]
mod adding;

#[cfg(feature = "model")]
mod downloading;
#[cfg(feature = "model")]
mod real;
#[cfg(feature = "model")]
mod tiny;

#[test]
#[cfg(not(feature = "model"))]
fn a_build_without_the_model_says_how_to_get_one() {
    let sandbox = common::Sandbox::new();
    sandbox.run("model add").refuses("--features full");
    assert_eq!(sandbox.out("type --no-model --mode smart 43556"), "Hello\n");
}
