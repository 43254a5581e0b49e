//! Layout files, and the layouts that come with the program.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Lines, json};
use crate::input::{Error, Report, Text};
use crate::keypad::{Language, Layout};

/// Layouts without built-in words.
const EXAMPLES: [&str; 5] = [
    include_str!("../../../assets/layouts/de.json"),
    include_str!("../../../assets/layouts/fr.json"),
    include_str!("../../../assets/layouts/es.json"),
    include_str!("../../../assets/layouts/uk.json"),
    include_str!("../../../assets/layouts/el.json"),
];

/// A layout of 255 letters takes a fraction of this.
const MAX_BYTES: usize = 64 << 10;

impl Layout {
    /// The built-in languages' layouts, then the examples.
    pub(crate) fn shipped() -> impl Iterator<Item = Layout> {
        let examples = EXAMPLES.into_iter().filter_map(|json| Layout::from_json(json).ok());
        Language::ALL.into_iter().map(Language::layout).chain(examples)
    }

    /// The first shipped layout that types the most of these words, if that is at least half.
    pub(crate) fn best_for(words: &[String]) -> Option<Layout> {
        let untyped =
            |layout: &Layout| words.iter().filter(|w| layout.keys_of(w).is_none()).count();
        Layout::shipped().min_by_key(untyped).filter(|best| 2 * untyped(best) <= words.len())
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
