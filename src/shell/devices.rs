//! The state of mouse, keyboard and stick, and the clean-up that raw events need before a screen sees them.

use super::event::{Event, Press, unit_vector};
use crate::game::{Direction, Trigger};
use crate::records::Settings;
use crate::sim::{CANVAS, Rect, Vec2, Whole};
use std::collections::BTreeMap;

/// A click this soon after focus arrives is the one that brought it.
const FOCUS_CLICK_SECONDS: f32 = 0.2;
/// Units a second at full tilt.
const POINTER_SPEED: f32 = 340.0;

#[derive(Debug)]
pub struct Devices {
    pub pointer: Vec2,
    /// Whether the pad was touched last, which decides the prompts.
    pub on_pad: bool,
    /// Whether the mouse was touched last. Menus show the cursor only then.
    pub on_mouse: bool,
    /// What each key position has turned out to say in this layout.
    pub letters: BTreeMap<Trigger, char>,
    /// `None` until the window system says. Some never do, and some start by saying no.
    focused: Option<bool>,
    since_focus: f32,
    /// Past the dead zone.
    stick: Vec2,
    down: Vec<Press>,
    /// Seconds until a held pad direction repeats, as a held key would.
    until_repeat: f32,
    steering_for: f32,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            pointer: CANVAS / 2.0,
            on_pad: false,
            on_mouse: false,
            letters: BTreeMap::new(),
            focused: None,
            since_focus: f32::INFINITY,
            stick: Vec2::ZERO,
            down: Vec::new(),
            until_repeat: 0.0,
            steering_for: 0.0,
        }
    }
}

impl Devices {
    /// The events that screens should see for `event`: none, itself, or the stick's directions as presses.
    pub fn interpret(&mut self, event: Event, settings: &Settings) -> Vec<Event> {
        let away = self.focused == Some(false);
        match &event {
            Event::Press(press) if away && (press.trigger.is_on_mouse() || press.trigger.is_on_pad()) => {
                return Vec::new();
            }
            Event::Press(press) if press.trigger.is_mouse_button() && !self.takes_clicks() => {
                return Vec::new();
            }
            // A key that was already down when focus arrived repeats too.
            Event::Press(press) if press.repeat && !self.is_down(press.trigger) => return Vec::new(),
            Event::Press(press) => self.press(press),
            Event::Release(trigger) => self.down.retain(|held| held.trigger != *trigger),
            Event::Pointer(at) if at.is_finite() => {
                self.pointer = *at;
                self.on_mouse = true;
                self.on_pad = false;
            }
            Event::Stick(tilt) if !away && tilt.is_finite() => return self.tilt(*tilt, settings),
            Event::Pointer(_) | Event::Stick(_) => return Vec::new(),
            Event::Focus(false) if self.focused.is_none() => return Vec::new(),
            Event::Focus(focused) => {
                self.since_focus = if self.focused.is_some() { 0.0 } else { f32::INFINITY };
                self.focused = Some(*focused);
                self.stick = Vec2::ZERO;
                self.down.clear();
            }
            Event::PadUnplugged => {
                self.stick = Vec2::ZERO;
                self.down.retain(|held| !held.trigger.is_on_pad());
            }
            Event::Dropped(_) => {}
        }
        vec![event]
    }

    pub fn advance(&mut self, seconds: f32) -> Option<Event> {
        self.since_focus += seconds;
        self.until_repeat -= seconds;
        let held = self.down.last().filter(|held| held.trigger.is_on_pad() && held.direction().is_some())?;
        (self.until_repeat <= 0.0).then(|| {
            self.until_repeat = 0.11;
            Event::Press(Press { repeat: true, ..held.clone() })
        })
    }

    /// Moves the pointer with the arrows and the stick. Arrows start slowly, so that a tap is a nudge.
    pub fn steer_pointer(&mut self, seconds: f32, settings: &Settings) {
        let arrows = self
            .down
            .iter()
            .filter(|held| matches!(held.trigger, Trigger::Arrow(_)))
            .filter_map(Press::direction);
        let arrows = arrows.sum::<Vec2>().normalize_or_zero();
        self.steering_for = if arrows == Vec2::ZERO { 0.0 } else { self.steering_for + seconds };
        let push = arrows * (0.3 + self.steering_for * 2.5).min(1.0) + self.stick * self.stick.length();
        if push != Vec2::ZERO {
            let Whole(percent) = settings.pointer_speed;
            let step = push * POINTER_SPEED * percent as f32 / 100.0 * seconds;
            self.pointer = (self.pointer + step).clamp(Vec2::ZERO, CANVAS - 1.0);
        }
    }

    fn is_down(&self, trigger: Trigger) -> bool {
        self.down.iter().any(|held| held.trigger == trigger)
    }

    fn takes_clicks(&self) -> bool {
        self.since_focus > FOCUS_CLICK_SECONDS && Rect::CANVAS.contains(self.pointer)
    }

    fn press(&mut self, press: &Press) {
        self.on_pad = press.trigger.is_on_pad();
        self.on_mouse = press.trigger.is_on_mouse();
        if let Some(letter) = press
            .letter
            .filter(|letter| letter.is_ascii_graphic() && matches!(press.trigger, Trigger::Letter(_)))
        {
            self.letters.insert(press.trigger, letter.to_ascii_uppercase());
        }
        if !self.is_down(press.trigger) {
            self.down.push(press.clone());
            self.until_repeat = 0.4;
        }
    }

    fn tilt(&mut self, tilt: Vec2, settings: &Settings) -> Vec<Event> {
        let Whole(percent) = settings.stick_dead_zone;
        let dead_zone = percent as f32 / 100.0;
        self.stick =
            tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        let mut events = Vec::new();
        for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            let trigger = Trigger::Stick(direction);
            // It takes more to press than to hold, so a stick resting on the line doesn't chatter.
            let push = self.stick.dot(unit_vector(direction));
            let was_down = self.is_down(trigger);
            if !was_down && push > 0.35 {
                events.extend(self.interpret(Event::Press(Press::of(trigger)), settings));
            } else if was_down && push < 0.25 {
                events.extend(self.interpret(Event::Release(trigger), settings));
            }
        }
        events
    }
}
