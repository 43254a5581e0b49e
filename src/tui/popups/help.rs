//! Help, made from the table that handles the keys.

use crate::tui::kit::{
    Action, Canvas, Effects, Keymap, Rect, Scope, Screen, ScreenContext, Scroll, Style, Trigger,
    wrapped,
};

const WIDTH: u16 = 76;
const KEYS_WIDTH: u16 = 18;

pub struct Help {
    first: Scope,
    scroll: Scroll,
}

enum HelpLine {
    Heading(&'static str),
    Keys(String, &'static str),
}

impl Help {
    /// Puts first the keys of the place where help was asked for.
    pub fn starting_with(first: Scope) -> Help {
        Help { first, scroll: Scroll::default() }
    }

    fn rows(&self, keys: &Keymap, help_width: u16) -> Vec<HelpLine> {
        let mut scopes: Vec<_> =
            keys.scopes().filter(|&scope| scope != super::keys::HELP).collect();
        scopes.sort_by_key(|&scope| (scope != self.first, scope != Scope::EVERYWHERE));
        let mut rows = Vec::new();
        for scope in scopes {
            rows.push(HelpLine::Heading(scope.title));
            for binding in keys.of(scope).filter(|binding| !binding.chords.is_empty()) {
                let labels: Vec<_> = binding.chords.iter().map(|chord| chord.label()).collect();
                let mut keys = labels.join(" ");
                let lines = wrapped(binding.help, help_width);
                rows.extend(lines.map(|line| HelpLine::Keys(std::mem::take(&mut keys), line)));
            }
            rows.push(HelpLine::Heading(""));
        }
        rows.push(HelpLine::Keys("The mouse".into(), "Clicks keys, candidates and hints"));
        rows
    }
}

impl Screen for Help {
    fn scope(&self) -> Scope {
        super::keys::HELP
    }

    fn act(&mut self, action: Action, _: Trigger, _: &mut ScreenContext) -> Effects {
        let rows = match action {
            Action::Scroll(rows) => isize::from(rows),
            Action::Page(pages) => isize::from(pages) * self.scroll.page as isize,
            _ => 0,
        };
        self.scroll.top = self.scroll.top.saturating_add_signed(rows);
        Effects::new()
    }

    fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &ScreenContext) {
        let theme = canvas.theme;
        let inside = canvas.popup(area, (WIDTH, area.height), "Help");
        canvas.on_wheel(area, Action::Scroll(-3), Action::Scroll(3));
        let keys_width = KEYS_WIDTH.min(inside.width / 3);
        let rows = self.rows(canvas.keys, inside.width - keys_width);
        let Scroll { top, page } =
            canvas.scroll(super::keys::HELP, inside, self.scroll, rows.len(), None);
        for (mut line, row) in inside.rows().zip(&rows[top..]) {
            match row {
                HelpLine::Heading(title) => canvas.put(&mut line, title, theme.strong),
                HelpLine::Keys(keys, help) => {
                    canvas.put_cut(&mut line.take_columns(keys_width), keys, theme.accent);
                    canvas.put(&mut line, help, Style::new())
                }
            };
        }
        if top + page < rows.len() {
            canvas.title_right(
                &mut Rect { y: inside.bottom(), height: inside.height.min(1), ..inside },
                "↓ more",
                theme.faint,
            );
        }
    }
}
