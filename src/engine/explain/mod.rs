//! Why an engine shows what it shows. The figures are read from the tables that the engines
//! decide by, at a cost that does not grow with the dictionary.

mod chances;
mod sums;
mod survivors;
#[cfg(test)]
mod tests;

pub(crate) use chances::{Chances, percent};
pub(crate) use sums::{Sums, short};
pub(crate) use survivors::Survivors;

/// No list in an explanation is longer.
pub(crate) const LISTED: usize = 10;

/// `a`, `a and b` or `a, b and c`.
fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
