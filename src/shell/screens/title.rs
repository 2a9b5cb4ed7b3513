//! A game's title screen, where a run is set up.

use super::demo::Demo;
use super::prelude::*;
use crate::game::Difficulty;
use crate::records::{Choices, Suspended, Table};
use crate::run::{Header, Run};
use crate::shell::route::Question;
use crate::shell::runs::progress;
use crate::sim::Whole;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
enum Command {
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
    difficulty: Difficulty,
    rivals: u32,
    /// A place among the built-in maps, and then the files.
    map: usize,
    map_files: Vec<PathBuf>,
    rules: String,
    /// The run that Continue offers.
    suspended: Option<Suspended>,
}

impl Title {
    pub fn new(game: Cartridge, context: &mut Context) -> Self {
        let mut title = Self {
            game,
            demo: Demo::new(game, context),
            menu: Menu::new(Command::Continue),
            difficulty: Difficulty::default(),
            rivals: 1,
            map: 0,
            map_files: context
                .records
                .read(|storage, notices| storage.list("maps", game.info.map_endings, notices)),
            rules: crate::json::digest(&game.shipped_tuning().unwrap_or_default()),
            suspended: None,
        };
        if let Some(Choices { difficulty, rivals: Whole(rivals), map }) =
            context.records.recent().choices.get(game.info.id)
        {
            (title.difficulty, title.rivals) = (*difficulty, *rivals);
            let place = title.map_names().position(|name| Some(name) == *map);
            title.map = place.unwrap_or(0);
        }
        title
    }

    /// The screen as it stood before `header`'s run, for a capture.
    pub fn for_capture(game: Cartridge, header: &Header, context: &mut Context) -> Self {
        let built_in = header.built_in_map_place(&game);
        Self {
            demo: Demo::of(game, header),
            difficulty: header.setup.difficulty,
            rivals: header.setup.rivals,
            map: built_in.unwrap_or(game.info.maps.len()),
            // A header keeps a custom map's contents, but not its file's name.
            map_files: if built_in.is_some() { Vec::new() } else { vec!["Custom".into()] },
            ..Self::new(game, context)
        }
    }

    fn table(&self) -> Table {
        Table {
            game: self.game.info.id.into(),
            difficulty: self.difficulty,
            rules: self.rules.clone(),
            ..Table::default()
        }
    }

    fn map_names(&self) -> impl Iterator<Item = String> {
        let files =
            self.map_files.iter().map(|file| file.file_name().unwrap_or_default().to_string_lossy().into());
        self.game.info.maps.iter().map(|(name, _)| (*name).to_owned()).chain(files)
    }

    fn remember_choices(&self, context: &mut Context) {
        let (game, map) = (self.game.info.id, self.map_names().nth(self.map));
        let choices = Choices { difficulty: self.difficulty, rivals: Whole(self.rivals), map };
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
        let items = [
            self.suspended.as_ref().map(|Suspended { run, .. }| {
                Item::button(format!("Continue  ({})", progress(run)), Command::Continue)
            }),
            Some(Item::button("Start", Command::Start)),
            Some(Item::button("How to play", Command::Help)),
            Some(Item::chooser("Difficulty", self.difficulty.label(), Command::Difficulty)),
            map_name.map(|name| Item::chooser("Map", name, Command::Map)),
            // A map brings its own rivals.
            (info.has_rivals && is_generated).then(|| Item::chooser("Rivals", self.rivals, Command::Rivals)),
            Some(Item::button("Scores", Command::Scores)),
            Some(Item::button("Back", Command::Back)),
        ];
        let top = 236.0 - items.iter().flatten().count() as f32 * 12.0;
        lay_out(items.into_iter().flatten(), Rect::new(76.0, top, 210.0, 21.0), Vec2::Y * 24.0)
    }

    fn header(&self, context: &mut Context) -> Result<Header, String> {
        let mut header = context.header(&self.game, self.difficulty)?;
        header.setup.rivals = self.rivals;
        match self.map_file() {
            None => header.setup.map = self.game.built_in_map(self.map)?,
            Some(file) => {
                let mut warnings = Vec::new();
                header.use_custom_map(crate::records::read_map(&self.game, file, &mut warnings)?);
                warnings.iter().for_each(|warning| context.notices.warn(warning));
            }
        }
        Ok(header)
    }

    fn start(&self, context: &mut Context) -> Transition {
        let game = self.game;
        let named = |cause: String| {
            self.map_file().map_or(String::new(), |file| format!("{}: ", file.display())) + &cause
        };
        let run = self.header(context).and_then(|header| Run::start(&game, header).map_err(named));
        let Some(run) = context.or_warn(run) else { return Transition::Stay };
        let Some(suspended) = self.suspended.clone() else { return Transition::play(run, false) };
        Transition::Push(Route::Confirm(Question {
            heading: "Start a new run?",
            consequence: context.fate_of(&suspended.run),
            no: "Keep it",
            yes: "Start anew",
            accent: game.info.accent,
            on_yes: Some(Box::new(move |context| {
                if let Some(file) = context.records.read(|storage, _| suspended.claim(storage)) {
                    context.throw_away(*suspended.run, file);
                }
                Transition::play(run, false)
            })),
        }))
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
            Command::Scores => return Transition::Push(Route::Scores(Some(self.table()))),
            Command::Back => return Transition::Back,
            Command::Difficulty => self.difficulty = stepped(&Difficulty::ALL, &self.difficulty, step),
            Command::Rivals => self.rivals = stepped(&[1, 2, 3], &self.rivals, step),
            Command::Map => {
                self.map = cycled(self.map, step, self.game.info.maps.len() + self.map_files.len())
            }
        }
        self.remember_choices(context);
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        self.demo.advance(seconds, context);
        Transition::Stay
    }

    fn enter(&mut self, context: &mut Context) {
        self.suspended =
            context.records.read(|storage, notices| Suspended::find(storage, &self.game, notices));
        if self.suspended.is_none() && self.menu.focus == Command::Continue {
            self.menu.focus = Command::Start;
        }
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

        self.menu.draw(&self.items(), list, context);
        let height = context.controls_height(info) + 36.0;
        let area = Rect::new(306.0, (235.0 - height / 2.0).floor(), 258.0, height);
        chrome::panel(list, area);
        context.draw_controls(list, info, area.min + vec2(10.0, 31.0), area.size().x - 18.0);
        list.rect(Rect::new(area.min.x + 8.0, area.min.y + 24.0, area.size().x - 16.0, 1.0), DUSK);
        let label = format_args!("Best on {}", self.difficulty.label());
        list.text(label, area.min + vec2(10.0, 9.0), Text::new(SILVER));
        let best = context.records.tables.rows(&self.table()).first();
        let best =
            best.map_or("none yet".into(), |best| format!("{}  {}", String::from(best.initials), best.score));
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
