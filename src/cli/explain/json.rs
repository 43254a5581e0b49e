//! An explanation as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::step::Step;
use crate::dictionary::ExactWeight;

#[derive(Serialize)]
struct Line<'a> {
    keys: &'a str,
    t9: Vec<Prefix<'a>>,
    t2005: Left<'a>,
    smart: Vec<Odds<'a>>,
    prefixes: usize,
    tied: &'a [String],
    why: Reasons,
}

#[derive(Serialize)]
struct Prefix<'a> {
    prefix: &'a str,
    weight: Weight,
    words: Vec<&'a str>,
    weights: Vec<Weight>,
    more: usize,
}

#[derive(Serialize)]
struct Left<'a> {
    left: usize,
    words: Vec<&'a str>,
    needs: Vec<&'a str>,
    enters: Option<&'a str>,
}

#[derive(Serialize)]
struct Odds<'a> {
    word: &'a str,
    by_weight: f32,
    in_context: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    with_model: Option<f32>,
    learned: f32,
}

#[derive(Serialize)]
struct Reasons {
    t9: String,
    t2005: String,
    smart: String,
}

/// A whole weight is written as an integer, with all its digits.
struct Weight(ExactWeight);

impl Serialize for Weight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.0.to_string();
        match text.parse() {
            Ok(whole) => serializer.serialize_u128(whole),
            Err(_) => serializer.serialize_f64(text.parse().unwrap_or_default()),
        }
    }
}

pub(super) fn write(step: &Step, out: &mut impl Write) -> io::Result<()> {
    let Step { keys, sums, left, odds } = step;
    let smart = odds.words.iter().map(|word| {
        let [by_weight, in_context, learned] = word.shares.map(|share| share as f32);
        let with_model = word.with_model.map(|share| share as f32);
        Odds { word: &word.text, by_weight, in_context, with_model, learned }
    });
    let t9 = sums.prefixes.iter().map(|sum| Prefix {
        prefix: &sum.text,
        weight: Weight(sum.weight),
        words: sum.words.iter().map(|(word, _)| word.as_str()).collect(),
        weights: sum.words.iter().map(|&(_, weight)| Weight(weight)).collect(),
        more: sum.word_count.saturating_sub(sum.words.len()),
    });
    let line = Line {
        keys,
        t9: t9.collect(),
        t2005: Left {
            left: left.left,
            words: left.words.iter().map(|word| word.text.as_str()).collect(),
            needs: left.words.iter().map(|word| word.needs.as_str()).collect(),
            enters: left.exact.first().map(String::as_str),
        },
        smart: smart.collect(),
        prefixes: sums.prefix_count,
        tied: &sums.tied,
        why: Reasons { t9: sums.reason(), t2005: left.reason("1"), smart: odds.reason() },
    };
    serde_json::to_writer(&mut *out, &line)?;
    out.write_all(b"\n")
}
