//! Each engine's figures: T9's sums, T2005's survivors and Smart's odds.

use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft, percent};
use crate::input::grouped;
use crate::tui::kit::{Canvas, Rect, Style, width_of};

/// The space between two survivors.
const GAP: u16 = 2;

/// A sum with all its terms may be narrower than one with fewer, by this ` and 1 more`.
const MORE_COLUMNS: u16 = 11;

pub(super) fn rows_of_sums(sums: &PrefixSums) -> u16 {
    sums.prefixes.len() as u16 + u16::from(sums.prefix_count > sums.prefixes.len())
}

pub(super) fn draw_sums(canvas: &mut Canvas, mut area: Rect, sums: &PrefixSums) {
    let (theme, rows) = (canvas.theme, usize::from(area.height));
    let count = if sums.prefix_count > rows && rows > 2 { rows - 1 } else { rows };
    let shown = &sums.prefixes[..count.min(sums.prefixes.len())];
    let bar_columns = (area.width / 7).min(20);
    let heaviest = sums.prefixes.first().map_or(0, |sum| sum.weight.units).max(1);
    for (position, sum) in shown.iter().enumerate() {
        let mut row = area.take_rows(1);
        let (bar, name) = if position == 0 {
            (theme.accent, theme.selected)
        } else {
            (theme.faint, theme.strong)
        };
        canvas.bar(row.take_columns(bar_columns), sum.weight.units as f64 / heaviest as f64, bar);
        row.take_columns(1);
        canvas.put(&mut row, &format!("{} {}", sum.text, sum.short_weight()), name);
        // Few terms fit, so counting up tries the fewest.
        let ways = (0..=sum.words.len()).map(|terms| format!(" = {}", sum.spelled_out(terms)));
        let terms = ways.take_while(|terms| width_of(terms) <= row.width + MORE_COLUMNS);
        let terms = terms.filter(|terms| width_of(terms) <= row.width).last().unwrap_or_default();
        canvas.put(&mut row, &terms, if position == 0 { Style::new() } else { theme.faint });
    }
    if sums.prefix_count > shown.len() {
        area.take_columns(bar_columns + 1);
        canvas.put(
            &mut area,
            &format!("and {} more", grouped(sums.prefix_count - shown.len())),
            theme.faint,
        );
    }
}

/// The survivors, each with the keys that it needs, and then the count of the rest.
fn cells(survivors: &WordsLeft, count: usize) -> Vec<(String, String)> {
    let words = survivors.words.iter().take(count);
    let note =
        |needs: &str| if needs.is_empty() { " ✓".into() } else { format!(" (press {needs})") };
    let mut cells: Vec<_> = words.map(|word| (word.text.clone(), note(&word.needs))).collect();
    if survivors.left > cells.len() {
        cells.push((String::new(), format!("and {} more", grouped(survivors.left - cells.len()))));
    }
    cells
}

fn cell_width((word, needs): &(String, String)) -> u16 {
    width_of(word) + width_of(needs)
}

fn rows_of(cells: &[(String, String)], width: u16) -> u16 {
    let (mut rows, mut free) = (0, 0);
    for cell in cells.iter().map(cell_width) {
        (rows, free) = if cell > free { (rows + 1, width) } else { (rows, free) };
        free = free.saturating_sub(cell + GAP);
    }
    rows
}

pub(super) fn rows_of_survivors(survivors: &WordsLeft, width: u16) -> u16 {
    rows_of(&cells(survivors, usize::MAX), width)
}

pub(super) fn draw_survivors(canvas: &mut Canvas, mut area: Rect, survivors: &WordsLeft) {
    let theme = canvas.theme;
    let mut ways = (0..=survivors.words.len()).rev().map(|count| cells(survivors, count));
    let cells = ways.find(|cells| rows_of(cells, area.width) <= area.height).unwrap_or_default();
    let mut row = Rect::ZERO;
    for cell in &cells {
        if cell_width(cell) > row.width {
            row = area.take_rows(1);
        }
        let (word, needs) = cell;
        canvas.put(&mut row, word, theme.strong);
        canvas.put(&mut row, needs, theme.faint);
        row.take_columns(GAP);
    }
}

pub(super) fn rows_of_chances(chances: &SmartOdds) -> u16 {
    chances.words.len() as u16 + u16::from(!chances.words.is_empty())
}

pub(super) fn draw_chances(canvas: &mut Canvas, mut area: Rect, chances: &SmartOdds) {
    let theme = canvas.theme;
    let widest =
        chances.words.iter().take(area.height.into()).map(|word| width_of(&word.text)).max();
    let bar_columns = (area.width / 7).min(20);
    let has_model = chances.words.iter().any(|word| word.with_model.is_some());
    let titles =
        if has_model { "  weight context   model learned" } else { "  weight context learned" };
    let room = area.width.saturating_sub(bar_columns + 1 + width_of(titles));
    let name_columns = widest.unwrap_or(0).max(8).min(room);
    if area.height > 1 {
        let mut row = area.take_rows(1);
        row.take_columns(bar_columns + 1 + name_columns);
        canvas.put(&mut row, titles, theme.faint);
    }
    let likeliest =
        chances.words.iter().map(|word| word.shares[2]).fold(f64::MIN_POSITIVE, f64::max);
    for (position, (mut row, word)) in area.rows().zip(&chances.words).enumerate() {
        let (bar, name) = if position == 0 {
            (theme.accent, theme.selected)
        } else {
            (theme.faint, theme.strong)
        };
        canvas.bar(row.take_columns(bar_columns), word.shares[2] / likeliest, bar);
        row.take_columns(1);
        canvas.put_cut(&mut row.take_columns(name_columns), &word.text, name);
        let mut earlier = None;
        let [by_weight, in_context, learned] = word.shares;
        for share in [by_weight, in_context].into_iter().chain(word.with_model).chain([learned]) {
            let (sign, style) = match earlier.replace(share) {
                None => (' ', Style::new()),
                Some(earlier) if percent(earlier) == percent(share) => (' ', theme.faint),
                Some(earlier) if earlier < share => ('↑', theme.good),
                Some(_) => ('↓', theme.bad),
            };
            canvas.put(&mut row, &format!("{:>8}", format!("{sign}{}", percent(share))), style);
        }
    }
}
