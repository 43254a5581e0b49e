//! The small dictionaries that the program carries, since T2005 only shines on a small one.

use std::path::Path;

use crate::input::{Error, ReadOptions, Text};

pub(crate) struct Sample {
    /// It stands wherever the name of a dictionary file can.
    pub(crate) name: &'static str,
    #[cfg(feature = "cli")]
    pub(crate) purpose: &'static str,
    content: &'static str,
}

/// Their words are English.
pub(crate) const SAMPLES: [Sample; 3] = [
    Sample {
        name: "sample:groceries.txt",
        #[cfg(feature = "cli")]
        purpose: "A shopping list, where T2005 knows most words after two keys",
        content: include_str!("../../dictionaries/samples/groceries.txt"),
    },
    Sample {
        name: "sample:same-keys.txt",
        #[cfg(feature = "cli")]
        purpose: "Four words on 4663, which T9 and T2005 order differently",
        content: include_str!("../../dictionaries/samples/same-keys.txt"),
    },
    Sample {
        name: "sample:t9.txt",
        #[cfg(feature = "cli")]
        purpose: "Five words that show how T9 adds up prefixes. Try 43556",
        content: include_str!("../../dictionaries/samples/t9.txt"),
    },
];

impl Sample {
    pub(crate) fn named(name: &Path) -> Option<&'static Sample> {
        SAMPLES.iter().find(|sample| name == Path::new(sample.name))
    }

    pub(super) fn text(&self) -> Result<Text, Error> {
        let mut text = Text::from_bytes(self.content.as_bytes(), &ReadOptions::default())?;
        text.report.file = Some(self.name.into());
        Ok(text)
    }
}
