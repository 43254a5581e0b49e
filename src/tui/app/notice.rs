//! What the user is told in the bottom line.

use crate::input::printable;
use crate::tui::kit::{Canvas, Rect, wrapped};

const SIGN_WIDTH: u16 = 3;

pub struct Notice {
    pub text: String,
    is_warning: bool,
}

impl Notice {
    pub fn plain(text: &str) -> Notice {
        Notice {
            text: text.lines().map(printable).collect::<Vec<_>>().join("\n"),
            is_warning: false,
        }
    }

    pub fn warning(text: &str) -> Notice {
        Notice { is_warning: true, ..Notice::plain(text) }
    }

    /// The rows that it needs, so that no cause is cut off, up to half of the screen.
    pub fn height(&self, screen: Rect) -> u16 {
        let rows = wrapped(&self.text, screen.width.saturating_sub(SIGN_WIDTH));
        rows.take(screen.height.div_ceil(2).into()).count() as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let theme = canvas.theme;
        let (sign, style) =
            if self.is_warning { (" ! ", theme.warning) } else { (" • ", theme.accent) };
        canvas.put(&mut area, sign, style.patch(theme.strong));
        canvas.paragraph(area, &self.text, style);
    }
}
