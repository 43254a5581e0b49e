//! A Llama network: its weights, and one pass over some tokens.

use std::io::{self, Read};

use fearless_simd::{Level, dispatch};

use super::math::{add_scaled, dot, exp, softmax};
use super::matrix::{Matrix, stored_size};
use super::shape::Shape;

pub(super) struct Network {
    pub(super) shape: Shape,
    embeddings: Matrix,
    layers: Vec<Layer>,
    final_norm: Vec<f32>,
    /// `None` if the embeddings serve as the output matrix too.
    output: Option<Matrix>,
}

struct Layer {
    attention_norm: Vec<f32>,
    queries_keys_values: Matrix,
    attention_output: Matrix,
    feed_forward_norm: Vec<f32>,
    gate_and_up: Matrix,
    down: Matrix,
}

/// What passes leave behind for later tokens, in numbered slots of one token each.
pub(super) struct States {
    /// For each layer, the keys and then the values of each slot.
    keys_and_values: Vec<Vec<f32>>,
    /// What the last layer gave for each slot. The next token is predicted from it.
    outputs: Vec<f32>,
}

/// A token for a pass.
pub(super) struct Step<'a> {
    pub(super) token: u32,
    /// The slots of the text's tokens, from the first to this one. The others must have been in an
    /// earlier pass, or be in this one.
    pub(super) path: &'a [usize],
}

impl States {
    pub(super) fn new(shape: &Shape, slots: usize) -> io::Result<States> {
        let layers = (0..shape.num_hidden_layers).map(|_| zeroed(slots * 2 * shape.key_size()));
        let keys_and_values = layers.collect::<io::Result<_>>()?;
        Ok(States { keys_and_values, outputs: zeroed(slots * shape.hidden_size)? })
    }
}

impl Network {
    /// Reads the tensors in the order of [`Shape::tensors`]. Matrices that have the same input are
    /// stored one after the other, and so are read as one.
    pub(super) fn read(shape: Shape, source: &mut dyn Read) -> io::Result<Network> {
        let (width, inner) = (shape.hidden_size, shape.intermediate_size);
        let embeddings = read_matrix(source, shape.vocab_size, width)?;
        let read_layer = |_| {
            Ok(Layer {
                attention_norm: read_vector(source, width)?,
                queries_keys_values: read_matrix(source, width + 2 * shape.key_size(), width)?,
                attention_output: read_matrix(source, width, width)?,
                feed_forward_norm: read_vector(source, width)?,
                gate_and_up: read_matrix(source, 2 * inner, width)?,
                down: read_matrix(source, width, inner)?,
            })
        };
        let layers = (0..shape.num_hidden_layers).map(read_layer).collect::<io::Result<_>>()?;
        let final_norm = read_vector(source, width)?;
        let output =
            (!shape.tie_word_embeddings).then(|| read_matrix(source, shape.vocab_size, width));
        Ok(Network { shape, embeddings, layers, final_norm, output: output.transpose()? })
    }

    /// Fills the slots of some tokens, which may belong to different texts. The weights are read
    /// once for all of them, so further tokens cost far less than the first.
    pub(super) fn pass(&self, steps: &[Step<'_>], states: &mut States) {
        let tokens = steps.iter().map(|step| step.token as usize);
        let mut hidden: Vec<f32> = tokens.flat_map(|token| self.embeddings.row(token)).collect();
        let rotations: Vec<_> =
            steps.iter().map(|step| self.rotation(step.path.len() - 1)).collect();
        for (layer, stored) in self.layers.iter().zip(&mut states.keys_and_values) {
            let input = self.normalised(&hidden, &layer.attention_norm);
            let projected = layer.queries_keys_values.times(&input);
            let attended = self.attention(projected, steps, &rotations, stored);
            add_scaled(&mut hidden, &layer.attention_output.times(&attended), 1.0);

            let input = self.normalised(&hidden, &layer.feed_forward_norm);
            let gated = self.gated(&layer.gate_and_up.times(&input));
            add_scaled(&mut hidden, &layer.down.times(&gated), 1.0);
        }
        let width = self.shape.hidden_size;
        for (step, output) in
            steps.iter().zip(self.normalised(&hidden, &self.final_norm).chunks(width))
        {
            states.outputs[step.slot() * width..][..width].copy_from_slice(output);
        }
    }

    /// For each slot in turn, the logit of every token that may come next.
    pub(super) fn logits(&self, slots: &[usize], states: &States) -> Vec<f32> {
        let outputs: Vec<_> = slots.iter().map(|&slot| self.output_of(slot, states)).collect();
        self.output_matrix().times(&outputs.concat())
    }

    /// One of [`Network::logits`].
    pub(super) fn logit(&self, slot: usize, token: u32, states: &States) -> f32 {
        let weights: Vec<_> = self.output_matrix().row(token as usize).collect();
        dot(&weights, self.output_of(slot, states))
    }

    fn output_matrix(&self) -> &Matrix {
        self.output.as_ref().unwrap_or(&self.embeddings)
    }

    fn output_of<'a>(&self, slot: usize, states: &'a States) -> &'a [f32] {
        &states.outputs[slot * self.shape.hidden_size..][..self.shape.hidden_size]
    }

    fn normalised(&self, vectors: &[f32], weights: &[f32]) -> Vec<f32> {
        let mut result = Vec::with_capacity(vectors.len());
        for vector in vectors.chunks_exact(weights.len()) {
            let mean_square = dot(vector, vector) / vector.len() as f32;
            let factor = (mean_square + self.shape.rms_norm_eps).sqrt().recip();
            result
                .extend(vector.iter().zip(weights).map(|(value, weight)| value * factor * weight));
        }
        result
    }

    /// The sines and cosines by which queries and keys are turned at a position.
    fn rotation(&self, position: usize) -> Vec<(f32, f32)> {
        let pairs = self.shape.head_size() / 2;
        let frequency = |pair| self.shape.rope_theta.powf(-(pair as f32) / pairs as f32);
        (0..pairs).map(|pair| (position as f32 * frequency(pair)).sin_cos()).collect()
    }

    /// Stores the tokens' keys and values, and lets each token attend to those on its path.
    fn attention(
        &self,
        mut projected: Vec<f32>,
        steps: &[Step<'_>],
        rotations: &[Vec<(f32, f32)>],
        stored: &mut [f32],
    ) -> Vec<f32> {
        let shape = &self.shape;
        let (width, head_size, key_size) = (shape.hidden_size, shape.head_size(), shape.key_size());
        let slot_size = 2 * key_size;
        for (index, token) in projected.chunks_mut(width + slot_size).enumerate() {
            token[..width + key_size]
                .chunks_mut(head_size)
                .for_each(|head| rotate(head, &rotations[index]));
            stored[steps[index].slot() * slot_size..][..slot_size].copy_from_slice(&token[width..]);
        }
        let mut attended = vec![0.0; steps.len() * width];
        let tokens = projected.chunks(width + slot_size).zip(attended.chunks_mut(width));
        for (step, (token, output)) in steps.iter().zip(tokens) {
            dispatch!(Level::new(), _ => attend(shape, &token[..width], step.path, stored, output));
        }
        attended
    }

    fn gated(&self, gates_and_ups: &[f32]) -> Vec<f32> {
        let inner = self.shape.intermediate_size;
        let mut result = Vec::with_capacity(gates_and_ups.len() / 2);
        for (gates, ups) in gates_and_ups.chunks(2 * inner).map(|both| both.split_at(inner)) {
            result.extend(gates.iter().zip(ups).map(|(&gate, up)| gate / (1.0 + exp(-gate)) * up));
        }
        result
    }
}

impl Step<'_> {
    fn slot(&self) -> usize {
        self.path[self.path.len() - 1]
    }
}

/// Adds to each head's output the values on a path, weighed by how well their keys fit its query.
/// It is inlined so that it is compiled for each kind of vector instructions.
#[inline(always)]
fn attend(shape: &Shape, queries: &[f32], path: &[usize], stored: &[f32], outputs: &mut [f32]) {
    let (head_size, key_size) = (shape.head_size(), shape.key_size());
    let scale = (head_size as f32).sqrt().recip();
    // Several heads share their keys and values.
    let (heads, shared) = (shape.num_attention_heads, shape.num_key_value_heads);
    let starts: Vec<_> = (0..heads).map(|head| head * shared / heads * head_size).collect();
    let mut weights = vec![0.0; heads * path.len()];
    for (at, slot) in path.iter().enumerate() {
        let keys = &stored[2 * slot * key_size..];
        for (head, &start) in starts.iter().enumerate() {
            let query = &queries[head * head_size..][..head_size];
            weights[head * path.len() + at] = scale * dot(query, &keys[start..][..head_size]);
        }
    }
    for weights in weights.chunks_mut(path.len()) {
        softmax(weights);
    }
    for (at, slot) in path.iter().enumerate() {
        let values = &stored[(2 * slot + 1) * key_size..];
        for (head, &start) in starts.iter().enumerate() {
            let output = &mut outputs[head * head_size..][..head_size];
            add_scaled(output, &values[start..][..head_size], weights[head * path.len() + at]);
        }
    }
}

fn rotate(head: &mut [f32], rotation: &[(f32, f32)]) {
    let (first, second) = head.split_at_mut(rotation.len());
    for ((a, b), (sine, cosine)) in first.iter_mut().zip(second).zip(rotation) {
        (*a, *b) = (*a * cosine - *b * sine, *a * sine + *b * cosine);
    }
}

fn read_matrix(source: &mut dyn Read, rows: usize, columns: usize) -> io::Result<Matrix> {
    let mut panels = zeroed(stored_size(rows, columns))?;
    source.read_exact(&mut panels)?;
    Ok(Matrix { columns, panels })
}

fn read_vector(source: &mut dyn Read, length: usize) -> io::Result<Vec<f32>> {
    let mut bytes = zeroed(4 * length)?;
    source.read_exact(&mut bytes)?;
    Ok(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
}

/// Unlike `vec!`, it does not end the program when memory is short.
fn zeroed<T: Clone + Default>(length: usize) -> io::Result<Vec<T>> {
    let mut values = Vec::new();
    values.try_reserve_exact(length)?;
    values.resize(length, T::default());
    Ok(values)
}
