use fastrand::Rng;

use super::{Display, Size};

const SIZE: Size = Size { columns: 20, rows: 14 };

fn random_output(random: &mut Rng) -> String {
    let (near, far) = (random.u8(1..12), random.u8(1..30));
    match random.u8(..22) {
        0..=3 => "some words ".into(),
        4 => "日本é".into(),
        5..=7 => "\r\n".into(),
        8 | 9 => format!("\x1b[{far};{near}H"),
        10 => format!("\x1b[{near}{}", random.choice(['A', 'B', 'C', 'D', 'G']).unwrap()),
        11 => format!("\x1b[{}J", near % 3),
        12 => format!("\x1b[3{}m", near % 8),
        13 => "\x1b[0;1m".into(),
        14 => format!("\x1b[{};{}r\x1b[5H", near % 2, far.max(6)),
        15 => "\x1b[r".into(),
        16 => format!("\x1b7\x1b[{far};{near}Hthere\x1b[4m\x1b8"),
        17 => "\x1b7\x1b[2Dback\x1b8".into(),
        18 => format!("\x1b[m\x1b[?1049h\x1b[{far}Hother\x1b[?1049l\x1b[r"),
        19 => "\x1b]0;a title\x1b\\".into(),
        20 => "\r\x1bM".into(),
        _ => "\x1bc".into(),
    }
}

/// The strip changes after every few bytes, so it is drawn at the worst of moments.
#[test]
fn the_program_sees_no_difference_from_a_smaller_terminal() {
    let rows = SIZE.program_rows();
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let mut output = String::from("\x1b[H");
        let mut alone = vt100::Parser::new(rows, SIZE.columns, 0);
        for _ in 0..40 {
            let piece = random_output(&mut random);
            alone.process(piece.as_bytes());
            output += &piece;
            // Terminals disagree on what a sequence does at the end of a full line.
            if alone.screen().cursor_position().1 == SIZE.columns {
                alone.process(b"x");
                output += "x";
            }
        }

        let (mut display, mut shared) =
            (Display::new(SIZE), vt100::Parser::new(SIZE.rows, SIZE.columns, 0));
        display.enter();
        display.resize(SIZE);
        let mut rest = output.as_bytes();
        while !rest.is_empty() {
            display.show(rest.split_off(..random.usize(1..9).min(rest.len())).unwrap());
            display.strip = (0..3).map(|row| format!("{row}:{}", rest.len() / (row + 1))).collect();
            display.refresh();
            shared.process(&std::mem::take(&mut display.out));
        }

        let (alone, shared) = (alone.screen(), shared.screen());
        let cells = |screen: &vt100::Screen, row| -> Vec<_> {
            let cells = (0..SIZE.columns).filter_map(|column| screen.cell(row, column));
            cells.map(|cell| (cell.contents().to_owned(), cell.fgcolor(), cell.bold())).collect()
        };
        for row in 0..rows {
            assert_eq!(cells(shared, row), cells(alone, row), "seed {seed}, row {row}: {output:?}");
        }
        assert_eq!(shared.cursor_position(), alone.cursor_position(), "seed {seed}: {output:?}");
        assert_eq!(
            shared.rows(0, SIZE.columns).skip(rows.into()).collect::<Vec<_>>(),
            display.strip
        );
    }
}

#[test]
fn any_bytes_at_any_size_pass() {
    let mut random = Rng::with_seed(9);
    for _ in 0..100 {
        let size = |random: &mut Rng| Size { columns: random.u16(1..9), rows: random.u16(1..15) };
        let mut display = Display::new(size(&mut random));
        for _ in 0..20 {
            let byte =
                |_| random.choice(*b"\x1b\x1b[[?]P;;01469hlrHJmuABb78>\n\x07\xe6\x97").unwrap();
            display.show(&(0..200).map(byte).collect::<Vec<_>>());
            display.refresh();
            display.resize(size(&mut random));
        }
        display.leave();
        // Whatever came before, a terminal ends up reading text again.
        let mut terminal = vt100::Parser::new(30, 30, 0);
        terminal.process(&[display.out.as_slice(), b"\x1b[H\x1b[2Jshell"].concat());
        assert_eq!(terminal.screen().contents(), "shell");
    }
}
