//! The line that tells a newcomer what to press. It stays for the whole first run, so that the keys
//! do not move under the mouse.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::phone::{Mode, Press, Scheme};
use crate::tui::kit::action::PhoneAction;
use crate::tui::kit::canvas::{Canvas, width_of};
use crate::tui::kit::key_labels::label_of;
use crate::tui::phone::PhonePanel;

/// With fewer rows than this, none can be spared for the line.
pub(super) const LEAST_HEIGHT: u16 = 20;

pub(super) fn draw(canvas: &mut Canvas, row: Rect, panel: &PhonePanel) {
    let (mode, mut row) = (panel.phone.mode(), row.inner(Margin::new(1, 0)));
    let press = format!("Press 2-9 for letters, then {}. ", panel.space_key(canvas.keys));
    let steps = std::iter::successors(Some(mode), |mode| Some(mode.next()));
    let steps = steps.take_while(|&mode| mode != Mode::Smart).count();
    let way = match panel.controls.scheme() {
        _ if steps == 0 => String::new(),
        Scheme::Standard => format!(" ({})", label_of(Press::NextMode, canvas.keys).repeat(steps)),
        Scheme::Handset => " (menu)".into(),
    };
    let smart = format!("Smart{way} reads the context and fixes slips.");
    canvas.put_cut(&mut row, &press, Style::new());
    if width_of(&smart) <= row.width {
        let cells = canvas.put(&mut row, &smart, canvas.theme.accent);
        canvas.targets.on_click(cells, PhoneAction::SetMode(Mode::Smart).into());
    }
}
