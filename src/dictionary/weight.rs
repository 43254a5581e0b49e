//! Weights are exact decimals, so that 0.1 + 0.2 ties with 0.3 as the T9 rule demands.

use std::cmp::Ordering;

/// Digits kept of the heaviest weight. Sixteen million such weights still add up within a `u128`.
const KEPT_DIGITS: i32 = 30;

/// `mantissa × 10^exponent`. It is packed, since a list holds millions.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(2))]
pub(crate) struct Weight {
    mantissa: u64,
    exponent: i16,
}

impl Weight {
    pub(crate) fn new(mantissa: u64, exponent: i16) -> Weight {
        Weight { mantissa, exponent: if mantissa == 0 { 0 } else { exponent } }
    }

    /// Rounds to twelve digits. Anything but a positive finite number becomes zero.
    pub(crate) fn from_f64(value: f64) -> Weight {
        if !value.is_normal() || value < 0.0 {
            return Weight::from(0);
        }
        let magnitude = value.log10().floor();
        let mantissa = (value / 10f64.powf(magnitude) * 1e11).round();
        Weight::new(mantissa as u64, magnitude as i16 - 11)
    }

    pub(super) fn to_f64(self) -> f64 {
        self.mantissa as f64 * 10f64.powi(self.exponent.into())
    }

    /// The power of ten just above the weight; `None` for zero.
    fn magnitude(self) -> Option<i32> {
        Some(self.mantissa.checked_ilog10()? as i32 + 1 + i32::from(self.exponent))
    }

    pub(super) fn compare(&self, other: &Weight) -> Ordering {
        let unit = Unit(self.exponent.min(other.exponent).into());
        let by_magnitude = self.magnitude().cmp(&other.magnitude());
        by_magnitude.then_with(|| unit.count(*self).cmp(&unit.count(*other)))
    }
}

impl From<u64> for Weight {
    fn from(count: u64) -> Weight {
        Weight::new(count, 0)
    }
}

/// The power of ten in which a list's weights are whole numbers.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Unit(pub(super) i32);

impl Unit {
    pub(super) fn fitting(weights: impl Iterator<Item = Weight>) -> Unit {
        let (mut finest, mut largest) = (i32::from(i16::MAX), i32::from(i16::MIN));
        for weight in weights {
            if let Some(magnitude) = weight.magnitude() {
                finest = finest.min(weight.exponent.into());
                largest = largest.max(magnitude);
            }
        }
        Unit(finest.max(largest - KEPT_DIGITS))
    }

    /// A weight too small for the unit still counts as one, so that it stays above zero.
    #[inline]
    pub(super) fn count(self, weight: Weight) -> u128 {
        let mantissa = u128::from(weight.mantissa);
        let shift = i32::from(weight.exponent) - self.0;
        let factor = 10u128.saturating_pow(shift.unsigned_abs());
        if shift >= 0 { mantissa.saturating_mul(factor) } else { mantissa.div_ceil(factor) }
    }
}

/// Sorts from the greatest odds down, and keeps equals in their order. Any negative odds come last.
pub(crate) fn likeliest_first<T>(items: &mut [T], odds: impl Fn(&T) -> f64) {
    // The bits of positive floats are in the same order as their values. All types that are sorted
    // by cached keys of one type share the code of one sort.
    items.sort_by_cached_key(|item| odds(item).to_bits() ^ (u64::MAX >> 1));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_add_up_exactly() {
        let weights = [Weight::new(1, -1), Weight::new(20, -2), Weight::new(3, -1)];
        let unit = Unit::fitting(weights.into_iter());
        assert_eq!(unit.count(weights[0]) + unit.count(weights[1]), unit.count(weights[2]));
    }

    #[test]
    fn far_apart_weights_keep_their_order() {
        let weights = [0.0, 1e-300, 0.5, 1e300].map(Weight::from_f64);
        assert!(weights.is_sorted_by(|a, b| a.compare(b).is_lt()));
        let unit = Unit::fitting(weights.into_iter());
        assert_eq!(weights.map(|weight| unit.count(weight)), [0, 1, 1, 10u128.pow(29)]);
    }
}
