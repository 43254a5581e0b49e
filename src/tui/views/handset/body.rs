//! The shapes of the handset: filled with half blocks in colour, and in lines without.

use crate::tui::kit::{Canvas, Colour, ROUNDED, Rect, Style, THICK};

/// Fills a row. `ends` are the cells at its left, and then those at its right.
pub(super) fn draw_row(
    canvas: &mut Canvas,
    row: Rect,
    ends: [&str; 2],
    middle: &str,
    style: Style,
) {
    let between = usize::from(row.width).saturating_sub(2 * ends[0].chars().count());
    canvas.put(&mut { row }, &[ends[0], &middle.repeat(between), ends[1]].concat(), style);
}

fn fill(canvas: &mut Canvas, area: Rect, colour: Colour) {
    canvas.buffer.set_style(area, Style::new().bg(colour));
}

/// `brow` is the number of rows above the glass, where the earpiece is.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, antenna: Rect, brow: u16) {
    let (top, bottom) = (area.row(area.y), area.row(area.bottom() - 1));
    let earpiece = area.row(area.y + brow / 2);
    let mut antenna = Rect { x: area.right() - 8, width: 4, ..antenna };
    let Some(skin) = canvas.theme.skin else {
        canvas.outline(area, ROUNDED, Style::new());
        if !canvas.put(&mut antenna, "╭──╮", Style::new()).is_empty() {
            canvas.put(&mut Rect { x: area.right() - 8, ..top }, "┴──┴", Style::new());
        }
        canvas.put_centred(earpiece, " ━━━━━ ", Style::new());
        return;
    };
    let edge = Style::new().fg(skin.body);
    canvas.put(&mut antenna, "▟██▙", edge);
    for (row, ends) in [(top, [" ▄▟", "▙▄ "]), (bottom, [" ▀▜", "▛▀ "])] {
        draw_row(canvas, row, ends, " ", edge);
        fill(canvas, row.inner(3, 0), skin.body);
    }
    fill(canvas, area.inner(0, 1), skin.body);
    for (y, ends) in [(top.y + 1, ["▟", "▙"]), (bottom.y - 1, ["▜", "▛"])] {
        for (x, corner) in [area.x, area.right() - 1].into_iter().zip(ends) {
            canvas.cell(x, y, corner, edge.bg(Colour::DEFAULT));
        }
    }
    let opening = Style::new().fg(skin.shadow);
    canvas.put_centred(earpiece, "╺━━━━━╸", opening);
    canvas.put_centred(bottom, "•", opening);
}

/// The dark pane that holds the LCD and the soft keys.
pub(super) fn draw_glass(canvas: &mut Canvas, area: Rect) {
    let Some(skin) = canvas.theme.skin else { return };
    let edge = Style::new().fg(skin.shadow).bg(skin.body);
    fill(canvas, area, skin.shadow);
    canvas.cell(area.x, area.y, "▟", edge);
    canvas.cell(area.right() - 1, area.y, "▙", edge);
    draw_row(canvas, area.row(area.bottom() - 1), ["▝", "▘"], "▀", edge);
}

/// Returns the lit part, which [`Canvas::on_lcd`] fills.
pub(super) fn draw_lcd(canvas: &mut Canvas, area: Rect, has_focus: bool) -> Rect {
    let Some(skin) = canvas.theme.skin else {
        let lines = if has_focus { THICK } else { ROUNDED };
        canvas.outline(area.outer(1, 0), lines, Style::new());
        return area.inner(0, 1);
    };
    for (y, half) in [(area.y, "▄"), (area.bottom() - 1, "▀")] {
        draw_row(canvas, area.row(y), ["", ""], half, Style::new().fg(skin.lcd));
    }
    fill(canvas, area.inner(0, 1), Colour::DEFAULT);
    area.inner(0, 1)
}
