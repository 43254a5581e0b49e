//! The trainer's own keys. Any other key does what it does on the phone.

use crossterm::event::KeyCode;

use crate::phone::Press;
use crate::tui::kit::Chord::{Char, Ctrl, Key};
use crate::tui::kit::{Action, Binding, PhoneAction, PracticeAction, Scope, Shape, bind};

const fn practice(action: PracticeAction) -> Action {
    Action::Practice(action)
}

pub(crate) const SCOPE: Scope = Scope::new("practice", "Practice", KEYS).shaped(Shape::Whole);

#[rustfmt::skip]
const KEYS: &[Binding] = &[
    bind("next", &[Key(KeyCode::Enter)], practice(PracticeAction::Next), "next", "Another phrase, or the race's next leg"),
    bind("again", &[Ctrl('u')], practice(PracticeAction::Again), "again", "The same phrase from its start"),
    bind("next-lesson", &[Key(KeyCode::Tab)], practice(PracticeAction::StepLesson(1)), "lesson", "The next lesson"),
    bind("previous-lesson", &[Key(KeyCode::BackTab)], practice(PracticeAction::StepLesson(-1)), "", "The lesson before"),
    bind("next-mode", &[Key(KeyCode::Right)], practice(PracticeAction::StepMode(1)), "", "The same phrase in the next mode"),
    bind("previous-mode", &[Key(KeyCode::Left)], practice(PracticeAction::StepMode(-1)), "", "And in the mode before"),
    bind("guide", &[Ctrl('k')], practice(PracticeAction::ToggleGuide), "light", "Light the next key, or stop doing so"),
    bind("leave", &[Key(KeyCode::Esc), Key(KeyCode::F(4))], practice(PracticeAction::Leave), "leave", "Leave the trainer"),
    bind("star", &[Char('*')], Action::Phone(PhoneAction::Press(Press::Next)), "", "As on the phone. After a phrase: the menu"),
];
