//! The phone itself: its text, its candidates and its keypad.

mod actions;
mod candidates;
mod commands;
mod faces;
mod keypad;
mod keys;
mod layout;
mod menu;
mod paste;
mod text;
mod wrap;

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::action::{Action, PhoneAction};
use super::canvas::{Canvas, border_row, end_that_fits, take_rows};
use super::explain::Tape;
use crate::keypad::{Key, Orientation};
use crate::phone::{Controls, Phone, Press, State};
pub(super) use actions::num_lock_hint;
pub(super) use faces::{Faces, label_of};
use keypad::Keypad;
pub(super) use keys::{HANDSET_KEYS, KEYS};
pub(super) use layout::TextPlace;
pub(super) use menu::presses_of;

/// How long a pressed key stays lit.
const GLOW: Duration = Duration::from_millis(220);

pub(super) struct PhonePanel {
    pub(super) phone: Phone,
    pub(super) controls: Controls,
    pub(super) orientation: Orientation,
    pub(super) tape: Tape,
    /// What the text is called, if it is a file.
    pub(super) title: Option<String>,
    /// Keys type themselves instead of pressing the phone's.
    is_verbatim: bool,
    /// The column that moving by rows keeps to, through shorter rows too. It holds for one version
    /// of the text and one place of the cursor.
    column: Option<(u16, (u64, usize))>,
    /// Where the last frame put the text.
    place: TextPlace,
    /// The key just pressed, and when it goes dark.
    lit: Option<(Press, Duration)>,
    now: Duration,
}

/// The rows that each part gets, its upper line included.
struct Rows {
    candidates: u16,
    key: u16,
    has_soft_keys: bool,
}

impl Rows {
    /// The text gets the rest.
    fn within(height: u16) -> Rows {
        let (candidates, key, has_soft_keys) = match height {
            42.. => (11, 4, true),
            33.. => (7, 4, true),
            27.. => (7, 3, true),
            21.. => (5, 3, true),
            19.. => (5, 3, false),
            16.. => (4, 3, false),
            12.. => (4, 2, false),
            6.. => (4, 0, false),
            3.. => (2, 0, false),
            _ => (0, 0, false),
        };
        Rows { candidates, key, has_soft_keys }
    }
}

impl PhonePanel {
    pub(super) fn new(phone: Phone, controls: Controls, orientation: Orientation) -> PhonePanel {
        PhonePanel {
            phone,
            controls,
            orientation,
            title: None,
            is_verbatim: false,
            column: None,
            place: TextPlace::default(),
            lit: None,
            tape: Tape::default(),
            now: Duration::ZERO,
        }
    }

    pub(super) fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.phone.set_time(now);
        self.lit = self.lit.filter(|&(_, until)| now < until);
    }

    pub(super) fn next_wake(&self) -> Option<Duration> {
        self.phone.open_until().into_iter().chain(self.lit.map(|(_, until)| until)).min()
    }

    pub(super) fn placed(&mut self, place: TextPlace) {
        self.place = place;
    }

    /// The key that is down.
    pub(super) fn lit(&self) -> Option<Press> {
        self.lit.map(|(press, _)| press)
    }

    fn light(&mut self, press: Press) {
        self.lit = Some((press, self.now + GLOW));
    }

    /// The whole phone in one border.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        if area.height < 3 || area.width < 10 {
            self.draw_text(canvas, area, has_focus);
            return;
        }
        let line_style = canvas.theme.border(has_focus);
        canvas.panel(area, has_focus, &[]);
        self.draw_titles(canvas, border_row(area, area.y));

        let mut inside = area.inner(Margin::new(0, 1));
        let Rows { candidates, key, has_soft_keys } = Rows::within(inside.height);
        let keypad = self.keypad(key, has_soft_keys, line_style);
        let text_rows = inside.height - candidates - keypad.height();
        let padded = |rows: Rect| rows.inner(Margin::new(2, 0));
        let text = padded(take_rows(&mut inside, text_rows));
        if let Some(arrows) = self.draw_text(canvas, text, has_focus) {
            canvas.cell(area.right() - 1, area.y + 1, arrows, line_style);
        }
        if candidates > 0 {
            let line = take_rows(&mut inside, 1);
            draw_line(canvas, line, line_style);
            let list = padded(take_rows(&mut inside, candidates - 1));
            self.draw_candidates(canvas, border_row(line, line.y), list, key > 0);
        }
        keypad.draw(canvas, inside);
    }

    /// `line` is the border above `area`, which carries the keys and the position in the list.
    pub(super) fn draw_candidates(
        &self,
        canvas: &mut Canvas,
        line: Rect,
        area: Rect,
        has_keypad: bool,
    ) {
        match self.page() {
            Some(page) => self.draw_page(canvas, line, area, &page, has_keypad),
            None => candidates::draw(canvas, line, area, self),
        }
    }

    /// The 3×3 keys, each `key_rows` high with the line above it, ready to be drawn.
    pub(super) fn keypad(&self, key_rows: u16, has_soft_keys: bool, line_style: Style) -> Keypad {
        let (faces, orientation, lit) = (self.faces(), self.orientation, self.lit());
        Keypad { faces, orientation, lit, key_rows, has_soft_keys, line_style }
    }

    /// The mode, the language and the case, along a border.
    pub(super) fn draw_titles(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, phone) = (canvas.theme, &self.phone);
        if row.width >= 28 {
            let name =
                self.title.as_deref().map_or("ninekey", |name| end_that_fits(name, row.width - 21));
            canvas.title(&mut row, name, theme.strong);
        }
        let mode = if self.is_verbatim { "verbatim" } else { self.controls.mode(phone).label() };
        let mode = canvas.title(&mut row, mode, theme.selected);
        canvas.targets.on_click(mode, Action::Phone(PhoneAction::Press(Press::NextMode)));
        let language = canvas.title(&mut row, phone.dictionary().layout().name(), Style::new());
        canvas.targets.on_click(language, Action::Phone(PhoneAction::NextLanguage));
        let case = canvas.title(&mut row, phone.case().label(), Style::new());
        if phone.state() == State::Idle {
            canvas.targets.on_click(case, Action::Phone(PhoneAction::Press(Press::Next)));
        }
    }
}

/// A line across the panel that joins its sides.
pub(super) fn draw_line(canvas: &mut Canvas, row: Rect, style: Style) {
    for x in row.left()..row.right() {
        let symbol = match x {
            _ if x == row.left() => "├",
            _ if x + 1 == row.right() => "┤",
            _ => "─",
        };
        canvas.cell(x, row.y, symbol, style);
    }
}

/// At most `count` characters for the keys, which can pile up without end.
pub(super) fn last_keys(keys: &[Key], count: usize) -> String {
    let digits = |keys: &[Key]| keys.iter().map(|key| key.to_char()).collect::<String>();
    if keys.len() <= count {
        digits(keys)
    } else {
        format!("…{}", digits(&keys[keys.len() + 1 - count..]))
    }
}
