//! One panel with a part for each predictive engine: its figures, and under them its reason.

use super::figures;
use crate::engine::Smart;
use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft};
use crate::input::{grouped, plural};
use crate::keypad::Key;
use crate::phone::Mode;
use crate::tui::kit::{
    Action, Canvas, PhoneAction, Rect, ScreenContext, Style, last_keys, space_key, width_of,
    wrapped,
};

const T9_RULE: &str = "T9 adds up the words that start alike, and shows the heaviest start. Press \
                       keys 2 to 9 to watch.";
const T2005_RULE: &str = "T2005 enters a word the moment that it is the only one left.";

struct Part {
    mode: Mode,
    /// For the right of its top line.
    summary: String,
    reason: String,
    /// The rows that its figures could fill.
    wanted: u16,
    rows: u16,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    context: &ScreenContext,
    keys: &[Key],
    smart: &Smart,
) {
    if area.height < 3 || area.width < 12 {
        return;
    }
    let (theme, phone) = (canvas.theme, context.phone());
    let width = area.width - 4;
    let sums = PrefixSums::heaviest_first(phone.dictionary(), keys);
    let survivors = if keys.is_empty() {
        WordsLeft::default()
    } else {
        WordsLeft::of(phone.dictionary(), keys)
    };
    let chances = SmartOdds::of(smart);
    let end_key = context.session.orientation().translate(space_key(context.session.scheme()));
    let part = |mode, summary, reason, wanted| Part { mode, summary, reason, wanted, rows: 0 };
    let rule_or = |rule: &str, reason: String| if keys.is_empty() { rule.into() } else { reason };
    let mut parts = [
        part(
            Mode::T9,
            spelled_by(keys, &sums),
            rule_or(T9_RULE, sums.reason()),
            figures::rows_of_sums(&sums),
        ),
        part(
            Mode::T2005,
            narrowing(&survivors, width.saturating_sub(12)),
            rule_or(T2005_RULE, survivors.reason(&end_key.to_string())),
            figures::rows_of_survivors(&survivors, width),
        ),
        part(Mode::Smart, chances.setting(), chances.reason(), figures::rows_of_chances(&chances)),
    ];
    // The engine in use comes first in the sharing, and where rows are very few it stands alone.
    let own = parts.iter().position(|part| part.mode == phone.mode()).unwrap_or(0);
    let reason_rows = |part: &Part| wrapped(&part.reason, width).count() as u16;
    let needed: u16 = parts.iter().map(|part| 1 + reason_rows(part) + part.wanted.min(1)).sum();
    let parts = if needed < area.height { &mut parts[..] } else { &mut parts[own..=own] };
    let mut spare =
        (area.height - 1).saturating_sub(parts.iter().map(|part| 1 + reason_rows(part)).sum());
    while spare > 0 {
        let hungry = parts.iter_mut().filter(|part| part.rows < part.wanted);
        let Some(part) = hungry.min_by_key(|part| {
            (
                part.rows - u16::from(part.mode == Mode::Smart && part.rows > 0),
                part.mode != phone.mode(),
            )
        }) else {
            break;
        };
        (part.rows, spare) = (part.rows + 1, spare - 1);
    }

    canvas.panel(area, false, "");
    let mut rest = Rect { height: area.height - 1, ..area };
    for (position, part) in parts.iter().enumerate() {
        let padding = spare / (parts.len() - position) as u16;
        spare -= padding;
        let mut rows = rest.take_rows(1 + part.rows + reason_rows(part) + padding);
        draw_heading(canvas, rows.take_rows(1), part, position > 0, phone.mode());
        let mut inside = rows.inner(2, 0);
        let list = inside.take_rows(part.rows);
        match part.mode {
            Mode::T9 => figures::draw_sums(canvas, list, &sums),
            Mode::T2005 => figures::draw_survivors(canvas, list, &survivors),
            _ => figures::draw_chances(canvas, list, &chances),
        }
        canvas.paragraph(
            inside,
            &part.reason,
            if part.wanted == 0 { theme.faint } else { Style::new() },
        );
    }
    if !context.is_covered {
        let browse = super::keys::BROWSER.show();
        let label = format!("{} lists the dictionary", canvas.keys.label(browse));
        let cells =
            canvas.title_right(&mut area.border_row(area.bottom() - 1), &label, theme.faint);
        canvas.on_click(cells, browse);
    }
}

fn draw_heading(canvas: &mut Canvas, line: Rect, part: &Part, is_inner: bool, mode: Mode) {
    let theme = canvas.theme;
    if is_inner {
        canvas.divider(line, theme.border(false));
    }
    let mut row = line.border_row(line.y);
    let (marker, style) =
        if part.mode == mode { ("▸ ", theme.selected) } else { ("", theme.strong) };
    let title = canvas.title(&mut row, &format!("{marker}{}", part.mode.label()), style);
    canvas.on_click(title, Action::Phone(PhoneAction::SetMode(part.mode)));
    if !part.summary.is_empty() {
        canvas.title_right(&mut row, &part.summary, theme.accent);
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
