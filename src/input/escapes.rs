//! Bytes written in hexadecimal, as in links (`%2B`) and quoted-printable text (`=D0`).

pub(crate) fn percent_decoded(text: &str) -> String {
    String::from_utf8_lossy(&hex_decoded(text, b'%')).into_owned()
}

/// The bytes of `text`, in which `escape` and two hexadecimal digits stand for one.
pub(crate) fn hex_decoded(text: &str, escape: u8) -> Vec<u8> {
    let hex = |byte: u8| char::from(byte).to_digit(16);
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let escaped = match after {
            [high, low, ..] if *first == escape => hex(*high).zip(hex(*low)),
            _ => None,
        };
        bytes.push(escaped.map_or(*first, |(high, low)| (high * 16 + low) as u8));
        rest = if escaped.is_some() { &after[2..] } else { after };
    }
    bytes
}
