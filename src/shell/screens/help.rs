//! How to play: the goal, the controls, and each thing in the game beside its picture.

use super::prelude::*;
use crate::game::{Mode, Novelty};

const PICTURE: Vec2 = vec2(36.0, 26.0);
const ENTRIES_A_PAGE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Back,
    Page,
}

/// A sprite, a name and a sentence.
type Entry = [String; 3];

pub struct Help {
    game: Cartridge,
    /// Classic's, and then the campaign's.
    pages: Vec<Vec<Entry>>,
    page: usize,
    menu: Menu<Command>,
}

impl Help {
    /// It knows the stages that are open, and opens at the one that is being played.
    pub fn new(game: Cartridge, context: &Context) -> Self {
        let run = context
            .session
            .as_ref()
            .map(|session| &session.run)
            .filter(|run| run.header.setup.mode != Mode::Classic);
        let playing =
            run.map(|run| run.header.setup.stage.unwrap_or(run.state.game().headway().stages_cleared + 1));
        let chosen = context.records.recent().choices.get(game.info.id).filter(|_| context.session.is_none());
        let mut page = usize::from(chosen.is_some_and(|chosen| chosen.mode != Mode::Classic));
        let mut entries = Vec::new();
        for (stage, card) in (1..).zip(context.cards(&game)) {
            if playing == Some(stage) {
                page = 1 + entries.len() / ENTRIES_A_PAGE;
            }
            if playing >= Some(stage) || context.records.is_open(game.info.id, stage) {
                let entry =
                    |new: &Novelty| [new.sprite.handle().name(), &new.name, &new.about].map(String::from);
                entries.extend(card.introduces.iter().map(entry));
            }
        }
        let mut pages = vec![game.info.legend.iter().map(|entry| entry.map(String::from)).collect()];
        pages.extend(entries.chunks(ENTRIES_A_PAGE).map(<[Entry]>::to_vec));
        Self { game, page: page.min(pages.len() - 1), pages, menu: Menu::new(Command::Back) }
    }

    fn items(&self) -> Vec<Item<Command>> {
        let mut items = vec![Item::button("Back", Command::Back).at(Rect::new(270.0, 332.0, 100.0, 21.0))];
        let name = match (self.page, self.pages.len() - 1) {
            (_, 0) => return items,
            (0, _) => "Classic".into(),
            (_, 1) => "Campaign".into(),
            (page, pages) => format!("Campaign, {page} of {pages}"),
        };
        items.push(Item::chooser("", name, Command::Page).at(Rect::new(482.0, 332.0, 150.0, 21.0)));
        items
    }

    fn draw_legend(&self, list: &mut DrawList, area: Rect, clock: f32) {
        let legend = &self.pages[self.page];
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
        // Left and Right turn the page, wherever the focus is.
        let turn = event.fresh_press().and_then(Press::direction).filter(|step| step.x != 0.0);
        let turn = turn.map(|step| (Command::Page, step.x as i32));
        match turn.or_else(|| self.menu.handle(&self.items(), event, context)) {
            Some((Command::Page, step)) => self.page = cycled(self.page, step, self.pages.len()),
            None if !event.is_back() => {}
            _ => return Transition::Back,
        }
        Transition::Stay
    }

    fn draw(&self, list: &mut DrawList, context: &Context) {
        let info = self.game.info;
        chrome::page(list, context, format_args!("How to play {}", info.title), info.accent);
        list.scope(info.id);
        let left = Rect::new(8.0, 36.0, 226.0, 290.0);
        let right = Rect::new(240.0, 36.0, 392.0, 290.0);
        chrome::panel(list, left);
        chrome::panel(list, right);
        let goal = info.campaign.filter(|_| self.page > 0).map_or(info.goal, |campaign| campaign.goal);
        let corner = left.min + 9.0;
        let width = left.size().x - 18.0;
        let below_goal = corner + Vec2::Y * (list.paragraph(goal, corner, width, Text::new(WHITE)) + 4.0);
        list.rect(Rect::new(below_goal.x, below_goal.y, width, 1.0), DUSK);
        let mode = if self.page > 0 { Mode::Campaign } else { Mode::Classic };
        let room = Rect { min: below_goal + Vec2::Y * 7.0, max: left.max - vec2(5.0, 15.0) };
        context.draw_controls(list, info, mode, room);
        if !context.devices.on_pad {
            let [save, load, quit] = ['S', 'P', 'Q'].map(hints::shortcut);
            let shortcuts = format_args!("{save} Save · {load} Load · {quit} Quit");
            list.text(shortcuts, vec2(left.centre().x, left.max.y - 13.0), Text::new(STEEL).centred());
        }
        self.draw_legend(list, right, context.clock);
        self.menu.draw(&self.items(), list, context);
    }

    fn game(&self, _: &Context) -> Option<Cartridge> {
        Some(self.game)
    }
}
