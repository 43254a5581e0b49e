//! Help, made from the table that handles the keys.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Popup;
use crate::phone::Phone;
use crate::tui::action::Action;
use crate::tui::app::App;
use crate::tui::bindings::{Scope, TABLE};
use crate::tui::canvas::{Canvas, take_columns, wrapped};

const WIDTH: u16 = 76;
const KEYS_WIDTH: u16 = 14;

pub(in crate::tui) struct Help {
    first: Scope,
    top: usize,
    page: usize,
}

enum Row {
    Heading(&'static str),
    Keys(String, &'static str),
}

impl Help {
    /// Puts first the keys of the place where help was asked for.
    pub(in crate::tui) fn starting_with(first: Scope) -> Help {
        Help { first, top: 0, page: 1 }
    }

    fn rows(&self, help_width: u16) -> Vec<Row> {
        let mut sections: Vec<_> =
            TABLE.iter().filter(|(scope, _)| *scope != Scope::Help).collect();
        sections.sort_by_key(|(scope, _)| (*scope != self.first, *scope != Scope::Everywhere));
        let mut rows = Vec::new();
        for (scope, bindings) in sections {
            rows.push(Row::Heading(scope.title()));
            for binding in *bindings {
                let labels: Vec<_> = binding.chords.iter().map(|chord| chord.label()).collect();
                let mut keys = labels.join(" ");
                let lines = wrapped(binding.help, help_width);
                rows.extend(lines.map(|line| Row::Keys(std::mem::take(&mut keys), line)));
            }
            rows.push(Row::Heading(""));
        }
        rows.push(Row::Keys("^".into(), "Means Ctrl. The mouse clicks keys and candidates"));
        rows
    }
}

impl Popup for Help {
    fn scope(&self) -> Scope {
        Scope::Help
    }

    fn act(&mut self, action: Action, _app: &mut App) {
        let rows = match action {
            Action::Scroll(rows) => isize::from(rows),
            Action::Page(pages) => isize::from(pages) * self.page as isize,
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(rows);
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _phone: &Phone) {
        let theme = canvas.theme;
        let inside = canvas.popup(area, (WIDTH, area.height), "Help");
        canvas.targets.on_wheel(area, Action::Scroll(-3), Action::Scroll(3));
        let keys_width = KEYS_WIDTH.min(inside.width / 3);
        let rows = self.rows(inside.width - keys_width);
        self.page = inside.height.into();
        self.top = self.top.min(rows.len().saturating_sub(self.page));
        for (mut line, row) in inside.rows().zip(&rows[self.top..]) {
            match row {
                Row::Heading(title) => canvas.put(&mut line, title, theme.strong),
                Row::Keys(keys, help) => {
                    canvas.put(&mut take_columns(&mut line, keys_width), keys, theme.accent);
                    canvas.put(&mut line, help, Style::new())
                }
            };
        }
        if self.top + self.page < rows.len() {
            canvas.title_right(
                &mut Rect { y: inside.bottom(), height: 1, ..inside },
                "↓ more",
                theme.faint,
            );
        }
    }
}
