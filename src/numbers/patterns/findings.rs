//! What the author of a pattern file wants to know: its duplicates, overlaps and likely slips.

use super::pattern::{CAPACITY, Pattern};
use super::read;
use super::tables::{Builder, Range};
use crate::input::{Error, Progress, Report, Text};
use crate::numbers::digits::DigitString;
use crate::numbers::rules::Plan;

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
    pub warnings: Examples,
}

/// A count, and a sentence on each of the first few.
#[derive(Debug, Default)]
pub(crate) struct Examples {
    pub count: usize,
    pub first: Vec<String>,
}

impl Examples {
    fn add(&mut self, describe: impl FnOnce() -> String) {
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

/// Reads a pattern file for what can be said about it.
pub(crate) fn check_patterns(text: Text, progress: &Progress) -> Result<(Report, Findings), Error> {
    let mut builder = Builder::default();
    let report = read::read(text, &mut builder, progress)?;
    let mut findings = Findings::of(&builder.ranges, &builder);
    let mut ranges = std::mem::take(&mut builder.ranges);
    ranges.sort_by_key(|range| range.line);
    for Range { pattern, owner, line } in ranges {
        if let Some(slip) = unreal(pattern) {
            findings.warnings.add(|| format!("line {line}: {pattern} {slip}"));
        }
        if let Some(at) = builder.name(owner).find(" #") {
            let comment = &builder.name(owner)[at + 1..];
            findings.warnings.add(|| {
                format!("line {line}: the comment \"{comment}\" became part of the operator; give it a line of its own")
            });
        }
    }
    Ok((report, findings))
}

/// Why no real number fits a pattern under a real calling code.
fn unreal(pattern: Pattern) -> Option<String> {
    let mut fixed = DigitString::default();
    (0..CAPACITY)
        .map_while(|place| pattern.digit(place))
        .for_each(|digit| fixed.push(b'0' + digit));
    let code_length = usize::from(pattern.shape.code_length);
    let plan = Plan::of(&fixed).filter(|plan| plan.code_length() == code_length)?;
    let (code, start) = (plan.code, &fixed[code_length..]);
    if plan.drops_zero(start) {
        return Some(format!("has a trunk 0 in its brackets, which is not dialled after +{code}"));
    }
    // A range that the rules do not know yet may have any length that the country has.
    let start = if plan.lengths(start).next().is_some() { start } else { &[] };
    let length = usize::from(pattern.shape.length) - code_length;
    plan.lengths(start).all(|real| real != length).then(|| {
        let real: Vec<_> = plan.lengths(start).map(|real| real.to_string()).collect();
        let real = real.join(" or ");
        format!("has {length} digits after +{code}, a length that no real number there has; they have {real}")
    })
}
