//! Layout files, and the choice of a layout for some words.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::json;
use super::lines::Lines;
#[cfg(feature = "cli")]
use crate::input::{Error, Report, Text};
use crate::keypad::{Key, Language, Layout};

/// A layout of 255 letters takes a fraction of this.
const MAX_BYTES: usize = 64 << 10;

impl Layout {
    /// The shipped layout that types the most of these words, if that is at least half. Among
    /// equals it is the one that lists most of their letters, and then the one with the fewest.
    pub(crate) fn best_for(words: &[String]) -> Option<Layout> {
        let misfit = |layout: &Layout| {
            let spelled =
                words.iter().map(|w| layout.encode(&layout.lowercase(w), &mut Vec::new()));
            let untyped = spelled.clone().filter(Result::is_err).count();
            let folded = spelled.filter(|is_plain| *is_plain == Ok(false)).count();
            let is_other = Language::from_code(layout.name()).is_none();
            (untyped, folded, is_other, layout.letter_range(Key::LETTERS[7]).end)
        };
        Layout::shipped().min_by_key(misfit).filter(|best| 2 * misfit(best).0 <= words.len())
    }

    /// Whether a text is meant as a layout, sound or not.
    pub(crate) fn recognises(text: &str) -> bool {
        #[derive(Deserialize)]
        struct Outline {
            keys: std::collections::BTreeMap<String, IgnoredAny>,
        }
        let is_digit = |label: &String| label.trim().parse::<u8>().is_ok();
        text.len() <= MAX_BYTES
            && Lines::new(text).peek().is_some_and(|line| line.text.trim_start().starts_with('{'))
            && serde_json::from_str::<Outline>(&json::without_comments(text))
                .is_ok_and(|outline| outline.keys.keys().any(is_digit))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn parse(Text { content, mut report }: Text) -> Result<(Layout, Report), Error> {
        let layout = match content.len() {
            ..=MAX_BYTES => Layout::from_json(&json::without_comments(&content))
                .map_err(|cause| Error::invalid(format_args!("not a usable layout: {cause}"))),
            _ => Err(Error::too_large("is too large to be a layout")),
        };
        let layout = layout.map_err(|error| error.in_any_file(report.file.as_ref()))?;
        report.format = "JSON".into();
        Ok((layout, report))
    }
}
