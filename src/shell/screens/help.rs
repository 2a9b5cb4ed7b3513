//! How to play: the goal, the controls, and each thing in the game beside its picture.

use super::prelude::*;

const PICTURE: Vec2 = vec2(36.0, 26.0);

pub struct Help {
    game: Cartridge,
    menu: Menu<()>,
}

impl Help {
    pub fn new(game: Cartridge) -> Self {
        Self { game, menu: Menu::new(()) }
    }

    fn items() -> [Item<()>; 1] {
        [Item::button("Return", ()).at(Rect::new(270.0, 332.0, 100.0, 21.0))]
    }

    fn draw_legend(&self, list: &mut DrawList, area: Rect, clock: f32) {
        let legend = self.game.info.legend;
        let rows = legend.len().div_ceil(2).max(1);
        let cell = (area.size() - 12.0) / vec2(2.0, rows as f32);
        for (place, [sprite, name, sentence]) in legend.iter().enumerate() {
            let middle =
                (area.min + 6.0 + cell * vec2((place / rows) as f32, (place % rows) as f32 + 0.5)).floor();
            let size = list.size_of(sprite).max(Vec2::ONE);
            let picture = middle + Vec2::X * 22.0;
            let fit = (PICTURE / size).min_element();
            list.panel(Rect::around(picture, PICTURE + 6.0), DUSK.mix(NIGHT, 0.4), DUSK);
            list.frame(sprite, (clock * 4.0) as u32, picture).scale(if fit >= 1.0 {
                fit.floor().min(2.0)
            } else {
                fit
            });
            let width = cell.x - 52.0;
            let corner = middle + vec2(48.0, -(list.paragraph_height(sentence, width) / 2.0 + 4.0).floor());
            list.text(name, corner, Text::new(self.game.info.accent));
            list.paragraph(sentence, corner + Vec2::Y * 11.0, width, Text::new(SILVER));
        }
    }
}

impl Screen for Help {
    fn name(&self) -> &'static str {
        "help"
    }

    fn handle(&mut self, event: &Event, context: &mut Context) -> Transition {
        if event.is_back() || self.menu.handle(&Self::items(), event, context).is_some() {
            Transition::Back
        } else {
            Transition::Stay
        }
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let info = self.game.info;
        chrome::page(list, context, format_args!("How to play {}", info.title), info.accent);
        list.scope(info.id);
        let left = Rect::new(8.0, 36.0, 226.0, 290.0);
        let right = Rect::new(240.0, 36.0, 392.0, 290.0);
        chrome::panel(list, left);
        chrome::panel(list, right);
        let corner = left.min + 9.0;
        let width = left.size().x - 18.0;
        let below_goal =
            corner + Vec2::Y * (list.paragraph(info.goal, corner, width, Text::new(WHITE)) + 4.0);
        list.rect(Rect::new(below_goal.x, below_goal.y, width, 1.0), DUSK);
        context.draw_controls(list, info, below_goal + Vec2::Y * 7.0, width + 4.0);
        if !context.devices.on_pad {
            let shortcuts = "Ctrl+S Save · Ctrl+P Load · Ctrl+Q Quit";
            list.text(shortcuts, vec2(left.centre().x, left.max.y - 13.0), Text::new(STEEL).centred());
        }
        self.draw_legend(list, right, context.clock);
        self.menu.draw(&Self::items(), list, context);
    }

    fn game(&self, _: &Context) -> Option<Cartridge> {
        Some(self.game)
    }
}
