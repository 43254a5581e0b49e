//! The trainer's screen.

use super::*;
use crate::tui::PracticeSetup;

fn practising() -> Screen {
    let mut screen = Screen::new(80, 24);
    let setup =
        PracticeSetup { phrases: vec!["see you at home".into()], ..PracticeSetup::default() };
    let effects = crate::tui::practice::start(setup, &screen.app.context).unwrap();
    screen.app.apply(effects);
    screen.draw();
    screen
}

impl Screen {
    /// Presses five keys a second.
    fn steadily(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.pass(Duration::from_millis(200)).keys(&key.to_string());
        }
        self
    }
}

#[test]
fn a_phrase_shows_its_progress_and_then_its_score() {
    let mut screen = practising();
    screen.steadily("733197").shows("A slip").steadily("-68128146").lacks("wpm");
    insta::assert_snapshot!("typing", screen.text());
    screen.steadily("63*").shows("53 wpm").shows("94% accuracy").shows("fewest possible is 16");
    insta::assert_snapshot!("result", screen.text());
    assert_eq!(screen.app.next_wake(), None);
    screen.keys("-").steadily("733196812814663*").shows("100%").shows("a new best, up from 53");
}

#[test]
fn the_phone_behind_it_is_left_alone() {
    let mut screen = Screen::new(80, 24);
    screen.keys("733 ").key(KeyCode::F(4)).shows("[words]").keys("4663*1");
    screen.click("stars").shows("[stars]").click("Smart").shows("[Smart]").key(KeyCode::Esc);
    assert_eq!(screen.lacks("Practice").app.phone().text(), "see ");
}

#[test]
fn the_rival_wakes_the_screen_only_while_it_runs() {
    let mut screen = practising();
    screen.steadily("733196812814663*").click("race");
    screen.shows("this run sets the pace").steadily("777733+3319996668812814466").steadily("6+633");
    screen.shows("now by T9").keys("+").shows("level with your best");
    assert_eq!(screen.app.next_wake(), None);
    screen.keys("7").pass(Duration::from_secs(1)).shows("5 behind your best");
    assert!(screen.app.next_wake().is_some());
    assert_eq!(screen.pass(Duration::from_secs(9)).app.next_wake(), None);
}
