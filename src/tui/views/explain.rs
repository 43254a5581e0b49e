//! The phone, with each engine's reasons beside it.

use ratatui::layout::Rect;

use crate::tui::action::{Action, Focus};
use crate::tui::canvas::Canvas;
use crate::tui::explain;
use crate::tui::screen::Scene;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    if scene.focus == Focus::Numbers {
        return scene.numbers.draw(canvas, area, scene.has_focus(Focus::Numbers));
    }
    let keys = scene.phone_panel.tape.keys_at_hand(scene.phone);
    let area = explain::draw_around(canvas, area, scene, keys, scene.phone.smart());
    canvas.targets.on_click(area, Action::Focus(Focus::Phone));
    scene.phone_panel.draw(canvas, area, scene.has_focus(Focus::Phone));
}
