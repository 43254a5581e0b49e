//! `config.toml`, and the screen under other keys.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::Screen;
use crate::tui::kit::Keymap;
use crate::tui::{Config, Pause};

fn configured(text: &str) -> Screen {
    Screen::with(80, 24, |setup| setup.keys = Config::parse(text).unwrap().keymap)
}

#[test]
fn the_example_with_every_line_in_use_gives_the_default_keys() {
    let is_setting = |line: &&str| {
        line.split(" = ").next().is_some_and(|name| !name.contains(' ') && name != *line)
    };
    let example = Config::example();
    let lines: Vec<_> = example
        .lines()
        .map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line))
        .collect();
    assert!(lines.iter().any(|line| line.starts_with("undo = \"ctrl-y\"")));
    let read = Config::parse(&lines.join("\n")).unwrap();
    assert_eq!(read.pause, Some(Pause::default()));
    for scope in Keymap::default().scopes() {
        let chords = |keys: &Keymap| {
            keys.of(scope).map(|binding| binding.chords.to_vec()).collect::<Vec<_>>()
        };
        assert_eq!(chords(&read.keymap), chords(&Keymap::default()), "{}", scope.name);
    }
}

#[test]
fn a_rebound_key_acts_and_is_named_everywhere() {
    let mut screen = configured(
        "[keys.phone]\nundo = 'F9'\nnext = 'n'\nkey-4 = ['q']\n[keys.everywhere]\nhelp = 'ctrl-w'",
    );
    screen.shows("W help").shows("n case").keys("q663n").shows("home▏");
    screen.ctrl('u').shows("F9 brings the text back").ctrl('y').lacks("home");
    screen
        .key(KeyCode::F(9))
        .shows("home")
        .ctrl('w')
        .resize(80, 200)
        .shows("F9 ")
        .lacks("Delete a word");
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, line, cause) in [
        ("\npause = 'soon'", 2, "the pause must be"),
        ("pause = -1", 1, "the pause must be"),
        ("# note\r\n\r\nscheme = 'nokia'", 3, "standard, handset"),
        ("\nmodes = ['t9', 'qwerty']", 2, "use one of: t9, t2005"),
        ("modes = []", 1, "at least one"),
        ("modes = ['T9', 't9']", 1, "t9 is named twice"),
        ("view = 'wide'", 1, "write"),
        ("revise = true\npaws = 1", 2, "paws"),
        ("[keys.phone]\n\nundo = 'ctrl-banana'", 3, "unknown key"),
        ("[keys.phone]\nundo = 'ctrl-m'", 2, "Enter"),
        ("[keys.phone]\nundo = 5", 2, "a key in quotes"),
        ("[keys.phone]\nredo = 'f3'\nundone = 'f4'", 3, "unknown action"),
        ("\n[keys.fone]\nundo = 'f4'", 2, "unknown table"),
        ("[keys.phone]\nundo = 'f4'\nredo = ['f3', 'F4']", 3, "f4 is given to undo too"),
        ("[colours]\nlike = 'green'\naccent = '#12'", 3, "#rrggbb"),
        ("[colours]\n\nacent = 'red'", 3, "use one of: background"),
        ("[colours]\n\nlike = 'pink'", 3, "use one of: terminal"),
        ("[run]\n\ntoggle = 'enter'", 3, "cannot be the toggle"),
        ("pause = 1\n[keys.phone", 2, "]"),
    ] {
        let error = Config::parse(text).err().unwrap();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_pause_has_several_spellings() {
    let pause = |text: &str| text.parse::<Pause>().ok().map(|pause| pause.0);
    for text in ["1.5", "1.5s", "1500", "1500 MS"] {
        assert_eq!(pause(text), Some(Some(Duration::from_millis(1500))), "{text}");
    }
    assert_eq!(
        ["none", "0", "", "nan", "61s", "1h"].map(pause),
        [Some(None), Some(None), None, None, None, None]
    );
}
