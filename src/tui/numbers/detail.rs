//! Draws all that is known of the selected row.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::NumbersPanel;
use super::lines::shown;
use super::row::Row;
use crate::numbers::{Invalid, Number, Region};
use crate::tui::kit::action::NumbersAction;
use crate::tui::kit::canvas::{Canvas, take_rows, wrapped};
use crate::tui::kit::keymap::Keymap;

/// A paragraph, and the most rows that it may take.
pub(super) type Fact = (String, Style, usize);

impl NumbersPanel {
    /// The weightiest come first, since a small panel leaves out the last.
    pub(super) fn facts(&self, row: &Row, canvas: &Canvas) -> Vec<Fact> {
        let (theme, contact) = (canvas.theme, &row.contact);
        let name = contact.name.as_deref().map(|name| shown(name) + "  ").unwrap_or_default();
        let mut facts = vec![(name + &shown(&contact.input), theme.strong, 1)];
        let result = self.list.clean(row);
        match &result {
            Ok(number) => {
                facts.push((description(number), Style::new(), 2));
                facts.extend(
                    number.guess().map(|guess| (format!("Guessed: {guess}"), theme.warning, 2)),
                );
            }
            // The list shows the bare reason already.
            Err(invalid) if !invalid.has_spelling && !invalid.needs_region => {}
            Err(invalid) => facts.push((
                self.advice(&contact.input, contact.country, invalid, canvas.keys),
                theme.bad,
                3,
            )),
        }
        if let Some(place) = &contact.place {
            let column = place.column.as_deref().map(|title| format!(", {}", shown(title)));
            let cells = (!place.row.is_empty()).then(|| format!(": {}", shown(&place.row)));
            let text = format!(
                "Line {}{}{}",
                place.line,
                column.unwrap_or_default(),
                cells.unwrap_or_default()
            );
            facts.push((text, Style::new(), 2));
        }
        if !self.list.cleaner().patterns.is_builtin() || !row.needs_look {
            facts.push((
                self.list.cleaner().explain(&contact.input, contact.country),
                theme.faint,
                5,
            ));
        }
        facts
    }

    /// Why `input` is invalid, and the key that would help.
    pub(super) fn advice(
        &self,
        input: &str,
        country: Option<Region>,
        invalid: &Invalid,
        keys: &Keymap,
    ) -> String {
        let key = |action| keys.label(action);
        let reader = self.list.cleaner().clone().letters(true);
        match invalid.has_spelling.then(|| reader.clean_in(input, country)) {
            Some(Ok(number)) => format!(
                "{} reads the letters as {}",
                key(NumbersAction::Accept),
                number.international()
            ),
            _ if invalid.needs_region => {
                format!("{}; {} sets the region", invalid.reason, key(NumbersAction::Region))
            }
            _ => invalid.reason.to_string(),
        }
    }
}

/// The type in words, such as `toll free`.
pub(super) fn kind(number: &Number) -> Option<String> {
    number.kind().map(|kind| kind.name().replace('_', " "))
}

fn description(number: &Number) -> String {
    let owner = number.operator().map(|operator| format!(", {operator}")).unwrap_or_default();
    match kind(number).zip(number.region()) {
        Some((kind, region)) => {
            format!("{} ({region}) {kind}{owner}. At home {}", number.country(), number.national())
        }
        None => format!("{}{owner}", number.country()),
    }
}

/// With the rule above them.
pub(super) fn height(facts: &[Fact], width: u16) -> u16 {
    1 + facts
        .iter()
        .map(|(text, _, most)| wrapped(text, width).take(*most).count() as u16)
        .sum::<u16>()
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, facts: &[Fact]) {
    canvas.put(&mut take_rows(&mut area, 1), &"╌".repeat(area.width.into()), canvas.theme.faint);
    for (text, style, most) in facts {
        if *most == 1 {
            canvas.put_cut(&mut take_rows(&mut area, 1), text, *style);
        } else {
            let rows = wrapped(text, area.width).take(*most).count() as u16;
            canvas.paragraph(take_rows(&mut area, rows), text, *style);
        }
    }
}
