//! What the phone's keys and clicks do.

use crossterm::event::{KeyCode, KeyEvent};

use super::PhonePanel;
use super::layout::Layout;
use crate::keypad::{Key, Orientation};
use crate::phone::{Mode, Motion, Press};
use crate::tui::action::{Action, PhoneAction, Trigger};
use crate::tui::effect::{Effect, Effects, tell, warn};
use crate::tui::keymap::{Keymap, Scope};

impl PhonePanel {
    pub(in crate::tui) fn act(
        &mut self,
        action: PhoneAction,
        trigger: Trigger,
        keys: &Keymap,
    ) -> Effects {
        let had_effect = match (action, trigger) {
            (PhoneAction::Press(press), _) => self.press(press),
            (PhoneAction::Move(motion), _) => self.phone.move_cursor(motion),
            (PhoneAction::Rows(rows), _) => self.move_rows(rows),
            (PhoneAction::Page(pages), _) => {
                self.move_rows(pages * self.place.area.height.max(1) as i16)
            }
            (PhoneAction::Point, Trigger::Mouse(at)) => {
                let offset = Layout::of(&self.phone, self.place).offset_at(at);
                self.phone.move_cursor(Motion::To(offset))
            }
            (PhoneAction::DeleteForward, _) => self.phone.delete_forward(),
            (PhoneAction::Type, Trigger::Key(KeyEvent { code: KeyCode::Char(c), .. })) => {
                return self.type_char(c, keys);
            }
            _ => return self.run_command(action, keys),
        };
        match trigger {
            Trigger::Key(key) if !had_effect => num_lock_hint(key),
            _ => Effects::new(),
        }
    }

    pub(in crate::tui) fn paste(&mut self, text: &str) -> Effects {
        self.phone.paste(text);
        Effects::new()
    }

    fn move_rows(&mut self, rows: i16) -> bool {
        let offset = Layout::of(&self.phone, self.place).rows_away(rows, 0);
        self.phone.move_cursor(Motion::To(offset))
    }

    fn press(&mut self, press: Press) -> bool {
        let ends_word = press == Press::Space || press == Press::Digit(Key::ALL[0]);
        let has_space_key = self.phone.mode() != Mode::Digits;
        self.light(if ends_word && has_space_key { Press::Digit(Key::SPACE) } else { press });
        self.phone.press(press)
    }

    fn type_char(&mut self, c: char, keys: &Keymap) -> Effects {
        if let Some(key) = Key::from_char(c) {
            self.press(Press::Digit(self.orientation.translate(key)));
        } else if !c.is_alphabetic() {
            self.press(Press::Mark(c));
        } else if let Some(key) = self.phone.press_letter(c) {
            self.light(Press::Digit(key));
        } else {
            let layout = self.phone.dictionary().layout().name();
            let key = keys.label(Scope::Phone, PhoneAction::NextLanguage);
            return warn(format!(
                "No key of the {layout} keypad carries {c}. {key} switches language"
            ));
        }
        Effects::new()
    }

    fn run_command(&mut self, action: PhoneAction, keys: &Keymap) -> Effects {
        match action {
            PhoneAction::Choose(position) => self.phone.choose(position),
            PhoneAction::SetMode(mode) => self.phone.set_mode(mode),
            PhoneAction::DeleteWord => self.phone.delete_word(),
            PhoneAction::Clear => {
                self.phone.clear();
                let undo = keys.label(Scope::Phone, PhoneAction::Undo);
                return tell(format!("Cleared. {undo} brings the text back"));
            }
            PhoneAction::Undo if !self.phone.undo() => return tell("Nothing to undo"),
            PhoneAction::Copy => {
                self.phone.keep_what_was_learned();
                let other_way =
                    format!("{} prints the text", keys.label(Scope::Phone, Action::Done));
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

/// For a key that did nothing. With NumLock off, the keypad sends navigation keys instead of digits.
pub(in crate::tui) fn num_lock_hint(key: KeyEvent) -> Effects {
    use KeyCode::{Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
    match key.code {
        Home | Up | PageUp | Left | Right | End | Down | PageDown | Insert | Delete => {
            tell("Nothing to do there. Typing on the keypad? NumLock may be off")
        }
        _ => Effects::new(),
    }
}
