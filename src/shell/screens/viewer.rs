//! The replay viewer: pause, speed, stepping, seeking, and taking over.

use super::prelude::*;
use super::timeline::{Landmark, Timeline};
use crate::draw::Sprite;
use crate::game::{Outcome, Pointer};
use crate::run::{Playback, Practice, Run, State};
use crate::shell::cursors;
use crate::shell::presenter::Presenter;
use crate::sim::{Seat, seconds, ticks};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const JUMP_TICKS: i32 = ticks(5.0) as i32;
const STANDING_CONTROLS: usize = 8;
const PICTURE: Rect = Rect::new(64.0, 3.0, 512.0, 288.0);
const TRACK: Rect = Rect::new(64.0, 299.0, 512.0, 5.0);
const CROWN: Sprite = Sprite::built_in("crown");
const SKULL: Sprite = Sprite::built_in("skull");

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Pause,
    Step(i32),
    Jump(i32),
    Speed(isize),
    TakeOver,
    Back,
}

pub struct Viewer {
    pub(super) timeline: Timeline,
    presenter: Presenter,
    speed: usize,
    paused: bool,
    scrubbing: bool,
    /// For the mouse alone: every command has a key of its own.
    menu: Menu<Command>,
}

impl Viewer {
    pub fn new(start: Playback) -> Self {
        Self {
            timeline: Timeline::new(start),
            presenter: Presenter::new(),
            speed: 2,
            paused: false,
            scrubbing: false,
            menu: Menu::new(Command::Pause),
        }
    }

    fn state(&self) -> &State {
        &self.timeline.now.state
    }

    fn items(&self) -> Vec<Item<Command>> {
        let is_over = self.state().game().outcome() != Outcome::Playing;
        let items = [
            Item::button(if self.paused { "Play" } else { "Pause" }, Command::Pause),
            Item::button("← Step", Command::Step(-1)),
            Item::button("Step →", Command::Step(1)),
            Item::button("Slower", Command::Speed(-1)),
            Item::button("Faster", Command::Speed(1)),
            Item::button("Take over", Command::TakeOver)
                .disabled_if(is_over, "The run is over here: go back a little"),
            Item::button("Back", Command::Back),
        ];
        lay_out(items, Rect::new(64.0, 313.0, 68.0, 21.0), Vec2::X * 74.0)
    }

    fn command(press: &Press) -> Option<Command> {
        Some(match (press.trigger, press.direction(), press.letter) {
            (_, Some(step), _) if step.y == 0.0 => Command::Jump(step.x as i32 * JUMP_TICKS),
            (_, Some(step), _) => Command::Speed(-step.y as isize),
            (Trigger::PadL1, ..) | (.., Some(',')) | (Trigger::Comma, ..) => Command::Step(-1),
            (Trigger::PadR1, ..) | (.., Some('.')) | (Trigger::Period, ..) => Command::Step(1),
            _ if press.repeat => return None,
            (Trigger::Home, ..) => Command::Jump(i32::MIN),
            (Trigger::End, ..) => Command::Jump(i32::MAX),
            (Trigger::Space | Trigger::Enter | Trigger::PadSouth | Trigger::PadStart, ..)
            | (.., Some('p')) => Command::Pause,
            (Trigger::PadNorth, ..) | (.., Some('t')) => Command::TakeOver,
            (Trigger::Escape | Trigger::PadEast, ..) => Command::Back,
            _ => return None,
        })
    }

    fn seek(&mut self, tick: u32) {
        self.timeline.seek(tick);
        self.presenter = Presenter::new();
    }

    fn execute(&mut self, command: Command, context: &mut Context) -> Transition {
        match command {
            Command::Pause if self.timeline.now.is_finished() => {
                self.paused = false;
                self.seek(0);
            }
            Command::Pause => self.paused ^= true,
            Command::Step(by) | Command::Jump(by) => {
                self.paused |= command == Command::Step(by);
                self.seek(self.timeline.position().saturating_add_signed(by));
            }
            Command::Speed(by) => self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1),
            Command::TakeOver if context.online.is_some() => context.notices.say("Leave the lobby first"),
            Command::TakeOver
                if self.state().game().outcome() == Outcome::Playing && self.timeline.error.is_none() =>
            {
                let mut run = Run::continue_from(&self.timeline.now.replay, self.state().clone());
                run.header.practice.insert(Practice::TakenOver);
                return Transition::play(run, true);
            }
            Command::TakeOver => context.notices.say("The run is over here: go back a little"),
            Command::Back => return Transition::Back,
        }
        Transition::Stay
    }

    /// Each action that is held, in the margin beside the picture. Several seats share its height.
    fn draw_input(&self, list: &mut DrawList) {
        let state = self.state();
        let (info, room) =
            (state.cartridge().info, ((PICTURE.max.y - 22.0) / state.players() as f32).floor());
        list.text("Pressed", vec2(32.0, 8.0), Text::new(STEEL).centred());
        for (seat, input) in Seat::each(state.inputs().of(state.players())) {
            let mut top = 22.0 + room * seat.index() as f32;
            let (bottom, mut standing, mut lit) = (top + room, STANDING_CONTROLS, info.accent);
            if state.players() > 1 {
                list.emblem(seat, vec2(32.5, top + 6.5));
                (top, standing, lit) = (top + 15.0, 0, Colour::of_seat(seat));
            }
            for (place, control) in info.controls_in(state.mode()).enumerate() {
                let is_held = input.held(control.action);
                let height = list.paragraph_height(control.name, 54.0) + 4.0;
                // The first controls stand there and light up. The rest appear only while they are held.
                if (place < standing || is_held) && top + height <= bottom {
                    let (fill, ink) = if is_held { (lit, INK) } else { (NIGHT, SLATE) };
                    list.panel(Rect::new(3.0, top, 58.0, height), fill, DUSK);
                    list.paragraph(control.name, vec2(32.0, top + 4.0), 54.0, Text::new(ink).centred());
                    top += height + 2.0;
                }
            }
        }
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let pointer = context.devices.pointer;
        match event {
            Event::Press(press) if !press.trigger.is_on_mouse() => {
                return Self::command(press)
                    .map_or(Transition::Stay, |command| self.execute(command, context));
            }
            Event::Press(press) => {
                self.scrubbing = press.trigger == Trigger::MouseLeft && TRACK.grown(6.0).contains(pointer)
            }
            Event::Release(Trigger::MouseLeft) => self.scrubbing = false,
            Event::Focus(false) | Event::Stalled => {
                self.paused = true;
                self.scrubbing = false;
            }
            _ => {}
        }
        if self.scrubbing {
            let along = f64::from((pointer.x - TRACK.min.x) / TRACK.size().x);
            self.seek((along * f64::from(self.timeline.length())) as u32);
        }
        let clicked = self.menu.handle(&self.items(), event, context);
        self.menu.focus = Command::Pause;
        clicked.map_or(Transition::Stay, |(command, _)| self.execute(command, context))
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        let had_no_error = self.timeline.error.is_none();
        self.timeline.catch_up();
        self.presenter.apply_settings(&context.records.settings);
        if !(self.paused || self.scrubbing || self.timeline.is_seeking()) {
            // Slow motion slows the effects too. Hurried, they would only flicker, so they thin out instead.
            let speed = SPEEDS[self.speed];
            self.presenter.effects.advance(seconds * speed.min(1.0));
            self.presenter.effects.set_speed(speed);
            self.paused = !(0..self.presenter.ticks_due(seconds * speed))
                .all(|_| self.timeline.step(Some(&mut self.presenter.effects)));
        }
        let owner = self.state().cartridge().info.id;
        let audible = SPEEDS[self.speed] <= 2.0;
        context
            .sounds
            .extend(self.presenter.effects.sounds.drain(..).filter(|_| audible).map(|sound| (owner, sound)));
        if let Some(error) = self.timeline.error.as_ref().filter(|_| had_no_error) {
            context.notices.warn(&format!("This replay goes wrong here: {error}"));
        }
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let state = self.state();
        let timeline = &self.timeline;
        let info = state.cartridge().info;
        list.layer(Layer::Hud);
        list.still(Rect::CANVAS, |list| _ = list.rect(Rect::CANVAS, INK));
        list.border(PICTURE.grown(1.0), SLATE);
        list.group(PICTURE, PICTURE.size().x / CANVAS.x, |list| {
            let still = self.presenter.still(state);
            self.presenter.draw(list, state, &if self.paused { still } else { self.presenter.frame(state) });
            if info.pointer != Pointer::None {
                cursors::draw_all(list, state, &still);
            }
        });
        self.draw_input(list);
        let difficulty = timeline.now.replay.header.setup.difficulty.label();
        let facts: [(&str, &dyn std::fmt::Display); 4] = [
            ("Difficulty", &difficulty),
            ("Speed", &format_args!("{}×", SPEEDS[self.speed])),
            ("Seconds", &format_args!("{:.3}", seconds(state.tick()))),
            ("Final score", &timeline.now.replay.ending.score),
        ];
        for (row, (name, value)) in facts.into_iter().enumerate() {
            list.text(name, vec2(608.0, 8.0 + 34.0 * row as f32), Text::new(STEEL).centred());
            list.text(value, vec2(608.0, 20.0 + 34.0 * row as f32), Text::new(WHITE).centred());
        }

        let share = |tick: u32| tick as f32 / timeline.length().max(1) as f32;
        list.bar(TRACK, share(timeline.indexed()), SLATE);
        let knob = vec2(TRACK.min.x + TRACK.size().x * share(timeline.position()), TRACK.centre().y);
        list.rect(Rect { max: vec2(knob.x, TRACK.max.y), ..TRACK }, info.accent);
        for &(tick, landmark) in &timeline.landmarks {
            let at = vec2((TRACK.min.x + TRACK.size().x * share(tick)).floor() + 0.5, TRACK.centre().y);
            match landmark {
                Landmark::Wave => list.rect(Rect::around(at, vec2(1.0, 11.0)), WHITE),
                Landmark::Boss => list.add(CROWN, at),
                Landmark::Death => list.add(SKULL, at),
            };
        }
        list.panel(Rect::around(knob, vec2(6.0, 13.0)), WHITE, INK);
        list.text(Clock::of_ticks(timeline.position()), vec2(56.0, 298.0), Text::new(WHITE).right());
        list.text(Clock::of_ticks(timeline.length()), vec2(584.0, 298.0), Text::new(STEEL));
        self.menu.draw(&self.items(), list, context);
        let keys = [
            Hint::new("Space", hints::SOUTH, if self.paused { "Play" } else { "Pause" }),
            Hint::CHANGE.to("Skip"),
            Hint::new("↑ ↓", "↑ ↓", "Speed"),
            Hint::new("Comma, dot", "L1 R1", "Step"),
            Hint::new("T", hints::NORTH, "Take over"),
            Hint::BACK,
        ];
        chrome::footer(list, context, &keys);
    }

    fn music(&self, _: &Context) -> Option<Option<Music>> {
        Some((!self.paused).then(|| (self.state().cartridge().info.id, self.state().game().tune())))
    }

    fn is_in_motion(&self) -> bool {
        !self.paused
    }

    fn moment(&self) -> Option<(&State, f32)> {
        Some((self.state(), self.presenter.blend()))
    }
}
