use super::Writer;
use crate::phone::{Host, KeypadMenu, Mode, Scheme, presses_for};

const DENSE: &str = "Dear Tomasz, it's £12 (or 15% less) at 9:45. See www.example.org/café or mail \
    jo_b@example.net \"soon\" 🙂";

/// Replays the presses for a text, and returns how many there are for each character.
#[track_caller]
fn replay(mode: Mode, scheme: Scheme, text: &str) -> f64 {
    let mut writer = Writer::english(mode);
    writer.phone.set_learning(false);
    writer.controls = KeypadMenu::new(Host::Screen, scheme);
    let presses = presses_for(&writer.phone, &writer.controls, text).unwrap();
    assert!(presses.chars().all(|c| c.is_ascii_digit() || ".+-*/\n".contains(c)), "{presses}");
    assert_eq!(writer.keys(&presses).phone.text(), text, "{mode:?} {scheme:?} {presses}");
    assert!(!writer.controls.is_open() && writer.commands.is_empty());
    assert_eq!(writer.does(|phone| phone.finish()).phone.text(), text, "{presses}");
    presses.len() as f64 / text.chars().count() as f64
}

#[test]
fn a_mail_and_a_dense_line_take_few_presses() {
    let mail = "Hi Priya,\n\nThe tickets are $45 each, and the train leaves at 7:30. Could you \
        send the form to anna.k@example.com before Friday?\n\nThanks,\nSam";
    assert!(replay(Mode::Smart, Scheme::Standard, mail) <= 1.4);
    assert!(replay(Mode::Smart, Scheme::Standard, DENSE) <= 1.7);
}

#[test]
fn any_text_comes_back_in_every_mode_and_scheme() {
    let pieces = "the|good|home|of|me|Home|I|don't|NASA|iPhone|naïve|Ærø|zq|sunflowerseed|7|42| | | | |\n|\t|.|.|,|?|\"|(|)|%|@|-|'|…|€|ж|👍🏽|🍕|e\u{301}";
    let pieces: Vec<_> = pieces.split('|').collect();
    let mut random = fastrand::Rng::with_seed(9);
    for mode in Mode::ALL.into_iter().chain([Mode::Smart; 3]) {
        for scheme in Scheme::ALL {
            let text: String = (0..80).filter_map(|_| random.choice(&pieces).copied()).collect();
            replay(mode, scheme, &text);
        }
    }
}

#[test]
fn a_text_longer_than_a_trial_keeps_comes_back() {
    replay(Mode::T9, Scheme::Standard, &"\"internationally\", ".repeat(600));
}

#[test]
fn a_control_character_is_named_with_its_place() {
    let writer = Writer::new();
    let error = presses_for(&writer.phone, &writer.controls, "a\nb\x07").unwrap_err().to_string();
    assert!(error.contains("line 2") && error.contains("column 2"), "{error}");
}
