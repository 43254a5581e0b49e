//! Makes one frame: the view, the screens over it, and the bottom line.

use super::hints;
use super::state::App;
use crate::tui::kit::{Buffer, Canvas, Shape, View};
use crate::tui::phone::PhoneWidget;
use crate::tui::views::{self, Panels};
use crate::tui::{explain, numbers};

impl App {
    /// Draws, and keeps where things ended up, since clicks and page keys refer to that.
    pub fn frame(&mut self, buffer: &mut Buffer) {
        self.catch_up();
        let mut canvas = Canvas::new(buffer, self.theme, &self.context.keys);
        self.draw(&mut canvas);
        let places = canvas.places;
        self.theme.fill_in(buffer, buffer.area);
        self.targets = places.targets;
        self.phone_panel.place = places.text.unwrap_or(self.phone_panel.place);
        for (scope, scroll) in places.lists {
            match self.screens.iter_mut().rfind(|screen| screen.scope() == scope) {
                Some(screen) => screen.scrolled(scroll),
                None if scope == numbers::SCOPE => self.numbers.scrolled(scroll),
                None => {}
            }
        }
    }

    /// The engines that are not in use follow the keys only while they are shown.
    fn catch_up(&mut self) {
        let is_browsing = self.screens.iter().any(|screen| screen.scope() == explain::BROWSER);
        let context = &mut self.context;
        if self.view != View::Write || is_browsing {
            context.session.phone_mut().align_engines();
        }
        if self.view == View::Explain || is_browsing {
            context.press_log.play(&context.session);
        }
        context.is_covered = !self.screens.is_empty();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (context, mut bar) = (&self.context, canvas.buffer.area);
        // A long notice pushes the panels up, and covers none of them.
        let bar_rows =
            self.notice.as_ref().map_or(u16::from(bar.height > 3), |notice| notice.height(bar));
        let mut area = bar.take_rows(bar.height - bar_rows);
        let (front, mut popup_area) = (self.screens.last(), area);
        if self.scope().shape == Shape::Line {
            area = popup_area.take_rows(area.height.saturating_sub(1));
        }
        if let Some(whole) =
            self.screens.iter().rfind(|screen| screen.scope().shape == Shape::Whole)
        {
            whole.draw(canvas, area, context);
        } else {
            let (editor, found) =
                (self.text.editor.as_ref(), front.and_then(|screen| screen.highlight()));
            let phone = PhoneWidget::new(&self.phone_panel, context, editor, found);
            views::draw(
                self.view,
                canvas,
                area,
                &Panels { context, phone, numbers: &self.numbers },
            );
        }
        if let Some(popup) = front.filter(|screen| screen.scope().shape != Shape::Whole) {
            canvas.places.targets.clear();
            popup.draw(canvas, popup_area, context);
        }
        match (&self.notice, &context.loading) {
            (Some(notice), _) => notice.draw(canvas, bar),
            (None, Some(loading)) if self.screens.is_empty() => loading.draw(canvas, bar),
            (None, _) => hints::draw(canvas, bar, self),
        }
    }
}
