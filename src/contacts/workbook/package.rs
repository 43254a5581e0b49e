//! The parts of a workbook's ZIP archive, and the relationships that lead from one to another.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Write};

use rustc_hash::FxHashMap;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::limits::{
    MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, damaged, over_limit, too_long, unreadable,
};
use super::xml::Scanner;
use crate::input::{Error, excerpt};

/// Higher levels take several times as long, for a tenth less.
const COMPRESSION_LEVEL: i64 = 2;

pub(crate) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The name of the part that lists the sheets.
    pub main: String,
    /// In the archive's order.
    pub parts: Vec<Part>,
    /// Office compares names without case, so these are in lower case.
    by_name: FxHashMap<String, usize>,
    /// Many sheets may point at one part, so each reading counts toward the limit.
    unpacked: Cell<usize>,
}

pub(crate) struct Part {
    pub name: String,
    index: usize,
    size: usize,
}

pub(crate) struct Relationship {
    pub id: String,
    /// The last word of its type, such as `worksheet`.
    pub kind: String,
    pub part: String,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable())?;
        let (mut parts, mut packed, mut unpacked) = (Vec::new(), 0u64, 0u64);
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(damaged)?;
            packed = packed.saturating_add(entry.compressed_size());
            unpacked = unpacked.saturating_add(entry.size());
            if unpacked > MAX_UNPACKED_BYTES as u64 {
                return Err(over_limit(MAX_UNPACKED_BYTES, " when unpacked"));
            } else if packed > bytes.len() as u64 {
                return Err(damaged("its parts overlap"));
            }
            let name = entry.name().map_err(damaged)?.replace('\\', "/");
            parts.push(Part { name, index, size: entry.size() as usize });
        }
        let names = parts.iter().map(|part| part.name.to_ascii_lowercase());
        let (by_name, main) = (names.zip(0..).collect(), String::new());
        let package = Self { archive, main, parts, by_name, unpacked: Cell::new(0) };
        let main = match part_of_kind(&package.relationships("")?, "officeDocument") {
            "" => "xl/workbook.xml".into(),
            main => main.into(),
        };
        Ok(Self { main, ..package })
    }

    /// Refuses an endless text before any part is held in memory.
    pub fn check_parts(&self) -> Result<(), Error> {
        let mut parts = self.parts.iter().filter(|part| part.size > MAX_TEXT_BYTES);
        parts.try_for_each(|part| self.unpack(part, &mut io::sink()))
    }

    pub fn part(&self, name: &str) -> Option<&Part> {
        self.by_name.get(&name.to_ascii_lowercase()).map(|&at| &self.parts[at])
    }

    fn unpack(&self, part: &Part, out: &mut dyn Write) -> Result<(), Error> {
        let (mut archive, mut piece) = (self.archive.clone(), vec![0; 1 << 16]);
        let mut content = archive.by_index(part.index).map_err(damaged)?;
        let is_xml = part.name.to_ascii_lowercase().ends_with(".xml");
        let (mut size, mut since_tag) = (0, 0);
        while let count @ 1.. = content.read(&mut piece).map_err(damaged)? {
            size += count;
            since_tag =
                if is_xml && !piece[..count].contains(&b'<') { since_tag + count } else { 0 };
            if size > part.size {
                return Err(damaged("a part is larger than it says"));
            } else if since_tag > MAX_TEXT_BYTES {
                return Err(too_long(
                    &format!("a text in {}", excerpt(&part.name)),
                    MAX_TEXT_BYTES,
                ));
            }
            out.write_all(&piece[..count])?;
        }
        Ok(())
    }

    /// Empty if there is no such part.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>, Error> {
        let Some(part) = self.part(name) else { return Ok(Vec::new()) };
        self.unpacked.set(self.unpacked.get() + part.size);
        if self.unpacked.get() > MAX_UNPACKED_BYTES {
            return Err(over_limit(MAX_UNPACKED_BYTES, " when unpacked"));
        }
        let mut bytes = Vec::with_capacity(part.size);
        self.unpack(part, &mut bytes)?;
        Ok(bytes)
    }

    pub fn text(&self, name: &str) -> Result<String, Error> {
        let mut text = String::from_utf8(self.bytes(name)?).map_err(damaged)?;
        // The XML reader counts its positions from after a byte order mark.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Ok(text)
    }

    /// What this part refers to. The package itself is called `""`.
    pub fn relationships(&self, part: &str) -> Result<Vec<Relationship>, Error> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let xml = self.text(&format!("{folder}_rels/{file}.rels"))?;
        let (mut scanner, mut found) = (Scanner::new(&xml), Vec::new());
        while let Some(tag) = scanner.next_tag()? {
            if let [Some(id), Some(kind), Some(target)] =
                ["Id", "Type", "Target"].map(|name| tag.attribute(name))
            {
                let kind = kind.rsplit('/').next().unwrap_or_default().into();
                found.push(Relationship { id: id.into(), kind, part: resolved(folder, &target) });
            }
        }
        Ok(found)
    }
}

/// Empty if there is none.
pub(crate) fn part_of_kind<'r>(relationships: &'r [Relationship], kind: &str) -> &'r str {
    relationships.iter().find(|found| found.kind == kind).map_or("", |found| &found.part)
}

/// `../tables/table1.xml` from `xl/worksheets/` is `xl/tables/table1.xml`.
fn resolved(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            step => steps.push(step),
        }
    }
    steps.join("/")
}

/// Makes an archive part by part.
pub(crate) struct PackageWriter(ZipWriter<Cursor<Vec<u8>>>);

impl PackageWriter {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    pub fn add(&mut self, name: &str, content: &str) -> io::Result<()> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        self.0.start_file(name, options.compression_level(Some(COMPRESSION_LEVEL)))?;
        self.0.write_all(content.as_bytes())
    }

    /// Copies a part without unpacking it.
    pub fn copy(&mut self, from: &Package, part: &Part) -> io::Result<()> {
        Ok(self.0.raw_copy_file(from.archive.clone().by_index_raw(part.index)?)?)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
