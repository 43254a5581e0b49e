//! Says which pattern a number matched, or which came nearest and where it failed.

use super::clean;
use super::cleaner::Cleaner;
use super::digits::DigitString;
use super::number::Owner;
use super::patterns::{Pattern, PatternEntry, Patterns};
use super::region::Region;
use crate::input::plural;

impl Cleaner {
    /// One line on how `input` was matched. Its own `region`, if known, wins over the cleaner's.
    pub(crate) fn explain(&self, input: &str, region: Option<Region>) -> String {
        let (reader, patterns) = (self.reader(region), &self.patterns);
        let written = match clean::cluttered(input, reader) {
            Ok((written, _)) => written,
            Err(reason) => return format!("no pattern was tried: {reason}"),
        };
        let Some(number) = reader.resolve(&written) else {
            return match reader.nearest(&written) {
                Some((digits, _)) => nearest(patterns, &digits),
                None => "no pattern was tried, since it has no calling code".into(),
            };
        };
        let explanation = match number.owner {
            Owner::Listed(entry, _) => {
                let fitting = fitting(patterns, &number.digits).find(|(_, other)| *other == entry);
                let named = fitting.map(|(pattern, _)| named(patterns, pattern, entry));
                format!("matches {}", named.unwrap_or_default())
            }
            Owner::Unlisted(_) => {
                format!("valid by the numbering rules; {}", nearest(patterns, &number.digits))
            }
        };
        match number.guess {
            Some(guess) => format!("{explanation}; guessed, since {guess}"),
            None => explanation,
        }
    }
}

/// The patterns whose fixed digits begin `digits`, whatever their lengths, the widest first.
fn fitting<'a>(
    patterns: &'a Patterns,
    digits: &'a [u8],
) -> impl Iterator<Item = (Pattern, PatternEntry<'a>)> {
    (1..).zip(patterns.root().path(digits)).flat_map(move |(fixed, node)| {
        node.entries().map(move |entry| (Pattern::new(&digits[..fixed], entry.shape), entry))
    })
}

fn named(patterns: &Patterns, pattern: Pattern, entry: PatternEntry<'_>) -> String {
    let (file, line) = patterns.origin(entry);
    format!("{pattern} - {} {} ({file}, line {line})", entry.country, entry.operator)
}

/// The pattern that fails only by its length, or else one that agrees for the most digits.
fn nearest(patterns: &Patterns, digits: &DigitString) -> String {
    let length = |pattern: &Pattern| usize::from(pattern.shape.length);
    let by_length = fitting(patterns, digits).max_by_key(|(pattern, _)| {
        (std::cmp::Reverse(length(pattern).abs_diff(digits.len())), pattern.fixed_length())
    });
    let by_start = || {
        let (agreed, node) =
            (1..).zip(patterns.root().path(digits)).last().unwrap_or((0, patterns.root()));
        node.closest(digits, agreed)
    };
    let Some((pattern, entry)) = by_length.or_else(by_start) else {
        return "there are no patterns".into();
    };
    let differing = digits.iter().enumerate().find_map(|(place, digit)| {
        let (found, wanted) = (digit - b'0', pattern.digit(place)?);
        (found != wanted).then_some((place + 1, found, wanted))
    });
    let (number, count) = (digits.as_str(), digits.len());
    let fault = match differing {
        Some((place, found, wanted)) => {
            format!("digit {place} of +{number} is {found}, not {wanted}")
        }
        None if count == length(&pattern) => format!("the numbering rules have no +{number}"),
        None if count < length(&pattern) => {
            format!("+{number} ends at digit {count} of {}", length(&pattern))
        }
        None => {
            let excess = plural(count - length(&pattern), "digit");
            format!("+{number} has {excess} after digit {}", length(&pattern))
        }
    };
    format!("the nearest pattern is {}: {fault}", named(patterns, pattern, entry))
}
