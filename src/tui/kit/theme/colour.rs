//! One colour, and the nearest that a terminal can show.

use crate::tui::kit::style::Colour;

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// `NO_COLOR` is set.
    None,
    Sixteen,
    Cube,
    Full,
}

impl Depth {
    pub fn from_environment() -> Depth {
        let [no_colour, colour_term, term] = ["NO_COLOR", "COLORTERM", "TERM"]
            .map(|name| std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned());
        Depth::of(&no_colour, &colour_term, &term)
    }

    /// A terminal that is not known to be an old one has 256 colours.
    pub(super) fn of(no_colour: &str, colour_term: &str, term: &str) -> Depth {
        const OLD: [&str; 8] =
            ["xterm", "screen", "rxvt", "linux", "ansi", "cygwin", "vt100", "vt220"];
        match colour_term {
            _ if !no_colour.is_empty() => Depth::None,
            "truecolor" | "24bit" => Depth::Full,
            _ if OLD.contains(&term) || term.ends_with("-16color") || term.ends_with("-color") => {
                Depth::Sixteen
            }
            _ => Depth::Cube,
        }
    }
}

/// The first sixteen colours as xterm has them, with the names that the config uses.
const SIXTEEN: [(&str, u32); 16] = [
    ("black", 0x000000),
    ("red", 0xcd0000),
    ("green", 0x00cd00),
    ("yellow", 0xcdcd00),
    ("blue", 0x0000ee),
    ("magenta", 0xcd00cd),
    ("cyan", 0x00cdcd),
    ("white", 0xe5e5e5),
    ("bright-black", 0x7f7f7f),
    ("bright-red", 0xff0000),
    ("bright-green", 0x00ff00),
    ("bright-yellow", 0xffff00),
    ("bright-blue", 0x5c5cff),
    ("bright-magenta", 0xff00ff),
    ("bright-cyan", 0x00ffff),
    ("bright-white", 0xffffff),
];

#[derive(Clone, Copy)]
pub enum ThemeColour {
    /// The terminal's own text or background.
    Default,
    /// One of the terminal's 256, and the one of the first sixteen that stands in for it.
    Numbered(u8, u8),
    /// `0xRRGGBB`, and its stand-in.
    Exact(u32, u8),
}

impl ThemeColour {
    /// Reads `#rrggbb`, a number up to 255, a name such as `bright-blue`, or `default`.
    pub fn parse(text: &str) -> Result<ThemeColour, String> {
        let text = text.to_ascii_lowercase();
        let named = SIXTEEN.iter().position(|(name, _)| *name == text).map(|at| at as u8);
        let hex = text.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        if let Some(number) = named.or_else(|| text.parse().ok()) {
            Ok(ThemeColour::Numbered(number, nearest(rgb_of(number), 0..=15)))
        } else if let Some(rgb) = hex.and_then(|hex| u32::from_str_radix(hex, 16).ok()) {
            Ok(ThemeColour::Exact(rgb, nearest(rgb, 0..=15)))
        } else if text == "default" {
            Ok(ThemeColour::Default)
        } else {
            Err("a colour is \"#rrggbb\", a number up to 255, or a name such as \"bright-blue\""
                .into())
        }
    }

    pub(super) fn at(self, depth: Depth) -> Colour {
        match (self, depth) {
            (ThemeColour::Default, _) | (_, Depth::None) => Colour::DEFAULT,
            (ThemeColour::Numbered(_, basic) | ThemeColour::Exact(_, basic), Depth::Sixteen) => {
                Colour::numbered(basic)
            }
            (ThemeColour::Numbered(number, _), _) => Colour::numbered(number),
            (ThemeColour::Exact(rgb, _), Depth::Cube) => Colour::numbered(nearest_of_256(rgb)),
            (ThemeColour::Exact(rgb, _), Depth::Full) => Colour::exact(rgb),
        }
    }
}

/// The ratio of the two brightnesses as the WCAG define it, from 1 to 21. The terminal's own
/// colours are not known.
pub(super) fn contrast(a: Colour, b: Colour) -> Option<f32> {
    let (a, b) = (luminance(a)? + 0.05, luminance(b)? + 0.05);
    Some(a.max(b) / a.min(b))
}

fn luminance(colour: Colour) -> Option<f32> {
    let [_, red, green, blue] = match colour.0 {
        [2, ..] => colour.0,
        [5, number, ..] => rgb_of(number).to_be_bytes(),
        _ => return None,
    };
    let linear = |level: u8| match f32::from(level) / 255.0 {
        low @ ..0.04045 => low / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    Some(0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue))
}

/// After the sixteen come a cube of six levels a side, and 24 greys.
fn rgb_of(number: u8) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match number {
        0..16 => SIXTEEN[usize::from(number)].1,
        16..232 => {
            let at = number - 16;
            u32::from_be_bytes([0, level(at / 36), level(at / 6 % 6), level(at % 6)])
        }
        _ => 0x010101 * u32::from(8 + 10 * (number - 232)),
    }
}

/// Only the nearest colour of the cube and the greys can win, which saves time before the first frame.
fn nearest_of_256(rgb: u32) -> u8 {
    let [_, red, green, blue] = rgb.to_be_bytes().map(|level| match level {
        ..48 => 0,
        48..116 => 1,
        _ => (level - 36) / 40,
    });
    nearest(rgb, [16 + 36 * red + 6 * green + blue].into_iter().chain(232..=255))
}

fn nearest(rgb: u32, among: impl Iterator<Item = u8>) -> u8 {
    let distance = |number: &u8| -> u32 {
        let pairs = rgb.to_be_bytes().into_iter().zip(rgb_of(*number).to_be_bytes());
        pairs.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    among.min_by_key(distance).unwrap_or(0)
}
