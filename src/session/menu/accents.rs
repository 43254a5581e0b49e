//! The accented forms of the last letter.

use unicode_segmentation::UnicodeSegmentation;

use crate::phone::{Phone, Press};

/// Each family of letters: the commonest forms first, and the plain letter last.
#[rustfmt::skip]
const FAMILIES: [&str; 33] = [
    "áàâäãåæąăāªa", "çćčĉc", "ďđðd", "éèêëěęėēəe", "ğģĝg", "ħĥh", "íìîïıįīi", "ĵj", "ķk", "łľĺļl",
    "ñńňņn", "óòôöõøœőōºo", "řŕr", "ßšśşșŝs", "ťțţþt", "úùûüůűųūŭu", "ŵw", "ýÿŷy", "žźżz", "ґѓг",
    "ёєѐе", "йѝи", "їі", "ќк", "ўу", "άα", "έε", "ήη", "ίϊΐι", "όο", "ύϋΰυ", "ώω", "ςσ",
];

/// The letter before the cursor, or before a space there, and how many bytes back it starts.
fn last_letter(phone: &Phone) -> Option<(char, usize)> {
    let before = phone.before();
    let (at, letter) =
        before.strip_suffix(' ').unwrap_or(before).grapheme_indices(true).next_back()?;
    Some((letter.chars().next()?, before.len() - at))
}

/// Every form of a letter, in its case.
pub(in crate::session) fn family_of(letter: char) -> Vec<char> {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let family = FAMILIES.iter().find(|family| family.contains(small)).copied().unwrap_or_default();
    let capital = |form: char| match form {
        'ı' => 'İ',
        'ß' => 'ẞ',
        _ => form.to_uppercase().next().unwrap_or(form),
    };
    family.chars().map(|form| if letter == small { form } else { capital(form) }).collect()
}

pub(super) fn of_last_letter(phone: &Phone) -> Vec<char> {
    last_letter(phone).map(|(letter, _)| family_of(letter)).unwrap_or_default()
}

/// Puts a form in place of the last letter, and keeps any space after it.
pub(super) fn put(phone: &mut Phone, form: char) {
    let Some((_, length)) = last_letter(phone) else { return };
    let is_spaced = phone.before().ends_with(' ');
    phone.respell(length, form);
    if is_spaced {
        phone.press(Press::Space);
    }
}
