//! The whole application, driven by events and drawn into a buffer.

mod borders;
mod config;
mod explain;
mod keypad;
mod languages;
mod monkey;
mod numbers;
mod open;
mod phone;
mod practice;
mod views;

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::app::App;
use super::numbers::NumbersPanel;
use super::{Config, Depth, Setup, Source, ThemeName, Themes, View};
use crate::dictionary::{Dictionary, WordSources};
use crate::keypad::Language;
use crate::numbers::{PatternSources, Patterns};
use crate::session::{Host, Languages, Options, Session, Words};
use crate::store::{Autosave, Store};
use crate::tui::kit::{Buffer, Event, Jobs, Rect};

/// Fixed words, so that snapshots do not move with the built-in data.
const WORDS: [(&str, u64); 13] = [
    ("see", 400),
    ("you", 900),
    ("at", 500),
    ("home", 300),
    ("good", 450),
    ("gone", 120),
    ("hood", 10),
    ("inn", 15),
    ("I", 950),
    ("don't", 350),
    ("hello", 80),
    ("London", 30),
    ("café", 5),
];

struct Screen {
    app: App,
    events: Receiver<Event>,
    buffer: Buffer,
}

impl Screen {
    fn new(width: u16, height: u16) -> Screen {
        Screen::with(width, height, |_| ())
    }

    fn with(width: u16, height: u16, adjust: impl FnOnce(&mut Setup)) -> Screen {
        Screen::start(width, height, Options::default(), None, adjust)
    }

    fn start(
        width: u16,
        height: u16,
        options: Options,
        store: Option<Store>,
        adjust: impl FnOnce(&mut Setup),
    ) -> Screen {
        let dictionary = Dictionary::from_words(Language::English.layout(), WORDS);
        let words = Words { sources: WordSources::of(dictionary.layout().clone()), dictionary };
        let mut languages =
            Languages::new(words, store.as_ref().map(Store::catalog).unwrap_or_default());
        let saved = store.as_ref().map(Store::settings).unwrap_or_default();
        if saved.languages.is_some() {
            languages.set_chosen(saved.chosen_languages());
        }
        let mut keys = Config::default().keymap;
        keys.describe(options.scheme);
        let session = Session::of(languages, Options { host: Host::Screen, ..options });
        let mut setup = Setup {
            autosave: Autosave::new(store, &session),
            session,
            saved,
            numbers: NumbersPanel::new(PatternSources::default(), Patterns::builtin(), None),
            text: Source::New,
            keys,
            view: View::Default,
            practice: None,
            themes: Themes { current: ThemeName::Terminal, own: None, depth: Depth::Cube },
            warnings: Vec::new(),
        };
        adjust(&mut setup);
        let (sender, events) = mpsc::channel();
        let mut app = App::new(setup, Jobs::new(move |event| _ = sender.send(event)));
        app.start_saving();
        let mut screen = Screen { app, events, buffer: Buffer::default() };
        screen.resize(width, height);
        screen
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.frame(&mut self.buffer);
        self
    }

    fn draw(&mut self) -> &mut Self {
        self.resize(self.buffer.area.width, self.buffer.area.height)
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(input);
        self.draw()
    }

    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.send(Input::Key(code.into()))
    }

    fn ctrl(&mut self, c: char) -> &mut Self {
        self.send(Input::Key(KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL)))
    }

    /// A key for each character; a line break is Enter.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for c in keys.chars() {
            self.key(if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) });
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Input::Paste(text.into()))
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.send(Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks the first place that shows `label`.
    fn click(&mut self, label: &str) -> &mut Self {
        let text = self.text();
        let found = text.lines().enumerate().find_map(|(row, line)| {
            Some((line[..line.find(label)?].chars().count() as u16, row as u16))
        });
        let (column, row) = found.unwrap_or_else(|| panic!("no {label:?} in\n{text}"));
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    fn pass(&mut self, time: Duration) -> &mut Self {
        self.app.set_time(self.app.context.now + time);
        self.draw()
    }

    /// Applies the results of background work until the screen shows `text`.
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            match self.events.recv_timeout(Duration::from_secs(60)) {
                Ok(Event::Finished(effects)) => self.app.apply(effects),
                _ => panic!("no {text:?} in\n{}", self.text()),
            }
            self.draw();
        }
        self
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for row in self.buffer.rows() {
            row.iter().for_each(|cell| self.buffer.push_symbol(cell, &mut text));
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no {text:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} in\n{}", self.text());
        self
    }
}
