//! Arithmetic on vectors of `f32`, written so that the compiler turns it into vector code.

/// The lengths of vectors are multiples of this.
const LANES: usize = 8;

#[inline(always)]
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.into_iter().sum()
}

#[inline(always)]
pub(super) fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    for (sums, values) in
        sums.as_chunks_mut::<LANES>().0.iter_mut().zip(values.as_chunks::<LANES>().0)
    {
        let values = *values;
        for lane in 0..LANES {
            sums[lane] += factor * values[lane];
        }
    }
}

/// `f32::exp` to six digits. The library's takes one value at a time, and differs between systems.
#[inline(always)]
pub(super) fn exp(power: f32) -> f32 {
    use std::f32::consts::{LN_2, LOG2_E};
    // Adding this leaves the nearest integer in the low bits.
    const SHIFT: f32 = 12_582_912.0;
    let power = power.clamp(-60.0, 60.0);
    let shifted = power * LOG2_E + SHIFT;
    let rest = power - (shifted - SHIFT) * LN_2;
    let terms = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let series = terms.into_iter().fold(1.0 / 720.0, |sum, term| sum * rest + term);
    series * f32::from_bits(shifted.to_bits().wrapping_add(127) << 23)
}

/// Turns logits into probabilities. Returns the logit that would have a probability of one.
#[inline(always)]
pub(super) fn softmax(logits: &mut [f32]) -> f32 {
    let most = logits.iter().fold(f32::MIN, |most, &logit| if logit > most { logit } else { most });
    logits.iter_mut().for_each(|logit| *logit = exp(*logit - most));
    let total: f32 = logits.iter().sum();
    let factor = total.recip();
    logits.iter_mut().for_each(|value| *value *= factor);
    most + total.ln()
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_agrees_with_the_library() {
        for power in (-600..600).map(|tenths| tenths as f32 / 10.0) {
            assert!((super::exp(power) / power.exp() - 1.0).abs() < 1e-5, "{power}");
        }
    }
}
