//! No text runs over a border, at any size.

use clap::ValueEnum;
use crossterm::event::KeyCode;

use super::Screen;
use crate::tui::kit::{Buffer, Style};
use crate::tui::{Depth, View};

/// Follows each box from its top left corner, and says where the first one is broken. A title may
/// be set into a horizontal line if it has a space at each end.
pub(super) fn broken_border(buffer: &Buffer) -> Option<String> {
    let rows: Vec<_> = buffer.rows().collect();
    let cell = |x: u16, y: u16| rows.get(usize::from(y))?.get(usize::from(x));
    let at = |x, y| cell(x, y).map_or(' ', |cell| cell.character);
    let is = |set: &str, x, y| set.contains(at(x, y));
    for (left, top) in positions(buffer).filter(|&(x, y)| is("╭┏╔", x, y)) {
        let fault = |what: &str| Some(format!("the box at {left},{top} {what}"));
        let Some(right) = (left..buffer.area.width).find(|&x| is("╮┓╗", x, top)) else {
            return fault("has no top right corner");
        };
        // The sides may carry a scroll bar.
        let is_side = |y: &u16| is("│┃║├", left, *y) && is("│┃║┤█▐", right, *y);
        let bottom = top + 1 + (top + 1..).take_while(is_side).count() as u16;
        // The handset's antenna stands on its body, and a pressed key has sunk out of sight.
        let is_open = at(left, bottom) == '┴' || at(left, bottom) == ' ';
        if is_open {
            continue;
        }
        if !(is("╰┗╚", left, bottom) && is("╯┛╝", right, bottom)) {
            return fault(&format!("has a broken side in row {bottom}"));
        }
        for y in (top..=bottom).filter(|&y| !is("│┃║", left, y)) {
            let line: String = (left + 1..right).map(|x| at(x, y)).collect();
            let mut titles = line.split(['─', '━', '═', '┴']).filter(|title| !title.is_empty());
            let is_set_in =
                |title: &str| title.starts_with([' ', '[']) && title.ends_with([' ', ']']);
            if !titles.all(is_set_in) {
                return fault(&format!("has text over its line in row {y}"));
            }
        }
    }
    None
}

fn positions(buffer: &Buffer) -> impl Iterator<Item = (u16, u16)> {
    buffer.area.rows().flat_map(|row| (0..row.width).map(move |x| (x, row.y)))
}

fn check_every_size(screen: &mut Screen, what: &str) {
    let widths = [10, 13, 20, 27, 31, 35, 44, 66, 72, 80, 97, 116];
    for (step, width) in widths.into_iter().enumerate() {
        for height in (4 + step as u16 % 5..=23).step_by(5).chain([24, [27, 34, 48][step % 3]]) {
            let fault = broken_border(&screen.resize(width, height).buffer);
            assert_eq!(fault, None, "{what} at {width}×{height}:\n{}", screen.text());
        }
    }
}

#[test]
fn every_view_keeps_its_borders() {
    for &view in View::value_variants() {
        let mut screen =
            Screen::with(80, 24, |setup| (setup.view, setup.themes.depth) = (view, Depth::None));
        check_every_size(&mut screen, "at the start");
        check_every_size(screen.paste(&"a long text ".repeat(99)).keys("//466"), "in a word");
        check_every_size(screen.keys("00"), "in the menu");
        check_every_size(screen.key(KeyCode::Esc).ctrl('l').ctrl('k'), "in Russian, with a notice");
    }
}

#[test]
fn the_other_screens_keep_their_borders() {
    let mut screen = Screen::new(80, 24);
    check_every_size(screen.key(KeyCode::F(4)).keys("4"), "practice");
    check_every_size(screen.key(KeyCode::Esc).key(KeyCode::F(7)).keys("4"), "the dictionary");
    let numbers: String = (0..60).map(|n| format!("+7 903 {n:07}\n+7 903 {n}\n")).collect();
    screen.key(KeyCode::Esc).key(KeyCode::Tab).paste(&numbers).key(KeyCode::Down);
    check_every_size(&mut screen, "the numbers");
}

#[test]
fn a_letter_on_any_border_is_found() {
    let screen = Screen::new(80, 24);
    assert_eq!(broken_border(&screen.buffer), None);
    let cells = positions(&screen.buffer).zip(screen.buffer.rows().flatten());
    for ((x, y), _) in cells.filter(|(_, cell)| "│─┤╮╯╰".contains(cell.character)).step_by(7)
    {
        let mut buffer = screen.buffer.clone();
        buffer.set(x, y, "x", Style::new());
        assert!(broken_border(&buffer).is_some(), "{x},{y}");
    }
}
