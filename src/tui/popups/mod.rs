//! Windows that lie over the panels and take the keys.

mod help;
mod words;

use crossterm::event::KeyEvent;
use ratatui::layout::Rect;

use super::action::Action;
use super::app::App;
use super::bindings::Scope;
use super::canvas::Canvas;
use crate::phone::Phone;
pub(super) use help::Help;
pub(super) use words::MyWords;

pub(super) trait Popup {
    /// Which bindings hold while it is open.
    fn scope(&self) -> Scope;

    fn act(&mut self, action: Action, app: &mut App);

    /// A key that no binding took.
    fn type_key(&mut self, _key: KeyEvent, _app: &mut App) {}

    fn paste(&mut self, _text: &str, _app: &mut App) {}

    /// Asked after each of the above; if so, it closes.
    fn is_finished(&self) -> bool {
        false
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, phone: &Phone);
}
