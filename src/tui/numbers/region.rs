//! The pop-up that sets where local numbers are dialled.

use crossterm::event::KeyEvent;

use super::panel::NumbersPanel;
use crate::numbers::{Cleaner, Region};
use crate::tui::kit::{
    Action, Canvas, Effect, Effects, Input, Rect, Scope, Screen, ScreenContext, Trigger, edit_line,
};

const SIZE: (u16, u16) = (48, 17);

#[derive(Default)]
pub(super) struct RegionPicker {
    search: Input,
    selected: usize,
}

impl RegionPicker {
    /// The regions that fit the search, best first. `None` stands for having no region.
    fn choices(&self) -> Vec<Option<Region>> {
        let search = self.search.value().trim().trim_start_matches('+').to_lowercase();
        let named = search.parse().ok();
        let ranked = |region: Region| {
            let name = region.name().to_lowercase();
            let is_exact = named == Some(region) || region.calling_code() == search;
            let fits = [is_exact, name.starts_with(&search), name.contains(&search)];
            Some((fits.iter().position(|&fits| fits)?, region))
        };
        let mut ranked: Vec<_> = Region::all().filter_map(ranked).collect();
        ranked.sort_by_cached_key(|&(rank, region)| (rank, region.name().to_owned()));
        let mut choices: Vec<_> = ranked.into_iter().map(|(_, region)| Some(region)).collect();
        if "none".starts_with(&search) {
            choices.insert(if search.is_empty() { 0 } else { choices.len() }, None);
        }
        choices
    }
}

impl Screen for RegionPicker {
    fn scope(&self) -> Scope {
        super::keys::REGION
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        let choices = self.choices();
        let chosen = match action {
            Action::Scroll(rows) => {
                let last = choices.len().saturating_sub(1);
                self.selected = self.selected.saturating_add_signed(rows.into()).min(last);
                None
            }
            Action::Confirm => choices.get(self.selected),
            Action::Pick(place) => choices.get(place),
            _ => None,
        };
        let Some(&region) = chosen else { return Effects::new() };
        let notice = match region {
            Some(region) => format!("Numbers without + are read as dialled in {}", region.name()),
            None => "No region is set, so numbers need their +".into(),
        };
        vec![Effect::update(move |panel: &mut NumbersPanel, context| {
            panel.list.set_cleaner(Cleaner::new(panel.cleaner().patterns.clone(), region));
            panel.read_again(vec![Effect::Close, Effect::Tell(notice)], &context.keys)
        })]
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        edit_line(&mut self.search, key);
        self.selected = 0;
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let (faint, choices) = (canvas.theme.faint, self.choices());
        let mut inside = canvas.popup(area, SIZE, "Where are local numbers dialled?");
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        canvas.prompt(inside.take_rows(2), &self.search);
        if choices.is_empty() {
            canvas.paragraph(inside, "Type a name or a code, such as Russia, RU or +7.", faint);
        }
        let top = (self.selected + 1).saturating_sub(inside.height.into());
        for (mut row, place, style) in canvas.list(inside, top..choices.len(), Some(self.selected))
        {
            let (code, name) = match choices[place] {
                Some(region) => {
                    canvas.put_right(&mut row, &format!(" +{}", region.calling_code()), faint);
                    (region.code(), region.name())
                }
                None => ("", "None: numbers need their +"),
            };
            canvas.put(&mut row, &format!("{code:4}"), faint);
            canvas.put_cut(&mut row, name, style);
        }
    }
}
