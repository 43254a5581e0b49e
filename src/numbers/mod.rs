//! Phone numbers: patterns and their index, the world's numbering rules, and cleaning and
//! finding numbers.

mod clean;
mod cleaner;
mod diagnose;
mod digits;
mod explain;
mod find;
mod guess;
mod invalid;
mod number;
mod output;
mod patterns;
mod preview;
mod reader;
mod region;
mod rules;
mod split;

pub(crate) use clean::{fold, is_date, looks_like_number, visible};
pub use cleaner::Cleaner;
pub(crate) use guess::Guess;
pub use invalid::Invalid;
pub(crate) use number::Notation;
pub use number::Number;
pub(crate) use output::{
    Field, Format, Output, Record, Status, Tally, spreadsheet_would_change, write_csv_cell,
};
pub use patterns::Patterns;
pub(crate) use patterns::{
    Pattern, PatternSources, Shape, check_patterns, is_pattern_file, parse_pattern_line,
};
pub(crate) use preview::BLANK;
pub use region::Region;
pub use rules::NumberType;
pub(crate) use split::{Piece, name_beside};
