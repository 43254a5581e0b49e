//! Indexes the built-in data, so that the program uses it in place and parses nothing at start-up.

fn main() {
    println!("cargo::rerun-if-changed=build");
}
