//! Reads the tensors of a `model.safetensors` a few rows at a time.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

use serde::Deserialize;

use super::shape::{Tensor, unsupported};
use crate::input::Error;

const MAX_HEADER_BYTES: u64 = 16 << 20;

pub(super) struct Safetensors {
    file: File,
    entries: HashMap<String, Entry>,
    data_start: u64,
}

/// The entry `__metadata__` has none of these fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    dtype: String,
    shape: Vec<usize>,
    data_offsets: [u64; 2],
}

impl Safetensors {
    pub(super) fn open(mut file: File) -> Result<Safetensors, Error> {
        let invalid = || Error::invalid("it is not a safetensors file");
        let (mut length, mut json) = ([0; 8], Vec::new());
        file.rewind()?;
        file.read_exact(&mut length).map_err(|_| invalid())?;
        let length = u64::from_le_bytes(length);
        if length > MAX_HEADER_BYTES {
            return Err(invalid());
        }
        (&file).take(length).read_to_end(&mut json)?;
        let entries: HashMap<String, Entry> =
            serde_json::from_slice(&json).map_err(|_| invalid())?;
        let data_start = 8 + length;
        let data_size = file.metadata()?.len().saturating_sub(data_start);
        if entries.values().any(|entry| entry.data_offsets[1] > data_size) {
            return Err(Error::invalid("the file is cut short"));
        }
        Ok(Safetensors { file, entries, data_start })
    }

    /// `count` rows of a tensor, from row `first` on.
    pub(super) fn rows(
        &mut self,
        tensor: &Tensor,
        first: usize,
        count: usize,
    ) -> Result<Vec<f32>, Error> {
        let Tensor { name, rows, columns } = tensor;
        let entry =
            self.entries.get(name).ok_or_else(|| unsupported(format!("it has no {name}")))?;
        let (size, decode): (usize, fn(&[u8]) -> f32) = match entry.dtype.as_str() {
            "F32" => (4, |b| f32::from_le_bytes([b[0], b[1], b[2], b[3]])),
            "BF16" => (2, |b| f32::from_le_bytes([0, 0, b[0], b[1]])),
            "F16" => (2, |b| from_f16(u16::from_le_bytes([b[0], b[1]]))),
            other => return Err(unsupported(format!("{name} is in {other}"))),
        };
        let ([start, end], row_bytes) = (entry.data_offsets, (columns * size) as u64);
        let has_shape = entry.shape == [*rows, *columns] || *rows == 1 && entry.shape == [*columns];
        if !has_shape || end.checked_sub(start) != Some(*rows as u64 * row_bytes) {
            return Err(Error::invalid(format!("{name} has another size than config.json says")));
        }
        let mut bytes = vec![0; count * columns * size];
        self.file.seek(SeekFrom::Start(self.data_start + start + first as u64 * row_bytes))?;
        self.file.read_exact(&mut bytes)?;
        let values: Vec<_> = bytes.chunks_exact(size).map(decode).collect();
        if !values.iter().all(|value| value.is_finite()) {
            return Err(Error::invalid(format!("{name} holds a weight that is not a number")));
        }
        Ok(values)
    }
}

fn from_f16(bits: u16) -> f32 {
    // In the places of an `f32`, the bits give the value divided by 2¹¹².
    let size = f32::from_bits(u32::from(bits & 0x7fff) << 13) * 2_f32.powi(112);
    let size = if size < 65_536.0 { size } else { f32::NAN };
    if bits >> 15 == 1 { -size } else { size }
}

#[cfg(test)]
mod tests {
    #[test]
    fn half_precision_is_read_exactly() {
        let values = [0x3c00, 0xc100, 0x7bff, 0x0001].map(super::from_f16);
        assert_eq!(values, [1.0, -2.5, 65_504.0, 1.0 / 16_777_216.0]);
        assert!(super::from_f16(0x7c00).is_nan());
    }
}
