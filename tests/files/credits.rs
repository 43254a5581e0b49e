//! `ninekey credits`.

use std::fs;
use std::path::Path;

use crate::common::Sandbox;

#[test]
fn the_credits_name_sources_and_licences() {
    let credits = Sandbox::new().out(&["credits"]);
    for name in ["SCOWL", "OpenCorpora", "CC BY-SA", "Libphonenumber", "Apache"] {
        assert!(credits.contains(name), "{name}");
    }
    assert!(credits.starts_with("The code of ninekey is under MIT OR Apache-2.0."));
}

#[test]
fn every_licence_text_in_the_package_is_printed() {
    let printed = Sandbox::new().out(&["credits", "--licences"]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let of_data = fs::read_dir(root.join("dictionaries/licences")).unwrap();
    let others = [
        "LICENSE-MIT",
        "LICENSE-APACHE",
        "assets/licences/crates.txt",
        "assets/patterns/LICENSE-unicode",
    ];
    for file in of_data.map(|entry| entry.unwrap().path()).chain(others.map(|name| root.join(name)))
    {
        assert!(printed.contains(fs::read_to_string(&file).unwrap().trim()), "{}", file.display());
    }
    for holder in ["Gunther Cox", "Albertas Agejevas", "Institute of the Estonian", "WHATWG"] {
        assert!(printed.contains(holder), "{holder}");
    }
}
