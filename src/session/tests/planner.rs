use super::Typist;
use crate::dictionary::Pack;
use crate::phone::Mode;
use crate::session::{Host, Options, Scheme, Session, presses_for};

const DENSE: &str = "Dear Tomasz, it's £12 (or 15% less) at 9:45. See www.example.org/café or mail \
    jo_b@example.net \"soon\" 🙂";

/// Replays the presses for a text, and returns how many there are for each character.
#[track_caller]
fn replay(mode: Mode, scheme: Scheme, text: &str) -> f64 {
    let mut typist = Typist::english(Options { mode, scheme, ..Options::default() });
    let presses = presses_for(&typist.session, text).unwrap();
    assert!(presses.chars().all(|c| c.is_ascii_digit() || ".+-*/\n".contains(c)), "{presses}");
    assert_eq!(typist.keys(&presses).phone().text(), text, "{mode:?} {scheme:?} {presses}");
    assert!(!typist.session.is_menu_open() && typist.commands.is_empty());
    assert_eq!(typist.does(Session::finish).phone().text(), text, "{presses}");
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
    let typist = Typist::small();
    let error = presses_for(&typist.session, "a\nb\x07").unwrap_err().to_string();
    assert!(error.contains("line 2") && error.contains("column 2"), "{error}");
}

#[test]
fn marks_come_back_whatever_the_language_would_make_of_them() {
    let text = "Si? Oui ? ?no! a:) b :) c :D d:( Anna.K@Paris.fr l'ami l' a : 1:2 \n";
    for code in ["fr", "es", "en"] {
        let Some(pack) = Pack::builtin(code) else { continue };
        for (host, is_revising) in
            [(Host::Script, false), (Host::Script, true), (Host::Plain, true)]
        {
            for mode in [Mode::T9, Mode::Smart] {
                let options = Options { host, mode, is_revising, ..Options::default() };
                let mut typist = Typist::of(Session::new(pack.open().unwrap(), options));
                let presses = presses_for(&typist.session, text).unwrap();
                assert_eq!(typist.keys(&presses).text(), text, "{code} {host:?} {presses}");
            }
        }
    }
}
