//! What the author of a pattern file wants to know: its duplicates, overlaps and likely slips.

use super::pattern::CAPACITY;
use super::tables::{Builder, Range};

/// How many findings of each sort are described.
const EXAMPLES: usize = 10;

/// How the patterns of one file bear on each other.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// How many different patterns there are.
    pub distinct: usize,
    /// Patterns that are listed again with the same owner.
    pub repeats: Examples,
    /// Patterns that are listed again with another owner. The report's notes name these too.
    pub conflicts: Examples,
    /// Patterns that lie inside a wider one.
    pub overlaps: Examples,
    /// Patterns that are sound, and yet probably not what was meant.
    #[cfg(feature = "cli")]
    pub warnings: Examples,
}

/// A count, and a sentence on each of the first few.
#[derive(Debug, Default)]
pub(crate) struct Examples {
    pub count: usize,
    pub first: Vec<String>,
}

impl Examples {
    pub(super) fn add(&mut self, describe: impl FnOnce() -> String) {
        self.count += 1;
        if self.first.len() < EXAMPLES {
            self.first.push(describe());
        }
    }
}

impl Findings {
    /// `ranges` must be sorted, with equal ones in the order of their lines.
    pub(super) fn of(ranges: &[Range], builder: &Builder) -> Self {
        let mut findings = Self::default();
        let name = |range: &Range| builder.name(range.owner);
        // For each length, the patterns that enclose the current one.
        let mut wider: [Vec<&Range>; CAPACITY + 1] = Default::default();
        for equal in ranges.chunk_by(|a, b| a.order() == b.order()) {
            findings.distinct += 1;
            for (earlier, later) in equal.iter().zip(&equal[1..]) {
                let both = || format!("lines {} and {}", earlier.line, later.line);
                let pattern = later.pattern;
                if earlier.owner == later.owner {
                    findings.repeats.add(|| format!("{} both list {pattern}", both()));
                } else {
                    let (loser, winner) = (name(earlier), name(later));
                    findings.conflicts.add(|| {
                        format!("{} give {pattern} to {loser} and {winner}; the later wins", both())
                    });
                }
            }
            let inner = &equal[equal.len() - 1];
            let wider = &mut wider[usize::from(inner.pattern.shape.length)];
            while wider.pop_if(|outer| !outer.pattern.begins(&inner.pattern)).is_some() {}
            if let Some(outer) = wider.last() {
                let place = |r: &Range| format!("{} - {} (line {})", r.pattern, name(r), r.line);
                findings.overlaps.add(|| format!("{} lies inside {}", place(inner), place(outer)));
            }
            wider.push(inner);
        }
        findings
    }
}
