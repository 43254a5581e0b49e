//! A cell or a line that may hold several numbers.

use std::ops::Range;

use super::cleaner::Cleaner;
use super::context::{NumberContext, RowDoubt};
use super::find::find;
use super::find::other_figures::{is_identifier, is_other_figure, is_quantity};
use super::invalid::Reason;
use super::locate::{clean_bare, clean_with_plus, spans};
use super::piece::Piece;
use super::reader::Reader;
use super::text::{Folded, Span, fold, range_in, starts_with_digit};

/// What stands between the numbers of a cell, and between the cells of a row.
const SEPARATORS: &str = ",;/|、，；";
/// How far from a number a label or a unit is looked for.
const NEAR_CHARS: usize = 60;

impl Cleaner {
    /// Gives `take` each number of a cell, in order, and at least one unless `text` is blank.
    pub(crate) fn split<'a>(
        &'a self,
        text: &str,
        context: impl Into<NumberContext>,
        mut take: impl FnMut(Piece<'a>),
    ) {
        split(text, &self.reader(context.into()), &mut take);
    }

    /// The same for what a phone has stored, where a comma before digits is always a pause.
    pub(crate) fn split_dial_string<'a>(
        &'a self,
        text: &str,
        context: NumberContext,
        mut take: impl FnMut(Piece<'a>),
    ) {
        split(text, &Reader { is_dial_string: true, ..self.reader(context) }, &mut take);
    }

    /// The same for a line of text, whose other figures are passed over as [`Cleaner::find`] does.
    /// A number that has its line to itself need not be shaped like one.
    pub(crate) fn split_line<'a>(
        &'a self,
        text: &str,
        context: NumberContext,
        mut take: impl FnMut(Piece<'a>),
    ) {
        let (reader, mut found) = (self.reader(context), None);
        split(text, &reader, &mut |piece| {
            let range = &piece.range;
            let figures = &text[range.clone()];
            let is_phone = match &piece.result {
                _ if figures == text.trim() && figures.starts_with(['+', '0', '(']) => true,
                Ok(number) if piece.wrapping.is_none() && has_words(text, range) => {
                    let found = found.get_or_insert_with(|| find(text, &reader));
                    let at = found.partition_point(|(other, _)| other.end <= range.start);
                    found.get(at).is_some_and(|(_, other)| other.digits == number.digits)
                }
                _ => !figure_is(text, range, |text, span| {
                    span.is_date(text)
                        || is_quantity(text, span)
                        || is_other_figure(text, span, false)
                }),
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

/// Whether the longest figure at `range` has no `+`, and passes `test` in the folded text round it.
fn figure_is(text: &str, range: &Range<usize>, test: fn(&str, &Span) -> bool) -> bool {
    let before = text[..range.start].char_indices().rev().take(NEAR_CHARS).last();
    let before = fold(&text[before.map_or(0, |(at, _)| at)..range.start]);
    let after: String = text[range.end..].chars().take(NEAR_CHARS).collect();
    let head = [&*before, &fold(&text[range.clone()])].concat();
    let span = Span::all(&head, before.len()).max_by_key(|span| span.written.digits.len());
    span.is_some_and(|span| !span.written.plus && test(&[&*head, &fold(&after)].concat(), &span))
}

fn split<'a>(text: &str, reader: &Reader<'a>, take: &mut dyn FnMut(Piece<'a>)) {
    let figures = text.trim();
    let input = range_in(text, figures);
    let plain = clean_with_plus(figures, reader).map(Ok).or_else(|| clean_bare(figures, reader));
    if let Some(result) = plain {
        return take(Piece::whole(input, result));
    }
    let mut parts = parts(text, reader);
    if parts.len() < 2 && !input.is_empty() {
        parts = vec![input];
    }
    let mut last = 0..0;
    for part in parts {
        // In `+442079460123,0012025550143`, the second may be dialled once the first has answered.
        let is_after_pause = matches!(text.get(last.end..part.start), Some("," | ";"))
            && text[last].starts_with('+')
            && starts_with_digit(&text[part.start..]);
        let doubt = if is_after_pause { Some(RowDoubt::AfterPause) } else { reader.doubt };
        let mut piece = Piece::read(text, part, &Reader { doubt, ..*reader });
        last = piece.range.clone();
        let has_label = text[..last.start].chars().rev().take(NEAR_CHARS).any(char::is_alphabetic);
        let is_plain = piece.result.is_ok() && piece.wrapping.is_none();
        if has_label && is_plain && figure_is(text, &last, is_identifier) {
            piece.result = Err(Reason::Identifier.into());
        }
        take(piece);
    }
}

/// The stretches of `text` that hold one number each.
fn parts(text: &str, reader: &Reader<'_>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    // Google joins the numbers of a cell with ` ::: `.
    let lines = text.split(":::").flat_map(|part| part.split(['\n', '\r']));
    for line in lines.filter(|line| line.contains(char::is_numeric)) {
        let mut start = 0;
        for end in cuts(line, reader).into_iter().chain([line.len()]) {
            let is_edge = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
            // A cut inside a link falls at the link's start, which may leave nothing before it.
            let part = Some(line[start..end].trim_matches(is_edge)).filter(|p| !p.is_empty());
            parts.extend(part.map(|part| range_in(text, part)));
            start = end;
        }
    }
    parts
}

/// Where to cut `input` so that each part holds one number and its label.
fn cuts(input: &str, reader: &Reader<'_>) -> Vec<usize> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::numbers::{Notation, Patterns, name_beside};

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
            (
                "",
                "+79031234567 sip:+79161234567,89031234568@x",
                2,
                "+79031234567 sip:+79161234567,89031234568@x",
            ),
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
        cleaner.split_dial_string(text, None.into(), |piece| {
            piece.write(text, Notation::E164, &mut dialled)
        });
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
            cleaner.split_line(text, None.into(), |piece| found.push(&text[piece.range]));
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
