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
mod output;
mod process;
mod prompt;
mod relay;
mod shell;
mod strip;
mod terminal;
mod typist;

use std::ffi::OsString;
use std::io;
use std::time::Instant;

use anyhow::Context;
use input::Keyboard;
use output::Display;
use process::Program;
pub(crate) use process::lead;
use relay::Relay;
use strip::Strip;
use terminal::Terminal;
use typist::Typist;

use crate::session::Session;
use crate::signals::Signals;
use crate::store::Autosave;
use crate::tty::Device;
use crate::tui::{Config, Themes};

pub(crate) struct Setup {
    /// The arguments with which this executable calls [`lead`] for the command.
    pub(crate) leader_arguments: Vec<OsString>,
    pub(crate) session: Session,
    pub(crate) autosave: Autosave,
    pub(crate) config: Config,
    pub(crate) themes: Themes,
    /// Take the top row's digits even where the terminal can tell them from the keypad's.
    pub(crate) takes_top_row: bool,
}

/// Runs the program to its end, and returns its status.
pub(crate) fn run(setup: Setup) -> anyhow::Result<u8> {
    let Setup { session, autosave, config, .. } = setup;
    let device = Device::open().context("`ninekey run` needs a terminal")?;
    let settings = rustix::termios::tcgetattr(io::stdin())?;
    let (size, program_size) = terminal::sizes(&device);
    let signals = Signals::catch()?;
    let program = Program::start(&setup.leader_arguments, &settings, program_size)
        .context("cannot make a terminal for the program")?;
    // This blocks a signal. The program must not inherit that, and the saver's thread must.
    let terminal = Terminal::new(device, settings, signals)?;
    let mut relay = Relay {
        terminal,
        program,
        keyboard: Keyboard::new(!setup.takes_top_row),
        typist: Typist::new(session, autosave, config.keymap, config.run.toggle),
        display: Display::new(size),
        strip: Strip::new(setup.themes.theme()),
        start: Instant::now(),
        has_terminal: false,
        ending: None,
        string_deadline: None,
    };
    Ok(relay.run()?)
}
