//! Chooses among the valid readings of a written number, and says whether the choice is sure.

use super::context::{ListVerdict, MAX_LOCAL_DIGITS, MAX_SUBSCRIBER_DIGITS, RowDoubt};
use super::digits::DigitString;
use super::guess::GuessCause;
use super::invalid::{Invalid, Reason};
use super::number::Number;
use super::patterns::Patterns;
use super::readings::{DialForm, readings, updated};
use super::rules::{Allocation, NumberType, Plan, Territory, WORLD};
use super::text::{Extension, WrittenNumber};

/// A cleaner's settings and the evidence for one input.
#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    pub patterns: &'a Patterns,
    /// Where a number without `+` is dialled.
    pub home: Option<&'static Territory>,
    /// The cleaner's region, if the row's own country has taken its place.
    pub overruled: Option<&'static Territory>,
    pub doubt: Option<RowDoubt>,
    pub list: ListVerdict,
    pub is_strict: bool,
    pub reads_letters: bool,
    /// The input is what a phone dials, so a comma before digits is always a pause.
    pub is_dial_string: bool,
}

/// The readings of a written number that are valid.
#[derive(Default)]
pub(super) struct ValidReadings<'a> {
    /// With a prefix that says how to read it. If there is one, no other is looked for.
    pub dialled: Option<Number<'a>>,
    pub national: Option<Number<'a>>,
    /// As if its `+` were lost. One that the grouping speaks against is left out.
    pub international: Option<Number<'a>>,
}

impl<'a> Reader<'a> {
    /// The likeliest valid reading, marked if it is a guess.
    pub fn resolve(&self, written: &WrittenNumber) -> Option<Number<'a>> {
        match self.doubt {
            Some(doubt) if !written.plus => self.resolve_in_doubt(written, doubt),
            _ => self.choose(written),
        }
    }

    /// Refuses a guess, if the cleaner is strict.
    #[inline]
    pub fn admit(&self, number: Number<'a>) -> Result<Number<'a>, Invalid> {
        match number.guess {
            Some(guess) if self.is_strict => Err(Reason::Guessed(guess).into()),
            _ => Ok(number),
        }
    }

    fn choose(&self, written: &WrittenNumber) -> Option<Number<'a>> {
        let ValidReadings { dialled, national, international } = self.valid_readings(written);
        let is_quantity =
            || written.digits.len() > MAX_LOCAL_DIGITS + 1 && written.is_in_thousands();
        match (national.map(|number| self.doubt_national(written, number)), international) {
            _ if dialled.is_some() => dialled.map(|number| self.doubt_dialled(written, number)),
            (Some(number), _) | (_, Some(number)) if number.has_own_pattern() => Some(number),
            (Some(national), Some(other)) => Some(self.choose_of_two(written, national, other)),
            // A spreadsheet's `447.400.123.456` is no German landline that lacks its 0.
            (Some(national), None) if is_quantity() && national.is_written_with_trunk() => None,
            (Some(national), None) if self.list.is_mixed() && national.is_written_with_trunk() => {
                Some(national.guessed(GuessCause::NationalInMixedList, None))
            }
            (None, Some(n)) if self.is_at_home(&n) || self.is_borne_out(&n) => Some(n),
            (None, Some(number)) => {
                let is_chance = self.list.speaks_against(written.digits.len())
                    || self.home.is_some_and(|home| is_mistyped_local(written, &number, home));
                (!is_chance).then(|| number.guessed(GuessCause::Foreign, None))
            }
            (national, None) => national,
        }
    }

    /// Whether [`Reader::doubt_dialled`] may find fault with a number that was written with a plus.
    #[inline]
    pub fn may_regroup(&self, input: &str, code: &[u8], national: &[u8]) -> bool {
        let has_code_apart = || {
            let rest = input.as_bytes()[1..].strip_prefix(code);
            rest.is_some_and(|rest| !rest.first().is_some_and(u8::is_ascii_digit))
        };
        let repeats_code = matches!((code, national), ([a, b], [c, d, ..]) if (a, b) == (c, d));
        (repeats_code || self.home.is_some() && !has_code_apart())
            && input.len() > 1 + code.len() + national.len()
    }

    /// Makes a guess of a number whose groups show a calling code twice, as in `+49 49 171…`, or a
    /// plus before a local number, as in `+8 (495)…`.
    #[inline]
    fn doubt_dialled(&self, written: &WrittenNumber, number: Number<'a>) -> Number<'a> {
        let ((code, national), first) = (number.parts(), written.group_length(0));
        let without_second_code = || {
            let rest = national.strip_prefix(<&[u8; 2]>::try_from(code).ok()?)?;
            let is_apart = written.has_break(written.digits.len().checked_sub(rest.len())?);
            (is_apart && number.first_group() != Some(code.len()))
                .then(|| self.number(&DigitString::joined(&[code, rest]), written))?
        };
        let without_plus = || {
            let is_odd = written.plus && first != code.len() && first < written.digits.len();
            let local =
                is_odd.then(|| self.valid_readings(&WrittenNumber { plus: false, ..*written }))?;
            let is_usual = |local: &Number<'_>| {
                local.first_group() == Some(first)
                    && (written.opens_with_bracket || !local.is_written_with_trunk())
            };
            local.dialled.filter(|_| first == 1).or(local.national.filter(is_usual))
        };
        match without_second_code().or_else(without_plus) {
            Some(other) if other.digits != number.digits && !number.has_own_pattern() => {
                other.guessed(GuessCause::Grouping, Some(&number))
            }
            _ => number,
        }
    }

    /// Makes a guess of a national reading whose missing trunk prefix hints at another one.
    fn doubt_national(&self, written: &WrittenNumber, number: Number<'a>) -> Number<'a> {
        let (length, first) = (written.digits.len(), written.group_length(0));
        let is_grouped_as = |number: &Number<'_>| number.first_group() == Some(first);
        // Where numbers vary in length, one without its area code passes for a whole one.
        let may_lack_area_code = length <= MAX_SUBSCRIBER_DIGITS
            && !(length == MAX_SUBSCRIBER_DIGITS && self.list.has_area_codes)
            && number.spare_digits() > 0;
        // `(917) 555-0188` is written as an American number, though its owner may live in Germany.
        let in_region = self.overruled.filter(|_| first < length).and_then(|home| {
            let other = Self { home: Some(home), ..*self }.valid_readings(written).national?;
            let is_usual = is_grouped_as(&other) && !other.is_written_with_trunk();
            (is_usual && !is_grouped_as(&number)).then_some(other)
        });
        let cause = match in_region {
            Some(_) => GuessCause::AddressAbroad,
            None if may_lack_area_code => GuessCause::NoAreaCode,
            None => return number,
        };
        let is_sure = number.has_own_pattern() || !number.is_written_with_trunk();
        if is_sure { number } else { number.guessed(cause, in_region.as_ref()) }
    }

    fn choose_of_two(
        &self,
        written: &WrittenNumber,
        national: Number<'a>,
        international: Number<'a>,
    ) -> Number<'a> {
        let (list, has_own_code) = (self.list, self.is_at_home(&international));
        let is_complete = !national.is_written_with_trunk() && !has_own_code;
        let first = written.group_length(0);
        if has_own_code && first == international.parts().0.len() {
            // Brazil's 55 is also an area code, which is written as `(55)`.
            let is_area_code =
                written.opens_with_bracket && national.national().find(')') == Some(first + 1);
            return if is_area_code { national } else { international };
        } else if self.is_borne_out(&international) && !(is_complete && list.is_national) {
            return international;
        }
        let is_long = written.digits.len() > MAX_LOCAL_DIGITS;
        // A list that lost its trunk prefixes may well hold some numbers with the calling code.
        let is_borne_out = list.is_national && !list.is_international && !(has_own_code && is_long);
        if is_complete || is_borne_out {
            return national;
        }
        // Germany's landlines have so many lengths that most foreign mobiles would pass for one.
        let is_mobile = |number: &Number<'_>| number.kind() != Some(NumberType::Fixed);
        let cause = GuessCause::NationalOrInternational;
        if has_own_code || is_long && is_mobile(&international) && !is_mobile(&national) {
            international.guessed(cause, Some(&national))
        } else {
            national.guessed(cause, Some(&international))
        }
    }

    /// Whether the list makes sure of an international reading that has no `+`.
    fn is_borne_out(&self, number: &Number<'_>) -> bool {
        let list = self.list;
        let is_foreign_list = self.home.is_some() && !list.is_national
            || list.covers(number.digits.len(), number.calling_code());
        !self.is_strict
            && list.is_international
            && (self.is_at_home(number) || is_foreign_list && !list.is_remainder)
    }

    fn resolve_in_doubt(&self, written: &WrittenNumber, doubt: RowDoubt) -> Option<Number<'a>> {
        let read_in = |home| Self { home, ..*self }.choose(written);
        if doubt != RowDoubt::AfterPause
            && let Some(number) = read_in(None).filter(Number::is_safe_to_write)
        {
            return Some(number);
        }
        let usual = self.choose(written);
        let (likelier, cause) = match doubt {
            RowDoubt::AfterPause => (None, GuessCause::AfterPause),
            RowDoubt::TooManyCells => (None, GuessCause::TooManyCells),
            RowDoubt::UnknownCountry => (None, GuessCause::UnknownCountry),
            RowDoubt::Address(region) => {
                let there = read_in(Some(region.0));
                if there.map(|number| number.digits) == usual.map(|number| number.digits) {
                    return usual;
                }
                (there, GuessCause::AddressAbroad)
            }
            RowDoubt::AreaCode(code) => {
                let digits =
                    DigitString::joined(&[&code.to_string().as_bytes()[1..], &written.digits]);
                let joined = self.choose(&WrittenNumber { digits, breaks: 0, ..*written });
                (joined.filter(|_| !written.digits.starts_with(b"0")), GuessCause::AreaCodeColumn)
            }
        };
        Some(likelier.or(usual)?.guessed(cause, likelier.and(usual.as_ref())))
    }

    pub fn valid_readings(&self, written: &WrittenNumber) -> ValidReadings<'a> {
        let mut valid = ValidReadings::default();
        readings(written, self.home, &mut |digits, form| {
            let number = self.number(digits, written).or_else(|| {
                let (digits, cause) = updated(digits, written)?;
                Some(self.number(&digits, written)?.guessed(cause, None))
            });
            let Some(number) = number else { return false };
            match form {
                // Thailand has numbers of its own that begin with 00.
                DialForm::Dialled if valid.national.is_some() => {}
                DialForm::Dialled => valid.dialled = Some(number),
                DialForm::National => valid.national = Some(number),
                DialForm::Foreign if !self.grouping_allows(written, &number) => {}
                DialForm::OwnCode | DialForm::Foreign => valid.international = Some(number),
            }
            form != DialForm::National
        });
        valid
    }

    /// `646-284-6699` is no number under +64, since a calling code stands apart or in no group.
    fn grouping_allows(&self, written: &WrittenNumber, number: &Number<'_>) -> bool {
        let (first, length) = (written.group_length(0), written.digits.len());
        let says_nothing = length > MAX_LOCAL_DIGITS && (first > 3 || written.is_in_thousands());
        first == length
            || first == number.parts().0.len()
            || self.home.is_none() && says_nothing
            || number.has_own_pattern()
    }

    pub fn is_at_home(&self, number: &Number<'_>) -> bool {
        self.home.is_some_and(|home| number.digits.starts_with(home.plan().code.as_bytes()))
    }

    /// A built-in pattern only names the operator of a valid number. A user's own makes it valid.
    #[inline(always)]
    pub fn look_up(&self, digits: &DigitString) -> Option<Number<'a>> {
        let (root, mut state) = (self.patterns.root(), WORLD);
        let mut entry = root.best(digits, |digit| state = state.next(digit));
        let real = Allocation::at(state, digits);
        if real.is_none() && !entry?.is_own() {
            entry = Some(root.best_own(digits)?);
        }
        Some(Number { digits: *digits, entry, real, extension: Extension::default(), guess: None })
    }

    fn number(&self, digits: &DigitString, written: &WrittenNumber) -> Option<Number<'a>> {
        if written.has_carrier_blank && !digits.starts_with(b"55") {
            return None;
        }
        let mut number = Number { extension: written.extension, ..self.look_up(digits)? };
        // A user's pattern may hold a trunk 0, which nobody can dial after the calling code.
        // Two zeros are no trunk prefix, and each cleaning would take another away.
        if number.real.is_none()
            && let (code, national) = number.parts()
            && !national.starts_with(b"00")
            && Plan::of(code)
                .is_some_and(|p| p.code_length() == code.len() && p.drops_zero(national))
        {
            number.digits = DigitString::joined(&[code, &national[1..]]);
            number.real = Allocation::at(WORLD.walk(&number.digits), &number.digits);
        }
        Some(number)
    }
}

/// Whether digits that are valid only as the foreign `number` are a slip away from one at `home`.
fn is_mistyped_local(written: &WrittenNumber, number: &Number<'_>, home: &Territory) -> bool {
    let (digits, plan) = (&written.digits[..], home.plan());
    let is_valid = |national: &[u8]| plan.allocation(national).is_some();
    let lacks_digit_of_code = || {
        let mut rests = without_each_digit(plan.code.as_bytes()).map(|c| digits.strip_prefix(&*c));
        rests.any(|rest| rest.is_some_and(is_valid))
    };
    // Some countries' landlines have so many lengths that a digit too many fits one by chance.
    let has_digit_too_many = || {
        let is_bare = written.group_length(0) == digits.len();
        let fits =
            |d: DigitString| is_valid(&d) || home.without_trunk(&d).is_some_and(|n| is_valid(&n));
        is_bare && number.kind() == Some(NumberType::Fixed) && without_each_digit(digits).any(fits)
    };
    home.without_trunk(digits).is_some_and(|national| plan.lacks_one_digit(&national))
        || digits.len() <= MAX_LOCAL_DIGITS + 1
            && (plan.lacks_one_digit(digits) || lacks_digit_of_code())
        || has_digit_too_many()
}

fn without_each_digit(digits: &[u8]) -> impl Iterator<Item = DigitString> {
    (0..digits.len()).map(|place| DigitString::joined(&[&digits[..place], &digits[place + 1..]]))
}
