//! Word lists whose entries are not all plain words.

use crate::common::{Sandbox, check_cases};

#[test]
fn each_list_types_as_its_case_says() {
    check_cases("words");
}

#[test]
fn hunspell_flags_are_read_in_the_declared_encoding() {
    let sandbox = Sandbox::new();
    sandbox
        .write("de.aff", b"SET ISO8859-1\r\nNEEDAFFIX \xe4\r\nFORBIDDENWORD d\r\nNOSUGGEST n\r\n");
    sandbox.write(
        "de.dic",
        b"5\r\nB\xe4r/S\r\nb\xe4r/S\xe4\r\nbar/d po:x\r\nIdiot/n\r\nIdee/\xf6\r\n",
    );
    let typed = |mode, keys| {
        sandbox.run(&["type", "--lang", "de", "--dict", "de.dic", "--mode", mode, keys]).out
    };
    assert_eq!(typed("t2005", "2"), "Bär \n");
    assert_eq!(typed("smart", "43+"), "Idee \n");
    assert_eq!(typed("t9", "43468"), "Idiot\n");
    assert!(sandbox.out(&["check", "--lang", "de", "de.dic"]).contains("less 2 lines"));
}

#[test]
fn a_gboard_export_gives_its_words_and_not_their_shortcuts() {
    let sandbox = Sandbox::new();
    let columns = "# Gboard Dictionary format:shortcut\tword\tlanguage_tag\tpos_tag\n";
    for text in [
        format!("# Gboard Dictionary version:2\n{columns}\tNASA\ten-US\t\nmb\tNATO\t\t\n"),
        "# Gboard Dictionary version:1\r\n\tNASA\t\r\nmb\tNATO\ten\r\n".into(),
        "na\tNASA\ten-US\nmb\tNATO\ten-GB\n".into(),
    ] {
        sandbox.write("dictionary.txt", &text);
        let typed = sandbox.out(&["type", "--dict", "dictionary.txt", "6272 1 6286"]);
        assert_eq!(typed, "NASA NATO\n", "{text}");
    }
}

#[test]
fn an_offensive_word_of_android_is_typed_but_never_brought_up() {
    let sandbox = Sandbox::new();
    for mark in ["f=200,possibly_offensive=true", "f=200,flags=offensive", "f=0"] {
        sandbox.write("a.combined", format!(" word=blast,{mark}\n word=bar,f=9\n"));
        let typed =
            |mode, keys| sandbox.out(&["type", "--dict", "a.combined", "--mode", mode, keys]);
        assert_eq!(typed("smart", "2+"), "Bar \n");
        assert!(
            !typed("smart", "25+").contains("Blast") && !typed("t2005", "25").contains("blast")
        );
        assert_eq!(typed("t9", "25278"), "blast\n");
    }
}
