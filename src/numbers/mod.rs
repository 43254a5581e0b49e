//! Phone numbers: patterns and their index, the world's numbering rules, and cleaning and
//! finding numbers.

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
mod output;
mod patterns;
mod preview;
mod reader;
mod readings;
mod region;
mod rules;
mod split;
mod text;

pub use cleaner::Cleaner;
pub(crate) use context::{ListVerdict, NumberContext, RowDoubt};
pub(crate) use evidence::ListEvidence;
pub(crate) use guess::GuessCause;
pub use invalid::Invalid;
pub(crate) use locate::looks_like_number;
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
pub(crate) use text::dates::is_date;
pub(crate) use text::fold::{fold, visible};
