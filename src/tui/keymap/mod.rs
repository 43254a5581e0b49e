//! Which key does what. The keymap handles the keys, and names them in the help, hints and notices.

mod advice;
mod chord;
mod scope;

use std::borrow::Cow;

use crossterm::event::KeyEvent;

use super::action::Action;
pub(super) use chord::{Chord, normalized};
pub(super) use scope::Scope;

#[derive(Clone)]
pub(super) struct Binding {
    /// What `config.toml` calls it.
    pub(super) name: &'static str,
    pub(super) chords: Cow<'static, [Chord]>,
    pub(super) action: Action,
    /// Its word in the hint bar, if it has one.
    pub(super) hint: &'static str,
    pub(super) help: &'static str,
}

/// A row of a scope's table. Within a scope the first binding that fits a key wins.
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
        let fits = |binding: &&Binding| binding.chords.iter().any(|chord| chord.fits(key));
        self.in_force(scope).find(fits).map(|binding| binding.action)
    }

    /// The first key that does this in the scope, as the screen names it: `^L`, `Tab` or `*`.
    pub(super) fn label(&self, scope: Scope, action: impl Into<Action>) -> String {
        let action = action.into();
        let bound = self.in_force(scope).filter(|binding| binding.action == action);
        let first = bound.flat_map(|binding| binding.chords.first()).next();
        first.map_or("(no key)".into(), |chord| chord.label())
    }
}
