//! `ninekey judge numbers`.

use crate::run;

#[test]
fn the_longest_pattern_has_sixteen_digits() {
    let done = run("judge numbers", "1\n1234567890123456\n1\n+123 (4567) XXXXXXXXX - A B\n");
    assert_eq!(done.out, "+123 (4567) 890123456 - A B\n");
}

#[test]
fn a_broken_input_is_rejected_with_its_line() {
    for (input, message) in [
        ("1\n+79031234567\n0\n", "line 2: \"+79031234567\" fits no pattern"),
        (
            "1\n51234567\n2\n+5 (12) XXXXX - A B\n+5 (12) 3XXXX - C D\n",
            "line 2: \"51234567\" fits two patterns, on lines 4 and 5",
        ),
        ("1\ntel 51234567\n0\n", "line 2: expected a phone number"),
        ("0\n1\n+5 (1X) XXXXX - A B\n", "line 3"),
        ("0\n1\n+5 (12) XXXX - A B\n", "line 3"),
        ("0\n1\n+5 (12) XXX1X - A B\n", "a digit follows an X"),
        ("0\n1\n+05 (12) XXXXX - A B\n", "not starting with 0"),
        ("0\n1\n+5 (12) XXXXX - A B C\n", "one word each"),
        ("2\n51234567\n", "line 3: the input ends"),
    ] {
        let done = run("judge numbers", input);
        assert_eq!((done.status, &*done.out), (2, ""), "{input}");
        assert!(done.err.contains(message), "{}", done.err);
    }
}
