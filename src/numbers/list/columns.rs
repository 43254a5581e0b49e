//! Finds a table's header, and in it the columns of numbers and names.

use super::holds_number;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// A line with more cells than this is no sentence.
const MOST_CLAUSES: usize = 3;

/// Words that name a column of numbers, whole or as the start of a longer word.
#[rustfmt::skip]
const PHONE_WORDS: &[&str] = &[
    "tel", "tél", "mob", "cell", "cellular", "fax", "pager", "isdn", "callback", "msisdn", "gsm", "handy",
    "whatsapp", "landline", "portable", "móvil", "movil", "celular", "cellulare", "тел", "моб", "факс",
    "пейджер", "电话", "手机", "電話", "电话号码", "手机号", "電話番号", "전화번호",
];
const PHONE_STEMS: &[&str] =
    &["phone", "mobil", "telephon", "téléphon", "telefo", "teléfo", "телефон", "мобильн", "сотов"];
/// A column whose name ends so is about a number, and holds none: `Phone 1 - Type`.
#[rustfmt::skip]
const ABOUT_WORDS: &[&str] = &[
    "type", "label", "ext", "extension", "carrier", "operator", "provider", "country", "code", "prefix",
    "model", "verified", "valid", "status", "id", "name", "тип", "оператор",
];
/// These name the column of numbers only if nothing else does.
const VAGUE_NAMES: &[&str] =
    &["input", "e164", "number", "numbers", "nummer", "numéro", "número", "номер"];

/// The ways to a person's name, best first. Each lists its parts, and each part its titles.
#[rustfmt::skip]
const NAMES: &[&[&[&str]]] = &[
    &[&["fullname", "displayname", "contactname", "фио", "полноеимя"]],
    &[
        &["firstname", "givenname", "first", "vorname", "prénom", "nombre", "nome", "имя"],
        &["middlename", "additionalname", "отчество"],
        &["lastname", "familyname", "surname", "last", "nachname", "nom", "apellidos", "cognome", "фамилия"],
    ],
    &[&["nickname", "fileas", "contact", "customer", "client", "person", "контакт", "клиент"]],
    &[&["company", "organization", "organisation", "organizationname", "organization1name", "firma", "организация", "компания"]],
];

pub(super) struct Header {
    pub separator: u8,
    pub width: usize,
    pub phones: Vec<usize>,
    /// The columns of each way to a name, best first.
    pub names: Vec<Vec<usize>>,
    /// Whether the header names the columns of numbers. If not, their content gave them away.
    pub is_named: bool,
    pub titles: Vec<String>,
}

impl Header {
    /// The header among the first lines of a file, and its place among them.
    pub fn find(lines: &[&str]) -> Option<(usize, Self)> {
        let mut best: Option<(usize, Self)> = None;
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| !holds_number(line)) {
            // Only a title stands above a header, and a title is no list of numbers.
            if lines[..index].iter().filter(|line| holds_number(line)).count() > 1 {
                break;
            }
            for separator in SEPARATORS {
                let header = Self::read(line, separator, &lines[index + 1..]);
                let is_plausible = |header: &Self| {
                    header.is_named && header.width > 1
                        || !lines[..index].iter().any(|line| holds_number(line))
                };
                if let Some(header) = header.filter(is_plausible)
                    && best.as_ref().is_none_or(|(_, best)| header.rank() > best.rank())
                {
                    best = Some((index, header));
                }
            }
        }
        best
    }

    /// A title may speak of phones too, but fills fewer cells.
    fn rank(&self) -> (bool, usize) {
        (self.is_named, self.titles.iter().filter(|title| !title.is_empty()).count())
    }

    fn read(line: &str, separator: u8, below: &[&str]) -> Option<Self> {
        let titles = records(line, separator).pop()?;
        let width = titles.len();
        let lower: Vec<String> = titles.iter().map(|title| title.to_lowercase()).collect();
        let mut phones: Vec<usize> = (0..width).filter(|&at| names_phones(&lower[at])).collect();
        if width == 1 {
            let is_title = |word: &str| names_phones(word) || VAGUE_NAMES.contains(&word);
            let is_header = words(&lower[0]).all(is_title) && words(&lower[0]).next().is_some();
            let is_header = is_header && below.first().is_some_and(|line| holds_number(line));
            let header =
                Self { separator, width, phones, names: Vec::new(), is_named: true, titles };
            return is_header.then_some(header);
        }
        let mut rows = records(&below.join("\n"), separator);
        rows.retain(|row| holds_number(&row.join("\t")));
        if phones.is_empty() {
            phones.extend(lower.iter().position(|title| VAGUE_NAMES.contains(&title.as_str())));
        }
        let is_named = !phones.is_empty();
        if !is_named
            && !rows.is_empty()
            && rows.iter().all(|row| row.len() == width)
            && lower.iter().all(|title| title.contains(char::is_alphabetic))
        {
            phones.extend((0..width).filter(|&at| {
                2 * rows.iter().filter(|row| is_phone(&row[at])).count() > rows.len()
            }));
        }
        // A sentence with a comma in it is no header: the lines below have no such columns.
        let first = *phones.first()?;
        let is_multiline = rows.iter().flatten().any(|cell| cell.contains('\n'));
        let fits = rows.is_empty()
            || is_multiline
            || width > MOST_CLAUSES
            || 2 * rows.iter().filter(|row| row.len() > first.max(1)).count() > rows.len();
        let is_sentence = rows.is_empty() && lower.iter().all(|title| title.contains(' '));
        let names = name_columns(&lower);
        (fits && !is_sentence).then_some(Self { separator, width, phones, names, is_named, titles })
    }
}

fn records(text: &str, separator: u8) -> Vec<Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let bare = |cell: &str| cell.trim().trim_matches('"').to_owned();
    let records = builder.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| record.iter().map(bare).collect()).collect()
}

fn words(title: &str) -> impl DoubleEndedIterator<Item = &str> {
    title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn names_phones(title: &str) -> bool {
    let is_phone_word = |word: &str| {
        let has_stem =
            PHONE_STEMS.iter().any(|stem| word.starts_with(stem) || word.ends_with(stem));
        PHONE_WORDS.contains(&word)
            || has_stem && !word.starts_with("phonetic") && !word.ends_with("type")
    };
    let before_remark = title.split('(').next().unwrap_or_default();
    let is_about = words(before_remark).next_back().is_some_and(|word| ABOUT_WORDS.contains(&word));
    words(title).any(is_phone_word) && !is_about && !title.starts_with("тип ")
}

/// Whether a cell is a phone number and nothing else.
fn is_phone(cell: &str) -> bool {
    holds_number(cell) && !cell.contains(char::is_alphabetic)
}

fn name_columns(titles: &[String]) -> Vec<Vec<usize>> {
    let squeezed: Vec<String> =
        titles.iter().map(|title| title.replace(|c: char| !c.is_alphanumeric(), "")).collect();
    let column = |known: &[&str]| squeezed.iter().position(|title| known.contains(&title.as_str()));
    let mut ways: Vec<Vec<usize>> =
        NAMES.iter().map(|parts| parts.iter().filter_map(|part| column(part)).collect()).collect();
    // `Name` is the whole name, unless just one other part stands beside it.
    if let Some(name) = column(&["name"]) {
        match (column(NAMES[1][0]), column(NAMES[1][2])) {
            (None, Some(_)) => ways[1].insert(0, name),
            (Some(_), None) => ways[1].push(name),
            _ => ways.insert(0, vec![name]),
        }
    }
    ways.retain(|way| !way.is_empty());
    if ways.is_empty() {
        ways.extend(squeezed.iter().position(|title| title.ends_with("name")).map(|at| vec![at]));
    }
    ways
}
