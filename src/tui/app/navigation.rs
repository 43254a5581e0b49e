//! Works the pop-ups and the numbers panel from the keypad, which has no arrows, letters or Esc.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};

use crate::keypad::{Key, Language};
use crate::session::Session;
use crate::tui::kit::{Action, Focus, NumbersAction, Scope};
use crate::tui::numbers;

/// What taps on `1` step through: the marks of words, file names and calling codes.
const MARKS: &str = ".-'/_~+1";

/// It is on from the moment that the keypad's menu leads somewhere until a key beyond the keypad
/// is typed, since `2` and `/` mean themselves to someone who types a path on a full keyboard.
#[derive(Default)]
pub(super) struct KeypadNavigation {
    /// The scope in which the characters were typed, and how many of them are left.
    typed: (Option<Scope>, usize),
    open: Option<Tap>,
}

/// A letter that another tap would still change.
struct Tap {
    key: Key,
    count: usize,
    at: Duration,
}

/// What a keypad key stands for.
pub(super) enum Meaning {
    Act(Action),
    Type(Vec<KeyCode>),
}

impl KeypadNavigation {
    /// For after an action, which may have changed or emptied the field.
    pub(super) fn start_afresh(&mut self) {
        self.typed.0 = None;
    }

    pub(super) fn is_beyond_keypad(key: KeyEvent) -> bool {
        key.code.as_char().is_some_and(|c| !c.is_ascii_digit() && !"+-*/.,".contains(c))
    }

    /// The hint bar while it is on.
    pub(super) fn hints(scope: Scope) -> &'static [(&'static str, &'static str)] {
        match scope == numbers::SCOPE {
            true => &[
                ("/", "phone"),
                ("Enter", "list"),
                (".", "next line"),
                ("-", "delete"),
                ("*", "menu"),
            ],
            _ => &[
                ("2-9", "tap letters"),
                ("+", "down"),
                ("/", "up"),
                ("Enter", "choose"),
                ("-", "delete, close"),
                ("*", "menu"),
            ],
        }
    }

    /// For a character that the scope does not bind. `None` leaves it as it is.
    pub(super) fn meaning(
        &mut self,
        c: char,
        scope: Scope,
        session: &Session,
        now: Duration,
    ) -> Option<Meaning> {
        if self.typed.0 != Some(scope) {
            (self.typed, self.open) = ((Some(scope), 0), None);
        }
        let open =
            self.open.take().filter(|tap| session.pause().is_none_or(|pause| now < tap.at + pause));
        let backspace = || Meaning::Type(vec![KeyCode::Backspace]);
        Some(match (c, scope == numbers::SCOPE) {
            ('/', true) => Meaning::Act(Action::Focus(Focus::Phone)),
            ('.' | ',', true) => Meaning::Act(NumbersAction::Step(1).into()),
            ('-', true) => backspace(),
            (_, true) => return None,
            ('+', _) if open.is_some() && session.pause().is_none() => Meaning::Type(Vec::new()),
            ('+', _) => Meaning::Act(Action::Scroll(1)),
            ('/', _) => Meaning::Act(Action::Scroll(-1)),
            ('-', _) if self.typed.1 == 0 => Meaning::Act(Action::ClosePopup),
            ('-', _) => {
                self.typed.1 -= 1;
                backspace()
            }
            _ => {
                let key = Key::from_char(c).map(|key| session.orientation().translate(key));
                let repeated = open.filter(|tap| Some(tap.key) == key);
                self.typed.1 += usize::from(repeated.is_none());
                let (key, count) = (key?, repeated.map_or(0, |tap| tap.count + 1));
                self.open = Some(Tap { key, count, at: now });
                let choices = characters_on(key, session);
                let letter = KeyCode::Char(choices[count % choices.len()]);
                let mut codes = if count == 0 { Vec::new() } else { vec![KeyCode::Backspace] };
                codes.push(letter);
                Meaning::Type(codes)
            }
        })
    }
}

/// The language's letters, the Latin ones for names of files and regions, and last the digit.
fn characters_on(key: Key, session: &Session) -> Vec<char> {
    if key == Key::SPACE {
        return MARKS.chars().collect();
    }
    let mut choices = session.phone().dictionary().layout().letters_on(key).to_vec();
    let latin = Language::English.layout().letters_on(key).to_vec();
    for c in latin.into_iter().chain((!key.has_letters()).then_some(' ')).chain([key.to_char()]) {
        if !choices.contains(&c) {
            choices.push(c);
        }
    }
    choices
}
