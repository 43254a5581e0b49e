//! Makes one frame: the view, the screens over it, and the bottom line.

use ratatui::buffer::Buffer;

use super::App;
use super::hints;
use super::navigation::KeypadNavigation;
use crate::phone::Mode;
use crate::tui::kit::action::View;
use crate::tui::kit::action::{Action, PhoneAction};
use crate::tui::kit::canvas::{Canvas, take_rows};
use crate::tui::{views, welcome};

impl App {
    /// Draws, and keeps where things ended up, since clicks and page keys refer to that.
    pub(in crate::tui) fn frame(&mut self, buffer: &mut Buffer) {
        let is_browsing =
            self.screens.iter().any(|screen| screen.scope() == crate::tui::explain::BROWSER);
        if self.view != View::Write || is_browsing {
            self.phone_panel.phone.align_engines();
        }
        if self.view == View::Explain || is_browsing {
            let panel = &mut self.phone_panel;
            panel.press_log.play(&panel.phone, &panel.controls);
        }
        self.phone_panel.title = self.editor.as_ref().map(|editor| editor.title(self.phone()));
        let mut canvas = Canvas::new(buffer, self.theme, &self.keys);
        self.draw(&mut canvas);
        let Canvas { targets, places, .. } = canvas;
        self.theme.fill_in(buffer, buffer.area);
        self.targets = targets;
        if let Some(place) = places.text {
            self.phone_panel.placed(place);
        }
        for (scope, scroll) in places.lists {
            match self.screens.iter_mut().rfind(|screen| screen.scope() == scope) {
                Some(screen) => screen.scrolled(scroll),
                None if scope == crate::tui::numbers::SCOPE => self.numbers.scrolled(scroll),
                None => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (context, mut bar) = (self.context(), canvas.buffer.area);
        let rows = bar.height - u16::from(bar.height > 3);
        let mut area = take_rows(&mut bar, rows);
        match self.screens.iter().rfind(|screen| screen.is_whole()) {
            Some(screen) => screen.draw(canvas, area, &context),
            None if self.is_first_start && area.height >= welcome::LEAST_HEIGHT => {
                let mut line = area;
                area = take_rows(&mut line, rows - 1);
                views::draw(self.view, canvas, area, &context);
                if self.is_on_phone() {
                    welcome::draw(canvas, line, &self.phone_panel);
                }
            }
            None => views::draw(self.view, canvas, area, &context),
        }
        if let Some(popup) = self.screens.last().filter(|screen| !screen.is_whole()) {
            canvas.targets.clear();
            popup.draw(canvas, area, &context);
        }
        match (&self.notice, &self.loading) {
            (Some(notice), _) => notice.draw(canvas),
            (None, Some(loading)) if self.screens.is_empty() => loading.draw(canvas, bar),
            (None, _) if self.navigation.is_some() && self.takes_navigation() => {
                let keys = KeypadNavigation::hints(self.scope()).iter();
                hints::draw_row(
                    canvas,
                    bar,
                    keys.map(|&(key, word)| (key.into(), word, None)).collect(),
                );
            }
            (None, _) => hints::draw(canvas, bar, self.scope(), &|action| self.is_apt(action)),
        }
    }

    fn is_apt(&self, action: Action) -> bool {
        match action {
            Action::Save => self.editor.is_some(),
            Action::OpenFile => self.editor.is_none(),
            Action::Phone(PhoneAction::Digit(_)) => {
                self.phone_panel.controls.mode(self.phone()) != Mode::Digits
            }
            _ => true,
        }
    }
}
