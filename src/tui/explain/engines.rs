//! Shares the explain view out. One panel has a part for each predictive engine: its figures, and
//! under them its reason.

use super::comparison;
use super::figures::{self, Survivors};
use crate::engine::Smart;
use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft};
use crate::input::{grouped, plural};
use crate::keypad::Key;
use crate::phone::Mode;
use crate::tui::kit::{
    Canvas, PhoneAction, Rect, ScreenContext, Style, last_keys, space_key, width_of, wrapped,
};

/// Below this width the phone stands above the engines.
const SIDE_BY_SIDE: u16 = 66;

/// The least height that the engines keep before the comparison gets any.
const ENGINE_ROWS: u16 = 14;

const T9_RULE: &str = "T9 adds up the words that start alike, and shows the heaviest start. Press \
                       keys 2 to 9 to watch.";
const T2005_RULE: &str = "T2005 enters a word the moment that it is the only one left.";

struct Part {
    mode: Mode,
    reason: String,
    /// The rows of its top line and its reason.
    text_rows: u16,
    /// The rows that its figures could fill, and those that they get.
    wanted: u16,
    rows: u16,
}

/// Explains the keys, and returns the part of `area` that is left for the phone or the dictionary.
pub(in crate::tui) fn draw_around(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &ScreenContext,
    keys: &[Key],
    smart: &Smart,
) -> Rect {
    let is_wide = area.width >= SIDE_BY_SIDE;
    let above = area.take_rows(if is_wide { 0 } else { 7 });
    let compared = comparison::height_within(area.height.saturating_sub(ENGINE_ROWS));
    let mut upper = area.take_rows(area.height - compared);
    // Three keys of an odd width and four lines, so that labels sit in the middle.
    let key_width = (upper.width / 10).clamp(9, 15) | 1;
    let beside = upper.take_columns(if is_wide { 3 * key_width + 4 } else { 0 });
    if upper.height >= 3 && upper.width >= 12 {
        draw(canvas, upper, context, keys, smart);
    }
    if !area.is_empty() {
        comparison::draw(canvas, area, context);
    }
    if is_wide { beside } else { above }
}

fn draw(canvas: &mut Canvas, area: Rect, context: &ScreenContext, keys: &[Key], smart: &Smart) {
    let (theme, session, width) = (canvas.theme, &context.session, area.width - 4);
    let (dictionary, in_use) = (session.phone().dictionary(), session.phone().mode());
    let (sums, odds) = (PrefixSums::heaviest_first(dictionary, keys), SmartOdds::of(smart));
    let left = if keys.is_empty() { WordsLeft::default() } else { WordsLeft::of(dictionary, keys) };
    let end_key = session.orientation().translate(space_key(session.scheme())).to_string();
    let (t9, t2005) = match keys {
        [] => (T9_RULE.into(), T2005_RULE.into()),
        _ => (sums.reason(), left.reason(&end_key)),
    };
    let survivors = Survivors::of(&left);
    let part = |mode, reason: String, wanted: usize| {
        let text_rows = 1 + wrapped(&reason, width).count() as u16;
        Part { mode, reason, text_rows, wanted: wanted as u16, rows: 0 }
    };
    let mut parts = [
        part(Mode::T9, t9, sums.prefix_count.min(sums.prefixes.len() + 1)),
        part(Mode::T2005, t2005, survivors.rows(left.words.len(), width)),
        part(Mode::Smart, odds.reason(), odds.words.len() + usize::from(!odds.words.is_empty())),
    ];
    // Where rows are very few, the engine in use stands alone.
    let own = parts.iter().position(|part| part.mode == in_use).unwrap_or(0);
    let needed: u16 = parts.iter().map(|part| part.text_rows + part.wanted.min(1)).sum();
    let parts = if needed < area.height { &mut parts[..] } else { &mut parts[own..=own] };
    let mut rest = Rect { height: area.height - 1, ..area };
    let mut spare = rest.height.saturating_sub(parts.iter().map(|part| part.text_rows).sum());
    // Smart's first row holds only titles. The engine in use comes first in the sharing.
    let shown = |part: &Part| part.rows - u16::from(part.mode == Mode::Smart && part.rows > 0);
    while spare > 0
        && let hungry = parts.iter_mut().filter(|part| part.rows < part.wanted)
        && let Some(part) = hungry.min_by_key(|part| (shown(part), part.mode != in_use))
    {
        (part.rows, spare) = (part.rows + 1, spare - 1);
    }

    canvas.panel(area, false, "");
    for (position, part) in parts.iter().enumerate() {
        let padding = spare / (parts.len() - position) as u16;
        spare -= padding;
        let mut rows = rest.take_rows(part.text_rows + part.rows + padding);
        let line = rows.take_rows(1);
        if position > 0 {
            canvas.divider(line, theme.border(false));
        }
        let mut inside = rows.inner(2, 0);
        let list = inside.take_rows(part.rows);
        let summary = match part.mode {
            Mode::T9 => {
                figures::draw_sums(canvas, list, &sums);
                spelled_by(keys, &sums)
            }
            Mode::T2005 => {
                survivors.draw(canvas, list);
                narrowing(&left, width.saturating_sub(12))
            }
            _ => {
                figures::draw_odds(canvas, list, &odds);
                odds.setting()
            }
        };
        draw_heading(canvas, line.border_row(line.y), part.mode, part.mode == in_use, &summary);
        let style = if part.wanted == 0 { theme.faint } else { Style::new() };
        canvas.paragraph(inside, &part.reason, style);
    }
    if !context.is_covered {
        let browse = super::keys::BROWSER.show();
        let label = format!("{} lists the dictionary", canvas.keys.label(browse));
        let cells =
            canvas.title_right(&mut area.border_row(area.bottom() - 1), &label, theme.faint);
        canvas.on_click(cells, browse);
    }
}

fn draw_heading(canvas: &mut Canvas, mut row: Rect, mode: Mode, is_in_use: bool, summary: &str) {
    let theme = canvas.theme;
    let (marker, style) = if is_in_use { ("▸ ", theme.selected) } else { ("", theme.strong) };
    let title = canvas.title(&mut row, &format!("{marker}{}", mode.label()), style);
    canvas.on_click(title, PhoneAction::SetMode(mode));
    if !summary.is_empty() {
        canvas.title_right(&mut row, summary, theme.accent);
    }
}

/// The keys, and the number of their prefixes where the list may be cut short.
fn spelled_by(keys: &[Key], sums: &PrefixSums) -> String {
    match sums.prefix_count {
        _ if keys.is_empty() => String::new(),
        ..3 => format!("keys {}", last_keys(keys, 20)),
        count => format!("{} spells {} prefixes", last_keys(keys, 12), grouped(count)),
    }
}

/// `10,689 › 4,160 › 621 words left`, with as many of the last steps as fit.
fn narrowing(survivors: &WordsLeft, width: u16) -> String {
    let Some((_, earlier)) = survivors.narrowing.split_last() else { return String::new() };
    let mut text = format!("{} left", plural(survivors.left, "word"));
    for &count in earlier.iter().rev() {
        let longer = format!("{} › {text}", grouped(count));
        if width_of(&longer) > width {
            break;
        }
        text = longer;
    }
    text
}
