//! The one table of keys. It handles them, and makes the help and the hint bar.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::{Action, Focus, NumbersAction, OpenAction, PhoneAction, WordsAction};
use crate::phone::{Motion, Press};
use Chord::{AnyOf, Char, Ctrl, CtrlKey, Key};

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Phone,
    Numbers,
    Region,
    Save,
    Words,
    Open,
    Help,
    Everywhere,
}

impl Scope {
    pub(super) fn title(self) -> &'static str {
        match self {
            Scope::Phone => "Phone",
            Scope::Numbers => "Numbers",
            Scope::Region => "Region",
            Scope::Save => "Saving numbers",
            Scope::Words => "My words",
            Scope::Open => "Opening a file",
            Scope::Help => "Help",
            Scope::Everywhere => "Everywhere",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Chord {
    Char(char),
    Ctrl(char),
    Key(KeyCode),
    CtrlKey(KeyCode),
    /// Any character of a class, and the name of the class.
    AnyOf(fn(char) -> bool, &'static str),
}

pub(super) struct Binding {
    pub(super) chords: &'static [Chord],
    pub(super) action: Action,
    pub(super) help: &'static str,
    /// Its word in the hint bar, if it has one.
    pub(super) hint: &'static str,
}

const fn bind(
    chords: &'static [Chord],
    action: Action,
    hint: &'static str,
    help: &'static str,
) -> Binding {
    Binding { chords, action, help, hint }
}

const fn phone(action: PhoneAction) -> Action {
    Action::Phone(action)
}

const fn numbers(action: NumbersAction) -> Action {
    Action::Numbers(action)
}

const fn press(press: Press) -> Action {
    phone(PhoneAction::Press(press))
}

const fn go(motion: Motion) -> Action {
    phone(PhoneAction::Move(motion))
}

/// Within a scope the first binding that fits wins.
#[rustfmt::skip]
pub(super) const TABLE: &[(Scope, &[Binding])] = &[
    (Scope::Phone, &[
        bind(&[AnyOf(|c| matches!(c, '2'..='9'), "2-9")], phone(PhoneAction::Type), "", "Letter keys"),
        bind(&[Char('1'), Char('0')], phone(PhoneAction::Type), "", "End the word, add a space"),
        bind(&[Char(' ')], press(Press::Space), "", "The same, and a space in 123 too"),
        bind(&[Char('*'), Key(KeyCode::Down)], press(Press::Next), "", "Next candidate, then \"spell it\". Between words: abc, Abc, ABC. While spelling: flip the letter's case"),
        bind(&[Key(KeyCode::Up)], press(Press::Previous), "", "The candidate before"),
        bind(&[Char('+')], press(Press::Advance), "", "Take the suggestion; move on to the next letter or mark; a space in 123"),
        bind(&[Char('-'), Key(KeyCode::Backspace)], press(Press::Back), "", "Remove the last key, else the last character. Reopens the word before"),
        bind(&[Char('.'), Char(',')], phone(PhoneAction::Type), "", "That mark. Repeat for . , ? ! ' - : ; ( ) @ /"),
        bind(&[Char('/')], press(Press::NextMode), "mode", "Next mode: T9, T2005, Smart, ABC, 123"),
        bind(&[Char('#')], press(Press::PreviousMode), "", "The mode before"),
        bind(&[Key(KeyCode::Enter)], press(Press::Enter), "", "End the word, start a new line"),
        bind(&[Key(KeyCode::Esc)], press(Press::Escape), "", "Drop the pending word"),
        bind(&[AnyOf(char::is_alphabetic, "A letter")], phone(PhoneAction::Type), "", "Presses the key that carries it"),
        bind(&[AnyOf(|c| !c.is_control(), "Other marks")], phone(PhoneAction::Type), "", "Enter themselves"),
        bind(&[Key(KeyCode::Left)], go(Motion::Left), "", "Cursor left"),
        bind(&[Key(KeyCode::Right)], go(Motion::Right), "", "Cursor right"),
        bind(&[CtrlKey(KeyCode::Left)], go(Motion::WordLeft), "", "A word left"),
        bind(&[CtrlKey(KeyCode::Right)], go(Motion::WordRight), "", "A word right"),
        bind(&[Key(KeyCode::Home), Ctrl('a')], go(Motion::LineStart), "", "Start of the line"),
        bind(&[Key(KeyCode::End), Ctrl('e')], go(Motion::LineEnd), "", "End of the line"),
        bind(&[Key(KeyCode::PageUp)], phone(PhoneAction::Page(-1)), "", "A screenful up"),
        bind(&[Key(KeyCode::PageDown)], phone(PhoneAction::Page(1)), "", "A screenful down"),
        bind(&[Key(KeyCode::Delete)], phone(PhoneAction::DeleteForward), "", "Remove the character after the cursor"),
        bind(&[Ctrl('w')], phone(PhoneAction::DeleteWord), "", "Delete a word"),
        bind(&[Ctrl('u')], phone(PhoneAction::Clear), "", "Clear the text"),
        bind(&[Ctrl('y')], phone(PhoneAction::Undo), "", "Undo those two"),
        bind(&[Ctrl('x')], phone(PhoneAction::Copy), "", "Copy the text, if the terminal allows it"),
        bind(&[Key(KeyCode::Tab), Key(KeyCode::BackTab)], Action::Focus(Focus::Numbers), "numbers", "Go to the numbers panel"),
        bind(&[Ctrl('l')], phone(PhoneAction::NextLanguage), "language", "Switch language"),
        bind(&[Ctrl('n')], phone(PhoneAction::MyWords), "words", "My words: add, hide, forget"),
        bind(&[Ctrl('k')], phone(PhoneAction::FlipKeypad), "", "Keypad by digit or by position"),
    ]),
    (Scope::Numbers, &[
        bind(&[Key(KeyCode::Tab), Key(KeyCode::BackTab)], Action::Focus(Focus::Phone), "phone", "Go to the phone"),
        bind(&[Key(KeyCode::Enter)], numbers(NumbersAction::Enter), "", "List the number that is typed, or correct the selected line"),
        bind(&[Key(KeyCode::Up)], numbers(NumbersAction::Step(-1)), "", "Select the line above"),
        bind(&[Key(KeyCode::Down)], numbers(NumbersAction::Step(1)), "", "The line below"),
        bind(&[Key(KeyCode::PageUp)], numbers(NumbersAction::Page(-1)), "", "A screenful up"),
        bind(&[Key(KeyCode::PageDown)], numbers(NumbersAction::Page(1)), "", "A screenful down"),
        bind(&[Key(KeyCode::Home)], numbers(NumbersAction::Jump { to_end: false }), "", "The first line"),
        bind(&[Key(KeyCode::End)], numbers(NumbersAction::Jump { to_end: true }), "", "The last line"),
        bind(&[Key(KeyCode::Delete), Key(KeyCode::Backspace)], numbers(NumbersAction::Delete), "", "Delete the selected line"),
        bind(&[Key(KeyCode::Esc)], numbers(NumbersAction::Back), "", "Drop the correction, the selection, what is typed or the filter"),
        bind(&[Ctrl('l')], numbers(NumbersAction::Region), "region", "Set where numbers without + are dialled"),
        bind(&[Ctrl('f')], numbers(NumbersAction::Filter), "invalid", "Show only the invalid lines, or all"),
        bind(&[Ctrl('t')], numbers(NumbersAction::Totals), "totals", "Count by country and operator"),
        bind(&[Ctrl('s')], numbers(NumbersAction::Save), "save", "Save the results to a file"),
        bind(&[Ctrl('x')], numbers(NumbersAction::Copy), "copy", "Copy the results, if the terminal allows it"),
        bind(&[Ctrl('k')], numbers(NumbersAction::DropDuplicates), "", "Remove the duplicates"),
        bind(&[Ctrl('u')], numbers(NumbersAction::Clear), "", "Clear what is typed, or else the list"),
        bind(&[Ctrl('y')], numbers(NumbersAction::Undo), "", "Put back the lines removed last"),
    ]),
    (Scope::Region, &[
        bind(&[Key(KeyCode::Enter)], Action::Confirm, "set", "Set the selected region. Typing searches by name or code"),
        bind(&[Key(KeyCode::Down)], Action::Scroll(1), "next", "The next region"),
        bind(&[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
        bind(&[Key(KeyCode::Esc), Ctrl('l')], Action::ClosePopup, "close", "Close"),
    ]),
    (Scope::Save, &[
        bind(&[Key(KeyCode::Enter), Ctrl('s')], Action::Confirm, "save", "Save under the name that is typed"),
        bind(&[Key(KeyCode::Down)], Action::Scroll(1), "format", "The next format"),
        bind(&[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
        bind(&[Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
    ]),
    (Scope::Words, &[
        bind(&[Key(KeyCode::Enter)], Action::Words(WordsAction::Add), "add", "Offer the word in every mode"),
        bind(&[Ctrl('x')], Action::Words(WordsAction::Hide), "hide", "Never offer it, even if it is built in"),
        bind(&[Ctrl('f')], Action::Words(WordsAction::Forget), "forget", "Take back adding, hiding and learning"),
        bind(&[Key(KeyCode::Down)], Action::Scroll(1), "", "Pick the next word of the list"),
        bind(&[Key(KeyCode::Up)], Action::Scroll(-1), "", "Pick the one before"),
        bind(&[Key(KeyCode::Esc), Ctrl('n')], Action::ClosePopup, "close", "Close"),
    ]),
    (Scope::Open, &[
        bind(&[Key(KeyCode::Enter)], Action::Confirm, "open", "Use the file instead of the words or patterns in use; enter a folder"),
        bind(&[Ctrl('a')], Action::Open(OpenAction::Add), "add", "Add the file to those in use"),
        bind(&[Key(KeyCode::Tab)], Action::Open(OpenAction::Complete), "complete", "Complete the path"),
        bind(&[Key(KeyCode::Down)], Action::Scroll(1), "select", "Select the next file"),
        bind(&[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
        bind(&[Key(KeyCode::PageDown)], Action::Page(1), "", "Ten files down"),
        bind(&[Key(KeyCode::PageUp)], Action::Page(-1), "", "Ten files up"),
        bind(&[Ctrl('b')], Action::Open(OpenAction::BuiltinWords), "", "Go back to the built-in words"),
        bind(&[Ctrl('p')], Action::Open(OpenAction::BuiltinPatterns), "", "Go back to the built-in patterns"),
        bind(&[Key(KeyCode::Esc), Ctrl('o')], Action::ClosePopup, "close", "Close"),
    ]),
    (Scope::Help, &[
        bind(&[Key(KeyCode::Down), Char('*')], Action::Scroll(1), "down", "Scroll down"),
        bind(&[Key(KeyCode::Up)], Action::Scroll(-1), "up", "Scroll up"),
        bind(&[Key(KeyCode::PageDown), Char(' ')], Action::Page(1), "page", "A page down"),
        bind(&[Key(KeyCode::PageUp)], Action::Page(-1), "", "A page up"),
        bind(&[Key(KeyCode::Esc), Key(KeyCode::Enter), Char('q'), Ctrl('g'), Key(KeyCode::F(1))], Action::ClosePopup, "close", "Close"),
    ]),
    (Scope::Everywhere, &[
        bind(&[Ctrl('o')], Action::OpenFile, "open", "Open a dictionary, pattern, layout or contact file. Esc cancels a long load"),
        bind(&[Ctrl('r')], Action::Reload, "", "Read the files in use again"),
        bind(&[Ctrl('g'), Key(KeyCode::F(1))], Action::Help, "help", "This help"),
        bind(&[Ctrl('d')], Action::Done, "done", "Quit, print the text and clear the draft"),
        bind(&[Ctrl('c')], Action::Quit, "", "Quit and keep the draft"),
        bind(&[Ctrl('z')], Action::Suspend, "", "Suspend"),
    ]),
];

/// The bindings of a scope, and then those that hold everywhere.
pub(super) fn in_force(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    let of = |scope| TABLE.iter().filter(move |entry| entry.0 == scope).flat_map(|entry| entry.1);
    of(scope).chain(of(Scope::Everywhere))
}

pub(super) fn action_for(scope: Scope, key: KeyEvent) -> Option<Action> {
    let binding =
        in_force(scope).find(|binding| binding.chords.iter().any(|chord| chord.fits(key)));
    binding.map(|binding| binding.action)
}

/// Undoes the ways in which terminals disguise keys.
pub(super) fn normalized(key: KeyEvent) -> KeyEvent {
    // Windows reports AltGr as Ctrl and Alt.
    let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
    match key.code {
        KeyCode::Char(_) if cfg!(windows) && key.modifiers.contains(alt_gr) => key.code.into(),
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => KeyCode::Enter.into(),
        KeyCode::Char('h') if key.modifiers == KeyModifiers::CONTROL => KeyCode::Backspace.into(),
        code => KeyEvent::new(code, key.modifiers - KeyModifiers::SHIFT),
    }
}

impl Chord {
    fn fits(self, key: KeyEvent) -> bool {
        let (code, modifiers) = match (self, key.code) {
            (AnyOf(is_member, _), KeyCode::Char(c)) if is_member(c) => {
                (key.code, KeyModifiers::NONE)
            }
            (AnyOf(..), _) => return false,
            (Char(c), _) => (KeyCode::Char(c), KeyModifiers::NONE),
            (Ctrl(c), _) => (KeyCode::Char(c), KeyModifiers::CONTROL),
            (Key(code), _) => (code, KeyModifiers::NONE),
            (CtrlKey(code), _) => (code, KeyModifiers::CONTROL),
        };
        key.code == code && key.modifiers - KeyModifiers::SHIFT == modifiers
    }

    pub(super) fn label(self) -> String {
        match self {
            Char(' ') => "Space".into(),
            Char(c) => c.into(),
            Ctrl(c) => format!("^{}", c.to_ascii_uppercase()),
            Key(code) => key_name(code),
            CtrlKey(code) => format!("^{}", key_name(code)),
            AnyOf(_, name) => name.into(),
        }
    }
}

fn key_name(code: KeyCode) -> String {
    match code {
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::PageUp => "PgUp".into(),
        KeyCode::PageDown => "PgDn".into(),
        KeyCode::BackTab => "⇧Tab".into(),
        KeyCode::Delete => "Del".into(),
        KeyCode::F(number) => format!("F{number}"),
        // The names that crossterm displays differ from system to system.
        code => format!("{code:?}"),
    }
}
