//! What the author of a pattern file wants to know: its duplicates, overlaps and likely slips.

use super::pattern::{CAPACITY, Pattern};
use super::read::{Examples, listed_again, read};
use super::tables::{Builder, Range};
use crate::input::{Error, Progress, Report, Text};
use crate::numbers::rules::Plan;

#[derive(Default)]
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

pub(crate) fn check_patterns(text: Text, progress: &Progress) -> Result<(Report, Findings), Error> {
    let mut builder = Builder::default();
    let report = read(text, &mut builder, progress)?;
    let (repeats, conflicts) = listed_again(&builder.ranges, &builder);
    let mut findings = Findings { repeats, conflicts, ..Findings::default() };
    // For each length, the patterns that enclose the current one.
    let mut wider: [Vec<&Range>; CAPACITY + 1] = Default::default();
    for inner in builder.ranges.chunk_by(|a, b| a.order() == b.order()).filter_map(<[_]>::last) {
        findings.distinct += 1;
        let wider = &mut wider[usize::from(inner.pattern.shape.length)];
        let shared = |outer: &Range| (outer.pattern.key ^ inner.pattern.key).leading_zeros() / 4;
        while wider.pop_if(|r| (shared(r) as usize) < r.pattern.fixed_length()).is_some() {}
        if let Some(outer) = wider.last() {
            let place =
                |r: &Range| format!("{} - {} (line {})", r.pattern, builder.name(r.owner), r.line);
            findings.overlaps.add(&|| format!("{} lies inside {}", place(inner), place(outer)));
        }
        wider.push(inner);
    }
    builder.ranges.sort_by_cached_key(|range| u64::from(range.line));
    for &Range { pattern, owner, line } in &builder.ranges {
        if let Some(slip) = unreal(pattern) {
            findings.warnings.add(&|| format!("line {line}: {pattern} {slip}"));
        }
        if let Some(at) = builder.name(owner).find(" #") {
            let comment = &builder.name(owner)[at + 1..];
            findings.warnings.add(&|| {
                format!("line {line}: the comment \"{comment}\" became part of the operator; give it a line of its own")
            });
        }
    }
    Ok((report, findings))
}

impl Pattern {
    pub(crate) fn fixed_length(&self) -> usize {
        CAPACITY - self.key.trailing_zeros() as usize / 4
    }
}

/// Why no real number fits a pattern under a real calling code.
fn unreal(pattern: Pattern) -> Option<String> {
    let fixed = &pattern.places()[..pattern.fixed_length()];
    let code_length = usize::from(pattern.shape.code_length);
    let plan = Plan::of(fixed).filter(|plan| plan.code_length() == code_length)?;
    let (code, start) = (plan.code, &fixed[code_length..]);
    if plan.drops_zero(start) {
        return Some(format!("has a trunk 0 in its brackets, which is not dialled after +{code}"));
    }
    // A range that the rules do not know yet may have any length that the country has.
    let start = if plan.may_begin(start) { start } else { &[] };
    let length = usize::from(pattern.shape.length) - code_length;
    plan.lengths(start).all(|real| real != length).then(|| {
        let real: Vec<_> = plan.lengths(start).map(|real| real.to_string()).collect();
        let real = real.join(" or ");
        format!("has {length} digits after +{code}, a length that no real number there has; they have {real}")
    })
}
