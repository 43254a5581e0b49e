//! Embeds the built-in data, and indexes what the program must use in place at start-up.

// These files of the library hold only what both it and this script use.
#[path = "../src/dictionary"]
mod dictionary {
    pub mod index {
        pub mod table;
        pub mod tree;
        pub mod words;
    }
    mod leb128;
    pub mod model {
        pub mod trained;
    }
    pub mod pack {
        pub mod archive;
        pub mod entries;
    }
}
mod packs;
mod patterns;
mod rules;

use std::error::Error;
use std::path::{self, PathBuf};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    // For each folder, Rust source for a slice of its files' stems and contents.
    for (folder, extension, source) in [
        ("dictionaries/packs", "pack", "packs.rs"),
        ("assets/layouts", "json", "layouts.rs"),
        ("dictionaries/licences", "txt", "licences.rs"),
    ] {
        println!("cargo::rerun-if-changed={folder}");
        let mut rows = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = path::absolute(entry?.path())?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let content = match extension {
                _ if path.extension() != Some(extension.as_ref()) => continue,
                "pack" => match packs::prepare(&stem, &path, &out) {
                    Ok(prepared) => format!("include_bytes!({prepared:?})"),
                    Err(cause) => return Err(format!("{}: {cause}", path.display()).into()),
                },
                _ => format!("include_str!({path:?})"),
            };
            let row = format!("    ({stem:?}, {content}),\n");
            rows.insert(rows.partition_point(|earlier| *earlier < row), row);
        }
        fs::write(out.join(source), format!("&[\n{}]\n", rows.concat()))?;
    }
    rules::build(&out)?;
    patterns::build(&out)
}
