//! Rebinding a game's keys and pad buttons.

use super::prelude::*;
use crate::game::{Binding, Control, Info, Pointer};
use crate::records::Bindings;

const ROWS_A_PAGE: usize = 8;
/// The first slots of a row hold keys and mouse buttons, and the rest pad buttons.
const KEY_SLOTS: usize = 3;
const SLOTS: usize = 5;
/// A pad has no Esc, so waiting for a press gives up by itself.
const WAIT_SECONDS: f32 = 5.0;
const PANEL: Rect = Rect::new(24.0, 68.0, 592.0, 218.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Game,
    Slot { control: usize, slot: usize },
    Page,
    Reset,
    Back,
}

pub struct Rebind {
    game: usize,
    page: usize,
    menu: Menu<Command>,
    /// Seconds left to press something for the focused slot.
    waiting: Option<f32>,
}

/// The bindings of one kind, in their slots' order.
fn of_kind(bindings: &Bindings, info: &Info, control: &Control, on_pad: bool) -> Vec<Binding> {
    bindings.of(info, control).into_iter().filter(|binding| binding.on_pad == on_pad).collect()
}

fn in_slot(bindings: &Bindings, info: &Info, control: &Control, slot: usize) -> Option<Binding> {
    of_kind(bindings, info, control, slot >= KEY_SLOTS).into_iter().nth(slot % KEY_SLOTS)
}

/// What else `binding` does besides `control`.
fn conflict(bindings: &Bindings, info: &Info, control: &Control, binding: &Binding) -> Option<&'static str> {
    let is_direction = !binding.with_ctrl && matches!(binding.trigger, Trigger::Arrow(_) | Trigger::Stick(_));
    let steers = info.pointer == Pointer::Steered && is_direction;
    let shares =
        |other: &&Control| other.action != control.action && bindings.of(info, other).contains(binding);
    info.bindable().find(shares).map(|other| other.name).or(steers.then_some("moving the pointer"))
}

fn slot_area(control: usize, slot: usize) -> Rect {
    let left = PANEL.min.x + 130.0 + 90.0 * slot as f32 + if slot >= KEY_SLOTS { 8.0 } else { 0.0 };
    Rect::new(left, PANEL.min.y + 22.0 + 24.0 * (control % ROWS_A_PAGE) as f32, 86.0, 21.0)
}

impl Rebind {
    pub fn new(context: &Context) -> Self {
        Self { game: context.current_game(), page: 0, menu: Menu::new(Command::Game), waiting: None }
    }

    fn shown(&self, info: &'static Info) -> impl Iterator<Item = (usize, &'static Control)> {
        info.bindable().enumerate().skip(self.page * ROWS_A_PAGE).take(ROWS_A_PAGE)
    }

    fn items(&self, info: &'static Info, context: &Context) -> Vec<Item<Command>> {
        let mut items =
            vec![Item::chooser("", info.title, Command::Game).at(Rect::new(230.0, 40.0, 180.0, 21.0))];
        for (place, control) in self.shown(info) {
            items.extend((0..SLOTS).map(|slot| {
                let command = Command::Slot { control: place, slot };
                let label = match in_slot(&context.records.settings.bindings, info, control, slot) {
                    _ if self.waiting.is_some() && self.menu.focus == command => "Press…".into(),
                    binding => binding.map_or(String::new(), |binding| context.label(&binding)),
                };
                Item::button(label, command).at(slot_area(place, slot))
            }));
        }
        let pages = info.bindable().count().div_ceil(ROWS_A_PAGE).max(1);
        let buttons = [
            Item::button(format!("Page {} of {pages}", self.page + 1), Command::Page)
                .disabled_if(pages == 1, "This game has only one page"),
            Item::button("Reset this game", Command::Reset),
            Item::button("Back", Command::Back),
        ];
        items.extend(lay_out(buttons, Rect::new(152.0, 314.0, 106.0, 21.0), Vec2::X * 115.0));
        items
    }

    /// Puts `binding` in the focused slot, or empties it.
    fn bind(&self, info: &Info, binding: Option<Binding>, context: &mut Context) {
        let Command::Slot { control, slot } = self.menu.focus else { return };
        let Some(control) = info.bindable().nth(control) else { return };
        context.records.change_settings(|settings| {
            let mut kinds = [false, true].map(|on_pad| of_kind(&settings.bindings, info, control, on_pad));
            let kind = &mut kinds[slot / KEY_SLOTS];
            let place = slot % KEY_SLOTS;
            let place = place.min(kind.len());
            kind.splice(place..(place + 1).min(kind.len()), binding);
            let mut distinct = Vec::new();
            for binding in kinds.concat() {
                if !distinct.contains(&binding) {
                    distinct.push(binding);
                }
            }
            settings.bindings.set(info.id, control, distinct);
        });
    }

    fn capture(&mut self, info: &Info, press: &Press, context: &mut Context) {
        let wants_pad = matches!(self.menu.focus, Command::Slot { slot: KEY_SLOTS.., .. });
        let chord = Binding::new(press.trigger, press.command);
        let binding = chord.or_else(|| Binding::new(press.trigger, false));
        if press.is_any(&[Trigger::Escape, Trigger::PadStart]) {
            self.waiting = None;
        } else if let Some(binding) = binding.filter(|binding| binding.on_pad == wants_pad) {
            self.waiting = None;
            self.bind(info, Some(binding), context);
            context.play_sound("save");
        }
    }

    fn advice(&self, info: &Info, context: &Context) -> (String, Colour) {
        let bindings = &context.records.settings.bindings;
        let clash = |control: &Control| {
            bindings.of(info, control).iter().find_map(|binding| {
                let other = conflict(bindings, info, control, binding)?;
                Some(format!("Conflict: {} is both {} and {other}", context.label(binding), control.name))
            })
        };
        match (self.waiting, info.bindable().find_map(clash)) {
            (Some(seconds), _) => (format!("Press the new key or button ({})", seconds.ceil()), YELLOW),
            (None, Some(clash)) => (clash, ORANGE),
            (None, None) => ("Menus always answer to the arrows, Enter, Esc and the gamepad".into(), SILVER),
        }
    }
}

impl Screen for Rebind {
    fn name(&self) -> &'static str {
        "bindings"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let Some(info) = context.catalogue.get(self.game).map(|game| game.info) else {
            return Transition::Back;
        };
        if self.waiting.is_some() {
            event.fresh_press().into_iter().for_each(|press| self.capture(info, press, context));
            return Transition::Stay;
        }
        if event
            .fresh_press()
            .is_some_and(|press| press.is_any(&[Trigger::Delete, Trigger::Backspace, Trigger::PadWest]))
        {
            self.bind(info, None, context);
        }
        let items = self.items(info, context);
        if event.fresh_press().is_some_and(|press| press.trigger == Trigger::MouseRight)
            && let Some(slot @ Command::Slot { .. }) = Menu::hovered(&items, context)
        {
            self.menu.focus = slot;
            self.bind(info, None, context);
        }
        match self.menu.handle(&items, event, context) {
            Some((Command::Game, step)) => {
                self.game = cycled(self.game, step, context.catalogue.len());
                self.page = 0;
            }
            Some((Command::Page, _)) => {
                self.page = cycled(self.page, 1, info.bindable().count().div_ceil(ROWS_A_PAGE))
            }
            Some((Command::Slot { .. }, _)) => self.waiting = Some(WAIT_SECONDS),
            Some((Command::Reset, _)) => {
                context.records.change_settings(|settings| settings.bindings.reset(info.id))
            }
            None if !event.is_back() => {}
            Some((Command::Back, _)) | None => return Transition::Back,
        }
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) -> Transition {
        self.waiting = self.waiting.map(|left| left - seconds).filter(|left| *left > 0.0);
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let Some(info) = context.catalogue.get(self.game).map(|game| game.info) else { return };
        let bindings = &context.records.settings.bindings;
        chrome::page(list, context, "Keys and buttons", info.accent);
        chrome::panel(list, PANEL);
        for (heading, slot) in [("Keyboard and mouse", 0), ("Gamepad", KEY_SLOTS)] {
            list.text(heading, slot_area(0, slot).min + vec2(2.0, -13.0), Text::new(STEEL));
        }
        self.menu.draw(&self.items(info, context), list, context);
        for (place, control) in self.shown(info) {
            list.text_within(
                control.name,
                vec2(PANEL.min.x + 10.0, slot_area(place, 0).min.y + 6.0),
                116.0,
                Text::new(WHITE),
            );
            for slot in 0..SLOTS {
                if in_slot(bindings, info, control, slot)
                    .and_then(|binding| conflict(bindings, info, control, &binding))
                    .is_some()
                {
                    list.border(slot_area(place, slot), RED);
                    list.text("!", slot_area(place, slot).min + vec2(5.0, 6.0), Text::new(RED));
                }
            }
        }
        let (advice, colour) = self.advice(info, context);
        list.text_within(&advice, vec2(CANVAS.x / 2.0, 296.0), 600.0, Text::new(colour).centred().shadow());
        let clear = if context.devices.on_mouse { "Right click" } else { "Delete" };
        chrome::footer(
            list,
            context,
            &[Hint::CHOOSE.to("Change"), Hint::new(clear, hints::WEST, "Clear"), Hint::BACK],
        );
    }

    fn wants_key(&self, _: &Press, _: &Context) -> bool {
        self.waiting.is_some()
    }
}
