//! Each engine's figures: T9's sums, T2005's survivors and Smart's odds.

use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft, percent, short};
use crate::input::{grouped, plural};
use crate::tui::kit::{Canvas, Rect, Style, width_of};

/// The space between two survivors.
const GAP: u16 = 2;

/// The columns of a row's bar, with the space after it.
fn bar_columns(area: Rect) -> u16 {
    (area.width / 7).min(20) + 1
}

/// Starts a row with a bar, and returns the style of the name that follows.
fn put_bar(canvas: &mut Canvas, row: &mut Rect, share: f64, is_first: bool) -> Style {
    let (theme, bar) = (canvas.theme, row.take_columns(bar_columns(*row) - 1));
    canvas.bar(bar, share, if is_first { theme.accent } else { theme.faint });
    row.take_columns(1);
    if is_first { theme.selected } else { theme.strong }
}

fn and_more(count: usize) -> String {
    format!("and {} more", grouped(count))
}

pub(super) fn draw_sums(canvas: &mut Canvas, mut area: Rect, sums: &PrefixSums) {
    let (faint, rows) = (canvas.theme.faint, usize::from(area.height));
    let count = if sums.prefix_count > rows && rows > 2 { rows - 1 } else { rows };
    let shown = &sums.prefixes[..count.min(sums.prefixes.len())];
    for (position, sum) in shown.iter().enumerate() {
        let mut row = area.take_rows(1);
        let share = sum.weight.units as f64 / shown[0].weight.units.max(1) as f64;
        let style = put_bar(canvas, &mut row, share, position == 0);
        canvas.put(&mut row, &format!("{} {}", sum.text, short(sum.weight)), style);
        // As many terms as fit beside the count of the rest.
        let (mut terms, mut fitting) =
            (String::new(), format!(" = {}", plural(sum.word_count, "word")));
        for (count, (word, weight)) in (1..).zip(&sum.words) {
            terms += &format!(" {} {word} {}", if count == 1 { '=' } else { '+' }, short(*weight));
            let whole = match sum.word_count.saturating_sub(count) {
                _ if width_of(&terms) > row.width => break,
                0 => terms.clone(),
                rest => format!("{terms} {}", and_more(rest)),
            };
            if width_of(&whole) <= row.width {
                fitting = whole;
            }
        }
        if width_of(&fitting) <= row.width {
            canvas.put(&mut row, &fitting, if position == 0 { Style::new() } else { faint });
        }
    }
    if sums.prefix_count > shown.len() {
        area.take_columns(bar_columns(area));
        canvas.put(&mut area, &and_more(sums.prefix_count - shown.len()), faint);
    }
}

/// T2005's first survivors, each with the keys that it needs and the width of both.
pub(super) struct Survivors<'a> {
    cells: Vec<(&'a str, String, u16)>,
    left: usize,
}

impl<'a> Survivors<'a> {
    pub fn of(left: &'a WordsLeft) -> Self {
        let cells = left.words.iter().map(|word| {
            let note = match word.needs.as_str() {
                "" => " ✓".into(),
                needs => format!(" (press {needs})"),
            };
            let width = width_of(&word.text) + width_of(&note);
            (word.text.as_str(), note, width)
        });
        Survivors { cells: cells.collect(), left: left.left }
    }

    /// What follows the first `count` of them.
    fn rest(&self, count: usize) -> Option<(&'a str, String, u16)> {
        let note = (self.left > count).then(|| and_more(self.left - count))?;
        let width = width_of(&note);
        Some(("", note, width))
    }

    pub fn rows(&self, count: usize, width: u16) -> usize {
        let (mut rows, mut free) = (0, 0);
        for &(.., cell) in self.cells[..count].iter().chain(&self.rest(count)) {
            (rows, free) = if cell > free { (rows + 1, width) } else { (rows, free) };
            free = free.saturating_sub(cell + GAP);
        }
        rows
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let fits = |&count: &usize| self.rows(count, area.width) <= area.height.into();
        let Some(count) = (0..=self.cells.len()).rfind(fits) else { return };
        let mut row = Rect::ZERO;
        for (word, note, width) in self.cells[..count].iter().chain(&self.rest(count)) {
            if *width > row.width {
                row = area.take_rows(1);
            }
            canvas.put(&mut row, word, canvas.theme.strong);
            canvas.put(&mut row, note, canvas.theme.faint);
            row.take_columns(GAP);
        }
    }
}

pub(super) fn draw_odds(canvas: &mut Canvas, mut area: Rect, odds: &SmartOdds) {
    let (theme, words) = (canvas.theme, &odds.words);
    let titles = match words.iter().any(|word| word.with_model.is_some()) {
        true => "  weight context   model learned",
        false => "  weight context learned",
    };
    let widths = words.iter().take(area.height.into()).map(|word| width_of(&word.text));
    let room = area.width.saturating_sub(bar_columns(area) + width_of(titles));
    let name_columns = widths.fold(8, u16::max).min(room);
    if area.height > 1 {
        let mut row = area.take_rows(1);
        row.take_columns(bar_columns(area) + name_columns);
        canvas.put(&mut row, titles, theme.faint);
    }
    let likeliest = words.iter().map(|word| word.shares[2]).fold(f64::MIN_POSITIVE, f64::max);
    for (position, (mut row, word)) in area.rows().zip(words).enumerate() {
        let [by_weight, in_context, learned] = word.shares;
        let style = put_bar(canvas, &mut row, learned / likeliest, position == 0);
        canvas.put_cut(&mut row.take_columns(name_columns), &word.text, style);
        let mut earlier = None;
        for share in [by_weight, in_context].into_iter().chain(word.with_model).chain([learned]) {
            let text = percent(share);
            let (sign, style) = match earlier.replace((share, text.clone())) {
                None => (' ', Style::new()),
                Some((_, earlier)) if earlier == text => (' ', theme.faint),
                Some((earlier, _)) if earlier < share => ('↑', theme.good),
                Some(_) => ('↓', theme.bad),
            };
            canvas.put(&mut row, &format!("{:>8}", format!("{sign}{text}")), style);
        }
    }
}
