//! Reads one written phone number.
//!
//! From the bottom up: `digits`, `rules` and `patterns` know which numbers exist, and `text` knows
//! how they are written. `readings` lists what some digits may be, and `reader` chooses among those
//! by the `context` and marks a `guess`. `locate` and `find` take numbers out of their text, and
//! [`Cleaner`] is the way in.

mod cleaner;
mod context;
mod diagnose;
mod digits;
mod evidence;
mod explain;
mod find;
mod guess;
mod invalid;
mod locate;
mod number;
#[cfg(feature = "cli")]
mod output;
mod patterns;
#[cfg(feature = "cli")]
mod piece;
#[cfg(feature = "cli")]
mod preview;
mod reader;
mod readings;
mod region;
mod rules;
#[cfg(feature = "cli")]
mod split;
mod text;

pub use cleaner::Cleaner;
pub use context::{ListVerdict, NumberContext, RowDoubt};
pub use evidence::ListEvidence;
pub use invalid::Invalid;
pub use number::{Notation, Number};
pub use patterns::Patterns;
pub use region::Region;
pub use rules::NumberType;
#[cfg(feature = "cli")]
pub(crate) use {
    guess::GuessCause,
    output::{
        Field, Format, Output, Record, Status, Tally, spreadsheet_would_change, write_csv_cell,
    },
    patterns::{
        Pattern, PatternSources, Shape, check_patterns, is_pattern_file, parse_pattern_line,
    },
    piece::{Piece, name_beside},
    preview::BLANK,
    text::{fold, is_date, looks_like_number, visible},
};
