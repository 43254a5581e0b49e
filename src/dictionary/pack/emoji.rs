//! The names of emoji in a language.

use crate::input::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Emoji {
    pub(crate) symbol: String,
    pub(crate) name: String,
    pub(crate) keywords: Vec<String>,
}

/// Reads lines of `emoji<TAB>name<TAB>keyword|keyword`. The keywords may be left out.
pub(super) fn parse(text: &str) -> Result<Vec<Emoji>, Error> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| parse_line(line).map_err(|error| error.at_line(number))).collect()
}

fn parse_line(line: &str) -> Result<Emoji, Error> {
    if let Some(control) = line.chars().find(|&c| c.is_control() && c != '\t') {
        return Err(Error::invalid(format_args!("expected text, found the character {control:?}")));
    }
    let mut fields = line.split('\t').map(str::trim);
    let [symbol, name, keywords] = [(); 3].map(|()| fields.next().unwrap_or_default());
    if symbol.is_empty() || name.is_empty() {
        return Err(Error::invalid(
            "expected an emoji, a tab and its name, found only one of them",
        ));
    }
    let keywords = keywords.split('|').map(str::trim).filter(|word| !word.is_empty());
    Ok(Emoji {
        symbol: symbol.into(),
        name: name.into(),
        keywords: keywords.map(Into::into).collect(),
    })
}
