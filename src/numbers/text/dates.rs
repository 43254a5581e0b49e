//! Dates, and ranges of dates or times, which have as many digits as a phone number.

/// `2024-01-15`, `15.01.2024`, `1/15/24`, or a range such as `03.08-04.09.24` or `9.00 - 17.30`.
pub(crate) fn is_date(figures: &str) -> bool {
    const MAX_BYTES: usize = "2024-01-15 - 2024-01-16".len();
    figures.len() <= MAX_BYTES && (is_day(figures, false) || is_range(figures))
}

fn is_range(figures: &str) -> bool {
    figures.match_indices(['-', '/']).any(|(at, mark)| {
        let (from, to) = (figures[..at].trim_end(), figures[at + 1..].trim_start());
        let is_short = |text| matches!(parts(text, true), Some([Some(a), Some(b), None]) if is_short_date(a, b));
        let is_day_alone = from.len() <= 2 && matches!(from.parse(), Ok(1..=31u8));
        let same_mark = |text: &str| text.matches(['.', '/', '-']).next() == to.matches(['.', '/', '-']).next();
        let years = from.parse::<u16>().ok().zip(to.parse::<u16>().ok());
        is_day(from, true) && is_day(to, true)
            || years.is_some_and(|(from, to)| (1950..2050).contains(&from) && (from + 1..=from + 10).contains(&to))
            || mark == "-" && !to.contains('-') && {
                is_short(from) && same_mark(from) && (is_short(to) || is_day(to, false))
                    || is_day_alone && is_day(to, false)
            }
    })
}

/// A number and how many digits it is written with.
type Part = (usize, u16);

/// Up to three numbers with the same mark between them.
fn parts(text: &str, allows_hyphen: bool) -> Option<[Option<Part>; 3]> {
    let mark = text.chars().find(|c| matches!(c, '-' | '.' | '/'))?;
    let (mut parts, mut texts) = ([None; 3], text.split(mark));
    for (part, text) in parts.iter_mut().zip(texts.by_ref()) {
        *part = Some((text.len(), text.parse().ok().filter(|_| !text.starts_with('+'))?));
    }
    // `12-34-56` is how many local numbers are written.
    let has_year = parts.iter().flatten().any(|&(length, _)| length == 4);
    (texts.next().is_none() && (mark != '-' || has_year || allows_hyphen)).then_some(parts)
}

fn is_day_and_month(a: u16, b: u16) -> bool {
    (1..=12).contains(&a.min(b)) && a.max(b) <= 31
}

fn is_day(text: &str, allows_hyphen: bool) -> bool {
    match parts(text, allows_hyphen) {
        Some(
            [Some((4, 1900..=2100)), Some((1..=2, a)), Some((1..=2, b))]
            | [Some((1..=2, a)), Some((1..=2, b)), Some((4, 1900..=2100) | (2, _))],
        ) => is_day_and_month(a, b),
        _ => false,
    }
}

/// A day and a month, a month and a year, or a time of day.
fn is_short_date(first: Part, second: Part) -> bool {
    match (first, second) {
        ((1..=2, 1..=12), (4, 1900..=2100)) | ((4, 1900..=2100), (2, 1..=12)) => true,
        ((1..=2, 0..=24), (2, 0 | 15 | 30 | 45)) => true,
        ((1..=2, a), (1..=2, b)) => is_day_and_month(a, b),
        _ => false,
    }
}
