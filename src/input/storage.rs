//! How a file stores its text, so that it can be written again in the same way.

use std::io::{self, Write};

use encoding_rs::UTF_16BE;

use super::encoding::Encoding;

/// What [`super::ByteLines`] takes off a file's lines.
#[derive(Clone, Copy, Default)]
pub(crate) struct Storage {
    pub has_mark: bool,
    /// The lines were turned into UTF-8 from this.
    pub(super) utf16: Option<Encoding>,
}

impl Storage {
    /// Writes the byte order mark, if the file had one.
    pub fn start(self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_mark { self.write("\u{feff}".as_bytes(), out) } else { Ok(()) }
    }

    /// Writes whole lines as the file stores them.
    pub fn write(self, lines: &[u8], out: &mut dyn Write) -> io::Result<()> {
        let Some(Encoding(utf16)) = self.utf16 else { return out.write_all(lines) };
        let to_bytes = if utf16 == UTF_16BE { u16::to_be_bytes } else { u16::to_le_bytes };
        let text = String::from_utf8_lossy(lines);
        out.write_all(&text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>())
    }
}
