use std::time::Duration;

use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use insta::assert_snapshot;

use super::Screen;
use crate::tui::kit::Keymap;

const MID_WORD: &str = "73319681281466";

#[test]
fn each_mode_in_mid_word() {
    let mut screen = Screen::new(80, 24);
    assert_snapshot!("t9", screen.keys(MID_WORD).text());
    assert_snapshot!("t2005", screen.keys("/3").text());
    assert_snapshot!("smart", screen.keys("/-").text());
    assert_snapshot!("abc", screen.keys("1/4433").text());
}

#[test]
fn other_sizes() {
    let mut screen = Screen::new(120, 36);
    assert_snapshot!("roomy", screen.keys(MID_WORD).text());
    assert_snapshot!("narrow", screen.resize(40, 24).text());
    assert_snapshot!("small", screen.resize(28, 9).text());
    assert_eq!(screen.resize(1, 1).text(), "▏\n");
}

#[test]
fn no_size_is_too_small() {
    let mut screen = Screen::new(80, 24);
    screen.paste("naïve 日本語 text\n").keys(MID_WORD);
    // Drawing outside the buffer, or a size below nothing, would panic.
    for open in ['k', 'g', 'g', 'n'] {
        screen.ctrl(open);
        for width in (1..=14).chain([35, 71, 72]) {
            for height in 1..=25 {
                screen.resize(width, height);
            }
        }
    }
    screen.resize(80, 24).shows("My words").key(KeyCode::Esc).shows("see you at goo▏");
}

#[test]
fn manually_points_to_spelling() {
    let mut screen = Screen::new(80, 24);
    screen.keys("99").shows("MANUALLY▏").shows("* spells it");
    screen.keys("*").shows("▸ spell it").keys("9999").shows("z▏").shows("y[z]");
}

#[test]
fn a_word_that_completes_itself_is_marked() {
    let mut screen = Screen::new(80, 24);
    screen.keys("5").shows("T2005 London").shows("done after 1 key").keys("-/5");
    screen.shows("London ▏").shows("✓ London completed itself");
}

#[test]
fn a_pressed_key_lights_up_and_then_the_screen_sleeps() {
    let mut screen = Screen::new(80, 24);
    assert_eq!(screen.app.next_wake(), None);
    screen.keys("h").shows("┃   4 ghi   ┃").pass(Duration::from_secs(1)).shows("│   4 ghi   │");
    assert_eq!(screen.app.next_wake(), None);
}

#[test]
fn a_pause_moves_on_to_the_next_letter_or_mark() {
    let mut screen = Screen::new(80, 24);
    screen.keys("##2").pass(Duration::from_millis(999)).keys("2").shows("b▏");
    screen.pass(Duration::from_secs(1)).keys("2").shows("ba▏");
    screen.keys(".").pass(Duration::from_secs(1)).keys("..").shows("ba.,▏");
}

#[test]
fn a_laptop_types_with_letters() {
    let mut screen = Screen::new(80, 24);
    screen.keys("Hello (London) ?").shows("Hello (London)?▏");
    screen.keys("ж").shows("No key of the en keypad carries ж");
}

#[test]
fn keys_in_disguise_are_recognised() {
    let mut screen = Screen::new(80, 24);
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('2'), KeyModifiers::NONE, KeyEventKind::Release);
    let repeat = KeyEvent { kind: KeyEventKind::Repeat, ..release };
    screen.keys("46639").ctrl('h').ctrl('j').send(Input::Key(release)).send(Input::Key(repeat));
    assert_eq!(screen.app.phone().text(), "good\na");
}

#[test]
fn the_mouse_presses_keys_and_picks_candidates() {
    let mut screen = Screen::new(80, 24);
    screen.click("ghi").click("mno").click("mno").click("def").click("home ✓").shows("home ▏");
    screen.click("ome ▏").shows("h▏ome").click("T2005").shows("ninekey ─ T2005");
}

#[test]
fn by_position_the_top_row_is_the_top_row() {
    let mut screen = Screen::new(80, 24);
    screen.ctrl('k').shows("[8] abc").keys("1997").shows("see ▏");
    screen.ctrl('k').lacks("[8]").keys("968").shows("see you▏");
}

#[test]
fn idle_navigation_keys_hint_at_num_lock() {
    let mut screen = Screen::new(80, 24);
    for code in [KeyCode::Home, KeyCode::PageUp, KeyCode::Right, KeyCode::Up, KeyCode::Insert] {
        screen.key(code).shows("NumLock");
    }
    screen.keys("733").lacks("NumLock").key(KeyCode::Home).lacks("NumLock").shows("▏see");
}

#[test]
fn deleting_and_clearing_can_be_undone() {
    let mut screen = Screen::new(80, 24);
    screen.keys("73319681281").ctrl('w').shows("see you ▏").ctrl('u').keys("41");
    screen.ctrl('y').lacks("I ▏").ctrl('y').shows("see you ▏").ctrl('y').shows("see you at ▏");
    screen
        .ctrl('f')
        .shows("see you ▏")
        .ctrl('f')
        .ctrl('f')
        .shows("I ▏")
        .ctrl('f')
        .shows("Nothing to redo");
}

#[test]
fn a_paste_is_presses_or_safe_text() {
    let mut screen = Screen::new(80, 24);
    screen.paste("733 1 968 1\r\n").paste("in 2\x1b[2J\r\nor\r3\tdays");
    assert_eq!(screen.app.phone().text(), "see you in 2[2J\nor\n3\tdays");
    screen.ctrl('u').paste(&"x".repeat((8 << 20) + 1)).shows("over 8 MiB");
    assert_eq!(screen.app.phone().text(), "");
}

#[test]
fn long_text_wraps_and_follows_the_cursor() {
    let mut screen = Screen::new(80, 24);
    let text: String = (1..=500).map(|number| format!("word{number} ")).collect();
    screen.paste(&text).shows("word500 ▏").lacks("word400").shows("↑");
    screen.key(KeyCode::PageUp).key(KeyCode::PageUp).shows("↕").lacks("word500");
    screen.key(KeyCode::Home).shows("▏word1 word2").keys("7331").shows("see ▏word1");
    screen.key(KeyCode::End).shows("word500 ▏");
}

#[test]
fn a_copy_is_never_claimed_to_have_worked() {
    let mut screen = Screen::new(80, 24);
    screen.keys("733").ctrl('x').shows("If it does not, Ctrl-D prints or saves the text");
    assert_eq!(screen.app.clipboard.take().as_deref(), Some("see"));
}

#[test]
fn the_language_key_changes_the_keypad_and_comes_back() {
    let mut screen = Screen::new(80, 24);
    screen.keys("7331").ctrl('l').shows("─ Русский ─").shows("деёжз").keys("5642361");
    screen.wait_for("see привет ▏").ctrl('l').keys("5").shows("see привет l▏");
}

#[test]
fn words_are_added_hidden_and_forgotten() {
    let mut screen = Screen::new(80, 24);
    screen.keys("4663").ctrl('n').shows("> good▏").ctrl('x').keys("zoo\n");
    assert_snapshot!("my_words", screen.text());
    screen.key(KeyCode::Esc).shows("home▏").keys("1966").shows("home zoo▏");
    screen.ctrl('n').keys("good").ctrl('f').keys("mp3\n").shows("\"mp3\" is offered");
    screen.key(KeyCode::Esc).keys("14663").shows("home zoo good▏");
}

#[test]
fn help_lists_every_binding() {
    let mut screen = Screen::new(80, 24);
    assert_snapshot!("help", screen.key(KeyCode::F(1)).text());
    screen.resize(80, 400);
    let keys = Keymap::default();
    let listed = keys.scopes().filter(|&scope| scope != crate::tui::popups::HELP);
    for binding in
        listed.flat_map(|scope| keys.of(scope)).filter(|binding| !binding.chords.is_empty())
    {
        screen.shows(&binding.help.chars().take(30).collect::<String>());
    }
}
