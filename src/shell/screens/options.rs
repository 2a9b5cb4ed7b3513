//! The Options screen. Each change takes effect, and is stored, at once.

use super::prelude::*;
use crate::records::{Present, Settings};
use crate::sim::Whole;

const FPS_CAPS: [u32; 9] = [0, 30, 60, 75, 120, 144, 165, 240, 360];
const COLUMNS_X: [f32; 2] = [52.0, 328.0];

/// One setting: how it is shown, explained and stepped.
struct Row {
    label: &'static str,
    about: &'static str,
    show: fn(&Settings) -> String,
    step: fn(&mut Settings, i32),
}

fn on_off(on: bool) -> String {
    if on { "On" } else { "Off" }.into()
}

fn percentage<const MIN: u32, const MAX: u32>(Whole(percent): Whole<MIN, MAX>) -> String {
    format!("{percent}%")
}

/// Steps a percentage, and stops at its ends.
fn nudge<const MIN: u32, const MAX: u32>(Whole(percent): &mut Whole<MIN, MAX>, by: i32) {
    *percent = percent.saturating_add_signed(by).clamp(MIN, MAX);
}

const PICTURE: &[Row] = &[
    Row {
        label: "Fullscreen",
        about: if cfg!(target_os = "macos") {
            "Option+Enter does this anywhere"
        } else {
            "F11 or Alt+Enter does this anywhere"
        },
        show: |settings| on_off(settings.fullscreen),
        step: |settings, _| settings.fullscreen ^= true,
    },
    Row {
        label: "Pixel perfect",
        about: "Makes every pixel the same size, with a wider border round the picture",
        show: |settings| on_off(settings.whole_number_scaling),
        step: |settings, _| settings.whole_number_scaling ^= true,
    },
    Row {
        label: "Screen updates",
        about: "Smooth suits most screens. Quick lags less, and Instant least, but may tear. Not every computer has those two",
        show: |settings| ["Smooth", "Quick", "Instant"][settings.present as usize].into(),
        step: |settings, step| settings.present = stepped(&Present::ALL, &settings.present, step),
    },
    Row {
        label: "Frame rate limit",
        about: "The most frames a second. The games run at the same speed whatever it is",
        show: |settings| settings.fps_cap.map_or("None".into(), |Whole(cap)| cap.to_string()),
        step: |settings, step| {
            let cap = stepped(&FPS_CAPS, &settings.fps_cap.map_or(0, |Whole(cap)| cap), step);
            settings.fps_cap = (cap > 0).then_some(Whole(cap));
        },
    },
    Row {
        label: "Variable refresh",
        about: "For G-Sync and FreeSync: holds the frame rate just under the display's",
        show: |settings| on_off(settings.variable_refresh),
        step: |settings, _| settings.variable_refresh ^= true,
    },
    Row {
        label: "Screen shake",
        about: "Whether explosions shake the scene",
        show: |settings| on_off(settings.shake),
        step: |settings, _| settings.shake ^= true,
    },
    Row {
        label: "Flashes",
        about: "Whether big moments flash the whole screen",
        show: |settings| on_off(settings.flashes),
        step: |settings, _| settings.flashes ^= true,
    },
    Row {
        label: "Rumble",
        about: "Whether a gamepad shakes when its player is hit",
        show: |settings| on_off(settings.rumble),
        step: |settings, _| settings.rumble ^= true,
    },
];

const PLAY: &[Row] = &[
    Row {
        label: "Music",
        about: "M mutes everything",
        show: |settings| percentage(settings.music_volume),
        step: |settings, step| nudge(&mut settings.music_volume, step * 10),
    },
    Row {
        label: "Sound effects",
        about: "M mutes everything",
        show: |settings| percentage(settings.effects_volume),
        step: |settings, step| nudge(&mut settings.effects_volume, step * 10),
    },
    Row {
        label: "Game speed",
        about: "Below 100%, runs go in the practice tables",
        show: |settings| percentage(settings.game_speed),
        step: |settings, step| nudge(&mut settings.game_speed, step * 10),
    },
    Row {
        label: "Open all stages",
        about: "Lets you play any stage of a campaign, ranked, without clearing those before it",
        show: |settings| on_off(settings.open_all_stages),
        step: |settings, _| settings.open_all_stages ^= true,
    },
    Row {
        label: "Automatic power-ups",
        about: "Spends Star Run's power meter for you, in a sensible order. Runs stay ranked",
        show: |settings| on_off(settings.auto_spend),
        step: |settings, _| settings.auto_spend ^= true,
    },
    Row {
        label: "Stick dead zone",
        about: "Raise it if a stick drifts",
        show: |settings| percentage(settings.stick_dead_zone),
        step: |settings, step| nudge(&mut settings.stick_dead_zone, step * 5),
    },
    Row {
        label: "Pointer speed",
        about: "How fast the stick and the arrow keys move the pointer",
        show: |settings| percentage(settings.pointer_speed),
        step: |settings, step| nudge(&mut settings.pointer_speed, step * 25),
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Command {
    /// A place among the rows above.
    Step(usize),
    Effects,
    Controls,
    Folder,
    Back,
}

pub struct Options {
    menu: Menu<Command>,
}

fn row(place: usize) -> Option<&'static Row> {
    PICTURE.iter().chain(PLAY).nth(place)
}

impl Options {
    pub fn new() -> Self {
        Self { menu: Menu::new(Command::Step(0)) }
    }

    fn items(settings: &Settings) -> Vec<Item<Command>> {
        let choosers = |rows: &'static [Row], first: usize| {
            (first..)
                .zip(rows)
                .map(|(place, row)| Item::chooser(row.label, (row.show)(settings), Command::Step(place)))
        };
        let picture = choosers(PICTURE, 0)
            .chain([Item::button("Picture effects and colour vision…", Command::Effects)]);
        let sharing =
            if settings.shared_folder().is_some() { "Shared scores: on…" } else { "Shared scores: off…" };
        let play = choosers(PLAY, PICTURE.len()).chain([
            Item::button("Keys and buttons…", Command::Controls),
            Item::button(sharing, Command::Folder),
        ]);
        let mut items = lay_out(picture, Rect::new(COLUMNS_X[0], 74.0, 260.0, 20.0), Vec2::Y * 22.0);
        items.extend(lay_out(play, Rect::new(COLUMNS_X[1], 74.0, 260.0, 20.0), Vec2::Y * 22.0));
        items.push(Item::button("Back", Command::Back).at(Rect::new(270.0, 310.0, 100.0, 21.0)));
        items
    }
}

impl Screen for Options {
    fn name(&self) -> &'static str {
        "options"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        match self.menu.handle_as_list(&Self::items(&context.records.settings), event, context) {
            Some((Command::Step(place), step)) => {
                context.records.change_settings(|settings| {
                    row(place).into_iter().for_each(|row| (row.step)(settings, step))
                });
            }
            Some((Command::Effects, _)) => return Transition::Push(Route::Effects),
            Some((Command::Controls, _)) => return Transition::Push(Route::Bindings),
            Some((Command::Folder, _)) => return Transition::Push(Route::SharedFolder),
            None if !event.is_back() => {}
            Some((Command::Back, _)) | None => return Transition::Back,
        }
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        chrome::page(list, context, "Options", SKY);
        for (heading, left) in ["Picture and feel", "Sound and play"].into_iter().zip(COLUMNS_X) {
            chrome::panel(list, Rect::new(left - 6.0, 50.0, 272.0, 227.0));
            list.text(heading, vec2(left + 2.0, 59.0), Text::new(SKY));
        }
        let items = Self::items(&context.records.settings);
        self.menu.draw(&items, list, context);
        let about = match self.menu.attended(&items, context) {
            Command::Step(place) => row(place).map_or("", |row| row.about),
            Command::Effects => {
                "An old TV, a soft glow, filters for colour blindness, or effects of your own"
            }
            Command::Controls => "Change any game's keys and gamepad buttons",
            Command::Folder => "Compete with friends through a folder that you all sync",
            Command::Back => "",
        };
        list.text(about, vec2(CANVAS.x / 2.0, 293.0), Text::new(WHITE).centred().shadow());
        let act = if matches!(self.menu.focus, Command::Step(_)) { Hint::CHANGE } else { Hint::CHOOSE };
        chrome::footer(list, context, &[Hint::new("↑ ↓", "↑ ↓", "Move"), act, Hint::BACK]);
    }
}
