use super::counts::Counts;
use super::*;
use crate::dictionary::{Dictionary, Token};
use crate::keypad::Language;

const WORDS: [&str; 9] = ["go", "home", "good", "very", "walking", "talking", "on", "no", "say"];

fn model_of(text: &str) -> (Dictionary, Counted) {
    let words = WORDS.map(|word| (word, 10));
    let words = Dictionary::from_words(Language::English.layout(), words);
    let model = Counted::open(&train(&words, &text.repeat(8)), &words).unwrap();
    (words, model)
}

fn state_after(last: &str, (words, model): &(Dictionary, Counted)) -> State {
    model.state(words, [Token::Unknown, words.find(last).map_or(Token::Start, Token::Word)])
}

fn probability(last: &str, next: &str, both: &(Dictionary, Counted)) -> f32 {
    both.1.probability(&state_after(last, both), both.0.find(next).unwrap())
}

#[test]
fn a_word_is_likelier_where_it_was_seen() {
    let both = model_of("Go home. Very good! No, say on.\n");
    assert!(probability("go", "home", &both) > 5.0 * probability("go", "good", &both));
    assert!(probability("very", "good", &both) > 5.0 * probability("very", "home", &both));
    assert!(probability("", "no", &both) > 5.0 * probability("", "on", &both));
    let end_after = |last| both.1.end(&state_after(last, &both));
    assert!(end_after("home") > 5.0 * end_after("very"));
}

#[test]
fn a_word_that_the_text_lacks_behaves_like_those_with_its_ending() {
    let both = model_of("Go walking on. Say no. Say no. Say no.\n");
    assert!(probability("go", "talking", &both) > 2.0 * probability("go", "home", &both));
    assert!(probability("talking", "on", &both) > 1.5 * probability("talking", "no", &both));
}

#[test]
fn the_first_words_of_a_sentence_add_up_to_one() {
    let both = model_of("Go home. Very good! No, say on.\n");
    let words: f32 = WORDS.iter().map(|word| probability("", word, &both)).sum();
    let total = words + both.1.end(&state_after("", &both));
    assert!((0.9..1.1).contains(&total), "{total}");
}

#[test]
fn a_text_without_known_words_gives_no_model() {
    assert_eq!(train(&model_of("Go. ").0, "Привет, мир. Xyzzy."), b"");
}

#[test]
fn a_cell_beyond_the_words_is_refused() {
    let mut bytes = Vec::new();
    Counts::write(&[([0, 10], 1)], &mut bytes);
    let error = Counted::open(&bytes, &model_of("Go. ").0).err().unwrap();
    assert_eq!(error, "expected a cell within [11, 10], found [0, 10]");
}
