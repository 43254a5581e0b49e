//! Why each engine chose: the panels of the explain view, and the dictionary behind them.

mod browser;
mod comparison;
mod engines;
mod figures;
mod keys;
mod prompt;

pub(super) use browser::BROWSER_SCREEN;
pub(super) use engines::draw_around;
pub(super) use keys::{BROWSER, PROMPT};
