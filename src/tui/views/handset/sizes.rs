//! How large the parts of the handset are.

use crate::tui::kit::Rect;
use crate::tui::views::side;

/// The sizes of the parts, in cells.
pub(super) struct Sizes {
    /// A key's height includes the shadow under it.
    pub(super) key_width: u16,
    pub(super) key_rows: u16,
    pub(super) has_antenna: bool,
    /// The body above the glass, and below the keys.
    pub(super) brow: u16,
    pub(super) chin: u16,
}

impl Sizes {
    pub(super) fn within(area: Rect) -> Sizes {
        let is_wide = area.width >= 90 || (45..side::SIDE_BY_SIDE).contains(&area.width);
        let (key_rows, brow, chin) = match area.height {
            34.. => (3, 3, 2),
            27.. => (2, 2, 2),
            _ => (2, 1, 1),
        };
        let key_width = if is_wide && area.height >= 34 { 11 } else { 9 };
        Sizes { key_width, key_rows, has_antenna: area.height >= 29, brow, chin }
    }

    /// Three keys, the gaps between them, and a margin at each side.
    pub(super) fn width(&self) -> u16 {
        3 * self.key_width + 2 * self.gap() + 6
    }

    pub(super) fn gap(&self) -> u16 {
        if self.key_width > 9 { 2 } else { 1 }
    }
}
