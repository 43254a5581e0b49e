//! What a cell's number format adds to its stored number: a leading 0 or plus, or a date.

use std::fmt::Write;

use calamine::{ExcelDateTime, ExcelDateTimeType};

/// A double keeps no more digits than this.
const MAX_EXACT: f64 = 1e15;
/// The serial number of 31 December 9999. Anything larger only has a date's format.
const MAX_DAY: f64 = 2_958_465.0;
const DAY_SECONDS: u64 = 86_400;
/// Excel's own limit.
const MAX_CODE_BYTES: usize = 255;

pub(super) enum NumberFormat {
    /// It adds nothing that a phone number could need.
    Plain,
    Date,
    /// Hours that go on past 24, as in `[h]:mm`.
    Duration,
    /// For whole numbers. The first section whose condition holds applies.
    Whole(Vec<Section>),
}

#[derive(Default)]
pub(super) struct Section {
    /// Such as `<=9999999`.
    condition: Option<String>,
    slots: Vec<Slot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    /// A digit, or else a zero.
    Zero,
    /// A digit, or else nothing.
    Digit,
    Literal(char),
}

impl NumberFormat {
    /// A format that a workbook uses by its number, without defining it.
    pub fn built_in(id: usize) -> Self {
        match id {
            46 => Self::Duration,
            14..=22 | 27..=36 | 45 | 47 | 50..=58 => Self::Date,
            _ => Self::Plain,
        }
    }

    pub fn parse(code: &str) -> Self {
        if code.len() > MAX_CODE_BYTES {
            return Self::Plain;
        }
        let code = code.replace("General", "#").replace("GENERAL", "#");
        let (mut sections, mut section) = (Vec::new(), Section::default());
        let (mut chars, mut is_amount) = (code.chars(), false);
        while let Some(c) = chars.next() {
            let mut up_to = |end| chars.by_ref().take_while(|&c| c != end).collect::<String>();
            match c {
                '"' => section.slots.extend(up_to('"').chars().map(Slot::Literal)),
                '[' => match up_to(']').to_lowercase() {
                    text if text.starts_with(['<', '>', '=']) => section.condition = Some(text),
                    text if ["h", "hh", "m", "mm", "s", "ss"].contains(&&*text) => {
                        return Self::Duration;
                    }
                    _ => {}
                },
                '\\' => section.slots.extend(chars.next().map(Slot::Literal)),
                // These pad the cell with the character after them.
                '_' | '*' => _ = chars.next(),
                ';' => sections.push(std::mem::take(&mut section)),
                '0' => section.slots.push(Slot::Zero),
                '#' | '?' => section.slots.push(Slot::Digit),
                '.' | ',' | '%' | 'E' | '@' => is_amount = true,
                _ if "ymdhsYMDHS".contains(c) => return Self::Date,
                _ => section.slots.push(Slot::Literal(c)),
            }
        }
        // Without conditions, a second section is for negative numbers, and a plus is a sign.
        is_amount |= sections.first().is_some_and(|first| first.condition.is_none());
        sections.push(section);
        let can_add = code.contains(|c: char| c == '+' || c.is_ascii_digit());
        if is_amount || !can_add { Self::Plain } else { Self::Whole(sections) }
    }

    /// Adds a stored number to `out` as text. A format that only groups the digits is ignored.
    pub fn write(&self, stored: &str, counts_from_1904: bool, out: &mut String) {
        let Ok(number) = stored.trim().parse::<f64>() else { return out.push_str(stored) };
        let start = out.len();
        let _ = match self {
            Self::Date if (0.0..=MAX_DAY).contains(&number) => {
                write_date(number + if counts_from_1904 { 1462.0 } else { 0.0 }, out)
            }
            Self::Duration if (0.0..=MAX_DAY).contains(&number) => write_time(seconds(number), out),
            // The exponent tells the cleaner that the last digits are lost.
            _ if number.abs() >= MAX_EXACT => write!(out, "{number:E}"),
            _ => write!(out, "{number}"),
        };
        if let Self::Whole(sections) = self
            && let Some(section) = sections.iter().find(|section| section.applies_to(number))
            && let shown = section.filled(&out[start..])
            && adds_a_prefix(&shown, &out[start..])
        {
            out.replace_range(start.., shown.trim());
        }
    }
}

impl Section {
    fn applies_to(&self, number: f64) -> bool {
        let Some(condition) = &self.condition else { return true };
        let limit = condition.trim_start_matches(['<', '>', '=']);
        let sign = match limit.trim().parse::<f64>() {
            Ok(limit) if number < limit => '<',
            Ok(limit) if number > limit => '>',
            _ => '=',
        };
        condition.contains(sign)
    }

    /// The digits fill the slots from the right, and the first slot takes all that are left.
    fn filled(&self, digits: &str) -> String {
        let first = self.slots.iter().position(|slot| !matches!(slot, Slot::Literal(_)));
        let (mut digits, mut backwards) = (digits.chars().rev(), Vec::new());
        for (at, &slot) in self.slots.iter().enumerate().rev() {
            backwards.extend(match slot {
                Slot::Zero => digits.next().or(Some('0')),
                Slot::Digit => digits.next(),
                Slot::Literal(c) => Some(c),
            });
            if Some(at) == first {
                backwards.extend(&mut digits);
            }
        }
        backwards.iter().rev().collect()
    }
}

/// Whether a whole number is shown with a plus or with more digits before its stored ones.
pub(super) fn adds_a_prefix(shown: &str, stored: &str) -> bool {
    let digits: String = shown.chars().filter(char::is_ascii_digit).collect();
    let has_plus = shown.trim_start_matches([' ', '(']).starts_with('+');
    digits.ends_with(stored) && (digits.len() > stored.len() || has_plus)
}

/// `serial` counts days from 30 December 1899.
fn write_date(serial: f64, out: &mut String) -> std::fmt::Result {
    let (day, time) = (seconds(serial) / DAY_SECONDS, seconds(serial) % DAY_SECONDS);
    if day > 0 {
        let date = ExcelDateTime::new(day as f64, ExcelDateTimeType::DateTime, false);
        let (year, month, day, ..) = date.to_ymd_hms_milli();
        write!(out, "{year}-{month:02}-{day:02}")?;
    }
    if day == 0 || time > 0 {
        out.extend((day > 0).then_some(' '));
        write_time(time, out)?;
    }
    Ok(())
}

fn write_time(seconds: u64, out: &mut String) -> std::fmt::Result {
    write!(out, "{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn seconds(days: f64) -> u64 {
    (days * DAY_SECONDS as f64).round() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_format_counts_where_it_adds_a_zero_a_plus_or_a_date() {
        let american = r"[<=9999999]###\-####;\(###\)\ ###\-####";
        let by_length = r#"[>999999999]"+"0;[Red]"0"0"#;
        for (code, stored, text) in [
            ("0000000000", "212345678", "0212345678"),
            (r"\+0", "4722123456", "+4722123456"),
            ("+#", "4.722123456E9", "+4722123456"),
            (r#""+49 "General"#, "30123456", "+49 30123456"),
            (r###"0#" "##" "##" "##" "##"###, "612345678", "06 12 34 56 78"),
            (r"0#\.##\.##\.##\.##", "612345678", "06.12.34.56.78"),
            (r#""INV-"000000"#, "123", "INV-000123"),
            (by_length, "4722123456", "+4722123456"),
            (by_length, "612345678", "0612345678"),
            (american, "447400123456", "447400123456"),
            ("+0;-0", "4722123456", "4722123456"),
            ("+#,##0.00", "4722123456", "4722123456"),
            ("0000", "1.5", "1.5"),
            ("0000", "-15", "-15"),
            ("General", "4.91512345678901E+15", "4.91512345678901E15"),
            ("dd.mm.yyyy", "45351", "2024-02-29"),
            ("[$-409]d-mmm-yy;@", "45292.75", "2024-01-01 18:00:00"),
            ("yyyy-mm-dd", "1", "1900-01-01"),
            ("h:mm", "0.5", "12:00:00"),
            ("[hh]:mm:ss", "1.25", "30:00:00"),
            ("yyyy-mm-dd", "4915123456789", "4915123456789"),
        ] {
            let mut written = String::new();
            NumberFormat::parse(code).write(stored, false, &mut written);
            assert_eq!(written, text, "{code}");
        }
    }
}
