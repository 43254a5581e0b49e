use super::archive::{SIGNATURE, VERSION};
use super::damage::{SOUND, sources, survives, type_with};
use super::writer::{ModelSource, PackSources, compress, encode_lists};
use super::*;
use crate::dictionary::model::trained::lay_out;

fn cause(bytes: &[u8]) -> String {
    Pack::from_bytes(bytes.to_vec()).and_then(|pack| pack.open()).unwrap_err().to_string()
}

fn word_for(number: usize) -> String {
    number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}

fn with_words(count: usize, weight: fn(usize) -> u64, model: ModelSource) -> PackSources {
    let mut words = WordList::new(SOUND.layout());
    (0..count).for_each(|at| words.push(&word_for(at), Some(weight(at).into())).unwrap());
    PackSources { words, model, ..sources() }
}

#[test]
fn a_pack_gives_back_what_went_into_it() {
    let words = SOUND.open().unwrap();
    let weight = |word| words.weight(words.find(word).unwrap());
    assert_eq!([weight("est"), weight("l'"), weight("été"), weight("Paris")], [100, 81, 9, 4]);
    assert_eq!((words.word_count(), SOUND.word_count()), (10, 10));
    assert_eq!(words.emoji()[0].keywords, ["house", "building"]);
    assert_eq!(SOUND.credits(), "Made up for a test.\n");
    assert!(words.layout().is_elided("l'"));
    assert_eq!(sources().write().unwrap().as_bytes(), SOUND.as_bytes());
}

#[test]
fn slurs_are_known_among_the_packs_words_and_the_users() {
    let words = SOUND.open().unwrap().with_personal(["Absent", "present"], []);
    let slurs =
        ["hood", "Absent", "good", "present"].map(|w| words.is_slur(words.find(w).unwrap()));
    assert_eq!(slurs, [true, true, false, false]);
}

#[test]
fn many_weights_are_rounded_to_a_byte() {
    let weight = |at| 1000 + (at as u64).pow(2);
    let pack = with_words(2000, weight, ModelSource::Text(String::new())).write().unwrap();
    let words = pack.open().unwrap();
    let stored: Vec<_> =
        (0..2000).map(|at| words.weight(words.find(&word_for(at)).unwrap())).collect();
    assert!(stored.is_sorted() && HashSet::<&u128>::from_iter(&stored).len() <= 255);
    assert!((0..2000).all(|at| (stored[at] as f64 / weight(at) as f64 - 1.0).abs() < 0.02));
}

#[test]
fn a_fault_says_what_was_expected_and_what_was_found() {
    let (sound, length) = (SOUND.as_bytes(), SOUND.as_bytes().len());
    let with = |at: usize, byte: u8| [&sound[..at], &[byte], &sound[at + 1..]].concat();
    let newer = format!("newer ninekey: expected version {VERSION}, found version 9");
    assert!(cause(&with(SIGNATURE.len(), 9)).ends_with(&newer));
    assert!(
        cause(&sound[..99]).ends_with(&format!("truncated: expected {length} bytes, found 99"))
    );
    assert!(cause(&with(99, !sound[99])).contains("damaged: expected the checksum"));
    assert!(cause(b"home 5").ends_with("found \"home 5\""));
    assert!((0..length).all(|end| cause(&sound[..end]).contains("truncated")));
}

#[test]
fn no_damage_makes_a_pack_panic() {
    let mut random = fastrand::Rng::with_seed(12);
    for _ in 0..1500 {
        let length = 1 + 4 * random.usize(1..4);
        survives(&std::iter::repeat_with(|| random.u8(..)).take(length).collect::<Vec<_>>());
    }
}

#[test]
fn a_code_that_could_leave_its_folder_is_refused() {
    let layout = SOUND.layout().to_json().replace("\"xx\"", "\"../xx\"");
    let bytes = compress(&[(Section::LAYOUT, layout.as_bytes())]).unwrap();
    assert!(cause(&bytes).contains("expected a code"));
}

#[test]
fn a_trained_model_is_checked_list_by_list() {
    const WORDS: usize = 36_000;
    let contexts = [vec![0], vec![1], vec![1], vec![4], vec![2], vec![4]];
    let network = [vec![0; 5 * 64], vec![0; 65], vec![0; 2 * 32], vec![0], vec![50, 10]];
    let sound =
        [&[vec![0; WORDS], vec![0; WORDS - 2]][..], &network, &contexts, &contexts].concat();
    let pack =
        with_words(WORDS, |_| 5, ModelSource::Trained(encode_lists(&sound))).write().unwrap();
    type_with(&pack).unwrap();

    let list = pack.0.archive.unpack(Section::WORDS).unwrap();
    let (words, weights) = read_words(&list, pack.layout()).unwrap();
    for (list, numbers, expected) in [
        (0, vec![0; 9], "36000 words"),
        (0, vec![7; WORDS], "an earlier word"),
        (1, vec![9; WORDS - 2], "vectors"),
        (3, vec![0; 64], "first layer"),
        (4, vec![], "second layer"),
        (5, vec![], "probes"),
        (6, vec![101], "percentage"),
        (8, vec![], "contexts"),
        (11, vec![WORDS as u64 + 1], "a term"),
    ] {
        let mut lists = sound.clone();
        lists[list] = numbers;
        let tables = lay_out(&encode_lists(&lists), &words, &weights);
        assert!(tables.is_err_and(|cause| cause.contains(expected)), "{expected}");
    }
}

#[test]
fn each_built_in_pack_has_its_shipped_layout_and_its_credits() {
    assert!(Language::ALL.iter().all(|l| Pack::builtin_codes().any(|code| code == l.code())));
    for code in Pack::builtin_codes() {
        let pack = Pack::builtin(code).unwrap();
        assert!(pack.layout().is_same_as(&Layout::shipped_as(code).unwrap()), "{code}");
        assert!(pack.word_count() > 40_000 && !pack.credits().is_empty(), "{code}");
    }
}
