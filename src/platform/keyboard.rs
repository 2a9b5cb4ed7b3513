//! Turns winit's key and mouse events into the shell's.

use crate::shell::{Event, Press, Trigger};
use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

#[derive(Default)]
pub struct Keyboard {
    modifiers: ModifiersState,
    notches: f32,
    /// Keys that were down when focus arrived. winit calls their first repeat a press.
    held_on_arrival: Vec<PhysicalKey>,
}

impl Keyboard {
    pub fn translate(&mut self, event: WindowEvent) -> Vec<Event> {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => {
                self.held_on_arrival.retain(|_| focused);
                return vec![Event::Focus(focused)];
            }
            WindowEvent::DroppedFile(path) => return vec![Event::Dropped(path)],
            // Synthetic events only report which keys are down as focus comes and goes.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } => {
                self.held_on_arrival.extend(event.state.is_pressed().then_some(event.physical_key));
            }
            WindowEvent::KeyboardInput { event, .. } => {
                self.held_on_arrival.retain(|key| event.state.is_pressed() || *key != event.physical_key);
                return Vec::from_iter(self.key(&event));
            }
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
                let whole = self.notches.abs() as u8;
                self.notches = if self.notches.is_finite() { self.notches.fract() } else { 0.0 };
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
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        let trigger = match code {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => Trigger::Shift,
            KeyCode::AltLeft | KeyCode::AltRight => Trigger::Alt,
            KeyCode::ControlLeft | KeyCode::ControlRight => Trigger::Ctrl,
            KeyCode::SuperLeft | KeyCode::SuperRight => Trigger::Super,
            KeyCode::NumpadEnter => Trigger::Enter,
            // winit's names are the W3C's.
            code => Trigger::from(format!("{code:?}").as_str()),
        };
        let printed = event.key_without_modifiers().to_text().and_then(|text| text.chars().next());
        // A layout with no Latin letters keeps its shortcuts where QWERTY has them.
        let by_position = if let Trigger::Letter(letter) = trigger { Some(letter) } else { None };
        let letter =
            printed.filter(char::is_ascii_graphic).or(by_position).map(|letter| letter.to_ascii_lowercase());
        let text = event.text.as_ref().map(ToString::to_string);
        let repeat = event.repeat || self.held_on_arrival.contains(&event.physical_key);
        Some(change(event.state, Press { letter, text, repeat, ..self.press(trigger) }))
    }
}

fn change(state: ElementState, press: Press) -> Event {
    if state.is_pressed() { Event::Press(press) } else { Event::Release(press.trigger) }
}
