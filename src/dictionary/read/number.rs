//! Weights as people and spreadsheets write them: `900`, `0,9`, `1,900,000`, `1.7E+04`, `3%`.

use std::borrow::Cow;

use crate::dictionary::weight::Weight;

/// No honest weight is longer.
const MAX_BYTES: usize = 400;
/// The exponents of a 64-bit float, with room to spare.
const MAX_EXPONENT: i32 = 999;

/// Why a cell is not a weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum WeightError {
    #[error("is not a number")]
    NotANumber,
    #[error("is negative")]
    Negative,
    #[error("does not fit in 64 bits")]
    TooLarge,
    /// `1,234` and `1.234`, until the rest of the file tells which mark is the decimal one.
    #[error("may or may not have decimals")]
    Ambiguous,
}

/// Whether a cell is written as a number, even one that cannot be a weight.
pub(super) fn is_number(cell: &str) -> bool {
    !matches!(parse(cell, None), Err(WeightError::NotANumber))
}

/// Reads a weight. `decimal` is the file's decimal mark, for cells that do not tell by themselves.
pub(super) fn parse(cell: &str, decimal: Option<char>) -> Result<Weight, WeightError> {
    if let Ok(count) = cell.parse::<u64>() {
        return Ok(count.into());
    }
    if cell.len() > MAX_BYTES {
        return Err(WeightError::NotANumber);
    }
    let cell = plain_ascii(cell);
    let (cell, percent) = cell.strip_suffix('%').map_or((&*cell, 0), |cell| (cell.trim_end(), 2));
    let unsigned = cell.strip_prefix(['+', '-']).unwrap_or(cell);
    let (body, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((body, power)) => {
            (body, Some(power.parse::<i32>().map_err(|_| WeightError::NotANumber)?))
        }
        None => (unsigned, None),
    };
    let mark = match Marks::of(body) {
        Marks::Decimal(mark) => mark,
        Marks::Unsure(mark) if exponent.is_some() => mark,
        Marks::Unsure(_) => decimal.ok_or(WeightError::Ambiguous)?,
        Marks::None => '.',
    };
    let (whole, fraction) = body.split_once(mark).unwrap_or((body, ""));
    if !is_grouped(whole) || !is_digits(fraction) || whole.len() + fraction.len() == 0 {
        return Err(WeightError::NotANumber);
    }
    let exponent = exponent.unwrap_or(0).clamp(-MAX_EXPONENT, MAX_EXPONENT) - percent;
    let weight = to_weight(whole, fraction, exponent)?;
    let is_zero = !body.contains(|c| matches!(c, '1'..='9'));
    if cell.starts_with('-') && !is_zero { Err(WeightError::Negative) } else { Ok(weight) }
}

/// Reads a rank as the weight 1/rank. Ranks that start from 0 keep their order.
pub(super) fn parse_rank(cell: &str, decimal: Option<char>) -> Result<Weight, WeightError> {
    let rank = parse(cell, decimal)?.to_f64();
    Ok(Weight::from_f64(1.0 / rank.max(0.5)))
}

/// Keeps the first 19 or 20 digits.
fn to_weight(whole: &str, fraction: &str, exponent: i32) -> Result<Weight, WeightError> {
    let (mut mantissa, mut dropped) = (0u64, 0);
    for digit in whole.chars().chain(fraction.chars()).filter_map(|c| c.to_digit(10)) {
        match mantissa.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())) {
            Some(longer) if dropped == 0 => mantissa = longer,
            _ => dropped += 1,
        }
    }
    let exponent = exponent + dropped - fraction.len() as i32;
    let scaled = || mantissa.checked_mul(10u64.checked_pow(exponent.unsigned_abs())?);
    if exponent > 0 && mantissa > 0 && (dropped > 0 || scaled().is_none()) {
        return Err(WeightError::TooLarge);
    }
    Ok(Weight::new(mantissa, exponent as i16))
}

/// Full-width digits and typographic spaces as their ASCII forms.
fn plain_ascii(cell: &str) -> Cow<'_, str> {
    let plain = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '’' => '\'',
        '−' => '-',
        c if c.is_whitespace() => ' ',
        c => c,
    };
    if cell.is_ascii() { cell.into() } else { cell.chars().map(plain).collect() }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Digits, perhaps in groups of three.
fn is_grouped(whole: &str) -> bool {
    let mut groups = whole.split([',', '.', ' ', '\'', '_']);
    let first = groups.next().unwrap_or("");
    is_digits(first)
        && groups
            .all(|group| (1..=3).contains(&first.len()) && group.len() == 3 && is_digits(group))
}

/// What one number's points and commas tell.
enum Marks {
    None,
    /// This is the decimal mark, whether or not the number holds it.
    Decimal(char),
    /// This stands once, before three digits.
    Unsure(char),
}

impl Marks {
    fn of(body: &str) -> Marks {
        let Some(at) = body.rfind([',', '.']) else { return Marks::None };
        let mark = char::from(body.as_bytes()[at]);
        let before = &body[..at];
        if before.contains(mark) {
            Marks::Decimal(other(mark))
        } else if is_grouped(body) && is_digits(before) && !before.starts_with('0') {
            Marks::Unsure(mark)
        } else {
            Marks::Decimal(mark)
        }
    }
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// The decimal mark of a column that holds `1,234` or `1.234`, and whether it is a guess that
/// matters: where all cells have that form, both readings rank the words alike.
pub(super) fn decimal_mark<'a>(cells: impl Iterator<Item = &'a str>) -> (char, bool) {
    let (mut unsure, mut has_plain, mut has_round) = ('.', false, false);
    for cell in cells.filter(|cell| is_number(cell)) {
        match Marks::of(cell) {
            Marks::Decimal(mark) => return (mark, false),
            Marks::Unsure(mark) => (unsure, has_round) = (mark, has_round || cell.ends_with('0')),
            Marks::None => has_plain = true,
        }
    }
    // A program that writes 7 rather than 7.000 would write 1.25 rather than 1.250.
    let groups_thousands = has_plain && (has_round || unsure == ',');
    (if groups_thousands { other(unsure) } else { unsure }, has_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_its_value() {
        for (cell, mantissa, exponent) in [
            ("18446744073709551615", u64::MAX, 0),
            ("+12.0", 12, 0),
            ("0,015", 15, -3),
            (".5", 5, -1),
            ("1,900,000", 19, 5),
            ("1.900.000,5", 19_000_005, -1),
            ("1\u{a0}900", 1900, 0),
            ("1'900.25", 190_025, -2),
            ("1.700E+04", 17, 3),
            ("5e-324", 5, -324),
            ("2,5 %", 25, -3),
            ("１９", 19, 0),
            ("-0", 0, 0),
            ("0.33333333333333333333333333", 3_333_333_333_333_333_333, -19),
        ] {
            let weight = parse(cell, None).unwrap();
            assert!(weight.compare(&Weight::new(mantissa, exponent)).is_eq(), "{cell}: {weight:?}");
        }
    }

    #[test]
    fn each_fault_is_told_apart() {
        for (fault, cells) in [
            (
                WeightError::NotANumber,
                &["", ".", "NaN", "inf", "1.2.3", "12,34,5", "1e", "5 5", "--1"][..],
            ),
            (WeightError::Negative, &["-1", "−0.5"]),
            (WeightError::TooLarge, &["18446744073709551616", "1e20", "1e99999"]),
            (WeightError::Ambiguous, &["1,234", "17.000"]),
        ] {
            for cell in cells {
                assert_eq!(parse(cell, None).unwrap_err(), fault, "{cell}");
            }
        }
    }

    #[test]
    fn the_column_settles_an_ambiguous_cell() {
        for (cells, settled) in [
            (["1,234", "0,5"], (',', false)),
            (["1.234", "1.000.000"], (',', false)),
            (["1.234", "5.678"], ('.', false)),
            (["1,234", "900"], ('.', true)),
            (["17.000", "900"], (',', true)),
            (["1.125", "2"], ('.', true)),
        ] {
            assert_eq!(decimal_mark(cells.into_iter()), settled, "{cells:?}");
        }
    }
}
