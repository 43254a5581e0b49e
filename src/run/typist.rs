//! Gives keys to the typing session, and turns what it commits into bytes for the program.

use std::cell::LazyCell;
use std::time::Duration;
use std::{iter, mem};

use crossterm::event::{KeyCode, KeyEvent, KeyEventState, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;

use super::input::{Input, InputKind, Keyboard};
use super::output::Display;
use super::program::Program;
use super::shell::{self, Place};
use crate::phone::{Mode, Press};
use crate::session::{Command, KeyOrigin, KeypadState, ProgramKey, Reply, Session};
use crate::store::Autosave;
use crate::tty::kitty::{ESC, UNAMBIGUOUS, control_code, cursor_key};
use crate::tui::Config;
use crate::tui::kit::{Action, Binding, Chord, Keymap, PhoneAction, Theme, normalized};
use crate::tui::phone::SCOPE;

/// The program and its terminal, as they are while some keys are typed.
struct Target<'a> {
    /// The row looked like a shell's prompt when these keys came.
    is_at_prompt: bool,
    display: &'a mut Display,
    program: &'a mut Program,
}

/// Why keys pass through unseen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Secret {
    /// The program reads a line with echo off.
    Hidden,
    /// It seems to ask for one. The toggle key overrules that.
    Asked,
}

pub(crate) struct Typist {
    pub(super) keyboard: Keyboard,
    pub session: Session,
    pub keys: Keymap,
    pub toggle: Chord,
    pub theme: Theme,
    pub secret: Option<Secret>,
    /// Something that the strip shows may have changed.
    pub has_news: bool,
    autosave: Autosave,
    /// The place on a shell's line whose commands the session has, and whether they are for Smart.
    offered_for: Option<(Place, bool)>,
    commands: LazyCell<Vec<String>>,
}

impl Typist {
    /// With `takes_top_row`, its digits are presses even where the terminal can tell them from the
    /// keypad's.
    pub fn new(
        mut session: Session,
        autosave: Autosave,
        config: Config,
        theme: Theme,
        takes_top_row: bool,
    ) -> Typist {
        // A program may take Backspace as a command, so no word is changed once it is sent.
        session.set_revising(false);
        Typist {
            keyboard: Keyboard::new(!takes_top_row),
            session,
            keys: config.keymap,
            toggle: config.run.toggle,
            theme,
            secret: None,
            has_news: true,
            autosave,
            offered_for: None,
            commands: LazyCell::new(shell::commands),
        }
    }

    pub fn sync(&mut self) {
        self.autosave.sync(&mut self.session);
    }

    /// Whether the keypad has stepped back and has nothing to show.
    pub fn is_resting(&self) -> bool {
        let session = &self.session;
        session.keypad_state() != KeypadState::On
            && session.is_idle()
            && session.phone().open_mark().is_none()
    }

    pub(super) fn look_for_secret(&mut self, display: &mut Display, program: &Program) {
        let Display { modes, prompt, .. } = display;
        // Editors and pagers show what is typed by themselves, and ask the terminal for these.
        let is_editor =
            || modes.is_full_screen() || modes.brackets_pastes || modes.has_application_cursor();
        let is_asked = prompt.asks_for_secret(modes.is_full_screen())
            || prompt.follows_label() && program.reads_hidden_keys() && !is_editor();
        let asked = is_asked.then_some(Secret::Asked);
        self.set_secret(if program.reads_hidden_line() { Some(Secret::Hidden) } else { asked });
    }

    fn set_secret(&mut self, secret: Option<Secret>) {
        self.has_news |= mem::replace(&mut self.secret, secret) != secret;
        self.session.set_password(secret.is_some());
    }

    /// Takes what the terminal has sent. Returns whether any of it came from the user.
    pub(super) fn take(
        &mut self,
        typed: &[u8],
        now: Duration,
        display: &mut Display,
        program: &mut Program,
    ) -> bool {
        let inputs = self.keyboard.read(typed, now, display);
        let has_typed = inputs.iter().any(|input| input.kind != InputKind::Answer);
        self.look_for_secret(display, program);
        let target =
            &mut Target { is_at_prompt: display.prompt.looks_like_shell(), display, program };
        let was_resting = self.is_resting().then(|| self.session.keypad_state());
        self.session.set_time(now);
        self.send_commit(target);
        for Input { kind, bytes } in inputs {
            match kind {
                InputKind::Key(key) => self.take_key(key, &bytes, now, target),
                InputKind::Other => self.pass(&bytes, target),
                InputKind::Answer if !self.session.is_menu_open() => {
                    self.session.commit();
                    self.send_commit(target);
                    target.program.unsent.extend(bytes);
                }
                InputKind::Answer | InputKind::Silent => target.program.unsent.extend(bytes),
            }
        }
        if !self.is_resting() || was_resting != Some(self.session.keypad_state()) {
            self.has_news = true;
            self.sync();
        }
        has_typed
    }

    fn take_key(&mut self, key: KeyEvent, bytes: &[u8], now: Duration, target: &mut Target) {
        let mut origin = match key.state.contains(KeyEventState::KEYPAD) {
            true => KeyOrigin::Keypad,
            false if self.keyboard.has_kitty => KeyOrigin::Keyboard,
            false => KeyOrigin::Unknown,
        };
        let (key, state) = (normalized(key), self.session.keypad_state());
        if self.toggle.fits(key) && self.secret != Some(Secret::Hidden) {
            if self.secret.is_some() {
                target.display.prompt.overrule();
                self.set_secret(None);
            }
            if state != KeypadState::Password || self.session.keypad_state() != KeypadState::On {
                self.session.toggle_keypad();
            }
            return self.send_commit(target);
        }

        let mut press = None;
        if state == KeypadState::On || (state, origin) == (KeypadState::Aside, KeyOrigin::Keypad) {
            self.offer_commands(target);
            // Only what `[keys.phone]` changes applies. The screen's other keys are the program's.
            let action = action_of(self.keys.of(SCOPE), key);
            if action != action_of(SCOPE.defaults.iter(), key) {
                (press, origin) = (action.and_then(press_of), KeyOrigin::Keyboard);
            }
        }
        let reply = match (press, key.code) {
            (Some(press), _) => self.session.press(press, now),
            _ if key.modifiers != KeyModifiers::NONE => return self.pass(bytes, target),
            // These three are commands in many programs, so they go as they came.
            (_, KeyCode::Tab) => self.session.key('\t', KeyOrigin::Keyboard, now),
            (_, KeyCode::Enter) => self.session.key('\n', KeyOrigin::Keyboard, now),
            (_, KeyCode::Char(' ')) => self.session.key(' ', KeyOrigin::Keyboard, now),
            (_, KeyCode::Char(c)) => self.session.key(c, origin, now),
            _ => return self.pass(bytes, target),
        };
        self.send_commit(target);
        match reply {
            Reply::PassThrough => self.send(bytes, target),
            Reply::Command(Command::Send(key)) => self.pass(&bytes_of(key, target), target),
            _ => {}
        }
    }

    /// Sends the pending word, and then something whose effect on the program's text is unknown.
    fn pass(&mut self, bytes: &[u8], target: &mut Target) {
        const CTRL_C: u8 = 3;
        const CTRL_U: u8 = 21;
        self.session.commit();
        self.send_commit(target);
        let starts_line = matches!(bytes.last(), Some(&(b'\r' | b'\n' | CTRL_C | CTRL_U)));
        self.session.set_text_before(starts_line.then_some(""));
        self.send(bytes, target);
    }

    fn send_commit(&mut self, target: &mut Target) {
        let commit = self.session.take_commit();
        if !commit.is_empty() {
            let erased =
                iter::repeat_n(target.program.erase_byte(), commit.delete.graphemes(true).count());
            let typed = commit.insert.bytes().map(|byte| if byte == b'\n' { b'\r' } else { byte });
            self.send(&erased.chain(typed).collect::<Vec<_>>(), target);
        }
    }

    fn send(&self, bytes: &[u8], target: &mut Target) {
        target.display.prompt.follow_typing(bytes, self.secret.is_some());
        target.program.unsent.extend(bytes);
    }

    /// At a shell's prompt nothing is corrected, and commands are words.
    fn offer_commands(&mut self, target: &Target) {
        if !self.session.is_idle() {
            return;
        }
        let is_shell = target.is_at_prompt
            || target.program.foreground_job().is_some_and(shell::is_interactive);
        let place = is_shell.then(|| Place::after(&target.display.prompt.typed()));
        let wanted = place.map(|place| (place, self.session.mode() == Mode::Smart));
        if wanted == self.offered_for {
            return;
        }
        self.offered_for = wanted;
        let mut words = Vec::new();
        if let Some((place, is_smart)) = wanted {
            // T9 ranks prefixes, so the start of `e2image` would displace `echo`.
            let fits = |name: &str| is_smart || name.chars().all(char::is_alphabetic);
            words.extend(
                self.commands.iter().filter(|name| place.offers(name) && fits(name)).cloned(),
            );
        }
        self.session.set_extra_words(words);
        self.session.set_correcting(place.is_none());
    }
}

/// What a key is bound to by its own name, and not as one of a class such as the letters.
fn action_of<'a>(mut bindings: impl Iterator<Item = &'a Binding>, key: KeyEvent) -> Option<Action> {
    let fits = |chord: &Chord| !matches!(chord, Chord::AnyOf(_)) && chord.fits(key);
    bindings.find(|binding| binding.chords.iter().any(fits)).map(|binding| binding.action)
}

fn press_of(action: Action) -> Option<Press> {
    match action {
        Action::Phone(PhoneAction::Press(press)) => Some(press),
        Action::Phone(PhoneAction::Digit(key)) => Some(Press::Digit(key)),
        _ => None,
    }
}

/// A key of the menu, as the program has asked to get it.
fn bytes_of(key: ProgramKey, target: &Target) -> Vec<u8> {
    let is_unambiguous = target.display.modes.kitty_flags() & UNAMBIGUOUS != 0;
    let arrow = |action| cursor_key(action, target.display.modes.has_application_cursor());
    match key {
        ProgramKey::Escape if is_unambiguous => b"\x1b[27u".into(),
        ProgramKey::Ctrl(c) if is_unambiguous => format!("\x1b[{};5u", u32::from(c)).into(),
        ProgramKey::Escape => vec![ESC],
        ProgramKey::Ctrl(c) => control_code(c).into_iter().collect(),
        ProgramKey::Tab => vec![b'\t'],
        ProgramKey::Backspace => vec![target.program.erase_byte()],
        ProgramKey::Up => arrow(b'A'),
        ProgramKey::Down => arrow(b'B'),
        ProgramKey::Right => arrow(b'C'),
        ProgramKey::Left => arrow(b'D'),
        ProgramKey::Home => arrow(b'H'),
        ProgramKey::End => arrow(b'F'),
        ProgramKey::Delete => b"\x1b[3~".into(),
        ProgramKey::PageUp => b"\x1b[5~".into(),
        ProgramKey::PageDown => b"\x1b[6~".into(),
        ProgramKey::WordRight => b"\x1b[1;5C".into(),
        ProgramKey::WordLeft => b"\x1b[1;5D".into(),
    }
}
