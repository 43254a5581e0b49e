//! The keys of the numbers panel and its pop-ups.

use crossterm::event::KeyCode;

use crate::tui::kit::Chord::{Ctrl, Key};
use crate::tui::kit::{Action, Binding, Focus, NumbersAction, Scope, bind};

pub(crate) const SCOPE: Scope = Scope::new("numbers", "Numbers", KEYS);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("phone", &[Key(KeyCode::Tab), Key(KeyCode::BackTab)], Action::Focus(Focus::Phone), "phone", "Go to the phone"),
    bind("enter", &[Key(KeyCode::Enter)], Action::Numbers(NumbersAction::Enter), "", "List what is typed, correct the selected line, or take a found contact"),
    bind("up", &[Key(KeyCode::Up)], Action::Numbers(NumbersAction::Step(-1)), "", "Select the line above"),
    bind("down", &[Key(KeyCode::Down)], Action::Numbers(NumbersAction::Step(1)), "", "The line below"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Numbers(NumbersAction::Page(-1)), "", "A screenful up"),
    bind("page-down", &[Key(KeyCode::PageDown)], Action::Numbers(NumbersAction::Page(1)), "", "A screenful down"),
    bind("first", &[Key(KeyCode::Home)], Action::Numbers(NumbersAction::Jump { to_end: false }), "", "The first line"),
    bind("last", &[Key(KeyCode::End)], Action::Numbers(NumbersAction::Jump { to_end: true }), "", "The last line"),
    bind("delete", &[Key(KeyCode::Delete), Key(KeyCode::Backspace)], Action::Numbers(NumbersAction::Delete), "", "Drop the selected number"),
    bind("back", &[Key(KeyCode::Esc)], Action::Numbers(NumbersAction::Back), "", "Drop the correction, the selection, what is typed or the filter"),
    bind("next", &[Ctrl('n')], Action::Numbers(NumbersAction::Next), "next", "Go to the next number that is invalid or guessed"),
    bind("accept", &[Ctrl('a')], Action::Numbers(NumbersAction::Accept), "", "Accept a guess, the keys of the letters, or an invalid number as it is"),
    bind("region", &[Ctrl('l')], Action::Numbers(NumbersAction::Region), "region", "Set where numbers without + are dialled"),
    bind("invalid", &[Ctrl('f')], Action::Numbers(NumbersAction::Filter), "invalid", "Show only the invalid lines, or all"),
    bind("totals", &[Ctrl('t')], Action::Numbers(NumbersAction::Totals), "totals", "Count by type, country and operator"),
    bind("save", &[Ctrl('s')], Action::Numbers(NumbersAction::Save), "save", "Write the corrections into the opened file, or save the results"),
    bind("export", &[Ctrl('e')], Action::Numbers(NumbersAction::Export), "", "Save under another name, or in another form"),
    bind("send", &[Ctrl('p')], Action::Numbers(NumbersAction::Send), "to text", "Put the selected or found number into the phone's text"),
    bind("copy", &[Ctrl('x')], Action::Numbers(NumbersAction::Copy), "copy", "Copy the results, if the terminal allows it"),
    bind("drop-duplicates", &[Ctrl('k')], Action::Numbers(NumbersAction::DropDuplicates), "", "Remove the duplicates"),
    bind("clear", &[Ctrl('u')], Action::Numbers(NumbersAction::Clear), "", "Clear what is typed, or else the list"),
    bind("undo", &[Ctrl('y')], Action::Numbers(NumbersAction::Undo), "", "Put back the lines removed last"),
];

pub(crate) const REGION: Scope = Scope::new("region", "Region", REGION_KEYS);

#[rustfmt::skip]
static REGION_KEYS: &[Binding] = &[
    bind("set", &[Key(KeyCode::Enter)], Action::Confirm, "set", "Set the selected region. Typing searches by name or code"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "next", "The next region"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
    bind("close", &[Key(KeyCode::Esc), Ctrl('l')], Action::ClosePopup, "close", "Close"),
];

pub(crate) const SAVE: Scope = Scope::new("save", "Saving numbers", SAVE_KEYS);

#[rustfmt::skip]
static SAVE_KEYS: &[Binding] = &[
    bind("save", &[Key(KeyCode::Enter), Ctrl('s')], Action::Confirm, "save", "Save under the name that is typed"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "format", "The next format"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "The one before"),
    bind("close", &[Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
];
