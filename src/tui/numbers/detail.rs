//! Draws all that is known of the selected row.

use super::panel::NumbersPanel;
use super::row::NumberRow;
use crate::input::{Hint, printable, with_advice};
use crate::numbers::{Invalid, Number, NumberContext, visible};
use crate::tui::kit::{Canvas, Keymap, NumbersAction, Rect, Style, wrapped};

/// More of an input than this is never on the screen.
const MAX_SHOWN_CHARS: usize = 200;

/// A paragraph, and the most rows that it may take.
pub(super) type Fact = (String, Style, usize);

impl NumbersPanel {
    /// The weightiest come first, since a small panel leaves out the last.
    pub(super) fn facts(&self, row: &NumberRow, canvas: &Canvas) -> Vec<Fact> {
        let (theme, contact, cleaner) = (canvas.theme, row.contact(), self.cleaner());
        let name = contact.name.map(|name| shown(name) + "  ").unwrap_or_default();
        let mut facts = vec![(name + &shown(contact.input), theme.strong, 1)];
        match contact.clean(cleaner) {
            Ok(number) => {
                facts.push((description(&number), Style::new(), 2));
                let guess = number.describe_guess();
                facts.extend(guess.map(|guess| (format!("Guessed {guess}"), theme.warning, 4)));
            }
            // The list shows the bare reason already.
            Err(invalid) if matches!(invalid.hint(), None | Some(Hint::Find)) => {}
            Err(invalid) => {
                let advice = self.advice(contact.input, contact.context, &invalid, canvas.keys);
                facts.push((advice, theme.bad, 3));
            }
        }
        if let Some(place) = &contact.place {
            let mut text = format!("Line {}", place.line);
            text.extend(contact.column.map(|title| format!(", {}", shown(title))));
            text.extend((!place.row.is_empty()).then(|| format!(": {}", shown(place.row))));
            facts.push((text, Style::new(), 2));
        }
        if !cleaner.patterns.is_builtin() || !row.needs_look {
            facts.push((cleaner.explain(contact.input, contact.context), theme.faint, 5));
        }
        facts
    }

    /// Why `input` is invalid, and the key that would help.
    pub(super) fn advice(
        &self,
        input: &str,
        context: NumberContext,
        invalid: &Invalid,
        keys: &Keymap,
    ) -> String {
        if invalid.has_spelling
            && let Ok(number) = self.cleaner().clone().letters(true).clean_with(input, context)
        {
            let accept = keys.label(NumbersAction::Accept);
            return format!("{accept} reads the letters as {}", number.international());
        }
        with_advice(invalid.reason, invalid.hint().and_then(|hint| keys.advice(&hint)))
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
    let rows = facts.iter().map(|(text, _, most)| wrapped(text, width).take(*most).count());
    1 + rows.sum::<usize>() as u16
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, facts: &[Fact]) {
    canvas.fill(area.take_rows(1), "╌", canvas.theme.faint);
    for (text, style, most) in facts {
        if *most == 1 {
            canvas.put_cut(&mut area.take_rows(1), text, *style);
        } else {
            let rows = wrapped(text, area.width).take(*most).count() as u16;
            canvas.paragraph(area.take_rows(rows), text, *style);
        }
    }
}

/// Text from a file or a paste, fit for the screen.
pub(super) fn shown(text: &str) -> String {
    let start: String = text.trim().chars().take(MAX_SHOWN_CHARS).collect();
    printable(&visible(&start)).into_owned()
}
