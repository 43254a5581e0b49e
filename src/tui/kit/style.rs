//! How characters look.

/// The parameters that choose it in a terminal: 5 and a number, or 2 with red, green and blue.
/// Unlike an enum, these compare in one step, and a frame compares thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// The terminal's own text or background.
    pub const DEFAULT: Colour = Colour([0; 4]);

    pub fn numbered(number: u8) -> Colour {
        Colour([5, number, 0, 0])
    }

    /// From `0xRRGGBB`.
    pub fn exact(rgb: u32) -> Colour {
        Colour((2 << 24 | rgb).to_be_bytes())
    }
}

/// It is laid over a cell: what it leaves open stays as it is.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub fg: Option<Colour>,
    pub bg: Option<Colour>,
    /// Bit `n` is the attribute that a terminal turns on with the parameter `n`.
    pub(super) attributes: u8,
    /// Nothing stays of the cell's earlier style.
    pub(super) is_opaque: bool,
}

impl Style {
    pub const fn new() -> Style {
        Style { fg: None, bg: None, attributes: 0, is_opaque: false }
    }

    pub fn fg(self, colour: Colour) -> Style {
        Style { fg: Some(colour), ..self }
    }

    pub fn bg(self, colour: Colour) -> Style {
        Style { bg: Some(colour), ..self }
    }

    pub const fn bold(self) -> Style {
        self.with(1)
    }

    pub const fn dim(self) -> Style {
        self.with(2)
    }

    pub const fn italic(self) -> Style {
        self.with(3)
    }

    pub const fn underlined(self) -> Style {
        self.with(4)
    }

    pub const fn reversed(self) -> Style {
        self.with(7)
    }

    const fn with(self, attribute: u8) -> Style {
        Style { attributes: self.attributes | 1 << attribute, ..self }
    }

    /// With `other` laid over it.
    pub fn patch(self, other: Style) -> Style {
        let (fg, bg) = (other.fg.or(self.fg), other.bg.or(self.bg));
        Style { fg, bg, attributes: self.attributes | other.attributes, ..self }
    }
}
