//! Which key does what. The keymap handles the keys, and names them in the help, hints and notices.

use std::borrow::Cow;

use crossterm::event::KeyEvent;

use super::action::{Action, NumbersAction};
use super::chord::Chord;
use super::scope::{Binding, Scope};
use crate::input::Hint;
use crate::session::Scheme;

const NO_KEY: &str = "(no key)";

#[derive(Clone)]
pub struct Keymap {
    tables: Vec<(Scope, Cow<'static, [Binding]>)>,
}

impl Keymap {
    /// The default keys of these scopes, and those that hold everywhere.
    pub fn new(scopes: impl Iterator<Item = Scope>) -> Keymap {
        let table = |scope: Scope| (scope, scope.defaults.into());
        Keymap { tables: scopes.chain([Scope::EVERYWHERE]).map(table).collect() }
    }

    pub fn add(&mut self, scope: Scope, binding: Binding) {
        if let Some(table) = self.tables.iter_mut().find(|table| table.0 == scope) {
            table.1.to_mut().push(binding);
        }
    }

    pub fn scopes(&self) -> impl Iterator<Item = Scope> {
        self.tables.iter().map(|table| table.0)
    }

    /// The bindings of this scope alone.
    pub fn of(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.tables.iter().find(|table| table.0 == scope).map_or(&[][..], |table| &table.1).iter()
    }

    /// Those of them that `config.toml` can change.
    pub fn named(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.of(scope).filter(|binding| !binding.name.is_empty())
    }

    /// The bindings of a scope, and then those that hold everywhere.
    pub fn in_force(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.of(scope).chain(self.of(Scope::EVERYWHERE))
    }

    pub fn action_for(&self, scope: Scope, key: KeyEvent) -> Option<Action> {
        let find = |scope, by_class: bool| {
            let fits =
                |chord: &Chord| matches!(chord, Chord::AnyOf(_)) == by_class && chord.fits(key);
            self.of(scope).find(|binding| binding.chords.iter().any(fits))
        };
        let within = |scope| find(scope, false).or_else(|| find(scope, true));
        within(scope).or_else(|| within(Scope::EVERYWHERE)).map(|binding| binding.action)
    }

    /// The first key of a binding that works in the scope, whose own bindings come before any other.
    pub fn key_of(&self, scope: Scope, binding: &Binding) -> Option<Chord> {
        let taker = |chord| self.of(scope).find(|own| own.chords.contains(chord));
        let works = |chord: &_| taker(*chord).is_none_or(|own| own.action == binding.action);
        binding.chords.iter().find(works).copied()
    }

    /// The first key that does this, as the screen names it: `Ctrl-L`, `Tab` or `*`.
    pub fn label(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        let found = self.scopes().find_map(|scope| self.first_key(scope, action));
        found.map_or(NO_KEY.into(), Chord::label)
    }

    /// The same for an action that several scopes have, such as [`Action::Confirm`].
    pub fn label_in(&self, scope: Scope, action: impl Into<Action>) -> String {
        self.first_key(scope, action.into()).map_or(NO_KEY.into(), Chord::label)
    }

    fn first_key(&self, scope: Scope, action: Action) -> Option<Chord> {
        let mut bound = self.in_force(scope).filter(|binding| binding.action == action);
        bound.find_map(|binding| self.key_of(scope, binding))
    }

    /// Gives an action these keys, and takes them from whatever had them. Says whether the scope
    /// has such an action.
    pub fn rebind(&mut self, scope: Scope, name: &str, chords: &[Chord]) -> bool {
        let Some(meant) = self.named(scope).find(|binding| binding.name == name) else {
            return false;
        };
        // A key that held everywhere already is left to the scopes that use it in their own way.
        let had = meant.chords.to_vec();
        for (its_scope, table) in &mut self.tables {
            for binding in table.to_mut() {
                if *its_scope == scope && binding.name == name {
                    binding.chords = chords.to_vec().into();
                } else if *its_scope == scope || scope == Scope::EVERYWHERE {
                    binding
                        .chords
                        .to_mut()
                        .retain(|key| !chords.contains(key) || had.contains(key));
                }
            }
        }
        true
    }

    /// Makes the help and the hints say what the keys do in this scheme.
    pub fn describe(&mut self, scheme: Scheme) {
        if scheme == Scheme::Handset {
            for binding in self.tables.iter_mut().flat_map(|table| table.1.to_mut()) {
                (binding.hint, binding.help) =
                    binding.on_handset.unwrap_or((binding.hint, binding.help));
            }
        }
    }

    /// What to do about a hint here. The screen never advises a flag.
    pub fn advice(&self, hint: &Hint) -> Option<String> {
        let open = self.label(Action::OpenFile);
        Some(match hint {
            Hint::Language(Some(name)) => {
                let key = self.label(Action::PickLanguage);
                format!("they fit {name}, and {key} lists the languages")
            }
            Hint::Language(None) => format!("{open} opens a layout file for it"),
            Hint::Dictionary => format!("{open} opens a dictionary"),
            Hint::OtherEncoding => "if it looks wrong, save it as UTF-8".into(),
            Hint::Utf16 => "if it is text, save it as UTF-8".into(),
            Hint::Region => format!("{} sets the region", self.label(NumbersAction::Region)),
            Hint::Letters => {
                format!("{} reads the letters as keys", self.label(NumbersAction::Accept))
            }
            Hint::Find | Hint::NotStrict => return None,
            Hint::Column => "a column with the title Phone is always read".into(),
            Hint::Sheet => "save it as a file of its own to open it".into(),
        })
    }
}
