//! A shortcut for the way most numbers are written: `+7 (903) 123-45-67`, or with fewer marks.
//!
//! [`Span::at`](super::span::Span::at) gives the same, but it branches at each mark, and in a mixed list
//! the processor guesses most of those branches wrong.

use crate::numbers::digits::{CAPACITY, DigitString};

/// What each byte adds to a sum that counts the digits in its low byte, and above them the brackets
/// that are open. Any other byte, and a bracket too many, sets one of the bits of `FAULT`.
const WEIGHTS: [u32; 256] = {
    let (mut weights, mut digit) = ([1 << 16; 256], b'0' as usize);
    while digit <= b'9' as usize {
        weights[digit] = 1;
        digit += 1;
    }
    (weights[b' ' as usize], weights[b'-' as usize]) = (0, 0);
    (weights[b'(' as usize], weights[b')' as usize]) = (OPEN, OPEN.wrapping_neg());
    weights
};
const OPEN: u32 = 1 << 8;
const FAULT: u32 = !(2 * OPEN - 1);

/// Reads a plus or none, then digits with spaces, hyphens and pairs of brackets between them, and
/// gives the breaks. It fills the empty `digits` in place, since a copy would wait for each byte.
#[inline(always)]
pub(crate) fn read(input: &str, digits: &mut DigitString) -> Option<u32> {
    let plus = *input.as_bytes().first()? == b'+';
    let rest = &input.as_bytes()[usize::from(plus)..];
    if rest.len() > CAPACITY || !matches!(rest, [b'0'..=b'9', .., b'0'..=b'9']) {
        return None;
    }
    let (mut sum, mut seen, mut breaks) = (0u32, 0, u32::from(plus));
    digits.sift(rest, |byte| {
        let weight = WEIGHTS[usize::from(byte)];
        breaks |= (!weight & 1).wrapping_shl(sum);
        sum = sum.wrapping_add(weight);
        seen |= sum;
        sum as usize
    });
    (seen & FAULT == 0 && sum < OPEN).then_some(breaks)
}

#[cfg(test)]
mod tests {
    use super::super::span::Span;
    use super::*;

    #[test]
    fn the_shortcut_reads_what_a_span_does() {
        let alphabet: Vec<char> =
            "01234567890123456789012345678901234  --()+./xя".chars().collect();
        let (mut random, mut taken) = (fastrand::Rng::with_seed(9), 0);
        for _ in 0..100_000 {
            let mut input = ["", "+"][random.usize(..2)].to_owned();
            input.extend((0..random.usize(..36)).map(|_| alphabet[random.usize(..alphabet.len())]));
            let mut digits = DigitString::default();
            let Some(breaks) = read(&input, &mut digits) else { continue };
            let Span { written, end, .. } = Span::at(&input, 0);
            assert_eq!(
                (digits, breaks, input.len()),
                (written.digits, written.breaks, end),
                "{input}"
            );
            assert_eq!((written.plus, written.opens_with_bracket), (input.starts_with('+'), false));
            taken += 1;
        }
        assert!(
            taken > 10_000 && read("+7 (903) 123-45-67", &mut DigitString::default()).is_some()
        );
    }
}
