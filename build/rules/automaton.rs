//! Compiles expressions over digits into one deterministic automaton.
//!
//! A numbering rule allows finitely many numbers, so the automaton has no cycles. It is built from
//! the end backwards, and equal states are shared.

use std::collections::HashMap;

use regex_syntax::hir::{Hir, HirKind, Repetition};

use super::expression::{digit_sets, parse};
use super::row::{DISTANCES, KIND, REGION, REGIONS, ROW_BYTES};

/// A state while compiling, when there are more of them than the finished table holds.
pub type Id = u32;
pub const NOTHING: Id = 0;

/// An accepted number's region among those of its calling code, and its type, by their places.
pub type Label = (u8, u8);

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
    /// The number of a state's row, and the distances and regions that are written there.
    exported: HashMap<Id, (u16, u32, u32)>,
    pub table: Vec<u8>,
}

impl Compiler {
    pub fn new() -> Self {
        Self {
            states: vec![Edges::default()],
            known: HashMap::from([(Edges::default(), NOTHING)]),
            combined: HashMap::new(),
            exported: HashMap::from([(NOTHING, (0, 0, 0))]),
            table: [vec![0; KIND], vec![u8::MAX; ROW_BYTES - KIND]].concat(),
        }
    }

    /// The state that accepts what `expression` matches in full.
    pub fn compile(&mut self, expression: &str, label: Label) -> Result<Id, String> {
        let end = self.intern(Edges { label: Some(label), ..Edges::default() });
        self.before(&parse(expression)?, end)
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
        if let Some(&(number, ..)) = self.exported.get(&id) {
            return Ok(number);
        }
        let (Edges { next, label }, mut row) = (self.states[id as usize], [u8::MAX; ROW_BYTES]);
        let (mut distances, mut regions) = (0, 0);
        if let Some((region, kind)) = label {
            (row[REGION], row[KIND], distances, regions) = (region, kind, 1, 1 << region);
        }
        for (digit, next) in next.into_iter().enumerate() {
            row[2 * digit..][..2].copy_from_slice(&self.export(next)?.to_le_bytes());
            let (_, distances_after, regions_after) = self.exported[&next];
            (distances, regions) = (distances | distances_after << 1, regions | regions_after);
        }
        row[DISTANCES..][..4].copy_from_slice(&distances.to_le_bytes());
        row[REGIONS..][..4].copy_from_slice(&regions.to_le_bytes());
        let number =
            u16::try_from(self.exported.len()).map_err(|_| "the automaton is too large")?;
        self.table.extend(row);
        self.exported.insert(id, (number, distances, regions));
        Ok(number)
    }

    /// The state that takes a match of `hir` and goes on to `then`.
    pub fn before(&mut self, hir: &Hir, then: Id) -> Result<Id, String> {
        match hir.kind() {
            HirKind::Capture(group) => self.before(&group.sub, then),
            HirKind::Concat(parts) => {
                parts.iter().try_rfold(then, |then, part| self.before(part, then))
            }
            HirKind::Alternation(choices) => choices.iter().try_fold(NOTHING, |others, choice| {
                let choice = self.before(choice, then)?;
                Ok(self.combine(Keep::Either, others, choice))
            }),
            HirKind::Repetition(Repetition { min, max: Some(max), sub, .. }) => (0..*max)
                .try_rfold(then, |rest, count| {
                    let more = self.before(sub, rest)?;
                    Ok(self.combine(Keep::Either, more, if count < *min { NOTHING } else { then }))
                }),
            _ => Ok(digit_sets(hir)?.into_iter().rfold(then, |then, digits| {
                let step = |digit| if digits >> digit & 1 != 0 { then } else { NOTHING };
                self.intern(Edges { next: std::array::from_fn(step), label: None })
            })),
        }
    }

    fn intern(&mut self, edges: Edges) -> Id {
        *self.known.entry(edges).or_insert_with(|| {
            self.states.push(edges);
            self.states.len() as Id - 1
        })
    }
}
