//! The handset, the themes, and the line for a newcomer.

use clap::ValueEnum;
use crossterm::event::KeyCode;

use super::Screen;
use crate::store::Store;
use crate::tui::kit::Colour;
use crate::tui::{Depth, ThemeName, View};

fn handset(width: u16, height: u16, depth: Depth) -> Screen {
    Screen::with(width, height, |setup| (setup.view, setup.themes.depth) = (View::Handset, depth))
}

fn row_of(screen: &mut Screen, text: &str) -> usize {
    let drawn = screen.text();
    drawn.lines().position(|line| line.contains(text)).unwrap_or_else(|| panic!("{text}\n{drawn}"))
}

#[test]
fn the_handset_is_whole_at_80_by_24() {
    for depth in [Depth::Full, Depth::None] {
        let mut screen = handset(80, 24, depth);
        screen.keys("73319681281466");
        let keys = ["1 space", "2 abc", "6 mno", "9 wxyz", "* next", "0 space", "# mode"];
        for part in keys.into_iter().chain(["T9", "146 left", "see you at", "Delete", "Numbers"]) {
            screen.shows(part);
        }
    }
}

#[test]
fn the_handset_without_colours() {
    insta::assert_snapshot!("handset", handset(80, 24, Depth::None).keys("73319681466").text());
}

#[test]
fn a_key_goes_down_when_it_is_pressed_or_clicked() {
    let mut screen = handset(80, 24, Depth::None);
    let up = row_of(&mut screen, "4 ghi");
    assert_eq!(row_of(screen.keys("4"), "4 ghi"), up + 1);
    screen.click("6 mno");
    assert_eq!([row_of(&mut screen, "4 ghi"), row_of(&mut screen, "6 mno")], [up, up + 1]);
    assert_eq!(screen.app.phone().pending().len(), 2);
}

#[test]
fn the_handset_has_the_menu_on_its_keys_and_counts_what_it_writes() {
    let mut screen = handset(80, 24, Depth::Full);
    screen.keys("0").click("$€£%+=*").click("   €   ").shows("158 left");
    screen.paste("я").shows("68 left");
}

#[test]
fn the_keypad_a_key_and_the_mouse_each_reach_the_handset_and_the_themes() {
    let ink = |screen: &mut Screen| screen.draw().buffer.rows().flatten().last().unwrap().fg;
    let mut screen = Screen::new(80, 24);
    assert_eq!(ink(&mut screen), Colour::DEFAULT);
    screen.keys("0933").shows("160 left");
    let mut seen = vec![Colour::DEFAULT, ink(screen.keys("0937"))];
    seen.push(ink(screen.click("  theme  ")));
    seen.push(ink(screen.key(KeyCode::Esc).ctrl(']')));
    assert!(seen.windows(2).all(|pair| pair[0] != pair[1]), "{seen:?}");
    screen.shows("Theme: light");
}

#[test]
fn every_view_draws_in_every_theme_at_any_size() {
    for &view in View::value_variants() {
        for (current, depth) in
            [(ThemeName::Green, Depth::Sixteen), (ThemeName::Light, Depth::None)]
        {
            let mut screen = Screen::with(80, 24, |setup| {
                (setup.view, setup.themes.current, setup.themes.depth) = (view, current, depth);
            });
            screen.keys("7331466");
            let is_allowed = |colour| match depth {
                Depth::None => colour == Colour::DEFAULT,
                _ => matches!(colour, Colour([5, 0..16, ..])),
            };
            for width in [1, 10, 35, 72, 112] {
                for height in [1, 5, 13, 19, 22, 28, 35, 49] {
                    let mut cells = screen.resize(width, height).buffer.rows().flatten();
                    assert!(
                        cells.all(|cell| is_allowed(cell.fg) && is_allowed(cell.bg)),
                        "{view:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn an_empty_text_says_what_to_press_and_that_writes_the_word() {
    for view in [View::Default, View::Write] {
        let mut screen = Screen::with(80, 24, |setup| setup.view = view);
        screen.shows("Press 4 3 5 5 6, then 1, for “hello”.").shows("No number pad?");
        screen.keys("435561").shows("hello ▏").lacks("No number pad?");
        screen.ctrl('u').ctrl('k').shows("Press 4 9 5 5 6, then 7,");
        screen.keys("495567").shows("hello ▏");
    }
}

#[test]
fn a_view_that_is_picked_is_saved() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut screen = Screen::start(80, 24, Default::default(), Some(store.clone()), |_| ());
    screen.app.context.autosave.flush();
    assert_eq!(store.settings().view, None);
    for view in &View::value_variants()[1..] {
        screen.ctrl('t').app.context.autosave.flush();
        assert_eq!(View::from_str(&store.settings().view.unwrap(), false), Ok(*view));
    }
}
