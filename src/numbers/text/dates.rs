//! Dates, and ranges of dates or times, which have as many digits as a phone number.

/// `2024-01-15`, `15.01.2024`, `1/15/24`, or a range such as `03.08-04.09.24` or `9.00 - 17.30`.
pub(crate) fn is_date(figures: &str) -> bool {
    const MAX_BYTES: usize = "2024-01-15 - 2024-01-16".len();
    figures.len() <= MAX_BYTES && (is_day(figures, false) || is_range(figures))
}

fn is_range(figures: &str) -> bool {
    figures.match_indices(['-', '/']).any(|(at, mark)| {
        let (from, to) = (figures[..at].trim_end(), figures[at + 1..].trim_start());
        let is_day_alone = from.len() <= 2 && matches!(from.parse(), Ok(1..=31u8));
        let is_short = || is_short_date(from) && first_mark(from) == first_mark(to);
        let years = (from.parse::<u16>(), to.parse::<u16>());
        is_day(from, true) && is_day(to, true)
            || matches!(years, (Ok(from @ 1950..2050), Ok(to)) if from < to && to <= from + 10)
            || mark == "-"
                && !to.contains('-')
                && (is_short() && (is_short_date(to) || is_day(to, false))
                    || is_day_alone && is_day(to, false))
    })
}

fn first_mark(text: &str) -> Option<char> {
    text.chars().find(|c| matches!(c, '-' | '.' | '/'))
}

/// Just `N` numbers with the same mark between them, each after how many digits it is written with.
fn parts<const N: usize>(text: &str) -> Option<[(usize, u16); N]> {
    let (mut parts, mut texts) = ([(0, 0); N], text.split(first_mark(text)?));
    for part in &mut parts {
        let text = texts.next().filter(|text| !text.starts_with('+'))?;
        *part = (text.len(), text.parse().ok()?);
    }
    texts.next().is_none().then_some(parts)
}

fn is_day_and_month(a: u16, b: u16) -> bool {
    (1..=12).contains(&a.min(b)) && a.max(b) <= 31
}

fn is_day(text: &str, allows_hyphen: bool) -> bool {
    match parts(text) {
        Some([(4, 1900..=2100), (1..=2, a), (1..=2, b)]) => is_day_and_month(a, b),
        Some([(1..=2, a), (1..=2, b), (4, 1900..=2100)]) => is_day_and_month(a, b),
        // `12-34-56` is how many local numbers are written.
        Some([(1..=2, a), (1..=2, b), (2, _)]) => {
            is_day_and_month(a, b) && (allows_hyphen || !text.contains('-'))
        }
        _ => false,
    }
}

/// A day and a month, a month and a year, or a time of day.
fn is_short_date(text: &str) -> bool {
    match parts(text) {
        Some([(1..=2, 1..=12), (4, 1900..=2100)] | [(4, 1900..=2100), (2, 1..=12)]) => true,
        Some([(1..=2, 0..=24), (2, 0 | 15 | 30 | 45)]) => true,
        Some([(1..=2, a), (1..=2, b)]) => is_day_and_month(a, b),
        _ => false,
    }
}
