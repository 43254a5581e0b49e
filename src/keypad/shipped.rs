//! The layouts that come with the program, whether or not their packs do.

use super::Layout;

/// Each file of `assets/layouts` with its code, in the order of the codes.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/layouts.rs"));

impl Layout {
    /// Every shipped layout, in the order of the codes.
    pub(crate) fn shipped() -> impl Iterator<Item = Layout> {
        FILES.iter().filter_map(|(_, json)| Layout::from_json(json).ok())
    }

    pub(crate) fn shipped_codes() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|&(code, _)| code)
    }

    /// The shipped layout with this code, in either case.
    pub(crate) fn shipped_as(code: &str) -> Option<Layout> {
        let (_, json) = FILES.iter().find(|(known, _)| known.eq_ignore_ascii_case(code))?;
        Layout::from_json(json).ok()
    }
}
