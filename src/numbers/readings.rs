//! The ways in which written digits may be a full international number, valid or not.

use super::digits::DigitString;
use super::guess::GuessCause;
use super::rules::{Plan, Territory};
use super::text::written::WrittenNumber;

/// One way to take the digits as a full international number.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub digits: DigitString,
    pub form: DialForm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DialForm {
    /// After `+` or an exit code, or with the region's trunk prefix.
    Dialled,
    /// As the region's national number, with no prefix.
    National,
    /// As beginning with the region's own calling code.
    OwnCode,
    /// As beginning with another calling code, though nothing says so.
    Foreign,
}

/// Offers each reading to `take`, in the order of [`DialForm`], until it returns something.
pub(super) fn readings<T>(
    written: &WrittenNumber,
    home: Option<&Territory>,
    mut take: impl FnMut(Reading) -> Option<T>,
) -> Option<T> {
    let digits = &written.digits;
    let mut form = if written.plus { DialForm::Dialled } else { DialForm::Foreign };
    if let Some(home) = home.filter(|_| !written.plus) {
        let code = home.plan().code.as_bytes();
        let at_home =
            |national: &[u8], form| Reading { digits: DigitString::joined(code, national), form };
        let found = (home.exit_code(digits))
            .and_then(|start| international(written, start, DialForm::Dialled, &mut take))
            .or_else(|| take(at_home(&home.without_trunk(digits)?, DialForm::Dialled)))
            .or_else(|| {
                let is_national = !first_group_is_prefix(written, home);
                is_national.then(|| take(at_home(digits, DialForm::National)))?
            });
        if found.is_some() {
            return found;
        }
        if digits.starts_with(code) {
            form = DialForm::OwnCode;
        }
    }
    if digits.starts_with(b"00") {
        return international(written, 2, DialForm::Dialled, &mut take);
    }
    // Brackets at the start hold an area code, so the number is a local one.
    if written.opens_with_bracket && form == DialForm::Foreign {
        return None;
    }
    international(written, 0, form, &mut take)
}

/// In `8 (312) 123-45-6` the 8 is the trunk prefix, and not the start of the code 831. In
/// `49 221 12` the 49 is Germany's calling code, while in Switzerland 41 is an area code too.
fn first_group_is_prefix(written: &WrittenNumber, home: &Territory) -> bool {
    let (plan, digits) = (home.plan(), &written.digits);
    let first = &digits[..written.group_length(0)];
    match first.len() {
        1 => first == plan.code.as_bytes() || home.without_trunk(first).is_some(),
        length => {
            first == plan.code.as_bytes()
                && plan.writes_trunk(digits)
                && plan.first_group(digits) != Some(length)
        }
    }
}

/// The readings in which the calling code begins at `start`: as written, and then without a
/// trunk prefix after that code, as in `+44 (0)20`.
fn international<T>(
    written: &WrittenNumber,
    start: usize,
    form: DialForm,
    take: &mut impl FnMut(Reading) -> Option<T>,
) -> Option<T> {
    let digits = if start == 0 { written.digits } else { written.digits.after(start) };
    if let Some(found) = take(Reading { digits, form }) {
        return Some(found);
    }
    let plan = Plan::of(&digits);
    let code_length = plan.map_or_else(|| written.group_length(start), Plan::code_length);
    let rest = digits.after(code_length);
    // Any other digit might be the number's own, unless it stands alone.
    let (is_zero, alone) = (rest.starts_with(b"0"), written.stands_alone(start + code_length));
    // Argentina's prefix for mobiles, 15, stands after the area code.
    if !is_zero && !alone && !digits.starts_with(b"54") {
        return None;
    }
    let national = plan.and_then(|plan| plan.main_territory().without_trunk(&rest));
    let national = national.or_else(|| (is_zero && alone).then(|| rest.after(1)))?;
    take(Reading { digits: DigitString::joined(&digits[..code_length], &national), form })
}

/// The valid form of an international number that has an old form, or a prefix too many.
pub(super) fn updated(digits: &[u8], written: &WrittenNumber) -> Option<(DigitString, GuessCause)> {
    match digits {
        // No number under +1 begins with 1, so that digit cannot be its own.
        [b'1', b'1', ..] if written.plus && !written.stands_alone(1) => {
            Some((DigitString::joined(&digits[1..], &[]), GuessCause::SecondOne))
        }
        [b'5', b'2', rest @ ..] => {
            let (prefix, national) = rest.split_last_chunk::<10>()?;
            matches!(prefix, b"1" | b"01" | b"044" | b"045")
                .then(|| (DigitString::joined(b"52", national), GuessCause::MexicanPrefix))
        }
        // WhatsApp keeps the id that an account was made with. Elsewhere it may be any digit that
        // is missing.
        [b'5', b'5', _, _, b'6'..=b'9', _, _, _, _, _, _, _] if written.is_whatsapp_id => {
            let mut updated = DigitString::joined(&digits[..4], b"9");
            updated.push_run(&digits[4..]);
            Some((updated, GuessCause::BrazilianNinthDigit))
        }
        _ => None,
    }
}
