//! How long multi-tap waits for the next tap.

use std::str::FromStr;
use std::time::Duration;

pub const FORMS: &str = "a time of up to a minute, such as 1.5s or 800ms, or none";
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
