//! A game's title screen, where a run is set up.

use super::prelude::*;
use super::{demo::Demo, modes, table};
use crate::game::{Day, Difficulty, Mode, Pick};
use crate::records::{Choices, Suspended, Table};
use crate::run::{Header, Run};
use crate::shell::runs::progress;
use crate::sim::Whole;
use std::path::PathBuf;

/// Between the line about the mode and the footer.
const ROOM: Rect = Rect::new(76.0, 139.0, 488.0, 204.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Mode,
    Continue,
    Start,
    Help,
    Difficulty,
    Map,
    Rivals,
    Scores,
    Back,
}

pub struct Title {
    game: Cartridge,
    demo: Demo,
    menu: Menu<Command>,
    mode: Mode,
    /// A capture holds it at its run's. Otherwise it is today.
    day: Option<Day>,
    difficulty: Difficulty,
    rivals: u32,
    /// A place among the built-in maps, and then the files.
    map: usize,
    map_files: Vec<PathBuf>,
    /// The ranked table for these choices, and a line about the mode.
    table: Option<Table>,
    about: String,
    /// The run that Continue offers.
    suspended: Option<Suspended>,
}

impl Title {
    pub fn new(game: Cartridge, context: &mut Context) -> Self {
        let mut title = Self {
            game,
            demo: Demo::new(game, context),
            menu: Menu::new(Command::Continue),
            mode: Mode::Classic,
            day: None,
            difficulty: Difficulty::default(),
            rivals: 1,
            map: 0,
            map_files: context
                .records
                .read(|storage, notices| storage.list("maps", game.info.map_endings, notices)),
            table: None,
            about: String::new(),
            suspended: None,
        };
        if let Some(Choices { mode, difficulty, rivals: Whole(rivals), map }) =
            context.records.recent().choices.get(game.info.id)
        {
            title.mode = game.info.campaign.map_or(Mode::Classic, |_| *mode);
            (title.difficulty, title.rivals) = (*difficulty, *rivals);
            let place = title.map_names().position(|name| Some(name) == *map);
            title.map = place.unwrap_or(0);
        }
        if title.mode != Mode::Classic || title.map != 0 {
            title.change_demo(context);
        }
        title
    }

    /// The screen as it stood before `header`'s run, for a capture.
    pub fn for_capture(game: Cartridge, header: &Header, context: &mut Context) -> Self {
        let built_in = header.built_in_map_place(&game);
        Self {
            demo: Demo::of(game, header),
            mode: header.setup.mode,
            day: header.setup.day,
            difficulty: header.setup.difficulty,
            rivals: header.setup.rivals,
            map: built_in.unwrap_or(game.info.maps.len()),
            // A header keeps a custom map's contents, but not its file's name.
            map_files: if built_in.is_some() { Vec::new() } else { vec!["Custom".into()] },
            ..Self::new(game, context)
        }
    }

    /// In a campaign, that is the next stage to clear.
    fn pick(&self, context: &Context) -> Pick {
        let mut stages = self.game.info.campaign.iter().flat_map(|campaign| campaign.numbers());
        let is_left = |stage: &u32| !context.records.progress.is_cleared(self.game.info.id, *stage);
        match self.mode {
            Mode::Classic => Pick::Classic,
            Mode::Campaign => Pick::Stage(stages.find(is_left).unwrap_or(1)),
            Mode::Daily => Pick::Daily(self.day.unwrap_or_else(Day::today)),
        }
    }

    fn change_demo(&mut self, context: &mut Context) {
        let demo = if self.mode == Mode::Classic {
            self.demo_on_map(context).inspect_err(|cause| context.notices.warn(cause))
        } else {
            let header = context.header(&self.game, self.pick(context), Difficulty::Easy);
            header.map(|header| Demo::of(self.game, &header))
        };
        self.demo = demo.unwrap_or_else(|_| Demo::new(self.game, context));
    }

    fn demo_on_map(&self, context: &mut Context) -> Result<Demo, String> {
        let map = match self.map_file() {
            None => self.game.built_in_map(self.map)?,
            Some(file) => Some(crate::records::read_map(&self.game, file, &mut Vec::new())?),
        };
        Demo::on_map(self.game, map, context).map_err(|cause| self.blame_map(cause))
    }

    fn blame_map(&self, cause: String) -> String {
        let file = self.map_file().filter(|_| self.mode == Mode::Classic);
        file.map_or(String::new(), |file| format!("{}: ", file.display())) + &cause
    }

    fn describe(&mut self, context: &mut Context) {
        let practice = self.mode == Mode::Classic && self.map_file().is_some();
        self.table =
            self.header(context, &mut Vec::new()).ok().map(|header| Table { practice, ..Table::of(&header) });
        self.about = modes::about(&self.game, self.pick(context), context);
    }

    /// What there is to beat, with its label.
    fn record(&self, context: &Context) -> [String; 2] {
        let info = self.game.info;
        if let Some(campaign) = info.campaign.filter(|_| self.mode == Mode::Campaign) {
            let won = context.records.progress.medals(info.id, campaign.numbers());
            return ["Medals".into(), format!("{won} of {}", campaign.stages.len() * 3)];
        }
        let rows = self.table.as_ref().map_or(&[][..], |table| context.records.tables.rows(table));
        [
            format!(
                "Best {}on {}",
                if self.mode == Mode::Daily { "today " } else { "" },
                self.difficulty.label()
            ),
            table::leader(rows),
        ]
    }

    fn map_names(&self) -> impl Iterator<Item = String> {
        let files =
            self.map_files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into());
        self.game.info.maps.iter().map(|(name, _)| (*name).to_owned()).chain(files)
    }

    fn remember_choices(&self, context: &mut Context) {
        let (game, map) = (self.game.info.id, self.map_names().nth(self.map));
        let choices =
            Choices { mode: self.mode, difficulty: self.difficulty, rivals: Whole(self.rivals), map };
        context.records.remember(move |recent| _ = recent.choices.insert(game.into(), choices.clone()));
    }

    fn map_file(&self) -> Option<&PathBuf> {
        self.map_files.get(self.map.checked_sub(self.game.info.maps.len())?)
    }

    fn items(&self) -> Vec<Item<Command>> {
        let info = self.game.info;
        let map_name = match self.map_file() {
            Some(file) => Some(file.file_stem().unwrap_or_default().to_string_lossy().into_owned()),
            None => info.maps.get(self.map).map(|(name, _)| (*name).to_owned()),
        };
        let is_generated =
            self.map_file().is_none() && info.maps.get(self.map).is_none_or(|(_, text)| text.is_none());
        let is_classic = self.mode == Mode::Classic;
        let items = [
            info.campaign.map(|_| Item::chooser("", "", Command::Mode)),
            self.suspended.as_ref().map(|Suspended { run, .. }| {
                Item::button(format!("Continue  ({})", progress(run)), Command::Continue)
            }),
            Some(Item::button("Start", Command::Start)),
            Some(Item::button("How to play", Command::Help)),
            Some(Item::chooser("Difficulty", self.difficulty.label(), Command::Difficulty)),
            map_name.filter(|_| is_classic).map(|name| Item::chooser("Map", name, Command::Map)),
            // A map brings its own rivals.
            (info.has_rivals && is_generated && is_classic)
                .then(|| Item::chooser("Rivals", self.rivals, Command::Rivals)),
            Some(Item::button("Scores", Command::Scores)),
            Some(Item::button("Back", Command::Back)),
        ];
        let count = items.iter().flatten().count() as f32;
        let step = (ROOM.size().y / count).floor().min(24.0);
        let top = (236.0 - count * step / 2.0).max(ROOM.min.y);
        lay_out(items.into_iter().flatten(), Rect::new(ROOM.min.x, top, 210.0, 21.0), Vec2::Y * step)
    }

    fn header(&self, context: &mut Context, warnings: &mut Vec<String>) -> Result<Header, String> {
        let mut header = context.header(&self.game, self.pick(context), self.difficulty)?;
        if self.mode != Mode::Classic {
            return Ok(header);
        }
        header.setup.rivals = self.rivals;
        match self.map_file() {
            None => header.setup.map = self.game.built_in_map(self.map)?,
            Some(file) => header.use_custom_map(crate::records::read_map(&self.game, file, warnings)?),
        }
        Ok(header)
    }

    fn start(&self, context: &mut Context) -> Transition {
        let game = self.game;
        if self.mode == Mode::Campaign {
            return Transition::Push(Route::Stages(game, self.difficulty, None));
        }
        let named = |cause| self.blame_map(cause);
        let mut warnings = Vec::new();
        let run =
            self.header(context, &mut warnings).and_then(|header| Run::start(&game, header).map_err(named));
        warnings.iter().for_each(|warning| context.notices.warn(warning));
        let Some(run) = context.or_warn(run) else { return Transition::Stay };
        Transition::start(run, self.suspended.clone(), context)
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

    /// Whether `press` is one of the many keys that start a game like Invaders.
    fn starts_at_once(&self, press: &Press) -> bool {
        let on_chooser = self.menu.focused(&self.items()).is_some_and(|item| item.value.is_some());
        let navigates = press.direction().is_some_and(|step| step.y != 0.0 || on_chooser);
        self.game.info.any_key_starts && press.counts_as_any_key() && !navigates
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let chosen = match event.fresh_press() {
            _ if event.is_back() => Some((Command::Back, 1)),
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
            Command::Scores => return Transition::Push(Route::Scores(self.table.clone())),
            Command::Back => return Transition::Back,
            Command::Mode => {
                let area = self.items()[0].area;
                let clicked =
                    matches!(event, Event::Release(_)).then(|| modes::at(area, context.devices.pointer));
                self.mode = clicked.unwrap_or(stepped(&Mode::ALL, &self.mode, step));
                self.change_demo(context);
            }
            Command::Difficulty => self.difficulty = stepped(&Difficulty::ALL, &self.difficulty, step),
            Command::Rivals => self.rivals = stepped(&[1, 2, 3], &self.rivals, step),
            Command::Map => {
                self.map = cycled(self.map, step, self.game.info.maps.len() + self.map_files.len());
                self.change_demo(context);
            }
        }
        self.remember_choices(context);
        self.describe(context);
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        let shown = self.table.as_ref().and_then(|table| table.day);
        if shown.is_some_and(|day| Pick::Daily(day) != self.pick(context)) {
            self.change_demo(context);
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
        self.describe(context);
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let info = self.game.info;
        self.demo.draw(list);
        list.discard(Layer::Hud);
        chrome::dim(list, 0.62);
        list.scope(info.id);
        let logo = list.size_of("logo");
        let scale = if logo.x <= 310.0 && logo.y <= 62.0 { 2.0 } else { 1.0 };
        list.sprite("logo", vec2(CANVAS.x / 2.0, 68.0)).scale(scale);

        let items = self.items();
        let (tabs, buttons) = items.split_at(usize::from(info.campaign.is_some()));
        tabs.iter()
            .for_each(|tabs| modes::draw(list, tabs.area, self.mode, self.menu.focus == Command::Mode));
        self.menu.draw(buttons, list, context);
        list.text_within(
            &self.about,
            vec2(CANVAS.x / 2.0, 128.0),
            620.0,
            Text::new(WHITE).centred().outline(),
        );
        let height = context.controls_height(info, self.mode, ROOM.size().y - 36.0) + 36.0;
        let area = Rect::new(306.0, (235.0 - height / 2.0).floor().max(ROOM.min.y), 258.0, height);
        chrome::panel(list, area);
        let controls = Rect { min: area.min + vec2(10.0, 31.0), max: area.max - vec2(8.0, 5.0) };
        context.draw_controls(list, info, self.mode, controls);
        list.rect(Rect::new(area.min.x + 8.0, area.min.y + 24.0, area.size().x - 16.0, 1.0), DUSK);
        let [label, best] = self.record(context);
        list.text(label, area.min + vec2(10.0, 9.0), Text::new(SILVER));
        list.text(best, vec2(area.max.x - 10.0, area.min.y + 9.0), Text::new(AMBER).right());
        let keys = match (info.any_key_starts, &self.suspended) {
            (true, None) => "Any key starts  ·  Esc Back",
            (true, Some(_)) => "Enter Choose  ·  Other keys Continue  ·  Esc Back",
            (false, _) => "Enter Choose  ·  Esc Back",
        };
        chrome::footer(list, context.hint(keys, "South Choose  ·  East Back"));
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
            title.menu.focus = Command::Map;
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
