//! The real terminal: taking it over, hearing from it, and giving it back.

mod guard;
#[cfg(unix)]
mod unix;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event as Input;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::app::App;
use super::event::{Event, Exit};
use guard::Guard;

/// Bounds the cell buffers, whatever size the terminal claims.
const LARGEST: (u16, u16) = (1000, 500);

/// Holds a whole frame, so that it reaches the terminal in one write.
const FRAME_BYTES: usize = 64 << 10;

type Frames = ratatui::Terminal<CrosstermBackend<BufWriter<Forgiving>>>;

/// Draws on the terminal itself, so that standard output stays free for the text.
pub(super) struct Terminal {
    frames: Frames,
    guard: Guard,
}

impl Terminal {
    /// Takes the terminal over, draws the first frame, and only then starts the threads that send
    /// events.
    pub(super) fn open(app: &mut App, events: Sender<Event>) -> anyhow::Result<Terminal> {
        let guard = Guard::new()?;
        // Signals are caught before there is anything to restore.
        #[cfg(unix)]
        let signals = unix::catch_signals()?;
        guard.enter()?;
        let mut terminal = Terminal { frames: blank_frames(&guard)?, guard };
        terminal.draw(app)?;
        #[cfg(unix)]
        unix::watch(signals, &events)?;
        Terminal::listen(events)?;
        Ok(terminal)
    }

    /// Starts the thread that reads keys. It is never joined: on a closed terminal it spins.
    fn listen(events: Sender<Event>) -> io::Result<()> {
        let read = move || {
            while let Ok(input) = crossterm::event::read() {
                let _ = match input {
                    // On Unix we hear the signal ourselves, from before this thread is listening.
                    Input::Resize(..) if cfg!(unix) => continue,
                    Input::Resize(..) => events.send(Event::Resize),
                    input => events.send(Event::Input(input)),
                };
            }
            let _ = events.send(Event::Exit(Exit::HUNG_UP));
        };
        thread::Builder::new().name("input".into()).spawn(read).map(drop)
    }

    pub(super) fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if let Some(text) = app.take_clipboard() {
            execute!(self.frames.backend_mut(), CopyToClipboard::to_clipboard_from(text))?;
        }
        self.frames.draw(|frame| app.frame(frame.buffer_mut())).map(drop)
    }

    /// Starts again from a blank screen of the present size.
    pub(super) fn reset(&mut self) -> io::Result<()> {
        self.frames = blank_frames(&self.guard)?;
        Ok(())
    }

    /// Takes the terminal over again, after whatever a shell did to it meanwhile.
    pub(super) fn resume(&mut self) -> io::Result<()> {
        self.guard.leave();
        self.guard.enter()?;
        self.reset()
    }

    /// Gives the terminal back and stops the process until it is continued.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            self.guard.leave();
            unix::stop()?;
        }
        self.resume()
    }
}

/// Asks for the whole job to be suspended, as Ctrl-Z does elsewhere, or says why not.
pub(super) fn request_suspend() -> Result<(), &'static str> {
    #[cfg(unix)]
    return unix::request_suspend();
    #[cfg(not(unix))]
    Err("This system cannot suspend a program")
}

/// A fixed viewport spares ratatui its own size and cursor queries, which go to standard output.
fn blank_frames(guard: &Guard) -> io::Result<Frames> {
    let (width, height) = match crossterm::terminal::size() {
        Ok((width, height)) if width > 0 && height > 0 => (width, height),
        _ => (80, 24),
    };
    let area = Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1));
    let mut out = BufWriter::with_capacity(FRAME_BYTES, Forgiving(guard.device()?));
    queue!(out, Clear(ClearType::All))?;
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    ratatui::Terminal::with_options(CrosstermBackend::new(out), options)
}

/// Ignores a terminal that has gone, since ratatui panics on that when it is dropped. The hang-up
/// arrives as an event.
struct Forgiving(File);

impl Write for Forgiving {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.0.write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
