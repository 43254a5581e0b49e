//! Random keys, pastes, clicks and resizes through the whole application.

use clap::ValueEnum;
use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::Screen;
use crate::phone::{Controls, Host, Phone, Press, Reply, Scheme, State};
use crate::tui::View;

#[derive(Clone, Debug)]
enum Step {
    Keypad(char),
    Key(KeyCode),
    Ctrl(char),
    Paste(String),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
}

fn keypad() -> impl Strategy<Value = Step> + Clone {
    select("23456789234667811*+--.,/#000\n".chars().collect::<Vec<_>>()).prop_map(Step::Keypad)
}

/// Presses that lead deep into the menu, which single random keys seldom do.
fn menu_path() -> impl Strategy<Value = Vec<Step>> {
    "00(9[1-9]|93|99|8|82|7|71|6)[1-9]{1,2}[0-9*+/.\n-]{0,6}"
        .prop_map(|keys| keys.chars().map(Step::Keypad).collect())
}

fn resize() -> impl Strategy<Value = Step> + Clone {
    (1..100u16, 1..34u16).prop_map(|(width, height)| Step::Resize(width, height))
}

/// All but the keys that would touch files or stop the process.
fn anything() -> impl Strategy<Value = Step> {
    use KeyCode::*;
    let keys =
        [Tab, Esc, Enter, Backspace, Delete, Left, Right, Up, Down, Home, End, PageUp, PageDown];
    let click = MouseEventKind::Down(MouseButton::Left);
    let mouse = select(vec![click, click, MouseEventKind::ScrollUp, MouseEventKind::ScrollDown]);
    prop_oneof![
        8 => keypad(),
        4 => select(keys.to_vec()).prop_map(Step::Key),
        2 => any::<char>().prop_map(|c| Step::Key(Char(c))),
        3 => select("aefgklnpqttuwxy]".chars().collect::<Vec<_>>()).prop_map(Step::Ctrl),
        1 => "[0-9 +\n]{0,30}|(?s:.){0,60}|[a-zя日🙂\u{301}\t \r\n]{200}|(\\+7903[0-9]{7}\n){25}".prop_map(Step::Paste),
        // The bottom line is left out, since its hints open files.
        3 => (mouse, 0..100u16, 0..33u16).prop_map(|(kind, x, y)| Step::Mouse(kind, x, y)),
        1 => resize(),
    ]
}

fn take(screen: &mut Screen, step: &Step) {
    // From these, the next press could open or write a file.
    while [crate::tui::open::PICKER, crate::tui::numbers::SAVE, crate::tui::explain::PROMPT]
        .contains(&screen.app.scope())
    {
        screen.key(KeyCode::Esc);
    }
    match *step {
        Step::Keypad(c) => screen.keys(&c.to_string()),
        Step::Key(code) => screen.key(code),
        Step::Ctrl(c) => screen.ctrl(c),
        Step::Paste(ref text) => screen.paste(text),
        Step::Mouse(_, _, y) if y + 1 >= screen.buffer.area.height => screen,
        Step::Mouse(kind, x, y) => screen.mouse(kind, x, y),
        Step::Resize(width, height) => screen.resize(width, height),
    };
}

/// The text area of a screen tall enough for all of it, without white space.
fn drawn_text(screen: &mut Screen) -> String {
    let text = screen.resize(60, 400).text();
    let rows = text.lines().skip(1).take_while(|line| line.starts_with('│'));
    rows.flat_map(str::chars).filter(|&c| c != '│' && c != '~' && !c.is_whitespace()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_panics_or_lets_a_control_character_through(steps in prop::collection::vec(anything(), 80)) {
        let mut screen = Screen::new(80, 24);
        screen.app.phone_panel.phone.set_learning(true);
        for step in &steps {
            take(&mut screen, step);
            prop_assert!(!screen.text().contains(|c: char| c.is_control() && c != '\n'));

            let mut phone = screen.app.phone().clone();
            let before = (phone.text(), phone.pending().to_vec());
            let is_tapping = phone.state() == State::Spelling && phone.shown().is_some();
            if phone.mode().is_predictive() && !is_tapping {
                "6-".chars().filter_map(Press::from_char).for_each(|press| _ = phone.press(press));
                prop_assert_eq!((phone.text(), phone.pending().to_vec()), before);
            }
        }
    }

    #[test]
    fn practice_the_explanations_and_the_languages_take_any_keys_at_any_size(
        key in select(vec![4, 6, 7, 8]),
        steps in prop::collection::vec(prop_oneof![5 => anything(), 1 => resize()], 50),
    ) {
        let mut screen = Screen::new(80, 24);
        for step in &steps {
            if screen.app.scope() == crate::tui::phone::SCOPE {
                screen.key(KeyCode::F(key));
            }
            take(&mut screen, step);
            prop_assert!(!screen.text().contains(|c: char| c.is_control() && c != '\n'));
        }
    }

    #[test]
    fn the_menu_leads_to_no_panic_in_any_view_or_scheme(
        view in select(View::value_variants()),
        scheme in select(Scheme::ALL.to_vec()),
        runs in prop::collection::vec(prop_oneof![menu_path(), prop::collection::vec(anything(), 4)], 8),
    ) {
        let mut screen = Screen::with(80, 24, |setup| (setup.view, setup.scheme) = (view, scheme));
        for step in runs.iter().flatten() {
            take(&mut screen, step);
            prop_assert!(!screen.text().contains(|c: char| c.is_control() && c != '\n'));
        }
    }

    #[test]
    fn the_screen_shows_what_the_keypad_writes(
        steps in prop::collection::vec(prop_oneof![9 => keypad(), 1 => resize()], 60),
    ) {
        let mut screen = Screen::new(80, 24);
        let mut typed = Phone::new(screen.app.phone().dictionary().clone());
        let mut controls = Controls::new(Host::Screen, Scheme::Standard);
        typed.keep_history();
        for step in &steps {
            if let &Step::Keypad(c) = step
                && let Reply::Command(_) = controls.press(&mut typed, Press::from_char(c).unwrap())
            {
                return Ok(());
            }
            take(&mut screen, step);
            prop_assert_eq!(screen.app.phone().text(), typed.text());
        }
        let expected: String = typed.text().replace('~', "").split_whitespace().collect();
        let drawn = drawn_text(&mut screen);
        let rest = drawn.strip_prefix(&expected).and_then(|rest| rest.split_once('▏'));
        // The cursor pad may have left text after the caret, and emoji take two cells.
        if !typed.around_cursor().1.is_empty() || expected.contains(|c| c > '\u{2600}') {
            return Ok(());
        }
        // Only what is not text may stand between the text and the caret.
        let is_not_text = |extra: &str| extra == "MANUALLY" || !extra.contains(char::is_alphabetic);
        prop_assert!(rest.is_some_and(|(extra, _)| is_not_text(extra)), "{drawn} for {expected}");
    }
}
