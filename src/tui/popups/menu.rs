//! The keypad's menu outside the phone: all that a panel or a pop-up can do, nine actions a page.

use crossterm::event::KeyCode;

use crate::tui::kit::Chord::{AnyOf, Char, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Class, Effect, Effects, Keymap, Rect, Scope, Screen, ScreenContext,
    Shape, Style, Trigger, bind,
};

pub const MENU: Scope =
    Scope::new("menu", "The menu of a pop-up or the numbers panel", KEYS).shaped(Shape::Choices);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("", &[AnyOf(Class::Choices)], Action::PickByDigit, "pick", "Pick that choice"),
    bind("next-page", &[Char('*'), Char('+')], Action::Page(1), "more", "The next nine choices"),
    bind("previous-page", &[Char('/')], Action::Page(-1), "", "The nine before"),
    bind("close", &[Char('-'), Char('0'), Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
];

const SIZE: (u16, u16) = (64, 7);

pub struct ActionMenu {
    title: &'static str,
    choices: Vec<(&'static str, Action)>,
    page: usize,
}

impl ActionMenu {
    /// The choices follow the scope's table, so each keeps its place.
    pub fn of(scope: Scope, keys: &Keymap) -> ActionMenu {
        let own = keys.named(scope);
        let is_offered = |action| matches!(action, Action::OpenFile | Action::Help | Action::Done);
        let common = keys.of(Scope::EVERYWHERE).filter(|binding| is_offered(binding.action));
        let choices = own.chain(common).map(|binding| (binding.name, binding.action)).collect();
        ActionMenu { title: scope.title, choices, page: 0 }
    }

    fn pages(&self) -> usize {
        self.choices.len().div_ceil(9).max(1)
    }
}

impl Screen for ActionMenu {
    fn scope(&self) -> Scope {
        MENU
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        if let Action::Page(pages) = action {
            self.page =
                (self.page + self.pages()).saturating_add_signed(pages.into()) % self.pages();
        } else if let Action::Pick(position) = action
            && let Some(&(_, action)) = self.choices.get(9 * self.page + position)
        {
            return vec![Effect::Close, Effect::UseKeypad, Effect::Act(action)];
        }
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let title = format!("{}: page {} of {}", self.title, self.page + 1, self.pages());
        let mut inside = canvas.popup(area, SIZE, &title);
        let (width, gap) = (inside.width / 3, u16::from(inside.height >= 5));
        let mut row = Rect::ZERO;
        for (position, (name, _)) in self.choices.iter().skip(9 * self.page).take(9).enumerate() {
            if position % 3 == 0 {
                row = inside.take_rows(1);
                inside.take_rows(gap);
            }
            let mut cell = row.take_columns(width);
            canvas.on_click(cell, Action::Pick(position));
            canvas.put(&mut cell, &context.digit_for(position), canvas.theme.selected);
            canvas.put_cut(&mut cell, &name.replace('-', " "), Style::new());
        }
    }
}
