//! The running phone on a pty, beside a ratatui program that draws one box.

#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod session;

use crossterm::event;
use ratatui_full::widgets::{Block, Paragraph};

/// Makes this program the floor.
const FLOOR: &str = "--floor";

fn main() -> anyhow::Result<()> {
    if std::env::args().any(|argument| argument == FLOOR) {
        return floor();
    }
    #[cfg(target_os = "linux")]
    measures::print_all()?;
    Ok(())
}

fn floor() -> anyhow::Result<()> {
    ratatui_full::run(|terminal| {
        for presses in 0u32.. {
            let one_box = Paragraph::new(presses.to_string()).block(Block::bordered());
            terminal.draw(|frame| frame.render_widget(one_box, frame.area()))?;
            event::read()?;
        }
        Ok(())
    })
}
