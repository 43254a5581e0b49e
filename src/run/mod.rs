//! `ninekey run`: the keypad in front of another program.
//!
//! ```text
//! terminal ─▶ input ─▶ typist ─▶ pty ─▶ program
//!                        │ strip           │
//! terminal ◀─────────── output ◀── pty ◀───┘
//! ```

mod input;
mod memory;
mod output;
mod process;
mod session;
mod splitter;
mod strip;
mod terminal;
mod typist;

use std::ffi::OsString;
use std::time::Instant;

use anyhow::Context;
use input::Keyboard;
pub(crate) use memory::Learning;
use memory::Memory;
use output::Display;
use process::Program;
pub(crate) use process::lead;
use session::Session;
use strip::Strip;
use terminal::Terminal;
use typist::Typist;

use crate::keypad::Orientation;
use crate::phone::{Controls, Phone};
use crate::store::Store;
use crate::tui::{Config, Keymap, Themes};

pub(crate) struct Setup {
    /// The arguments with which this executable calls [`lead`] for the command.
    pub(crate) leader_arguments: Vec<OsString>,
    pub(crate) phone: Phone,
    pub(crate) controls: Controls,
    pub(crate) orientation: Orientation,
    pub(crate) store: Option<Store>,
    pub(crate) config: Config,
    pub(crate) themes: Themes,
    pub(crate) learning: Learning,
    /// Take the top row's digits even where the terminal can tell them from the keypad's.
    pub(crate) takes_top_row: bool,
}

/// Runs the program to its end, and returns its status.
pub(crate) fn run(setup: Setup) -> anyhow::Result<u8> {
    let Setup { mut phone, controls, config, .. } = setup;
    let toggle = config.run.toggle;
    let device = crate::tui::terminal::open_device().context("`ninekey run` needs a terminal")?;
    let (terminal, watcher) = Terminal::new(device)?;
    let (size, program_size) = terminal.sizes();
    let program = Program::start(&setup.leader_arguments, &terminal.settings, program_size)
        .context("cannot make a terminal for the program")?;
    watcher.start()?;
    phone.set_revising(false);
    let memory = Memory::new(setup.store, setup.learning, &mut phone, &controls);
    let mut session = Session {
        terminal,
        program,
        keyboard: Keyboard::new(input::bytes_of_chord(toggle), !setup.takes_top_row),
        typist: Typist::new(phone, controls, setup.orientation, memory),
        display: Display::new(size),
        strip: Strip::new(setup.themes.theme(), Keymap::default(), toggle.label()),
        start: Instant::now(),
        has_terminal: false,
        ending: None,
    };
    Ok(session.run()?)
}
