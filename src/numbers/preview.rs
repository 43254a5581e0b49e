//! What can be said of a number while it is being typed.

use super::cleaner::Cleaner;
use super::digits::DigitString;
use super::locate;
use super::patterns::PatternEntry;
use super::readings::{DialForm, Reading, readings};
use super::region::Region;
use super::rules::Plan;

/// Stands for a digit that is still to come.
pub(crate) const BLANK: char = '_';

/// An unfinished number in the shape that it will take, and the names that are certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Preview<'a> {
    /// Such as `+7 (926) 12_____`.
    pub shape: String,
    pub country: Option<&'a str>,
    pub operator: Option<&'a str>,
}

impl Cleaner {
    /// `None` if no further digits can make `input` valid.
    pub(crate) fn preview(&self, input: &str, region: Option<Region>) -> Option<Preview<'_>> {
        let mut agreed: Option<Preview<'_>> = None;
        let reader = self.reader(region.into());
        readings(
            &locate::written(input, &reader).ok()?,
            reader.home,
            |Reading { digits, form }| {
                let other = self.preview_digits(&digits)?;
                match &mut agreed {
                    None => agreed = Some(other),
                    // It counts only when the number can be nothing else.
                    Some(_) if form == DialForm::Foreign => {}
                    Some(first) => {
                        first.country = first.country.filter(|_| first.country == other.country);
                        first.operator =
                            first.operator.filter(|_| first.operator == other.operator);
                    }
                }
                None::<()>
            },
        );
        agreed
    }

    fn preview_digits(&self, digits: &DigitString) -> Option<Preview<'_>> {
        // For each length, the best pattern whose fixed digits are all there.
        let mut covering: Vec<PatternEntry<'_>> = Vec::new();
        let mut here = None;
        for (depth, node) in (1..).zip(self.patterns.root().path(digits)) {
            for entry in node.entries().filter(|l| usize::from(l.shape.length) >= digits.len()) {
                covering.retain(|wider| wider.shape.length != entry.shape.length);
                covering.push(entry);
            }
            here = (depth == digits.len()).then_some(node);
        }
        let below = here.and_then(|node| node.first(*digits)).map(|(_, entry)| entry);
        let entries = || covering.iter().rev().chain(&below);
        // Unless a pattern covers it, the number may yet turn out to be unlisted.
        let plan = covering.is_empty().then(|| Plan::of(digits)).flatten();
        let national = &digits[plan.map_or(0, Plan::code_length)..];
        let plan = plan.filter(|plan| plan.lengths(national).next().is_some());

        let Some(first) = entries().next() else {
            return plan.map_or_else(|| unfinished_code(digits), |plan| unlisted(plan, digits));
        };
        if digits.len() < first.shape.code_length.into() {
            return Some(bare(digits));
        }
        let one_country = here.is_none_or(|node| node.has_one_country())
            && entries().all(|other| other.country() == first.country())
            && plan.is_none_or(|plan| plan.sole_country(national) == Some(first.country()));
        let one_operator = one_country
            && here.is_none_or(|node| node.has_one_owner())
            && entries().all(|other| other.operator() == first.operator())
            && plan.is_none();
        let mut shape = String::new();
        first.shape.write(&padded(digits, first.shape.length.into()), &mut shape);
        Some(Preview {
            shape,
            country: one_country.then_some(first.country()),
            operator: one_operator.then_some(first.operator()),
        })
    }
}

fn unlisted(plan: &Plan, digits: &DigitString) -> Option<Preview<'static>> {
    let (code, national) = digits.as_str().split_at(plan.code_length());
    let national = national.as_bytes();
    let length = plan.lengths(national).next()?;
    let mut shape = format!("+{code} ");
    plan.write_grouped(&plan.example(national, length)?.0, &padded(national, length), &mut shape);
    Some(Preview { shape, country: plan.sole_country(national), operator: None })
}

fn unfinished_code(digits: &DigitString) -> Option<Preview<'static>> {
    let possible = digits.len() < 3 && !digits.starts_with(b"0") && Plan::of(digits).is_none();
    possible.then(|| bare(digits))
}

fn bare(digits: &DigitString) -> Preview<'static> {
    Preview { shape: format!("+{}{BLANK}", digits.as_str()), country: None, operator: None }
}

fn padded(digits: &[u8], length: usize) -> String {
    (0..length).map(|place| digits.get(place).map_or(BLANK, |&digit| digit.into())).collect()
}
