//! A campaign's ending: the game's own scene, its epilogue, and the credits.

use super::prelude::*;

/// The player may still be firing.
const IGNORE_INPUT_SECONDS: f32 = 2.0;
const PAGE_SECONDS: f32 = 9.0;
const PANEL: Rect = Rect::new(372.0, 36.0, 252.0, 288.0);
const CREDITS: [[&str; 2]; 3] = [
    ["Design, code, art and music", "The Coinop developers"],
    ["Built with", "Rust, winit, hecs, wgpu and kira"],
    ["And at the controls", "You. Thank you for playing"],
];

#[derive(Clone, Copy)]
enum Page {
    Epilogue,
    Cast,
    Credits,
}

pub struct Ending {
    game: Cartridge,
    /// Each stage's name, and its boss's.
    cast: Vec<[String; 2]>,
    age: f32,
}

impl Ending {
    pub fn new(game: Cartridge, context: &Context) -> Self {
        let cards = context.cards(&game).into_iter();
        let cast = cards.map(|card| [card.name.to_string(), card.boss.as_deref().unwrap_or_default().into()]);
        Self { game, cast: cast.collect(), age: 0.0 }
    }

    pub fn at(self, age: f32) -> Self {
        Self { age, ..self }
    }

    /// With how long it has been up.
    fn page(&self) -> (Page, f32) {
        let turned = ((self.age / PAGE_SECONDS) as usize).min(2);
        ([Page::Epilogue, Page::Cast, Page::Credits][turned], self.age - turned as f32 * PAGE_SECONDS)
    }
}

impl Screen for Ending {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn handle(&mut self, event: &Event, _: &mut Context) -> Transition {
        match self.page() {
            _ if event.fresh_press().is_none() => {}
            _ if event.is_back() => return Transition::Back,
            (Page::Epilogue, shown) if shown < IGNORE_INPUT_SECONDS => {}
            (Page::Credits, _) => return Transition::Back,
            (_, shown) => self.age += PAGE_SECONDS - shown + 0.01,
        }
        Transition::Stay
    }

    fn advance(&mut self, seconds: f32, _: &mut Context) -> Transition {
        self.age += seconds;
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let info = self.game.info;
        chrome::backdrop(list, context.clock, info.accent);
        list.settle();
        list.scope(info.id);
        list.time(self.age);
        (self.game.draw_ending)(list, self.age);
        chrome::dim(list, 0.0);
        chrome::panel(list, PANEL);
        let (page, shown) = self.page();
        // Lines arrive one after another.
        let style = |colour: Colour, line: usize| Text::new(colour.faded((shown - line as f32 * 0.25) * 3.0));
        let (inner, middle) = (PANEL.grown(-16.0), PANEL.centre().x);
        let heading = ["The end", "Along the way", info.title][page as usize];
        list.text(heading, vec2(middle, inner.min.y), style(YELLOW, 0).scale(2.0).centred().shadow());
        let top = inner.min.y + 36.0;
        match page {
            Page::Epilogue => {
                let epilogue = info.campaign.map_or("", |campaign| campaign.epilogue);
                let mut corner = vec2(inner.min.x, top);
                for (place, part) in epilogue.lines().enumerate() {
                    corner.y +=
                        list.paragraph(part, corner, inner.size().x, style(WHITE, 1 + place * 5)) + 12.0;
                }
            }
            Page::Cast => {
                let spacing = ((inner.max.y - top) / self.cast.len().max(1) as f32).floor().min(32.0);
                for (row, [stage, boss]) in self.cast.iter().enumerate() {
                    let y = top + spacing * row as f32;
                    list.text(stage, vec2(inner.min.x, y), style(SILVER, row + 1));
                    list.text(boss, vec2(inner.max.x, y), style(info.accent, row + 1).right());
                }
            }
            Page::Credits => {
                for (row, [part, who]) in CREDITS.into_iter().enumerate() {
                    let at = vec2(middle, top + 16.0 + 60.0 * row as f32);
                    list.text(part, at, style(STEEL, 1 + row * 3).centred());
                    list.text(who, at + Vec2::Y * 14.0, style(WHITE, 2 + row * 3).centred());
                }
            }
        }
        let next =
            Hint::new(if context.devices.on_mouse { "Click" } else { "Any key" }, hints::SOUTH, "Next");
        context.draw_hints(list, &[next, Hint::BACK.to("Skip")], vec2(middle, PANEL.max.y - 19.0));
    }

    fn music(&self, _: &Context) -> Option<Option<Music>> {
        Some(Some((self.game.info.id, "ending")))
    }
}
