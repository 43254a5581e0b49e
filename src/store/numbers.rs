//! The numbers panel's list and pattern files.
//!
//! Each running phone saves its list under an id of its own, so two never overwrite each other. The
//! next phone to start takes them all.

use serde::{Deserialize, Serialize};

use super::Store;

const FILE: &str = "numbers.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedNumbers {
    pub patterns: SavedPatterns,
    pub lists: Vec<SavedList>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedPatterns {
    pub files: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedList {
    pub id: String,
    pub parts: Vec<SavedPart>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedPart {
    /// Numbers that were typed or pasted.
    Typed(Vec<SavedRow>),
    File(SavedFile),
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedRow {
    pub input: Box<str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<Box<str>>,
    /// Why its region is in doubt: `country`, `pause`, `cells`, `address FR` or `area 030`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Box<str>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub accepted: bool,
}

/// An opened file, and what was decided about its numbers. Each is known by a key made of its
/// text and its name or row, so the decisions still hold after rows have moved.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedFile {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encoding: Option<String>,
    pub corrected: Vec<(u64, Box<str>)>,
    pub accepted: Vec<u64>,
    pub dropped: Vec<u64>,
    /// Duplicates that have left the list but stay in the file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<u64>,
}

/// What one phone saves.
#[derive(Default)]
pub(crate) struct NumbersChange {
    pub list: SavedList,
    /// The ids of the lists that it took at its start.
    pub taken: Vec<String>,
    pub patterns: Option<SavedPatterns>,
}

impl Store {
    /// A store that keeps nothing gives no list.
    pub fn numbers(&self) -> SavedNumbers {
        let saved: SavedNumbers = self.or_notify(self.read(&self.data.join(FILE)));
        if self.is_read_only { SavedNumbers { lists: Vec::new(), ..saved } } else { saved }
    }

    pub(super) fn change_numbers(&self, change: &NumbersChange) -> anyhow::Result<()> {
        self.update(&self.data.join(FILE), |saved: &mut SavedNumbers| {
            let is_spent = |id: &String| *id == change.list.id || change.taken.contains(id);
            saved.lists.retain(|list| !is_spent(&list.id));
            saved.lists.extend((!change.list.parts.is_empty()).then(|| change.list.clone()));
            if let Some(patterns) = &change.patterns {
                saved.patterns.clone_from(patterns);
            }
        })
    }

    /// Whether there is anything for [`Store::numbers`] to read.
    pub fn has_numbers(&self) -> bool {
        self.data.join(FILE).exists()
    }
}
