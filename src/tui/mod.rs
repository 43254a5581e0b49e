//! The screen: event → keymap → action → the screen in front → effects → draw.

mod app;
mod config;
mod edit;
mod engines;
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
mod welcome;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::dictionary::WordSources;
use crate::keypad::Orientation;
use crate::phone::{Phone, Scheme};
use crate::store::Store;
use app::App;
pub(crate) use config::{Config, Pause};
pub(crate) use edit::{Document, Source};
pub(crate) use kit::action::View;
use kit::event::{Event, Exit};
pub(crate) use kit::keymap::Keymap;
pub(crate) use kit::theme::{Depth, ThemeName, Themes};
pub(crate) use numbers::NumbersPanel;
pub(crate) use open::Remembered;
pub(crate) use practice::PracticeSetup;
use terminal::{Inbox, Terminal};

/// A burst of input is handled without drawing for at most this long.
const MAX_BURST: Duration = Duration::from_millis(30);

/// What the phone starts with.
pub(crate) struct Setup {
    pub(crate) phone: Phone,
    /// What the phone's dictionary was made of.
    pub(crate) words: WordSources,
    pub(crate) numbers: NumbersPanel,
    pub(crate) store: Option<Store>,
    /// The files that were opened before, newest first.
    pub(crate) recent: Vec<String>,
    pub(crate) orientation: Orientation,
    pub(crate) scheme: Scheme,
    pub(crate) pause: Pause,
    pub(crate) text: Source,
    pub(crate) keys: Keymap,
    pub(crate) view: View,
    /// Start in the trainer.
    pub(crate) practice: Option<PracticeSetup>,
    pub(crate) themes: Themes,
    /// What loading the files had to say.
    pub(crate) warnings: Vec<String>,
}

/// Runs the phone until it is closed, and returns the status for the process.
pub(crate) fn run(mut setup: Setup) -> anyhow::Result<u8> {
    let (mut inbox, jobs) = Inbox::new()?;
    let practice = setup.practice.take();
    let tells_keypad = matches!(setup.text, Source::File(_));
    let mut app = App::new(setup, jobs.clone());
    match practice {
        Some(practice) => app.start_practice(practice)?,
        None => app.offer_language(&languages::system_languages()),
    }
    let mut terminal = Terminal::open(&jobs, tells_keypad, |buffer| app.frame(buffer))?;
    app.start_saving();
    // Talking to it fails only when the terminal is gone.
    let exit = event_loop(&mut app, &mut terminal, &mut inbox).unwrap_or(Exit::HUNG_UP);
    drop(terminal);

    app.phone_panel.phone.finish();
    app.save_everything();
    if exit == Exit::Done {
        let text = app.phone().text();
        if !text.is_empty() {
            writeln!(io::stdout(), "{text}")?;
        }
        app.saving.clear_draft();
    }
    Ok(exit.status())
}

fn event_loop(app: &mut App, terminal: &mut Terminal, inbox: &mut Inbox) -> io::Result<Exit> {
    let start = Instant::now();
    loop {
        // Before the frame, since a terminal can stall for ever.
        app.save();
        if let Some(text) = app.take_clipboard() {
            terminal.copy(&text)?;
        }
        terminal.draw(|buffer| app.frame(buffer))?;
        // With nothing to animate, this sleeps until the next event.
        let mut next = inbox.next(app.next_wake().map(|wake| wake.saturating_sub(start.elapsed())));
        let woke = start.elapsed();
        app.set_time(woke);
        app.watch_words();
        while let Some(event) = next {
            match event {
                Event::Resize => terminal.reset(),
                Event::Input(input) => app.handle(input),
                Event::Finished(effects) => app.apply(effects),
                Event::Suspend { is_whole_job } => {
                    app.save_everything();
                    app.saving.flush();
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
