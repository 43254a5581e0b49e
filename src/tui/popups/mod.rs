//! Windows that lie over the panels and take the keys.

mod help;
mod menu;
mod question;

pub use help::{HELP, Help};
pub use menu::{ActionMenu, MENU};
pub use question::{QUESTION, Question};
