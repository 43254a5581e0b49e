//! A rectangle of cells.

#[derive(Clone, Copy, Default)]
pub struct Rect {
    pub x: u16,
    pub y: u16,
    pub width: u16,
    pub height: u16,
}

impl Rect {
    pub const ZERO: Rect = Rect::new(0, 0, 0, 0);

    pub const fn new(x: u16, y: u16, width: u16, height: u16) -> Rect {
        Rect { x, y, width, height }
    }

    /// The first column after it.
    pub fn right(self) -> u16 {
        self.x.saturating_add(self.width)
    }

    /// The first row under it.
    pub fn bottom(self) -> u16 {
        self.y.saturating_add(self.height)
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn contains(self, x: u16, y: u16) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Its columns in row `y` of the screen.
    pub fn row(self, y: u16) -> Rect {
        Rect { y, height: 1, ..self }
    }

    pub fn rows(self) -> impl DoubleEndedIterator<Item = Rect> {
        (self.y..self.bottom()).map(move |y| self.row(y))
    }

    /// The part of a panel's horizontal line that can carry titles.
    pub fn border_row(self, y: u16) -> Rect {
        Rect { y, height: self.height.min(1), ..self }.inner(2, 0)
    }

    /// Without so many columns and rows at each side.
    pub fn inner(self, columns: u16, rows: u16) -> Rect {
        match (self.width.checked_sub(2 * columns), self.height.checked_sub(2 * rows)) {
            (Some(width), Some(height)) => {
                Rect::new(self.x + columns, self.y + rows, width, height)
            }
            _ => Rect::ZERO,
        }
    }

    pub fn outer(self, columns: u16, rows: u16) -> Rect {
        let (x, y) = (self.x.saturating_sub(columns), self.y.saturating_sub(rows));
        Rect::new(x, y, self.right() + columns - x, self.bottom() + rows - y)
    }

    /// The least rectangle that holds both.
    pub fn union(self, other: Rect) -> Rect {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Cuts rows off its top.
    pub fn take_rows(&mut self, rows: u16) -> Rect {
        let taken = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (taken.bottom(), self.height - taken.height);
        taken
    }

    /// Cuts columns off its left.
    pub fn take_columns(&mut self, columns: u16) -> Rect {
        let taken = Rect { width: columns.min(self.width), ..*self };
        (self.x, self.width) = (taken.right(), self.width - taken.width);
        taken
    }
}
