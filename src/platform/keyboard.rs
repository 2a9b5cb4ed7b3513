//! Turns winit's key and mouse events into the shell's.

use crate::shell::{Event, Press, Trigger};
use winit::event::{DeviceEvent, ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

#[derive(Default)]
pub struct Keyboard {
    modifiers: ModifiersState,
    notches: f32,
    /// X11 sends some wheels' notches as buttons, and winit scrolls for the release as well as the press.
    is_wheel_released: bool,
}

impl Keyboard {
    /// Sees the raw event that comes just before a window's own.
    pub fn observe(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button, state } = event {
            self.is_wheel_released =
                cfg!(target_os = "linux") && (4..=7).contains(button) && !state.is_pressed();
        }
    }

    pub fn translate(&mut self, event: WindowEvent) -> Vec<Event> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => return vec![Event::Focus(focused)],
            WindowEvent::DroppedFile(path) => return vec![Event::Dropped(path)],
            // Synthetic events only report which keys are down as focus comes and goes.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } => {
                return Vec::from_iter(trigger(&event).filter(|_| event.state.is_pressed()).map(Event::Held));
            }
            WindowEvent::KeyboardInput { event, .. } => return Vec::from_iter(self.key(&event)),
            WindowEvent::MouseWheel { .. } if self.is_wheel_released => self.is_wheel_released = false,
            WindowEvent::MouseInput { state, button, .. } => {
                let trigger = match button {
                    MouseButton::Left => Trigger::MouseLeft,
                    MouseButton::Right => Trigger::MouseRight,
                    MouseButton::Middle => Trigger::MouseMiddle,
                    _ => return Vec::new(),
                };
                return vec![change(state, self.press(trigger))];
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.notches += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
                };
                let trigger = if self.notches > 0.0 { Trigger::WheelUp } else { Trigger::WheelDown };
                // Ten tenths come to a hair under one.
                let whole = (self.notches.abs() + 0.001) as u8;
                let left = self.notches - f32::from(whole).copysign(self.notches);
                self.notches = if left.abs() < 1.0 { left } else { 0.0 };
                return (0..whole)
                    .flat_map(|_| [Event::Press(self.press(trigger)), Event::Release(trigger)])
                    .collect();
            }
            _ => {}
        }
        Vec::new()
    }

    fn press(&self, trigger: Trigger) -> Press {
        let command =
            if cfg!(target_os = "macos") { self.modifiers.super_key() } else { self.modifiers.control_key() };
        // Ctrl with Alt is how Windows reports AltGr, which types and is no shortcut.
        let command = command && !self.modifiers.alt_key();
        let alt = self.modifiers.alt_key();
        Press { command, alt, ..Press::of(trigger) }
    }

    fn key(&self, event: &KeyEvent) -> Option<Event> {
        let trigger = trigger(event)?;
        let printed = event.key_without_modifiers().to_text().and_then(|text| text.chars().next());
        let (letter, text) = (letter(trigger, printed), event.text.as_ref().map(ToString::to_string));
        Some(change(event.state, Press { letter, text, repeat: event.repeat, ..self.press(trigger) }))
    }
}

fn trigger(event: &KeyEvent) -> Option<Trigger> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    Some(match code {
        KeyCode::ShiftLeft | KeyCode::ShiftRight => Trigger::Shift,
        KeyCode::AltLeft | KeyCode::AltRight => Trigger::Alt,
        KeyCode::ControlLeft | KeyCode::ControlRight => Trigger::Ctrl,
        KeyCode::SuperLeft | KeyCode::SuperRight => Trigger::Super,
        KeyCode::NumpadEnter => Trigger::Enter,
        // winit's names are the W3C's.
        code => Trigger::from(format!("{code:?}").as_str()),
    })
}

/// A key with no Latin letter counts as the one at its US position, even one with a mark, like Greek's `;` for Q.
fn letter(trigger: Trigger, printed: Option<char>) -> Option<char> {
    /// Dvorak, AZERTY and Colemak have those letters elsewhere, and one key shouldn't shadow another.
    const LATIN_MARKS: [(char, char); 6] =
        [('Q', '\''), ('W', ','), ('E', '.'), ('Z', ';'), ('M', ','), ('P', ';')];
    let printed = printed.filter(char::is_ascii_graphic);
    let letter = match trigger {
        Trigger::Letter(place) => printed
            .filter(|mark| mark.is_alphabetic() || LATIN_MARKS.contains(&(place, *mark)))
            .or(Some(place)),
        Trigger::Numpad(digit) => char::from_digit(digit.into(), 10),
        _ => printed,
    };
    letter.map(|letter| letter.to_ascii_lowercase())
}

fn change(state: ElementState, press: Press) -> Event {
    if state.is_pressed() { Event::Press(press) } else { Event::Release(press.trigger) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touchpads_small_steps_add_up_to_notches() {
        let mut keyboard = Keyboard::default();
        let mut presses = |delta, count| {
            let (device_id, phase) = (winit::event::DeviceId::dummy(), winit::event::TouchPhase::Moved);
            let events = (0..count)
                .flat_map(|_| keyboard.translate(WindowEvent::MouseWheel { device_id, delta, phase }));
            events.filter_map(|event| Some(event.fresh_press()?.trigger)).collect::<Vec<_>>()
        };
        assert_eq!(presses(MouseScrollDelta::LineDelta(0.0, 1.0 / 120.0), 240), [Trigger::WheelUp; 2]);
        assert_eq!(presses(MouseScrollDelta::LineDelta(0.0, f32::NAN), 1), []);
        assert_eq!(presses(MouseScrollDelta::PixelDelta((0.0, -4.0).into()), 30), [Trigger::WheelDown; 3]);
    }
}
