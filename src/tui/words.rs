//! The user's own and hidden words.

use crossterm::event::{KeyCode, KeyEvent};

use crate::dictionary::own_word;
use crate::input::{excerpt, printable};
use crate::keypad::word_ending;
use crate::phone::{Change, Phone};
use crate::tui::kit::Chord::{Ctrl, Key};
use crate::tui::kit::{
    Action, Binding, Canvas, Effects, Input, Rect, Scope, Screen, ScreenContext, ScreenKind,
    Trigger, WordsAction, bind, edit_line, open, tell, warn,
};
use crate::tui::phone;

/// More than any own word may have, so that a longer paste is refused and not cut.
const MAX_PASTED_CHARS: usize = 4096;

const SIZE: (u16, u16) = (54, 17);

pub(crate) const SCREEN: ScreenKind = ScreenKind::opened_by(
    SCOPE,
    phone::SCOPE,
    bind("words", &[Ctrl('n')], SCOPE.show(), "words", "My words: add, hide, forget"),
    |context| open(MyWords::for_word_at_hand(context.phone())),
);

pub(crate) const SCOPE: Scope = Scope::new("words", "My words", KEYS);

#[rustfmt::skip]
static KEYS: &[Binding] = &[
    bind("add", &[Key(KeyCode::Enter)], Action::Words(WordsAction::Add), "add", "Offer the word in every mode"),
    bind("hide", &[Ctrl('x')], Action::Words(WordsAction::Hide), "hide", "Never offer it, even if it is built in"),
    bind("forget", &[Ctrl('f')], Action::Words(WordsAction::Forget), "forget", "Take back adding, hiding and learning"),
    bind("down", &[Key(KeyCode::Down)], Action::Scroll(1), "", "Pick the next word of the list"),
    bind("up", &[Key(KeyCode::Up)], Action::Scroll(-1), "", "Pick the one before"),
    bind("close", &[Key(KeyCode::Esc), Ctrl('n')], Action::ClosePopup, "close", "Close"),
];

struct MyWords {
    input: Input,
    selected: Option<usize>,
    /// The word in the input was put there for the user, so typing replaces it.
    is_untouched: bool,
}

impl MyWords {
    /// Opens on the selected candidate, or on the word before the cursor.
    fn for_word_at_hand(phone: &Phone) -> MyWords {
        let before = || word_ending(phone.around_cursor().0.trim_end()).to_owned();
        let word = phone.shown().map_or_else(before, |shown| shown.text);
        MyWords { input: Input::new(word), selected: None, is_untouched: true }
    }

    fn change(&mut self, action: WordsAction, phone: &mut Phone) -> Effects {
        let word = match own_word(self.input.value().trim(), phone.dictionary().layout()) {
            Ok(word) => word,
            Err(refusal) => return warn(format!("{}: {refusal}", excerpt(self.input.value()))),
        };
        let (change, result): (fn(String) -> Change, _) = match action {
            WordsAction::Add => (Change::Add, "is offered from now on"),
            WordsAction::Hide => (Change::Hide, "is no longer offered"),
            WordsAction::Forget => (Change::Forget, "is forgotten"),
        };
        (self.input, self.selected) = (Input::default(), None);
        let notice = format!("{} {result}", excerpt(&word));
        phone.apply(change(word));
        tell(notice)
    }
}

fn listed(phone: &Phone) -> impl Iterator<Item = (&String, &'static str)> {
    let words = phone.personal_words();
    let own = words.own.iter().map(|word| (word, "own"));
    own.chain(words.hidden.iter().map(|word| (word, "hidden")))
}

impl Screen for MyWords {
    fn scope(&self) -> Scope {
        SCOPE
    }

    fn act(&mut self, action: Action, _: Trigger, context: &mut ScreenContext) -> Effects {
        match action {
            Action::Words(action) => return self.change(action, context.session.phone_mut()),
            Action::Scroll(rows) => {
                let position = self.selected.map_or(0, |at| at.saturating_add_signed(rows.into()));
                if let Some((word, _)) = listed(context.phone()).nth(position) {
                    let input = Input::new(word.clone());
                    *self = MyWords { input, selected: Some(position), is_untouched: true };
                }
            }
            _ => {}
        }
        Effects::new()
    }

    fn type_key(&mut self, key: KeyEvent, _: &mut ScreenContext) -> Effects {
        if std::mem::take(&mut self.is_untouched) && key.code.as_char().is_some() {
            self.input.reset();
        }
        edit_line(&mut self.input, key);
        Effects::new()
    }

    fn paste(&mut self, text: &str, _: &mut ScreenContext) -> Effects {
        let word: String = text.trim().chars().take(MAX_PASTED_CHARS).collect();
        self.input = Input::new(printable(&word).into_owned());
        Effects::new()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
        let (theme, phone) = (canvas.theme, context.phone());
        let title = format!("My words in {}", phone.dictionary().layout().title());
        let mut inside = canvas.popup(area, SIZE, &title);
        canvas.on_wheel(area, Action::Scroll(-1), Action::Scroll(1));
        canvas.prompt(inside.take_rows(1), &self.input);
        inside.take_rows(1);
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
