//! Pastes into the text. A list of phone numbers was probably meant for the other panel.

use crate::input::plural;
use crate::session::{Host, Session};
use crate::tui::kit::{Action, Effect, Effects, Focus, open};
use crate::tui::popups::Question;

/// How much of a paste is looked at.
const SAMPLE_CHARS: usize = 8 << 10;
/// Fewer numbers than this may well belong in a message.
const MIN_NUMBERS: usize = 20;
/// A number with a name beside it is no longer.
const MAX_ENTRY_BYTES: usize = 80;

pub fn paste(text: &str, session: &mut Session) -> Effects {
    if session.host() == Host::Editor || !looks_like_numbers(text) {
        session.paste(text);
        return Effects::new();
    }
    session.close_menu();
    let lines = plural(text.split(['\r', '\n']).filter(|line| !line.is_empty()).count(), "line");
    let in_panel = vec![Effect::Act(Action::Focus(Focus::Numbers)), Effect::Paste(text.into())];
    let why = format!("This paste of {lines} looks like a list of numbers.");
    let question = Question::new("Phone numbers?", why)
        .or("List them in the numbers panel", in_panel)
        .or("Put them into the text", vec![Effect::Insert(text.into())])
        .or("Drop the paste", Effects::new());
    open(question)
}

fn looks_like_numbers(text: &str) -> bool {
    let sample: String = text.chars().take(SAMPLE_CHARS).collect();
    let is_number = |entry: &&str| {
        entry.len() <= MAX_ENTRY_BYTES
            && (7..=15).contains(&entry.bytes().filter(u8::is_ascii_digit).count())
    };
    let numbers = sample.split(['\r', '\n', '\t', ',', ';', '+']).filter(is_number).count();
    let lines = sample.split(['\r', '\n']).filter(|line| !line.trim().is_empty()).count();
    numbers >= MIN_NUMBERS && 2 * numbers >= lines
}
