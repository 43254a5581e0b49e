//! `ninekey run`: the keypad in front of another program.
//!
//! ```text
//! terminal ─▶ input ─▶ typist ─▶ pty ─▶ program
//!                        │ strip           │
//! terminal ◀─────────── output ◀── pty ◀───┘
//! ```

mod answers;
#[cfg(fuzzing)]
#[path = "../../fuzz/terminal.rs"]
pub(crate) mod fuzz;
mod input;
mod leader;
mod output;
mod program;
mod prompt;
mod relay;
mod shell;
mod strip;
mod typist;

pub(crate) use leader::lead;
pub(crate) use relay::run;
pub(crate) use typist::Typist;
