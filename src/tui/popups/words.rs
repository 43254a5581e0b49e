//! The user's own and hidden words.

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::Rect;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use crate::dictionary::{MAX_LETTERS, WordList};
use crate::engine::word_ending;
use crate::input::{excerpt, printable};
use crate::phone::{Change, Phone};
use crate::tui::kit::action::{Action, Trigger, WordsAction};
use crate::tui::kit::canvas::{Canvas, take_rows};
use crate::tui::kit::effect::{Effect, Effects, warn};
use crate::tui::kit::keymap::Scope;
use crate::tui::kit::screen::{Screen, ScreenContext};

const SIZE: (u16, u16) = (54, 17);

pub(in crate::tui) struct MyWords {
    input: Input,
    selected: Option<usize>,
    /// The word in the input was put there for the user, so typing replaces it.
    is_untouched: bool,
}

impl MyWords {
    /// Opens on the selected candidate, or on the word before the cursor.
    pub(in crate::tui) fn for_word_at_hand(phone: &Phone) -> MyWords {
        let before = || word_ending(phone.around_cursor().0.trim_end()).to_owned();
        let word = phone.shown().map_or_else(before, |shown| shown.text);
        MyWords { input: Input::new(word), selected: None, is_untouched: true }
    }

    fn change(&mut self, action: WordsAction, phone: &Phone) -> Effects {
        let word = self.input.value().trim().to_owned();
        if let Err(refusal) = WordList::new(phone.dictionary().layout()).push(&word, None) {
            return warn(format!("{}: {refusal}", excerpt(&word)));
        }
        let (change, result): (fn(String) -> Change, _) = match action {
            WordsAction::Add => (Change::Add, "is offered from now on"),
            WordsAction::Hide => (Change::Hide, "is no longer offered"),
            WordsAction::Forget => (Change::Forget, "is forgotten"),
        };
        (self.input, self.selected) = (Input::default(), None);
        vec![Effect::Tell(format!("{} {result}", excerpt(&word))), Effect::Change(change(word))]
    }
}

fn listed(phone: &Phone) -> impl Iterator<Item = (&String, &'static str)> {
    let words = phone.personal_words();
    let own = words.own.iter().map(|word| (word, "own"));
    own.chain(words.hidden.iter().map(|word| (word, "hidden")))
}

impl Screen for MyWords {
    fn scope(&self) -> Scope {
        super::keys::WORDS
    }

    fn act(&mut self, action: Action, _: Trigger, context: &ScreenContext) -> Effects {
        match action {
            Action::Words(action) => return self.change(action, context.phone),
            Action::Scroll(rows) => {
                let position = self.selected.map_or(0, |at| at.saturating_add_signed(rows.into()));
                if let Some((word, _)) = listed(context.phone).nth(position) {
                    let input = Input::new(word.clone());
                    *self = MyWords { input, selected: Some(position), is_untouched: true };
                }
            }
            _ => {}
        }
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, _: &ScreenContext) -> Effects {
        if std::mem::take(&mut self.is_untouched) && key.code.as_char().is_some() {
            self.input.reset();
        }
        self.input.handle_event(&Event::Key(key));
        Effects::new()
    }

    fn paste(&mut self, text: &str, _: &ScreenContext) -> Effects {
        let word: String = text.trim().chars().take(2 * MAX_LETTERS).collect();
        self.input = Input::new(printable(&word).into_owned());
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let (theme, phone) = (canvas.theme, context.phone);
        let title = format!("My words ─ {}", phone.dictionary().layout().name());
        let mut inside = canvas.popup(area, SIZE, &title);
        canvas.targets.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        let mut row = take_rows(&mut inside, 1);
        canvas.put(&mut row, "> ", theme.selected);
        canvas.input(row, &self.input);
        take_rows(&mut inside, 1);
        if listed(phone).next().is_none() {
            let text = "None yet. Words that you add or spell are offered in every mode, and words \
                        that you hide in none.";
            canvas.paragraph(inside, text, theme.faint);
        }
        let first = self.selected.map_or(0, |at| (at + 1).saturating_sub(inside.height.into()));
        for (mut row, (position, (word, kind))) in
            inside.rows().zip(listed(phone).enumerate().skip(first))
        {
            let style = canvas.put_marker(&mut row, self.selected == Some(position));
            canvas.put_right(&mut row, kind, theme.faint);
            canvas.put_cut(&mut row, word, style);
        }
    }
}
