//! The large things that a campaign map is known by. They stand in its water or lava, where nothing can be built.

use super::super::grid::Tile;
use super::super::map::{Ground, Map};
use super::air::{Air, POOL};
use super::{landmarks, waterside, wonders};
use coinop::palette::*;
use coinop::sim::Real;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, vec2};
use serde::{Deserialize, Serialize};

const SIGHT: Sprite = Sprite::named("land-sight");
const WHEEL: Sprite = Sprite::named("land-mill-wheel");
const FISHING: Sprite = Sprite::named("land-heron-fishing");

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sight {
    is: Thing,
    /// The middle of its lower edge, on the canvas.
    foot: (Real<0, 480>, Real<24, 360>),
    #[serde(default)]
    mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Thing {
    /// It alone lies flat, on open ground.
    Wheat,
    Mill,
    Punt,
    Heron,
    Hut,
    Log,
    Statue,
    Toadstools,
    Chapel,
    Ribs,
    Troll,
    Fumarole,
    Spires,
}

/// In the order of [`Thing`].
const PAINTERS: [fn() -> Picture; 13] = [
    waterside::wheat,
    waterside::mill,
    waterside::punt,
    || waterside::heron(false),
    waterside::hut,
    waterside::log,
    wonders::statue,
    wonders::toadstools,
    wonders::chapel,
    wonders::ribs,
    wonders::troll,
    wonders::fumarole,
    wonders::spires,
];

pub fn paint(studio: &mut Studio) {
    studio.add(SIGHT.name(), PAINTERS.map(|paint| paint()));
    studio.add(WHEEL.name(), [waterside::mill_wheel()]);
    studio.add(FISHING.name(), [waterside::heron(true)]);
}

impl Sight {
    /// Its foot, unless this is somebody else's map, which has other ground there.
    fn foot_on(self, map: &Map) -> Option<Vec2> {
        let foot = vec2(self.foot.0.0, self.foot.1.0);
        let wanted = if self.is == Thing::Wheat { Ground::Open } else { Ground::Blocked };
        (map.ground(Tile::under(foot - Vec2::Y * 6.0)?) == wanted).then_some(foot)
    }

    fn sprite(self) -> Sprite<'static> {
        SIGHT.frame(self.is as u32)
    }
}

/// Those that lie flat.
pub fn fields(sights: &[Sight], map: &Map, list: &mut DrawList) {
    for &sight in sights.iter().filter(|sight| sight.is == Thing::Wheat) {
        let middle = Vec2::Y * list.size(sight.sprite()).y / 2.0;
        sight.foot_on(map).into_iter().for_each(|foot| _ = list.add(sight.sprite(), foot - middle));
    }
}

pub fn draw(sights: &[Sight], map: &Map, air: Air, list: &mut DrawList, time: f32) {
    for &sight in sights.iter().filter(|sight| sight.is != Thing::Wheat) {
        let Some(foot) = sight.foot_on(map) else { continue };
        let (size, time) = (list.size(sight.sprite()), time + foot.x * 0.37);
        let place = |x: f32, y: f32| foot + vec2(if sight.mirrored { -x } else { x }, y);
        let (mut sprite, mut at) = (sight.sprite(), place(0.0, -size.y / 2.0));
        match sight.is {
            Thing::Heron if time % 7.0 < 1.6 => sprite = FISHING,
            Thing::Punt => at.y += libm::sinf(time * 1.1) * 0.7,
            _ => {}
        }
        let is_in_lava = matches!(sight.is, Thing::Fumarole | Thing::Spires);
        let (swell, wake) = ((time * 0.35).fract(), if is_in_lava { ORANGE } else { ICE });
        let waterline = place(0.0, -3.0);
        list.add(Sprite::DISC, waterline).size(vec2(size.x, size.x / 5.0)).tint(INK.faded(0.3));
        let ring = vec2(size.x, size.x / 4.0) * (0.9 + swell * 0.25);
        list.add(Sprite::SHOCKWAVE, waterline).size(ring).tint(wake.faded(swell.min(1.0 - swell) * 0.6));
        // Dimmer than a monster.
        let tint = air.on(SILVER).mix(WHITE, 0.45);
        list.add(sprite, at).flip_x(sight.mirrored).tint(tint);
        let mut shine = |at: Vec2, scale: f32, colour: Colour| {
            list.add(POOL, at)
                .scale(scale)
                .tint(colour.faded(0.2 + 0.05 * libm::sinf(time * 1.2)))
                .additive();
        };
        match sight.is {
            Thing::Toadstools => shine(place(0.0, -56.0), 1.5, TEAL.mix(SKY, 0.3)),
            Thing::Chapel => shine(place(8.0, -18.0), 0.9, TEAL),
            Thing::Troll => shine(place(0.0, -30.0), 0.5, AMBER),
            Thing::Spires => shine(place(0.0, -30.0), 0.9, RED),
            Thing::Mill => _ = list.add(WHEEL, place(22.0, -17.0)).angle(time * 0.7),
            Thing::Hut => landmarks::smoke(list, place(9.0, -58.0), WHITE, time),
            Thing::Fumarole => landmarks::smoke(list, place(0.0, -40.0), LIME.mix(AMBER, 0.5), time),
            _ => {}
        }
    }
}
