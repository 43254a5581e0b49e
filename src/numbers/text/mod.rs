//! What the characters of a written number say, with no knowledge of which numbers exist.

pub(super) mod dates;
pub(super) mod extension;
pub(super) mod fold;
pub(super) mod folded;
pub(super) mod links;
pub(super) mod neighbours;
pub(super) mod plain;
pub(super) mod span;
pub(super) mod spreadsheet;
pub(super) mod written;
