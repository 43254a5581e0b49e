//! What the phone's keys and clicks do.

use crossterm::event::{KeyCode, KeyEvent};

use super::PhonePanel;
use super::commands::effects_of;
use super::layout::Layout;
use crate::keypad::{Key, Orientation};
use crate::phone::{Mode, Motion, Phone, Press, Reply, Scheme, State};
use crate::tui::kit::action::{Action, PhoneAction, Trigger};
use crate::tui::kit::effect::{Effect, Effects, tell, warn};
use crate::tui::kit::keymap::Keymap;

impl PhonePanel {
    pub(in crate::tui) fn act(
        &mut self,
        action: PhoneAction,
        trigger: Trigger,
        keys: &Keymap,
    ) -> Effects {
        let is_choosing = self.phone.state() != State::Idle;
        let had_effect = match (action, trigger) {
            (PhoneAction::Press(press), _) => return self.press(press, trigger),
            (PhoneAction::Digit(key), _) => {
                return self.press(Press::Digit(self.orientation.translate(key)), trigger);
            }
            (PhoneAction::Type, Trigger::Key(KeyEvent { code: KeyCode::Char(c), .. })) => {
                return self.type_char(c, trigger, keys);
            }
            (PhoneAction::Arrow(step), _) if is_choosing => {
                return self.press(if step > 0 { Press::Next } else { Press::Previous }, trigger);
            }
            (PhoneAction::Arrow(rows) | PhoneAction::Rows(rows), _) => self.move_rows(rows),
            (PhoneAction::Page(pages), _) => {
                self.move_rows(pages * self.place.area.height.max(1) as i16)
            }
            (PhoneAction::Move(motion), _) => self.phone.move_cursor(motion),
            (PhoneAction::Point, Trigger::Mouse(at)) => {
                let offset = Layout::of(&self.phone, self.place).offset_at(at);
                self.phone.move_cursor(Motion::To(offset))
            }
            (PhoneAction::DeleteForward, _) => self.phone.delete_forward(),
            _ => {
                self.controls.close();
                return self.run_command(action, keys);
            }
        };
        if !matches!(trigger, Trigger::Effect) {
            self.controls.close();
        }
        hint_unless(had_effect, trigger)
    }

    /// Takes a key before the keymap sees it, while keys type themselves.
    pub(in crate::tui) fn type_verbatim(&mut self, key: KeyEvent) -> bool {
        let c = match key.code {
            _ if !self.is_verbatim || !key.modifiers.is_empty() => return false,
            KeyCode::Char(c) => c,
            KeyCode::Tab => '\t',
            _ => return false,
        };
        self.phone.insert(c.encode_utf8(&mut [0; 4]));
        true
    }

    fn move_rows(&mut self, rows: i16) -> bool {
        let place = |phone: &Phone| (phone.version(), phone.around_cursor().0.len());
        let layout = Layout::of(&self.phone, self.place);
        let kept = self.column.filter(|&(_, at)| at == place(&self.phone));
        let column = kept.map_or_else(|| layout.caret_column(), |(column, _)| column);
        let has_moved = self.phone.move_cursor(Motion::To(layout.rows_away(rows, column)));
        self.column = Some((column, place(&self.phone)));
        has_moved
    }

    fn press(&mut self, press: Press, trigger: Trigger) -> Effects {
        let is_space_bar = press == Press::Space && self.controls.mode(&self.phone) != Mode::Digits;
        let space =
            if self.controls.scheme() == Scheme::Handset { Key::ALL[0] } else { Key::SPACE };
        self.light(if is_space_bar { Press::Digit(space) } else { press });
        let is_heard = self.press_log.listens(&self.phone, &self.controls);
        let reply = self.controls.press(&mut self.phone, press);
        if is_heard {
            self.press_log.record(press, self.now, &self.phone, &self.controls);
        }
        match reply {
            Reply::Tell(reason) => tell(reason),
            Reply::Command(command) => effects_of(command),
            reply => hint_unless(reply == Reply::Done, trigger),
        }
    }

    fn type_char(&mut self, c: char, trigger: Trigger, keys: &Keymap) -> Effects {
        if let Some(key) = Key::from_char(c) {
            return self.press(Press::Digit(self.orientation.translate(key)), trigger);
        }
        if !c.is_alphabetic() {
            return self.press(Press::Mark(c), trigger);
        }
        self.controls.close();
        let is_heard = self.press_log.listens(&self.phone, &self.controls);
        if let Some(key) = self.phone.press_letter(c) {
            if is_heard {
                self.press_log.record(Press::Digit(key), self.now, &self.phone, &self.controls);
            }
            self.light(Press::Digit(key));
            return Effects::new();
        }
        let layout = self.phone.dictionary().layout().name();
        let key = keys.label(PhoneAction::NextLanguage);
        warn(format!("No key of the {layout} keypad carries {c}. {key} switches language"))
    }

    fn run_command(&mut self, action: PhoneAction, keys: &Keymap) -> Effects {
        match action {
            PhoneAction::Choose(position) => self.phone.choose(position),
            PhoneAction::SetMode(mode) => self.phone.set_mode(mode),
            PhoneAction::DeleteWord => self.phone.delete_word(),
            PhoneAction::Clear => {
                self.phone.clear();
                let undo = keys.label(PhoneAction::Undo);
                return tell(format!("Cleared. {undo} brings the text back"));
            }
            PhoneAction::Undo if !self.phone.undo() => return tell("Nothing to undo"),
            PhoneAction::Redo if !self.phone.redo() => return tell("Nothing to redo"),
            PhoneAction::PickAgain if !self.phone.pick_again() => {
                return tell("There is no word at the cursor that these keys can type");
            }
            PhoneAction::ToggleRevising => {
                self.phone.set_revising(!self.phone.is_revising());
                return tell(if self.phone.is_revising() {
                    "Smart revises earlier words"
                } else {
                    "Words stay as they are entered"
                });
            }
            PhoneAction::ToggleVerbatim => {
                self.is_verbatim = !self.is_verbatim;
                let key = keys.label(action);
                return tell(if self.is_verbatim {
                    format!("Every key types itself until {key}. Paste now")
                } else {
                    "Keys press the keypad again".into()
                });
            }
            PhoneAction::Copy => {
                self.phone.keep_what_was_learned();
                let other_way = format!("{} prints or saves the text", keys.label(Action::Done));
                return vec![Effect::Copy { text: self.phone.text(), other_way }];
            }
            PhoneAction::FlipKeypad => {
                self.orientation = self.orientation.other();
                return tell(match self.orientation {
                    Orientation::Digits => "Keypad by digit: each key presses its own digit",
                    Orientation::Position => {
                        "Keypad by position: 7 8 9 press the top row, as the [labels] say"
                    }
                });
            }
            _ => {}
        }
        Effects::new()
    }
}

fn hint_unless(had_effect: bool, trigger: Trigger) -> Effects {
    match trigger {
        Trigger::Key(key) if !had_effect => num_lock_hint(key),
        _ => Effects::new(),
    }
}

/// For a key that did nothing. With NumLock off, the keypad sends navigation keys instead of digits.
pub(in crate::tui) fn num_lock_hint(key: KeyEvent) -> Effects {
    use KeyCode::{Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
    match key.code {
        Home
        | Up
        | PageUp
        | Left
        | Right
        | End
        | Down
        | PageDown
        | Insert
        | Delete
        | KeyCode::KeypadBegin => {
            tell("Nothing to do there. Typing on the keypad? NumLock may be off")
        }
        _ => Effects::new(),
    }
}
