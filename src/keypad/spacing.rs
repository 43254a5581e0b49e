//! How a mark joins the text before it: its form, and the space that it takes away or adds.

use super::rules::Punctuation;
use super::text::{ends_with_scheme, is_address, is_in_word, last_token, tail};

/// Marks that stand right after their word.
const CLOSING: &str = ".,?!:;…)]}%‰°²³™®";

/// Which of these opens and which closes differs between languages, so their count decides.
const QUOTES: &str = "\"«»“”„";

/// How far back in the line an opening quotation mark is looked for.
const MAX_QUOTE_CHARS: usize = 1000;

/// How the writer asked for a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkSource {
    /// By repeating the `.` key, where every mark but `(` joins the word before it.
    Cycle,
    /// From the menu, or by its own key after a word of the keypad. Only a closing mark joins.
    Menu,
    /// The same, but as this very character, whatever the language would put in its place.
    Exact,
    /// Among a keyboard's letters, where even a space before it stays.
    Typed,
}

impl Punctuation {
    /// How to write a mark after a text: how many of its last bytes go, and what follows.
    pub(crate) fn place_mark(
        &self,
        before: &str,
        mark: char,
        source: MarkSource,
    ) -> (usize, String) {
        let (insert, replaces_space) = match (&self.quotes, self.opening_marks.get(&mark)) {
            _ if source == MarkSource::Typed => (mark.to_string(), false),
            (Some([open, close]), _) if mark == '"' => {
                let closes = closes_quotation(before, open.trim(), close.trim());
                (if closes { close } else { open }.clone(), closes)
            }
            (_, Some(opening)) if opens_clause(before) => (opening.to_string(), false),
            _ if self.wants_space(tail(before), mark) => (format!(" {mark}"), true),
            _ => (mark.to_string(), joins_word(before, mark, source)),
        };
        (usize::from(replaces_space && before.ends_with(' ')), insert)
    }

    /// Whether the language puts a space before the mark here. It has none in `?!`, `10:30` and
    /// `https://example.com/?a`, but one that the writer typed after a number stays.
    fn wants_space(&self, before: &str, mark: char) -> bool {
        let text = before.strip_suffix(' ').unwrap_or(before);
        let token = last_token(text);
        let is_inside = mark == ':'
            && (before.ends_with(|c: char| c.is_ascii_digit()) || ends_with_scheme(text))
            || text == before && is_address(token) && token.contains('/');
        let is_repeat = "?!".contains(mark) && token.ends_with(['?', '!'])
            || before.ends_with(|c| "([:;".contains(c));
        self.space_before.contains(mark) && !token.is_empty() && !is_inside && !is_repeat
    }
}

fn joins_word(before: &str, mark: char, source: MarkSource) -> bool {
    match source {
        MarkSource::Cycle => mark != '(',
        _ if QUOTES.contains(mark) => {
            line_backwards(before).filter(|&c| QUOTES.contains(c)).count() % 2 == 1
        }
        _ => CLOSING.contains(mark),
    }
}

/// A quotation mark closes if one is open on its line, or if it touches the end of a word.
fn closes_quotation(before: &str, open: &str, close: &str) -> bool {
    let mut quotes = line_backwards(before).filter(|&c| open.contains(c) || close.contains(c));
    let is_open = match open == close {
        true => quotes.count() % 2 == 1,
        false => quotes.next().is_some_and(|last| open.contains(last)),
    };
    is_open || before.ends_with(|c| is_in_word(c) || ".?!…".contains(c))
}

/// Whether no word of the clause is written yet, so that a mark here can only open it.
fn opens_clause(before: &str) -> bool {
    match before.strip_suffix(' ') {
        Some(text) => last_token(text).is_empty() || text.ends_with(|c| ".?!…,:;—".contains(c)),
        None => last_token(before).chars().all(|c| "([«“\"—-¿¡".contains(c)),
    }
}

fn line_backwards(text: &str) -> impl Iterator<Item = char> {
    text.chars().rev().take(MAX_QUOTE_CHARS).take_while(|&c| c != '\n')
}

#[cfg(test)]
mod tests {
    use super::super::Layout;
    use super::*;

    /// Writes a text, with each of its marks placed as if it was chosen from the menu.
    fn written(punctuation: &Punctuation, typed: &str) -> String {
        let mut text = String::new();
        for c in typed.chars() {
            if c == ' ' || c == '\n' || is_in_word(c) {
                text.push(c);
            } else {
                let (removed, mark) = punctuation.place_mark(&text, c, MarkSource::Menu);
                text.replace_range(text.len() - removed.., &mark);
            }
        }
        text
    }

    #[test]
    fn marks_follow_the_language() {
        for (code, typed, expected) in [
            ("en", "He said \"yes \" (twice ) , ok ?", "He said \"yes\" (twice), ok?"),
            ("fr", "Tu viens ? Oui! Voici: a; b , c", "Tu viens ? Oui ! Voici : a ; b, c"),
            ("fr", "Quoi ? ! À 10:30, ou 3 : non", "Quoi ?! À 10:30, ou 3 : non"),
            ("fr", "sur https://a.fr/?b ou a.fr?", "sur https://a.fr/?b ou a.fr ?"),
            ("fr", "Il dit \"oui \" et l'\"ami\"!", "Il dit « oui » et l'« ami » !"),
            ("de", "Er sagt \"ja \" und \"nein.\"", "Er sagt „ja“ und „nein.“"),
            ("de", "\"eins\nzwei\" und \"drei\"", "„eins\nzwei“ und „drei“"),
            ("ru", "\"Да \" и \"нет\"", "«Да» и «нет»"),
            ("pl", "\"tak \"", "„tak”"),
            ("sv", "Han sa \"ja \" och \"nej \"", "Han sa ”ja” och ”nej”"),
            ("es", "?Vienes ? !Sí ! Ana, ?y tú?? (!ay!)", "¿Vienes? ¡Sí! Ana, ¿y tú?? (¡ay!)"),
        ] {
            assert_eq!(written(Layout::shipped_as(code).unwrap().punctuation(), typed), expected);
        }
    }

    #[test]
    fn plain_punctuation_changes_and_adds_nothing() {
        let typed = "?echo \"a\"; scp b host:";
        assert_eq!(written(&Punctuation::default(), typed), typed);
    }

    #[test]
    fn the_cycle_joins_every_mark_but_an_opening_bracket() {
        let removed = |mark, source| Punctuation::default().place_mark("a ", mark, source).0;
        assert_eq!(['@', '-', '('].map(|mark| removed(mark, MarkSource::Cycle)), [1, 1, 0]);
        assert_eq!(['@', '-', '%'].map(|mark| removed(mark, MarkSource::Menu)), [0, 0, 1]);
    }
}
