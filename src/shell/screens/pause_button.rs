//! The mouse's way to pause. Every game fills its edges, so it is only a mark in the corner until it is pointed at.

use super::prelude::*;
use crate::draw::Look;

const AREA: Rect = Rect::new(0.0, 0.0, 18.0, 18.0);

pub fn is_clicked(event: &Event, context: &Context) -> bool {
    let is_click = event.fresh_press().is_some_and(|press| press.trigger == Trigger::MouseLeft);
    is_click && AREA.contains(context.devices.pointer)
}

/// While it `is_new`, the mark is lit, so that it can be found later.
pub fn draw(list: &mut DrawList, context: &Context, is_new: bool) {
    let is_hovered = context.devices.on_mouse && AREA.contains(context.devices.pointer);
    list.settle();
    list.layer(Layer::Hud);
    let (first_bar, ink) = if is_hovered {
        let name = Rect::new(AREA.max.x - 1.0, 0.0, 36.0, 18.0);
        list.panel(name, INK, SLATE);
        list.overlay(|list| _ = list.text("Pause", name.min + vec2(6.0, 5.0), Text::new(WHITE)));
        (Rect::new(6.0, 5.0, 2.0, 7.0), list.button(AREA, "", Look::Focused))
    } else {
        let (ground, ink) = if is_new { (AMBER, INK) } else { (SLATE, WHITE) };
        list.rect(Rect::new(0.0, 0.0, 7.0, 7.0), ground);
        (Rect::new(1.25, 1.0, 1.5, 5.0), ink)
    };
    list.rect(first_bar, ink);
    list.rect(first_bar.moved(Vec2::X * first_bar.size().x * 2.0), ink);
}
