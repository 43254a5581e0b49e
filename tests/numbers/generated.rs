//! Generated contact files: every number comes out exactly once, and `clean` changes nothing else.

use fastrand::Rng;

use crate::{run, run_in};

const TITLES: [&str; 12] = [
    "Phone",
    "SMS",
    "Rufnummer Privat",
    "Telemóvel",
    "Mobil 2",
    "Reach",
    "col7",
    "Kontakt",
    "Zweit",
    "Tél. bureau",
    "x",
    "Other",
];
const NAMES: [&str; 5] = ["Zoë Müller", "Lee, Ann", "José \"Pepe\" Muñoz", "O'Neil; Jr", "Bo"];
const NOTES: [&str; 4] =
    ["", "Office, 2nd floor; ask\nat the desk, twice", "said \"no\"\r\n", "a|b\tc"];

/// A file in two versions, and the numbers in it.
#[derive(Default)]
struct Generated {
    messy: String,
    clean: String,
    numbers: String,
}

impl Generated {
    fn both(&mut self, text: &str) {
        self.messy += text;
        self.clean += text;
    }

    /// A new number, as it is written and as it is cleaned.
    fn number(&mut self, random: &mut Rng) -> (String, String) {
        let (start, rest) = (
            pick(random, &["44 7400", "49 1512 3", "33 6 12", "7 903 1"]),
            random.u32(100_000..1_000_000),
        );
        let e164 = format!("+{}{rest}", start.replace(' ', ""));
        self.numbers += &format!("{e164}\n");
        let written = [
            format!("+{start} {rest}"),
            format!("+{}-{rest}", start.replace(' ', "-")),
            e164.clone(),
        ];
        (written[random.usize(..3)].clone(), e164)
    }
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

fn table(random: &mut Rng) -> Generated {
    let (separator, ending) =
        (pick(random, &[",", ";", "\t", "|"]), pick(random, &["\n", "\r\n", "\r"]));
    let quotes_all = random.bool();
    let quoted =
        |cell: &str| match quotes_all || cell.contains(['"', '\n']) || cell.contains(separator) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell.to_owned(),
        };
    let mut titles = TITLES.to_vec();
    random.shuffle(&mut titles);
    titles.truncate(random.usize(1..5));
    let mut file = Generated::default();
    file.both(&pick(random, &["", "Export of 2024-01-15\n\n"]).replace('\n', ending));
    let header: Vec<_> = ["Ref", "Name"]
        .iter()
        .chain(&titles)
        .chain(&["Notes"])
        .map(|title| quoted(title))
        .collect();
    file.both(&header.join(separator));
    for row in 0..random.usize(1..12) {
        file.both(
            &[
                ending,
                &quoted(&(30_123_456 + row).to_string()),
                separator,
                &quoted(pick(random, &NAMES)),
                separator,
            ]
            .concat(),
        );
        for column in 0..titles.len() {
            let count = random.usize(usize::from(row + column == 0)..3);
            let (messy, clean): (Vec<_>, Vec<_>) = (0..count).map(|_| file.number(random)).unzip();
            let between = pick(random, &[", ", " / ", "; ", " ::: ", "\n"]);
            file.messy += &quoted(&messy.join(between));
            file.clean += &quoted(&clean.join(between));
            file.both(separator);
        }
        file.both(&quoted(pick(random, &NOTES)));
    }
    file.both(pick(random, &["", ending]));
    file
}

fn cards(random: &mut Rng) -> Generated {
    let (mut file, ending) = (Generated::default(), pick(random, &["\n", "\r\n"]));
    let others = [
        "FN:Zoë Müller\n",
        "FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=D0=90=\n=D0=BD=\n\n",
        "N;ENCODING=QUOTED-PRINTABLE:Lee;=\n Ann\n",
        "NOTE:old number\n TEL:+79030000000\n",
        "PHOTO;ENCODING=b:AAAA\n BBBB\n\n",
        "item1.X-ABLabel:_$!<Main>!$_\n",
    ];
    for _ in 0..random.usize(1..6) {
        file.both(&format!("BEGIN:VCARD{ending}VERSION:3.0{ending}"));
        for _ in 0..random.usize(1..4) {
            file.both(&pick(random, &others).replace('\n', ending));
            let heads = ["TEL:", "item1.tel;type=\"a:b\":", "TEL;TYPE=CE\n LL:", "TE\n\tL;CELL:"];
            file.both(&pick(random, &heads).replace('\n', ending));
            let (mut messy, clean) = file.number(random);
            if messy != clean && random.bool() {
                messy.insert_str(random.usize(..messy.len()), &format!("{ending} "));
            }
            file.messy += &messy;
            file.clean += &clean;
            file.both(ending);
        }
        file.both(&pick(random, &["END:VCARD\n", "END:VCARD\n\n"]).replace('\n', ending));
    }
    file
}

fn encoded(text: &str, form: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match form {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
    }
}

#[test]
fn every_number_comes_out_once_and_no_other_byte_changes() {
    let mut random = Rng::with_seed(9);
    for round in 0..60 {
        let file = if round % 3 == 0 { cards(&mut random) } else { table(&mut random) };
        let (messy, clean) = (encoded(&file.messy, round % 5), encoded(&file.clean, round % 5));
        let listed = run("numbers --format e164 --region DE", messy.clone());
        assert_eq!(
            (listed.status, &listed.out),
            (0, &file.numbers),
            "{:?}\n{}",
            file.messy,
            listed.err
        );
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("in"), messy).unwrap();
        let done = run_in(folder.path(), "clean in --in-place --region DE", "");
        let written = std::fs::read(folder.path().join("in")).unwrap();
        assert!(
            written == clean,
            "{:?}\n{:?}\n{}",
            file.clean,
            String::from_utf8_lossy(&written),
            done.err
        );
    }
}
