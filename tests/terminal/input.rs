//! Keys, pastes, clicks and sizes as a terminal really sends them.

use tempfile::tempdir;

use crate::pty::Pty;

#[test]
fn typing_predicts_and_switches_engine() {
    let mut phone = Pty::new_phone(&[]);
    phone.send("43556196753").wait_for("hello world▏");
    phone.send("/").wait_for("hello 96753▏").send("#1").wait_for("hello world ▏");
}

#[test]
fn enter_backspace_and_the_decimal_key_come_in_several_forms() {
    let mut phone = Pty::new_phone(&[]);
    phone.send("435569\x7f\r967539\x08,\n843").ctrl('d');
    assert_eq!(phone.status(), 0);
    assert_eq!(phone.screen().contents(), "hello\nworld,\nthe");
}

#[test]
fn the_same_byte_presses_another_key_by_position() {
    Pty::new_phone(&["--keypad", "position"]).send("495567").wait_for("hello ▏");
}

#[test]
fn keypad_keys_without_num_lock_bring_a_hint() {
    let mut phone = Pty::new_phone(&[]);
    // The centre key, and then Home.
    for key in ["\x1b[E", "\x1b[H"] {
        phone.send(key).wait_for("NumLock").send("-").wait_for("G help");
    }
}

#[test]
fn a_burst_of_3000_bytes_arrives_whole() {
    let mut phone = Pty::new_phone(&[]);
    phone.send(&("435561".repeat(499) + "967531")).wait_for("world ▏").ctrl('d');
    assert_eq!(phone.status(), 0);
    let written = String::from_utf8_lossy(&phone.written);
    assert!(written.ends_with(&("hello ".repeat(499) + "world \r\n")));
}

#[test]
fn a_paste_splits_on_every_line_ending() {
    let mut phone = Pty::new_phone(&[]);
    phone.paste("one\rtwo\r\nthree\nfour").ctrl('d');
    assert_eq!(phone.status(), 0);
    assert_eq!(phone.screen().contents(), "one\ntwo\nthree\nfour");
}

#[test]
fn a_click_presses_the_key_under_it() {
    Pty::new_phone(&[]).send("\x1b[<0;7;15M\x1b[<0;7;15m").wait_for("I▏");
}

#[test]
fn it_survives_a_single_cell() {
    let mut phone = Pty::new_phone(&[]);
    phone
        .resize(2, 2)
        .wait_until("a new screen", |phone| phone.count("\x1b[2J") > 1)
        .resize(1, 1)
        .send("435561");
    phone.resize(100, 30).wait_for("hello ▏").wait_for("Numbers");
}

#[test]
fn no_color_means_none() {
    let home = tempdir().unwrap();
    let mut phone = Pty::script(home.path(), "NO_COLOR=1 exec $0");
    phone.wait_for("wxyz").send("4663").wait_for("▸ good");
    let cells: Vec<_> =
        (0..24 * 80).filter_map(|at| phone.screen().cell(at / 80, at % 80)).collect();
    let default = vt100::Color::Default;
    assert!(cells.iter().all(|cell| (cell.fgcolor(), cell.bgcolor()) == (default, default)));
    assert!(cells.iter().any(|cell| cell.bold() && cell.contents() == "g"));
}

#[test]
fn it_asks_the_terminal_nothing() {
    let mut phone = Pty::new_phone(&[]);
    phone.resize(90, 25).send("43556").wait_for("hello▏");
    let written = String::from_utf8_lossy(&phone.written);
    for query in ["\x1b[6n", "\x1b[c", "\x1b[?u"] {
        assert!(!written.contains(query), "{query:?}");
    }
}

#[test]
fn a_copy_goes_out_as_osc_52() {
    let mut phone = Pty::new_phone(&[]);
    phone.send("43556").ctrl('x').wait_for("Asked the terminal to copy");
    assert!(String::from_utf8_lossy(&phone.written).contains("\x1b]52;c;aGVsbG8="));
}

#[test]
fn help_needs_no_function_key() {
    Pty::new_phone(&[]).ctrl('g').wait_for("Letter keys");
}
