//! Reads `.xlsb` (MS-XLSB). calamine keeps the number formats to itself, and panics on short records.

use encoding_rs::UTF_16LE;

use super::limits::{damaged, unreadable};
use super::package::{Package, part_of_kind};
use super::sheet::{Book, Place, ValueKind};
use crate::input::Error;

/// The types of records, by their names in the specification.
mod record {
    pub const ROW_HDR: usize = 0x0;
    pub const CELL_BLANK: usize = 0x1;
    pub const CELL_RK: usize = 0x2;
    pub const CELL_ERROR: usize = 0x3;
    pub const CELL_BOOL: usize = 0x4;
    pub const CELL_REAL: usize = 0x5;
    pub const CELL_ST: usize = 0x6;
    pub const CELL_ISST: usize = 0x7;
    pub const FMLA_STRING: usize = 0x8;
    pub const FMLA_NUM: usize = 0x9;
    pub const FMLA_BOOL: usize = 0xa;
    pub const FMLA_ERROR: usize = 0xb;
    /// These are `CELL_BLANK` to `CELL_ISST` for the next column, which they leave out.
    pub const SHORT_BLANK: usize = 0xc;
    pub const SHORT_ISST: usize = 0x12;
    pub const SST_ITEM: usize = 0x13;
    pub const FMT: usize = 0x2c;
    pub const XF: usize = 0x2f;
    pub const END_SHEET_DATA: usize = 0x92;
    pub const WB_PROP: usize = 0x99;
    pub const BUNDLE_SH: usize = 0x9c;
    pub const BEGIN_CELL_XFS: usize = 0x269;
}

pub(super) fn read(package: &Package, book: &mut Book) -> Result<(), Error> {
    package.part(&package.main).ok_or_else(unreadable)?;
    let related = package.relationships(&package.main)?;
    each_record(&package.bytes(part_of_kind(&related, "styles"))?, &mut |kind, mut data| {
        match kind {
            record::FMT => book.define_format(data.integer(2)?, &data.text()?),
            // The styles before this record are not those of cells.
            record::BEGIN_CELL_XFS => book.styles.clear(),
            record::XF => book.add_style(data.skip(2)?.integer(2)?)?,
            _ => {}
        }
        Ok(())
    })?;
    let strings = package.bytes(part_of_kind(&related, "sharedStrings"))?;
    each_record(&strings, &mut |kind, mut data| match kind {
        record::SST_ITEM => book.add_shared_string(&data.skip(1)?.text()?),
        _ => Ok(()),
    })?;
    each_record(&package.bytes(&package.main)?, &mut |kind, mut data| {
        match kind {
            record::WB_PROP => book.counts_from_1904 = data.integer(1)? & 1 == 1,
            record::BUNDLE_SH => {
                let (is_visible, id) = (data.integer(4)? == 0, data.skip(4)?.text()?);
                let found = related.iter().find(|it| it.id == id && it.kind == "worksheet");
                if let Some(sheet) = found
                    && book.add_sheet(&data.text()?, is_visible)?
                {
                    read_sheet(&package.bytes(&sheet.part)?, book)?;
                }
            }
            _ => {}
        }
        Ok(())
    })
}

fn read_sheet(records: &[u8], book: &mut Book) -> Result<(), Error> {
    let (mut at, mut has_ended) = (Place::default(), false);
    each_record(records, &mut |mut kind, mut data| {
        match kind {
            record::ROW_HDR => (at.row, at.column) = (data.integer(4)? + 1, 0),
            record::CELL_BLANK..=record::SHORT_ISST => {
                match kind {
                    record::SHORT_BLANK.. => kind -= record::SHORT_BLANK - record::CELL_BLANK,
                    _ => at.column = data.integer(4)?,
                }
                at.style = data.integer(4)? & 0xff_ffff;
                add_cell(book, at, kind, data)?;
                at.column += 1;
            }
            record::END_SHEET_DATA => has_ended = true,
            _ => {}
        }
        Ok(())
    })?;
    if has_ended { Ok(()) } else { Err(damaged("a sheet has no end")) }
}

fn add_cell(book: &mut Book, at: Place, kind: usize, mut data: Data) -> Result<(), Error> {
    let (kind, value) = match kind {
        record::CELL_ISST => {
            return book.add_cell(at, ValueKind::Text, book.shared_string(data.integer(4)?)?);
        }
        record::CELL_ST | record::FMLA_STRING => (ValueKind::Text, data.text()?),
        record::CELL_RK => (ValueKind::Number, rk_number(data.integer(4)? as u32).to_string()),
        record::CELL_REAL | record::FMLA_NUM => {
            let bits = data.integer(4)? as u64 | (data.integer(4)? as u64) << 32;
            (ValueKind::Number, f64::from_bits(bits).to_string())
        }
        record::CELL_BOOL | record::FMLA_BOOL => {
            (ValueKind::Boolean, data.integer(1)?.min(1).to_string())
        }
        record::CELL_ERROR | record::FMLA_ERROR => {
            (ValueKind::Text, error(data.integer(1)?).into())
        }
        _ => return Ok(()),
    };
    let value = book.keep(&value)?;
    book.add_cell(at, kind, value)
}

/// The top 30 bits are an integer if bit 1 is set, or else those of a float. Bit 0 means hundredths.
fn rk_number(rk: u32) -> f64 {
    let number = match rk & 2 {
        0 => f64::from_bits(u64::from(rk & !3) << 32),
        _ => f64::from(rk as i32 >> 2),
    };
    if rk & 1 == 1 { number / 100.0 } else { number }
}

fn error(code: usize) -> &'static str {
    match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0f => "#VALUE!",
        0x17 => "#REF!",
        0x1d => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    }
}

type Visit<'a> = &'a mut dyn FnMut(usize, Data) -> Result<(), Error>;

fn each_record(part: &[u8], visit: Visit) -> Result<(), Error> {
    let mut rest = Data(part);
    while !rest.0.is_empty() {
        let (kind, length) = (rest.varint()?, rest.varint()?);
        visit(kind, Data(rest.bytes(length)?))?;
    }
    Ok(())
}

/// What is left of a record or a part.
struct Data<'a>(&'a [u8]);

impl<'a> Data<'a> {
    fn bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..count).ok_or_else(|| damaged("a record is too short"))
    }

    fn skip(&mut self, count: usize) -> Result<&mut Self, Error> {
        self.bytes(count).map(|_| self)
    }

    /// Little-endian.
    fn integer(&mut self, length: usize) -> Result<usize, Error> {
        let bytes = self.bytes(length)?.iter().rev();
        Ok(bytes.fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Up to four bytes of seven bits each. The eighth says that more follow.
    fn varint(&mut self) -> Result<usize, Error> {
        let length = 1 + self.0.iter().take(3).take_while(|&&byte| byte >= 0x80).count();
        let bytes = self.bytes(length)?.iter().rev();
        Ok(bytes.fold(0, |number, &byte| number << 7 | usize::from(byte & 0x7f)))
    }

    /// A count of UTF-16 units, and then those. The greatest count stands for no text.
    fn text(&mut self) -> Result<String, Error> {
        let units = self.integer(4)? % u32::MAX as usize;
        Ok(UTF_16LE.decode_without_bom_handling(self.bytes(units.saturating_mul(2))?).0.into())
    }
}
