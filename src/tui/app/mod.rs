//! Holds the panels and screens together: sends them actions, and carries out their effects.

mod commands;
mod draw;
mod hints;
mod input;
mod navigation;
mod state;
mod text;

pub(super) use state::App;
pub use state::Setup;
