//! What the phone comes back with.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::keypad::Language;

const MAX_RECENT_FILES: usize = 10;

/// The settings, or a change to them: what is `None` or empty stays as it is. Values are written
/// as the options take them, and one that is not known is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub mode: Option<String>,
    pub language: Option<String>,
    /// The codes of the chosen languages, between commas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub languages: Option<String>,
    /// Empty for none.
    pub region: Option<String>,
    pub keypad: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<String>,
    /// Whether Smart revises earlier words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revise: Option<bool>,
    /// The files that were opened, newest first.
    pub recent: Vec<String>,
    /// For each language, the dictionaries that were opened in the phone, as `--dict` takes them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub dictionaries: BTreeMap<String, Vec<String>>,
    /// For each language, its second language as `--also` takes it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub also: BTreeMap<String, String>,
}

impl Settings {
    /// The codes of the chosen languages. Until the user chooses, they are those of every build.
    pub fn chosen_languages(&self) -> Vec<String> {
        match &self.languages {
            Some(codes) => codes.split_terminator(',').map(|c| c.trim().to_lowercase()).collect(),
            None => Language::ALL.map(|language| language.code().to_owned()).into(),
        }
    }

    /// The second language of each language for which no dictionary is remembered.
    pub fn second_languages(&self) -> BTreeMap<String, String> {
        let mut seconds = self.also.clone();
        seconds.retain(|code, _| self.dictionaries.get(code).is_none_or(Vec::is_empty));
        seconds
    }

    /// Only what a phone changed is saved, so that it keeps what another phone changed.
    pub fn merge(&mut self, change: &Settings) {
        for (value, new) in [
            (&mut self.mode, &change.mode),
            (&mut self.language, &change.language),
            (&mut self.languages, &change.languages),
            (&mut self.region, &change.region),
            (&mut self.keypad, &change.keypad),
            (&mut self.theme, &change.theme),
            (&mut self.view, &change.view),
        ] {
            if new.is_some() {
                value.clone_from(new);
            }
        }
        self.revise = change.revise.or(self.revise);
        self.dictionaries.extend(change.dictionaries.clone());
        self.also.extend(change.also.clone());
        self.recent.retain(|file| !change.recent.contains(file));
        self.recent.splice(..0, change.recent.iter().cloned());
        self.recent.truncate(MAX_RECENT_FILES);
    }

    /// Those of a session's own settings that are not as in `earlier`, as a change.
    pub(super) fn unlike(&self, earlier: &Settings) -> Settings {
        let changed =
            |new: &Option<String>, old: &Option<String>| new.clone().filter(|_| new != old);
        Settings {
            mode: changed(&self.mode, &earlier.mode),
            language: changed(&self.language, &earlier.language),
            languages: changed(&self.languages, &earlier.languages),
            keypad: changed(&self.keypad, &earlier.keypad),
            revise: self.revise.filter(|_| self.revise != earlier.revise),
            ..Settings::default()
        }
    }
}

impl Store {
    /// The defaults, with a notice, if they cannot be read.
    pub fn settings(&self) -> Settings {
        self.or_notify(self.read(&self.settings_path()))
    }

    pub(super) fn change_settings(&self, change: &Settings) -> anyhow::Result<()> {
        self.update(&self.settings_path(), |saved: &mut Settings| saved.merge(change))
    }

    pub(super) fn settings_path(&self) -> PathBuf {
        self.config.join("settings.json")
    }
}
