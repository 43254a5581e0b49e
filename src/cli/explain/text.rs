//! An explanation for reading.

use std::io::{self, Write};

use super::step::Step;
use crate::engine::explain::{PrefixSums, SmartOdds, WordsLeft, percent};
use crate::input::grouped;

const BAR_CELLS: usize = 10;

/// The terms of a sum that fit on a line.
const TERMS: usize = 3;

const WORDS_A_LINE: usize = 3;

const INDENT: &str = "         ";

pub(super) fn write(step: &Step, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", step.keys)?;
    write_sums(&step.sums, out)?;
    write_words_left(&step.left, out)?;
    write_odds(&step.odds, out)
}

fn write_sums(sums: &PrefixSums, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "  T9     {}", sums.reason())?;
    for sum in &sums.prefixes {
        let bar = bar(sum.weight.units as f64 / sums.total.max(1) as f64);
        let terms = sum.spelled_out(if sum.word_count == TERMS + 1 { TERMS + 1 } else { TERMS });
        writeln!(out, "{INDENT}{bar} {} {} = {terms}", sum.text, sum.short_weight())?;
    }
    write_more(sums.prefix_count - sums.prefixes.len(), out)
}

fn write_words_left(left: &WordsLeft, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "  T2005  {}", left.reason("1"))?;
    if left.left < 2 {
        return Ok(());
    }
    let words: Vec<_> =
        left.words.iter().map(|word| format!("{} (press {})", word.text, word.needs)).collect();
    for words in words.chunks(WORDS_A_LINE) {
        writeln!(out, "{INDENT}{}", words.join("  "))?;
    }
    write_more(left.left.saturating_sub(words.len()), out)
}

fn write_odds(odds: &SmartOdds, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "  Smart  {}", odds.reason())?;
    for word in &odds.words {
        let [by_weight, in_context, learned] = word.shares.map(percent);
        let (bar, text) = (bar(word.shares[2]), &word.text);
        let model = word
            .with_model
            .map(|share| format!("{} with the model, ", percent(share)))
            .unwrap_or_default();
        writeln!(
            out,
            "{INDENT}{bar} {text} {by_weight} by weight, {in_context} in context, {model}{learned} learned"
        )?;
    }
    Ok(())
}

fn write_more(count: usize, out: &mut impl Write) -> io::Result<()> {
    if count > 0 {
        writeln!(out, "{INDENT}and {} more", grouped(count))?;
    }
    Ok(())
}

fn bar(share: f64) -> String {
    let filled = ((share * BAR_CELLS as f64).round() as usize).min(BAR_CELLS);
    "█".repeat(filled) + &"░".repeat(BAR_CELLS - filled)
}
