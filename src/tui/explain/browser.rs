//! The dictionary, word by word in the order of their keys, with the engines' reasons beside it.

use crossterm::event::KeyCode;

use super::keys::BROWSER;
use super::prompt::{self, Prompt};
use crate::dictionary::{Dictionary, MAX_EDITED, MAX_LETTERS, WordId};
use crate::engine::Engine;
use crate::engine::explain::short;
use crate::input::grouped;
use crate::keypad::Key;
use crate::tui::kit::{
    Action, BrowserAction, Canvas, Chord, Effects, Rect, Scope, Screen, ScreenContext, ScreenKind,
    Scroll, Trigger, bind, last_keys, open, warn,
};
use crate::tui::phone;

pub(crate) const BROWSER_SCREEN: ScreenKind = ScreenKind::opened_by(
    BROWSER,
    phone::SCOPE,
    bind("dictionary", &[Chord::Key(KeyCode::F(7))], BROWSER.show(), "", HELP),
    |context| open(Browser::new(context)),
);
const HELP: &str = "Browse the dictionary, and change a small one";

struct Browser {
    /// The keys that are explained. Without any, the selected word's are.
    keys: Vec<Key>,
    selected: WordId,
    scroll: Scroll,
}

impl Browser {
    fn new(context: &ScreenContext) -> Browser {
        let keys = context.press_log.keys_at_hand(context.phone()).to_vec();
        let mut browser = Browser { keys, selected: 0, scroll: Scroll::default() };
        browser.go_to_keys(context.phone().dictionary());
        browser
    }

    fn go_to_keys(&mut self, dictionary: &Dictionary) {
        let first = dictionary.loaded_under(&self.keys).next();
        if let Some(first) = first.filter(|_| !self.keys.is_empty()) {
            (self.selected, self.scroll.top) = (first, first.saturating_sub(1));
        }
    }

    /// The selection stays in the list when a change has shortened it.
    fn selected(&self, dictionary: &Dictionary) -> Option<WordId> {
        dictionary.loaded_under(&[]).last().map(|last| self.selected.min(last))
    }

    fn change_keys(&mut self, action: BrowserAction, trigger: Trigger, context: &ScreenContext) {
        let (typed, dictionary) = (trigger.character(), context.phone().dictionary());
        let digit = typed.and_then(Key::from_char);
        let digit = digit.map(|key| context.session.orientation().translate(key));
        match (action, digit.or_else(|| dictionary.layout().key_for(typed?))) {
            (BrowserAction::RemoveKey, _) => _ = self.keys.pop(),
            (BrowserAction::ClearKeys, _) | (_, Some(Key::SPACE)) => self.keys.clear(),
            (_, key) => self.keys.extend(key.filter(|_| self.keys.len() < MAX_LETTERS)),
        }
        self.go_to_keys(dictionary);
    }

    fn edit(&self, action: Action, context: &mut ScreenContext) -> Effects {
        let dictionary = &context.phone().dictionary().clone();
        if dictionary.loaded_under(&[]).len() > MAX_EDITED {
            let (open, most) = (context.keys.label(Action::OpenFile), grouped(MAX_EDITED));
            return warn(format!(
                "Only a dictionary of up to {most} words can be changed here. {open} offers small samples"
            ));
        }
        match (action, self.selected(dictionary)) {
            (Action::Browser(BrowserAction::Save), _) => open(Prompt::file_name(context)),
            (Action::Browser(BrowserAction::Add), _) | (_, None) => {
                open(Prompt::entry(None, dictionary))
            }
            (Action::Browser(BrowserAction::Delete), id) => {
                prompt::change(id, None, context).unwrap_or_else(warn)
            }
            (Action::Browser(BrowserAction::Weigh(steps)), Some(id)) => {
                let entry = (&*dictionary.text(id), dictionary.stepped_weight(id, steps));
                prompt::change(Some(id), Some(entry), context).unwrap_or_else(warn)
            }
            (_, id) => open(Prompt::entry(id, dictionary)),
        }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, dictionary: &Dictionary) {
        let (theme, selected) = (canvas.theme, self.selected(dictionary));
        let list = canvas.panel(area, true, "Dictionary");
        let count = dictionary.loaded_under(&[]).len();
        if !self.keys.is_empty() {
            let keys = format!("keys {}", last_keys(&self.keys, 8));
            canvas.title_right(&mut area.border_row(area.y), &keys, theme.selected);
        }
        let mut bottom = area.border_row(area.bottom().saturating_sub(1));
        let number = grouped(selected.map_or(0, |id| id + 1));
        canvas.title_right(&mut bottom, &format!("{number} of {}", grouped(count)), theme.faint);
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));

        let ids = canvas.scroll(BROWSER, list, self.scroll, count, selected).top..count;
        let key_counts = ids.clone().take(list.height.into()).map(|id| dictionary.key_count(id));
        let key_columns = (key_counts.max().unwrap_or(0) as u16).min(list.width / 3);
        let matching = dictionary.loaded_under(&self.keys);
        for (mut row, id, style) in canvas.list(list, ids, selected) {
            let (key_style, style) = match matching.contains(&id) {
                true => (theme.accent, style),
                false => (theme.faint, if selected == Some(id) { style } else { theme.faint }),
            };
            let weight = match dictionary.is_hidden(id) {
                true => "hidden".into(),
                false => short(dictionary.amount(dictionary.weight(id))),
            };
            canvas.put_right(&mut row, &format!(" {weight}"), style);
            let keys: String = dictionary.keys_of(id).into_iter().map(Key::to_char).collect();
            canvas.put_cut(&mut row.take_columns(key_columns), &keys, key_style);
            row.take_columns(1);
            canvas.put_cut(&mut row, &dictionary.text(id), style);
        }
    }
}

impl Screen for Browser {
    fn scope(&self) -> Scope {
        BROWSER
    }

    fn act(&mut self, action: Action, trigger: Trigger, context: &mut ScreenContext) -> Effects {
        use BrowserAction::{AddKey, ClearKeys, RemoveKey};
        let selected = self.selected(context.phone().dictionary());
        let step = |rows| selected.unwrap_or(0).saturating_add_signed(rows);
        match action {
            Action::Scroll(rows) => self.selected = step(rows.into()),
            Action::Page(pages) => self.selected = step(pages as isize * self.scroll.page as isize),
            Action::Browser(BrowserAction::Select(id)) => self.selected = id,
            Action::Pick(id) if selected != Some(id) => self.selected = id,
            Action::Browser(action @ (AddKey | RemoveKey | ClearKeys)) => {
                self.change_keys(action, trigger, context)
            }
            Action::Browser(_) | Action::Confirm | Action::Pick(_) => {
                return self.edit(action, context);
            }
            _ => {}
        }
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let dictionary = context.phone().dictionary();
        let keys = match self.selected(dictionary) {
            Some(id) if self.keys.is_empty() => dictionary.keys_of(id),
            _ => self.keys.clone(),
        };
        let mut smart = context.phone().smart().clone();
        smart.set_pending(&keys);
        let area = super::engines::draw_around(canvas, area, context, &keys, &smart);
        self.draw_list(canvas, area, dictionary);
    }

    fn scrolled(&mut self, scroll: Scroll) {
        self.scroll = scroll;
    }
}
