use super::train::train;
use super::*;
use crate::dictionary::Dictionary;
use crate::dictionary::pack::writer::encode_lists;
use crate::keypad::Language;

const WORDS: [&str; 9] = ["go", "home", "good", "very", "walking", "talking", "on", "no", "say"];
const TEXT: &str = "Go home. Very good! No, say on.\n";

fn words() -> Dictionary {
    Dictionary::from_words(Language::English.layout(), WORDS.map(|word| (word, 10)))
}

/// What a model that is counted from a text expects after a word, or at the start.
fn after(last: &str, text: &str) -> Forecast {
    let model = counted::open(&words(), &encode_lists(&train(&words(), &text.repeat(8))));
    model.unwrap().after([Token::Unknown, words().find(last).map_or(Token::Start, Token::Word)])
}

fn total(forecast: &Forecast) -> f64 {
    let words = &forecast.model.words;
    let all = words.all_under(words.root()).map(|id| forecast.state.probability(id));
    all.chain([forecast.end()]).map(f64::from).sum()
}

#[test]
fn a_word_is_likelier_where_it_or_its_ending_was_seen() {
    let endings = "Go walking on. Say no. Say no. Say no.\n";
    for (text, last, likelier, other, factor) in [
        (TEXT, "go", "home", "good", 5.0),
        (TEXT, "very", "good", "home", 5.0),
        (TEXT, "", "no", "on", 5.0),
        (endings, "go", "talking", "home", 2.0),
        (endings, "talking", "on", "no", 1.5),
    ] {
        let probability = |word| after(last, text).state.probability(words().find(word).unwrap());
        assert!(probability(likelier) > factor * probability(other), "{last} {likelier}");
    }
    assert!(after("home", TEXT).end() > 5.0 * after("very", TEXT).end());
}

#[test]
fn all_words_and_the_end_add_up_to_about_one_in_any_context() {
    assert!((0.9..1.1).contains(&total(&after("", TEXT))));
    for (language, before) in [
        (Language::English, ["thank", "you"]),
        (Language::English, ["zorblat", "the"]),
        (Language::Russian, ["я", "не"]),
    ] {
        let model = Dictionary::builtin(language).model.unwrap();
        let total = total(&model.after(before.map(|word| model.token(word))));
        assert!((0.85..1.15).contains(&total), "{before:?}: {total}");
    }
}

#[test]
fn a_text_without_known_words_gives_no_model() {
    assert!(train(&words(), "Привет, мир. Xyzzy.").is_empty());
}

#[test]
fn a_cell_beyond_the_words_is_refused() {
    let error = counted::open(&words(), &encode_lists(&[vec![0], vec![10], vec![1]])).err();
    assert_eq!(error.unwrap(), "expected a cell within [11, 10], found [0, 10]");
}
