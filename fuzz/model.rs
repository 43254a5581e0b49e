//! The fuzz check of a model's files, which is compiled into that module to reach its parsers.

use std::io::Write;

use super::safetensors::Safetensors;
use super::shape::Shape;
use super::tokenizer::Tokenizer;

const CONFIG: &[u8] = include_bytes!("seeds/config.json");

/// Takes the bytes as a model's settings, as its tokenizer, and as the header of its weights.
pub(crate) fn check(bytes: &[u8]) {
    if let Ok(shape) = Shape::from_config(bytes) {
        assert!(shape.stored_size() > 0);
    }
    if let Some(table) = Tokenizer::from_json(bytes).ok().filter(|table| table.fits(1000)) {
        let tokens = table.encode(&String::from_utf8_lossy(bytes));
        assert!(tokens.iter().all(|&token| token < 1000));
    }
    let mut file = tempfile::tempfile().expect("a temporary file");
    let weights = [&(bytes.len() as u64).to_le_bytes(), bytes, &[1; 4096]].concat();
    file.write_all(&weights).expect("room for it");
    if let Ok(mut weights) = Safetensors::open(file) {
        for tensor in Shape::from_config(CONFIG).expect("valid settings").tensors() {
            let _ = weights.rows(&tensor, 0, tensor.rows);
        }
    }
}
