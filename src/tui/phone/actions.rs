//! What the phone's keys and clicks do.

use crossterm::event::{KeyCode, KeyEvent};

use crate::keypad::{Key, Orientation};
use crate::phone::{Motion, Press};
use crate::tui::action::PhoneAction;
use crate::tui::app::App;
use crate::tui::popups::MyWords;
use crate::tui::update::Trigger;

impl App {
    pub(in crate::tui) fn act_on_phone(&mut self, action: PhoneAction, trigger: Trigger) {
        let view = &self.phone_panel.text;
        let had_effect = match (action, trigger) {
            (PhoneAction::Press(press), _) => self.press(press),
            (PhoneAction::Move(motion), _) => self.phone.move_cursor(motion),
            (PhoneAction::Rows(rows), _) => {
                self.phone.move_cursor(Motion::To(view.rows_away(rows)))
            }
            (PhoneAction::Page(pages), _) => {
                self.phone.move_cursor(Motion::To(view.rows_away(pages * view.page())))
            }
            (PhoneAction::Point, Trigger::Mouse(at)) => {
                self.phone.move_cursor(Motion::To(view.offset_at(at)))
            }
            (PhoneAction::DeleteForward, _) => self.phone.delete_forward(),
            (PhoneAction::Type, Trigger::Key(KeyEvent { code: KeyCode::Char(c), .. })) => {
                return self.type_char(c);
            }
            _ => return self.run_command(action),
        };
        if let (Trigger::Key(key), false) = (trigger, had_effect) {
            self.hint_at_num_lock(key);
        }
    }

    /// With NumLock off, the keypad sends navigation keys instead of digits.
    pub(in crate::tui) fn hint_at_num_lock(&mut self, key: KeyEvent) {
        use KeyCode::{Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
        if matches!(
            key.code,
            Home | Up | PageUp | Left | Right | End | Down | PageDown | Insert | Delete
        ) {
            self.tell("Nothing to do there. Typing on the keypad? NumLock may be off");
        }
    }

    fn press(&mut self, press: Press) -> bool {
        let ends_word = press == Press::Space || press == Press::Digit(Key::ALL[0]);
        let has_space_key = self.phone.mode() != crate::phone::Mode::Digits;
        let key = if ends_word && has_space_key { Press::Digit(Key::SPACE) } else { press };
        self.phone_panel.light(key, self.now);
        self.phone.press(press)
    }

    fn type_char(&mut self, c: char) {
        if let Some(key) = Key::from_char(c) {
            self.press(Press::Digit(self.phone_panel.orientation.translate(key)));
        } else if !c.is_alphabetic() {
            self.press(Press::Mark(c));
        } else if let Some(key) = self.phone.press_letter(c) {
            self.phone_panel.light(Press::Digit(key), self.now);
        } else {
            let layout = self.phone.dictionary().layout().name();
            self.warn(format!("No key of the {layout} keypad carries {c}. ^L switches language"));
        }
    }

    fn run_command(&mut self, action: PhoneAction) {
        match action {
            PhoneAction::Choose(position) => self.phone.choose(position),
            PhoneAction::SetMode(mode) => self.phone.set_mode(mode),
            PhoneAction::DeleteWord => self.phone.delete_word(),
            PhoneAction::Clear => {
                self.phone.clear();
                self.tell("Cleared. ^Y brings the text back");
            }
            PhoneAction::Undo if !self.phone.undo() => self.tell("Nothing to undo"),
            PhoneAction::Copy => {
                self.phone.keep_what_was_learned();
                self.copy(self.phone.text(), "^D prints the text");
            }
            PhoneAction::NextLanguage => self.next_language(),
            PhoneAction::FlipKeypad => {
                self.phone_panel.orientation = self.phone_panel.orientation.other();
                self.tell(match self.phone_panel.orientation {
                    Orientation::Digits => "Keypad by digit: each key presses its own digit",
                    Orientation::Position => {
                        "Keypad by position: 7 8 9 press the top row, as the [labels] say"
                    }
                });
            }
            PhoneAction::MyWords => {
                self.popup = Some(Box::new(MyWords::for_word_at_hand(&self.phone)))
            }
            _ => {}
        }
    }
}
