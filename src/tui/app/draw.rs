//! Makes one frame: the view, the screens over it, and the bottom line.

use super::hints::{self, Hint};
use super::navigation::KeypadNavigation;
use super::state::App;
use crate::tui::kit::{Action, Buffer, Canvas, Focus, Shape, View};
use crate::tui::phone::{self, PhoneWidget};
use crate::tui::views::{self, Panels};
use crate::tui::{edit, explain, numbers, popups};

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
        let (panel, editor) = (&mut self.phone_panel, self.text.editor.as_ref());
        panel.title = editor.map(|editor| editor.title(context.phone()));
        panel.status = editor.map(|editor| editor.status(context.phone()));
        panel.highlight = self.screens.last().and_then(|screen| screen.highlight());
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (context, mut bar) = (&self.context, canvas.buffer.area);
        // A long notice pushes the panels up, and covers none of them.
        let bar_rows =
            self.notice.as_ref().map_or(u16::from(bar.height > 3), |notice| notice.height(bar));
        let rows = bar.height - bar_rows;
        let mut popup_area = bar.take_rows(rows);
        let area =
            match self.screens.last().is_some_and(|screen| screen.scope().shape == Shape::Line) {
                true => popup_area.take_rows(rows.saturating_sub(1)),
                false => popup_area,
            };
        match self.screens.iter().rfind(|screen| screen.scope().shape == Shape::Whole) {
            Some(screen) => screen.draw(canvas, area, context),
            None => {
                let phone = PhoneWidget::new(&self.phone_panel, context);
                views::draw(
                    self.view,
                    canvas,
                    area,
                    &Panels { context, phone, numbers: &self.numbers },
                );
            }
        }
        if let Some(popup) =
            self.screens.last().filter(|screen| screen.scope().shape != Shape::Whole)
        {
            canvas.places.targets.clear();
            popup.draw(canvas, popup_area, context);
        }
        match (&self.notice, &context.loading) {
            (Some(notice), _) => notice.draw(canvas, bar),
            (None, Some(loading)) if self.screens.is_empty() => loading.draw(canvas, bar),
            (None, _) => hints::draw(canvas, bar, self.hints()),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let (scope, is_editing) = (self.scope(), self.text.editor.is_some());
        if self.is_navigating() {
            let hint = |&(key, word): &(&str, _)| Hint {
                key: key.into(),
                needs_ctrl: false,
                word,
                action: None,
            };
            return KeypadNavigation::hints(scope).iter().map(hint).collect();
        }
        hints::of(scope, &self.context.keys, |action| match action {
            Action::Save => is_editing,
            Action::Focus(Focus::Numbers) => !is_editing,
            _ if action == edit::FIND.scope.show() => is_editing,
            Action::OpenFile => !is_editing && self.screens.is_empty(),
            Action::NextView | Action::NextTheme => scope == phone::SCOPE,
            Action::Help => scope != popups::HELP,
            _ => true,
        })
    }
}
