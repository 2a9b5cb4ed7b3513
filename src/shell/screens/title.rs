//! A game's title screen, where a run is set up.

use super::choices::{Choice, RunChoices};
use super::prelude::*;
use super::{demo::Demo, modes, table};
use crate::game::{Difficulty, Mode, Pick};
use crate::records::{Suspended, Table};
use crate::run::Header;
use crate::shell::runs::progress;

/// Between the line about the mode and the footer.
const ROOM: Rect = Rect::new(76.0, 139.0, 488.0, 204.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Continue,
    Start,
    Help,
    Step(Choice),
    Players,
    Scores,
    Back,
}

pub struct Title {
    game: Cartridge,
    demo: Demo,
    menu: Menu<Command>,
    choices: RunChoices,
    /// The ranked table for these choices, and a line about the mode.
    table: Option<Table>,
    about: String,
    /// The run that Continue offers.
    suspended: Option<Suspended>,
}

impl Title {
    pub fn new(game: Cartridge, context: &mut Context) -> Self {
        let choices = RunChoices::new(game, context.players(game.info), context);
        Self::of(Self::demo_of(&choices, context), choices)
    }

    /// The screen as it stood before `header`'s run, for a capture.
    pub fn for_capture(game: Cartridge, header: &Header) -> Self {
        Self::of(Demo::of(game, header), RunChoices::of(game, header))
    }

    fn of(demo: Demo, choices: RunChoices) -> Self {
        let menu = Menu::new(Command::Continue);
        Self { game: choices.game, demo, menu, choices, table: None, about: String::new(), suspended: None }
    }

    fn demo_of(choices: &RunChoices, context: &mut Context) -> Demo {
        let RunChoices { game, players, .. } = *choices;
        let demo = if choices.mode == Mode::Classic {
            let on_map =
                |map| Demo::on_map(game, map, players, context).map_err(|cause| choices.blame_map(cause));
            choices
                .read_map(&mut Vec::new())
                .and_then(on_map)
                .inspect_err(|cause| context.notices.warn(cause))
        } else {
            context.header(&game, choices.pick(context), Difficulty::Easy).map(|mut header| {
                header.seat(&game, players);
                Demo::of(game, &header)
            })
        };
        demo.unwrap_or_else(|_| Demo::new(game, context))
    }

    fn describe(&mut self, context: &mut Context) {
        let (pick, practice) = (self.choices.pick(context), self.choices.map_file().is_some());
        let header = self.choices.header(pick, context, &mut Vec::new());
        self.table = header.ok().map(|header| Table { practice, ..Table::of(&header) });
        self.about = modes::about(&self.game, pick, context);
    }

    /// What there is to beat, with its label.
    fn record(&self, context: &Context) -> [String; 2] {
        let (info, RunChoices { mode, difficulty, players, .. }) = (self.game.info, &self.choices);
        if let Some(campaign) = info.campaign.filter(|_| *mode == Mode::Campaign) {
            let won = context.records.progress.medals(info.id, campaign.numbers());
            return ["Medals".into(), format!("{won} of {}", campaign.stages.len() * 3)];
        }
        let rows = self.table.as_ref().map_or(&[][..], |table| context.records.tables.rows(table));
        let today = if *mode == Mode::Daily { "today " } else { "" };
        [table::best_label(today, *players, *difficulty), table::leader(rows)]
    }

    fn items(&self) -> Vec<Item<Command>> {
        let [mode, rows @ ..] = Choice::ALL.map(|choice| {
            let row = self.choices.row(choice, Command::Step(choice))?;
            Some(match (choice, self.choices.players) {
                (Choice::Players, 1) => Item::button("Play together…", Command::Players),
                (Choice::Players, players) => Item::button(format!("Players: {players}…"), Command::Players),
                _ => row,
            })
        });
        let above = [
            mode,
            self.suspended.as_ref().map(|Suspended { run, .. }| {
                Item::button(format!("Continue  ({})", progress(run)), Command::Continue)
            }),
            Some(Item::button("Start", Command::Start)),
            Some(Item::button("How to play", Command::Help)),
        ];
        let below = [Item::button("Scores", Command::Scores), Item::button("Back", Command::Back)];
        let items: Vec<_> = above.into_iter().chain(rows).flatten().chain(below).collect();
        let count = items.len() as f32;
        let step = (ROOM.size().y / count).floor().min(24.0);
        // Only Classic has rows for maps and rivals, and the modes mustn't move from under the mouse.
        let has_more_rows = !self.game.info.maps.is_empty() || self.game.info.has_rivals;
        let top = if has_more_rows { ROOM.min.y } else { (236.0 - count * step / 2.0).max(ROOM.min.y) };
        let first = Rect::new(ROOM.min.x, top, 210.0, (step - 1.0).min(21.0));
        lay_out(items, first, Vec2::Y * step)
    }

    fn start(&self, context: &mut Context) -> Transition {
        if self.choices.mode == Mode::Campaign {
            return Transition::Push(Route::Stages(self.game, self.choices.difficulty, None));
        }
        let run = self.choices.start(self.choices.pick(context), context);
        run.map_or(Transition::Stay, |run| Transition::start(run, self.suspended.clone(), context))
    }

    fn step(&mut self, choice: Choice, mut step: i32, event: &Event, context: &mut Context) {
        if choice == Choice::Mode && matches!(event, Event::Release(_)) {
            step = modes::at(self.items()[0].area, context.devices.pointer) as i32 - self.choices.mode as i32;
        }
        self.choices.step(choice, step, context);
        if matches!(choice, Choice::Mode | Choice::Map) {
            self.demo = Self::demo_of(&self.choices, context);
        }
        self.describe(context);
    }

    fn go_on(&mut self, context: &mut Context) -> Transition {
        let Some(suspended) = self.suspended.take() else { return Transition::Stay };
        let Some(file) = context.records.read(|storage, _| suspended.claim(storage)) else {
            context.notices.say("Another window has taken that run up");
            context.play_sound("refuse");
            self.enter(context);
            return Transition::Stay;
        };
        Transition::Home(Some(Route::Play { run: suspended.run, file, get_ready: true }))
    }

    fn is_on_chooser(&self) -> bool {
        self.menu.focused(&self.items()).is_some_and(|item| item.value.is_some())
    }

    /// The modes stand in a row, so Left and Right move along it from any button, as the shoulders do.
    fn mode_step(&self, press: &Press) -> Option<i32> {
        let step = match press.trigger {
            Trigger::PadL1 => -1,
            Trigger::PadR1 => 1,
            _ => press.direction().filter(|_| !self.is_on_chooser())?.x as i32,
        };
        (step != 0 && self.game.info.campaign.is_some()).then_some(step)
    }

    /// Whether `press` is one of the many keys that start a game like Invaders.
    fn starts_at_once(&self, press: &Press) -> bool {
        self.game.info.any_key_starts && press.counts_as_any_key() && press.direction().is_none()
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let chosen = match event.fresh_press() {
            _ if event.is_back() => Some((Command::Back, 1)),
            Some(press) if let Some(step) = self.mode_step(press) => {
                context.play_sound("step");
                Some((Command::Step(Choice::Mode), step))
            }
            Some(press) if self.starts_at_once(press) => {
                Some((if self.suspended.is_some() { Command::Continue } else { Command::Start }, 1))
            }
            _ => self.menu.handle(&self.items(), event, context),
        };
        let Some((command, step)) = chosen else { return Transition::Stay };
        match command {
            Command::Start => return self.start(context),
            Command::Continue => return self.go_on(context),
            Command::Help => return Transition::Push(Route::Help(self.game)),
            Command::Players => return Transition::Push(Route::Players(self.game, self.choices.mode)),
            Command::Scores => return Transition::Push(Route::Scores(self.table.clone())),
            Command::Back => return Transition::Back,
            Command::Step(choice) => self.step(choice, step, event, context),
        }
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        let shown = self.table.as_ref().and_then(|table| table.day);
        if shown.is_some_and(|day| Pick::Daily(day) != self.choices.pick(context)) {
            self.demo = Self::demo_of(&self.choices, context);
            self.describe(context);
        }
        self.demo.advance(seconds, context);
        Transition::Stay
    }

    fn enter(&mut self, context: &mut Context) {
        self.suspended =
            context.records.read(|storage, notices| Suspended::find(storage, &self.game, notices));
        if self.suspended.is_none() && self.menu.focus == Command::Continue {
            self.menu.focus = Command::Start;
        }
        let players = context.players(self.game.info);
        if std::mem::replace(&mut self.choices.players, players) != players {
            self.demo = Self::demo_of(&self.choices, context);
        }
        self.describe(context);
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let (info, mode) = (self.game.info, self.choices.mode);
        self.demo.draw(list);
        list.discard(Layer::Hud);
        chrome::dim(list, 0.62);
        list.scope(info.id);
        let logo = list.size_of("logo");
        let scale = if logo.x <= 310.0 && logo.y <= 62.0 { 2.0 } else { 1.0 };
        list.sprite("logo", vec2(CANVAS.x / 2.0, 68.0)).scale(scale);

        let items = self.items();
        let (tabs, buttons) = items.split_at(usize::from(info.campaign.is_some()));
        tabs.iter().for_each(|tabs| modes::draw(list, tabs.area, mode, self.menu.focus == tabs.command));
        self.menu.draw(buttons, list, context);
        list.text_within(
            &self.about,
            vec2(CANVAS.x / 2.0, 128.0),
            620.0,
            Text::new(WHITE).centred().outline(),
        );
        let height = context.controls_height(info, mode, ROOM.size().y - 36.0) + 36.0;
        let area = Rect::new(306.0, (235.0 - height / 2.0).floor().max(ROOM.min.y), 258.0, height);
        chrome::panel(list, area);
        let controls = Rect { min: area.min + vec2(10.0, 31.0), max: area.max - vec2(8.0, 5.0) };
        context.draw_controls(list, info, mode, controls);
        list.rect(Rect::new(area.min.x + 8.0, area.min.y + 24.0, area.size().x - 16.0, 1.0), DUSK);
        let [label, best] = self.record(context);
        list.text(label, area.min + vec2(10.0, 9.0), Text::new(SILVER));
        list.text(best, vec2(area.max.x - 10.0, area.min.y + 9.0), Text::new(AMBER).right());
        let any_key = if self.suspended.is_some() { "Continue" } else { "Start" };
        let on_chooser = self.is_on_chooser() && self.menu.focus != Command::Step(Choice::Mode);
        let keys = [
            Some(Hint::CHOOSE),
            on_chooser.then_some(Hint::CHANGE).or(info.campaign.map(|_| Hint::CHANGE.to("Mode"))),
            info.any_key_starts.then_some(Hint::new("Other keys", "", any_key)),
            Some(Hint::BACK),
        ];
        chrome::footer(list, context, &Vec::from_iter(keys.into_iter().flatten()));
    }

    fn game(&self, _: &Context) -> Option<Cartridge> {
        Some(self.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::CATALOGUE;
    use crate::records::{Records, Storage};

    #[test]
    fn the_demo_plays_the_map_that_is_chosen_or_remembered_and_a_broken_one_is_named() {
        for game in CATALOGUE.iter().filter(|game| !game.info.maps.is_empty()) {
            let (folder, count) = (tempfile::tempdir().unwrap(), game.info.maps.len());
            let good = game.info.maps[1].1.unwrap();
            for (name, text) in [("a-good", good), ("b-broken", "nonsense")] {
                let file = folder.path().join(format!("maps/{name}.{}", game.info.map_endings[0]));
                crate::store::write(&file, text.as_bytes()).unwrap();
            }
            let records = Records::open(Storage::at(Some(folder.path())), CATALOGUE, |_| ());
            let context = &mut Context::new(CATALOGUE, records, 1);
            let mut title = Title::new(*game, context);
            title.menu.focus = Command::Step(Choice::Map);
            // The other built-in ones, the copy of the second, and the default in place of the broken one.
            for place in (1..count).chain([1, 0]) {
                assert!(!format!("{:?}", context.notices).contains("b-broken"));
                _ = title.handle(&Event::Press(Press::of(Trigger::Enter)), context);
                for shown in [&title, &Title::new(*game, context)] {
                    let map = &shown.demo.header.as_ref().unwrap().setup.map;
                    assert_eq!(*map, game.built_in_map(place).unwrap(), "{} {place}", game.info.id);
                }
            }
            assert!(format!("{:?}", context.notices).contains("b-broken"));
        }
    }
}
