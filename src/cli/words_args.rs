//! The options that choose the language and the dictionary.

use crate::dictionary::Dictionary;
use crate::keypad::Language;

#[derive(clap::Args)]
pub(super) struct WordsArgs {
    /// The language: en or ru
    #[arg(long, value_name = "LANG")]
    lang: Option<String>,
}

impl WordsArgs {
    pub(super) fn load(&self) -> anyhow::Result<Dictionary> {
        let language = self.lang.as_deref().map_or(Some(Language::default()), Language::from_code);
        Ok(Dictionary::builtin(language.ok_or_else(|| anyhow::anyhow!("--lang takes en or ru"))?))
    }
}
