//! What `ninekey check` says of a language pack.

use std::path::Path;

use super::fact::{Fact, layout_facts};
use super::shared_keys;
use crate::dictionary::Pack;
use crate::input::{Error, Report, grouped};

pub(super) fn examine(file: &Path, most: usize) -> Result<(Report, Vec<Fact>), Error> {
    let pack = Pack::from_file(file)?;
    let words = pack.open()?;
    let mut facts = layout_facts(pack.layout());
    facts.extend([
        Fact::new("words", grouped(words.word_count())),
        Fact::new("context", if pack.has_model() { "a model" } else { "no model" }),
        Fact::new("emoji", grouped(words.emoji().len())),
        shared_keys::fact(&words, most),
    ]);
    Ok((Report { format: "pack with a sound checksum".into(), ..Report::default() }, facts))
}
