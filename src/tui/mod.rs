//! The screen. Imports go one way: `app` holds the screens, and they are made of the `kit`.
//!
//! An event goes through the keymap to an action, and that to the screen in front, which returns
//! effects. The app carries them out, and draws the next frame.

mod app;
mod config;
pub(crate) mod edit;
mod explain;
pub(crate) mod kit;
mod languages;
mod numbers;
mod open;
pub(crate) mod phone;
mod popups;
mod practice;
mod screens;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
mod views;
mod words;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use app::App;
pub(crate) use app::Setup;
pub(crate) use config::{Config, Pause};
pub(crate) use edit::{Document, FileToEdit, Place, Source, add_toggle};
pub(crate) use kit::{Depth, ThemeName, Themes, View};
use kit::{Event, Exit};
pub(crate) use numbers::NumbersPanel;
pub(crate) use open::Remembered;
pub(crate) use practice::PracticeSetup;
use terminal::{Inbox, Terminal};

/// A burst of input is handled without drawing for at most this long.
const MAX_BURST: Duration = Duration::from_millis(30);

/// Runs the phone until it is closed, and returns the status for the process.
pub(crate) fn run(mut setup: Setup) -> anyhow::Result<u8> {
    let (mut inbox, jobs) = Inbox::new()?;
    let practice = setup.practice.take();
    let tells_keypad = matches!(&setup.text, Source::File(file) if !file.takes_top_row);
    let mut app = App::new(setup, jobs.clone());
    let effects = match practice {
        Some(practice) => practice::start(practice, &app.context)?,
        None if app.notice.is_some() => Vec::new(),
        None => languages::offer(&languages::system_languages(), &mut app.context),
    };
    app.apply(effects);
    let mut terminal = Terminal::open(&jobs, tells_keypad, &mut |buffer| app.frame(buffer))?;
    app.start_saving();
    // Talking to it fails only when the terminal is gone.
    let exit = event_loop(&mut app, &mut terminal, &mut inbox).unwrap_or(Exit::HUNG_UP);
    drop(terminal);

    app.finish(exit);
    if exit == Exit::Done {
        let text = app.phone().text();
        if !text.is_empty() {
            writeln!(io::stdout(), "{text}")?;
        }
        app.text.clear_draft(&app.context);
    }
    Ok(exit.status())
}

fn event_loop(app: &mut App, terminal: &mut Terminal, inbox: &mut Inbox) -> io::Result<Exit> {
    let start = Instant::now();
    loop {
        // Before the frame, since a terminal can stall for ever.
        app.sync();
        app.save(false);
        if let Some(text) = app.clipboard.take() {
            terminal.copy(&text)?;
        }
        terminal.draw(&mut |buffer| app.frame(buffer))?;
        // With nothing to animate, this sleeps until the next event.
        let mut next = inbox.next(app.next_wake().map(|wake| wake.saturating_sub(start.elapsed())));
        let woke = start.elapsed();
        app.set_time(woke);
        app.sync();
        while let Some(event) = next {
            match event {
                Event::Resize => terminal.reset(),
                Event::Input(input) => app.handle(input),
                Event::Finished(effects) => app.apply(effects),
                Event::Suspend { is_whole_job } => {
                    app.sync();
                    app.save(true);
                    app.context.autosave.flush();
                    terminal.suspend(is_whole_job)?;
                }
                Event::Resume => terminal.resume()?,
                Event::Exit(exit) => return Ok(exit),
            }
            if let Some(exit) = app.exit {
                return Ok(exit);
            }
            let has_time = start.elapsed() < woke + MAX_BURST;
            next = has_time.then(|| inbox.next(Some(Duration::ZERO))).flatten();
        }
    }
}
