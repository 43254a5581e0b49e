//! The search line. The cursor goes to the nearest match as the search is typed.

use std::ops::Range;

use crossterm::event::{KeyCode, KeyEvent};

use super::search::{Direction, Query};
use crate::keypad::Key as PhoneKey;
use crate::phone::{Motion, Press};
use crate::session::KeypadState;
use crate::tui::kit::Chord::{AnyOf, Ctrl, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Class, Effect, Effects, Input, PhoneAction, Rect, Scope, Screen,
    ScreenContext, ScreenKind, Shape, Trigger, bind, edit_line, open,
};
use crate::tui::phone;

pub(in crate::tui) const FIND: ScreenKind = ScreenKind::opened_by(
    SCOPE,
    phone::SCOPE,
    bind("find", &[Key(KeyCode::F(9))], SCOPE.show(), "find", HELP),
    |context| open(Find::new(false, context)),
);
const HELP: &str = "Find text. In a file, the redo key finds too when there is nothing to redo";
const SCOPE: Scope = Scope::new("find", "Find", KEYS).shaped(Shape::Line);
const CANCEL: Action = Action::Phone(PhoneAction::Press(Press::Escape));

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::Printable)], Action::Phone(PhoneAction::Type), "", "What to find, or the digits of its keys"),
    bind("next", &[Key(KeyCode::Down), Key(KeyCode::F(9)), Ctrl('f')], Action::Scroll(1), "next", "The next match. With nothing typed, repeat the last search"),
    bind("previous", &[Key(KeyCode::Up)], Action::Scroll(-1), "previous", "The match before"),
    bind("stay", &[Key(KeyCode::Enter)], Action::Confirm, "stay here", "Close, with the cursor at the match"),
    bind("cancel", &[Key(KeyCode::Esc)], CANCEL, "go back", "Close, with the cursor where it was"),
];

/// Opens the search line for the keypad's menu. With `repeats` it starts at the next match of the
/// last search.
pub(in crate::tui) fn find_from_keypad(repeats: bool) -> Effects {
    vec![Effect::Call(Box::new(move |_, context| {
        let mut find = Find::new(true, context);
        if repeats {
            find.step(Direction::Forward, context);
        }
        open(find)
    }))]
}

struct Find {
    input: Input,
    /// The whole text, which does not change while this is open.
    text: String,
    /// Where the cursor was.
    origin: usize,
    found: Option<Range<usize>>,
    /// It was opened from the keypad's menu, so the keypad's signs stand in for the arrows.
    is_on_keypad: bool,
}

impl Find {
    fn new(is_on_keypad: bool, context: &mut ScreenContext) -> Find {
        context.session.commit();
        let phone = context.phone();
        let (text, origin) = (phone.text(), phone.around_cursor().0.len());
        Find { input: Input::default(), text, origin, found: None, is_on_keypad }
    }

    fn search(&mut self, from: usize, direction: Direction, context: &mut ScreenContext) {
        let (session, text) = (&mut context.session, self.input.value());
        let key_of = |c| Some(session.orientation().translate(PhoneKey::from_char(c)?));
        let has_keys = self.is_on_keypad || session.keypad_state() == KeypadState::On;
        let keys = text.chars().map(key_of).collect::<Option<_>>().filter(|_| has_keys);
        let query = Query { text: text.into(), keys: keys.unwrap_or_default() };
        self.found = query.find(&self.text, from, direction, session.phone().dictionary().layout());
        let cursor = self.found.as_ref().map_or(self.origin, |found| found.start);
        session.phone_mut().move_cursor(Motion::To(cursor));
        if !text.is_empty() {
            context.last_search = query.text;
        }
    }

    fn step(&mut self, direction: Direction, context: &mut ScreenContext) {
        if self.input.value().is_empty() {
            self.input = Input::new(context.last_search.clone());
        }
        let mut from = context.phone().around_cursor().0.len();
        if direction == Direction::Forward {
            from += self.text[from..].chars().next().map_or(0, char::len_utf8);
        }
        self.search(from, direction, context);
    }
}

impl Screen for Find {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects {
        let sign = trigger.character().filter(|_| self.is_on_keypad);
        match (action, sign, trigger) {
            (Action::Confirm, ..) => return vec![Effect::Close],
            (CANCEL, ..) => {
                context.session.phone_mut().move_cursor(Motion::To(self.origin));
                return vec![Effect::Close];
            }
            (Action::Scroll(1), ..) | (_, Some('+' | '*'), _) => {
                self.step(Direction::Forward, context);
            }
            (Action::Scroll(_), ..) | (_, Some('/'), _) => self.step(Direction::Backward, context),
            (_, Some('-'), _) if self.input.value().is_empty() => return vec![Effect::Close],
            (_, Some('-'), _) => return self.type_key(KeyCode::Backspace.into(), context),
            (Action::Phone(PhoneAction::Type), _, Trigger::Key(key)) => {
                return self.type_key(key, context);
            }
            _ => {}
        }
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, context: &mut ScreenContext) -> Effects {
        if edit_line(&mut self.input, key) {
            self.search(self.origin, Direction::Forward, context);
        }
        Effects::new()
    }

    fn paste(&mut self, text: &str, context: &mut ScreenContext) -> Effects {
        let line = text.trim_start_matches(['\r', '\n']).chars().take_while(|c| !c.is_control());
        self.input = Input::new(self.input.value().chars().chain(line).collect());
        self.search(self.origin, Direction::Forward, context);
        Effects::new()
    }

    fn highlight(&self) -> Option<Range<usize>> {
        self.found.clone()
    }

    fn draw(&self, canvas: &mut Canvas, mut row: Rect, _: &ScreenContext) {
        let theme = canvas.theme;
        canvas.put(&mut row, " Find: ", theme.selected);
        if self.found.is_none() && !self.input.value().is_empty() {
            canvas.put_right(&mut row, " not found ", theme.warning);
        } else if self.is_on_keypad && row.width >= 60 {
            let hints = "one key a letter  + next  / previous  - delete ";
            canvas.put_right(&mut row, hints, theme.faint);
        }
        canvas.input(row, &self.input);
    }
}
