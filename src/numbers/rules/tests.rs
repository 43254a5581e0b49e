//! The compiled rules must answer as rlibphonenumber's own methods do.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rlibphonenumber::{PHONE_NUMBER_UTIL as LIBRARY, PhoneNumber, PhoneNumberFormat};

use super::*;
use crate::numbers::{Cleaner, Patterns};

/// Follows the plan for a random way, with a slip now and then.
fn draw(plan: &Plan, rng: &mut TestRng) -> Digits {
    let mut national = Digits::default();
    loop {
        let longer = Digits::joined(&national, &[b'0' + (rng.next_u32() % 10) as u8]);
        let stop = rng.next_u32();
        if plan.country(&national).is_some() && stop.is_multiple_of(4)
            || national.len() > 3 && stop.is_multiple_of(61)
        {
            return national;
        }
        if plan.lengths(&longer).next().is_some() || rng.next_u32().is_multiple_of(97) {
            national = longer;
        } else if plan.lengths(&national).next().is_none() {
            return Digits::joined(&longer, &b"1234567"[..stop as usize % 8]);
        }
    }
}

fn library_number(code: i32, national: &Digits) -> PhoneNumber {
    let zeros = national[..national.len() - 1].iter().take_while(|&&d| d == b'0').count();
    PhoneNumber {
        country_code: code,
        national_number: national.as_str().parse().unwrap(),
        italian_leading_zero: Some(zeros > 0),
        number_of_leading_zeros: Some(zeros as i32),
        ..PhoneNumber::default()
    }
}

fn samples(each: usize) -> impl Iterator<Item = (&'static Plan, Digits, PhoneNumber)> {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[9; 32]);
    let codes = LIBRARY.get_supported_calling_codes();
    codes.flat_map(move |code| std::iter::repeat_n(code, each)).filter_map(move |code| {
        let plan = Plan::of(code.to_string().as_bytes()).unwrap();
        let national = draw(plan, &mut rng);
        (national.len() <= 17).then(|| (plan, national, library_number(code, &national)))
    })
}

#[test]
fn validity_country_and_grouping_agree_for_every_calling_code() {
    let mut counts = [0, 0];
    for (plan, national, number) in samples(300) {
        let valid = LIBRARY.is_valid_number(&number);
        counts[usize::from(valid)] += 1;
        let country = LIBRARY.get_region_for_number(&number).filter(|_| valid).map(|region| {
            region.to_string().parse().map_or(NO_COUNTRY, |region: Region| region.name())
        });
        assert_eq!(plan.country(&national), country, "+{} {national:?}", plan.code);
        if valid {
            let mut text = format!("+{} ", plan.code);
            plan.write_grouped(&national, national.as_str(), &mut text);
            assert_eq!(text, LIBRARY.format(&number, PhoneNumberFormat::International));
        }
    }
    assert!(counts.iter().all(|&count| count > 6000), "{counts:?}");
}

#[test]
fn a_number_as_dialled_at_home_or_from_abroad_reads_back() {
    let regions: Vec<Region> = Region::all().collect();
    let valid = samples(30).filter(|(_, _, number)| LIBRARY.is_valid_number(number));
    for ((_, _, number), &abroad) in valid.zip(regions.iter().cycle()) {
        let home = LIBRARY.get_region_for_number(&number).unwrap().to_string().parse();
        for region in home.into_iter().chain([abroad]) {
            let from = region.code().parse().unwrap();
            let dialled = LIBRARY.format_out_of_country_calling_number(&number, from);
            let e164 = LIBRARY.format(&number, PhoneNumberFormat::E164);
            let read_back = LIBRARY.parse(&dialled, Some(from));
            if read_back.is_ok_and(|n| LIBRARY.format(&n, PhoneNumberFormat::E164) == e164) {
                let cleaner = Cleaner::new(Patterns::builtin(), Some(region));
                let ours = cleaner.clean(&dialled).map(|number| number.e164());
                assert_eq!(ours.as_deref(), Ok(&*e164), "{dialled} in {region}");
            }
        }
    }
}

#[test]
fn the_list_of_regions_is_the_librarys() {
    assert_eq!(Region::all().count(), LIBRARY.get_supported_regions().len());
    for region in Region::all() {
        let code = LIBRARY.get_country_code_for_region(region.code().parse().unwrap());
        assert_eq!(code.unwrap().to_string(), region.calling_code());
    }
}
