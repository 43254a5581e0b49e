//! Switching among the chosen languages, and choosing them.

use crossterm::event::KeyCode;
use tempfile::TempDir;

use super::Screen;
use crate::dictionary::{ModelSource, PackSources, WordList};
use crate::keypad::Layout;
use crate::store::Store;
use crate::tui::languages;

const PICKER: KeyCode = KeyCode::F(8);

/// Saved data with a small German pack added.
fn home() -> TempDir {
    let (home, layout) = (TempDir::new().unwrap(), Layout::shipped_as("de").unwrap());
    let mut words = WordList::new(&layout);
    words.push("ich", None).unwrap();
    let (blocked, emoji, credits) = Default::default();
    let model = ModelSource::Text(String::new());
    let pack = PackSources { layout, words, blocked, emoji, credits, model }.write().unwrap();
    Store::at(home.path().into()).add_pack(&pack).unwrap();
    home
}

fn phone_in(home: &TempDir) -> Screen {
    Screen::start(80, 24, Default::default(), Some(Store::at(home.path().into())), |_| ())
}

fn saved_languages(mut screen: Screen, home: &TempDir) -> Option<String> {
    screen.app.sync();
    screen.app.context.autosave.flush();
    Store::at(home.path().into()).settings().languages
}

fn language(screen: &Screen) -> &str {
    screen.app.phone().dictionary().layout().name()
}

#[test]
fn a_picked_language_joins_those_that_the_key_steps_through() {
    let home = home();
    let mut screen = phone_in(&home);
    screen.key(PICKER).shows("[x] ru  Русский").keys("germ").shows("[ ] de  Deutsch");
    screen.keys("\n4241").shows("ich");
    let round = [(); 3].map(|()| language(screen.ctrl('l')).to_owned());
    assert_eq!(round, ["en", "ru", "de"]);

    screen.key(PICKER).keys("ru ").shows("[ ] ru").key(KeyCode::Esc);
    assert_eq!(saved_languages(screen, &home).as_deref(), Some("en,de"));
    assert_eq!(language(phone_in(&home).ctrl('l')), "de");
}

#[test]
fn the_systems_language_is_offered_once() {
    let (home, codes) = (home(), ["de-at".to_owned(), "de".to_owned()]);
    let mut screen = phone_in(&home);
    let offer = languages::offer(&codes, &mut screen.app.context);
    screen.app.apply(offer);
    screen.draw().shows("Press Ctrl-L to write in Deutsch");
    assert_eq!(saved_languages(screen, &home).as_deref(), Some("en,de"));

    let mut screen = phone_in(&home);
    let offer = languages::offer(&codes, &mut screen.app.context);
    screen.app.apply(offer);
    assert_eq!(language(screen.draw().lacks("Deutsch").ctrl('l')), "de");
}

#[test]
fn a_damaged_pack_is_told_and_passed_over() {
    let home = home();
    std::fs::write(home.path().join("languages/de.pack"), b"\x89nine").unwrap();
    std::fs::write(home.path().join("settings.json"), r#"{"version": 1, "languages": "en,de,ru"}"#)
        .unwrap();
    let mut screen = phone_in(&home);
    assert_eq!(language(screen.ctrl('l').shows("truncated")), "en");
    assert_eq!(language(screen.ctrl('l')), "ru");
}
