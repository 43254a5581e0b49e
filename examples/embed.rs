//! Embeds an engine: a contact search that needs only as many keys as tell the names apart.
//!
//! Run it with `cargo run --example embed --no-default-features -- 252`.

use ninekey::{Dictionary, Engine, Key, Language, Outcome, T2005};

const NAMES: [&str; 6] = ["Ada", "Alan", "Alice", "Barbara", "Edsger", "Grace"];

fn main() {
    let keys = std::env::args().nth(1).unwrap_or_else(|| "252".into());
    let names = Dictionary::from_words(Language::English.layout(), NAMES.map(|name| (name, 1)));
    let mut search = T2005::new(names);
    for key in keys.chars().filter_map(Key::from_char) {
        match search.press(key) {
            Outcome::Completed(name) | Outcome::Entered(name) => return println!("{key}: {name}"),
            _ => println!("{key}: {} names left", search.words_left()),
        }
    }
}
