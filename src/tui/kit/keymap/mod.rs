//! Which key does what. The keymap handles the keys, and names them in the help, hints and notices.

mod advice;
mod chord;
mod scope;

use std::iter;

use crossterm::event::KeyEvent;

use super::action::Action;
use crate::session::Scheme;
pub(crate) use chord::Chord;
pub(crate) use chord::{Class, normalized};
pub(crate) use scope::{Binding, Scope, bind};

const NO_KEY: &str = "(no key)";

#[derive(Clone)]
pub(crate) struct Keymap {
    tables: Vec<(Scope, Vec<Binding>)>,
}

impl Keymap {
    /// The default keys of these scopes, and those that hold everywhere.
    pub(crate) fn new(scopes: impl Iterator<Item = Scope>) -> Keymap {
        let table = |scope: Scope| (scope, scope.defaults.to_vec());
        Keymap { tables: scopes.chain([Scope::EVERYWHERE]).map(table).collect() }
    }

    pub(crate) fn add(&mut self, scope: Scope, binding: Binding) {
        if let Some(table) = self.tables.iter_mut().find(|table| table.0 == scope) {
            table.1.push(binding);
        }
    }

    pub(crate) fn scopes(&self) -> impl Iterator<Item = Scope> {
        self.tables.iter().map(|table| table.0)
    }

    /// The bindings of this scope alone.
    pub(crate) fn of(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.tables.iter().find(|table| table.0 == scope).map_or(&[][..], |table| &table.1).iter()
    }

    /// The bindings of a scope, and then those that hold everywhere.
    pub(crate) fn in_force(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.of(scope).chain(self.of(Scope::EVERYWHERE))
    }

    pub(crate) fn action_for(&self, scope: Scope, key: KeyEvent) -> Option<Action> {
        let find = |scope, by_class: bool| {
            let fits =
                |chord: &Chord| matches!(chord, Chord::AnyOf(_)) == by_class && chord.fits(key);
            self.of(scope).find(|binding| binding.chords.iter().any(fits))
        };
        let within = |scope| find(scope, false).or_else(|| find(scope, true));
        within(scope).or_else(|| within(Scope::EVERYWHERE)).map(|binding| binding.action)
    }

    /// The keys of a binding that work in the scope, whose own bindings come before any other.
    pub(crate) fn keys_of<'a>(
        &'a self,
        scope: Scope,
        binding: &'a Binding,
    ) -> impl Iterator<Item = Chord> + 'a {
        binding.chords.iter().copied().filter(move |chord| {
            self.of(scope)
                .find(|own| own.chords.contains(chord))
                .is_none_or(|own| own.action == binding.action)
        })
    }

    /// The first key that does this, as the screen names it: `Ctrl-L`, `Tab` or `*`.
    pub(crate) fn label(&self, action: impl Into<Action>) -> String {
        let action = action.into();
        let found = self.scopes().find_map(|scope| self.first_key(scope, action));
        found.map_or(NO_KEY.into(), Chord::label)
    }

    /// The same for an action that several scopes have, such as [`Action::Confirm`].
    pub(crate) fn label_in(&self, scope: Scope, action: impl Into<Action>) -> String {
        self.first_key(scope, action.into()).map_or(NO_KEY.into(), Chord::label)
    }

    fn first_key(&self, scope: Scope, action: Action) -> Option<Chord> {
        let bound = self.in_force(scope).filter(|binding| binding.action == action);
        bound.flat_map(|binding| self.keys_of(scope, binding)).next()
    }

    /// Gives an action these keys, and takes them from whatever had them. Says whether the scope
    /// has such an action.
    pub(crate) fn rebind(&mut self, scope: Scope, name: &str, chords: &[Chord]) -> bool {
        // A key that held everywhere already is left to the scopes that use it in their own way.
        let had = self.of(scope).find(|binding| binding.name == name);
        let had = had.map(|binding| binding.chords.to_vec()).unwrap_or_default();
        let mut is_known = false;
        let tables = self.tables.iter_mut();
        for (its_scope, binding) in
            tables.flat_map(|(scope, table)| iter::repeat(*scope).zip(table))
        {
            if its_scope == scope && binding.name == name && !name.is_empty() {
                (binding.chords, is_known) = (chords.to_vec().into(), true);
            } else if its_scope == scope || scope == Scope::EVERYWHERE {
                binding
                    .chords
                    .to_mut()
                    .retain(|chord| !chords.contains(chord) || had.contains(chord));
            }
        }
        is_known
    }

    /// Makes the help and the hints say what the keys do in this scheme.
    pub(crate) fn describe(&mut self, scheme: Scheme) {
        if scheme == Scheme::Handset {
            for binding in self.tables.iter_mut().flat_map(|table| &mut table.1) {
                (binding.hint, binding.help) =
                    binding.on_handset.unwrap_or((binding.hint, binding.help));
            }
        }
    }
}
