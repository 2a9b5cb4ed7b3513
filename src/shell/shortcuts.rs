//! The keys that mean the same on every screen.

use super::route::Transition;
use super::{Cabinet, Clipboard, Press, Trigger};

impl Cabinet {
    /// `None` unless `press` is one of them.
    pub(super) fn shortcut(&mut self, press: &Press) -> Option<Transition> {
        let game = self.top().game(&self.context);
        let may_mute = !self.top().wants_key(press, &self.context);
        let context = &mut self.context;
        match (press.trigger, press.letter) {
            (_, Some('q')) if press.command => context.quit = true,
            (_, Some('v')) if press.command && !may_mute => context.clipboard = Some(Clipboard::Paste),
            (_, Some('s' | 'p')) if press.command && context.online.is_some() => {
                context.notices.say("There is no saving or loading online");
                context.play_sound("refuse");
            }
            (_, Some('s')) if press.command => context.quick_save(),
            (_, Some('p')) if press.command => {
                let loaded = game.and_then(|game| context.quick_load(&game));
                return Some(loaded.map_or(Transition::Stay, |run| Transition::play(run, true)));
            }
            (Trigger::Enter, _) if press.alt => {
                context.records.change_settings(|settings| settings.fullscreen ^= true)
            }
            (Trigger::Function(11), _) => {
                context.records.change_settings(|settings| settings.fullscreen ^= true)
            }
            (Trigger::Function(12), _) => context.screenshot = true,
            (_, Some('m')) if may_mute && !press.is_shortcut() => {
                context.records.change_settings(|settings| settings.muted ^= true);
                context.notices.say(if context.records.settings.muted { "Sound off" } else { "Sound on" });
            }
            _ if press.is_shortcut() => {}
            _ => return None,
        }
        Some(Transition::Stay)
    }
}
