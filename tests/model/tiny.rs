//! A tiny seeded model, in the files that a published one has. Its predictions are nonsense.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

pub const WIDTH: usize = 64;
pub const INNER: usize = 96;
pub const VOCABULARY: usize = 320;
/// Each of these is one token after a space.
const WORDS: [&str; 10] = ["good", "home", "gone", "hood", "the", "you", "me", "of", "he", "if"];

pub fn config() -> Value {
    json!({
        "model_type": "llama", "vocab_size": VOCABULARY, "hidden_size": WIDTH,
        "intermediate_size": INNER, "num_hidden_layers": 2, "num_attention_heads": 4,
        "num_key_value_heads": 2, "rms_norm_eps": 1e-5, "rope_theta": 1000, "rope_scaling": null,
        "tie_word_embeddings": false, "bos_token_id": 0,
    })
}

/// A byte's token is its value.
fn tokenizer() -> Value {
    let mut spare = '\u{100}'..;
    let character = |byte: u8| match byte {
        b'!'..=b'~' | 0xa1..=0xac | 0xae..=0xff => char::from(byte).to_string(),
        _ => spare.next().unwrap().to_string(),
    };
    let (mut tokens, mut merges): (Vec<_>, Vec<_>) =
        ((0..=255).map(character).collect(), Vec::new());
    for word in WORDS {
        let mut start = "Ġ".to_owned();
        for letter in word.chars() {
            let merge = format!("{start} {letter}");
            start.push(letter);
            if !tokens.contains(&start) {
                tokens.push(start.clone());
                merges.push(merge);
            }
        }
    }
    let vocabulary: BTreeMap<_, _> = tokens.into_iter().zip(0..).collect();
    json!({"pre_tokenizer": {"type": "ByteLevel"}, "model": {"vocab": vocabulary, "merges": merges}})
}

/// The rows of each tensor.
pub fn tensors() -> BTreeMap<String, Vec<Vec<f32>>> {
    let (mut random, mut tensors) = (fastrand::Rng::with_seed(9), BTreeMap::new());
    let mut add = |name: &str, rows: usize, columns: usize| {
        let (middle, spread) = if rows == 1 { (1.0, 0.5) } else { (0.0, 0.6) };
        let row = |_| (0..columns).map(|_| middle + spread * (random.f32() - 0.5)).collect();
        tensors.insert(format!("{name}.weight"), (0..rows).map(row).collect());
    };
    add("model.embed_tokens", VOCABULARY, WIDTH);
    add("lm_head", VOCABULARY, WIDTH);
    add("model.norm", 1, WIDTH);
    for layer in 0..2 {
        let parts = [
            ("input_layernorm", 1, WIDTH),
            ("post_attention_layernorm", 1, WIDTH),
            ("self_attn.q_proj", WIDTH, WIDTH),
            ("self_attn.k_proj", WIDTH / 2, WIDTH),
            ("self_attn.v_proj", WIDTH / 2, WIDTH),
            ("self_attn.o_proj", WIDTH, WIDTH),
            ("mlp.gate_proj", INNER, WIDTH),
            ("mlp.up_proj", INNER, WIDTH),
            ("mlp.down_proj", WIDTH, INNER),
        ];
        for (part, rows, columns) in parts {
            add(&format!("model.layers.{layer}.{part}"), rows, columns);
        }
    }
    tensors
}

fn safetensors() -> Vec<u8> {
    let (mut header, mut data) = (json!({"__metadata__": {"format": "pt"}}), Vec::new());
    for (name, rows) in tensors() {
        let (start, columns) = (data.len(), rows[0].len());
        data.extend(rows.iter().flatten().flat_map(|weight| weight.to_le_bytes()));
        let shape = if rows.len() == 1 { json!([columns]) } else { json!([rows.len(), columns]) };
        header[name] = json!({"dtype": "F32", "shape": shape, "data_offsets": [start, data.len()]});
    }
    let header = header.to_string();
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat()
}

pub fn files() -> [(&'static str, Vec<u8>); 3] {
    [
        ("config.json", config().to_string().into_bytes()),
        ("tokenizer.json", tokenizer().to_string().into_bytes()),
        ("model.safetensors", safetensors()),
    ]
}

pub fn write(folder: &Path) {
    std::fs::create_dir_all(folder).unwrap();
    for (name, bytes) in files() {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
}
