//! The fuzz check of what the screen parses, which is compiled into the editor to reach its parsers.

use super::merge::merge;
use super::search::{Direction, Place, Query};
use crate::tui::config::Config;
use crate::tui::kit::paths::unquote_path;
use crate::{Key, Language};

/// Takes the bytes as `config.toml`, as a dropped path, and as three texts with `|` between them.
pub(crate) fn check(bytes: &[u8]) {
    let whole = String::from_utf8_lossy(bytes);
    if let Err(error) = Config::parse(&whole) {
        assert!(!error.to_string().contains(char::is_control), "{error}");
    }
    unquote_path(&whole);
    let [text, first, second] = whole.splitn(3, '|').collect::<Vec<_>>()[..] else { return };
    if let Some(place) = Place::parse(first) {
        assert!(text.is_char_boundary(place.offset_in(text)));
    }
    let query =
        Query { text: first.into(), keys: first.chars().filter_map(Key::from_char).collect() };
    for direction in [Direction::Forward, Direction::Backward] {
        let found = query.find(text, second.len(), direction, &Language::English.layout());
        assert!(found.is_none_or(|found| text.get(found).is_some()));
    }
    if let Some((merged, end)) = merge(text, first, second) {
        assert!(merged.is_char_boundary(end));
        assert!(second != text || merged == first);
    }
}
