//! The pop-up that lists every language.

use crossterm::event::{KeyCode, KeyEvent};
use unicode_normalization::UnicodeNormalization;

use super::switch;
use crate::dictionary::WordSources;
use crate::session::{LanguageRequest, Languages};
use crate::tui::kit::Chord::{Char, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Effect, Effects, Input, PhoneAction, Rect, Scope, Screen,
    ScreenContext, ScreenKind, Trigger, bind, edit_line, open,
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
static KEYS: &[Binding] = &[
    bind("use", &[Key(KeyCode::Enter)], Action::Confirm, "use", "Type in this language, and keep it at hand"),
    bind("keep", &[Char(' ')], Action::KeepLanguage, "keep or drop", "Put it among those at hand, or take it out"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "", "Pick the next language"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "Pick the one before"),
    bind("page-down", &[Key(KeyCode::PageDown)], Action::Page(1), "", "A page down"),
    bind("page-up", &[Key(KeyCode::PageUp)], Action::Page(-1), "", "A page up"),
    bind("close", &[Key(KeyCode::Esc)], Action::ClosePopup, "close", "Close"),
];

#[derive(Default)]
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

/// In lower case and without accents.
fn plain(text: &str) -> String {
    text.nfd().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl LanguagePicker {
    fn new(languages: &Languages) -> LanguagePicker {
        let entry = |sources: &WordSources| LanguageEntry {
            code: sources.layout.name().to_lowercase(),
            title: sources.layout.title().to_owned(),
            english_title: sources.layout.english_title().to_owned(),
            has_words: sources.has_words(),
        };
        let mut rows: Vec<_> = languages.sources().map(entry).collect();
        for code in languages.catalog().codes() {
            if rows.iter().all(|row| row.code != code) {
                rows.push(match languages.catalog().language(&code) {
                    Ok(Some(sources)) => entry(&sources),
                    // A damaged pack is listed by its code, and says what is wrong when it is picked.
                    _ => LanguageEntry { title: code.clone(), code, ..LanguageEntry::default() },
                });
            }
        }
        let place = |code: &str| languages.ring().iter().position(|kept| kept == code);
        rows.sort_by_cached_key(|row| (place(&row.code).unwrap_or(usize::MAX), row.code.clone()));
        let current = languages.current().layout.name().to_lowercase();
        let selected = rows.iter().position(|row| row.code == current).unwrap_or(0);
        LanguagePicker { rows, search: Input::default(), selected }
    }

    /// Those whose code starts as the search does, then their own name, then their English one.
    fn choices(&self) -> Vec<&LanguageEntry> {
        let (search, mut ranks) = (plain(self.search.value()), [const { Vec::new() }; 3]);
        for row in &self.rows {
            let names = [&row.code, &row.title, &row.english_title];
            if let Some(rank) = names.iter().position(|name| plain(name).starts_with(&search)) {
                ranks[rank].push(row);
            }
        }
        ranks.concat()
    }
}

impl Screen for LanguagePicker {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, _: Trigger, context: &mut ScreenContext) -> Effects {
        let choices = self.choices();
        let place = if let Action::Pick(place) = action { place } else { self.selected };
        let Some(code) = choices.get(place).map(|row| row.code.clone()) else {
            return Effects::new();
        };
        let rows = match action {
            Action::Scroll(rows) => rows,
            Action::Page(pages) => pages * (SIZE.1 / 2) as i16,
            Action::KeepLanguage => {
                return switch::request(&LanguageRequest::Toggle(code), context);
            }
            Action::Confirm | Action::Pick(_) => {
                let effects = switch::request(&LanguageRequest::Use(code), context);
                return [Effect::Close].into_iter().chain(effects).collect();
            }
            _ => 0,
        };
        self.selected = place.saturating_add_signed(rows.into()).min(choices.len() - 1);
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        if edit_line(&mut self.search, key) {
            self.selected = 0;
        }
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let (faint, choices) = (canvas.theme.faint, self.choices());
        let mut inside = canvas.popup(area, SIZE, "Languages");
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        canvas.prompt(inside.take_rows(1), &self.search);
        let next = context.keys.label(PhoneAction::NextLanguage);
        let legend = format!("Type a name. {next} steps through those with [x].");
        canvas.put_cut(&mut inside.take_rows(1), &legend, faint);
        if choices.is_empty() {
            let text = "No language starts so. `ninekey languages add` adds one.";
            canvas.paragraph(inside, text, faint);
        }
        let top = (self.selected + 1).saturating_sub(inside.height.into());
        for (mut row, place, style) in canvas.list(inside, top..choices.len(), Some(self.selected))
        {
            let LanguageEntry { code, title, english_title, has_words } = choices[place];
            let is_kept = context.languages().ring().contains(code);
            canvas.put(&mut row, if is_kept { "[x] " } else { "[ ] " }, style);
            canvas.put(&mut row, &format!("{code:3} "), faint);
            canvas.put_cut(&mut row, title, style);
            let remark = if *has_words { english_title } else { "no pack" };
            canvas.put_right(&mut row, &format!(" {remark}"), faint);
        }
    }
}
