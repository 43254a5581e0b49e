//! The ways in which written digits may be a full international number, valid or not.

use super::digits::DigitString;
use super::guess::GuessCause;
use super::rules::{Plan, Territory};
use super::text::WrittenNumber;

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

/// Offers each reading's digits to `take`, in the order of [`DialForm`], until it returns true.
pub(super) fn readings(
    written: &WrittenNumber,
    home: Option<&Territory>,
    take: &mut dyn FnMut(&DigitString, DialForm) -> bool,
) {
    let digits = &written.digits;
    let mut form = if written.plus { DialForm::Dialled } else { DialForm::Foreign };
    if let Some(home) = home.filter(|_| !written.plus) {
        let code = home.plan().code.as_bytes();
        let at_home = |national: &[u8]| DigitString::joined(&[code, national]);
        if home
            .exit_code(digits)
            .is_some_and(|at| international(written, at, DialForm::Dialled, take))
            || home
                .without_trunk(digits)
                .is_some_and(|rest| take(&at_home(&rest), DialForm::Dialled))
            || !first_group_is_prefix(written, home) && take(&at_home(digits), DialForm::National)
        {
            return;
        } else if digits.starts_with(code) {
            form = DialForm::OwnCode;
        }
    }
    // Brackets at the start hold an area code, so such a number is a local one.
    if digits.starts_with(b"00") {
        international(written, 2, DialForm::Dialled, take);
    } else if !written.opens_with_bracket || form != DialForm::Foreign {
        international(written, 0, form, take);
    }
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
fn international(
    written: &WrittenNumber,
    start: usize,
    form: DialForm,
    take: &mut dyn FnMut(&DigitString, DialForm) -> bool,
) -> bool {
    let digits = if start == 0 { written.digits } else { written.digits.after(start) };
    if take(&digits, form) {
        return true;
    }
    let plan = Plan::of(&digits);
    let code_length = plan.map_or_else(|| written.group_length(start), Plan::code_length);
    let rest = digits.after(code_length);
    // Any other digit might be the number's own, unless it stands alone.
    let (is_zero, alone) = (rest.starts_with(b"0"), written.stands_alone(start + code_length));
    // Argentina's prefix for mobiles, 15, stands after the area code.
    if !is_zero && !alone && !digits.starts_with(b"54") {
        return false;
    }
    let national = plan.and_then(|plan| plan.main_territory().without_trunk(&rest));
    let national = national.or_else(|| (is_zero && alone).then(|| rest.after(1)));
    national.is_some_and(|rest| take(&DigitString::joined(&[&digits[..code_length], &rest]), form))
}

/// The valid form of an international number that has an old form, or a prefix too many.
pub(super) fn updated(digits: &[u8], written: &WrittenNumber) -> Option<(DigitString, GuessCause)> {
    match digits {
        // No number under +1 begins with 1, so that digit cannot be its own.
        [b'1', b'1', ..] if written.plus && !written.stands_alone(1) => {
            Some((DigitString::joined(&[&digits[1..]]), GuessCause::SecondOne))
        }
        [b'5', b'2', rest @ ..] => {
            let (prefix, national) = rest.split_last_chunk::<10>()?;
            matches!(prefix, b"1" | b"01" | b"044" | b"045")
                .then(|| (DigitString::joined(&[b"52", national]), GuessCause::MexicanPrefix))
        }
        // WhatsApp keeps the id that an account was made with. Elsewhere it may be any digit that
        // is missing.
        [b'5', b'5', _, _, b'6'..=b'9', _, _, _, _, _, _, _] if written.is_whatsapp_id => {
            let updated = DigitString::joined(&[&digits[..4], b"9", &digits[4..]]);
            Some((updated, GuessCause::BrazilianNinthDigit))
        }
        _ => None,
    }
}
