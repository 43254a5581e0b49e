use super::*;

#[test]
fn every_sample_types_as_the_plain_file_does() {
    let samples: Vec<_> =
        fs::read_dir(format!("{CASES}/dictionaries")).unwrap().flatten().collect();
    assert_eq!(samples.len(), 10);
    for path in samples.iter().map(|sample| sample.path()) {
        let args = ["type", "--dict", path.to_str().unwrap(), "4663 1 4663*1 3668 1 2233"];
        let done = Sandbox::new().run(&args);
        assert_eq!((done.status, &*done.out), (0, "home good don't café\n"));
        assert_eq!(
            done.err.contains("read as"),
            str::from_utf8(&fs::read(&path).unwrap()).is_err() && path.extension().unwrap() != "gz"
        );
    }
}

#[test]
fn dictionaries_replace_the_built_in_one_unless_it_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "zqx 5\n").write("b.txt", "qzq 1\n");
    let keys = "979 1 797 1 43556";
    assert_eq!(sandbox.out(&["type", "--dict", "a.txt", "--dict", "b.txt", keys]), "zqx qzq \n");
    assert_eq!(
        sandbox.out(&["type", "--dict", "a.txt", "--dict", "builtin", "979 1 43556"]),
        "zqx hello\n"
    );
}

#[test]
fn the_wrong_alphabet_names_the_option_that_reads_it() {
    let sandbox = Sandbox::new();
    sandbox.write("ru.txt", encoding_rs::WINDOWS_1251.encode("привет 5\r\n").0);
    sandbox.run(&["type", "--dict", "ru.txt", "2"]).says(2, "try --lang ru");
    let done = sandbox.run(&["type", "--dict", "ru.txt", "--lang", "ru", "564236"]);
    assert_eq!(done.says(0, "ru.txt: read as Windows-1251").out, "привет\n");
}

#[test]
fn an_encoding_can_be_given_or_declared_beside_a_hunspell_file() {
    let sandbox = Sandbox::new();
    sandbox.write("ru.dic", encoding_rs::KOI8_R.encode("1\nда/A\n").0);
    let args = ["type", "--dict", "ru.dic", "--lang", "ru", "32"];
    assert_eq!(sandbox.run(&[&args[..], &["--encoding", "koi8-r"]].concat()).out, "да\n");
    assert_eq!(sandbox.write("ru.aff", "SET KOI8-R\n").run(&args).says(0, "as KOI8-R").out, "да\n");
}

#[test]
fn skipped_lines_are_counted_and_the_first_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("w.txt", "home 9\ngood x\nb2b 1\ngone -1\nhood ?\ncat 3\n");
    let run = sandbox.run(&["type", "--dict", "w.txt", "4663"]);
    run.says(0, "w.txt: line 2 skipped: the weight \"x\"").says(0, "4 lines skipped in all");
    assert_eq!(run.out, "home\n");
}

#[test]
fn an_example_layout_is_found_by_name_and_asks_for_words() {
    let sandbox = Sandbox::new();
    sandbox.write("few.json", r#"{"name": "few", "keys": {"2": "abc"}}"#);
    sandbox.run(&["type", "--lang", "few.json", "2"]).says(2, "--dict");
    assert_eq!(sandbox.out(&["type", "--lang", "de", "--mode", "abc", "22"]), "ä\n");
    sandbox.write("de.txt", "Größe 3\n");
    assert_eq!(sandbox.out(&["type", "--lang", "de", "--dict", "de.txt", "47673"]), "Größe\n");
    sandbox.run(&["type", "--lang", "xx", "2"]).says(2, "de, el, en, es");
}

#[test]
fn a_layout_file_with_the_english_letters_gets_the_built_in_words() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "halves.json",
        r#"{"name": "halves", "keys": {"2": "abcdefghijklm", "3": "nopqrstuvwxyz"}}"#,
    );
    assert_eq!(sandbox.out(&["type", "--lang", "halves.json", "333"]), "you\n");
    sandbox.write("bad.json", r#"{"name": "bad", "keys": {"2": "ab", "3": "bc"}}"#);
    sandbox.run(&["type", "--lang", "bad.json", "2"]).says(2, "bad.json").says(2, "again on key 3");
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    let sandbox = Sandbox::new();
    sandbox.run(&["type", "--dict", "none.txt", "2"]).says(2, "none.txt: no such file");
    sandbox.run(&["type", "--dict", ".", "2"]).says(2, ".: ");
}
