//! What is dialled before a number: exit codes and trunk prefixes.

use rlibphonenumber::PHONE_NUMBER_UTIL;
use rlibphonenumber::interfaces::AsOriginal;

use super::Plan;
use crate::numbers::digits::Digits;
use crate::numbers::region::Region;

/// The dialling rules of one region.
#[derive(Clone, Copy)]
pub(crate) struct Dialling {
    region: rlibphonenumber::Region,
    code: u16,
}

impl Dialling {
    pub fn in_region(region: Region) -> Option<Self> {
        let code = region.calling_code().parse().ok()?;
        Some(Self { region: region.code().parse().ok()?, code })
    }

    /// The rules of the plan's main country.
    pub fn under(plan: &Plan) -> Option<Self> {
        let region = PHONE_NUMBER_UTIL.get_region_for_country_code(plan.code.into())?;
        Some(Self { region, code: plan.code })
    }

    /// How many of the first digits are an exit code, such as `00` or `810`.
    pub fn exit_code(self, digits: &Digits) -> Option<usize> {
        let rules = PHONE_NUMBER_UTIL.as_original().get_metadata_for_region(self.region)?;
        let end = rules.international_prefix().anchor_start().ok()??.find(digits.as_str())?.end();
        (digits.get(end) != Some(&b'0')).then_some(end)
    }

    /// The national number, if `digits` begin with a trunk prefix or a carrier's code. A few
    /// regions also rewrite it: Argentina's `011 15…` is `911…`.
    pub fn national(self, digits: &Digits) -> Option<Digits> {
        let library = PHONE_NUMBER_UTIL.as_original();
        let rules =
            library.get_metadata_for_region_or_calling_code(self.code.into(), self.region)?;
        let prefix = rules.national_prefix_for_parsing().anchor_start().ok()??;
        let (text, rewriting) = (digits.as_str(), rules.original.national_prefix_transform_rule());
        let end = prefix.find(text)?.end();
        let rewritten = !rewriting.is_empty()
            && prefix.captures(text).is_some_and(|groups| groups.get(groups.len() - 1).is_some());
        if rewritten {
            return Some(Digits::of(&prefix.replace(text, rewriting)));
        }
        (end > 0).then(|| digits.after(end))
    }
}
