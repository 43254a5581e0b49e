//! Random keys, pastes, clicks and resizes through the whole application.

use std::time::Duration;

use clap::ValueEnum;
use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::Screen;
use super::borders::broken_border;
use crate::phone::{Mode, Phone, State};
use crate::session::{KeyOrigin, Options, Reply, Scheme};
use crate::tui::View;
use crate::tui::kit::{Rect, last_keys};
use crate::tui::{explain, numbers, open, phone};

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
    while [open::SCREEN.scope, numbers::SAVE, explain::PROMPT].contains(&screen.app.scope()) {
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

/// Takes the steps, and checks after each what must hold whatever was pressed.
fn run<'a>(
    screen: &mut Screen,
    steps: impl Iterator<Item = &'a Step>,
) -> Result<(), TestCaseError> {
    for step in steps {
        let (text, was_on_phone) = (screen.app.phone().text(), screen.app.scope() == phone::SCOPE);
        take(screen, step);
        let drawn = screen.text();
        prop_assert!(!drawn.contains(|c: char| c.is_control() && c != '\n'), "{drawn:?}");
        let is_covered = screen.app.context.is_covered;
        // A pop-up hides parts of the boxes under it.
        let fault = broken_border(&screen.buffer).filter(|_| !is_covered);
        prop_assert_eq!(fault, None, "{}", drawn);
        let Rect { width, height, .. } = screen.buffer.area;
        if screen.app.scope() == phone::SCOPE && width >= 10 && height >= 10 {
            prop_assert!(drawn.contains('▏'), "the cursor is out of sight in\n{}", drawn);
        }
        match step {
            _ if screen.app.phone().text() == text => {}
            Step::Paste(_) | Step::Key(KeyCode::Backspace | KeyCode::Char(_)) => {
                prop_assert!(was_on_phone || !is_covered, "a screen let {:?} through", step);
            }
            Step::Ctrl('u' | 'w') if was_on_phone => {
                prop_assert!(screen.app.phone().clone().undo(), "{:?} cannot be undone", step);
            }
            _ => {}
        }
    }
    // Wherever the steps have led, Esc and Tab lead back to a phone that types.
    screen.resize(80, 24);
    for _ in 0..8 {
        screen.key(if screen.app.scope() == numbers::SCOPE { KeyCode::Tab } else { KeyCode::Esc });
    }
    screen.paste("\nthe end").shows("end▏");
    Ok(())
}

fn without_spaces(text: &str) -> String {
    text.replace('~', "").split_whitespace().collect()
}

/// The text area of a screen tall enough for all of it, without the suggestion.
fn drawn_text(screen: &Screen) -> String {
    let text = screen.text();
    let rows = text.lines().skip(1).map_while(|line| line.strip_prefix('│')?.strip_suffix('│'));
    let text = without_spaces(&rows.collect::<String>());
    match text.split_once("▏‹") {
        Some((before, rest)) => format!("{before}▏{}", rest.split_once('›').unwrap().1),
        None => text,
    }
}

/// What the text area must show.
fn expected_text(phone: &Phone) -> String {
    let (before, after) = phone.around_cursor();
    let pending = match (phone.pending_text(), phone.state()) {
        (word, state) if !word.is_empty() || matches!(state, State::Idle | State::Spelling) => word,
        _ if phone.mode() == Mode::T2005 => last_keys(phone.pending(), 24),
        _ => "MANUALLY".into(),
    };
    without_spaces(&format!("{before}{pending}▏{after}"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_input_leaves_a_sound_screen(steps in prop::collection::vec(anything(), 70)) {
        let options = Options { is_learning: true, ..Options::default() };
        let mut screen = Screen::start(80, 24, options, None, |_| ());
        // A file can hold what no paste lets in.
        screen.app.context.session.phone_mut().open("\x1b[2J\x07\u{9b} ");
        run(&mut screen, steps.iter())?;
    }

    #[test]
    fn so_it_does_in_practice_the_explanations_and_the_languages(
        key in select(vec![4, 6, 7, 8]),
        steps in prop::collection::vec(prop_oneof![5 => anything(), 1 => resize()], 40),
    ) {
        let opener = Step::Key(KeyCode::F(key));
        let steps = steps.chunks(10).flat_map(|steps| [&opener].into_iter().chain(steps));
        run(&mut Screen::new(80, 24), steps)?;
    }

    #[test]
    fn so_does_the_menu_in_any_view_and_scheme(
        view in select(View::value_variants()),
        scheme in select(Scheme::ALL.to_vec()),
        runs in prop::collection::vec(prop_oneof![menu_path(), prop::collection::vec(anything(), 4)], 8),
    ) {
        let options = Options { scheme, ..Options::default() };
        run(&mut Screen::start(80, 24, options, None, |setup| setup.view = view), runs.iter().flatten())?;
    }

    #[test]
    fn the_screen_shows_exactly_what_a_bare_session_writes(
        keys in "([2-9]{1,4}|[a-iL]{1,3}|[1 *+.,/#0\n-]|0082[2468]-){25}",
    ) {
        let mut screen = Screen::new(50, 40);
        let mut bare = screen.app.context.session.clone();
        for key in keys.chars() {
            let mut next = bare.clone();
            // A command is for the host, which a bare session lacks.
            if let Reply::Command(_) = next.key(key, KeyOrigin::Unknown, Duration::ZERO) {
                continue;
            }
            bare = next;
            screen.keys(&key.to_string());
            prop_assert_eq!(screen.app.phone().text(), bare.phone().text());
            if !bare.phone().text().is_empty() {
                prop_assert_eq!(drawn_text(&screen), expected_text(bare.phone()));
            }
        }
    }
}
