//! The parts of a workbook's ZIP archive, and the relationships that lead from one to another.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::xml::{Scanner, attribute};
use crate::contacts::workbook::damaged;
use crate::input::Error;

pub(super) struct Package<'a> {
    pub archive: ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        Ok(Self { archive: ZipArchive::new(Cursor::new(bytes)).map_err(damaged)? })
    }

    /// In the archive's order.
    pub fn names(&mut self) -> Result<Vec<String>, Error> {
        let count = self.archive.len();
        let name = |index| {
            Ok(self
                .archive
                .by_index_raw(index)
                .map_err(damaged)?
                .name()
                .map_err(damaged)?
                .into_owned())
        };
        (0..count).map(name).collect()
    }

    /// Empty if there is no such part. Names are compared without case, as Office does.
    pub fn text(&mut self, name: &str) -> Result<String, Error> {
        let index = match self.archive.index_for_name(name) {
            None => self.names()?.iter().position(|known| known.eq_ignore_ascii_case(name)),
            exact => exact,
        };
        let Some(index) = index else { return Ok(String::new()) };
        let mut part = self.archive.by_index(index).map_err(damaged)?;
        let mut text = String::with_capacity(part.size() as usize);
        part.read_to_string(&mut text).map_err(damaged)?;
        // The XML reader counts its positions from after a byte order mark.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Ok(text)
    }

    /// The parts that this one refers to, each with its id. The package itself is called `""`.
    pub fn related(&mut self, part: &str) -> Result<Vec<(String, String)>, Error> {
        let (folder, file) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let xml = self.text(&format!("{folder}_rels/{file}.rels"))?;
        let (mut scanner, mut related) = (Scanner::new(&xml), Vec::new());
        while let Some(tag) = scanner.next_opening()? {
            if let Some((id, target)) = attribute(&tag, "Id").zip(attribute(&tag, "Target")) {
                related.push((id.into_owned(), resolved(folder, &target)));
            }
        }
        Ok(related)
    }

    pub fn sheet_part(&mut self, sheet: &str) -> Result<String, Error> {
        for (_, part) in self.related("")?.into_iter().filter(|(_, part)| part.ends_with(".xml")) {
            let xml = self.text(&part)?;
            let mut scanner = Scanner::new(&xml);
            while let Some(tag) = scanner.next_opening()? {
                if tag.local_name().as_ref() == "sheet"
                    && attribute(&tag, "name").is_some_and(|name| name == sheet)
                {
                    let id = attribute(&tag, "id").unwrap_or_default();
                    if let Some((_, target)) =
                        self.related(&part)?.into_iter().find(|(known, _)| *known == id)
                    {
                        return Ok(target);
                    }
                }
            }
        }
        Err(damaged("the sheet's part is missing"))
    }
}

/// `../tables/table1.xml` from `xl/worksheets/` is `xl/tables/table1.xml`.
fn resolved(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop(),
            step => steps.push(step),
        }
    }
    steps.join("/")
}
