//! A cell or a line that may hold several numbers, and a name.

use std::ops::Range;

use super::cleaner::Cleaner;
use super::context::{NumberContext, RowDoubt};
use super::find::{OtherFigure, find, other_figure};
use super::invalid::{Invalid, Reason};
use super::locate;
use super::number::{Notation, Number};
use super::place::{Place, cuts, place};
use super::reader::Reader;
use super::text::folded::Folded;
use super::text::links::Wrapping;
use super::text::neighbours::{is_conjunction, is_label};

/// What stands between the numbers of a cell, and between the cells of a row.
const SEPARATORS: &str = ",;/|、，；";

/// One number of a text, valid or not.
pub(crate) struct Piece<'a> {
    /// The number with its extension, and without its label.
    pub range: Range<usize>,
    /// The number with its label.
    pub input: Range<usize>,
    pub result: Result<Number<'a>, Invalid>,
    /// Where the pauses at the end of `range` begin.
    pauses: Option<usize>,
    wrapping: Wrapping,
}

impl Piece<'_> {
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
            Wrapping::None => return number.write_as(notation, out),
            _ if original.starts_with("%2B") || original.starts_with("%2b") => &original[..3],
            Wrapping::Uri if notation == Notation::Tel => {
                let mut uri = String::new();
                number.write_without_extension(notation, &mut uri);
                return out.push_str(uri.trim_start_matches("tel:"));
            }
            Wrapping::Messenger | Wrapping::WhatsApp if !original.starts_with('+') => "",
            _ => "+",
        };
        out.extend([plus, number.digits.as_str()]);
    }
}

impl Cleaner {
    /// Gives `take` each number of a cell, in order, and at least one unless `text` is blank.
    pub(crate) fn split<'a>(
        &'a self,
        text: &str,
        context: impl Into<NumberContext>,
        take: impl FnMut(Piece<'a>),
    ) {
        split(text, &self.reader(context.into()), take);
    }

    /// The same for what a phone has stored, where a comma before digits is always a pause.
    pub(crate) fn split_dial_string<'a>(
        &'a self,
        text: &str,
        context: impl Into<NumberContext>,
        take: impl FnMut(Piece<'a>),
    ) {
        split(text, &Reader { is_dial_string: true, ..self.reader(context.into()) }, take);
    }

    /// The same for a line of text, whose other figures are passed over as [`Cleaner::find`] does.
    /// A number that has its line to itself need not be shaped like one.
    pub(crate) fn split_line<'a>(
        &'a self,
        text: &str,
        context: impl Into<NumberContext>,
        mut take: impl FnMut(Piece<'a>),
    ) {
        let (reader, mut found) = (self.reader(context.into()), None);
        split(text, &reader, |piece| {
            let range = &piece.range;
            let figures = &text[range.clone()];
            let is_phone = match &piece.result {
                _ if figures == text.trim() && figures.starts_with(['+', '0', '(']) => true,
                Ok(number) if piece.wrapping == Wrapping::None && has_words(text, range) => {
                    let found = found.get_or_insert_with(|| find(text, &reader));
                    let at = found.partition_point(|(other, _)| other.end <= range.start);
                    found.get(at).is_some_and(|(_, other)| other.digits == number.digits)
                }
                _ => other_figure(text, range.clone()).is_none(),
            };
            if is_phone {
                take(piece);
            }
        });
    }
}

/// Whether `text` has words or a sign such as `$` beside the number at `range`.
fn has_words(text: &str, range: &Range<usize>) -> bool {
    let is_word =
        |c: char| c.is_alphabetic() || !c.is_ascii() && !c.is_whitespace() || "$%#".contains(c);
    text[..range.start].contains(is_word) || text[range.end..].contains(is_word)
}

fn split<'a>(text: &str, reader: &Reader<'a>, mut take: impl FnMut(Piece<'a>)) {
    let input = trimmed(text, 0..text.len(), "");
    let figures = &text[input.clone()];
    if let Some(result) = locate::clean_with_plus(figures, reader)
        .map(Ok)
        .or_else(|| locate::clean_bare(figures, reader))
    {
        let range = input.clone();
        return take(Piece { range, input, result, pauses: None, wrapping: Wrapping::None });
    }
    let parts = parts(text, reader);
    if parts.len() < 2 && !input.is_empty() {
        return take(piece(text, input, reader));
    }
    let mut last = 0..0;
    for part in parts {
        // In `+442079460123,0012025550143`, the second may be dialled once the first has answered.
        let gap = text.get(last.end..part.start).unwrap_or_default();
        let is_after_pause = matches!(gap, "," | ";")
            && text[last].starts_with('+')
            && text[part.start..].starts_with(|c: char| c.is_ascii_digit());
        let doubt = if is_after_pause { Some(RowDoubt::AfterPause) } else { reader.doubt };
        let piece = piece(text, part, &Reader { doubt, ..*reader });
        last = piece.range.clone();
        take(piece);
    }
}

/// The stretches of `text` that hold one number each.
fn parts(text: &str, reader: &Reader<'_>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    // Google joins the numbers of a cell with ` ::: `.
    let lines = text.split(":::").flat_map(|part| part.split(['\n', '\r']));
    for line in lines.filter(|line| line.contains(char::is_numeric)) {
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        let mut start = 0;
        for end in cuts(line, reader).into_iter().chain([line.len()]) {
            parts.push(trimmed(text, offset + start..offset + end, SEPARATORS));
            start = end;
        }
    }
    parts
}

fn piece<'a>(text: &str, input: Range<usize>, reader: &Reader<'a>) -> Piece<'a> {
    let (part, whole) = (&text[input.clone()], Place::plain(0..input.len()));
    let folded = Folded::of(part);
    let (result, span) = locate::clean_cluttered(part, &folded, reader);
    let Place { range, pauses, wrapping } = span.map_or(whole, |span| place(part, &folded, &span));
    let range = input.start + range.start..input.start + range.end;
    let has_label = text[..range.start].chars().rev().take(60).any(char::is_alphabetic);
    let is_identifier = || {
        wrapping == Wrapping::None
            && other_figure(text, range.clone()) == Some(OtherFigure::Identifier)
    };
    let result = if has_label && result.is_ok() && is_identifier() {
        Err(Reason::Identifier.into())
    } else {
        result
    };
    Piece { range, pauses: pauses.map(|at| input.start + at), input, result, wrapping }
}

fn trimmed(text: &str, range: Range<usize>, marks: &str) -> Range<usize> {
    let is_edge = |c: char| c.is_whitespace() || marks.contains(c);
    let rest = text[range.clone()].trim_start_matches(is_edge);
    let start = range.end - rest.len();
    start..start + rest.trim_end_matches(is_edge).len()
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
        !is_label(letters) && !is_conjunction(letters)
    };
    let words = cell.split([' ', ',']).filter(|word| !word.is_empty() && *word != "&");
    let is_link = |word: &&str| word.contains(['@', '/', '=', '?']);
    let mut run = (words.skip_while(|word| !has_letter(word) || is_link(word)))
        .take_while(|word| has_letter(word) && !is_link(word))
        .peekable();
    // A label that more words follow is a part of the name, as in `Home Depot`.
    let (first, last) = (*run.peek()?, run.filter(is_name).last()?);
    let offset = |word: &str| word.as_ptr().addr() - cell.as_ptr().addr();
    let name = &cell[offset(first)..offset(last) + last.len()];
    let name = name.trim_matches(['"', '\'', '<', '>', '-', ':', '：']);
    Some(name.strip_prefix('(').and_then(|name| name.strip_suffix(')')).unwrap_or(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::Patterns;

    /// `text` with its numbers rewritten, how many there are, and the name beside them.
    fn rewritten(region: &str, text: &str, notation: Notation) -> (String, usize, Option<String>) {
        let cleaner = Cleaner::new(Patterns::builtin(), region.parse().ok());
        let (mut pieces, mut out, mut done) = (Vec::new(), String::new(), 0);
        cleaner.split(text, None, |piece| pieces.push(piece));
        for piece in &pieces {
            out += &text[done..piece.range.start];
            piece.write(text, notation, &mut out);
            done = piece.range.end;
        }
        (out + &text[done..], pieces.len(), name_beside(text, &pieces).map(Into::into))
    }

    #[test]
    fn only_the_numbers_change_and_a_second_time_nothing_does() {
        for (region, text, count, clean) in [
            ("AU", "0412 513 695 / 0412 527 124", 2, "+61412513695 / +61412527124"),
            ("AU", "0412 513 695 0412 527 124", 2, "+61412513695 +61412527124"),
            ("AU", "0412 513 69 / 0412 527 124", 2, "0412 513 69 / +61412527124"),
            ("DE", "030 1234 5678 089 1234 5678", 2, "+493012345678 +498912345678"),
            (
                "DE",
                "030 123456 - 030 654321 oder 030/111222",
                3,
                "+4930123456 - +4930654321 oder +4930111222",
            ),
            ("DE", " 0049 (0)33203/12345 ", 1, " +493320312345 "),
            (
                "US",
                "(212) 555-0123 x12; cell: 212.555.0124",
                2,
                "+12125550123 ext. 12; cell: +12125550124",
            ),
            ("US", "212 555 0123,,81234567890#", 1, "+12125550123,,81234567890#"),
            ("RU", "8 903 1234567 ::: 8 903 1234567\n112", 3, "+79031234567 ::: +79031234567\n112"),
            ("RU", "Иван:\u{a0}８ 903\u{a0}123‑45‑67 (дом.)", 1, "Иван:\u{a0}+79031234567 (дом.)"),
            ("", "+1 800 FLOWERS / 7 903 1234567", 2, "+1 800 FLOWERS / +79031234567"),
            ("", "+7 903 12, +7 903 1234567; 7.9031E+10", 3, "+7 903 12, +79031234567; 7.9031E+10"),
            ("DE", "NL91 ABNA 0417 1643 00", 1, "NL91 ABNA 0417 1643 00"),
            ("DE", "DE89 3704 0044 0532 0130 00", 2, "DE89 3704 0044 0532 0130 00"),
            ("DE", "030 123456, Kd-Nr. 0301234567", 2, "+4930123456, Kd-Nr. 0301234567"),
            ("DE", "Steuerberater 030 123456", 1, "Steuerberater +4930123456"),
            ("US", "212 555 0123p12", 1, "+12125550123p12"),
            ("US", "212 555 0123W1pp22#w3", 1, "+12125550123W1pp22#w3"),
            ("US", "(212) 555-0123,1,2;345", 1, "+12125550123,1,2;345"),
            ("US", "(212) 555-0123 ; 7246", 1, "+12125550123 ; 7246"),
            ("", "+12125550123,0", 1, "+12125550123,0"),
            ("", "+44+44 7400 123456", 1, "+447400123456"),
            ("BR", "(0xx11) 3123-4567 / 0XX21 3123-4567", 2, "+551131234567 / +552131234567"),
            ("", "+49 30 123456 (2019)", 1, "+4930123456 (2019)"),
            ("", "tel:+44-20-7946-0123;isub=12;ext=3", 1, "tel:+442079460123;isub=12;ext=3"),
            ("", "79031234567.0", 1, "+79031234567"),
            ("", "tel:+44-20-7946-0123;ext=12", 1, "+442079460123 ext. 12"),
            ("", "Bo tel:+44-20-7946-0123;ext=12", 1, "Bo tel:+442079460123;ext=12"),
            ("", "https://wa.me/5215512345678?text=1", 1, "https://wa.me/525512345678?text=1"),
            ("", "viber://chat?number=%2B79031234567", 1, "viber://chat?number=%2B79031234567"),
        ] {
            let (out, found, _) = rewritten(region, text, Notation::E164);
            assert_eq!((&*out, found), (clean, count), "{text}");
            for notation in
                [Notation::E164, Notation::International, Notation::Pattern, Notation::Tel]
            {
                let once = rewritten(region, text, notation).0;
                assert_eq!(rewritten(region, &once, notation).0, once, "{text}");
            }
        }
    }

    #[test]
    fn what_follows_a_pause_is_never_rewritten_as_a_number() {
        let (cleaner, text) =
            (Cleaner::new(Patterns::builtin(), None), "+442079460123,0012025550143");
        let (mut dialled, mut is_safe) = (String::new(), Vec::new());
        cleaner
            .split_dial_string(text, None, |piece| piece.write(text, Notation::E164, &mut dialled));
        cleaner.split(text, None, |piece| is_safe.push(piece.result.unwrap().is_safe_to_write()));
        assert_eq!((&*dialled, &is_safe[..]), (text, &[true, false][..]));
    }

    #[test]
    fn a_line_of_text_gives_only_its_phones() {
        let cleaner = Cleaner::new(Patterns::builtin(), "DE".parse().ok());
        for (text, phones) in [
            ("Ann 030 123456", &["030 123456"][..]),
            ("30 1234567", &["30 1234567"]),
            ("Tel. 0151 2345 67", &["0151 2345 67"]),
            ("IBAN DE89 3704 0044 0532 0130 00, Tel. 030 123456", &["030 123456"]),
            ("DE89 37040044 0532013000", &[]),
            ("NL91 ABNA 0417 1643 00", &[]),
            ("Lieferung 20240315", &[]),
            ("20240315", &[]),
            ("Kunden-Nr. 0301234567", &[]),
            ("Rechnungsnummer: 0301234567", &[]),
            ("Betrag: 3.012.345,67 EUR", &[]),
            ("4930 1234 5678 9012", &[]),
        ] {
            let mut found = Vec::new();
            cleaner.split_line(text, None, |piece| found.push(&text[piece.range]));
            assert_eq!(found, phones, "{text}");
        }
    }

    #[test]
    fn the_name_beside_a_number_is_kept() {
        for (text, name) in [
            ("Anna Petrova: +7 903 123 45 67, +7 916 123 45 67", Some("Anna Petrova")),
            ("1. Petrova, Anna tel. +7 903 123 45 67", Some("Petrova, Anna")),
            ("+7 903 123 45 67 - Home Depot", Some("Home Depot")),
            ("42\tИван\t+7 903 123 45 67\tMoscow", Some("Иван")),
            ("Tel.: +7 903 123 45 67 or +7 916 123 45 67 (work)", None),
            ("https://wa.me/79031234567?text=Hello", None),
        ] {
            assert_eq!(rewritten("", text, Notation::E164).2.as_deref(), name, "{text}");
        }
    }
}
