//! Embeds the built-in data, and indexes what the program must use in place at start-up.

#![allow(unused, reason = "of the library's files that are included, only a part is called")]

#[path = "../src/dictionary"]
mod dictionary {
    pub mod index;
    pub mod leb128;
    pub mod list;
    pub mod model {
        pub mod tables;
        pub mod trained;
    }
    pub mod pack {
        pub mod archive;
        pub mod entries;
        pub mod expand;
    }
    pub mod weight;
}
#[path = "../src/keypad"]
mod keypad {
    mod fold;
    mod key;
    mod layout;
    /// An index depends on none of the rules of English and Russian, so their JSON is not read.
    mod rules {
        #[derive(Debug, Default)]
        pub struct WritingRules {
            pub marks: String,
            pub ligatures: std::collections::BTreeMap<char, String>,
        }
    }

    pub(crate) use self::fold::tidy_spelling;
    pub(crate) use self::key::Key;
    pub(crate) use self::layout::{Layout, Letter};
}
mod embed;
mod packs;
mod patterns;
mod rules;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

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
