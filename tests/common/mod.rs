//! The helpers that all the test programs share.

#[cfg(feature = "cli")]
mod cases;
#[cfg(feature = "cli")]
mod program;

#[cfg(feature = "cli")]
pub use self::{cases::*, program::*};
use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that tries the same inputs in every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
