//! The sizes of a network, and the tensors that follow from them.

use serde::{Deserialize, Serialize};

use super::matrix::{PANEL_ROWS, stored_size};
use crate::input::Error;

/// A larger network would take a second for each word, and gigabytes of memory.
const MAX_BYTES: u64 = 2_000_000_000;
const MAX_WIDTH: usize = 16_384;
const MAX_LAYERS: usize = 128;
const MAX_VOCABULARY: usize = 1 << 19;

/// The fields have their names in a model's `config.json`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Shape {
    pub(super) vocab_size: usize,
    pub(super) hidden_size: usize,
    pub(super) intermediate_size: usize,
    pub(super) num_hidden_layers: usize,
    pub(super) num_attention_heads: usize,
    pub(super) num_key_value_heads: usize,
    pub(super) rms_norm_eps: f32,
    pub(super) rope_theta: f32,
    pub(super) tie_word_embeddings: bool,
    pub(super) bos_token_id: u32,
}

/// A tensor of one row is kept in `f32`, and any other in 8 bits.
pub(super) struct Tensor {
    pub(super) name: String,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    /// Reads a `config.json`, and refuses whatever the network here would compute wrongly.
    pub(super) fn from_config(json: &[u8]) -> Result<Shape, Error> {
        use serde_json::{Value, json};
        let mut config: serde_json::Map<String, Value> =
            serde_json::from_slice(json).map_err(|e| Error::invalid(format!("not JSON: {e}")))?;
        config.retain(|_, value| !value.is_null());
        // Newer versions of Transformers write the settings of the rotation in one object.
        if let Some(Value::Object(rotation)) = config.remove("rope_parameters") {
            config.extend(rotation);
        }
        let required = [
            ("model_type", json!("llama")),
            ("hidden_act", json!("silu")),
            ("attention_bias", json!(false)),
            ("mlp_bias", json!(false)),
            ("rope_interleaved", json!(false)),
            ("rope_type", json!("default")),
            ("rope_scaling", Value::Null),
        ];
        for (field, expected) in required {
            if let Some(found) = config.get(field).filter(|&found| *found != expected) {
                return Err(unsupported(format_args!("its {field} is {found}")));
            }
        }
        let heads = config.get("num_attention_heads").cloned().unwrap_or_default();
        let defaults = [
            ("num_key_value_heads", heads),
            ("rope_theta", json!(10_000)),
            ("tie_word_embeddings", json!(false)),
        ];
        for (field, default) in defaults {
            config.entry(field).or_insert(default);
        }
        let shape: Shape = serde_json::from_value(config.into()).map_err(unsupported)?;
        shape.check()?;
        Ok(shape)
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let divides =
            |part: usize, whole: usize| part > 0 && whole > 0 && whole.is_multiple_of(part);
        let is_regular = divides(self.num_attention_heads, self.hidden_size)
            && divides(self.num_key_value_heads, self.num_attention_heads)
            && divides(16, self.head_size())
            && [self.vocab_size, self.hidden_size, self.intermediate_size, self.key_size()]
                .into_iter()
                .all(|size| divides(PANEL_ROWS, size))
            && (self.bos_token_id as usize) < self.vocab_size
            && self.num_hidden_layers > 0
            && self.rms_norm_eps > 0.0
            && self.rope_theta > 1.0;
        if !is_regular {
            return Err(unsupported("its sizes do not fit together, or are no multiples of 32"));
        }
        let is_within_limits = self.hidden_size.max(self.intermediate_size) <= MAX_WIDTH
            && self.num_hidden_layers <= MAX_LAYERS
            && self.vocab_size <= MAX_VOCABULARY
            && self.stored_size() <= MAX_BYTES;
        let cause = "the model is larger than the limit of 2 billion weights";
        is_within_limits.then_some(()).ok_or_else(|| Error::too_large(cause))
    }

    pub(super) fn head_size(&self) -> usize {
        self.hidden_size / self.num_attention_heads
    }

    /// The length of a token's keys in one layer, and of its values.
    pub(super) fn key_size(&self) -> usize {
        self.head_size() * self.num_key_value_heads
    }

    /// In the order in which they are stored.
    pub(super) fn tensors(&self) -> Vec<Tensor> {
        let (width, inner, keys) = (self.hidden_size, self.intermediate_size, self.key_size());
        let tensor =
            |name: &str, rows, columns| Tensor { name: format!("{name}.weight"), rows, columns };
        let mut tensors = vec![tensor("model.embed_tokens", self.vocab_size, width)];
        for layer in 0..self.num_hidden_layers {
            let parts = [
                ("input_layernorm", 1, width),
                ("self_attn.q_proj", width, width),
                ("self_attn.k_proj", keys, width),
                ("self_attn.v_proj", keys, width),
                ("self_attn.o_proj", width, width),
                ("post_attention_layernorm", 1, width),
                ("mlp.gate_proj", inner, width),
                ("mlp.up_proj", inner, width),
                ("mlp.down_proj", width, inner),
            ];
            tensors.extend(parts.map(|(part, rows, columns)| {
                tensor(&format!("model.layers.{layer}.{part}"), rows, columns)
            }));
        }
        tensors.push(tensor("model.norm", 1, width));
        if !self.tie_word_embeddings {
            tensors.push(tensor("lm_head", self.vocab_size, width));
        }
        tensors
    }

    pub(super) fn stored_size(&self) -> u64 {
        let size = |tensor: &Tensor| match tensor.rows {
            1 => 4 * tensor.columns as u64,
            rows => rows as u64 * stored_size(1, tensor.columns) as u64,
        };
        self.tensors().iter().map(size).sum()
    }
}

pub(super) fn unsupported(reason: impl std::fmt::Display) -> Error {
    Error::invalid(format!(
        "ninekey runs only Llama models like SmolLM2, and not this one: {reason}"
    ))
}
