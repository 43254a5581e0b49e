//! What the choices of the keypad's menu ask of the screen.

use clap::ValueEnum;

use crate::session::Command;
use crate::tui::kit::{Action, Effect, Effects, Focus, PhoneAction, View, tell};
use crate::tui::{edit, explain, practice, words};

/// Each does what its key on a full keyboard does.
pub(super) fn effects_of(command: Command) -> Effects {
    let action = match command {
        Command::Copy => PhoneAction::Copy.into(),
        Command::Paste => Action::Paste,
        Command::Save => Action::Save,
        Command::Finish => Action::Done,
        Command::Quit => Action::Quit,
        Command::Help => Action::Help,
        Command::OwnWords => words::SCOPE.show(),
        Command::Numbers => Action::Focus(Focus::Numbers),
        Command::PickLanguage => Action::PickLanguage,
        Command::Open => Action::OpenFile,
        Command::Practice => practice::SCOPE.show(),
        Command::BrowseWords => explain::BROWSER.show(),
        Command::BuiltinWords => Action::UseBuiltin,
        Command::Reload => Action::Reload,
        Command::NextTheme => Action::NextTheme,
        Command::Redraw => Action::Redraw,
        Command::View(name) => Action::View(View::from_str(name, true).unwrap_or_default()),
        Command::Find => return edit::find_from_keypad(false),
        Command::FindNext => return edit::find_from_keypad(true),
        Command::GoToLine => edit::GO_TO_LINE.scope.show(),
        Command::Rows(rows) => PhoneAction::Rows(rows).into(),
        Command::Pages(pages) => PhoneAction::Page(pages).into(),
        _ => return tell("That does nothing on this screen"),
    };
    vec![Effect::UseKeypad, Effect::Act(action)]
}
