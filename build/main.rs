//! Embeds the built-in data, and indexes what the program must use in place at start-up.

// These files of the library hold only what both it and this script use.
#[path = "../src/dictionary"]
mod dictionary {
    pub mod index {
        mod build;
        mod ranking;
        mod table;
        mod words;

        pub(crate) use self::build::Index;
        pub(crate) use self::table::{Bytes, Table};
        pub(crate) use self::words::{Record, WordId, WordTable};
    }
    mod leb128 {
        mod read;

        pub(crate) use self::read::Reader;
    }
    pub mod model {
        pub mod tables;
        pub mod trained;
    }
    pub mod pack {
        pub mod archive;
        pub mod compress;
        mod entries;
        pub mod expand;
    }
}
#[path = "../src/keypad"]
mod keypad {
    mod fold;
    mod key;
    mod layout;
    /// The English and Russian indexes depend on no rule, so the layouts' JSON is not read here.
    mod rules {
        #[derive(Debug, Default)]
        pub struct WritingRules {
            pub marks: String,
            pub ligatures: std::collections::BTreeMap<char, String>,
        }
    }

    pub(crate) use self::fold::tidy_spelling;
    pub use self::key::Key;
    pub(crate) use self::layout::Letter;
    pub use self::layout::{Layout, LayoutError};
}
mod embed;
mod packs;
mod patterns;
mod rules;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

// Their public methods are the library's to use.
pub use keypad::{Key, Layout, LayoutError};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    packs::build(&out)?;
    let layouts = embed::files("assets/layouts", "json")?;
    fs::write(out.join("layouts.rs"), embed::table("include_str", &layouts))?;
    let licences = embed::files("dictionaries/licences", "txt")?;
    fs::write(out.join("licences.rs"), embed::table("include_str", &licences))?;
    rules::build(&out)?;
    patterns::build(&out)
}
