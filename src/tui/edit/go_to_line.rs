//! Asks for a line's number, and puts the cursor there.

use crossterm::event::KeyCode;

use super::search::Place;
use crate::phone::Motion;
use crate::tui::kit::Chord::{AnyOf, Char, Ctrl, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Class, Effect, Effects, Input, PhoneAction, Rect, Scope, Screen,
    ScreenContext, ScreenKind, Shape, Trigger, bind, edit_line, open, warn,
};
use crate::tui::phone;

pub(in crate::tui) const GO_TO_LINE: ScreenKind = ScreenKind::opened_by(
    SCOPE,
    phone::SCOPE,
    bind("go-to-line", &[Ctrl('_'), Key(KeyCode::F(12))], SCOPE.show(), "", "Go to a line"),
    |context| {
        context.session.commit();
        let lines = Place::after(&context.phone().text()).line;
        open(GoToLine { input: Input::default(), lines })
    },
);
const SCOPE: Scope = Scope::new("go-to-line", "Go to a line", KEYS).shaped(Shape::Line);
const DELETE: Action = Action::Phone(PhoneAction::DeleteForward);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::Printable)], Action::Phone(PhoneAction::Type), "", "The line's number. A column may follow after a colon or a full stop"),
    bind("go", &[Key(KeyCode::Enter)], Action::Confirm, "go there", "Go there"),
    bind("delete", &[Char('-'), Key(KeyCode::Backspace)], DELETE, "delete", "Remove the last digit, or with none close"),
    bind("close", &[Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
];

struct GoToLine {
    input: Input,
    lines: usize,
}

impl Screen for GoToLine {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects {
        let key = match (action, trigger.character()) {
            (Action::Confirm | DELETE, _) if self.input.value().is_empty() => {
                return vec![Effect::Close];
            }
            (Action::Confirm, _) => {
                let Some(place) = Place::parse(self.input.value()) else {
                    return warn("Give a line such as 12, or a line and a column such as 12:5");
                };
                let phone = context.session.phone_mut();
                phone.move_cursor(Motion::To(place.offset_in(&phone.text())));
                return vec![Effect::Close];
            }
            (DELETE, _) => KeyCode::Backspace,
            (_, Some(c @ ('0'..='9' | ':' | ',' | '.'))) => KeyCode::Char(c),
            _ => return Effects::new(),
        };
        edit_line(&mut self.input, key.into());
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, mut row: Rect, _: &ScreenContext) {
        let question = format!(" Go to line (1 to {}): ", self.lines);
        canvas.put(&mut row, &question, canvas.theme.selected);
        canvas.input(row, &self.input);
    }
}
