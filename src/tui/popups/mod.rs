//! Windows that lie over the panels and take the keys.

mod help;
mod keys;
mod menu;
mod question;

pub(super) use help::Help;
pub(super) use keys::{HELP, MENU, QUESTION};
pub(super) use menu::ActionMenu;
pub(super) use question::Question;
