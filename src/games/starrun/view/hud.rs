//! The bar along the top, and the notices that come and go.

use super::super::carrier::{self, Boss, WARNING_TICKS};
use super::super::components::{Carrier, Mounts, Ship, World};
use super::super::field::FIELD;
use super::super::foes;
use super::super::info::{FIRE, FIRE_STRONG, NUKE};
use super::super::salvage::{self, CHARGE_FOR_A_BOX, MOST_NUKES, MOST_STRONG_BULLETS};
use super::super::sector::SECTOR_TICKS;
use super::super::sprites;
use super::super::state::StarRun;
use super::backdrop;
use super::timing::pulse;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Text};
use coinop::ecs::{Health, Id};
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, Vec2, seconds, vec2};
use std::fmt::Display;

const LABEL: Text = Text::new(STEEL);
const BANNER: Rect = Rect::new(0.0, 62.0, CANVAS.x, 46.0);
const MOST_HULL_ICONS: u32 = 5;
const BANNER_SECONDS: f32 = 3.2;

pub fn draw(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, CANVAS.x, FIELD.min.y - 2.0), INK.faded(0.88));
    figures(game, list, frame);
    route(game, list, frame);
    banners(game, list, frame);
    if game.sector().0 == 0 {
        hints(game, list, frame);
    }
    if let Some(boss) = carrier::find(&game.world) {
        carrier_gauge(&game.world, &boss, list);
    }
    if foes::most_urgent(&game.world)
        .is_some_and(|asteroid| foes::seconds_to_edge(&asteroid) <= game.tuning.alarm.0)
    {
        let area = Rect::around(vec2(CANVAS.x / 2.0, 38.0), vec2(150.0, 16.0));
        list.panel(area, WINE.faded(0.9), RED.mix(WHITE, pulse(frame.time, 2.0) * 0.6));
        list.text("Stop the strong asteroid!", area.centre() - Vec2::Y * 4.0, Text::new(WHITE).centred());
    }
}

fn figures(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let ship: Ship = game.world.get(Id::of_seat(frame.seat)).unwrap_or_default();
    let hull = game.world.get(Id::of_seat(frame.seat)).unwrap_or(Health::new(0));
    list.text("Score", vec2(8.0, 8.0), LABEL);
    let colour = if frame.best > 0 && game.tally.score > frame.best { AMBER } else { WHITE };
    list.text(game.tally.score, vec2(41.0, 4.0), Text::new(colour).scale(2.0));
    for (x, label, icon, count, most) in [
        (146.0, "Hull", sprites::HULL, hull.left, hull.full.min(MOST_HULL_ICONS)),
        (240.0, "Strong", sprites::STRONG_PIP, ship.strong_bullets, MOST_STRONG_BULLETS),
        (346.0, "Charge", sprites::CHARGE_PIP, ship.charge, CHARGE_FOR_A_BOX),
        (456.0, "Nukes", sprites::NUKE, ship.nukes, MOST_NUKES),
    ] {
        let left = x + list.text(label, vec2(x, 8.0), LABEL) + 5.0;
        let width = list.size(icon).x;
        for slot in 0..most {
            let at = vec2(left + width / 2.0 + slot as f32 * (width + 1.0), 11.5);
            // An icon's last frame is its empty socket.
            list.add(icon.frame(u32::from(slot >= count)), at);
        }
    }
    let number = Text::new(WHITE).scale(2.0).right();
    let width = list.text(game.sector().number(), vec2(CANVAS.x - 8.0, 4.0), number);
    list.text("Sector", vec2(CANVAS.x - 13.0 - width, 8.0), LABEL.right());
}

/// The bar's lower edge shows the way through the sector, and where its carrier waits.
fn route(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let x = |time: f32| (time - seconds(game.sector().starts())) / seconds(SECTOR_TICKS) * CANVAS.x;
    let span = |from: f32, to: f32| Rect { min: vec2(from, FIELD.min.y - 2.0), max: vec2(to, FIELD.min.y) };
    let flown = x(frame.time).max(0.0);
    list.rect(span(0.0, CANVAS.x), DUSK);
    list.rect(span(x(seconds(carrier::due(&game.tuning, game.now))), CANVAS.x), CRIMSON);
    list.rect(span(0.0, flown), AZURE);
    list.rect(span(flown - 3.0, flown), WHITE);
}

fn banners(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let sector = game.sector();
    let into_sector = (frame.time - seconds(sector.starts())) / BANNER_SECONDS;
    let into_warning =
        1.0 - (seconds(carrier::due(&game.tuning, game.now)) - frame.time) / seconds(WARNING_TICKS);
    if into_sector < 1.0 {
        let name = backdrop::scene_of(sector).name;
        banner(list, format_args!("Sector {}", sector.number()), name, SKY, into_sector);
    } else if (0.0..1.0).contains(&into_warning) && game.world.count::<Carrier>() == 0 {
        let opacity = banner(list, "Warning", "Carrier approaching", RED, into_warning);
        for y in [BANNER.min.y, BANNER.max.y] {
            for tile in -2..=2_i8 {
                let at = vec2(BANNER.centre().x + f32::from(tile) * list.size(sprites::HAZARD).x, y);
                list.add(sprites::HAZARD, at)
                    .tint(Colour::PLAIN.faded(opacity * (0.6 + 0.4 * pulse(frame.time, 1.5))));
            }
        }
    }
}

/// Play goes on underneath, so unlike the cabinet's banner it has no dark band. Returns its opacity.
fn banner(list: &mut DrawList, headline: impl Display, detail: &str, colour: Colour, progress: f32) -> f32 {
    let opacity = (progress.min(1.0 - progress) * 8.0).clamp(0.0, 1.0);
    let top = vec2(BANNER.centre().x, BANNER.min.y + 8.0);
    list.text(headline, top, Text::new(colour.faded(opacity)).scale(2.0).centred().outline());
    list.text(detail, top + Vec2::Y * 22.0, Text::new(WHITE.faded(opacity)).centred().outline());
    opacity
}

/// In the first sector, names the key for whatever can be used just now.
fn hints(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let ship: Ship = game.world.get(Id::of_seat(frame.seat)).unwrap_or_default();
    let hints = [
        (FIRE, "Hold to fire", ship.shots_fired == 0),
        (FIRE_STRONG, "Strong", ship.strong_bullets > 0),
        (NUKE, "Nuke", ship.nukes > 0),
    ];
    let useful = hints.into_iter().filter(|(.., applies)| *applies);
    list.hints(vec2(8.0, CANVAS.y - 19.0), useful.map(|(action, words, _)| (frame.prompt(action), words)));
    // Only where it can't run into a banner or the bottom row.
    let clear = Rect { min: vec2(50.0, BANNER.max.y), max: CANVAS - vec2(50.0, 34.0) };
    let under_box = salvage::oldest_box(&game.world).map(|at| (at + Vec2::Y * 17.0).round());
    if let Some(at) = under_box.filter(|&at| ship.nukes == 0 && clear.contains(at)) {
        list.text("Click or touch", at, Text::new(LIME).centred().outline());
    }
}

/// One bar for each phase, emptied from the right.
fn carrier_gauge(world: &World, boss: &Boss, list: &mut DrawList) {
    const PHASES: u32 = Carrier::PHASES;
    const BAR: Vec2 = vec2(56.0, 5.0);
    let corner = vec2(CANVAS.x - 8.0 - PHASES as f32 * (BAR.x + 3.0), CANVAS.y - 12.0);
    list.text("Carrier", corner - vec2(6.0, 1.0), Text::new(BLUSH).right().outline());
    let Boss { carrier, mounts: Mounts(mounts), .. } = boss;
    for phase in 0..PHASES {
        let turrets = mounts.iter().filter(|mount| mount.phase.0 == phase);
        let full: u32 = turrets
            .filter_map(|mount| world.kinds().get::<Health>(mount.kind))
            .map(|health| health.full)
            .sum();
        let (left, colour) = if phase < carrier.phase {
            (0.0, RED)
        } else if phase == carrier.phase && carrier.open {
            (carrier::turret_hits_left(world) as f32 / full.max(1) as f32, AMBER)
        } else {
            (1.0, RED)
        };
        let min = corner + Vec2::X * (PHASES - 1 - phase) as f32 * (BAR.x + 3.0);
        list.bar(Rect { min, max: min + BAR }, left, colour);
    }
}
