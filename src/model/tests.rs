//! The network and the scorers, on a tiny seeded model.

#[path = "../../tests/model/tiny.rs"]
mod tiny;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::channel;

use tempfile::TempDir;

use super::convert::{Part, install};
use super::predictor::{Predictor, recent};
use super::prefixes::{MAX_TOKENS, Prefixes};
use super::{BackgroundScorer, WaitingScorer, file};
use crate::engine::{Readings, Scorer};
use crate::{Dictionary, Language, Mode, Phone, Press};

const TEXT: &str = include_str!("../../tests/model/connected-en.txt");

fn installed() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.bin");
    tiny::write(folder.path());
    let open = |name: &str| Part::open(folder.path(), name);
    install(Default::default(), &open, &path, &indicatif::ProgressBar::hidden()).unwrap();
    (folder, path)
}

fn prefixes() -> Prefixes {
    Prefixes::new(file::load(&installed().1).unwrap().0).unwrap()
}

/// A Llama as its paper gives it, on the weights before quantising: the logits after the tokens.
fn literal_logits(tokens: &[u32]) -> Vec<f32> {
    let tensors = tiny::tensors();
    let rows = |name: &str| &tensors[&format!("{name}.weight")];
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let times =
        |name: &str, x: &[f32]| rows(name).iter().map(|row| dot(row, x)).collect::<Vec<_>>();
    let norm = |name: &str, x: &[f32]| {
        let size = (dot(x, x) / x.len() as f32 + 1e-5).sqrt();
        x.iter().zip(&rows(name)[0]).map(|(x, weight)| x / size * weight).collect::<Vec<_>>()
    };
    let rotated = |x: Vec<f32>, position: usize| {
        let turned = |i: usize| {
            let angle = position as f32 / 1000_f32.powf((i % 8) as f32 / 8.0);
            x[i] * angle.cos() + angle.sin() * if i % 16 < 8 { -x[i + 8] } else { x[i - 8] }
        };
        (0..x.len()).map(turned).collect::<Vec<_>>()
    };
    let add = |x: &mut Vec<f32>, y: Vec<f32>| x.iter_mut().zip(y).for_each(|(x, y)| *x += y);

    let mut xs: Vec<_> =
        tokens.iter().map(|&t| rows("model.embed_tokens")[t as usize].clone()).collect();
    for layer in 0..2 {
        let name = |part| format!("model.layers.{layer}.{part}");
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for (position, x) in xs.iter_mut().enumerate() {
            let y = norm(&name("input_layernorm"), x);
            let query = rotated(times(&name("self_attn.q_proj"), &y), position);
            keys.push(rotated(times(&name("self_attn.k_proj"), &y), position));
            values.push(times(&name("self_attn.v_proj"), &y));
            let attended = (0..tiny::WIDTH).map(|i| {
                let (own, shared) = (i / 16 * 16, i / 32 * 16);
                let weight =
                    |key: &Vec<f32>| (dot(&query[own..own + 16], &key[shared..]) / 4.0).exp();
                let terms = keys.iter().zip(&values).map(|(k, v)| weight(k) * v[shared + i % 16]);
                terms.sum::<f32>() / keys.iter().map(weight).sum::<f32>()
            });
            add(x, times(&name("self_attn.o_proj"), &attended.collect::<Vec<_>>()));
            let y = norm(&name("post_attention_layernorm"), x);
            let gated =
                times(&name("mlp.gate_proj"), &y).into_iter().zip(times(&name("mlp.up_proj"), &y));
            let gated: Vec<_> = gated.map(|(gate, up)| gate / (1.0 + (-gate).exp()) * up).collect();
            add(x, times(&name("mlp.down_proj"), &gated));
        }
    }
    times("lm_head", &norm("model.norm", xs.last().unwrap()))
}

#[test]
fn the_network_computes_what_a_llama_does() {
    let (mut prefixes, start) = (prefixes(), [0, 17, 300, 45, 45, 201]);
    let continuations: [&[u32]; 3] = [&[], &[7, 99], &[7, 250, 3]];
    let paths = prefixes.read(&start, &continuations).unwrap();
    for (path, continuation) in paths.iter().zip(continuations) {
        let logits = literal_logits(&[&start, continuation].concat());
        let total: f32 = logits.iter().map(|logit| logit.exp()).sum();
        let slot = *path.last().unwrap();
        let one = prefixes.probabilities(&[(slot, 5)])[0] as f32;
        let all = prefixes.next_tokens(slot);
        assert!((one / all[5] - 1.0).abs() < 1e-3);
        for (logit, found) in logits.iter().zip(all) {
            assert!(((logit.exp() / total).ln() - found.ln()).abs() < 0.15, "{logit} {found}");
        }
    }
}

#[test]
fn an_answer_does_not_depend_on_what_was_read_or_forgotten_before() {
    let (mut used, mut random) = (prefixes(), fastrand::Rng::with_seed(1));
    let ask = |prefixes: &mut Prefixes, tokens: &[u32]| {
        let path = prefixes.read(tokens, &[&[]]).unwrap().remove(0);
        prefixes.probabilities(&path.into_iter().zip(tokens.iter().copied()).collect::<Vec<_>>())
    };
    let question = [0, 1, 1, 0, 2, 0, 1, 2];
    let expected = ask(&mut prefixes(), &question);
    for round in 0..3 * MAX_TOKENS / 20 {
        let shared = question.iter().copied().take(round % 8);
        let tokens: Vec<_> = shared.chain((0..16).map(|_| random.u32(0..9))).collect();
        used.read(&tokens, &[&[]]).unwrap();
        if round % 70 == 0 {
            assert_eq!(ask(&mut used, &question), expected);
        }
    }
    assert_eq!(ask(&mut used, &question), expected);
    assert_eq!(used.read(&[0; MAX_TOKENS], &[&[1]]), None);
}

#[test]
fn a_word_of_one_token_has_the_same_odds_in_a_list_and_in_a_sentence() {
    let mut predictor = Predictor::load(&installed().1).unwrap();
    let next = predictor.next_words("It is ").unwrap();
    let [good, home] = ["good", "home"].map(|word| {
        let of_token = next
            .words
            .all_under(next.words.root())
            .filter(|&id| next.words.text(id).starts_with(word));
        of_token
            .map(|id| f64::from(next.lifts[id]) * next.words.share(next.words.weight(id)))
            .sum::<f64>()
    });
    let words = ["good", "home"].map(|word| vec![word.to_owned(), ", you".to_owned()]).into();
    let scores =
        predictor.score(&Readings { before: "It is ".into(), words, has_ended: true }).unwrap();
    assert_eq!(scores[0].len(), 3);
    assert!((scores[0][0] / scores[1][0] / (good / home) - 1.0).abs() < 0.01, "{scores:?}");
}

#[test]
fn the_start_of_what_is_read_moves_seldom_and_lies_at_a_sentence() {
    let ends: Vec<_> = TEXT.match_indices(' ').map(|(at, _)| at + 1).collect();
    let starts: HashSet<_> = ends.iter().map(|&end| end - recent(&TEXT[..end]).len()).collect();
    assert!((8..ends.len() / 40).contains(&starts.len()), "{}", starts.len());
    assert!(starts.iter().all(|&start| Language::English.layout().opens_sentence(&TEXT[..start])));
    assert_eq!(recent(&"я".repeat(900)).len(), 250);
}

#[test]
fn a_typist_who_is_slower_than_the_thread_sees_what_waiting_would_show() {
    let (_folder, path) = installed();
    let waiting = || WaitingScorer::new(path.clone(), |message| panic!("{message}"));
    let background = Arc::new(BackgroundScorer::new(waiting()));
    let mut phones = [(); 3].map(|()| Phone::new(Dictionary::builtin(Language::English)));
    phones[0].set_scorer(Arc::new(waiting()));
    phones[1].set_scorer(background.clone());
    for phone in &mut phones {
        phone.set_mode(Mode::Smart);
        phone.set_revising(true);
    }
    let mut differs_from_tables = false;
    for press in "4314663*1631+4663,19681436631".chars().filter_map(Press::from_char) {
        while background.is_busy() {
            std::thread::yield_now();
        }
        let [waiting, background, tables] = phones.each_mut().map(|phone| {
            phone.press(press);
            (phone.text(), phone.candidates(0..5), phone.suggestion())
        });
        // The first suggestion was made before the model had loaded, and was then passed over.
        if !waiting.0.is_empty() && !waiting.0.ends_with(',') {
            assert_eq!(background, waiting);
        }
        differs_from_tables |= waiting != tables;
    }
    assert!(differs_from_tables);
}

#[test]
fn a_file_that_cannot_be_loaded_is_reported_once_and_answers_nothing() {
    let ((_folder, path), (sender, messages)) = (installed(), channel());
    let mut bytes = std::fs::read(&path).unwrap();
    *bytes.iter_mut().nth_back(999).unwrap() ^= 1;
    std::fs::write(&path, bytes).unwrap();
    let scorer = WaitingScorer::new(path, move |message| sender.send(message).unwrap());
    assert!(scorer.next_words("a ").is_none() && scorer.next_words("b ").is_none());
    let messages: Vec<_> = messages.try_iter().collect();
    assert!(messages.len() == 1 && messages[0].contains("damaged"), "{messages:?}");
}

#[test]
fn a_damaged_or_cut_file_gives_an_error_and_never_a_panic() {
    let ((_folder, path), mut random) = (installed(), fastrand::Rng::with_seed(9));
    let whole = std::fs::read(&path).unwrap();
    let load = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        let loaded = file::load(&path).ok();
        assert_eq!(file::check(&path).is_ok(), loaded.is_some());
        loaded
    };
    let mut runs = 0;
    for round in 0..210 {
        // The frame and the shape, the table of tokens, and the weights.
        let at = random.usize(..[300, 2000, whole.len()][round % 3]);
        let mut bytes = whole.clone();
        bytes[at] ^= random.u8(1..16);
        assert!(load(&whole[..at]).is_none() && load(&bytes).is_none(), "byte {at}");

        // With the checksum made right again, whatever is accepted must run.
        let (content, sum) = bytes.split_last_chunk_mut().unwrap();
        let mut crc = flate2::Crc::new();
        crc.update(content);
        *sum = crc.sum().to_le_bytes();
        if let Some((network, tokenizer)) = load(&bytes) {
            let tokens = [vec![network.shape.bos_token_id], tokenizer.encode(" me")].concat();
            let mut prefixes = Prefixes::new(network).unwrap();
            let slot = prefixes.read(&tokens, &[&[]]).unwrap()[0][tokens.len() - 1];
            assert_eq!(prefixes.next_tokens(slot).len(), tiny::VOCABULARY);
            runs += 1;
        }
    }
    assert!(runs > 70, "{runs}");
}
