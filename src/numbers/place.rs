//! Where the numbers of a text stand, so that each can be replaced.

use std::ops::Range;

use super::locate::spans;
use super::reader::Reader;
use super::text::folded::Folded;
use super::text::links::{self, Wrapping};
use super::text::span::Span;
use super::text::written::ExtensionKind;

/// Where a number stands in its input.
pub(super) struct Place {
    /// With its extension, unless it is wrapped.
    pub range: Range<usize>,
    /// Where the pauses at the end of `range` begin, if there are any.
    pub pauses: Option<usize>,
    pub wrapping: Wrapping,
}

impl Place {
    pub fn plain(range: Range<usize>) -> Self {
        Self { range, pauses: None, wrapping: Wrapping::None }
    }
}

/// Where to cut `input` so that each part holds one number and its label.
pub(super) fn cuts(input: &str, reader: &Reader<'_>) -> Vec<usize> {
    let folded = Folded::of(input);
    let text = &*folded.text;
    // A number that is spelled, cut short or rounded must not pass for a label of the next one.
    let spans = spans(text, &Reader { reads_letters: true, ..*reader }).unwrap_or_default();
    let is_meant = |(place, span): &(usize, &Span)| {
        let is_whole = spans.get(place + 1).is_none_or(|next| next.written.plus);
        span.is_number(text)
            || span.written.plus && span.written.digits.len() > 3 && is_whole
            || span.written.digits.is_empty() && text[span.start..span.end].contains(['E', 'e'])
    };
    let numbers: Vec<&Span> =
        spans.iter().enumerate().filter(is_meant).map(|(_, span)| span).collect();
    let pairs = numbers.iter().zip(numbers.iter().skip(1));
    let cuts = pairs.filter_map(|(first, second)| {
        let gap = &text[first.end..second.start];
        let is_link_text = gap.contains('>') && first.written.digits == second.written.digits;
        let label = gap.trim_end().strip_suffix(':').and_then(|label| label.rfind(' '));
        let at = gap.rfind([',', ';', '/', '|', '\t']).or(label).unwrap_or(gap.len());
        // The digits after `isub=` and the like belong to the first.
        (!is_link_text && !gap.ends_with('=')).then(|| folded.original_start(first.end + at))
    });
    cuts.collect()
}

/// Where `span` of the `folded` input stands in the input itself.
pub(super) fn place(input: &str, folded: &Folded<'_>, span: &Span) -> Place {
    let range_to = |end| folded.original_start(span.start)..folded.original_end(end);
    let figures = range_to(span.end - span.extension_length);
    let has_pauses = span.written.extension.kind != ExtensionKind::Labelled;
    let scheme = links::SCHEMES.iter().find(|s| folded.text[..span.start].ends_with(**s));
    let (whole, digits, wrapping) = match (folded.link_at(span.start), scheme) {
        (Some(link), _) => (link.range.clone(), link.digits.clone(), link.wrapping),
        (None, Some(scheme)) => {
            let whole = folded.original_start(span.start - scheme.len())..range_to(span.end).end;
            (whole, figures, Wrapping::Uri)
        }
        (None, None) => {
            let pauses = has_pauses.then_some(figures.end);
            return Place { pauses, ..Place::plain(range_to(span.end)) };
        }
    };
    if whole == (0..input.len()) && !has_pauses && is_only_a_number(input) {
        return Place::plain(whole);
    }
    Place { range: digits, pauses: None, wrapping }
}

/// Whether `link` is a `tel:` link that says nothing that its number and extension do not.
fn is_only_a_number(link: &str) -> bool {
    let is_in_number =
        |parameter: &str| parameter.starts_with("ext=") || parameter.starts_with("phone-context=+");
    link.starts_with("tel:")
        && !link.contains(['?', '@'])
        && link.split(';').skip(1).all(is_in_number)
}
