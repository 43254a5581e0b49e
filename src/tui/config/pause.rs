//! How long multi-tap waits for the next tap.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::de::{self, Deserialize, Deserializer, Visitor};

const FORMS: &str = "a time of up to a minute, such as 1.5s or 800ms, or none";
/// A bare number from here up counts milliseconds, since no hand waits so many seconds.
const MIN_MILLISECONDS: f64 = 50.0;

/// `None` waits for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause(pub(crate) Option<Duration>);

impl Default for Pause {
    fn default() -> Pause {
        Pause(Some(Duration::from_secs(1)))
    }
}

impl FromStr for Pause {
    type Err = String;

    fn from_str(text: &str) -> Result<Pause, String> {
        let text = text.trim().to_lowercase();
        let number = text.trim_end_matches(char::is_alphabetic);
        let seconds = match (number.trim().parse::<f64>(), &text[number.len()..]) {
            (_, "none" | "off") if number.is_empty() => 0.0,
            (Ok(number), "ms") => number / 1000.0,
            (Ok(number), "") if number >= MIN_MILLISECONDS => number / 1000.0,
            (Ok(number), "" | "s") => number,
            _ => f64::NAN,
        };
        if !(0.0..=60.0).contains(&seconds) {
            return Err(format!("the pause must be {FORMS}"));
        }
        Ok(Pause((seconds > 0.0).then(|| Duration::from_secs_f64(seconds))))
    }
}

impl<'de> Deserialize<'de> for Pause {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Pause, D::Error> {
        from.deserialize_any(TextOrNumber)
    }
}

struct TextOrNumber;

impl Visitor<'_> for TextOrNumber {
    type Value = Pause;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(FORMS)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Pause, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Pause, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Pause, E> {
        self.visit_str(&number.to_string())
    }
}
