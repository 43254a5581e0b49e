//! How a country writes some of its numbers, such as `812 123-45-67`.

use super::automaton::StateId;
use super::expression::Expression;

pub(super) struct Grouping {
    /// Accepts the beginnings of the numbers that are written this way.
    pub leading: StateId,
    groups: Vec<Group>,
    shortest: usize,
    longest: usize,
}

struct Group {
    /// What stands before it.
    gap: &'static str,
    shortest: usize,
    longest: usize,
}

impl Grouping {
    /// From libphonenumber's `(\d{3})(\d{2,4})` and `$1-$2`.
    pub fn new(leading: StateId, expression: &str, template: &'static str) -> Option<Self> {
        let whole = Expression::parse(expression)?;
        let Expression::Sequence(captures) = &whole else { return None };
        let gaps = template.split('$').map(|gap| gap.trim_start_matches(char::is_numeric));
        let groups = captures.iter().zip(gaps).map(|(capture, gap)| {
            let (shortest, longest) = capture.lengths();
            Group { gap, shortest, longest }
        });
        let (shortest, longest) = whole.lengths();
        Some(Self { leading, groups: groups.collect(), shortest, longest })
    }

    pub fn takes(&self, length: usize) -> bool {
        (self.shortest..=self.longest).contains(&length)
    }

    /// The length of each group in a number that it takes. Spare digits go to the first groups.
    pub fn lengths(&self, length: usize) -> impl Iterator<Item = usize> {
        self.groups.iter().scan(length - self.shortest, |spare, group| {
            let extra = (group.longest - group.shortest).min(*spare);
            *spare -= extra;
            Some(group.shortest + extra)
        })
    }

    pub fn write(&self, mut digits: &str, out: &mut String) {
        for (group, length) in self.groups.iter().zip(self.lengths(digits.len())) {
            let (head, rest) = digits.split_at(length);
            out.push_str(group.gap);
            out.push_str(head);
            digits = rest;
        }
    }
}
