//! Says which pattern a number matched, or which came nearest and where it failed.

use super::cleaner::Cleaner;
use super::context::NumberContext;
use super::diagnose::nearest_reading;
use super::digits::DigitString;
use super::locate::{clean, main_span};
use super::patterns::{Listed, Patterns};
use super::reader::Reader;
use super::text::Folded;
use crate::input::plural;

impl Cleaner {
    /// One line on the pattern that `input` matched, or on the nearest one and where it failed.
    pub fn explain(&self, input: &str, context: impl Into<NumberContext>) -> String {
        let (reader, patterns) =
            (Reader { is_strict: false, ..self.reader(context.into()) }, &self.patterns);
        let written = match main_span(&Folded::of(input), &reader) {
            Ok(span) => span.written,
            Err(reason) => return format!("no pattern was tried: {reason}"),
        };
        let Ok(number) = clean(input, &reader) else {
            return match nearest_reading(&written, &reader) {
                Some((digits, _)) => nearest(patterns, &digits),
                None => "no pattern was tried, since it has no calling code".into(),
            };
        };
        let shown = DigitString::of(&number.formatted());
        let row = number.entry.map(|entry| entry.row);
        let explanation =
            match patterns.root().fitting(&shown).into_iter().find(|(_, e)| Some(e.row) == row) {
                Some(listed) => format!("matches {}", named(listed)),
                None => {
                    format!("valid by the numbering rules; {}", nearest(patterns, &number.digits))
                }
            };
        match number.guess {
            Some(guess) => format!("{explanation}; guessed, since {guess}"),
            None => explanation,
        }
    }
}

fn named((pattern, entry): Listed<'_>) -> String {
    let (file, line) = entry.origin();
    format!("{pattern} - {} ({file}, line {line})", entry.names())
}

/// The pattern that fails only by its length, or else one that agrees for the most digits.
fn nearest(patterns: &Patterns, digits: &DigitString) -> String {
    let (root, number, count) = (patterns.root(), digits.as_str(), digits.len());
    let by_length = root.fitting(digits).into_iter().max_by_key(|(pattern, _)| {
        (std::cmp::Reverse(count.abs_diff(pattern.shape.length.into())), pattern.key)
    });
    let Some((pattern, entry)) = by_length.or_else(|| root.deepest(digits).closest(digits)) else {
        return "there are no patterns".into();
    };
    let differing = digits.iter().enumerate().find_map(|(place, digit)| {
        let (found, wanted) = (digit - b'0', pattern.digit(place)?);
        (found != wanted).then_some((place + 1, found, wanted))
    });
    let length = usize::from(pattern.shape.length);
    let fault = match differing {
        Some((place, found, wanted)) => {
            format!("digit {place} of +{number} is {found}, not {wanted}")
        }
        None if count == length => format!("the numbering rules have no +{number}"),
        None if count < length => format!("+{number} ends at digit {count} of {length}"),
        None => format!("+{number} has {} after digit {length}", plural(count - length, "digit")),
    };
    format!("the nearest pattern is {}: {fault}", named((pattern, entry)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::ReadOptions;

    #[test]
    fn it_names_the_line_that_matched_or_the_digit_that_failed() {
        let file = b"# Ours\n+875 (29) XXXXXX - A Wide\n+875 (29) 12XXXX - A Narrow\n+875 (31) 7XXXXX - A B\n+875 (32) 8XXXXX - A C";
        let cleaner =
            Cleaner::new(Patterns::from_bytes(file, &ReadOptions::default()).unwrap().0, None);
        for (input, ending) in [
            ("+875 29 123456", "matches +875 (29) 12XXXX - A Narrow (the patterns, line 3)"),
            ("+875 29 523456", "Wide (the patterns, line 2)"),
            ("+875 33 823456", "C (the patterns, line 5): digit 5 of +87533823456 is 3, not 2"),
            ("+875 29 1234", "line 3): +875291234 ends at digit 9 of 11"),
            ("+875 29 5234567", "line 2): +875295234567 has 1 digit after digit 11"),
        ] {
            let explanation = cleaner.explain(input, None);
            assert!(explanation.ends_with(ending), "{input}: {explanation}");
        }
    }
}
