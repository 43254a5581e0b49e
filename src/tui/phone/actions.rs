//! What the phone's keys and clicks do.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventState};

use super::layout::Layout;
use crate::phone::{Mode, Motion, Phone, Press, State};
use crate::session::{Host, KeyOrigin, KeypadState, MenuAction, Reply, Session};
use crate::tty::NOT_KEYPAD;
use crate::tui::kit::{
    Action, Effect, Effects, PhoneAction, ScreenContext, TextPlace, Trigger, space_key, tell,
};

/// How long a pressed key stays lit.
const GLOW: Duration = Duration::from_millis(220);

/// What the screen knows about the phone beyond its session.
#[derive(Default)]
pub struct PhonePanel {
    /// Where the last frame put the text.
    pub place: TextPlace,
    /// The column that moving by rows keeps to, through shorter rows too. It holds for one version
    /// of the text and one place of the cursor.
    column: Option<(u16, (u64, usize))>,
    /// The key just pressed, and when it goes dark.
    lit: Option<(Press, Duration)>,
}

impl PhonePanel {
    /// The key that is lit at this time, and when it goes dark.
    pub fn lit(&self, now: Duration) -> Option<(Press, Duration)> {
        self.lit.filter(|&(_, until)| now < until)
    }

    pub fn act(
        &mut self,
        action: PhoneAction,
        trigger: Trigger,
        context: &mut ScreenContext,
    ) -> Effects {
        let session = &mut context.session;
        let is_choosing = session.phone().state() != State::Idle;
        let reply = match action {
            PhoneAction::Press(press) => self.tap(press, context),
            PhoneAction::Digit(key) => {
                self.tap(Press::Digit(session.orientation().translate(key)), context)
            }
            PhoneAction::Arrow(step) if is_choosing => {
                self.tap(if step > 0 { Press::Next } else { Press::Previous }, context)
            }
            PhoneAction::Arrow(rows) | PhoneAction::Rows(rows) => self.move_rows(rows, session),
            PhoneAction::Page(pages) => {
                self.move_rows(pages * self.place.area.height.max(1) as i16, session)
            }
            PhoneAction::Move(motion) => Reply::of(session.phone_mut().move_cursor(motion)),
            PhoneAction::Point => {
                let Trigger::Mouse(x, y) = trigger else { return Effects::new() };
                let offset = Layout::of(session.phone(), self.place).offset_at(x, y);
                Reply::of(session.phone_mut().move_cursor(Motion::To(offset)))
            }
            PhoneAction::DeleteForward => Reply::of(session.phone_mut().delete_forward()),
            PhoneAction::Choose(position) => session.choose(position),
            PhoneAction::SetMode(mode) => session.perform(MenuAction::Mode(mode)),
            PhoneAction::DeleteWord => session.perform(MenuAction::DeleteWord),
            PhoneAction::Undo => session.perform(MenuAction::Undo),
            PhoneAction::Redo => session.perform(MenuAction::Redo),
            PhoneAction::PickAgain => session.perform(MenuAction::PickAgain),
            PhoneAction::ToggleRevising => session.perform(MenuAction::ToggleRevising),
            PhoneAction::FlipKeypad => session.perform(MenuAction::FlipKeypad),
            PhoneAction::Clear => {
                session.perform(MenuAction::Clear);
                let undo = context.keys.label(PhoneAction::Undo);
                Reply::Tell(format!("Cleared. {undo} brings the text back"))
            }
            PhoneAction::ToggleKeypad => {
                session.toggle_keypad();
                return keypad_notice(context);
            }
            PhoneAction::Copy => {
                session.phone_mut().keep_what_was_learned();
                let done = context.keys.label(Action::Done);
                let other_way = format!("{done} prints or saves the text");
                return vec![Effect::Copy { text: session.phone().text(), other_way }];
            }
            PhoneAction::Type | PhoneAction::NextLanguage => Reply::Done,
        };
        // The menu stays open only for its own keys and choices.
        let is_press = matches!(action, PhoneAction::Press(_) | PhoneAction::Digit(_));
        if !is_press && !matches!(trigger, Trigger::Effect) {
            context.session.close_menu();
        }
        match trigger {
            Trigger::Key(key) if reply == Reply::Ignored => num_lock_hint(key),
            _ => effects_of(reply),
        }
    }

    /// Gives a character to the session, which decides whether it is a press, a letter or literal
    /// text. `None` if the key is no character, or if `action`, its binding, is something else.
    pub fn type_key(
        &mut self,
        key: KeyEvent,
        action: Option<Action>,
        context: &mut ScreenContext,
    ) -> Option<Effects> {
        let ScreenContext { session, press_log, now, .. } = context;
        let was = session.keypad_state();
        let c = match key.code {
            _ if !key.modifiers.is_empty() => return None,
            KeyCode::Char(c) => c,
            KeyCode::Enter => '\n',
            KeyCode::Tab => '\t',
            _ => return None,
        };
        let press = if c == ' ' { Some(Press::Space) } else { Press::from_char(c) };
        let types_itself = match action {
            Some(Action::Phone(PhoneAction::Type)) => true,
            Some(Action::Phone(PhoneAction::Press(bound))) => press == Some(bound),
            Some(Action::Phone(PhoneAction::Digit(bound))) => press == Some(Press::Digit(bound)),
            // A line of a file may start with a tab. The menu leads to the numbers.
            Some(Action::Focus(_)) => c == '\t' && session.host() == Host::Editor,
            _ => false,
        };
        if was == KeypadState::On && !types_itself {
            return None;
        }
        let origin = match key.state.contains(KeyEventState::KEYPAD) {
            true => KeyOrigin::Keypad,
            false if key.state.contains(NOT_KEYPAD) => KeyOrigin::Keyboard,
            false => KeyOrigin::Unknown,
        };
        let is_logged = press_log.listens(session);
        let reply = session.key(c, origin, *now);
        if session.keypad_state() != was {
            return Some(keypad_notice(context));
        }
        let press = match press {
            _ if was == KeypadState::Off || origin == KeyOrigin::Keyboard => None,
            _ if was == KeypadState::Aside && origin != KeyOrigin::Keypad => None,
            Some(Press::Digit(key)) => Some(Press::Digit(session.orientation().translate(key))),
            None if c.is_alphabetic() => {
                session.phone().dictionary().layout().key_for(c).map(Press::Digit)
            }
            press => press.or(Some(Press::Mark(c))),
        };
        match (press, reply) {
            (Some(press), reply) => {
                self.note_press(press, c.is_alphabetic().then_some(c), is_logged, context);
                Some(effects_of(reply))
            }
            (None, Reply::Tell(why)) => {
                let key = context.keys.label(PhoneAction::NextLanguage);
                Some(tell(format!("{why}. {key} switches language")))
            }
            (None, reply) => Some(effects_of(reply)),
        }
    }

    fn tap(&mut self, press: Press, context: &mut ScreenContext) -> Reply {
        let is_logged = context.press_log.listens(&context.session);
        let reply = context.session.tap(press, context.now);
        self.note_press(press, None, is_logged, context);
        reply
    }

    /// Lights the key, and logs the press for the comparison of the engines.
    fn note_press(
        &mut self,
        press: Press,
        letter: Option<char>,
        is_logged: bool,
        context: &mut ScreenContext,
    ) {
        let session = &context.session;
        let is_space_bar = press == Press::Space && session.mode() != Mode::Digits;
        let space = space_key(session.scheme());
        self.lit =
            Some((if is_space_bar { Press::Digit(space) } else { press }, context.now + GLOW));
        if is_logged {
            context.press_log.record(press, letter, context.now, session);
        }
    }

    fn move_rows(&mut self, rows: i16, session: &mut Session) -> Reply {
        let place = |phone: &Phone| (phone.version(), phone.around_cursor().0.len());
        let phone = session.phone_mut();
        let layout = Layout::of(phone, self.place);
        let kept = self.column.filter(|&(_, at)| at == place(phone));
        let column = kept.map_or_else(|| layout.caret_column(), |(column, _)| column);
        let has_moved = phone.move_cursor(Motion::To(layout.rows_away(rows, column)));
        self.column = Some((column, place(phone)));
        Reply::of(has_moved)
    }
}

fn effects_of(reply: Reply) -> Effects {
    match reply {
        Reply::Tell(text) => tell(text),
        Reply::Command(command) => vec![Effect::Command(command)],
        _ => Effects::new(),
    }
}

fn keypad_notice(context: &ScreenContext) -> Effects {
    let key = context.keys.label(PhoneAction::ToggleKeypad);
    let off = format!("types itself now. {key} brings the keypad back");
    tell(match context.session.keypad_state() {
        KeypadState::On => "Keys press the keypad again".into(),
        KeypadState::Aside => format!("You have a keyboard, so every key {off}"),
        _ => format!("Every key {off}"),
    })
}

/// For a key that did nothing. With NumLock off, the keypad sends navigation keys instead of digits.
pub fn num_lock_hint(key: KeyEvent) -> Effects {
    use KeyCode::{Delete, Down, End, Home, Insert, Left, PageDown, PageUp, Right, Up};
    let keypad =
        [Home, Up, PageUp, Left, KeyCode::KeypadBegin, Right, End, Down, PageDown, Insert, Delete];
    if keypad.contains(&key.code) {
        tell("Nothing to do there. Typing on the keypad? NumLock may be off")
    } else {
        Effects::new()
    }
}
