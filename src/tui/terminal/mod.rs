//! The real terminal: taking it over, reading from it, and giving it back.

pub(super) mod clipboard;
#[cfg(not(unix))]
mod console;
mod guard;
#[cfg(unix)]
mod inbox;
#[cfg(unix)]
mod keyboard;
mod painter;
#[cfg(unix)]
mod unix;

use std::io;

use anyhow::Context;
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;

#[cfg(unix)]
pub(super) use crate::signals::job_control::check_suspend;
#[cfg(unix)]
use crate::signals::{Signals, job_control};
use crate::tty::Device;
use crate::tui::kit::{Buffer, Jobs, Rect};
#[cfg(not(unix))]
pub(super) use console::Inbox;
#[cfg(unix)]
pub(super) use inbox::Inbox;
use painter::Painter;

/// Bounds the cell buffers, whatever size the terminal claims.
const MAX_SIZE: (u16, u16) = (1000, 500);

/// Draws on the terminal itself, so that standard output stays free for the text.
pub(super) struct Terminal {
    device: Device,
    /// `None` while a shell has the terminal.
    painter: Option<Painter>,
    key_flags: Option<u16>,
}

impl Terminal {
    /// Takes the terminal over, draws the first frame, and only then starts the threads that wait
    /// for signals. With `tells_keypad`, a terminal that can is asked to tell the keypad's digits
    /// from the top row's.
    #[cfg_attr(not(unix), allow(unused_variables, reason = "the console cannot tell"))]
    pub(super) fn open(
        jobs: &Jobs,
        tells_keypad: bool,
        draw: &mut dyn FnMut(&mut Buffer),
    ) -> anyhow::Result<Terminal> {
        let device = Device::open()
            .context("the phone needs a terminal; to replay presses, use `ninekey type`")?;
        #[cfg(unix)]
        let (signals, key_flags) =
            (Signals::catch()?, tells_keypad.then_some(crate::tty::kitty::KEYPAD_FLAGS));
        #[cfg(not(unix))]
        let key_flags = None;
        guard::restore_on_panic();
        let mut terminal = Terminal { device, painter: Some(blank_painter()), key_flags };
        guard::enter(key_flags)?;
        // A terminal that has gone already is noticed at the next frame.
        let _ = terminal.draw(draw);
        #[cfg(unix)]
        unix::watch(signals, jobs.clone())?;
        #[cfg(not(unix))]
        console::watch(jobs.clone())?;
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, draw: &mut dyn FnMut(&mut Buffer)) -> io::Result<()> {
        self.painter.as_mut().map_or(Ok(()), |painter| painter.paint(&mut self.device, draw))
    }

    /// Asks the terminal to copy. It never says whether it did.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.device, CopyToClipboard::to_clipboard_from(text))
    }

    /// Starts again from a blank screen of the present size.
    pub(super) fn reset(&mut self) {
        self.painter = self.painter.take().map(|_| blank_painter());
    }

    /// Takes the terminal over again, after whatever a shell did to it meanwhile.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        self.painter = None;
        #[cfg(unix)]
        if !unix::wait_for_foreground()? {
            return Ok(());
        }
        guard::restore();
        guard::enter(self.key_flags)?;
        self.painter = Some(blank_painter());
        Ok(())
    }

    /// Gives the terminal back and stops the process until it is continued.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub(super) fn suspend(&mut self, is_whole_job: bool) -> io::Result<()> {
        #[cfg(unix)]
        {
            guard::restore();
            if is_whole_job { job_control::stop_whole_job()? } else { job_control::stop()? }
        }
        self.resume()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        guard::restore();
    }
}

#[cfg(not(unix))]
pub(super) fn check_suspend() -> Result<(), &'static str> {
    Err("This system cannot suspend a program")
}

fn blank_painter() -> Painter {
    let (width, height) = match crossterm::terminal::size() {
        Ok((width, height)) if width > 0 && height > 0 => (width, height),
        _ => (80, 24),
    };
    Painter::new(Rect::new(0, 0, width.min(MAX_SIZE.0), height.min(MAX_SIZE.1)))
}
