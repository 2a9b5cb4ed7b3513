//! The stage map: a picture of each stage with its medals and best score, and what the chosen one holds.

use super::prelude::*;
use super::{demo::Demo, medals, modes::ENDLESS, table};
use crate::draw::Sprite;
use crate::game::{Card, Difficulty, Medal, Pick};
use crate::records::{Score, Suspended, Table};

const GRID: Rect = Rect::new(10.0, 40.0, 408.0, 264.0);
const DETAILS: Rect = Rect::new(424.0, 40.0, 206.0, 264.0);
const GAP: f32 = 6.0;
const SHUT: &str = "Clear an earlier stage to open this one, or open them all in Options";
const SHUT_ENDLESS: &str = "Clear this stage to open its Endless, or open them all in Options";
const PADLOCK: Sprite = Sprite::built_in("padlock");

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Stage(u32),
    Difficulty,
    Endless,
    FullRun,
    Ending,
    Back,
}

struct Stop {
    number: u32,
    card: Card,
    demo: Demo,
    table: Table,
}

pub struct StageMap {
    game: Cartridge,
    difficulty: Difficulty,
    stops: Vec<Stop>,
    /// The one whose details are shown, even while a button has the focus.
    chosen: u32,
    /// A chooser sets it. A button couldn't be reached by the arrows without choosing another stage on the way.
    is_endless: bool,
    menu: Menu<Command>,
}

impl StageMap {
    pub fn new(game: Cartridge, difficulty: Difficulty, pick: Option<Pick>, context: &mut Context) -> Self {
        context.records.refresh_progress();
        let cards = context.cards(&game);
        let stop = |(number, card)| {
            let mut header = context.header(&game, Pick::Stage(number), Difficulty::Easy).ok()?;
            header.seat(&game, context.players(game.info));
            let table = Table { practice: false, ..Table::of(&header) };
            Some(Stop { number, card, demo: Demo::of(game, &header), table })
        };
        let stops: Vec<_> = (1..).zip(cards).filter_map(stop).collect();
        let next = stops.iter().find(|stop| !context.records.progress.is_cleared(game.info.id, stop.number));
        let (chosen, is_endless) = match pick {
            Some(Pick::Stage(number)) => (number, false),
            Some(Pick::Endless(number)) => (number, true),
            _ => (next.map_or(1, |stop| stop.number), false),
        };
        Self { game, difficulty, stops, chosen, is_endless, menu: Menu::new(Command::Stage(chosen)) }
    }

    fn pick(&self, number: u32) -> Pick {
        if self.is_endless { Pick::Endless(number) } else { Pick::Stage(number) }
    }

    fn is_shut(&self, number: u32, context: &Context) -> bool {
        context.records.is_shut(self.game.info.id, self.pick(number))
    }

    fn why_shut(&self) -> &'static str {
        if self.is_endless { SHUT_ENDLESS } else { SHUT }
    }

    fn area_of(&self, number: u32) -> Rect {
        let columns = if self.stops.len() > 9 { 4 } else { 3 };
        let count = vec2(columns as f32, self.stops.len().div_ceil(columns).max(2) as f32);
        let step = ((GRID.size() + GAP) / count).floor();
        let place = number as usize - 1;
        let min = GRID.min + step * vec2((place % columns) as f32, (place / columns) as f32);
        Rect { min, max: min + step - GAP }
    }

    fn buttons(&self, context: &Context) -> Vec<Item<Command>> {
        let info = self.game.info;
        let has_ended = context.records.progress.is_cleared(info.id, self.stops.len() as u32);
        let mode = if self.is_endless { "Endless" } else { "Campaign" };
        let buttons = [
            info.has_endless().then(|| Item::chooser("", mode, Command::Endless)),
            info.campaign
                .filter(|campaign| campaign.has_full_run)
                .map(|_| Item::button("Full run", Command::FullRun)),
            Some(
                Item::button("Ending", Command::Ending)
                    .disabled_if(!has_ended, "Clear the last stage to see it"),
            ),
            Some(Item::button("Back", Command::Back)),
        ];
        let step = if buttons.iter().all(Option::is_some) { 103.0 } else { 138.0 };
        let mut items =
            lay_out(buttons.into_iter().flatten(), Rect::new(10.0, 313.0, step - GAP, 21.0), Vec2::X * step);
        let difficulty = Item::chooser("Difficulty", self.difficulty.label(), Command::Difficulty);
        items.push(difficulty.at(Rect::new(DETAILS.min.x, 313.0, DETAILS.size().x, 21.0)));
        items
    }

    fn items(&self, context: &Context) -> Vec<Item<Command>> {
        let stage = |&Stop { number, .. }: &Stop| {
            let item = Item::button("", Command::Stage(number)).at(self.area_of(number));
            item.disabled_if(self.is_shut(number, context), self.why_shut())
        };
        self.stops.iter().map(stage).chain(self.buttons(context)).collect()
    }

    fn start(&self, pick: Pick, context: &mut Context) -> Transition {
        let run = context.start(&self.game, pick, self.difficulty);
        let Some(run) = context.or_warn(run) else { return Transition::Stay };
        let suspended =
            context.records.read(|storage, notices| Suspended::find(storage, &self.game, notices));
        Transition::start(run, suspended, context)
    }

    fn rows<'a>(&self, stop: &Stop, endless: bool, context: &'a Context) -> &'a [Score] {
        context.records.tables.rows(&Table { difficulty: self.difficulty, endless, ..stop.table.clone() })
    }

    fn draw_stop(&self, list: &mut DrawList, stop: &Stop, context: &Context) {
        let (info, area) = (self.game.info, self.area_of(stop.number));
        let has_focus = self.menu.focus == Command::Stage(stop.number);
        if has_focus {
            list.panel(area.grown(2.0), AMBER, YELLOW);
        }
        list.panel(area, NIGHT, if stop.number == self.chosen { YELLOW } else { SLATE });
        let picture = Rect { max: area.max - Vec2::Y * 34.0, ..area }.grown(-2.0);
        list.group(picture, (picture.size() / CANVAS).max_element(), |list| {
            stop.demo.draw(list);
            list.discard(Layer::Hud);
        });
        let is_open = !self.is_shut(stop.number, context);
        if !is_open {
            list.rect(picture, INK.faded(0.55));
            list.add(PADLOCK, picture.centre().floor());
        }
        let name = format!("{}. {}", stop.number, stop.card.name);
        let style = Text::new(if is_open { WHITE } else { STEEL });
        list.text_within(&name, vec2(area.min.x + 5.0, picture.max.y + 4.0), area.size().x - 10.0, style);
        for (medal, left) in Medal::ALL.into_iter().zip([11.5, 27.5, 43.5]).filter(|_| !self.is_endless) {
            let is_won = context.records.progress.medal(info.id, stop.number, medal).is_some();
            medals::draw(list, medal, vec2(area.min.x + left, area.max.y - 12.0), is_won);
        }
        if let Some(best) = self.rows(stop, self.is_endless, context).first() {
            let used = list.text(best.score, area.max - vec2(5.0, 15.0), Text::new(AMBER).right());
            if let Some(reached) = best.reached.as_deref().filter(|_| self.is_endless) {
                let at = vec2(area.min.x + 5.0, area.max.y - 15.0);
                list.text_within(reached, at, area.size().x - 14.0 - used, Text::new(SILVER));
            }
        }
    }

    fn draw_details(&self, list: &mut DrawList, stop: &Stop, context: &Context) {
        let (info, card, inner) = (self.game.info, &stop.card, DETAILS.grown(-8.0));
        let width = inner.size().x;
        chrome::panel(list, DETAILS);
        list.text_within(&card.name, inner.min, width, Text::new(info.accent).scale(2.0).shadow());
        list.paragraph(&card.about, inner.min + Vec2::Y * 22.0, width, Text::new(SILVER));
        list.scope(info.id);
        for (place, novelty) in card.introduces.iter().take(6).enumerate() {
            let at = inner.min + vec2(width / 2.0 * (place % 2) as f32, 92.0 + 21.0 * (place / 2) as f32);
            let fit = (vec2(24.0, 20.0) / list.size(novelty.sprite.handle()).max(Vec2::ONE)).min_element();
            list.add(novelty.sprite.frame((context.clock * 4.0) as u32), at + Vec2::X * 12.0)
                .scale(fit.min(1.0));
            list.text_within(&novelty.name, at + vec2(28.0, -4.0), width / 2.0 - 30.0, Text::new(WHITE));
        }
        if !card.introduces.is_empty() {
            list.text("New here", inner.min + Vec2::Y * 70.0, Text::new(STEEL));
        }
        let best = |endless| table::leader(self.rows(stop, endless, context));
        let facts = [
            card.boss.as_ref().map(|boss| ("Boss".into(), boss.to_string())),
            Some((table::best_label("", stop.table.players, self.difficulty), best(false))),
            info.has_endless().then(|| ("Endless best".into(), best(true))),
        ];
        let tops = if info.has_endless() { &[148.0, 160.0, 172.0][..] } else { &[152.0, 167.0] };
        for (fact, &top) in facts.into_iter().zip(tops) {
            let Some((name, value)) = fact else { continue };
            list.text(name, inner.min + Vec2::Y * top, Text::new(STEEL));
            list.text(value, vec2(inner.max.x, inner.min.y + top), Text::new(AMBER).right());
        }
        let tasks = Rect { min: vec2(inner.min.x, inner.max.y - 3.0 * medals::ROW_HEIGHT), ..inner };
        list.rect(Rect::new(tasks.min.x, tasks.min.y - 6.0, width, 1.0), DUSK);
        for medal in Medal::ALL {
            let won_on = context.records.progress.medal(info.id, stop.number, medal);
            medals::draw_row(
                list,
                tasks,
                card,
                medal,
                won_on.is_some(),
                won_on.map_or("", Difficulty::label),
            );
        }
    }
}

impl Screen for StageMap {
    fn name(&self) -> &'static str {
        "stages"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let items = self.items(context);
        let pointed =
            self.stops.iter().find(|stop| self.area_of(stop.number).contains(context.devices.pointer));
        if let (Event::Pointer(_), Some(stop)) = (event, pointed) {
            self.menu.focus = Command::Stage(stop.number);
        }
        let chosen = match event.fresh_press() {
            _ if event.is_back() => Some((Command::Back, 1)),
            Some(press)
                if self.game.info.has_endless()
                    && (press.letter == Some('e') || press.trigger == Trigger::PadNorth) =>
            {
                context.play_sound("step");
                Some((Command::Endless, 1))
            }
            _ => self.menu.handle(&items, event, context),
        };
        if let Command::Stage(number) = self.menu.focus {
            self.chosen = number;
        }
        match chosen {
            None => Transition::Stay,
            Some((Command::Stage(number), _)) => self.start(self.pick(number), context),
            Some((Command::Endless, _)) => {
                self.is_endless ^= true;
                Transition::Stay
            }
            Some((Command::FullRun, _)) => self.start(Pick::FullRun, context),
            Some((Command::Ending, _)) => Transition::Push(Route::Ending(self.game)),
            Some((Command::Back, _)) => Transition::Home(Some(Route::Title(self.game))),
            Some((Command::Difficulty, step)) => {
                self.difficulty = stepped(&Difficulty::ALL, &self.difficulty, step);
                let (game, difficulty) = (self.game.info.id, self.difficulty);
                context.records.remember(move |recent| {
                    recent.choices.entry(game.into()).or_default().difficulty = difficulty
                });
                Transition::Stay
            }
        }
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        for stop in &mut self.stops {
            let plays = stop.number == self.chosen && context.records.is_open(self.game.info.id, stop.number);
            stop.demo.advance(if plays { seconds } else { 0.0 }, context);
        }
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let info = self.game.info;
        let mode = if self.is_endless { "endless" } else { "campaign" };
        chrome::page(list, context, format_args!("{} {mode}", info.title), info.accent);
        let won = context.records.progress.medals(info.id, 1..=self.stops.len() as u32);
        let width = list.text(
            format_args!("{won} of {}", self.stops.len() * 3),
            vec2(628.0, 17.0),
            Text::new(AMBER).right(),
        );
        list.add(medals::MEDAL, vec2(616.5 - width, 20.0));
        self.stops.iter().for_each(|stop| self.draw_stop(list, stop, context));
        if let Some(stop) = self.stops.iter().find(|stop| stop.number == self.chosen) {
            self.draw_details(list, stop, context);
        }
        self.menu.draw(&self.buttons(context), list, context);
        let play = Hint::CHOOSE.to("Play");
        let keys: &[Hint] = match self.menu.attended(&self.items(context), context) {
            Command::Stage(number) if self.is_shut(number, context) => &[Hint::note(self.why_shut())],
            Command::Stage(_) if info.has_endless() => {
                &[play, Hint::new("E", hints::NORTH, "Campaign or Endless")]
            }
            Command::Stage(_) => &[play],
            Command::Endless if self.is_endless => &[Hint::note(ENDLESS)],
            Command::Endless | Command::Difficulty => &[Hint::CHANGE],
            Command::FullRun => &[Hint::note("Every stage in turn, on one set of lives")],
            Command::Ending | Command::Back => &[Hint::CHOOSE],
        };
        chrome::footer(list, context, &[keys, &[Hint::BACK]].concat());
    }

    fn game(&self, _: &Context) -> Option<Cartridge> {
        Some(self.game)
    }
}
