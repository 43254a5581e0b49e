//! Makes one frame: the view, the screens over it, and the bottom line.

use ratatui::buffer::Buffer;

use super::App;
use super::remote::Remote;
use crate::phone::Mode;
use crate::tui::action::{Action, PhoneAction};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::keymap::Scope;
use crate::tui::views::View;
use crate::tui::{hints, welcome};

impl App {
    /// Draws, and keeps where things ended up, since clicks and page keys refer to that.
    pub(in crate::tui) fn frame(&mut self, buffer: &mut Buffer) {
        let is_browsing = self.screens.iter().any(|screen| screen.scope() == Scope::Browser);
        if self.view.shows_engines() || is_browsing {
            self.phone_panel.phone.align_engines();
        }
        if self.view == View::Explain || is_browsing {
            let panel = &mut self.phone_panel;
            panel.tape.play(&panel.phone, &panel.controls);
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
                None if scope == Scope::Numbers => self.numbers.scrolled(scroll),
                None => {}
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (scene, mut bar) = (self.scene(), canvas.buffer.area);
        let rows = bar.height - u16::from(bar.height > 3);
        let mut area = take_rows(&mut bar, rows);
        match self.screens.iter().rfind(|screen| screen.is_whole()) {
            Some(screen) => screen.draw(canvas, area, &scene),
            None if self.is_first_start && area.height >= welcome::LEAST_HEIGHT => {
                let mut line = area;
                area = take_rows(&mut line, rows - 1);
                self.view.draw(canvas, area, &scene);
                if self.is_on_phone() {
                    welcome::draw(canvas, line, &self.phone_panel);
                }
            }
            None => self.view.draw(canvas, area, &scene),
        }
        if let Some(popup) = self.screens.last().filter(|screen| !screen.is_whole()) {
            canvas.targets.clear();
            popup.draw(canvas, area, &scene);
        }
        match (&self.notice, &self.loading) {
            (Some(notice), _) => notice.draw(canvas),
            (None, Some(loading)) if self.screens.is_empty() => loading.draw(canvas, bar),
            (None, _) if self.remote.is_some() && self.takes_remote() => {
                let keys = Remote::hints(self.scope()).iter();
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
