//! Where a lane crosses water or lava. Like the road, it is laid in passes, so that bridges can meet.

use super::super::grid::{TILE, Tile};
use super::super::map::{Map, Season};
use super::brushes::offset;
use super::roads::legs;
use coinop::draw::scatter;
use coinop::palette::*;
use coinop::sim::angle_of;
use coinop::{Colour, DrawList, Picture, Sprite, Studio, Vec2, vec2};

/// Each has its frames in wood, then in stone.
const DECK: Sprite = Sprite::named("land-deck");
const LANDING: Sprite = Sprite::named("land-landing");
const POST: Sprite = Sprite::named("land-post");
/// A plain disc, which rounds off the rails at a turn.
const TURN: Sprite = Sprite::named("land-turn");
const DECKS: u32 = 4;
const SPAN: i32 = 8;
const WIDTH: i32 = 22;

fn material(is_stone: bool) -> [Colour; 5] {
    if is_stone {
        [
            INK,
            DUSK.mix(BROWN, 0.3),
            SLATE.mix(CLAY, 0.35),
            SLATE.mix(SAND, 0.3).mix(BROWN, 0.1),
            STEEL.mix(SAND, 0.3),
        ]
    } else {
        [BARK, BROWN, CLAY.mix(BROWN, 0.3).mix(STEEL, 0.12), CLAY.mix(STEEL, 0.15), CLAY.mix(SAND, 0.65)]
    }
}

pub fn paint(studio: &mut Studio) {
    let both = [false, true];
    let decks =
        both.map(|is_stone| (0..DECKS).map(move |seed| Picture::from_fn(SPAN, WIDTH, deck(is_stone, seed))));
    studio.add(DECK.name(), decks.into_iter().flatten());
    let disc = |side: i32, ink: &dyn Fn(i32, i32) -> Colour| {
        Picture::from_fn(side, side, |x, y| {
            if offset(x, y, side, side).length() < side as f32 / 2.0 { ink(x, y) } else { Colour::CLEAR }
        })
    };
    studio.add(LANDING.name(), both.map(|is_stone| disc(WIDTH, &deck(is_stone, 0))));
    studio.add(TURN.name(), [disc(30, &|_, _| Colour::PLAIN)]);
    studio.add(POST.name(), both.map(post));
}

fn deck(is_stone: bool, seed: u32) -> impl Fn(i32, i32) -> Colour {
    let ramp = material(is_stone);
    move |x, y| {
        let (course, along) = (x / 4, y + x / 4 % 2 * 3 + 1);
        let shade = ramp[2 + usize::from(scatter(course, if is_stone { along / 6 } else { 0 }, seed) < 0.55)];
        if x % 4 == 3 || is_stone && along % 6 == 0 {
            ramp[1].mix(shade, if is_stone { 0.45 } else { 0.15 })
        } else if !is_stone && x % 4 == 1 && (y == 2 || y == WIDTH - 3) {
            ramp[1]
        } else if x % 4 == 0 && scatter(x, y / 3, seed) < 0.5 {
            shade.mix(ramp[4], 0.6)
        } else {
            shade
        }
    }
}

fn post(is_stone: bool) -> Picture {
    let (ramp, width) = (material(is_stone), if is_stone { 4 } else { 2 });
    let ink = |x: i32, y: i32| ramp[if y < 2 { 4 } else { 2 - usize::from(x >= width / 2) }];
    Picture::from_fn(width, 6, ink).outlined(ramp[0])
}

fn is_wet(map: &Map, at: Vec2) -> bool {
    Tile::under(at).is_some_and(|tile| map.blocked.contains(tile))
}

/// A short piece of deck.
struct Span {
    at: Vec2,
    direction: Vec2,
    length: f32,
    has_posts: bool,
}

fn spans(map: &Map) -> impl Iterator<Item = Span> {
    legs(map).flat_map(move |leg| {
        // A whole number to a tile, so that planks line up where two lanes share a bridge.
        let stride = TILE / leg.direction.abs().max_element();
        let (direction, length) = (leg.direction, stride / (stride / SPAN as f32).round());
        let is_needed = move |at: Vec2| {
            let (along, across) = (direction * 6.0, direction.perp() * 8.0);
            [along + across, along - across]
                .into_iter()
                .any(|out| is_wet(map, at + out) || is_wet(map, at - out))
        };
        (0..(leg.length / length).round() as u32).filter_map(move |step| {
            let at = leg.from + direction * length * (step as f32 + 0.5);
            is_needed(at).then(|| {
                let ends_within = |spans: f32| {
                    [-spans, spans].into_iter().any(|spans| !is_needed(at + direction * length * spans))
                };
                Span {
                    at,
                    direction,
                    length,
                    has_posts: ends_within(1.0) || step % 3 == 0 && !ends_within(2.0),
                }
            })
        })
    })
}

fn turns(map: &Map) -> impl Iterator<Item = Vec2> {
    let ends = map.lanes().map(|lane| lane.path().end());
    legs(map).map(|leg| leg.from).chain(ends).map(Vec2::round).filter(|&at| is_wet(map, at))
}

pub fn draw(map: &Map, list: &mut DrawList) {
    if map.blocked.is_empty() {
        return;
    }
    let is_stone = map.season == Season::Ash;
    let (ramp, kind) = (material(is_stone), u32::from(is_stone));
    let rail = if map.season == Season::Winter { SILVER.mix(ICE, 0.4) } else { ramp[4] };
    // Each pass is narrower than the last, and so leaves a line of it showing: the side, then the rail.
    for (drop, width, colour) in [(1.0, 30.0, ramp[0]), (0.0, 26.0, rail)] {
        for at in turns(map) {
            list.add(TURN, at + Vec2::Y * drop).size(Vec2::splat(width)).tint(colour);
        }
        for span in spans(map) {
            let size = vec2(span.length + 0.1, width);
            list.add(Sprite::BLOCK, span.at + Vec2::Y * drop)
                .size(size)
                .angle(angle_of(span.direction))
                .tint(colour);
        }
    }
    turns(map).for_each(|at| _ = list.add(LANDING.frame(kind), at));
    for Span { at, direction, length, .. } in spans(map) {
        let frame = kind * DECKS + (scatter(at.x as i32, at.y as i32, 3) * DECKS as f32) as u32;
        // Planks are lit from the same side whichever way the lane runs.
        let onward = if direction.x + direction.y < 0.0 { -direction } else { direction };
        list.add(DECK.frame(frame), at).size(vec2(length + 0.1, WIDTH as f32)).angle(angle_of(onward));
    }
    for span in spans(map).filter(|span| span.has_posts) {
        for side in [-12.5, 12.5] {
            let at = span.at + span.direction.perp() * side;
            if map.lanes().all(|lane| lane.path().distance_to(at) > 12.0) {
                list.add(POST.frame(kind), at.round() - Vec2::Y * 2.0);
            }
        }
    }
}
