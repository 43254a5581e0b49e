//! The JSON form of a layout.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Key, Layout, LayoutError, tidy_spelling};

#[derive(Deserialize)]
struct LayoutFile {
    name: String,
    keys: BTreeMap<String, String>,
}

impl Layout {
    /// Reads `{"name": "en", "keys": {"2": "abc", …}}`. Capitals and spaces among the letters
    /// make no difference.
    pub fn from_json(json: &str) -> Result<Layout, LayoutError> {
        let file: LayoutFile =
            serde_json::from_str(json).map_err(|error| LayoutError(error.to_string()))?;
        let mut keys: [String; 8] = Default::default();
        for (label, letters) in file.keys {
            let key = label.trim().parse().ok().and_then(Key::from_char);
            let Some(slot) = key.and_then(Key::slot) else {
                return Err(LayoutError(format!("letters go on the keys 2 to 9, not {label:?}")));
            };
            let letters = tidy_spelling(&letters);
            let letters = letters.chars().filter(|c| !c.is_whitespace());
            keys[slot] = letters.filter_map(|c| c.to_lowercase().next()).collect();
        }
        Layout::new(&file.name, keys.each_ref().map(String::as_str))
    }
}

#[cfg(test)]
mod tests {
    use super::super::Language;
    use super::*;

    #[test]
    fn the_shipped_files_equal_the_built_in_layouts() {
        let english = Layout::from_json(include_str!("../../assets/layouts/en.json"));
        let russian = Layout::from_json(include_str!("../../assets/layouts/ru.json"));
        assert_eq!(english.unwrap(), Language::English.layout());
        assert_eq!(russian.unwrap(), Language::Russian.layout());
    }

    #[test]
    fn a_broken_layout_names_its_fault() {
        for (keys, cause) in [
            (r#"{"1": "abc"}"#, "keys 2 to 9"),
            (r#"{"2": "ab", "3": "b"}"#, "'b' is on key 2 and again on key 3"),
            (r#"{"2": "a1"}"#, "key 2 holds '1'"),
            ("{}", "no key holds a letter"),
            ("[", "line 1"),
        ] {
            let error = Layout::from_json(&format!(r#"{{"name": "x", "keys": {keys}}}"#));
            assert!(error.unwrap_err().to_string().contains(cause), "{keys}");
        }
    }
}
