//! Matrices of 8-bit weights, and the products that take nearly all of a pass's time.
//!
//! The sums are exact integers, so every processor and every batch size gives the same result.

/// A matrix is stored in panels of this many rows. A panel holds an `f32` scale for each row, and
/// then for each pair of columns the two weights of each row. So a product reads it in one sweep.
pub(super) const PANEL_ROWS: usize = 32;

const SCALE_BYTES: usize = 4 * PANEL_ROWS;
const PAIR_BYTES: usize = 2 * PANEL_ROWS;

type Sums = [i32; PANEL_ROWS];

pub(super) struct Matrix {
    pub(super) columns: usize,
    pub(super) panels: Vec<u8>,
}

/// An input in 16 bits. Eight would be too few, since some of its values are far above the rest.
struct Input {
    /// Two values in each, the first in the low half.
    pairs: Vec<i32>,
    scale: f32,
}

/// The bytes that a matrix takes.
pub(super) fn stored_size(rows: usize, columns: usize) -> usize {
    rows * (4 + columns)
}

/// The stored form of [`PANEL_ROWS`] rows.
pub(super) fn quantise_panel(weights: &[f32]) -> Vec<u8> {
    let columns = weights.len() / PANEL_ROWS;
    let mut panel = vec![0; stored_size(PANEL_ROWS, columns)];
    for (row, weights) in weights.chunks_exact(columns).enumerate() {
        let scale = largest(weights).max(f32::MIN_POSITIVE) / 127.0;
        panel[4 * row..][..4].copy_from_slice(&scale.to_le_bytes());
        for (column, weight) in weights.iter().enumerate() {
            panel[offset(row, column)] = rounded(weight / scale) as u8;
        }
    }
    panel
}

impl Matrix {
    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = f32> {
        let (panel, row) = (&self.panels[row / PANEL_ROWS * self.panel_size()..], row % PANEL_ROWS);
        let scale = f32::from_le_bytes(panel.as_chunks().0[row]);
        (0..self.columns).map(move |column| f32::from(panel[offset(row, column)] as i8) * scale)
    }

    /// The product with each of some vectors. They lie end to end, and so do the results.
    pub(super) fn times(&self, vectors: &[f32]) -> Vec<f32> {
        let inputs: Vec<_> = vectors.chunks_exact(self.columns).map(Input::new).collect();
        let rows = self.panels.len() / self.panel_size() * PANEL_ROWS;
        let mut products = vec![0.0; inputs.len() * rows];
        let mut sums = vec![[0; PANEL_ROWS]; inputs.len()];
        for (index, panel) in self.panels.chunks_exact(self.panel_size()).enumerate() {
            let (scales, weights) = panel.split_at(SCALE_BYTES);
            sum_panel(weights.as_chunks().0, &inputs, &mut sums);
            for ((input, sums), product) in inputs.iter().zip(&sums).zip(products.chunks_mut(rows))
            {
                let terms = sums.iter().zip(scales.as_chunks().0);
                for (out, (&sum, &scale)) in product[index * PANEL_ROWS..].iter_mut().zip(terms) {
                    *out = sum as f32 * f32::from_le_bytes(scale) * input.scale;
                }
            }
        }
        products
    }

    fn panel_size(&self) -> usize {
        stored_size(PANEL_ROWS, self.columns)
    }
}

impl Input {
    fn new(values: &[f32]) -> Input {
        // The second bound keeps any row's sum within 32 bits, with room for rounding.
        let total = fold_lanes(values, |total, value| total + value.abs());
        let scale = (largest(values) / 32_767.0).max(total / 16e6).max(1e-30);
        let factor = scale.recip();
        let pair = |[a, b]: &[f32; 2]| rounded(a * factor) & 0xffff | rounded(b * factor) << 16;
        Input { pairs: values.as_chunks().0.iter().map(pair).collect(), scale }
    }
}

fn offset(row: usize, column: usize) -> usize {
    SCALE_BYTES + column / 2 * PAIR_BYTES + 2 * row + column % 2
}

/// The nearest integer to a value below 2²². Unlike `round`, this becomes vector code everywhere.
fn rounded(value: f32) -> i32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32
}

fn largest(values: &[f32]) -> f32 {
    fold_lanes(values, |most, value| if value.abs() > most { value.abs() } else { most })
}

/// Folds a multiple of 16 values in 16 separate lanes, which becomes vector code.
fn fold_lanes(values: &[f32], step: impl Fn(f32, f32) -> f32) -> f32 {
    let mut lanes = [0.0; 16];
    for chunk in values.as_chunks::<16>().0 {
        lanes.iter_mut().zip(chunk).for_each(|(lane, &value)| *lane = step(*lane, value));
    }
    lanes.into_iter().fold(0.0, step)
}

fn sum_panel(weights: &[[u8; PAIR_BYTES]], inputs: &[Input], sums: &mut [Sums]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        for (inputs, sums) in inputs.chunks(2).zip(sums.chunks_mut(2)) {
            match inputs {
                [a, b] => sum_avx2(avx2, weights, [&a.pairs, &b.pairs], sums),
                _ => sum_avx2(avx2, weights, [&inputs[0].pairs], sums),
            }
        }
        return;
    }
    for (input, sums) in inputs.iter().zip(sums) {
        *sums = sum_portably(weights, &input.pairs);
    }
}

/// The compiler turns this into the vector code that every processor of the target has.
fn sum_portably(weights: &[[u8; PAIR_BYTES]], input: &[i32]) -> Sums {
    let mut sums = [0_i32; PANEL_ROWS];
    for (weights, &pair) in weights.iter().zip(input) {
        let (first, second) = (i32::from(pair as i16), pair >> 16);
        for (sum, &[a, b]) in sums.iter_mut().zip(weights.as_chunks().0) {
            *sum = sum.wrapping_add(i32::from(a as i8) * first + i32::from(b as i8) * second);
        }
    }
    sums
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    fn sum_avx2<const N: usize>(
        avx2: Avx2,
        weights: &[[u8; PAIR_BYTES]],
        inputs: [&[i32]; N],
        results: &mut [Sums],
    ) {
        use std::arch::x86_64::*;

        use fearless_simd::prelude::*;
        use fearless_simd::{i32x8, u8x16};

        let inputs = inputs.map(|input| &input[..weights.len()]);
        let mut sums = [[_mm256_setzero_si256(); PANEL_ROWS / 8]; N];
        for (column, weights) in weights.iter().enumerate() {
            for (part, weights) in weights.as_chunks::<16>().0.iter().enumerate() {
                let weights = _mm256_cvtepi8_epi16(u8x16::from_slice(avx2, weights).into());
                for (sums, input) in sums.iter_mut().zip(inputs) {
                    let products = _mm256_madd_epi16(weights, _mm256_set1_epi32(input[column]));
                    sums[part] = _mm256_add_epi32(sums[part], products);
                }
            }
        }
        for (sums, result) in sums.into_iter().zip(results) {
            for (sums, result) in sums.into_iter().zip(result.chunks_exact_mut(8)) {
                i32x8::simd_from(avx2, sums).store_slice(result);
            }
        }
    }
);

#[cfg(test)]
mod tests {
    use super::*;

    fn random(count: usize, seed: u64) -> Vec<f32> {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..count).map(|_| random.f32() * 2.0 - 1.0).collect()
    }

    fn matrix(weights: &[f32], columns: usize) -> Matrix {
        let panels = weights.chunks(PANEL_ROWS * columns).flat_map(quantise_panel).collect();
        Matrix { columns, panels }
    }

    #[test]
    fn a_product_is_close_to_the_exact_one_in_any_batch() {
        let (weights, vectors) = (random(64 * 96, 1), random(3 * 96, 2));
        let matrix = matrix(&weights, 96);
        let products = matrix.times(&vectors);
        for (vector, product) in vectors.chunks(96).zip(products.chunks(64)) {
            assert_eq!(matrix.times(vector), product);
            for (row, found) in weights.chunks(96).zip(product) {
                let exact: f32 = row.iter().zip(vector).map(|(a, b)| a * b).sum();
                assert!((exact - found).abs() < 0.05, "{exact} {found}");
            }
        }
        assert!(matrix.row(37).zip(&weights[37 * 96..]).all(|(a, b)| (a - b).abs() < 0.004));
    }

    #[test]
    fn the_largest_sums_do_not_overflow() {
        let product = matrix(&[-1.0; PANEL_ROWS * 8192], 8192).times(&[3.0; 8192]);
        assert!((product[0] / -24_576.0 - 1.0).abs() < 1e-3, "{}", product[0]);
    }

    #[test]
    fn the_portable_code_gives_the_sums_of_the_code_for_this_processor() {
        let panel = quantise_panel(&random(PANEL_ROWS * 64, 3));
        let weights = panel[SCALE_BYTES..].as_chunks().0;
        let inputs: Vec<_> = random(3 * 64, 4).chunks(64).map(Input::new).collect();
        let mut sums = [[0; PANEL_ROWS]; 3];
        sum_panel(weights, &inputs, &mut sums);
        for (input, sums) in inputs.iter().zip(sums) {
            assert_eq!(sum_portably(weights, &input.pairs), sums);
        }
    }
}
