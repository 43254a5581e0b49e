//! Indexes the built-in data, so that the program uses it in place and parses nothing at start-up.

#![allow(unused, reason = "the library's own source files are included for their writing half")]

#[path = "../src/dictionary"]
mod dictionary {
    pub mod index;
    pub mod list;
    pub mod model {
        pub mod tables;
    }
    pub mod weight;
}
#[path = "../src/keypad"]
mod keypad {
    pub mod customs;
    mod fold;
    mod key;
    mod language;
    mod layout;

    pub(crate) use self::fold::tidy_spelling;
    pub(crate) use self::key::Key;
    pub(crate) use self::language::Language;
    pub(crate) use self::layout::{Layout, Letter};
}
mod embed;
mod model;
mod patterns;
mod rules;
mod words;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    for language in keypad::Language::ALL {
        let index = words::index(language)?;
        fs::write(out.join(format!("{}.index", language.code())), index.to_bytes())?;
        let model = model::lay_out(language, &index)?;
        fs::write(out.join(format!("{}.model", language.code())), model.to_bytes())?;
    }
    let layouts = embed::files("assets/layouts", "json")?;
    fs::write(out.join("layouts.rs"), embed::table("include_str", &layouts))?;
    rules::build(&out)?;
    patterns::build(&out)
}
