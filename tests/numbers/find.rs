//! Numbers in running text.

use crate::{run, world};

fn found<'a>(region: &str, text: &'a str) -> Vec<&'a str> {
    world(region).find(text).into_iter().map(|(range, _)| &text[range]).collect()
}

#[test]
fn numbers_are_pulled_out_as_they_are_written() {
    // Each number stands between ⟨ and ⟩.
    for (region, marked) in [
        ("", "Call ⟨+7 903 123-45-67⟩ or ⟨+44 (0)20 7946 0123 ext. 12⟩, not +7 903 12345."),
        ("", "⟨+79031234567⟩ ⟨+79037654321⟩,⟨79161234567⟩ ⟨79167654321⟩"),
        ("", "Ring ⟨+7 903 123 45 67⟩ 3 times, or ⟨+7 916 123 45 67⟩ 10:30 to 12:00"),
        ("", "On 15.01.2024 ⟨+7 903 123 45 67⟩ 16.01.2024 paid $20"),
        ("", "Звоните: \u{202a}⟨+7\u{a0}903\u{a0}123‑45‑67⟩\u{202c} (Иван)"),
        ("", "Anna (⟨+1 646-284-6699⟩) and Bo [⟨+49 30/1234567⟩]"),
        ("", "see ⟨https://wa.me/79031234567⟩ or <a href=\"tel:⟨+79161234567⟩\">us</a>"),
        ("", "请拨打⟨+86 138 0013 8000⟩或"),
        ("", "try ⟨7 (903) 123-45-67⟩ but not 646-284-6699 or (646) 284-6699"),
        ("RU", "Тел. ⟨8 (903) 123-45-67⟩, офис 12 ⟨8-495-123-45-67 доб. 100⟩; ⟨89161234567⟩."),
        ("RU", "С 9 до 18: ⟨8 800 555 35 35⟩ или ⟨8 903 123 45 67⟩ ⟨8 916 123 45 67⟩"),
        ("US", "Suite 200 ⟨(646) 284-6699⟩, fax ⟨646.284.6700⟩ or ⟨1-800-555-0199⟩."),
        ("DE", "Am 12.03.2024 unter ⟨030 1234567⟩ oder ⟨0151/12345678⟩."),
        ("FR", "Appelez le ⟨06 12 34 56 78⟩ ou le ⟨01.23.45.67.89⟩."),
        ("US", "Mobile-⟨415-666-7777⟩, Anna-⟨415-666-7778⟩, but not SKU-415-666-7779"),
        ("DE", "Urlaub 03.08.24-04.09.24, Tel. ⟨030 123456⟩ ⟨030 654321⟩"),
        ("AU", "Try ⟨0412 513 695⟩/⟨0412 527 124⟩."),
        ("", "Paris: ⟨+33 01.02.03.04.05⟩, or ⟨447400123456@c.us⟩"),
        ("", "+ 800-209-3432 is none, but ⟨+ 7 903 123 45 67⟩ is"),
        ("ES", "Llama al ⟨612 345 678⟩."),
    ] {
        let expected: Vec<_> =
            marked.split('⟨').skip(1).map(|s| s.split('⟩').next().unwrap()).collect();
        let text = marked.replace(['⟨', '⟩'], "");
        let numbers = found(region, &text);
        let numbers: Vec<_> =
            numbers.iter().map(|text| text.trim_start_matches('\u{202a}')).collect();
        assert_eq!(numbers, expected, "{text}");
    }
}

#[test]
fn dates_prices_cards_and_identifiers_are_left_alone() {
    for region in ["", "RU", "US", "DE", "DK", "GB", "IT"] {
        for text in [
            "on 2024-03-12 at 10:30, 12.03.2024, 03/12/2024 and 20-12-2024 10:15:00",
            "2024-03-12T10:30:00+03:00 and 20240312103000",
            "the years 2019-2024 and 2020 2021 2022",
            "$79,031,234,567 or € 4 930 123 456 or 79 031 234 567 руб. or 9031234567 ₽",
            "USD 6462846699, 6462846699.50, 4 930 123 456,50 and +7 903 123 456 7%",
            "card 4930 1234 5678 9012, 4111-1111-1111-1111, 3782 822463 10005, 4111111111111111",
            "IBAN DE89 3704 0044 0532 0130 00 and ISBN 978-3-16-148410-0",
            "order 79031234567, invoice no. 6462846699, #79031234567, ИНН 9031234567",
            "AB79031234567 79031234567cd INV-6462846699 79031234567@example.com",
            "192.168.100.200 and 49.30.123.45 at 55.7558260, 37.6173000",
            "https://example.com/79031234567?id=6462846699",
        ] {
            assert_eq!(found(region, text), [""; 0], "in {region:?}");
        }
    }
}

#[test]
fn the_command_reads_long_lines_and_says_whether_it_found_any() {
    let done = run("numbers --find", format!("{} +7 903 123 45 67\n", "word ".repeat(50_000)));
    assert_eq!((done.status, &*done.out), (0, "+7 (903) 1234567 - Russia Beeline\n"));
    let none = run("numbers --find", "only +7 903 12345\n");
    assert_eq!((none.status, &*none.out), (1, ""));
}
