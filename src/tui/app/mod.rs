//! Holds the panels and screens together: sends them actions, and carries out their effects.

mod commands;
mod draw;
mod hints;
mod input;
mod navigation;
mod notice;
mod state;
mod text;

pub use state::{App, Setup};
