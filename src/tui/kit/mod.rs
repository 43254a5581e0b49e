//! What screens are made of. Nothing here imports a screen.

mod action;
pub mod ansi;
mod buffer;
pub mod candidate_row;
mod canvas;
mod chord;
mod context;
mod event;
mod key_labels;
mod keymap;
mod keypad;
mod line_input;
pub mod loading;
pub mod paths;
mod press_log;
mod rect;
mod scope;
mod screen;
mod style;
mod text;
mod theme;
mod words_in_use;

pub use action::{
    Action, BrowserAction, Exit, Focus, NumbersAction, OpenAction, PhoneAction, PracticeAction,
    Trigger, View, WordsAction,
};
pub use buffer::{Buffer, Cell};
pub use canvas::{CARET, Canvas, ROUNDED, Scroll, THICK, TextPlace};
pub use chord::{Chord, Class, normalized};
pub use context::ScreenContext;
pub use event::{Event, Jobs, MAX_PASTE};
pub use key_labels::{KeyLabels, label_of, last_keys, space_key, space_label};
pub use keymap::Keymap;
pub use keypad::{EDITING_KEYS, Highlight, Keypad};
pub use line_input::{Input, edit_line, insert_text};
pub use rect::Rect;
pub use scope::{Binding, Scope, Shape, bind};
pub use screen::{Effect, Effects, Screen, ScreenKind, open, tell, warn};
pub use style::{Colour, Style};
pub use text::{cells, end_that_fits, is_plain, row_ranges, width_of, wrapped};
pub use theme::{Depth, Palette, Theme, ThemeColour, ThemeName, Themes};
pub use words_in_use::{BUILTIN_LABEL, describe, describe_words, draw_words_in_use};
