use super::*;

#[test]
fn local_numbers_beside_names_are_no_weights() {
    for (text, kind) in [
        ("Anna 0171 1234567\nBob 030 1234567\n", "list of phone numbers"),
        ("Anna,0171 1234567\nBob,030 1234567\n", "list of phone numbers"),
        ("home 0.01234567\ngood 0.00123456\n", "dictionary"),
        ("home .01234567\ngood .02345678\n", "dictionary"),
    ] {
        let run = Sandbox::with("l", text).run("check l --region DE");
        assert!(run.out.starts_with(&format!("l: {kind}")), "{text}: {}{}", run.out, run.err);
    }
}

#[test]
fn a_dictionary_s_reading_and_shared_keys_are_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("w.csv", b"Word;Count\nhome;6\ngood;3\ncaf\xe9;1\nHome;0\nmp3;2\n");
    let run = sandbox.run(&["check", "w.csv"]);
    let expected = "\
w.csv: dictionary
  format     columns split by semicolons with a header: words in 1, weights in 2
  encoding   Windows-1252
  note       read as Windows-1252, which is a guess; --encoding names another
  skipped    1 line
    line 6: in \"mp3\", '3' is on no key
  layout     en
  words      3, from 4 entries with repeats and other spellings
  same keys  2 words in 1 group; 30.0% of the weight is not first on its keys
    4663  home good
";
    assert_eq!((run.status, run.out.as_str()), (1, expected));
}

#[test]
fn a_pattern_file_s_duplicates_and_overlaps_are_shown() {
    let (wide, narrow) = ("+7 (900) XXXXXXX - Russia A\n", "+7 (900) 12XXXXX - Russia B\n");
    let out = Sandbox::new().write("p.txt", [wide, narrow, wide].concat()).out(&["check", "p.txt"]);
    for part in ["p.txt: pattern file", "patterns   2", "lines 1 and 3", "overlaps   1", "(line 2)"]
    {
        assert!(out.contains(part), "{out}");
    }
}

#[test]
fn an_unusable_file_does_not_stop_the_others() {
    let layout = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/layouts/uk.json");
    let run = Sandbox::new().write("empty", "").run(&["check", "empty", layout]);
    assert!(run.says(2, "empty: holds no words").out.contains("3  деєжз"));
}
