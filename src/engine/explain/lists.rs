//! Lists in an explanation.

/// No list in an explanation is longer.
pub(super) const MAX_LISTED: usize = 10;

/// `a`, `a and b` or `a, b and c`.
pub(super) fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
