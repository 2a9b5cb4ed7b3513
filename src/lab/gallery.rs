//! Every material, a user's too, at a few amounts and with one that swells and fades.

use crate::draw::palette::*;
use crate::draw::{DrawList, Material, Sprite, Text};
use crate::shader::SHIPPED_MATERIALS;
use crate::sim::{Rect, Vec2, vec2};

const HEADING: f32 = 15.0;
const ROW_HEIGHT: f32 = 42.0;
const AMOUNTS: [f32; 4] = [0.25, 0.5, 0.75, 1.0];
/// The owner and name of each thing that they can be tried on, and its scale.
pub const MODELS: [(&str, &str, f32); 4] = [
    ("invaders", "brute", 1.5),
    ("invaders", "bunker", 1.5),
    ("starrun", "ship", 1.0),
    ("ducks", "mallard", 1.0),
];

#[derive(Default)]
pub struct Gallery {
    materials: Vec<String>,
    area: Rect,
    first_row: usize,
    pub model: usize,
}

impl Gallery {
    /// A user's own come after the shipped ones, so it scrolls to the end when there are more.
    pub fn show(&mut self, materials: Vec<String>) {
        if materials.len() > self.materials.len().max(SHIPPED_MATERIALS.len()) {
            self.first_row = materials.len();
        }
        self.materials = materials;
    }

    /// Takes as many whole rows as fit in `room`.
    pub fn fit(&mut self, room: Rect) {
        self.area = room;
        self.area.max.y = room.min.y + HEADING + ROW_HEIGHT * self.rows() as f32 + 1.0;
        self.scroll(0);
    }

    fn rows(&self) -> usize {
        ((self.area.size().y - HEADING) / ROW_HEIGHT) as usize
    }

    pub fn scroll(&mut self, rows: isize) {
        self.first_row =
            self.first_row.saturating_add_signed(rows).min(self.materials.len().saturating_sub(self.rows()));
    }

    /// The rows that are shown, in words.
    pub fn range(&self) -> String {
        let count = self.materials.len();
        format!("{} to {} of {count}", self.first_row + 1, (self.first_row + self.rows()).min(count))
    }

    pub fn draw(&self, list: &mut DrawList, seconds: f32) {
        let ((owner, name, scale), area) = (MODELS[self.model], self.area);
        list.scope(owner);
        // A cabinet of other games has none of ours.
        let model = [Sprite::named(name), Sprite::built_in("heart")]
            .into_iter()
            .find(|&model| list.frame_count(model) > 0);
        let model = model.unwrap_or(Sprite::BLOCK).frame((seconds * 3.0) as u32);
        let swell = 0.5 - 0.5 * libm::cosf(seconds * 1.3);
        let x_of = |column: usize| area.min.x + 112.0 + 62.0 * column as f32;

        list.panel(area, NIGHT, SLATE);
        list.text("Amount", area.min + vec2(8.0, 5.0), Text::new(STEEL));
        let amounts = || [0.0].into_iter().chain(AMOUNTS).chain([swell]).enumerate();
        for (column, amount) in amounts() {
            let style = Text::new(if column > AMOUNTS.len() { AMBER } else { STEEL }).centred();
            list.text(format_args!("{amount:.2}"), vec2(x_of(column), area.min.y + 5.0), style);
        }
        for (row, name) in self.materials.iter().skip(self.first_row).take(self.rows()).enumerate() {
            let band = Rect::new(
                area.min.x + 1.0,
                area.min.y + HEADING + ROW_HEIGHT * row as f32,
                454.0,
                ROW_HEIGHT,
            );
            if row % 2 == 0 {
                list.rect(band, INK.mix(NIGHT, 0.4));
            }
            list.text_within(name, vec2(area.min.x + 8.0, band.centre().y - 4.0), 76.0, Text::new(WHITE));
            for (column, amount) in amounts() {
                let at = Vec2::new(x_of(column), band.centre().y + 1.0);
                list.add(model, at).scale(scale).material(sample(name).amount(amount).seed(7));
            }
        }
    }
}

fn sample(name: &str) -> Material<'_> {
    if name == Material::PALETTE_SWAP.name() {
        return Material::PALETTE_SWAP.colours([GREEN, PURPLE, LEAF, PINK, SILVER, AMBER, WHITE, YELLOW]);
    }
    Material::named(name)
}
