//! Writes the outer form that `archive` reads. The build script shares it.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;

use super::archive::{HEADER_BYTES, MAX_BYTES, SIGNATURE, Section, VERSION, checksum};

/// The bytes of a pack with these sections. Empty ones are left out.
pub(crate) fn write(sections: &[(Section, &[u8])]) -> Result<Vec<u8>, String> {
    let mut body = Vec::new();
    for &(section, bytes) in sections.iter().filter(|(_, bytes)| !bytes.is_empty()) {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        let stored = packer.write_all(bytes).and_then(|()| packer.finish());
        let stored = stored.map_err(|cause| cause.to_string())?;
        body.extend(section.tag);
        body.extend([stored.len(), bytes.len()].into_iter().flat_map(|n| (n as u32).to_le_bytes()));
        body.extend(stored);
        if bytes.len().max(HEADER_BYTES + body.len()) > MAX_BYTES {
            let (name, limit) = (section.name, MAX_BYTES >> 20);
            return Err(format!("with its {name}, the pack is over the limit of {limit} MiB"));
        }
    }
    Ok(with_header(&body))
}

pub(crate) fn with_header(body: &[u8]) -> Vec<u8> {
    let numbers = [VERSION, (HEADER_BYTES + body.len()) as u32, checksum(body)];
    [SIGNATURE, numbers.map(u32::to_le_bytes).as_flattened(), body].concat()
}
