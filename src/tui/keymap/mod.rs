//! Which key does what. The keymap handles the keys, and names them in the help, hints and notices.

mod advice;
mod chord;
mod scope;

use std::borrow::Cow;

use crossterm::event::KeyEvent;

use super::action::Action;
use crate::phone::Scheme;
pub(crate) use chord::Chord;
pub(super) use chord::{Class, normalized};
pub(super) use scope::Scope;

#[derive(Clone)]
pub(super) struct Binding {
    /// What `config.toml` calls it. A class of characters has no name, and cannot be rebound.
    pub(super) name: &'static str,
    pub(super) chords: Cow<'static, [Chord]>,
    pub(super) action: Action,
    /// Its word in the hint bar, if it has one.
    pub(super) hint: &'static str,
    pub(super) help: &'static str,
}

/// A row of a scope's table. Within a scope a key's own binding wins over that of its class.
pub(super) const fn bind(
    name: &'static str,
    chords: &'static [Chord],
    action: Action,
    hint: &'static str,
    help: &'static str,
) -> Binding {
    Binding { name, chords: Cow::Borrowed(chords), action, hint, help }
}

#[derive(Clone)]
pub(crate) struct Keymap {
    bindings: Vec<(Scope, Binding)>,
}

impl Default for Keymap {
    fn default() -> Keymap {
        let rows = |scope: Scope| scope.defaults().iter().map(move |row| (scope, row.clone()));
        Keymap { bindings: Scope::ALL.iter().copied().flat_map(rows).collect() }
    }
}

impl Keymap {
    /// The bindings of this scope alone.
    pub(super) fn of(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.bindings.iter().filter(move |row| row.0 == scope).map(|row| &row.1)
    }

    /// The bindings of a scope, and then those that hold everywhere.
    pub(super) fn in_force(&self, scope: Scope) -> impl Iterator<Item = &Binding> {
        self.of(scope).chain(self.of(Scope::Everywhere))
    }

    pub(super) fn action_for(&self, scope: Scope, key: KeyEvent) -> Option<Action> {
        let find = |scope, by_class: bool| {
            let fits =
                |chord: &Chord| matches!(chord, Chord::AnyOf(_)) == by_class && chord.fits(key);
            self.of(scope).find(|binding| binding.chords.iter().any(fits))
        };
        let within = |scope| find(scope, false).or_else(|| find(scope, true));
        within(scope).or_else(|| within(Scope::Everywhere)).map(|binding| binding.action)
    }

    /// The keys of a binding that work in the scope, whose own bindings come before any other.
    pub(super) fn keys_of<'a>(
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

    /// The first key that does this in the scope, as the screen names it: `^L`, `Tab` or `*`.
    pub(super) fn label(&self, scope: Scope, action: impl Into<Action>) -> String {
        let action = action.into();
        let bound = self.in_force(scope).filter(|binding| binding.action == action);
        let first = bound.flat_map(|binding| self.keys_of(scope, binding)).next();
        first.map_or("(no key)".into(), Chord::label)
    }

    /// Gives an action these keys, and takes them from whatever had them. Says whether the scope
    /// has such an action.
    pub(super) fn rebind(&mut self, scope: Scope, name: &str, chords: &[Chord]) -> bool {
        // A key that held everywhere already is left to the scopes that use it in their own way.
        let had = self.of(scope).find(|binding| binding.name == name);
        let had = had.map(|binding| binding.chords.to_vec()).unwrap_or_default();
        let mut is_known = false;
        for (its_scope, binding) in &mut self.bindings {
            if *its_scope == scope && binding.name == name && !name.is_empty() {
                (binding.chords, is_known) = (chords.to_vec().into(), true);
            } else if *its_scope == scope || scope == Scope::Everywhere {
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
        let rows = super::phone::HANDSET_KEYS.iter().filter(|_| scheme == Scheme::Handset);
        for &(name, hint, help) in rows {
            let is_meant =
                |row: &&mut (Scope, Binding)| row.0 == Scope::Phone && row.1.name == name;
            for (_, binding) in self.bindings.iter_mut().filter(is_meant) {
                (binding.hint, binding.help) = (hint, help);
            }
        }
    }
}
