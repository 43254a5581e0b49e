//! The pop-up that lists every language.

use crossterm::event::{KeyCode, KeyEvent};
use tui_input::Input;
use unicode_normalization::UnicodeNormalization;

use super::switch;
use crate::dictionary::WordSources;
use crate::session::{LanguageRequest, Languages};
use crate::tui::kit::Chord::{Char, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Effect, Effects, PhoneAction, Rect, Scope, Screen, ScreenContext,
    ScreenKind, Trigger, bind, edit_line, open,
};
use crate::tui::phone;

const SIZE: (u16, u16) = (52, 20);

pub(crate) const SCREEN: ScreenKind = ScreenKind::opened_by(
    SCOPE,
    phone::SCOPE,
    bind("languages", &[Key(KeyCode::F(8))], Action::PickLanguage, "", "List all languages"),
    |context| open(LanguagePicker::new(context.languages())),
);

const SCOPE: Scope = Scope::new("languages", "Languages", KEYS);

#[rustfmt::skip]
const KEYS: &[Binding] = &[
    bind("use", &[Key(KeyCode::Enter)], Action::Confirm, "use", "Type in this language, and keep it at hand"),
    bind("keep", &[Char(' ')], Action::KeepLanguage, "keep or drop", "Put it among those at hand, or take it out"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "", "Pick the next language"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "Pick the one before"),
    bind("page-down", &[Key(KeyCode::PageDown)], Action::Page(1), "", "A page down"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Page(-1), "", "A page up"),
    bind("close", &[Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
];

struct LanguageEntry {
    code: String,
    title: String,
    english_title: String,
    has_words: bool,
}

struct LanguagePicker {
    /// Those at hand when it opened, and then the others by code.
    rows: Vec<LanguageEntry>,
    search: Input,
    selected: usize,
}

impl LanguageEntry {
    fn of(sources: &WordSources) -> LanguageEntry {
        let layout = &sources.layout;
        LanguageEntry {
            code: layout.name().to_lowercase(),
            title: layout.title().to_owned(),
            english_title: layout.english_title().to_owned(),
            has_words: sources.has_words(),
        }
    }

    /// Lower is better.
    fn rank(&self, search: &str) -> Option<usize> {
        let starts = |name: &String| plain(name).starts_with(search);
        [&self.code, &self.title, &self.english_title].into_iter().position(starts)
    }
}

/// In lower case and without accents.
fn plain(text: &str) -> String {
    text.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl LanguagePicker {
    fn new(languages: &Languages) -> LanguagePicker {
        let mut rows: Vec<_> = languages.sources().map(LanguageEntry::of).collect();
        for code in languages.catalog().codes() {
            if rows.iter().all(|row| row.code != code) {
                // A damaged pack is listed by its code, and says what is wrong when it is picked.
                let damaged = || LanguageEntry {
                    title: code.clone(),
                    english_title: String::new(),
                    code: code.clone(),
                    has_words: false,
                };
                let sources = languages.catalog().language(&code).ok().flatten();
                rows.push(sources.as_ref().map_or_else(damaged, LanguageEntry::of));
            }
        }
        let place =
            |row: &LanguageEntry| languages.ring().iter().position(|code| *code == row.code);
        rows.sort_by_key(|row| (place(row).unwrap_or(usize::MAX), row.code.clone()));
        let current = languages.current().layout.name().to_lowercase();
        let selected = rows.iter().position(|row| row.code == current).unwrap_or(0);
        LanguagePicker { rows, search: Input::default(), selected }
    }

    fn choices(&self) -> Vec<&LanguageEntry> {
        let search = plain(self.search.value());
        let mut ranked: Vec<_> =
            self.rows.iter().filter_map(|row| Some((row.rank(&search)?, row))).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked.into_iter().map(|(_, row)| row).collect()
    }

    fn move_by(&mut self, rows: isize) -> Effects {
        let last = self.choices().len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(rows).min(last);
        Effects::new()
    }

    fn request(
        &self,
        place: usize,
        request: fn(String) -> LanguageRequest,
        context: &mut ScreenContext,
    ) -> Option<Effects> {
        Some(switch::request(&request(self.choices().get(place)?.code.clone()), context))
    }

    fn use_language(&self, place: usize, context: &mut ScreenContext) -> Effects {
        let effects = self.request(place, LanguageRequest::Use, context);
        effects.map_or_else(Effects::new, |effects| {
            [Effect::Close].into_iter().chain(effects).collect()
        })
    }
}

impl Screen for LanguagePicker {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, _: Trigger, context: &mut ScreenContext) -> Effects {
        match action {
            Action::Scroll(rows) => self.move_by(rows.into()),
            Action::Page(pages) => self.move_by(isize::from(pages) * (SIZE.1 / 2) as isize),
            Action::Confirm => self.use_language(self.selected, context),
            Action::Pick(place) => self.use_language(place, context),
            Action::KeepLanguage => {
                self.request(self.selected, LanguageRequest::Toggle, context).unwrap_or_default()
            }
            _ => Effects::new(),
        }
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        if edit_line(&mut self.search, key) {
            self.selected = 0;
        }
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let theme = canvas.theme;
        let mut inside = canvas.popup(area, SIZE, "Languages");
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        canvas.prompt(inside.take_rows(1), &self.search);
        let next = context.keys.label(PhoneAction::NextLanguage);
        let legend = format!("Type a name. {next} steps through those with [x].");
        canvas.put_cut(&mut inside.take_rows(1), &legend, theme.faint);
        let choices = self.choices();
        if choices.is_empty() {
            canvas.paragraph(
                inside,
                "No language starts so. `ninekey languages add` adds one.",
                theme.faint,
            );
        }
        let first = (self.selected + 1).saturating_sub(inside.height.into());
        for (mut row, (place, choice)) in
            inside.rows().zip(choices.into_iter().enumerate().skip(first))
        {
            canvas.on_click(row, Action::Pick(place));
            let style = canvas.put_marker(&mut row, place == self.selected);
            let tick =
                if context.languages().ring().contains(&choice.code) { "[x] " } else { "[ ] " };
            canvas.put(&mut row, tick, style);
            canvas.put(&mut row, &format!("{:3} ", choice.code), theme.faint);
            canvas.put_cut(&mut row, &choice.title, style);
            let remark = if choice.has_words { &choice.english_title } else { "no pack" };
            canvas.put_right(&mut row, &format!(" {remark}"), theme.faint);
        }
    }
}
