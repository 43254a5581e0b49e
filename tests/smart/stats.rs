//! `ninekey keys --stats`, against a typist that sees only the answers of `type --json`.

use ninekey::{Key, Language};
use serde_json::Value;

use crate::common::Sandbox;

/// Model-written, and no part of what the models were trained on.
const ENGLISH: &str = include_str!("everyday-en.txt");
const RUSSIAN: &str = include_str!("everyday-ru.txt");

fn table_of(language: Language, text: &str) -> String {
    Sandbox::new().feed(&format!("keys --stats --lang {}", language.layout().name()), text).ok()
}

/// Smart's presses per character and its percentage of wrong first choices.
fn reported(table: &str) -> [String; 2] {
    let row = table.lines().find(|row| row.starts_with("smart")).unwrap();
    let mut cells = row.split_whitespace().skip(1);
    [(); 2].map(|()| cells.next().unwrap().trim_end_matches('%').to_owned())
}

fn folded(word: &str) -> String {
    word.to_lowercase().replace('ё', "е")
}

/// For each word: a fresh line, the words before it, and then its own keys.
fn driven(language: Language, text: &str) -> [String; 2] {
    let (sandbox, layout) = (Sandbox::new(), language.layout());
    let options = format!("--mode smart --lang {}", layout.name());
    let mut questions = Vec::new();
    for sentence in text.split(['.', '?', '!', '\n']) {
        let words: Vec<_> = sentence.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        questions.extend((0..words.len()).map(|at| (words[..at].join(" "), words[at])));
    }
    let leads: String = questions.iter().map(|(before, _)| format!("{before}\n")).collect();
    let leads = sandbox.feed(&format!("keys {options}"), leads.as_str()).ok();

    let (mut presses, mut ends, mut turns) = (String::new(), Vec::new(), 0_usize);
    for (lead, (_, word)) in leads.lines().zip(&questions) {
        presses += &format!("\n{}1", lead.replace(' ', ""));
        turns += lead.matches('/').count() + 4 * lead.matches('#').count();
        presses += &"#".repeat(turns % 5);
        let keys = layout.keys_of(word).unwrap();
        presses.extend(keys.iter().map(Key::to_string));
        ends.push((presses.len(), keys));
        presses += &"/".repeat(turns % 5);
    }
    let answers = sandbox.feed(&format!("type --json {options}"), presses.as_str()).ok();
    let answers: Vec<Value> = answers.lines().map(|line| line.parse().unwrap()).collect();

    let (mut cost, mut characters, mut wrong) = (0, 0, 0);
    for ((end, keys), (_, word)) in ends.iter().zip(&questions) {
        let is_word = |text: &Value| text.as_str().is_some_and(|text| folded(text) == folded(word));
        let seen = &answers[end - keys.len() - 1..*end];
        let position = seen[keys.len()]["candidates"].as_array().unwrap().iter().position(is_word);
        let suggested = seen.iter().position(|answer| is_word(&answer["suggestion"]));
        let spelled = || {
            let letters = folded(word).replace(['\'', '-'], "");
            let taps = |(c, &key)| layout.letters_on(key).iter().position(|&l| l == c).unwrap() + 1;
            let moves = keys.windows(2).filter(|pair| pair[0] == pair[1]).count();
            letters.chars().zip(keys).map(taps).sum::<usize>() + moves
        };
        cost += 1 + suggested.or(position.map(|stars| keys.len() + stars)).unwrap_or_else(spelled);
        characters += keys.len() + 1;
        wrong += usize::from(position != Some(0));
    }
    let percent = 100.0 * wrong as f64 / questions.len() as f64;
    [format!("{:.3}", cost as f64 / characters as f64), format!("{percent:.2}")]
}

#[test]
fn a_program_that_drives_the_phone_finds_the_same_figures() {
    for (language, text) in [(Language::English, ENGLISH), (Language::Russian, RUSSIAN)] {
        let text = text.lines().take(3).chain(text.lines().last()).collect::<Vec<_>>().join("\n");
        assert_eq!(reported(&table_of(language, &text)), driven(language, &text));
    }
}

/// The cells of a typist's row: two percentages, and the words put right and turned wrong.
fn typist(table: &str, name: &str) -> [f64; 4] {
    let mut cells = table.lines().find(|row| row.starts_with(name)).unwrap().split_whitespace();
    [1, 0, 0, 0].map(|skip| cells.nth(skip).unwrap().trim_end_matches('%').parse().unwrap())
}

#[test]
fn the_blind_figures_are_those_of_typing_with_revise() {
    let (sandbox, layout) = (Sandbox::new(), Language::Russian.layout());
    let text = RUSSIAN.lines().take(6).collect::<Vec<_>>().join("\n");
    let words_of = |text: &str| -> Vec<String> {
        text.split([' ', ',', '.', '?', '!', '\n']).filter(|w| !w.is_empty()).map(folded).collect()
    };
    let mut presses = String::new();
    for sentence in text.split_inclusive(['.', '?', '!']) {
        for word in words_of(sentence) {
            presses.extend(layout.keys_of(&word).unwrap().iter().map(Key::to_string));
            presses.push('1');
        }
        presses.push_str(".1");
    }
    let (meant, typed) = (
        words_of(&text),
        sandbox.feed("type --mode smart --lang ru --revise", presses.as_str()).ok(),
    );
    let wrong = meant.iter().zip(words_of(&typed)).filter(|(a, b)| *a != b).count();
    let [at_first, at_end, ..] =
        typist(&sandbox.feed("keys --stats --lang ru", text.as_str()).ok(), "blind");
    assert!(at_end < at_first);
    assert_eq!(format!("{:.2}", 100.0 * wrong as f64 / meant.len() as f64), format!("{at_end:.2}"));
}

#[test]
fn everyday_text_meets_the_targets() {
    for (language, text, [most_presses, most_wrong_at_first, most_wrong]) in [
        (Language::English, ENGLISH, [0.68, 4.0, 1.5]),
        (Language::Russian, RUSSIAN, [0.80, 7.0, 3.6]),
    ] {
        let table = table_of(language, text);
        let [presses, at_first] = reported(&table).map(|figure| figure.parse::<f64>().unwrap());
        assert!(presses <= most_presses && at_first <= most_wrong_at_first, "{table}");
        let [_, at_end, put_right, turned_wrong] = typist(&table, "blind");
        assert!(at_end <= most_wrong && 4.0 * turned_wrong <= put_right, "{table}");
        let saved = table.rsplit(' ').find_map(|word| word.strip_suffix('%')).unwrap();
        assert!(saved.parse::<f64>().unwrap() >= 50.0, "{table}");
    }
}

#[test]
fn the_table_adds_up_on_a_dictionary_of_two_words() {
    let sandbox = Sandbox::with("words.txt", "home 9\ngood 5\n");
    // T9 and T2005 take 5 + 6 presses and Smart 2 + 3; `ax` is spelled in 4. Looking late takes 4 + 6.
    let expected = "\
3 words, 13 characters; 1 with digits or another alphabet left out

mode   presses per character  first choice wrong  spelled out
t9                     1.154              66.67%       33.33%
t2005                  1.154              66.67%       33.33%
smart                  0.692              66.67%       33.33%
abc                    1.846                   -            -

Looking only from the third key on, Smart takes 1.077 presses per character.

typist    wrong at first  wrong at the end  put right  turned wrong
blind             66.67%            66.67%          0             0
slipping          66.67%            66.67%          0             0

With 2% of keys missed, no word had a slip.
";
    assert_eq!(sandbox.feed("keys --stats --dict words.txt", "Home. Good! Ax, 42").ok(), expected);
}
