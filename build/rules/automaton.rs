//! Compiles expressions over digits into one deterministic automaton.
//!
//! A numbering rule allows finitely many numbers, so the automaton has no cycles. It is built from
//! the end backwards, and equal states are shared.

use std::collections::HashMap;

use super::expression::Expression;
use super::state::{DEAD, Label, State};

/// A state while compiling, when there are more of them than the finished table holds.
pub type Id = u32;
pub const NOTHING: Id = 0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Edges {
    next: [Id; 10],
    /// What a string that ends here is accepted as.
    label: Option<Label>,
}

/// Which strings of two automata are kept. Where both accept one, the first gives the label.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Keep {
    Either,
    Both,
    FirstOnly,
}

pub struct Compiler {
    states: Vec<Edges>,
    known: HashMap<Edges, Id>,
    combined: HashMap<(Keep, Id, Id), Id>,
    exported: HashMap<Id, u16>,
    table: Vec<State>,
}

impl Compiler {
    pub fn new() -> Self {
        Self {
            states: vec![Edges::default()],
            known: HashMap::from([(Edges::default(), NOTHING)]),
            combined: HashMap::new(),
            exported: HashMap::from([(NOTHING, DEAD)]),
            table: vec![State::default()],
        }
    }

    /// The state that accepts what `expression` matches in full.
    pub fn compile(&mut self, expression: &str, label: Label) -> Result<Id, String> {
        let end = self.intern(Edges { label: Some(label), ..Edges::default() });
        self.before(&Expression::parse(expression)?, end)
    }

    pub fn combine(&mut self, keep: Keep, first: Id, second: Id) -> Id {
        match (keep, first, second) {
            (Keep::Either, NOTHING, other) | (Keep::Either | Keep::FirstOnly, other, NOTHING) => {
                return other;
            }
            (_, NOTHING, _) | (_, _, NOTHING) => return NOTHING,
            _ => {}
        }
        if let Some(&known) = self.combined.get(&(keep, first, second)) {
            return known;
        }
        let (a, b) = (self.states[first as usize], self.states[second as usize]);
        let next = std::array::from_fn(|digit| self.combine(keep, a.next[digit], b.next[digit]));
        let label = match keep {
            Keep::Either => a.label.or(b.label),
            Keep::Both => b.label.and(a.label),
            Keep::FirstOnly => a.label.filter(|_| b.label.is_none()),
        };
        let combined = self.intern(Edges { next, label });
        self.combined.insert((keep, first, second), combined);
        combined
    }

    /// Puts a state and all that it leads to into the table, and returns its row there.
    pub fn export(&mut self, id: Id) -> Result<u16, String> {
        if let Some(&row) = self.exported.get(&id) {
            return Ok(row);
        }
        let Edges { next, label } = self.states[id as usize];
        let mut state = State {
            next: [DEAD; 10],
            label,
            distances: label.is_some().into(),
            regions: label.map_or(0, |label| 1 << label.region),
        };
        for (digit, next) in next.into_iter().enumerate() {
            state.next[digit] = self.export(next)?;
            let after = &self.table[usize::from(state.next[digit])];
            state.distances |= after.distances << 1;
            state.regions |= after.regions;
        }
        let row = u16::try_from(self.table.len()).map_err(|_| "the automaton is too large")?;
        self.table.push(state);
        self.exported.insert(id, row);
        Ok(row)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.table.into_iter().flat_map(State::to_bytes).collect()
    }

    /// The state that takes a match of `expression` and goes on to `then`.
    fn before(&mut self, expression: &Expression, then: Id) -> Result<Id, String> {
        match expression {
            Expression::Digit(digits) => {
                let step = |digit| if digits >> digit & 1 != 0 { then } else { NOTHING };
                Ok(self.intern(Edges { next: std::array::from_fn(step), label: None }))
            }
            Expression::Sequence(parts) => {
                parts.iter().try_rfold(then, |then, part| self.before(part, then))
            }
            Expression::Choice(choices) => choices.iter().try_fold(NOTHING, |others, choice| {
                let choice = self.before(choice, then)?;
                Ok(self.combine(Keep::Either, others, choice))
            }),
            Expression::Group(_, inside) => self.before(inside, then),
            Expression::End => Err("$ may stand only in a prefix".into()),
        }
    }

    fn intern(&mut self, edges: Edges) -> Id {
        *self.known.entry(edges).or_insert_with(|| {
            self.states.push(edges);
            self.states.len() as Id - 1
        })
    }
}
