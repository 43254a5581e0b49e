//! Looks for likely slips in a pattern file.

use super::findings::Findings;
use super::pattern::{CAPACITY, Pattern};
use super::read;
use super::tables::{Builder, Range};
use crate::input::{Error, Progress, Report, Text};
use crate::numbers::digits::DigitString;
use crate::numbers::rules::Plan;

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
