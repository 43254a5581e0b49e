//! The presses of `keys --screen`, replayed on the screen.

use std::fs;

use tempfile::tempdir;

use crate::common::run_in;
use crate::pty::Pty;

const TEXT: &str = "Dear Tomasz, it's £12 (or 15% less) at 9:45.\n\nSee www.example.org/café or mail \
    jo_b@example.net \"soon\" 🙂";

#[test]
fn the_presses_for_the_screen_give_the_text() {
    let home = tempdir().unwrap();
    // The screen offers own words even when it does not learn, which moves other candidates.
    run_in(home.path(), &["words", "add", "Tomasz", "ks"], "").ok();
    for options in
        ["--mode smart", "--mode t2005 --keypad position", "--mode smart --scheme handset"]
    {
        let args: Vec<_> =
            ["keys", "--screen", TEXT].into_iter().chain(options.split(' ')).collect();
        let presses = run_in(home.path(), &args, "").ok();
        // Without a pause, a busy machine cannot split the taps of one letter.
        let script = format!(r#""$0" --no-learn --pause none {options} > text"#);
        let mut phone = Pty::script(home.path(), &script);
        assert_eq!(phone.wait_for("wxyz").send(presses.trim_end()).ctrl('d').status(), 0);
        let written = fs::read_to_string(home.path().join("text")).unwrap();
        assert_eq!(written.trim_end_matches('\n'), TEXT, "{options}: {presses}");
    }
}
