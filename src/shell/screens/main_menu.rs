//! The main menu: a row of cards, with the chosen game playing itself. Left alone, it runs demos.

use super::prelude::*;
use super::{demo::Demo, medals};
use crate::draw::Atlas;
use crate::draw::Sprite;
use crate::records::Table;

const IDLE_SECONDS: f32 = 60.0;
const SECONDS_A_DEMO: f32 = 25.0;
const ROW: Rect = Rect::new(8.0, 70.0, 624.0, 200.0);
const GAP: f32 = 5.0;
const NAME: Sprite = Sprite::built_in("coinop");
const COIN: Sprite = Sprite::built_in("coin");
const EMBLEM_SIDE: f32 = 54.0;
/// An open card shows its whole game at half size.
const PICTURE: Vec2 = vec2(320.0, 180.0);

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Card(usize),
    Online,
    Scores,
    Options,
    Quit,
}

pub struct MainMenu {
    demos: Vec<Demo>,
    /// How far each card is open, from 0 to 1. They always add up to 1.
    openness: Vec<f32>,
    chosen: usize,
    /// A card shows the best ranked score on Medium under the shipped rules, for as many as have joined.
    tables: Vec<Option<Table>>,
    menu: Menu<Command>,
    idle: f32,
}

impl MainMenu {
    pub fn new(context: &mut Context) -> Self {
        let games = context.catalogue.clone();
        let chosen = context.current_game();
        Self {
            demos: games.iter().map(|game| Demo::new(*game, context)).collect(),
            openness: (0..games.len()).map(|card| f32::from(card == chosen)).collect(),
            chosen,
            tables: Self::tables(context),
            menu: Menu::new(Command::Card(chosen)),
            idle: 0.0,
        }
    }

    fn tables(context: &Context) -> Vec<Option<Table>> {
        let table = |game: &Cartridge| {
            let mut header = crate::run::Header::new(game, 0, Default::default()).ok()?;
            header.seat(game, context.players(game.info));
            Some(Table::of(&header))
        };
        context.catalogue.iter().map(table).collect()
    }

    pub fn choose(&mut self, card: usize) {
        self.chosen = card;
        self.menu.focus = Command::Card(card);
    }

    fn cards(&self) -> impl Iterator<Item = Rect> {
        let others = self.demos.len().saturating_sub(1) as f32;
        let open = PICTURE.x + 4.0;
        let shut = ((ROW.size().x - open) / others.max(1.0) - GAP).floor().min(90.0);
        let mut left = ((CANVAS.x - open - others * (shut + GAP)) / 2.0).floor();
        self.openness.iter().map(move |openness| {
            let card = Rect::new(left, ROW.min.y, shut + (open - shut) * openness, ROW.size().y);
            left = card.max.x + GAP;
            card
        })
    }

    fn buttons() -> Vec<Item<Command>> {
        let buttons = [
            ("Scores", Command::Scores),
            ("Options", Command::Options),
            ("Play online", Command::Online),
            ("Quit", Command::Quit),
        ];
        lay_out(
            buttons.map(|(label, command)| Item::button(label, command)),
            Rect::new(118.0, 314.0, 94.0, 21.0),
            Vec2::X * 103.0,
        )
    }

    fn items(&self) -> Vec<Item<Command>> {
        let cards =
            self.cards().enumerate().map(|(card, area)| Item::button("", Command::Card(card)).at(area));
        cards.chain(Self::buttons()).collect()
    }

    /// The demo that fills the screen, once the cabinet has been left alone.
    fn attract_demo(&self) -> Option<usize> {
        let turn = ((self.idle - IDLE_SECONDS) / SECONDS_A_DEMO) as usize;
        (self.idle >= IDLE_SECONDS && !self.demos.is_empty()).then(|| (self.chosen + turn) % self.demos.len())
    }

    fn draw_card(&self, list: &mut DrawList, card: usize, area: Rect, context: &Context) {
        let demo = &self.demos[card];
        let openness = self.openness[card];
        let info = demo.game.info;
        let is_chosen = card == self.chosen;
        let has_focus = self.menu.focus == Command::Card(card);
        list.panel(
            area,
            if has_focus { info.accent } else { DUSK },
            if is_chosen { info.accent } else { SLATE },
        );
        let picture = Rect::new(area.min.x + 2.0, area.min.y + 2.0, area.size().x - 4.0, PICTURE.y);
        list.group(picture, PICTURE.x / CANVAS.x, |list| {
            if openness > 0.5 {
                demo.draw_with_cursor(list);
            } else {
                demo.draw(list);
                list.discard(Layer::Hud);
            }
        });
        // A shut card shows the first thing in the game's legend.
        let shut = (1.0 - openness * 2.0).max(0.0);
        list.rect(picture, INK.faded(0.35 * shut));
        if let Some([emblem, ..]) = info.legend.first().filter(|_| shut > 0.0) {
            list.scope(info.id);
            let scale = (EMBLEM_SIDE / list.size_of(emblem).max_element()).min(3.0);
            list.glow(picture.centre(), 30.0, info.accent.faded(0.6 * shut));
            list.sprite(emblem, picture.centre())
                .scale(if scale > 1.0 { (scale * 2.0).floor() / 2.0 } else { scale } * shut);
        }
        if let Some(campaign) = info.campaign {
            let won = context.records.progress.medals(info.id, campaign.numbers());
            let count = format!("{won}/{}", campaign.stages.len() * 3);
            let badge =
                Rect::new(picture.min.x + 3.0, picture.max.y - 25.0, list.text_width(&count) + 27.0, 22.0);
            list.panel(badge, INK.faded(0.85), SLATE);
            list.add(medals::MEDAL, badge.min + vec2(10.5, 11.0));
            list.text(count, badge.min + vec2(22.0, 8.0), Text::new(AMBER));
        }
        let ink = if has_focus { INK } else { SILVER };
        let is_cramped = list.text_width(info.title) > area.size().x - 4.0;
        let name = info.title.rsplit(' ').next().filter(|_| is_cramped);
        let at = vec2(area.centre().x.floor(), picture.max.y + 5.0);
        list.text_within(name.unwrap_or(info.title), at, area.size().x - 4.0, Text::new(ink).centred());
    }
}

impl Screen for MainMenu {
    fn name(&self) -> &'static str {
        if self.attract_demo().is_some() { "demo" } else { "menu" }
    }

    /// Most notices come at launch, and shouldn't hide the logo.
    fn notices_top(&self, _: &Context) -> f32 {
        ROW.min.y + 18.0
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        let was_in_attract_mode = self.attract_demo().is_some();
        if matches!(event, Event::Press(_) | Event::Pointer(_)) {
            self.idle = 0.0;
        }
        let on_cards = matches!(self.menu.focus, Command::Card(_));
        let pointed = self.cards().position(|card| card.contains(context.devices.pointer));
        let direction = if let Event::Press(press) = event { press.direction() } else { None };
        let digit = match event.fresh_press().map(|press| press.trigger.on_top_row()) {
            Some(Trigger::Digit(digit)) => Some(usize::from(digit)),
            _ => None,
        };
        let mut command = None;
        match (event, direction, digit) {
            _ if was_in_attract_mode => {}
            // Only once the cards have come to rest, or they would chase the pointer along the row.
            (Event::Pointer(_), ..) if self.openness.get(self.chosen) > Some(&0.9) => {
                pointed.into_iter().for_each(|card| self.choose(card));
            }
            (_, Some(step), _) if on_cards == (step.y == 0.0) => {
                self.choose(cycled(self.chosen, step.x as i32, self.demos.len()));
                context.play_sound("move");
            }
            (.., Some(digit)) => command = digit.checked_sub(1).map(Command::Card),
            _ => command = self.menu.handle(&self.items(), event, context).map(|(command, _)| command),
        }
        // Enter would then end the program, with no question asked.
        if on_cards && direction.is_some() && self.menu.focus == Command::Quit {
            self.menu.focus = Command::Options;
        }
        if let Some(Command::Card(card)) = command.or(Some(self.menu.focus))
            && card < self.demos.len()
        {
            self.choose(card);
        }
        match command {
            Some(Command::Card(card)) if card == self.chosen => {
                let game = context.catalogue[card];
                context.records.remember(move |recent| recent.game = game.info.id.into());
                Transition::Push(Route::Title(game))
            }
            Some(Command::Scores) => {
                Transition::Push(Route::Scores(self.tables.get(self.chosen).cloned().flatten()))
            }
            Some(Command::Online) => {
                Transition::Push(Route::Online(context.catalogue.get(self.chosen).copied()))
            }
            Some(Command::Options) => Transition::Push(Route::Options),
            Some(Command::Quit) => {
                context.quit = true;
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn advance(&mut self, seconds: f32, context: &mut Context) -> Transition {
        self.idle += seconds;
        let playing = self.attract_demo().unwrap_or(self.chosen);
        let settled = self.openness.get(self.chosen) > Some(&0.998);
        for (card, (demo, openness)) in self.demos.iter_mut().zip(&mut self.openness).enumerate() {
            let ease = if settled { 1.0 } else { (seconds * 14.0).min(1.0) };
            *openness += (f32::from(card == self.chosen) - *openness) * ease;
            demo.advance(if card == playing { seconds } else { 0.0 }, context);
        }
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        if let Some(demo) = self.attract_demo().map(|card| &self.demos[card]) {
            demo.draw_with_cursor(list);
            chrome::dim(list, 0.0);
            let invitation = if context.devices.on_pad { "Press any button" } else { "Press any key" };
            list.banner(Rect::new(0.0, 270.0, CANVAS.x, 44.0), demo.game.info.title, invitation, 0.5);
            return;
        }
        let info = self.demos.get(self.chosen).map(|demo| demo.game.info);
        chrome::backdrop(list, context.clock, info.map_or(SKY, |info| info.accent));
        list.glow(vec2(CANVAS.x / 2.0, 36.0), 1.0, ORANGE.faded(0.35)).size(vec2(380.0, 100.0));
        list.add(NAME, vec2(CANVAS.x / 2.0 + 0.5, 36.5));
        for side in [-1.0, 1.0] {
            list.add(COIN.frame((context.clock * 7.0) as u32), vec2(CANVAS.x / 2.0 + side * 118.0, 35.0))
                .scale(2.0);
        }
        self.cards().enumerate().for_each(|(card, area)| self.draw_card(list, card, area, context));
        list.text(
            info.map_or("", |info| info.tagline),
            vec2(CANVAS.x / 2.0, 275.0),
            Text::new(WHITE).centred().shadow(),
        );
        let table = self.tables.get(self.chosen).and_then(Option::as_ref);
        if let Some(best) = table.and_then(|table| context.records.tables.rows(table).first()) {
            let words = format_args!("Best: {} by {}", best.score, String::from(best.initials));
            list.text(words, vec2(CANVAS.x / 2.0, 295.0), Text::new(AMBER).centred().shadow());
        }
        self.menu.draw(&Self::buttons(), list, context);
        let [arrows, enter] = match self.menu.focus {
            Command::Card(_) => [Hint::CHANGE.to("Pick a game"), Hint::CHOOSE.to("Play")],
            _ => [Hint::new("↑", "↑", "Games"), Hint::CHOOSE],
        };
        let keys = [arrows, enter, Hint::new("F11", "", "Fullscreen"), Hint::new("M", "", "Mute")];
        chrome::footer(list, context, &keys);
    }

    fn enter(&mut self, context: &mut Context) {
        self.tables = Self::tables(context);
        self.idle = 0.0;
    }

    fn game(&self, _: &Context) -> Option<Cartridge> {
        self.demos.get(self.chosen).map(|demo| demo.game)
    }

    fn cursor(&self, context: &Context) -> Option<&'static str> {
        (context.devices.on_mouse && self.attract_demo().is_none()).then_some(Atlas::SHARED)
    }

    fn music(&self, _: &Context) -> Option<Option<Music>> {
        Some(Some((Atlas::SHARED, "")))
    }
}
