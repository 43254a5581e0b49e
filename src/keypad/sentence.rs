//! What the text before a word says about it: whether it starts a sentence, a name or neither.

use super::fold::is_letter;
use super::layout::Layout;
use super::text::{OPENING_MARKS, is_address, is_in_word, last_token, smiley_start, tail};

const SENTENCE_ENDS: &str = ".?!…";

/// The usual endings of addresses and file names. Of two on the same keys the first leads.
const ENDINGS: &str = "com org net edu gov info io eu dev app txt pdf doc docx xls xlsx ppt pptx \
    odt csv jpg jpeg png gif svg zip html xml json md log exe py rs";

/// The kind of place where a word starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WordStart {
    Sentence,
    /// After a title such as `Dr.`.
    Name,
    /// Inside a web address, an e-mail address or a file name, where words have no capitals.
    Address,
    Other,
}

impl WordStart {
    pub(crate) fn takes_capital(self) -> bool {
        matches!(self, WordStart::Sentence | WordStart::Name)
    }
}

impl Layout {
    /// Where a word would stand that follows this text.
    pub(crate) fn word_start(&self, before: &str) -> WordStart {
        let before = without_smileys(tail(before));
        let words = before.trim_end_matches(|c| !is_in_word(c));
        let gap = &before[words.len()..];
        if words.is_empty() {
            return WordStart::Sentence;
        }
        if gap.contains('\n') {
            let goes_on = self.punctuation().comma_joins_lines && gap.trim_end() == ",";
            return if goes_on { WordStart::Other } else { WordStart::Sentence };
        }
        // The full stop of an abbreviation or an ordinal belongs to it, and not to the gap.
        let (word, gap) = before.split_at(words.len() + usize::from(gap.starts_with('.')));
        let shortened = self.after_short_form(word, !gap.is_empty());
        let gap = if shortened.is_some() { gap } else { &before[words.len()..] };
        match shortened {
            _ if self.is_sentence_gap(gap) => WordStart::Sentence,
            Some(WordStart::Name) if gap.trim().is_empty() => WordStart::Name,
            _ if is_address(last_token(before)) => WordStart::Address,
            _ => WordStart::Other,
        }
    }

    /// Whether a word after this text is the first of a sentence.
    pub(crate) fn opens_sentence(&self, before: &str) -> bool {
        self.word_start(before) == WordStart::Sentence
    }

    /// Whether a word follows a title but is no name, as in `Mr. and Mrs.`
    pub(crate) fn is_no_name(&self, word: &str, before: &str) -> bool {
        self.punctuation().not_names.0.iter().any(|listed| listed == word)
            && self.word_start(before) == WordStart::Name
    }

    /// Whether the mark that a text ends with ends its sentence, if a space follows.
    pub(crate) fn ends_sentence(&self, text: &str) -> bool {
        text.ends_with(|c| self.is_sentence_end(c))
            && self.opens_sentence(&format!("{} ", tail(text)))
    }

    /// Words that the text calls for, whatever their weights: `B` after `z.`, and `com` or `pdf`
    /// right after `example.`.
    pub(crate) fn expected_words(&self, before: &str) -> Vec<&str> {
        let before = tail(before);
        let dotted = before.trim_end_matches(' ');
        let Some(name) = dotted.strip_suffix('.') else { return Vec::new() };
        let is_spaced = dotted.len() < before.len();
        let rests = self.abbreviation_rests(dotted, is_spaced).into_iter();
        let mut words: Vec<_> = rests.filter_map(|rest| rest.trim().split('.').next()).collect();
        if !is_spaced && name.ends_with(is_in_word) && !last_token(name).eq_ignore_ascii_case("www")
        {
            let domains = self.punctuation().domains.0.iter().map(String::as_str);
            words.extend(domains.chain(ENDINGS.split(' ')));
        }
        words.retain(|word| !word.is_empty());
        words
    }

    fn is_sentence_end(&self, c: char) -> bool {
        SENTENCE_ENDS.contains(c) || self.punctuation().sentence_ends.contains(c)
    }

    /// Whether the marks and spaces between two words lie between two sentences.
    fn is_sentence_gap(&self, gap: &str) -> bool {
        let own_quote = self.punctuation().quotes.as_ref().map(|[open, _]| open.trim());
        let opens_speech = own_quote.and_then(|quote| gap.trim_end().strip_suffix(quote));
        // A space must follow the mark, or `example.com` would be two sentences.
        let after_end = gap.split_once(|c| self.is_sentence_end(c)).map(|(_, after)| after);
        after_end.is_some_and(|after| after.contains(char::is_whitespace) && !after.contains(','))
            || opens_speech.is_some_and(|gap| gap.trim_end().ends_with(':'))
    }

    /// What follows the title, abbreviation or ordinal that a text ends with, if it ends with one.
    fn after_short_form(&self, text: &str, is_spaced: bool) -> Option<WordStart> {
        let is_title =
            || self.punctuation().titles.0.iter().any(|t| self.start_of(t, text).is_some());
        let is_ordinal = |text| self.ends_with_ordinal(text);
        let rests = self.abbreviation_rests(text, is_spaced);
        match rests.iter().map(|rest| rest.trim().starts_with(char::is_uppercase)).min() {
            // Every abbreviation that starts so goes on with a capital, as `z. B.` does.
            Some(true) => Some(WordStart::Name),
            Some(false) => Some(WordStart::Other),
            None if is_title() => Some(WordStart::Name),
            None => text.strip_suffix('.').is_some_and(is_ordinal).then_some(WordStart::Other),
        }
    }

    /// Whether a text ends with an ordinal without its full stop.
    fn ends_with_ordinal(&self, text: &str) -> bool {
        let (punctuation, number) = (self.punctuation(), last_token(text));
        let lead = text[..text.len() - number.len()].trim_end_matches([' ', '\u{a0}']);
        // A date, a Roman number and a number that follows no word need no sign of being one.
        let needs_sign = || {
            !punctuation.ordinal_after.0.is_empty()
                && number.bytes().all(|byte| byte.is_ascii_digit())
                && (lead.ends_with(is_letter) || !self.abbreviation_rests(lead, true).is_empty())
        };
        let is_sign = |word: &String| self.start_of(word, lead).is_some();
        is_ordinal(number, punctuation.ordinal_digits)
            && (!needs_sign() || punctuation.ordinal_after.0.iter().any(is_sign))
    }

    /// What is left of each abbreviation that a text ends with or in the middle of. One that has
    /// no space at that point does not count if the text has.
    fn abbreviation_rests(&self, text: &str, is_spaced: bool) -> Vec<&str> {
        let Some(stem) = text.strip_suffix('.') else { return Vec::new() };
        // The letter before the full stop rules out most entries, which makes the search cheap.
        let last = stem.chars().next_back().map(|c| self.small_letter(c));
        let may_fit = |c: char| Some(c) == last || !c.is_lowercase();
        let mut rests = Vec::new();
        for entry in &self.punctuation().abbreviations.0 {
            let stops = (1..entry.len()).filter(|&at| entry.as_bytes()[at] == b'.');
            for at in stops.filter(|&at| entry[..at].ends_with(may_fit)) {
                let (head, rest) = entry.split_at(at + 1);
                if !is_spaced || rest.chars().next().is_none_or(|c| c == ' ') {
                    rests.extend(self.start_of(head, text).map(|start| (start, head, rest)));
                }
            }
        }
        // A capital inside a sentence makes it another word, as in `so do I.` and `this is Max.`.
        let has_extra_capital = |&(start, head, _): &(usize, &str, &str)| {
            text[start..].starts_with(char::is_uppercase) && !head.starts_with(char::is_uppercase)
        };
        let first = rests.iter().filter(|rest| has_extra_capital(rest)).map(|rest| rest.0).min();
        let allowed = first.filter(|&start| self.opens_sentence(&text[..start]));
        rests.retain(|rest| !has_extra_capital(rest) || Some(rest.0) == allowed);
        rests.into_iter().map(|(_, _, rest)| rest).collect()
    }

    /// Where a short form starts, if the text ends with it. Case and inner spaces do not count.
    fn start_of(&self, form: &str, text: &str) -> Option<usize> {
        let mut rest = Some(text).filter(|text| text.ends_with('.') == form.ends_with('.'))?;
        for wanted in form.chars().rev() {
            if matches!(wanted, '.' | ' ') && rest.len() < text.len() {
                rest = rest.trim_end_matches([' ', '\u{a0}']);
            }
            if wanted != ' ' {
                rest = rest.strip_suffix(|c| self.small_letter(c) == self.small_letter(wanted))?;
            }
        }
        (!rest.ends_with(|c| is_letter(c) || "'’.@/_".contains(c))).then_some(rest.len())
    }
}

/// A smiley neither ends a sentence nor starts one.
fn without_smileys(mut text: &str) -> &str {
    while let Some(start) = text.strip_suffix(' ').and_then(smiley_start) {
        if !last_token(&text[..start]).is_empty() {
            break;
        }
        text = &text[..start];
    }
    text
}

/// Whether a token is an ordinal without its full stop: `5`, `IV`, or the `24.12` of a date.
fn is_ordinal(token: &str, max_digits: usize) -> bool {
    let token = token.trim_start_matches(|c| OPENING_MARKS.contains(c));
    let is_roman = token.chars().all(|c| "IVX".contains(c));
    let is_arabic = token.chars().all(|c| c.is_ascii_digit() || ".-–/".contains(c));
    let last = token.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    // In `1.500` the full stop groups thousands.
    let is_grouped = last.len() == 3 && token.contains('.');
    max_digits > 0
        && !last.is_empty()
        && (is_roman || is_arabic && last.len() <= max_digits && !is_grouped)
}

#[cfg(test)]
mod tests {
    use super::WordStart::{Address, Name, Other, Sentence};
    use super::*;

    fn assert_all(expected: WordStart, cases: &[(&str, &str)]) {
        for (code, before) in cases {
            let layout = Layout::shipped_as(code).unwrap();
            assert_eq!(layout.word_start(before), expected, "{code}: {before:?}");
        }
    }

    #[test]
    fn sentences_start_after_their_language_s_marks() {
        #[rustfmt::skip]
        assert_all(Sentence, &[
            ("en", ""), ("en", "Yes. "), ("en", "one\n"), ("en", "Really?\" \""), ("en", "Hi,\n"),
            ("en", "So do I. "), ("en", "Plan A. "), ("en", "I said no. "), ("en", "I am 5. "),
            ("en", "and so on, etc.? "), ("en", "See example.com. "), ("en", "Great! :D "),
            ("de", "Das ist Max. "), ("de", "Vitamin D. "), ("de", "im Jahr 2020. "),
            ("de", "um 10:30. "), ("de", "für 3,50. "), ("de", "es sind 1.500. "),
            ("de", "am 5.5.2020. "), ("de", "Er sagte: „"), ("fr", "Il dit : « "),
            ("fr", "Tu viens ? "), ("el", "Τι κάνεις; "), ("es", "Hola. ¿"), ("ru", "Это я. "),
            ("de", "Ich komme um 8. "), ("de", "Sie ist 30. "), ("de", "Haus Nr. 5. "),
        ]);
    }

    #[test]
    fn abbreviations_and_ordinals_start_none() {
        #[rustfmt::skip]
        assert_all(Other, &[
            ("en", "It takes approx. "), ("en", "Approx. "), ("en", "fruit (e.g. "),
            ("en", "at 5 p.m. "), ("en", "\"Why?\", "), ("en", "one; "), ("en", "soon :) "),
            ("de", "komme evtl. "), ("de", "Obst, z. B. "), ("de", "Obst, z.B. "), ("de", "Z. B. "),
            ("de", "also d. "), ("de", "D. "), ("de", "am 3. "), ("de", "am 24.12. "),
            ("de", "Hallo Anna,\n\n"), ("cs", "Přijdu 5. "), ("cs", "Karel IV. "),
            ("hu", "2020. "), ("hr", "od 2020. "), ("ru", "и т. д. "), ("ru", "Т. е. "),
            ("el", "Γεια ;) "), ("es", "Hola, ¿"), ("tr", "Örn. "), ("de", "am 5."),
            ("de", "Der 2. "), ("de", "zu ihrem 50. "), ("de", "am 3. und 4. "), ("de", "Bonn, 5. "),
            ("de", "Gut. 2. "), ("de", "Termin 24.12. "), ("de", "Karl IV. "), ("de", "Liste\n1. "),
        ]);
    }

    #[test]
    fn a_title_calls_for_a_name() {
        #[rustfmt::skip]
        assert_all(Name, &[
            ("en", "ask Mr. "), ("en", "ask dr. "), ("en", "Mr."), ("de", "Prof. Dr. "),
            ("de", "Obst, z. "), ("fr", "chez Mme "), ("fr", "chez M. "), ("es", "la Sra. "),
        ]);
    }

    #[test]
    fn addresses_are_known_by_their_marks() {
        #[rustfmt::skip]
        assert_all(Address, &[
            ("en", "Visit example."), ("en", "anna@"), ("de", "auf https://"), ("en", "a.co.uk/"),
            ("de", "info@example."), ("en", "open notes2."),
        ]);
        assert_all(Other, &[("en", "and/"), ("en", "ask J."), ("en", "well..."), ("en", "3.")]);
    }

    #[test]
    fn every_listed_form_of_every_language_works() {
        for layout in Layout::shipped() {
            let (code, punctuation) = (layout.name(), layout.punctuation());
            assert!(punctuation.abbreviations.0.len() >= 10, "{code}");
            assert!(punctuation.titles.0.len() >= 2, "{code}");
            let title = format!("{} ", punctuation.titles.0[0]);
            assert!(layout.is_no_name(&punctuation.not_names.0[0], &title), "{code}");
            for (list, expected) in
                [(&punctuation.abbreviations, Other), (&punctuation.titles, Name)]
            {
                for entry in &list.0 {
                    assert_eq!(
                        layout.word_start(&format!("x {entry} ")),
                        expected,
                        "{code} {entry}"
                    );
                    assert!(layout.keys_of(&entry.replace(['.', ' '], "")).is_some(), "{entry}");
                }
            }
        }
    }

    #[test]
    fn the_text_calls_for_endings_and_the_rest_of_an_abbreviation() {
        let german = Layout::shipped_as("de").unwrap();
        assert_eq!(german.expected_words("Obst, z. ")[0], "B");
        assert!(german.expected_words("auf example.").starts_with(&["de", "at", "ch", "com"]));
        for before in ["Ende. ", "auf www.", "na...", "Haus"] {
            assert_eq!(german.expected_words(before), [""; 0], "{before}");
        }
    }

    #[test]
    fn only_a_final_mark_ends_a_sentence() {
        let english = Layout::shipped_as("en").unwrap();
        let ends = ["Go.", "Go?", "approx.", "Go,", "Go;"].map(|text| english.ends_sentence(text));
        assert_eq!(ends, [true, true, false, false, false]);
        assert!(Layout::shipped_as("el").unwrap().ends_sentence("Πού;"));
    }
}
