//! Draws the phone: whole in one border, or part by part for the other views.

use std::ops::Range;

use super::actions::PhonePanel;
use super::{candidates, text};
use crate::keypad::{Key, Orientation};
use crate::phone::{Mode, Phone, Press, State};
use crate::session::{KeypadState, Page, Session};
use crate::tui::edit::Editor;
use crate::tui::kit::{
    Canvas, EDITING_KEYS, Focus, Highlight, KeyLabels, Keypad, PhoneAction, Rect, ScreenContext,
    Style, TextPlace, end_that_fits, space_key, width_of,
};

/// From this width on, the candidates stand beside a keypad of [`KEYPAD_WIDTH`].
const WIDE: u16 = 76;
const KEYPAD_WIDTH: u16 = 39;

/// On a wider keypad the keys would look like bars.
const MAX_KEYPAD_WIDTH: u16 = 51;

/// The rows of the candidates with the line above them, of each key, and of the last row of keys.
/// The text gets the rest.
fn heights_within(height: u16) -> (u16, u16, u16) {
    match height {
        44.. => (9, 4, 3),
        30.. => (6, 4, 3),
        22.. => (5, 3, 3),
        20.. => (4, 3, 3),
        15.. => (4, 2, 2),
        10.. => (4, 1, 1),
        6.. => (4, 0, 0),
        3.. => (2, 0, 0),
        _ => (0, 0, 0),
    }
}

/// All that it takes to draw the phone in one frame.
pub struct PhoneWidget<'a> {
    panel: &'a PhonePanel,
    editor: Option<&'a Editor>,
    /// The bytes of the text that a search has found.
    found: Option<Range<usize>>,
    pub session: &'a Session,
    pub phone: &'a Phone,
    pub orientation: Orientation,
    pub labels: KeyLabels,
    /// The menu's open page.
    pub page: Option<Page>,
    /// The key that is down.
    pub lit: Option<Press>,
    pub has_focus: bool,
}

impl<'a> PhoneWidget<'a> {
    pub(in crate::tui) fn new(
        panel: &'a PhonePanel,
        context: &'a ScreenContext,
        editor: Option<&'a Editor>,
        found: Option<Range<usize>>,
    ) -> Self {
        let session = &context.session;
        PhoneWidget {
            panel,
            editor,
            found,
            session,
            phone: session.phone(),
            orientation: session.orientation(),
            labels: KeyLabels::new(session),
            page: session.page(),
            lit: panel.lit(context.now).map(|(press, _)| press),
            has_focus: context.has_focus(Focus::Phone),
        }
    }

    /// The whole phone in one border.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < 3 || area.width < 10 {
            self.draw_text(canvas, area);
            return;
        }
        canvas.panel(area, self.has_focus, "");
        self.draw_titles(canvas, area.border_row(area.y));

        let mut inside = area.inner(0, 1);
        let is_wide = area.width >= WIDE && inside.height >= 12;
        // Beside the keypad, the candidates take only their line from the text.
        let (list_rows, key_rows, last_rows) =
            heights_within(inside.height + if is_wide { 3 } else { 0 });
        let text_rows =
            inside.height - 3 * key_rows - last_rows - if is_wide { 1 } else { list_rows };
        self.draw_screen(canvas, inside.take_rows(text_rows));
        if inside.is_empty() {
            return;
        }
        let line = inside.take_rows(1);
        canvas.divider(line, canvas.theme.border(self.has_focus));
        let (mut line, whole) = (line.border_row(line.y), inside.inner(2, 0));
        let (mut list, mut keys) = (whole, whole);
        if is_wide {
            keys = list.take_columns(KEYPAD_WIDTH);
            list.take_columns(2);
            line.take_columns(KEYPAD_WIDTH + 1);
        } else {
            list = keys.take_rows(list_rows - 1);
            keys = keys.inner(keys.width.saturating_sub(MAX_KEYPAD_WIDTH).div_ceil(2), 0);
        }
        let is_lit = |press| if self.lit == Some(press) { Highlight::Lit } else { Highlight::None };
        let keypad = Keypad {
            labels: &self.labels,
            orientation: self.orientation,
            highlight: &is_lit,
            key_rows,
            last_row: EDITING_KEYS,
        };
        // A menu whose choices do not fit on the keys is listed in their place.
        if self.page.is_some() && (key_rows == 0 || !keypad.fits(keys.width)) {
            return self.draw_candidates(canvas, line, whole, false);
        }
        self.draw_candidates(canvas, line, list, true);
        keypad.draw(canvas, keys);
    }

    /// Draws the text between a panel's sides, on the LCD if the theme has one.
    pub fn draw_screen(&self, canvas: &mut Canvas, rows: Rect) {
        let draw = |canvas: &mut Canvas| self.draw_text_with_arrows(canvas, rows.inner(2, 0));
        if canvas.theme.skin.is_some_and(|skin| skin.is_backlit) {
            canvas.on_lcd(rows.inner(1, 0), draw);
        } else {
            draw(canvas);
        }
    }

    /// Arrows in the column after `area` point to the rows that are out of sight.
    pub fn draw_text_with_arrows(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(arrows) = self.draw_text(canvas, area).filter(|_| !area.is_empty()) {
            canvas.cell(area.right(), area.y, arrows, canvas.theme.faint);
        }
        if self.phone.around_cursor() == ("", "") && self.session.is_idle() {
            self.draw_welcome(canvas, area);
        }
    }

    /// Returns arrows for the rows that are out of sight.
    pub fn draw_text(&self, canvas: &mut Canvas, area: Rect) -> Option<&'static str> {
        let place = TextPlace { area, ..self.panel.place };
        text::draw(canvas, self.phone, place, self.found.as_ref(), self.has_focus)
    }

    /// Tells a newcomer what to press, under the cursor of an empty text.
    fn draw_welcome(&self, canvas: &mut Canvas, mut area: Rect) {
        if self.session.keypad_state() != KeypadState::On || !self.phone.mode().is_predictive() {
            return;
        }
        let dictionary = self.phone.dictionary();
        let typed = |key: Key| self.orientation.translate(key).to_string();
        let space = typed(space_key(self.session.scheme()));
        let example = ["hello", "hallo", "hola", "salut", "ciao", "привет"]
            .into_iter()
            .find(|word| dictionary.contains(word));
        let first = match example.filter(|_| self.phone.mode() != Mode::T2005) {
            Some(word) => {
                let keys = word.chars().filter_map(|c| dictionary.layout().key_for(c));
                let keys: Vec<_> = keys.map(typed).collect();
                format!("Press {}, then {space}, for “{word}”.", keys.join(" "))
            }
            None => "Press the digit of each letter.".into(),
        };
        let second = "No number pad? Use the top row of digits or the letters, or click.";
        let gap = 1 + u16::from(area.height > 4);
        area.take_rows(gap);
        for (text, style) in [(first.as_str(), canvas.theme.accent), (second, canvas.theme.faint)] {
            area = canvas.whole_paragraph(area, text, style);
        }
    }

    /// `line` is the border above `area`, which carries the keys and the position in the list.
    /// Without a keypad on the screen, the menu's choices are listed too.
    pub fn draw_candidates(
        &self,
        canvas: &mut Canvas,
        mut line: Rect,
        area: Rect,
        has_keypad: bool,
    ) {
        let Some(page) = &self.page else {
            return candidates::draw(canvas, line, area, self.session);
        };
        canvas.title(&mut line, &page.title, canvas.theme.selected);
        let mut jobs = Vec::new();
        if !has_keypad {
            jobs.extend(Key::ALL[1..].iter().map(|&key| (Press::Digit(key), self.labels.of(key))));
        }
        jobs.extend(candidates::presses_of(&page.others));
        candidates::draw_presses(canvas, area, self.session, &jobs);
    }

    /// The name of the text, the mode, the language and the case, along a border.
    pub fn draw_titles(&self, canvas: &mut Canvas, mut row: Rect) {
        let (theme, phone) = (canvas.theme, self.phone);
        let (mode, switch) = match self.session.keypad_state() {
            KeypadState::On => (self.session.mode().label(), PhoneAction::Press(Press::NextMode)),
            _ => ("keypad off", PhoneAction::ToggleKeypad),
        };
        let sources = self.session.languages().current();
        let language = match sources.also.as_ref().map(|pack| pack.layout()) {
            Some(second) => format!("{}+{}", sources.layout.name(), second.name()),
            None if row.width < 36 => sources.layout.name().to_owned(),
            None => sources.layout.title().to_owned(),
        };
        let case = phone.case().label();
        let needed: u16 = [mode, &language, case, ""].iter().map(|text| width_of(text) + 3).sum();
        // The place in the file comes before all but a short end of its name.
        if let Some(status) = &self.editor.map(|editor| editor.status(phone))
            && row.width >= needed + width_of(status) + 12
        {
            canvas.title_right(&mut row, status, theme.faint);
        }
        let room = row.width.saturating_sub(needed - 1);
        if room >= 7 {
            let title = self.editor.map(|editor| editor.title(phone));
            let name = title.as_deref().map_or("ninekey", |name| end_that_fits(name, room));
            canvas.title(&mut row, name, theme.strong);
        }
        let cells = canvas.title(&mut row, mode, theme.selected);
        canvas.on_click(cells, switch);
        let cells = canvas.title(&mut row, &language, Style::new());
        canvas.on_click(cells, PhoneAction::NextLanguage);
        let cells = canvas.title(&mut row, case, Style::new());
        if phone.state() == State::Idle {
            canvas.on_click(cells, Press::Next);
        }
    }
}
