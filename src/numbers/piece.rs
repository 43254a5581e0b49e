//! One number of a text and where it stands, so that it can be replaced.

use std::ops::Range;

use super::invalid::Invalid;
use super::locate::clean_cluttered;
use super::number::{Notation, Number};
use super::reader::Reader;
use super::text::{
    CONJUNCTIONS, ExtensionKind, Folded, LABELS, SCHEMES, Wrapping, is_one_of, range_in,
};

/// One number of a text, valid or not.
pub(crate) struct Piece<'a> {
    /// The number without its label, and with its extension unless it is wrapped.
    pub range: Range<usize>,
    /// The number with its label.
    pub input: Range<usize>,
    pub result: Result<Number<'a>, Invalid>,
    /// Where the pauses or the dashed extension at the end of `range` begin.
    pauses: Option<usize>,
    pub(super) wrapping: Option<Wrapping>,
}

impl<'a> Piece<'a> {
    /// For an `input` that is all number.
    pub(super) fn whole(input: Range<usize>, result: Result<Number<'a>, Invalid>) -> Self {
        Self { range: input.clone(), input, result, pauses: None, wrapping: None }
    }

    /// Reads the one number at `input` of `text`.
    pub(super) fn read(text: &str, input: Range<usize>, reader: &Reader<'a>) -> Self {
        let (part, offset) = (&text[input.clone()], input.start);
        let folded = Folded::of(part);
        let (result, span) = clean_cluttered(part, &folded, reader);
        let piece = Self::whole(input, result);
        let Some(span) = span else { return piece };
        let moved = |range: Range<usize>| offset + range.start..offset + range.end;
        let unfolded = |start, end| folded.original_start(start)..folded.original_end(end);
        let figures = unfolded(span.start, span.end - span.extension_length);
        let has_pauses = span.written.extension.kind != ExtensionKind::Labelled;
        let scheme = SCHEMES.iter().find(|scheme| folded.text[..span.start].ends_with(**scheme));
        let (whole, digits, wrapping) = match (folded.link_at(span.start), scheme) {
            (Some(link), _) => (link.range.clone(), link.digits.clone(), link.wrapping),
            (_, Some(s)) => (unfolded(span.start - s.len(), span.end), figures, Wrapping::Uri),
            _ => {
                let pauses = has_pauses.then_some(offset + figures.end);
                return Self { range: moved(unfolded(span.start, span.end)), pauses, ..piece };
            }
        };
        if whole == (0..part.len()) && !has_pauses && is_only_a_number(part) {
            return piece;
        }
        Self { range: moved(digits), wrapping: Some(wrapping), ..piece }
    }

    /// Writes what should stand at `range` of `text`. A link stays a link that works, pauses stay
    /// for the phone to dial, and an invalid number stays as it was.
    pub fn write(&self, text: &str, notation: Notation, out: &mut String) {
        let original = &text[self.range.clone()];
        let Ok(number) = &self.result else { return out.push_str(original) };
        if let Some(pauses) = self.pauses {
            number.write_without_extension(notation, out);
            return out.push_str(&text[pauses..self.range.end]);
        }
        let plus = match self.wrapping {
            None => return number.write_as(notation, out),
            _ if original.starts_with("%2B") || original.starts_with("%2b") => &original[..3],
            Some(Wrapping::Uri) if notation == Notation::Tel => {
                let mut uri = String::new();
                number.write_without_extension(notation, &mut uri);
                return out.push_str(uri.trim_start_matches("tel:"));
            }
            Some(Wrapping::Messenger | Wrapping::WhatsApp) if !original.starts_with('+') => "",
            _ => "+",
        };
        out.extend([plus, number.digits.as_str()]);
    }
}

/// Whether `link` is a `tel:` link that says nothing that its number and extension do not.
fn is_only_a_number(link: &str) -> bool {
    let is_in_number =
        |parameter: &str| parameter.starts_with("ext=") || parameter.starts_with("phone-context=+");
    link.starts_with("tel:")
        && !link.contains(['?', '@'])
        && link.split(';').skip(1).all(is_in_number)
}

/// The first words of `text` that are neither one of its numbers nor a label such as `Tel.`.
pub(crate) fn name_beside<'t>(text: &'t str, pieces: &[Piece<'_>]) -> Option<&'t str> {
    let ends = pieces.iter().map(|piece| piece.range.end);
    let starts = pieces.iter().map(|piece| piece.range.start);
    let mut gaps = [0].into_iter().chain(ends).zip(starts.chain([text.len()]));
    gaps.find_map(|(start, end)| text[start..end].split([';', '\t', '|']).find_map(name_in))
}

fn name_in(cell: &str) -> Option<&str> {
    let has_letter = |word: &&str| word.contains(char::is_alphabetic);
    let is_name = |word: &&str| {
        let letters = word.trim_matches(|c: char| !c.is_alphabetic());
        !is_one_of(letters, LABELS) && !is_one_of(letters, CONJUNCTIONS)
    };
    let words = cell.split([' ', ',']).filter(|word| !word.is_empty() && *word != "&");
    let is_link = |word: &&str| word.contains(['@', '/', '=', '?']);
    let mut run = (words.skip_while(|word| !has_letter(word) || is_link(word)))
        .take_while(|word| has_letter(word) && !is_link(word))
        .peekable();
    // A label that more words follow is a part of the name, as in `Home Depot`.
    let (first, last) = (*run.peek()?, run.filter(is_name).last()?);
    let name = &cell[range_in(cell, first).start..range_in(cell, last).end];
    let name = name.trim_matches(['"', '\'', '<', '>', '-', ':', '：']);
    Some(name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(name))
}
