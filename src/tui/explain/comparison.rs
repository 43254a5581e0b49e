//! The text as each engine would have written it, with the words that differ marked.

use std::borrow::Cow;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::engine::MAX_CONTEXT_BYTES;
use crate::input::printable;
use crate::keypad::last_bytes;
use crate::phone::{Mode, Phone};
use crate::tui::kit::{
    Canvas, PhoneAction, Rect, ScreenContext, Style, draw_words_in_use, last_keys, width_of,
};

const NAME_COLUMNS: u16 = 8;

/// Only the last words are compared: those that the rows can hold, and at most this many.
const COMPARED_WORDS: usize = 80;

/// One, two or three rows for each engine, or no panel at all.
pub(super) fn height_within(rows: u16) -> u16 {
    match rows {
        32.. => 11,
        21.. => 8,
        5.. => 5,
        _ => 0,
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, context: &ScreenContext) {
    let (theme, phones): (_, Vec<_>) = (canvas.theme, context.press_log.phones().collect());
    let mut inside = canvas.panel(area, false, "What each mode makes of the same presses");
    draw_words_in_use(canvas, area.border_row(area.bottom() - 1), context);
    let rows = inside.height / 3;
    // A word and its space take two cells at the least.
    let count = COMPARED_WORDS.min(usize::from(rows) * usize::from(inside.width) / 2);
    let texts: Vec<_> = phones.iter().map(|player| text_of(player, context.phone())).collect();
    let words: Vec<_> = texts.iter().map(|text| last_words(text, count)).collect();
    let own = Mode::PREDICTIVE.iter().position(|&mode| mode == context.phone().mode()).unwrap_or(0);
    for (phone, written) in phones.iter().zip(&words) {
        let mut lane = inside.take_rows(rows);
        canvas.on_click(lane, PhoneAction::SetMode(phone.mode()));
        let mut name = lane.take_columns(NAME_COLUMNS).take_rows(1);
        let style = canvas.put_marker(&mut name, phone.mode() == context.phone().mode());
        canvas.put(&mut name, phone.mode().label(), style);

        let shared = shared_with(written, &words[own]);
        let differing = shared.iter().filter(|&&is_shared| !is_shared).count();
        if differing > 0 {
            let note = format!(" {differing} different");
            lane.width -= canvas.put_right(&mut { lane }, &note, theme.warning).width;
        }
        let style = |is_shared| if is_shared { Style::new() } else { theme.warning.underlined() };
        let texts = written.iter().map(|word| printable(word));
        let mut pieces: Vec<_> = texts.zip(shared.into_iter().map(style)).collect();
        if !phone.pending().is_empty() && phone.pending_text().is_empty() {
            pieces.push((last_keys(phone.pending(), 12).into(), theme.faint));
        }
        draw_end(canvas, lane, &pieces);
    }
}

/// A replay cannot wait for the language model, so while that is in use its row is the real text.
fn text_of(player: &Phone, phone: &Phone) -> String {
    if [player.mode(), phone.mode()] == [Mode::Smart; 2] && phone.smart().scorer().is_some() {
        return last_bytes(phone.around_cursor().0, MAX_CONTEXT_BYTES).to_owned()
            + &phone.pending_text();
    }
    player.text()
}

fn last_words(text: &str, count: usize) -> Vec<&str> {
    let mut words: Vec<_> = text.split_whitespace().rev().take(count).collect();
    words.reverse();
    words
}

/// Which words belong to a longest sequence that both texts share. Case is no difference, since
/// Smart adds capitals by itself.
fn shared_with(words: &[&str], other: &[&str]) -> Vec<bool> {
    if words == other {
        return vec![true; words.len()];
    }
    let hash = |word: &&str| FxBuildHasher.hash_one(word.to_lowercase());
    let [words, other] = [words, other].map(|words| words.iter().map(hash).collect::<Vec<_>>());
    // `longest[i][j]` is the length of that sequence for `words[i..]` and `other[j..]`.
    let mut longest = vec![[0u8; COMPARED_WORDS + 1]; words.len() + 1];
    for i in (0..words.len()).rev() {
        for j in (0..other.len()).rev() {
            let skipping = longest[i + 1][j].max(longest[i][j + 1]);
            longest[i][j] = if words[i] == other[j] { longest[i + 1][j + 1] + 1 } else { skipping };
        }
    }
    let (mut shared, mut i, mut j) = (vec![false; words.len()], 0, 0);
    while i < words.len() && j < other.len() {
        if words[i] == other[j] {
            (shared[i], i, j) = (true, i + 1, j + 1);
        } else if longest[i + 1][j] >= longest[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    shared
}

/// Wraps the words into rows, and draws the last rows.
fn draw_end(canvas: &mut Canvas, mut area: Rect, words: &[(Cow<str>, Style)]) {
    let widths: Vec<_> = words.iter().map(|(word, _)| width_of(word).min(area.width)).collect();
    let fits_from = |&first: &usize| {
        let (mut rows, mut used) = (1, if first > 0 { 2 } else { 0 });
        widths[first..].iter().all(|width| {
            (rows, used) = if used + width > area.width { (rows + 1, 0) } else { (rows, used) };
            used += width + 1;
            rows <= area.height
        })
    };
    let first = (0..words.len()).find(fits_from).unwrap_or(words.len().saturating_sub(1));
    let mut row = area.take_rows(1);
    if first > 0 {
        canvas.put(&mut row, "… ", canvas.theme.faint);
    }
    for (word, style) in &words[first..] {
        if width_of(word) > row.width && !area.is_empty() {
            row = area.take_rows(1);
        }
        canvas.put_cut(&mut row, word, *style);
        row.take_columns(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extra_word_does_not_mark_those_after_it() {
        let shared =
            shared_with(&["See", "you", "yes", "at", "good"], &["see", "you", "at", "home"]);
        assert_eq!(shared, [true, true, false, true, false]);
    }
}
