//! Hosts that own the text, and the keypad's stepping aside.

use super::Typist;
use crate::phone::{Mode, Motion};
use crate::session::{Host, KeyOrigin, KeypadState, Reply, Session};

fn desktop(can_delete: bool, before: &str) -> Typist {
    let mut typist = Typist::new(Host::Desktop, Mode::Smart);
    typist.field = before.to_owned();
    typist.session.set_can_delete(can_delete);
    typist.session.set_text_before(Some(before));
    typist
}

#[test]
fn a_keyboard_makes_the_keypad_step_aside_until_it_is_called_back() {
    for host in [Host::Program, Host::Editor] {
        let mut typist = Typist::new(host, Mode::T9);
        typist.types("4663 ").has("good ").types("ls -la /a.b 2+2\n").has("good ls -la /a.b 2+2\n");
        assert_eq!(typist.session.view().keypad, KeypadState::Aside);
        let mut told_apart = typist.clone();
        told_apart.does(|session| session.key('2', KeyOrigin::Keypad, Default::default()));
        told_apart.types("2").has("good ls -la /a.b 2+2\na2");
        typist.does(Session::toggle_keypad).types("4663").has("good ls -la /a.b 2+2\ngood");
    }
    Typist::new(Host::Editor, Mode::Smart).types("## a-b/c").has("## a-b/c");
}

#[test]
fn a_program_is_sent_words_and_revisions_and_no_capital_at_a_line_s_start() {
    let mut typist = Typist::new(Host::Program, Mode::Smart);
    assert_eq!(typist.keys("63 1 268773").field, "me ");
    assert_eq!(typist.keys("1 .").field, "of course ");
    assert_eq!(typist.keys("~").field, "of course.");
    typist.keys("1 937 \n 937").has("of course. Yes\nyes");
}

#[test]
fn a_shell_s_prompt_has_its_commands_and_nothing_unasked() {
    let mut typist = Typist::new(Host::Program, Mode::Smart);
    typist.session.set_correcting(false);
    typist.session.set_extra_words(["ls", "git", "gnu", "hmt"].map(String::from).into());
    typist.keys("448 1 57 1 4 1 3668 . 1 63 1 268773 1").has("git ls i dont. me course ");
    assert!(typist.clone().keys("7378287267").session.view().candidates.is_empty());
    assert!(typist.own_words().is_empty() && !typist.saved().contains("add("));
}

#[test]
fn the_field_s_text_decides_capitals_and_spaces_and_is_never_saved() {
    desktop(true, "Giraffe. ").keys("937").has("Giraffe. Yes");
    desktop(true, "a giraffe ").keys(". ~").has("a giraffe.");
    let saved = desktop(true, "a giraffe ").keys("4663 1").saved();
    assert!(saved.contains("use(") && !saved.contains("giraffe"), "{saved}");
}

#[test]
fn an_echo_of_the_text_keeps_its_words_open_and_another_text_fixes_them() {
    let mut typist = desktop(true, "");
    typist.keys("63 1 268");
    for (before, text) in [("Me ", "Of course "), ("So. Me ", "So. Me course ")] {
        let mut typist = Typist { field: before.into(), ..typist.clone() };
        typist.does(|session| session.set_text_before(Some(before))).keys("773 1").has(text);
    }
}

#[test]
fn nothing_is_deleted_where_the_host_cannot() {
    desktop(false, "").keys("63 1 268773 1").has("Me course ");
    desktop(false, "").keys("866677 + . ~").has("Tomorrow.");
    desktop(false, "").keys("2233 00 61 1").has("Café");
    desktop(false, "").keys("937 1 . ~ -").has("Yes ");
    let mut typist = desktop(false, "");
    assert!(typist.keys("937 1 061 1").has("Yes ").session.notice().is_some());
    for seed in 0..40 {
        let (mut random, mut typist) = (fastrand::Rng::with_seed(seed), desktop(false, "So "));
        for _ in 0..150 {
            let key = char::from(*random.choice(b"000112346678*+-../\n").unwrap());
            typist.session.key(key, KeyOrigin::Keypad, Default::default());
            assert_eq!(typist.session.take_commit().delete, "", "{seed}");
        }
    }
}

#[test]
fn any_presses_leave_the_host_with_the_session_s_text() {
    for seed in 0..12 {
        let (mut random, mut typist) = (fastrand::Rng::with_seed(seed), desktop(true, "So "));
        for _ in 0..150 {
            typist.any_key(&mut random, b"0011234667*+-./~\n");
            let (mut committed, session) = (typist.clone(), &typist.session);
            let known = session.phone().around_cursor().0.rsplit('ʔ').next().unwrap();
            if session.phone().open_mark().is_none() {
                assert!(typist.field.ends_with(known), "{seed}: {:?} {known:?}", typist.field);
            }
            assert_eq!(committed.does(Session::commit).session.view().pending, "");
        }
    }
}

#[test]
fn a_password_passes_through_and_a_private_text_leaves_no_trace() {
    let mut typist = Typist::new(Host::Program, Mode::T9);
    typist.keys("4663").does(|session| session.set_password(true)).types("1234x").has("1234x");
    assert_eq!(typist.session.key('2', KeyOrigin::Keypad, typist.now), Reply::PassThrough);
    assert_eq!(typist.does(|session| session.set_password(false)).saved(), "[]");

    let mut typist = desktop(true, "");
    typist.does(|session| session.set_private(true)).keys("4472333 1 0/ 9999+99 1 08+");
    let saved = typist.does(|session| session.set_private(false)).keys("937 1").saved();
    assert!(
        saved.contains("yes") && !saved.contains("giraffe") && !saved.contains("zx"),
        "{saved}"
    );
}

#[test]
fn a_path_or_a_comment_keeps_the_signs_that_it_starts_with() {
    for host in [Host::Program, Host::Editor] {
        for text in ["/usr/bin", "./x", "../../x", "//x", "*.sh", "# rm x", "// x", "/* x", "* x"] {
            let mut typist = Typist::new(host, Mode::Smart);
            assert_eq!(typist.types(text).has(text).session.view().mode, Mode::Smart);
            Typist::new(host, Mode::T9).types("2 ").types(text).has(&format!("a {text}"));
        }
    }
}

#[test]
fn a_program_gets_the_signs_before_a_space_or_a_tab() {
    for (signs, gap) in [("//", ' '), ("*", ' '), ("./", '\t')] {
        let mut typist = Typist::new(Host::Program, Mode::Smart);
        typist.types(signs).does(|it| it.key(gap, KeyOrigin::Keyboard, Default::default()));
        assert_eq!((typist.field.trim_end(), typist.session.view().mode), (signs, Mode::Smart));
    }
}

#[test]
fn an_editor_gives_back_what_a_keyboard_s_first_keys_did_as_presses() {
    for typed in
        ["- eggs", "-- note", " --all", "    x", "---\ntitle", "/*\n * x", "+x", "*x", ", x"]
    {
        for (before, after) in
            [("- milk\n", ""), ("git add", "\n"), ("go", "od home"), ("a\r\n", "b")]
        {
            let mut typist = Typist::new(Host::Editor, Mode::Smart);
            typist
                .edits(|phone| phone.open(&[before, after].concat()))
                .moves(Motion::To(before.len()));
            let expected =
                if before.contains('\r') { typed.replace('\n', "\r\n") } else { typed.into() };
            assert_eq!(typist.types(typed).phone().text(), [before, &expected, after].concat());
            assert_eq!(typist.session.view().mode, Mode::Smart);
        }
    }
    // After a move or another edit, nothing is taken back.
    let mut typist = Typist::new(Host::Editor, Mode::Digits);
    typist.edits(|phone| phone.open("abc")).moves(Motion::To(2)).types("-").moves(Motion::To(0));
    assert_eq!(typist.types("x").phone().text(), "xac");
    // After a digit, the keypad is in use.
    Typist::new(Host::Editor, Mode::Digits).types("12-x").has("1x");
}

#[test]
fn any_signs_before_the_first_letter_are_typed_and_change_nothing_else() {
    let text = "Say héllo, world.\n\n  it's 1.5 km (or so) \tgood home";
    let places: Vec<_> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (at, mode) = (*random.choice(&places).unwrap(), random.choice(Mode::ALL).unwrap());
        let signs = (0..random.usize(1..9)).map(|_| *random.choice(b"--*+./, \n").unwrap());
        let typed: String = signs.chain(*b"x").map(char::from).collect();
        let mut typist = Typist::new(Host::Editor, mode);
        typist.edits(|phone| phone.open(text)).moves(Motion::To(at)).types(&typed);
        assert_eq!(typist.phone().text(), [&text[..at], &typed, &text[at..]].concat(), "{seed}");
        assert_eq!(typist.session.view().mode, mode, "{seed}");
    }
}
