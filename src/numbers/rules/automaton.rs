//! Regular expressions over digits, as a deterministic automaton.
//!
//! A numbering rule allows finitely many numbers, so the automaton has no cycles. It is built from
//! the end backwards, and equal states are shared.

use rustc_hash::FxHashMap;

use super::expression::Expression;
use crate::numbers::digits::Digits;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct StateId(u32);

impl StateId {
    /// Accepts nothing, and leads to itself.
    pub const DEAD: Self = Self(0);
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Edges {
    next: [StateId; 10],
    /// What a string that ends here is accepted as.
    label: Option<u8>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    edges: Edges,
    /// Bit n is set if some n more digits are accepted.
    distances: u32,
    /// A bit for each label here or further on.
    labels: u32,
}

impl State {
    pub fn label(&self) -> Option<usize> {
        self.edges.label.map(usize::from)
    }

    /// The label of all that is accepted from here on, if there is just one.
    pub fn sole_label(&self) -> Option<usize> {
        self.labels.is_power_of_two().then(|| self.labels.trailing_zeros() as usize)
    }

    /// How many more digits may lead to acceptance, fewest first.
    pub fn distances(&self) -> impl Iterator<Item = usize> + use<> {
        let distances = self.distances;
        (0..u32::BITS - distances.leading_zeros())
            .filter(move |n| distances >> n & 1 != 0)
            .map(|n| n as usize)
    }
}

pub(super) struct Automaton {
    states: Vec<State>,
}

impl Automaton {
    fn state(&self, id: StateId) -> &State {
        &self.states[id.0 as usize]
    }

    fn step(&self, state: &State, digit: u8) -> &State {
        self.state(state.edges.next[usize::from(digit - b'0')])
    }

    pub fn walk(&self, from: StateId, digits: &[u8]) -> &State {
        digits.iter().fold(self.state(from), |state, &digit| self.step(state, digit))
    }

    /// Whether some beginning of `digits` is accepted.
    pub fn accepts_start(&self, from: StateId, digits: &[u8]) -> bool {
        let mut state = self.state(from);
        for &digit in digits {
            if state.edges.label.is_some() || state.distances == 0 {
                break;
            }
            state = self.step(state, digit);
        }
        state.edges.label.is_some()
    }

    /// An accepted string of that length that begins with `start`, heading for the lowest label.
    pub fn complete(&self, from: StateId, start: &[u8], length: usize) -> Option<Digits> {
        let (mut state, mut digits) = (self.walk(from, start), Digits::joined(start, &[]));
        for left in (0..length.checked_sub(start.len())?).rev() {
            let steps = (b'0'..=b'9').map(|digit| (digit, self.step(state, digit)));
            let fitting = steps.filter(|(_, next)| next.distances >> left & 1 != 0);
            let (digit, next) = fitting.min_by_key(|(_, next)| next.labels.trailing_zeros())?;
            digits.push(digit);
            state = next;
        }
        Some(digits)
    }
}

pub(super) struct Compiler {
    states: Vec<Edges>,
    known: FxHashMap<Edges, StateId>,
    unions: FxHashMap<(StateId, StateId), StateId>,
    intersections: FxHashMap<(StateId, StateId), StateId>,
}

impl Compiler {
    pub fn new() -> Self {
        let known = [(Edges::default(), StateId::DEAD)].into_iter().collect();
        let (unions, intersections) = Default::default();
        Self { states: vec![Edges::default()], known, unions, intersections }
    }

    /// The state that accepts what `expression` matches in full. Labels go up to 31.
    pub fn compile(&mut self, expression: &str, label: u8) -> StateId {
        let end = self.intern(Edges { label: Some(label), ..Edges::default() });
        let parsed = Expression::parse(expression);
        debug_assert!(parsed.is_some(), "{expression}");
        parsed.map_or(StateId::DEAD, |parsed| self.before(&parsed, end))
    }

    /// The state that accepts what either does, with the label of `first` where both do.
    pub fn union(&mut self, first: StateId, second: StateId) -> StateId {
        if first == StateId::DEAD || first == second {
            return second;
        } else if second == StateId::DEAD {
            return first;
        } else if let Some(&union) = self.unions.get(&(first, second)) {
            return union;
        }
        let (a, b) = (self.states[first.0 as usize], self.states[second.0 as usize]);
        let next = std::array::from_fn(|digit| self.union(a.next[digit], b.next[digit]));
        let union = self.intern(Edges { next, label: a.label.or(b.label) });
        self.unions.insert((first, second), union);
        union
    }

    /// The state that accepts what both do, with the label of `first`.
    pub fn intersection(&mut self, first: StateId, second: StateId) -> StateId {
        if first == StateId::DEAD || second == StateId::DEAD {
            return StateId::DEAD;
        } else if first == second {
            return first;
        } else if let Some(&common) = self.intersections.get(&(first, second)) {
            return common;
        }
        let (a, b) = (self.states[first.0 as usize], self.states[second.0 as usize]);
        let next = std::array::from_fn(|digit| self.intersection(a.next[digit], b.next[digit]));
        let common = self.intern(Edges { next, label: b.label.and(a.label) });
        self.intersections.insert((first, second), common);
        common
    }

    /// Keeps the states that `roots` lead to, and renumbers `roots` to suit.
    pub fn finish<'a>(self, roots: impl Iterator<Item = &'a mut StateId>) -> Automaton {
        let mut states = vec![State::default()];
        let mut copies = vec![StateId::DEAD; self.states.len()];
        roots.for_each(|root| *root = self.copy(*root, &mut copies, &mut states));
        states.shrink_to_fit();
        Automaton { states }
    }

    fn copy(&self, id: StateId, copies: &mut [StateId], states: &mut Vec<State>) -> StateId {
        let index = id.0 as usize;
        if id != StateId::DEAD && copies[index] == StateId::DEAD {
            let Edges { next, label } = self.states[index];
            let next = next.map(|next| self.copy(next, copies, states));
            let mut distances = u32::from(label.is_some());
            let mut labels = label.map_or(0, |label| 1 << label);
            for after in next.map(|next| &states[next.0 as usize]) {
                distances |= after.distances << 1;
                labels |= after.labels;
            }
            copies[index] = StateId(states.len() as u32);
            states.push(State { edges: Edges { next, label }, distances, labels });
        }
        copies[index]
    }

    /// The state that takes a match of `expression` and goes on to `then`.
    fn before(&mut self, expression: &Expression, then: StateId) -> StateId {
        match expression {
            Expression::Digit(digits) => {
                let step = |digit| if digits >> digit & 1 != 0 { then } else { StateId::DEAD };
                self.intern(Edges { next: std::array::from_fn(step), label: None })
            }
            Expression::Sequence(parts) => {
                parts.iter().rfold(then, |then, part| self.before(part, then))
            }
            Expression::Choice(choices) => choices.iter().fold(StateId::DEAD, |others, choice| {
                let choice = self.before(choice, then);
                self.union(others, choice)
            }),
            Expression::Repeat(part, least, most) => {
                let optional = (*least..*most).fold(then, |rest, _| {
                    let once_more = self.before(part, rest);
                    self.union(then, once_more)
                });
                (0..*least).fold(optional, |rest, _| self.before(part, rest))
            }
        }
    }

    fn intern(&mut self, edges: Edges) -> StateId {
        *self.known.entry(edges).or_insert_with(|| {
            self.states.push(edges);
            StateId(self.states.len() as u32 - 1)
        })
    }
}
