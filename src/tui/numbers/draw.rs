//! The panel's frame, the line being typed, and what is known of it so far.

use super::detail::kind;
use super::lines::put_owner;
use super::panel::{ListView, NumbersPanel};
use crate::input::{grouped, plural, printable};
use crate::numbers::{BLANK, Status};
use crate::tui::kit::{Action, Canvas, NumbersAction, Rect, Style, width_of};

/// With fewer rows, the preview gets one instead of two, and the counts none.
const ROOMY: u16 = 9;

impl NumbersPanel {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let mut inside = canvas.panel(area, has_focus, "");
        self.draw_titles(canvas, area.border_row(area.y));
        let extra = u16::from(inside.height >= ROOMY);
        self.draw_input(canvas, inside.take_rows(1), has_focus);
        self.draw_preview(canvas, inside.take_rows(1 + extra));
        let step = |rows| Action::Numbers(NumbersAction::Step(rows));
        canvas.on_wheel(area, step(-3), step(3));
        self.draw_view(canvas, inside.take_rows(inside.height - extra), has_focus);
        self.draw_counts(canvas, inside);
        if area.height > 1 {
            self.draw_footer(canvas, area.border_row(area.bottom() - 1));
        }
    }

    fn draw_titles(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, patterns) = (canvas.theme, &self.cleaner().patterns);
        canvas.title(&mut row, "Numbers", theme.strong);
        if let Some(region) = self.region() {
            let used = canvas.title(&mut row, region.code(), theme.selected);
            canvas.on_click(used, NumbersAction::Region);
        }
        let name = match &self.sources.files[..] {
            _ if patterns.is_builtin() => return,
            [file] => printable(&file.file_name().unwrap_or_default().to_string_lossy()).into(),
            files => plural(files.len(), "source"),
        };
        let counted = format!("{name}, {}", plural(patterns.count(), "pattern"));
        let fits = width_of(&counted) + 2 <= row.width;
        canvas.title(&mut row, if fits { &counted } else { &name }, theme.faint);
    }

    fn draw_input(&self, canvas: &mut Canvas, mut row: Rect, has_focus: bool) {
        let prompt = if self.is_correcting { "Correct: " } else { "> " };
        if has_focus && (self.is_correcting || self.selected_row().is_none()) {
            canvas.put(&mut row, prompt, canvas.theme.selected);
            canvas.input(row, &self.input);
        } else {
            canvas.put(&mut row, prompt, canvas.theme.faint);
            canvas.put_cut(&mut row, self.input.value(), canvas.theme.faint);
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, cleaner, input) = (canvas.theme, self.cleaner(), self.input.value());
        let own_country = self.typed_country();
        let result = cleaner.clean_in(input, own_country);
        if self.view == ListView::Found && result.is_err() && !input.starts_with('+') {
            let send = canvas.keys.label(NumbersAction::Send);
            let text = format!("{} found. {send} puts it into the text", grouped(self.found.len()));
            canvas.put_cut(&mut area.take_rows(1), &text, theme.faint);
            // The keys of a name are no calling code, but they may begin a local number.
            if self.region().is_none() || cleaner.preview(input, None).is_none() {
                return;
            }
        } else if !input.contains(char::is_numeric) {
            return;
        }
        let mut margin = area.take_columns(2);
        let (shape, country, operator, kind) = match (result, cleaner.preview(input, own_country)) {
            (Ok(number), _) => {
                match number.is_guessed() {
                    true => canvas.put(&mut margin, "?", theme.warning),
                    false => canvas.put(&mut margin, "✓", theme.good),
                };
                (number.with_extension(), Some(number.country()), number.operator(), kind(&number))
            }
            (Err(_), Some(preview)) => (preview.shape, preview.country, preview.operator, None),
            (Err(invalid), None) => {
                let advice = self.advice(input, own_country.into(), &invalid, canvas.keys);
                canvas.put(&mut margin, "✗", theme.bad);
                canvas.paragraph(area, &advice, theme.bad);
                return;
            }
        };
        let mut row = area.take_rows(1);
        let (typed, blanks) = shape.split_at(shape.find(BLANK).unwrap_or(shape.len()));
        canvas.put(&mut row, typed, theme.strong);
        canvas.put(&mut row, blanks, theme.faint);
        row.take_columns(2);
        let width = country.iter().chain(&operator).map(|name| width_of(name) + 1).sum::<u16>();
        let (owner, mut rest) =
            if width > row.width + 1 && !area.is_empty() { (area, row) } else { (row, area) };
        put_owner(canvas, owner, country.unwrap_or_default(), operator, Style::new());
        canvas.put_cut(&mut rest, &kind.unwrap_or_default(), theme.faint);
    }

    fn draw_counts(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, tally) = (canvas.theme, self.list.counts.tally);
        if self.list.unread() > 0 {
            let percent = 100 * tally.total() / self.len();
            canvas.put(&mut row, &format!("Reading… {percent}%"), theme.accent);
            return;
        }
        let kinds = [
            (Status::Matched, "✓", theme.good, NumbersAction::Totals),
            (Status::Unlisted, "○", theme.good, NumbersAction::Totals),
            (Status::Invalid, "✗", theme.bad, NumbersAction::Filter),
        ];
        let kinds = kinds.iter().filter(|kind| tally.count(kind.0) > 0);
        let counted = |status, name| format!("{} {name}", grouped(tally.count(status)));
        let widths = kinds.clone().map(|kind| width_of(&counted(kind.0, kind.0.name())) + 2);
        let has_room = widths.sum::<u16>() <= row.width + 2;
        for (position, &(status, sign, style, action)) in kinds.enumerate() {
            canvas.put(&mut row, if position == 0 { "" } else { ", " }, theme.faint);
            let text = counted(status, if has_room { status.name() } else { sign });
            let used = canvas.put(&mut row, &text, style);
            canvas.on_click(used, action);
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, counts) = (canvas.theme, &self.list.counts);
        if let Some(place) = self.selected {
            let position = format!("{} of {}", grouped(place + 1), grouped(self.place_count()));
            canvas.title_right(&mut row, &position, theme.faint);
        }
        if self.view == ListView::All && counts.guessed > 0 {
            let guessed = format!("{} guessed", grouped(counts.guessed));
            let used = canvas.title(&mut row, &guessed, theme.warning);
            canvas.on_click(used, NumbersAction::Next);
        }
        match (self.view, counts.duplicates) {
            (ListView::All, 0) | (ListView::Found, _) => return,
            (ListView::All, count) => {
                canvas.title(&mut row, &plural(count, "duplicate"), theme.warning)
            }
            (ListView::Invalid, _) => canvas.title(&mut row, "invalid only", theme.selected),
            _ => canvas.title(&mut row, "by type, country, operator", theme.selected),
        };
    }
}
