//! A question whose answers are picked by digit.

use crossterm::event::KeyCode;

use crate::input::printable;
use crate::tui::kit::Chord::{AnyOf, Char, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Class, Effect, Effects, Rect, Scope, Screen, ScreenContext, Shape,
    Style, Trigger, bind, wrapped,
};

pub const QUESTION: Scope = Scope::new("question", "A question", KEYS).shaped(Shape::Choices);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::Choices)], Action::PickByDigit, "answer", "Give that answer"),
    bind("answer", &[Key(KeyCode::Enter)], Action::Confirm, "the selected one", "Give the selected answer"),
    bind("down", &[Key(KeyCode::Down), Char('+'), Char('*')], Action::Scroll(1), "", "Select the next answer"),
    bind("up", &[Key(KeyCode::Up), Char('/')], Action::Scroll(-1), "", "The one before"),
    bind("close", &[Key(KeyCode::Esc), Char('-')], Action::ClosePopup, "close", "Close without an answer"),
];

const WIDTH: u16 = 64;

pub struct Question {
    title: String,
    text: String,
    answers: Vec<Answer>,
    selected: usize,
}

struct Answer {
    label: String,
    effects: Effects,
    /// Its digit or a click only selects it.
    needs_enter: bool,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Question {
        let text = text.into().lines().map(printable).collect::<Vec<_>>().join("\n");
        Question { title: title.into(), text, answers: Vec::new(), selected: 0 }
    }

    /// Adds an answer. The first is selected, so it must be one that loses nothing.
    pub fn or(mut self, label: impl Into<String>, effects: Effects) -> Question {
        self.answers.push(Answer { label: label.into(), effects, needs_enter: false });
        self
    }

    /// Adds an answer that loses something, and that no single press can give.
    pub fn or_with_enter(mut self, label: &str, effects: Effects) -> Question {
        self.answers.push(Answer { label: label.into(), effects, needs_enter: true });
        self
    }
}

impl Screen for Question {
    fn scope(&self) -> Scope {
        QUESTION
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        let position = match action {
            Action::Confirm => self.selected,
            Action::Pick(position) => position,
            Action::Scroll(rows) => {
                let count = self.answers.len().max(1);
                self.selected = (self.selected + count).saturating_add_signed(rows.into()) % count;
                return Effects::new();
            }
            _ => return Effects::new(),
        };
        match self.answers.get_mut(position) {
            Some(answer) if action == Action::Confirm || !answer.needs_enter => {
                return [Effect::Close].into_iter().chain(answer.effects.drain(..)).collect();
            }
            Some(_) => self.selected = position,
            // Someone is typing a word without looking, and may end it with Enter.
            None => self.selected = 0,
        }
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let text_rows =
            wrapped(&self.text, WIDTH.min(area.width).saturating_sub(4)).take(8).count() as u16 + 1;
        let answer_rows = self.answers.len() as u16;
        let mut inside = canvas.popup(area, (WIDTH, text_rows + answer_rows + 2), &self.title);
        // In a low window the answers come before the text.
        let text = inside.take_rows(inside.height.saturating_sub(answer_rows));
        canvas.paragraph(text, &self.text, Style::new());
        for (mut row, position, style) in
            canvas.list(inside, 0..self.answers.len(), Some(self.selected))
        {
            let answer = &self.answers[position];
            canvas.put(&mut row, &context.digit_for(position), canvas.theme.selected);
            canvas.put_cut(&mut row, &answer.label, style);
            if answer.needs_enter {
                let enter = canvas.keys.label_in(self.scope(), Action::Confirm);
                let hint = canvas.put(&mut row, &format!(" (then {enter})"), canvas.theme.faint);
                if position == self.selected {
                    canvas.on_click(hint, Action::Confirm);
                }
            }
        }
    }
}
