//! Help, made from the table that handles the keys.

use crossterm::event::KeyCode;

use crate::tui::kit::Chord::{Char, Ctrl, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Effects, Keymap, Rect, Scope, Screen, ScreenContext, Scroll, Shape,
    Style, Trigger, bind, wrapped,
};

pub const HELP: Scope = Scope::new("help", "Help", KEYS).shaped(Shape::Choices);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("down", &[Key(KeyCode::Down), Char('*'), Char('2')], Action::Scroll(1), "down", "Scroll down"),
    bind("up", &[Key(KeyCode::Up), Char('8')], Action::Scroll(-1), "up", "Scroll up"),
    bind("page-down", &[Key(KeyCode::PageDown), Char(' '), Char('+')], Action::Page(1), "page", "A page down"),
    bind("page-up", &[Key(KeyCode::PageUp), Char('/')], Action::Page(-1), "", "A page up"),
    bind("close", &[Key(KeyCode::Esc), Key(KeyCode::Enter), Char('-'), Char('q'), Ctrl('g'), Key(KeyCode::F(1))], Action::ClosePopup, "close", "Close"),
];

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
        let (mut rows, mut listed) = (Vec::new(), vec![HELP]);
        for scope in [self.first, Scope::EVERYWHERE].into_iter().chain(keys.scopes()) {
            if listed.contains(&scope) {
                continue;
            }
            listed.push(scope);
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
        HELP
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
        let Scroll { top, page } = canvas.scroll(HELP, inside, self.scroll, rows.len(), None);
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
            let mut border = Rect { y: inside.bottom(), height: inside.height.min(1), ..inside };
            canvas.title_right(&mut border, "↓ more", theme.faint);
        }
    }
}
