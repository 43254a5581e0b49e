//! `ninekey words learn`: counts a text as if it had been typed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Context as _;

use super::super::words_args::{DictArgs, load};
use super::super::{source, warn};
use crate::dictionary::{Dictionary, WordSources, words_of};
use crate::engine::Context;
use crate::input::{Encoding, Error, plural};
use crate::keypad::tidy_spelling;
use crate::phone::{Change, PersonalWords};
use crate::store::{MAX_PERSONAL_WORDS, Store};

/// An unknown word that stands in a text only once is as likely a slip.
const USES_FOR_OWN_WORD: usize = 2;
/// Texts fill at most this much of the room for own words, the commonest words first.
const ROOM_FOR_TEXTS: usize = MAX_PERSONAL_WORDS / 2;
/// The counts are saved after this many words, so that a running phone never waits long.
const WORDS_A_SAVE: usize = 50_000;

#[derive(clap::Args)]
#[group(id = "learn")]
pub(super) struct Args {
    /// Texts that you wrote; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    dict: DictArgs,
}

pub(super) fn run(args: &Args, sources: WordSources, store: &Store) -> anyhow::Result<()> {
    let sources = args.dict.applied_to(sources)?;
    let (base, language) = (load(&sources)?, sources.layout.name());
    let mut text = String::new();
    for file in &args.files {
        text += &read(file, sources.encoding, &base)?;
        text.push('\n');
    }

    let mut personal = store.words(language)?;
    let added = new_words(&text, &with(&base, &personal), &personal);
    store.change_words(language, &added).context("cannot save your words")?;
    added.iter().for_each(|change| change.apply(&mut personal));

    let dictionary = with(&base, &personal);
    let mut uses = words_of(&text).filter_map(|(start, word)| {
        let context = Context::new(&text[..start], dictionary.layout());
        let spelling = dictionary.spelling_of(word, context.opens_sentence)?;
        Some(Change::Use(context, spelling))
    });
    let mut counted = 0;
    while let batch @ [_, ..] = &uses.by_ref().take(WORDS_A_SAVE).collect::<Vec<_>>()[..] {
        store.change_counts(language, batch).context("cannot save what was learned")?;
        counted += batch.len();
    }
    warn(format_args!(
        "learned from {}, and added {} that came up twice or more",
        plural(counted, "word"),
        plural(added.len(), "new word")
    ));
    Ok(())
}

fn read(file: &Path, encoding: Option<Encoding>, dictionary: &Dictionary) -> Result<String, Error> {
    let text = source::read(file, encoding)?;
    let layout = dictionary.layout();
    if !words_of(&text).any(|(_, word)| layout.keys_of(word).is_some()) {
        let cause = format!("holds no words of layout {}; see --lang", layout.name());
        return Err(Error::invalid(cause).in_file(source::name(file)));
    }
    Ok(tidy_spelling(&text).into_owned())
}

fn with(base: &Dictionary, words: &PersonalWords) -> Dictionary {
    base.with_personal(
        words.own.iter().map(String::as_str),
        words.hidden.iter().map(String::as_str),
    )
}

fn new_words(text: &str, dictionary: &Dictionary, personal: &PersonalWords) -> Vec<Change> {
    let mut seen: HashMap<String, (usize, &str)> = HashMap::new();
    for (_, word) in words_of(text) {
        let (uses, spelling) = seen.entry(word.to_lowercase()).or_insert((0, word));
        *uses += 1;
        // Capitals sort first, so this keeps the spelling that has the fewest.
        *spelling = word.max(spelling);
    }
    personal.hidden.iter().for_each(|word| _ = seen.remove(&word.to_lowercase()));
    let is_new = |word: &str| {
        dictionary.layout().keys_of(word).is_some_and(|keys| keys.len() > 1)
            && dictionary.spelling_of(word, true).is_none()
    };
    let mut new: Vec<_> = seen
        .into_values()
        .filter(|&(uses, word)| uses >= USES_FOR_OWN_WORD && is_new(word))
        .collect();
    new.sort_unstable_by_key(|&(uses, word)| (Reverse(uses), word));
    new.truncate(ROOM_FOR_TEXTS.saturating_sub(personal.own.len()));
    new.into_iter().map(|(_, word)| Change::Add(word.to_owned())).collect()
}
