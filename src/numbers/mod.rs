//! Phone numbers: patterns and their index, the world's numbering rules, cleaning and finding
//! numbers, and the files that they come in.

mod clean;
mod cleaner;
mod diagnose;
mod digits;
mod find;
mod invalid;
mod list;
mod number;
mod output;
mod patterns;
mod preview;
mod region;
mod rules;

pub(crate) use clean::visible;
pub use cleaner::Cleaner;
pub use invalid::Invalid;
pub(crate) use list::{Contact, Entry, Sink, is_number_list, read_list};
pub use number::Number;
pub(crate) use output::{Format, Status, Tally};
pub use patterns::Patterns;
pub(crate) use patterns::{
    Pattern, PatternSources, Shape, check_patterns, is_pattern_file, parse_pattern_line,
};
pub(crate) use preview::BLANK;
pub use region::Region;
