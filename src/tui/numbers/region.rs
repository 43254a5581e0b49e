//! The pop-up that sets where local numbers are dialled.

use crossterm::event::KeyEvent;
use tui_input::Input;

use super::panel::NumbersPanel;
use crate::numbers::Region;
use crate::tui::kit::{
    Action, Canvas, Effect, Effects, Rect, Scope, Screen, ScreenContext, Trigger, edit_line,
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
        let rank = |region: Region| {
            let name = region.name().to_lowercase();
            let is_exact = named == Some(region) || region.calling_code() == search;
            [is_exact, name.starts_with(&search), name.contains(&search)].iter().position(|&is| is)
        };
        let mut ranked: Vec<_> =
            Region::all().filter_map(|region| Some((rank(region)?, region))).collect();
        ranked.sort_by_key(|&(rank, region)| (rank, region.name()));
        let none = "none".starts_with(&search).then_some(None);
        let regions = ranked.into_iter().map(|(_, region)| Some(region));
        if search.is_empty() {
            none.into_iter().chain(regions).collect()
        } else {
            regions.chain(none).collect()
        }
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
        vec![
            Effect::Close,
            Effect::Tell(notice),
            Effect::update(move |panel: &mut NumbersPanel, context| {
                panel.use_region(region, &context.keys)
            }),
        ]
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        edit_line(&mut self.search, key);
        self.selected = 0;
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let theme = canvas.theme;
        let mut inside = canvas.popup(area, SIZE, "Where are local numbers dialled?");
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        let mut row = inside.take_rows(1);
        canvas.put(&mut row, "> ", theme.selected);
        canvas.input(row, &self.search);
        inside.take_rows(1);
        let choices = self.choices();
        if choices.is_empty() {
            canvas.paragraph(
                inside,
                "Type a name or a code, such as Russia, RU or +7.",
                theme.faint,
            );
        }
        let first = (self.selected + 1).saturating_sub(inside.height.into());
        for (mut row, (place, region)) in
            inside.rows().zip(choices.into_iter().enumerate().skip(first))
        {
            canvas.on_click(row, Action::Pick(place));
            let style = canvas.put_marker(&mut row, place == self.selected);
            if let Some(region) = region {
                canvas.put_right(&mut row, &format!(" +{}", region.calling_code()), theme.faint);
            }
            canvas.put(
                &mut row,
                &format!("{:4}", region.map_or("", |region| region.code())),
                theme.faint,
            );
            canvas.put_cut(
                &mut row,
                region.map_or("None: numbers need their +", |r| r.name()),
                style,
            );
        }
    }
}
