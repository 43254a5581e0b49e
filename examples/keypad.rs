//! A working keypad with its menu, on standard input and output.
//!
//! Run it with `cargo run --example keypad --no-default-features`, and type presses a line at a
//! time: `4663`, then `*` for the next candidate, `1` for a space and `0` for the menu.

use std::io;
use std::time::Instant;

use ninekey::{Dictionary, KeyOrigin, Language, Mode, Options, Session};

fn main() -> io::Result<()> {
    let options = Options { mode: Mode::Smart, is_learning: true, ..Options::default() };
    let mut session = Session::new(Dictionary::builtin(Language::English), options);
    let start = Instant::now();
    for line in io::stdin().lines() {
        for key in line?.chars().filter(|&key| key != ' ') {
            session.key(key, KeyOrigin::Keypad, start.elapsed());
        }
        let view = session.view();
        println!("[{} {}] {}_", view.mode.label(), view.language, session.phone().text());
        if let Some(page) = view.page {
            println!("  {}", page.title);
            page.entries().iter().for_each(|(key, label)| println!("  {key}  {label}"));
        }
        for (position, candidate) in (view.first_candidate..).zip(view.candidates) {
            println!("  {} {}", if position == view.selection { '>' } else { ' ' }, candidate.text);
        }
        view.suggestion.iter().for_each(|word| println!("  + {word}"));
        view.notice.iter().for_each(|notice| println!("  {notice}"));
    }
    Ok(())
}
