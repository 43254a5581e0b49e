//! What a column's title says about its cells.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::vocabulary::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Topic {
    /// It names phones and nothing else: `Home Phone 2`.
    Phone,
    /// It has a word for a phone among others: `Phone of assistant`, `Mobile app`.
    PhoneAmongWords,
    /// `Number`, which names the phones only if nothing else does.
    Number,
    /// Only words that often stand for a phone by themselves: `Work`, `Emergency contact`.
    Hint,
    /// It names something else that is written in digits, or free text.
    NotPhone,
    #[default]
    Unknown,
}

impl Topic {
    pub fn may_name_phones(self) -> bool {
        matches!(self, Self::Phone | Self::PhoneAmongWords | Self::Hint)
    }
}

/// A title as words in lower case and without accents.
pub(super) struct Title(Vec<String>);

impl Title {
    pub fn new(text: &str) -> Self {
        let (mut spaced, mut after_lower) = (String::new(), false);
        let bare: String = text.nfd().filter(|&c| !is_combining_mark(c)).collect();
        for c in bare.nfc() {
            // `phoneNumber` is two words.
            spaced.extend((after_lower && c.is_uppercase()).then_some(' '));
            spaced.extend(c.to_lowercase().map(|c| if c.is_alphabetic() { c } else { ' ' }));
            after_lower = c.is_lowercase();
        }
        Self(spaced.replace("whats app", "whatsapp").split_whitespace().map(String::from).collect())
    }

    fn words(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Whether one of its words is in the list.
    pub fn has(&self, list: &str) -> bool {
        self.words().any(|word| is_in(word, list))
    }

    pub fn topic(&self) -> Topic {
        let telling = || self.words().filter(|word| !is_in(word, NUMBER) && !is_in(word, FILLERS));
        let is_other = |word: &str| is_in(word, NOT_PHONE) || is_in(word, ABOUT);
        if !self.words().any(is_phone_word) {
            return match telling().next() {
                None if self.has(NUMBER) => Topic::Number,
                _ if self.words().any(is_other) => Topic::NotPhone,
                Some(_) if telling().all(|word| is_in(word, HINTS)) => Topic::Hint,
                _ => Topic::Unknown,
            };
        }
        // The noun that a title is about stands last in `Phone type`, and first in `Тип телефона`.
        let is_about =
            telling().next_back().is_some_and(|word| is_other(word) && !is_phone_word(word))
                || telling().next().is_some_and(|word| is_in(word, ABOUT));
        if self.names_country() {
            // `Phone with country code` holds phones, and `Phone country code` does not.
            Topic::Hint
        } else if is_about {
            Topic::NotPhone
        } else if telling().all(|word| is_phone_word(word) || is_in(word, HINTS)) {
            Topic::Phone
        } else {
            Topic::PhoneAmongWords
        }
    }

    /// `Country`, `Dial code` or `Phone prefix`.
    pub fn names_country(&self) -> bool {
        !self.denies_country() && (self.says_country() || self.names_dial_code())
    }

    /// `Area code` or `Vorwahl`, but also `Phone code` and `Prefix`, which may hold anything.
    pub fn may_name_area_code(&self) -> bool {
        let is_area = self.has("area city города")
            && (self.has("code код") || self.0 == ["area"])
            && !self.has("zip post*");
        !self.says_country()
            && (is_area || self.has(AREA_CODE) || self.has("prefix") || self.names_dial_code())
    }

    pub fn names_extension(&self) -> bool {
        self.has(EXTENSION) && !self.has(ABOUT)
    }

    /// `Type` or `Phone 1 - Label`, above cells such as `Mobile` and `Work fax`.
    pub fn names_label(&self) -> bool {
        self.has(LABEL) && (self.0.len() == 1 || self.words().any(is_phone_word))
    }

    pub fn names_fax(&self) -> bool {
        self.has(FAX)
    }

    /// `no phone` is a remark in a list, though `phone no` is a title.
    pub fn opens_with_filler(&self) -> bool {
        self.words().next().is_some_and(|word| is_in(word, FILLERS))
    }

    pub fn says_country(&self) -> bool {
        self.has(COUNTRY)
    }

    /// Whether it says that the country is the phone's, and not the address's.
    pub fn names_dial_code(&self) -> bool {
        self.has(DIAL_CODE)
            || self.words().any(is_phone_word) && (self.has(COUNTRY) || self.has("prefix code"))
    }

    /// `State`, `Language` and `Nationality` hold the same codes as a country does.
    pub fn denies_country(&self) -> bool {
        self.has(NOT_COUNTRY) || (self.has(PROVINCE) || self.has(AREA_CODE)) && !self.says_country()
    }

    /// `Country` or `Country/Region`, which does not say whose it is.
    pub fn is_plain_country(&self) -> bool {
        let lists = [COUNTRY, PROVINCE, FILLERS, "or region code name id"];
        self.words().all(|word| lists.iter().any(|list| is_in(word, list)))
    }

    /// How many words two titles share, such as `Home` in `Home Phone` and `Home Country`.
    pub fn shared_words(&self, other: &Self) -> usize {
        self.0.iter().filter(|word| other.0.contains(word) && !is_in(word, FILLERS)).count()
    }
}

/// Whether the label of a number says that it is a fax.
pub(crate) fn names_fax(label: &str) -> bool {
    label.contains(char::is_alphabetic) && Title::new(label).names_fax()
}

fn is_phone_word(word: &str) -> bool {
    (is_in(word, PHONE) || is_in(word, FAX))
        && !word.starts_with("phonetic")
        && !word.ends_with("type")
}

/// A `*` in the list stands for any letters at that end of the word.
fn is_in(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|known| {
        let stem = known.trim_matches('*');
        match (known.starts_with('*'), known.ends_with('*')) {
            (true, true) => word.contains(stem),
            (true, false) => word.ends_with(stem),
            (false, true) => word.starts_with(stem),
            (false, false) => word == stem,
        }
    })
}

/// The columns of each way to a person's name, best first.
pub(super) fn name_columns(titles: &[Title]) -> Vec<Vec<usize>> {
    let squeezed: Vec<String> = titles.iter().map(|title| title.0.concat()).collect();
    let column = |known: &str| squeezed.iter().position(|title| is_in(title, known));
    let mut ways: Vec<Vec<usize>> =
        NAMES.iter().map(|parts| parts.iter().filter_map(|part| column(part)).collect()).collect();
    // `Name` is the whole name, unless just one other part stands beside it.
    if let Some(name) = column("name") {
        match (column(NAMES[1][0]), column(NAMES[1][2])) {
            (None, Some(_)) => ways[1].insert(0, name),
            (Some(_), None) => ways[1].push(name),
            _ => ways.insert(0, vec![name]),
        }
    }
    ways.retain(|way| !way.is_empty());
    if ways.is_empty() {
        ways.extend(column("*name").map(|at| vec![at]));
    }
    ways
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_judged_by_its_main_noun() {
        for (topic, titles) in [
            (
                Topic::Phone,
                "Rufnummer Privat|Telemóvel|Phone 1 - Value|homePhone|移动电话|휴대전화|Сотовый",
            ),
            (Topic::PhoneAmongWords, "Billing Phone|Order phone|Phone of the landlord"),
            (
                Topic::NotPhone,
                "Phone 1 - Type|Тип телефона|Mobile ID|Kundennummer|Order No|PLZ|Created",
            ),
            (Topic::Number, "Number|número"),
            (Topic::Hint, "Work|Contact no|Phone with country code"),
            (Topic::Unknown, "Hotel|Reach"),
        ] {
            for title in titles.split('|') {
                assert_eq!(Title::new(title).topic(), topic, "{title}");
            }
        }
    }
}
