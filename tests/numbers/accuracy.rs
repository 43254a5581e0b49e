//! `ninekey clean` on seeded columns whose right readings are known.

#[path = "../../benches/clean/accuracy.rs"]
mod samples;

use fastrand::Rng;
use samples::{COUNTRIES, FORMS, Form, Sample, Score, changed_ibans, local, without_plus};

use crate::run;

fn clean(options: &str, file: &str) -> String {
    run(format!("clean - {options}").trim_end(), file).out
}

fn column(country: usize, form: Form, count: usize, random: &mut Rng) -> Vec<Sample> {
    (0..count).map(|_| local(country, form, random)).collect()
}

#[test]
fn local_numbers_are_never_rewritten_wrongly_and_are_cleaned_with_their_region() {
    let mut random = Rng::with_seed(9);
    for (country, (region, ..)) in COUNTRIES.into_iter().enumerate() {
        let [mut without, mut with] = [Score::default(); 2];
        for form in FORMS {
            let samples = column(country, form, 200, &mut random);
            without.add(&samples, "", &clean);
            without.add(&samples[..5], "", &clean);
            with.add(&samples, &format!("--region {region}"), &clean);
        }
        assert_eq!((without.wrong, with.wrong), (0, 0), "{region}");
        assert!(100 * with.right >= 99 * with.total(), "{region}: {with:?}");
    }
}

#[test]
fn the_samples_hold_numbers_that_a_guess_would_spoil() {
    let (samples, mut score) =
        (column(1, Form::Bare, 24, &mut Rng::with_seed(9)), Score::default());
    samples.chunks(4).for_each(|few| score.add(few, "--accept-guesses", &clean));
    assert!(score.wrong > 0, "{samples:?}");
}

#[test]
fn a_mixed_column_gets_its_plus_signs_back() {
    let mut random = Rng::with_seed(9);
    let samples: Vec<_> = (0..500).map(|_| without_plus(&mut random)).collect();
    for options in ["", "--region DE", "--region US"] {
        let mut score = Score::default();
        score.add(&samples, options, &clean);
        assert!(score.wrong == 0 && score.right >= 495, "{options}: {score:?}");
    }
}

#[test]
fn local_numbers_after_a_long_international_list_are_not_read_as_that() {
    let (mut random, mut score) = (Rng::with_seed(9), Score::default());
    let mut samples: Vec<_> = (0..999).map(|_| without_plus(&mut random)).collect();
    samples.extend(column(0, Form::Bare, 300, &mut random));
    score.add(&samples, "", &clean);
    assert!(score.wrong == 0 && score.right >= 990, "{score:?}");
}

#[test]
fn no_iban_in_a_text_is_rewritten() {
    assert_eq!(changed_ibans(300, &mut Rng::with_seed(9), &clean), 0);
}
