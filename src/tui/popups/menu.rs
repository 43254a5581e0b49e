//! The keypad's menu outside the phone: all that a panel or a pop-up can do, nine actions a page.

use crate::tui::kit::{
    Action, Canvas, Effect, Effects, Keymap, Rect, Scope, Screen, ScreenContext, Style, Trigger,
};

const SIZE: (u16, u16) = (64, 7);

pub struct ActionMenu {
    title: &'static str,
    choices: Vec<(&'static str, Action)>,
    page: usize,
}

impl ActionMenu {
    /// The choices follow the scope's table, so each keeps its place.
    pub fn of(scope: Scope, keys: &Keymap) -> ActionMenu {
        let own = keys.of(scope).filter(|binding| !binding.name.is_empty());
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
        super::keys::MENU
    }

    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects {
        let position = match action {
            Action::Pick(position) => Some(position),
            Action::PickByDigit => context.choice_of(trigger),
            Action::Page(pages) => {
                self.page =
                    (self.page + self.pages()).saturating_add_signed(pages.into()) % self.pages();
                None
            }
            _ => None,
        };
        match position.and_then(|position| self.choices.get(9 * self.page + position)) {
            Some(&(_, action)) => vec![Effect::Close, Effect::UseKeypad, Effect::Act(action)],
            None => Effects::new(),
        }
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
            canvas.put(
                &mut cell,
                &format!("{} ", context.key_of_choice(position)),
                canvas.theme.selected,
            );
            canvas.put_cut(&mut cell, &name.replace('-', " "), Style::new());
        }
    }
}
