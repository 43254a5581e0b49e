//! Seeded lists of numbers and patterns.

use rlibphonenumber::{PHONE_NUMBER_UTIL, PhoneNumberFormat};

const WORLD: &str = include_str!("../../assets/patterns/world.txt");

/// A linear congruential generator with Knuth's constants.
pub struct Random(pub u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    /// A number that fits one of the lines of a pattern file.
    pub fn number_in(&mut self, lines: &[&str]) -> String {
        let shape = lines[self.below(lines.len())].split(" - ").next().unwrap();
        shape
            .chars()
            .map(|c| if c == 'X' { char::from(b'0' + self.below(10) as u8) } else { c })
            .collect()
    }
}

/// Numbers from every operator range and every region's landlines, written in four ways. The two
/// shares are in percent.
pub fn world(count: usize, landline_share: usize, short_share: usize) -> String {
    let mobiles: Vec<&str> = WORLD.lines().filter(|line| line.starts_with('+')).collect();
    let regions = PHONE_NUMBER_UTIL.get_supported_regions();
    let examples = regions.filter_map(|region| PHONE_NUMBER_UTIL.get_example_number(region).ok());
    let mut landlines: Vec<String> = examples
        .map(|number| {
            let text = PHONE_NUMBER_UTIL.format(&number, PhoneNumberFormat::International);
            format!("{}XX", &text[..text.len() - 2])
        })
        .collect();
    landlines.sort();
    let landlines: Vec<&str> = landlines.iter().map(String::as_str).collect();
    let mut random = Random(9);
    let line = |_| {
        let kind = random.below(100);
        let mut number =
            random.number_in(if kind < landline_share { &landlines } else { &mobiles });
        if kind >= 100 - short_share {
            number.truncate(number.len() - 2);
        }
        match random.below(4) {
            0 => number + "\n",
            1 => number.replace(['(', ')'], "") + "\n",
            2 => number.replace(['(', ')'], "").replace(' ', "-") + "\n",
            _ => number.replace(['(', ')', ' ', '-'], "") + "\n",
        }
    };
    (0..count).map(line).collect()
}

/// Different patterns with as many fixed digits each, however many they are.
pub fn patterns(count: usize) -> String {
    let line = |index: usize| {
        let fixed = format!("{:07}", index * 7_777_777 % 10_000_000);
        format!("+875 ({}) {}XXXX - Atlantis Cell{}\n", &fixed[..3], &fixed[3..], index % 500)
    };
    (0..count).map(line).collect()
}
