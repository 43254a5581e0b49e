//! What can be said of a number while it is being typed.

use super::cleaner::Cleaner;
use super::digits::DigitString;
use super::locate::main_span;
use super::patterns::PatternEntry;
use super::readings::{DialForm, readings};
use super::region::Region;
use super::rules::Plan;
use super::text::Folded;

/// Stands for a digit that is still to come.
pub(crate) const BLANK: char = '_';

/// An unfinished number in the shape that it will take, and the names that are certain.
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
        let written = main_span(&Folded::of(input), &reader).ok()?.written;
        readings(&written, reader.home, &mut |digits, form| {
            match (&mut agreed, self.preview_digits(digits)) {
                (None, first) => agreed = first,
                // A foreign reading counts only when the number can be nothing else.
                (Some(first), Some(other)) if form != DialForm::Foreign => {
                    first.country = first.country.filter(|_| first.country == other.country);
                    first.operator = first.operator.filter(|_| first.operator == other.operator);
                }
                _ => {}
            }
            false
        });
        agreed
    }

    fn preview_digits(&self, digits: &DigitString) -> Option<Preview<'_>> {
        // For each length, the best pattern whose fixed digits are all there.
        let (root, mut covering) = (self.patterns.root(), Vec::<PatternEntry<'_>>::new());
        for (_, entry) in root.fitting(digits) {
            covering.retain(|wider| wider.shape.length != entry.shape.length);
            covering.extend((usize::from(entry.shape.length) >= digits.len()).then_some(entry));
        }
        let here = Some(root.deepest(digits)).filter(|node| node.depth == digits.len().max(1));
        let below = here.and_then(|node| node.first()).map(|(_, entry)| entry);
        let entries = || covering.iter().rev().chain(&below);
        // Unless a pattern covers it, the number may yet turn out to be unlisted.
        let plan = covering.is_empty().then(|| Plan::of(digits)).flatten();
        let national = &digits[plan.map_or(0, Plan::code_length)..];
        let plan = plan.filter(|plan| plan.may_begin(national));

        let bare = || Preview {
            shape: format!("+{}{BLANK}", digits.as_str()),
            country: None,
            operator: None,
        };
        let Some(first) = entries().next() else {
            let may_be_code =
                digits.len() < 3 && !digits.starts_with(b"0") && Plan::of(digits).is_none();
            return plan.map_or_else(|| may_be_code.then(bare), |plan| unlisted(plan, national));
        };
        if digits.len() < first.shape.code_length.into() {
            return Some(bare());
        }
        let one_country = here.is_none_or(|node| node.has_one_country())
            && entries().all(|other| other.country() == first.country())
            && plan.is_none_or(|plan| plan.sole_country(national) == Some(first.country()));
        let one_operator = one_country
            && here.is_none_or(|node| node.has_one_owner())
            && entries().all(|other| other.operator() == first.operator())
            && plan.is_none();
        Some(Preview {
            shape: first.shape.parts(&padded(digits, first.shape.length.into())).concat(),
            country: one_country.then_some(first.country()),
            operator: one_operator.then_some(first.operator()),
        })
    }
}

fn unlisted(plan: &Plan, national: &[u8]) -> Option<Preview<'static>> {
    let length = plan.lengths(national).next()?;
    let mut shape = format!("+{} ", plan.code);
    plan.write_grouped(&plan.example(national, length)?.0, &padded(national, length), &mut shape);
    Some(Preview { shape, country: plan.sole_country(national), operator: None })
}

fn padded(digits: &[u8], length: usize) -> String {
    (0..length).map(|place| digits.get(place).map_or(BLANK, |&digit| digit.into())).collect()
}
