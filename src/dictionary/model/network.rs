//! The neural half of the model: how much two words favour a third, seen together or not.
//! It is what knows that `с новым` wants a masculine or neuter noun in the instrumental.

use super::tables::{Tables, WIDTH};

/// What the network makes of two words.
#[derive(Clone, Debug)]
pub(super) struct Activation {
    /// Scaled to whole numbers, whose products add up several times faster.
    values: [i16; WIDTH],
    scale: f32,
    /// The mean lift, which makes probabilities add up to one.
    mean: f32,
}

impl Activation {
    /// `context` is the vectors of the two words, in reading order.
    pub(super) fn new(tables: &Tables, context: [usize; 2]) -> Activation {
        let inputs = context.iter().flat_map(|&row| halves(tables, row).0);
        let inputs: Vec<f32> = inputs.map(|&byte| f32::from(byte as i8)).collect();
        let mut hidden = layer(&tables.first_layer, &inputs);
        hidden.iter_mut().for_each(|value| *value = value.max(0.0));
        let outputs = layer(&tables.second_layer, &hidden);

        let largest = outputs.iter().fold(f32::MIN_POSITIVE, |most, value| value.abs().max(most));
        let scale = largest / f32::from(i16::MAX);
        let values = std::array::from_fn(|at| (outputs[at] / scale) as i16);
        let state = Activation { values, scale, mean: 1.0 };
        let probes = (0..tables.probes.len()).map(|probe| tables.probes.get(probe, 0));
        let total: f32 = probes.map(|row| state.lift(tables, row)).sum();
        Activation { mean: total / tables.probes.len() as f32, ..state }
    }

    /// How many times likelier than usual a word with this vector is.
    #[inline]
    pub(super) fn lift(&self, tables: &Tables, row: usize) -> f32 {
        let pairs = self.values.iter().zip(halves(tables, row).1);
        let score: i32 =
            pairs.map(|(&value, &byte)| i32::from(value) * i32::from(byte as i8)).sum();
        (score as f32 * self.scale).exp() / self.mean
    }
}

/// A word's vector as context, and as the word predicted.
#[inline]
fn halves(tables: &Tables, row: usize) -> (&[u8; WIDTH], &[u8; WIDTH]) {
    let (halves, _) = tables.vectors.as_chunks();
    (&halves[2 * row], &halves[2 * row + 1])
}

fn layer(weights: &[u8], inputs: &[f32]) -> Vec<f32> {
    let (weights, _) = weights.as_chunks();
    let mut outputs = vec![0.0; weights.len() / (inputs.len() + 1)];
    let rows = weights.chunks_exact(outputs.len());
    for (row, &input) in rows.zip(inputs.iter().chain(&[1.0])).filter(|(_, input)| **input != 0.0) {
        for (output, &weight) in outputs.iter_mut().zip(row) {
            *output += input * f32::from_le_bytes(weight);
        }
    }
    outputs
}
