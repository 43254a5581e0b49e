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
        let is_roomy = inside.height >= ROOMY;
        self.draw_input(canvas, inside.take_rows(1), has_focus);
        self.draw_preview(canvas, inside.take_rows(1 + u16::from(is_roomy)));
        let step = |rows| Action::Numbers(NumbersAction::Step(rows));
        canvas.on_wheel(area, step(-3), step(3));
        let list_rows = inside.height - u16::from(is_roomy);
        self.draw_view(canvas, inside.take_rows(list_rows), has_focus);
        self.draw_counts(canvas, inside);
        if area.height > 1 {
            self.draw_footer(canvas, area.border_row(area.bottom() - 1));
        }
    }

    fn draw_titles(&self, canvas: &mut Canvas, mut row: Rect) {
        let theme = canvas.theme;
        canvas.title(&mut row, "Numbers", theme.strong);
        if let Some(region) = self.region() {
            let used = canvas.title(&mut row, region.code(), theme.selected);
            canvas.on_click(used, Action::Numbers(NumbersAction::Region));
        }
        let patterns = &self.list.cleaner().patterns;
        let name = match &self.sources.files[..] {
            _ if patterns.is_builtin() => return,
            [file] => {
                printable(&file.file_name().unwrap_or_default().to_string_lossy()).into_owned()
            }
            files => plural(files.len(), "source"),
        };
        let counted = format!("{name}, {}", plural(patterns.count(), "pattern"));
        let fits = width_of(&counted) + 2 <= row.width;
        canvas.title(&mut row, if fits { &counted } else { &name }, theme.faint);
    }

    fn draw_input(&self, canvas: &mut Canvas, mut row: Rect, has_focus: bool) {
        let theme = canvas.theme;
        let is_active = has_focus && (self.is_correcting || self.selected_row().is_none());
        let prompt = if self.is_correcting { "Correct: " } else { "> " };
        canvas.put(&mut row, prompt, if is_active { theme.selected } else { theme.faint });
        if is_active {
            canvas.input(row, &self.input);
        } else {
            canvas.put_cut(&mut row, self.input.value(), theme.faint);
        }
    }

    fn draw_preview(&self, canvas: &mut Canvas, mut area: Rect) {
        let (theme, cleaner, input) = (canvas.theme, self.list.cleaner(), self.input.value());
        let result = cleaner.clean_in(input, self.typed_country());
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
        let mut kind_shown = None;
        let mut margin = area.take_columns(2);
        let (shape, country, operator) =
            match (result, cleaner.preview(input, self.typed_country())) {
                (Ok(number), _) => {
                    let (sign, style) = if number.is_guessed() {
                        ("?", theme.warning)
                    } else {
                        ("✓", theme.good)
                    };
                    canvas.put(&mut margin, sign, style);
                    kind_shown = kind(&number);
                    (number.with_extension(), Some(number.country()), number.operator())
                }
                (Err(_), Some(preview)) => (preview.shape, preview.country, preview.operator),
                (Err(invalid), None) => {
                    canvas.put(&mut margin, "✗", theme.bad);
                    canvas.paragraph(
                        area,
                        &self.advice(input, self.typed_country().into(), &invalid, canvas.keys),
                        theme.bad,
                    );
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
        canvas.put_cut(&mut rest, &kind_shown.unwrap_or_default(), theme.faint);
    }

    fn draw_counts(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, tally) = (canvas.theme, self.list.tally());
        if self.list.unread() > 0 {
            let percent = 100 * tally.total() / self.list.rows().len();
            canvas.put(&mut row, &format!("Reading… {percent}%"), theme.accent);
            return;
        }
        let kinds = [
            (Status::Matched, "✓", theme.good),
            (Status::Unlisted, "○", theme.good),
            (Status::Invalid, "✗", theme.bad),
        ];
        let counts: Vec<_> =
            kinds.into_iter().filter(|&(status, ..)| tally.count(status) > 0).collect();
        let in_words =
            |status: Status| format!("{} {}", grouped(tally.count(status)), status.name());
        let has_room =
            counts.iter().map(|&(status, ..)| width_of(&in_words(status)) + 2).sum::<u16>()
                <= row.width + 2;
        for (position, (status, sign, style)) in counts.into_iter().enumerate() {
            canvas.put(&mut row, if position == 0 { "" } else { ", " }, theme.faint);
            let text = if has_room {
                in_words(status)
            } else {
                format!("{} {sign}", grouped(tally.count(status)))
            };
            let used = canvas.put(&mut row, &text, style);
            let action = if status == Status::Invalid {
                NumbersAction::Filter
            } else {
                NumbersAction::Totals
            };
            canvas.on_click(used, Action::Numbers(action));
        }
    }

    fn draw_footer(&self, canvas: &mut Canvas, mut row: Rect) {
        let theme = canvas.theme;
        if let Some(place) = self.selected.filter(|_| self.view != ListView::Totals) {
            canvas.title_right(
                &mut row,
                &format!("{} of {}", grouped(place + 1), grouped(self.place_count())),
                theme.faint,
            );
        }
        if self.view == ListView::All && self.list.guessed() > 0 {
            let used = canvas.title(
                &mut row,
                &format!("{} guessed", grouped(self.list.guessed())),
                theme.warning,
            );
            canvas.on_click(used, Action::Numbers(NumbersAction::Next));
        }
        match (self.view, self.list.duplicates()) {
            (ListView::All, 0) | (ListView::Found, _) => {}
            (ListView::All, count) => {
                _ = canvas.title(&mut row, &plural(count, "duplicate"), theme.warning)
            }
            (ListView::Invalid, _) => _ = canvas.title(&mut row, "invalid only", theme.selected),
            (ListView::Totals, _) => {
                _ = canvas.title(&mut row, "by type, country, operator", theme.selected)
            }
        }
    }
}
