//! What mouse, keyboard and pads hold, and the clean-up that raw events need before a screen sees them.

use super::event::{Event, Press, unit_vector};
use super::pads::Pads;
use crate::game::{Direction, Trigger};
use crate::records::Settings;
use crate::sim::{CANVAS, Rect, Vec2, Whole};
use std::collections::BTreeMap;

/// A click this soon after focus arrives is the one that brought it.
const FOCUS_CLICK_SECONDS: f32 = 0.2;
/// A second click this soon and this near is the other half of a double click.
const DOUBLE_CLICK_SECONDS: f32 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 12.0;
/// Units a second at full tilt.
const POINTER_SPEED: f32 = 340.0;
/// How long aim assistance outlasts the steering. It is no help to sights that are left lying in wait.
const ASSISTANCE_SECONDS: f32 = 1.0;

#[derive(Debug)]
pub struct Devices {
    pub pointer: Vec2,
    /// Whether the pad was touched last, which decides the prompts.
    pub on_pad: bool,
    /// Whether the mouse was touched last. Menus show the cursor only then.
    pub on_mouse: bool,
    /// Seconds since it was last moved or clicked.
    pub since_mouse: f32,
    /// What each key position has turned out to say in this layout.
    pub letters: BTreeMap<Trigger, char>,
    /// `None` until the window system says. Some never do, and some start by saying no.
    focused: Option<bool>,
    since_focus: f32,
    /// Past the dead zone.
    stick: Vec2,
    pads: Pads,
    down: Vec<Down>,
    /// What last changed the screen, and where the pointer was.
    opener: Option<(Trigger, Vec2)>,
    since_opened: f32,
    /// Seconds until a held pad direction repeats, as a held key would.
    until_repeat: f32,
    steering_for: f32,
    assistance_left: f32,
}

#[derive(Debug)]
struct Down {
    press: Press,
    /// No screen saw it go down, so none sees it repeat.
    is_quiet: bool,
}

impl Default for Devices {
    fn default() -> Self {
        Self {
            pointer: CANVAS / 2.0,
            on_pad: false,
            on_mouse: false,
            since_mouse: 0.0,
            letters: BTreeMap::new(),
            focused: None,
            since_focus: f32::INFINITY,
            stick: Vec2::ZERO,
            pads: Pads::default(),
            down: Vec::new(),
            opener: None,
            since_opened: 0.0,
            until_repeat: 0.0,
            steering_for: 0.0,
            assistance_left: 0.0,
        }
    }
}

impl Devices {
    /// For a pad that has just been plugged in.
    pub fn with_same_focus(&self) -> Self {
        Self { focused: self.focused, ..Self::default() }
    }

    /// The events that screens should see for `event`: none, itself, or what a pad's news comes to.
    pub fn interpret(&mut self, event: Event, settings: &Settings) -> Vec<Event> {
        self.filter(event, self.focused == Some(false), settings)
    }

    /// While the player is `away`, what pads do is noted and never played.
    fn filter(&mut self, event: Event, away: bool, settings: &Settings) -> Vec<Event> {
        match &event {
            Event::Pad(report) => {
                let events = self.pads.report(report.pad, report.change, self.on_pad).into_iter();
                return events
                    .flat_map(|event| self.filter(event, away || report.is_stale, settings))
                    .collect();
            }
            Event::Press(press) if away && press.trigger.is_on_pad() => {
                return self.filter(Event::Held(press.trigger), away, settings);
            }
            Event::Press(press) if !self.is_meant(press, away) => return Vec::new(),
            Event::Press(press) => self.press(press),
            Event::Held(trigger) => {
                let held = Down { press: Press::of(*trigger), is_quiet: true };
                self.down.extend(self.find(*trigger).is_none().then_some(held));
                return Vec::new();
            }
            Event::Release(trigger) => self.down.retain(|held| held.press.trigger != *trigger),
            Event::Pointer(at) if at.is_finite() => {
                if self.pointer != *at {
                    self.assistance_left = 0.0;
                }
                self.pointer = *at;
                self.on_mouse = true;
                self.since_mouse = 0.0;
                self.on_pad = false;
            }
            Event::Stick(tilt) if tilt.is_finite() => return self.tilt(*tilt, away, settings),
            Event::Pointer(_) | Event::Stick(_) => return Vec::new(),
            Event::Focus(false) if self.focused.is_none() => return Vec::new(),
            Event::Focus(focused) => {
                self.since_focus = if self.focused.is_some() { 0.0 } else { f32::INFINITY };
                self.focused = Some(*focused);
                if !focused {
                    // Pads go on reporting, but another window gets the keys' releases.
                    self.down.retain(|held| held.press.trigger.is_on_pad());
                    self.down.iter_mut().for_each(|held| held.is_quiet = true);
                }
            }
            Event::PadUnplugged | Event::Stalled | Event::Fullscreen(_) | Event::Dropped(_) => {}
        }
        vec![event]
    }

    /// The events that the passing of time brings.
    pub fn advance(&mut self, seconds: f32, settings: &Settings) -> Vec<Event> {
        self.since_focus += seconds;
        self.since_opened += seconds;
        self.since_mouse += seconds;
        self.until_repeat -= seconds;
        let mut events =
            self.pads.advance(seconds).map_or(Vec::new(), |stick| self.interpret(stick, settings));
        if let Some(Down { press, is_quiet: false }) = self.down.last()
            && press.trigger.is_on_pad()
            && press.direction().is_some()
            && self.until_repeat <= 0.0
        {
            self.until_repeat = 0.11;
            events.push(Event::Press(Press { repeat: true, ..press.clone() }));
        }
        events
    }

    /// What is down for play: not a shortcut's key, nor the one that has only just opened this screen.
    pub fn held(&self) -> impl Iterator<Item = Trigger> {
        let presses = self.down.iter().map(|held| &held.press).filter(|press| !press.is_shortcut());
        presses.map(|press| press.trigger).filter(|trigger| !self.is_echo(*trigger))
    }

    pub fn let_go(&mut self) {
        self.down.clear();
    }

    /// The pad that was touched last, unless something else has been since.
    pub fn pad_in_use(&self) -> Option<usize> {
        self.pads.last_used.filter(|_| self.on_pad)
    }

    /// Notes that `event` has changed the screen.
    pub fn note_opener(&mut self, event: &Event) {
        if let Event::Press(Press { trigger, .. }) | Event::Release(trigger) = event {
            (self.opener, self.since_opened) = (Some((*trigger, self.pointer)), 0.0);
        }
    }

    /// Whether `trigger` opened this screen a moment ago, so that more of it may have been meant for the last.
    pub fn is_echo(&self, trigger: Trigger) -> bool {
        let is_near = |at: Vec2| !trigger.is_on_mouse() || at.distance(self.pointer) < DOUBLE_CLICK_REACH;
        self.since_opened < DOUBLE_CLICK_SECONDS
            && self.opener.is_some_and(|(opener, at)| opener == trigger && is_near(at))
    }

    /// Moves the pointer with the arrows and the stick. Arrows start slowly, so that a tap is a nudge.
    pub fn steer_pointer(&mut self, seconds: f32, settings: &Settings) {
        // Half of a keyboard has a stick that is pressed and never tilted.
        let is_key = |held: &&Press| match held.trigger {
            Trigger::Stick(_) => self.stick == Vec2::ZERO,
            other => matches!(other, Trigger::Arrow(_)),
        };
        let arrows = self.down.iter().map(|held| &held.press).filter(is_key).filter_map(Press::direction);
        let arrows = arrows.sum::<Vec2>().normalize_or_zero();
        self.steering_for = if arrows == Vec2::ZERO { 0.0 } else { self.steering_for + seconds };
        let push = arrows * (0.3 + self.steering_for * 2.5).min(1.0) + self.stick * self.stick.length();
        self.assistance_left = (self.assistance_left - seconds).max(0.0);
        if push != Vec2::ZERO {
            self.assistance_left = ASSISTANCE_SECONDS;
            let Whole(percent) = settings.pointer_speed;
            let step = push * POINTER_SPEED * percent as f32 / 100.0 * seconds;
            self.pointer = (self.pointer + step).clamp(Vec2::ZERO, CANVAS - 1.0);
        }
    }

    /// Whether a stick or the arrows are doing the aiming.
    pub fn is_steering(&self) -> bool {
        self.assistance_left > 0.0
    }

    fn find(&self, trigger: Trigger) -> Option<&Down> {
        self.down.iter().find(|held| held.press.trigger == trigger)
    }

    fn is_meant(&self, press: &Press, away: bool) -> bool {
        match (press.trigger, self.find(press.trigger)) {
            (trigger, _) if away && trigger.is_on_mouse() => false,
            (trigger, _) if trigger.is_mouse_button() => {
                self.since_focus > FOCUS_CLICK_SECONDS
                    && Rect::CANVAS.contains(self.pointer)
                    && !self.is_echo(trigger)
            }
            // winit calls the first repeat of a key that was found down a press.
            (trigger, Some(held)) => !held.is_quiet || trigger.is_on_pad(),
            (_, None) => !press.repeat,
        }
    }

    fn press(&mut self, press: &Press) {
        self.on_pad = press.trigger.is_on_pad();
        self.on_mouse = press.trigger.is_on_mouse();
        if self.on_mouse {
            self.since_mouse = 0.0;
        }
        if let Some(letter) = press
            .letter
            .filter(|letter| letter.is_ascii_graphic() && matches!(press.trigger, Trigger::Letter(_)))
        {
            self.letters.insert(press.trigger, letter.to_ascii_uppercase());
        }
        if self.find(press.trigger).is_none() {
            self.down.push(Down { press: press.clone(), is_quiet: false });
            self.until_repeat = 0.4;
        }
    }

    fn tilt(&mut self, tilt: Vec2, away: bool, settings: &Settings) -> Vec<Event> {
        let Whole(percent) = settings.stick_dead_zone;
        let dead_zone = percent as f32 / 100.0;
        self.stick =
            tilt.normalize_or_zero() * ((tilt.length() - dead_zone) / (1.0 - dead_zone)).clamp(0.0, 1.0);
        let mut events = Vec::new();
        for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down] {
            let trigger = Trigger::Stick(direction);
            // It takes more to press than to hold, so a stick resting on the line doesn't chatter.
            let push = self.stick.dot(unit_vector(direction));
            let was_down = self.find(trigger).is_some();
            if !was_down && push > 0.35 {
                events.extend(self.filter(Event::Press(Press::of(trigger)), away, settings));
            } else if was_down && push < 0.25 {
                events.extend(self.filter(Event::Release(trigger), away, settings));
            }
        }
        events
    }
}
