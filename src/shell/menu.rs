//! Buttons that work with keyboard, mouse and pad alike. Their keys are fixed, so no binding can lock them.

use super::context::Context;
use super::event::Event;
use crate::draw::{DrawList, Look, Text, palette};
use crate::game::Trigger;
use crate::sim::{Rect, Vec2, vec2};

pub struct Item<C> {
    pub area: Rect,
    pub label: String,
    /// The setting that Left and Right step through, if it is that kind of item.
    pub value: Option<String>,
    /// Why it can't be used, if it can't.
    pub disabled_reason: Option<&'static str>,
    pub command: C,
}

impl<C> Item<C> {
    pub fn button(label: impl Into<String>, command: C) -> Self {
        Self { area: Rect::default(), label: label.into(), value: None, disabled_reason: None, command }
    }

    pub fn chooser(label: &str, value: impl ToString, command: C) -> Self {
        Self { value: Some(value.to_string()), ..Self::button(label, command) }
    }

    pub fn at(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    pub fn disabled_if(self, disabled: bool, why: &'static str) -> Self {
        Self { disabled_reason: disabled.then_some(why), ..self }
    }

    /// Where a chooser shows its value, between two arrows.
    fn value_area(&self) -> Rect {
        let label_share = if self.label.is_empty() { 0.0 } else { 0.46 };
        Rect { min: (self.area.min + Vec2::X * self.area.size().x * label_share).floor(), ..self.area }
    }
}

/// Places `items` one after another, starting at `first`.
pub fn lay_out<C>(items: impl IntoIterator<Item = Item<C>>, first: Rect, step: Vec2) -> Vec<Item<C>> {
    (0_u8..).zip(items).map(|(place, item)| item.at(first.moved(step * f32::from(place)))).collect()
}

/// `place` moved by `step` among `count` choices, wrapping round.
pub fn cycled(place: usize, step: i32, count: usize) -> usize {
    (place as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// The choice `step` places on from `current`.
pub fn stepped<T: Clone + PartialEq>(choices: &[T], current: &T, step: i32) -> T {
    let place = choices.iter().position(|choice| choice == current);
    choices.get(place.map_or(0, |place| cycled(place, step, choices.len()))).unwrap_or(current).clone()
}

/// Which item has the focus. Screens make their items afresh each time, so they are never stale.
#[derive(Debug)]
pub struct Menu<C> {
    pub focus: C,
    pressed: Option<C>,
}

impl<C: Copy + PartialEq> Menu<C> {
    pub fn new(focus: C) -> Self {
        Self { focus, pressed: None }
    }

    pub fn focused<'a>(&self, items: &'a [Item<C>]) -> Option<&'a Item<C>> {
        items.iter().find(|item| item.command == self.focus).or(items.first())
    }

    pub fn hovered(items: &[Item<C>], context: &Context) -> Option<C> {
        let is_under_mouse =
            |item: &&Item<C>| context.devices.on_mouse && item.area.contains(context.devices.pointer);
        items.iter().find(is_under_mouse).map(|item| item.command)
    }

    /// The one to explain. With a mouse, moving the focus there would take a click, which also chooses it.
    pub fn attended(&self, items: &[Item<C>], context: &Context) -> C {
        Self::hovered(items, context).unwrap_or(self.focus)
    }

    /// The command that `event` chose, with -1 or 1 for the way that a chooser should step.
    pub fn handle(&mut self, items: &[Item<C>], event: &Event, context: &mut Context) -> Option<(C, i32)> {
        let pointer = context.devices.pointer;
        let focused = self.focused(items)?;
        let hovered = items.iter().find(|item| item.area.contains(pointer));
        let (item, step) = match event {
            Event::Press(press) if press.trigger == Trigger::MouseLeft => {
                self.pressed = hovered.map(|item| item.command);
                self.focus = self.pressed?;
                return None;
            }
            Event::Release(Trigger::MouseLeft) => {
                let pressed = self.pressed.take()?;
                let item = hovered.filter(|item| item.command == pressed)?;
                let value = item.value_area();
                (item, if (value.min.x - 6.0..value.min.x + 24.0).contains(&pointer.x) { -1 } else { 1 })
            }
            Event::Press(press)
                if !press.repeat
                    && press.is_any(&[
                        Trigger::Enter,
                        Trigger::Space,
                        Trigger::PadSouth,
                        Trigger::PadStart,
                    ]) =>
            {
                (focused, 1)
            }
            Event::Press(press) => match press.direction() {
                Some(direction) if direction.x != 0.0 && focused.value.is_some() => {
                    (focused, direction.x as i32)
                }
                direction => {
                    let after =
                        || items.iter().cycle().skip_while(|item| item.command != focused.command).nth(1);
                    let next = if press.trigger == Trigger::Tab {
                        after()
                    } else {
                        neighbour(items, focused, direction?)
                    };
                    self.focus = next?.command;
                    context.play_sound("move");
                    return None;
                }
            },
            _ => return None,
        };
        if let Some(why) = item.disabled_reason {
            context.notices.say(why);
            context.play_sound("refuse");
            return None;
        }
        context.play_sound(if item.value.is_some() { "step" } else { "choose" });
        Some((item.command, step))
    }

    /// Like [`Self::handle`], for columns whose choosers take Left and Right: Down runs on into the next one.
    pub fn handle_as_list(
        &mut self,
        items: &[Item<C>],
        event: &Event,
        context: &mut Context,
    ) -> Option<(C, i32)> {
        self.handle_in_order(items, event, context, Vec2::Y)
    }

    /// Like [`Self::handle`], for one row of buttons, along which every direction moves and wraps round.
    pub fn handle_as_row(
        &mut self,
        items: &[Item<C>],
        event: &Event,
        context: &mut Context,
    ) -> Option<(C, i32)> {
        self.handle_in_order(items, event, context, Vec2::ONE)
    }

    /// A direction along one of `axes` moves to the next item or the one before, wherever that lies.
    fn handle_in_order(
        &mut self,
        items: &[Item<C>],
        event: &Event,
        context: &mut Context,
        axes: Vec2,
    ) -> Option<(C, i32)> {
        let direction = if let Event::Press(press) = event { press.direction() } else { None };
        let Some(step) = direction.map(|direction| direction.dot(axes) as i32).filter(|step| *step != 0)
        else {
            return self.handle(items, event, context);
        };
        let commands: Vec<C> = items.iter().map(|item| item.command).collect();
        self.focus = stepped(&commands, &self.focus, step);
        context.play_sound("move");
        None
    }

    pub fn look(&self, item: &Item<C>, context: &Context) -> Look {
        let hovered = context.devices.on_mouse && item.area.contains(context.devices.pointer);
        if hovered && self.pressed == Some(item.command) && item.disabled_reason.is_none() {
            Look::Pressed
        } else if item.disabled_reason.is_some() {
            Look::Disabled
        } else if self.focus == item.command {
            Look::Focused
        } else if hovered {
            Look::Hovered
        } else {
            Look::Plain
        }
    }

    pub fn draw(&self, items: &[Item<C>], list: &mut DrawList, context: &Context) {
        for item in items {
            let look = self.look(item, context);
            let Some(value) = &item.value else {
                list.button(item.area, &item.label, look);
                if look == Look::Disabled && self.focus == item.command {
                    list.border(item.area, palette::AMBER);
                }
                continue;
            };
            let style = Text::new(list.button(item.area, "", look));
            let area = item.value_area();
            let top = (item.area.centre().y - 4.0).floor();
            list.text(&item.label, vec2(item.area.min.x + 8.0, top), style);
            list.text("<", vec2(area.min.x + 7.0, top), style);
            list.text(">", vec2(area.max.x - 7.0, top), style.right());
            list.text_within(
                value,
                vec2(area.centre().x.floor(), top),
                area.size().x - 28.0,
                style.centred(),
            );
        }
    }
}

/// The nearest item that way, preferring those straight ahead. Up and down wrap round.
fn neighbour<'a, C>(items: &'a [Item<C>], from: &Item<C>, direction: Vec2) -> Option<&'a Item<C>> {
    let cost = |item: &Item<C>| {
        let offset = item.area.centre() - from.area.centre();
        let reach = (item.area.size() + from.area.size()) / 2.0;
        let aside = (offset.abs() - reach + 1.0).max(Vec2::ZERO).dot(direction.perp().abs());
        let ahead = offset.dot(direction);
        let detour = aside * 4.0 + offset.perp_dot(direction).abs() * 0.01;
        if ahead > 1.0 && (direction.y != 0.0 || aside < 12.0) {
            Some(ahead + detour)
        } else if ahead < -1.0 && direction.y != 0.0 {
            Some(5000.0 + ahead + detour)
        } else {
            None
        }
    };
    let costs = items.iter().filter_map(|item| Some((cost(item)?, item)));
    costs.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, item)| item)
}
