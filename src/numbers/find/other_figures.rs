//! Signs that valid digits in running text are something other than a phone number.

use crate::numbers::digits::DigitString;
use crate::numbers::number::Number;
use crate::numbers::rules::Territory;
use crate::numbers::text::{
    LABELS, Span, glued_after, glued_before, is_date, is_one_of, split_digits, starts_with_digit,
};

const CURRENCY_SIGNS: &str = "$€£¥₽₹₴₸₩₺₪₫฿¢";
#[rustfmt::skip]
const UNITS: &[&str] = &[
    "usd", "eur", "gbp", "rub", "chf", "jpy", "cny", "inr", "uah", "kzt", "dollars", "euro", "euros",
    "pounds", "roubles", "rubles", "yen", "руб", "рублей", "рубля", "долларов", "евро", "грн",
    "тенге", "元", "円", "km", "kg", "bytes", "км", "кг",
];
/// Words before other long numbers.
#[rustfmt::skip]
const OTHER_LABELS: &[&str] = &[
    "order", "invoice", "account", "acct", "card", "iban", "isbn", "id", "ref", "reference", "serial",
    "sku", "ean", "upc", "imei", "tracking", "ssn", "vat", "passport", "ticket", "version", "total",
    "price", "timestamp", "заказ", "заказа", "счет", "счёт", "счета", "карта", "карты", "инн", "кпп",
    "огрн", "бик", "снилс", "паспорт", "артикул", "договор", "bic", "routing", "policy", "tax", "zip",
    "postcode", "amount", "balance", "blz", "plz", "kd", "ust", "idnr", "hrb", "betrag", "kunden",
    "konto", "bestell", "bestellung", "auftrag", "rechnung", "artikel", "mitglied", "steuer",
    "vertrag", "zähler", "sendung", "lieferung", "lieferschein", "kostenstelle", "aktenzeichen",
    "serien", "commande", "facture", "compte", "siret", "tva", "pedido", "factura", "cuenta", "nif",
    "dni", "cpf", "cnpj", "cep", "nip", "pesel", "iva", "piva", "rea", "fiscale", "tunnus", "rek",
    "rekening", "npwp", "personnr", "personnummer", "orgnr", "bankgiro", "plusgiro", "zvr", "dvr", "svnr",
];
/// Words that may stand between such a label and its number.
const FILLERS: &[&str] = &["no", "nr", "number", "is", "was", "номер", "nummer", "n"];

/// An identifier, an address, a time or a sum that goes on beyond the span.
pub(super) fn is_part_of_something(text: &str, span: &Span) -> bool {
    let (before, after) = (&text[..span.start], &text[span.end..]);
    let joined_before = match before.as_bytes() {
        [.., b'0'..=b'9'] => true,
        _ if span.written.plus => false,
        [.., b'_' | b'#' | b'@'] | [.., b'0'..=b'9', b':' | b'.'] => true,
        [.., letter, b'-'] => letter.is_ascii_alphanumeric() && !follows_label(before, span),
        _ => false,
    };
    let joined_after = after.starts_with(['_', '@'])
        || after.strip_prefix(':').is_some_and(starts_with_digit)
        || matches!(after.as_bytes(), [b'-', b'A'..=b'Z', ..]);
    joined_before || joined_after || glued_before(text, span).or(glued_after(text, span)).is_some()
}

/// Whether the hyphen that ends `before` follows a label or a name, as in `Mobile-415-666-7777`,
/// and not the prefix of an identifier, as in `INV-4156667777`.
fn follows_label(before: &str, span: &Span) -> bool {
    let word = before.rsplit(|c: char| !c.is_alphanumeric()).nth(1).unwrap_or_default();
    let is_name = word.starts_with(char::is_uppercase)
        && word.len() > 2
        && word.chars().skip(1).all(char::is_lowercase);
    is_one_of(word, LABELS) || is_name && span.written.breaks.count_ones() >= 2
}

/// A price, a share or a measure.
pub(crate) fn is_quantity(text: &str, span: &Span) -> bool {
    let is_currency = |c| CURRENCY_SIGNS.contains(c);
    let (before, after) = (text[..span.start].trim_end_matches([' ', '-']), &text[span.end..]);
    let decimals = after.strip_prefix(',').map(|tail| split_digits(tail).0.len());
    let after = after.trim_start();
    let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    // In `+7 903 123 45 67 $20`, the sign belongs to the next figure.
    let sign_follows = after.strip_prefix(is_currency).is_some_and(|tail| !starts_with_digit(tail));
    let sign_leads = before
        .strip_suffix(is_currency)
        .is_some_and(|head| !head.trim_end().ends_with(|c: char| c.is_ascii_digit()));
    sign_leads
        || sign_follows
        || after.starts_with(['%', '°'])
        || is_one_of(unit, UNITS)
        || decimals == Some(2) && !span.written.plus
}

/// Digits without a `+` that are labelled or shaped as something else.
pub(crate) fn is_other_figure(text: &str, span: &Span, cut_short: bool) -> bool {
    let (figure, digits) = (&text[span.start..span.end], &span.written.digits);
    let groups: Vec<&str> =
        figure.split(|c: char| !c.is_ascii_digit()).filter(|g| !g.is_empty()).collect();
    let lengths: Vec<usize> = groups.iter().map(|group| group.len()).collect();
    let dots = figure.matches('.').count();
    let is_fraction = dots == 1
        && figure.rsplit('.').next().is_some_and(|tail| tail.len() <= 2 || groups.len() == 2);
    let is_address =
        dots == 3 && groups.len() == 4 && groups.iter().all(|group| group.parse::<u8>().is_ok());
    let is_years = groups.iter().all(|group| matches!(group.parse(), Ok(1900..=2100u16)));
    let is_day = figure.len() == 8
        && figure.is_ascii()
        && is_date(&[&figure[..4], &figure[4..6], &figure[6..]].join("-"));
    let is_card = matches!(lengths[..], [4, 4, 4, ..] | [4, 6, 4..=5])
        || groups.len() == 1 && digits.len() >= 14 && passes_luhn(digits);
    // In a row of figures with only spaces between them, nothing shows where a number ends.
    let next = text[span.end..].trim_start().split(' ').next().unwrap_or_default();
    let next = next.split(',').next().unwrap_or_default().trim_end_matches('.');
    let goes_on = cut_short
        && groups.len() > 1
        && !figure.contains(['-', '(', '.'])
        && (2..=5).contains(&next.len())
        && next.bytes().all(|byte| byte.is_ascii_digit());
    is_fraction
        || is_address
        || is_years
        || is_day
        || is_card
        || goes_on
        || is_identifier(text, span)
}

/// Digits without a `+` that follow a word such as `order`, or are a part of an IBAN.
pub(crate) fn is_identifier(text: &str, span: &Span) -> bool {
    let before = &text[..span.start];
    let near = before.char_indices().rev().nth(40).map_or(before, |(at, _)| &before[at..]);
    // A label counts only up to the end of its phrase.
    let phrase =
        near.rsplit(|c: char| c.is_ascii_digit() || ",;\t".contains(c)).next().unwrap_or_default();
    let mut words = phrase.rsplit(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let label = words.find(|word| !is_one_of(word, FILLERS)).unwrap_or_default().to_lowercase();
    // German joins its words: `Rechnungsnummer`.
    let stem = ["snummer", "nummer", "snr", "nr"].iter().find_map(|end| label.strip_suffix(end));
    [&*label, stem.unwrap_or_default()].iter().any(|word| OTHER_LABELS.contains(word))
        || UNITS.contains(&&*label)
        || phrase.trim_end().ends_with('№')
        || is_in_iban(text, span)
}

/// Whether `span` lies in a row of groups that begins as an IBAN does: `NL91 ABNA 0417 1643 00`.
fn is_in_iban(text: &str, span: &Span) -> bool {
    const MAX_GROUPS: usize = 9;
    let word_end = text[span.start..].find([' ', '-']).map_or(text.len(), |at| span.start + at);
    let groups = text[..word_end].rsplit([' ', '-']).filter(|group| !group.is_empty());
    for (place, group) in groups.take(MAX_GROUPS).enumerate() {
        let tail = group.rsplit(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        if matches!(tail.as_bytes(), [a, b, b'0'..=b'9', b'0'..=b'9', ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
        {
            return true;
        }
        // A short group is an IBAN's last, and a word in small letters is none of its groups.
        let is_inner =
            group.len() >= 4 && group.bytes().all(|b| b.is_ascii_digit() || b.is_ascii_uppercase());
        if place > 0 && (!is_inner || is_one_of(group, LABELS)) {
            break;
        }
    }
    false
}

/// Without a `+`, digits pass for a number only if they are written like one.
pub(super) fn has_telling_shape(
    span: &Span,
    number: &Number<'_>,
    home: Option<&Territory>,
) -> bool {
    let (written, count) = (&span.written, span.written.digits.len());
    let first_group = written.group_length(0);
    if number.digits[..] != written.digits[..] {
        // Where numbers are dialled with a 0, nearly any digits without it are some landline's.
        let with_zero = DigitString::joined(&[b"0", &written.digits]);
        let dialled = home.and_then(|home| home.without_trunk(&with_zero));
        let lacks_zero = dialled.is_some_and(|national| *national == *number.parts().1);
        return number.entry.is_some() || !lacks_zero || written.opens_with_bracket;
    }
    if first_group == count {
        return if number.entry.is_some() { count >= 10 } else { (11..=12).contains(&count) };
    }
    first_group == number.parts().0.len() && !written.is_in_thousands()
}

/// The check digit of a bank card.
fn passes_luhn(digits: &[u8]) -> bool {
    let values = digits.iter().rev().map(|digit| u32::from(digit - b'0')).enumerate();
    let sum: u32 = values.map(|(place, value)| value << (place % 2)).map(|v| v / 10 + v % 10).sum();
    sum.is_multiple_of(10)
}
