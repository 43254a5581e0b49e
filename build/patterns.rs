//! Indexes the world pattern file.

#[path = "../src/numbers/patterns/pattern.rs"]
mod pattern;
#[path = "../src/numbers/patterns/tables.rs"]
mod tables;

use std::error::Error;
use std::fs;
use std::path::Path;

const WORLD: &str = "assets/patterns/world.txt";

pub fn build(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORLD}");
    let text = fs::read_to_string(WORLD)?;
    let mut builder = tables::Builder::default();
    builder.begin("");
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('#')) {
        let (pattern, country, operator) = pattern::parse_line(line)
            .map_err(|cause| format!("{WORLD}: line {number}: {cause}"))?;
        builder.add(pattern, country, operator, number);
    }
    let tables = builder.finish();
    fs::write(out.join("patterns.count"), tables.count.to_string())?;
    fs::write(out.join("patterns.rows"), tables.rows)?;
    fs::write(out.join("patterns.lines"), tables.lines)?;
    fs::write(out.join("patterns.owners"), tables.owners)?;
    fs::write(out.join("patterns.names"), tables.names.as_bytes())?;
    Ok(())
}
