//! Dialling prefixes and groupings as Rust literals of the types in `src/numbers/rules`.

use super::expression::{Path, parse, paths};
use super::row::{MAX_GROUPS, MAX_PREFIX_DIGITS, MAX_TEMPLATE_BYTES};

/// A `Prefix` for each way to match. `rewrite` is digits and then the last group, such as `268\1`.
pub fn prefixes(expression: &str, rewrite: Option<&str>) -> Result<String, String> {
    let paths = paths(&parse(expression)?, Path::default())?;
    let last_group = paths.iter().flat_map(|path| &path.groups).map(|(number, _)| *number).max();
    let added = rewrite.map(|rewrite| {
        let added = last_group.and_then(|last| rewrite.strip_suffix(&format!("\\{last}")));
        let added = added.filter(|added| added.bytes().all(|byte| byte.is_ascii_digit()));
        added.ok_or_else(|| format!("{rewrite} is not digits and the last group"))
    });
    let added = added.transpose()?;
    let literals = paths.iter().map(|Path { digits, to_end, groups }| {
        let last = groups.iter().find(|(number, _)| Some(*number) == last_group);
        let (added, kept) = added.zip(last).map_or(("", 0..0), |(a, (_, kept))| (a, kept.clone()));
        let (length, mut digits) = (digits.len(), digits.clone());
        digits.resize(length.max(MAX_PREFIX_DIGITS), 0);
        format!("Prefix{{digits:{digits:?},length:{length},to_end:{to_end},added:*b\"{added:4}\",kept:{kept:?}}},")
    });
    Ok(literals.collect())
}

/// A `Grouping`, from libphonenumber's `(\d{3})(\d{2,4})` and `\1-\2`.
pub fn grouping(leading: u16, expression: &str, template: &str) -> Result<String, String> {
    let paths = paths(&parse(expression)?, Path::default())?;
    let (mut shortest, mut longest) = ([u8::MAX; MAX_GROUPS], [0; MAX_GROUPS]);
    for path in &paths {
        let grouped: usize = path.groups.iter().map(|(_, places)| places.len()).sum();
        let is_plain = path.digits.iter().all(|digits| digits.count_ones() == 10);
        if !is_plain || grouped != path.digits.len() || path.groups.len() > MAX_GROUPS {
            return Err(format!("{expression} is not up to {MAX_GROUPS} groups of any digits"));
        }
        for group in 0..MAX_GROUPS {
            let length = path.groups.get(group).map_or(0, |(_, places)| places.len() as u8);
            shortest[group] = shortest[group].min(length);
            longest[group] = longest[group].max(length);
        }
    }
    let template =
        (b'1'..).zip(b'A'..).take(MAX_GROUPS).fold(template.to_owned(), |text, (n, l)| {
            text.replace(&format!("\\{}", char::from(n)), &char::from(l).to_string())
        });
    if !template.chars().all(|c| matches!(c, 'A'..='E' | '0'..='9' | ' ' | '-' | '.' | '(' | ')')) {
        return Err(format!("{template} holds more than groups, digits and separators"));
    }
    Ok(format!(
        "Grouping{{leading:State({leading}),shortest:{shortest:?},longest:{longest:?},template:*b\"{template:MAX_TEMPLATE_BYTES$}\"}},"
    ))
}
