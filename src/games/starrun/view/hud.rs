//! The bar along the top, and the notices that come and go.

use super::super::campaign::course::Course;
use super::super::campaign::director::Director;
use super::super::carrier::{self, Boss, WARNING_TICKS};
use super::super::components::{Carrier, Mounts, Ship, World};
use super::super::field::FIELD;
use super::super::foes;
use super::super::info::{FIRE, FIRE_STRONG, NUKE};
use super::super::salvage::{self, CHARGE_FOR_A_BOX, MOST_NUKES, MOST_STRONG_BULLETS};
use super::super::sector::SECTOR_TICKS;
use super::super::sprites;
use super::super::state::StarRun;
use super::timing::pulse;
use super::{backdrop, banners};
use coinop::draw::palette::*;
use coinop::draw::{DrawList, Sprite, Text};
use coinop::ecs::{Health, Id};
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, Vec2, seconds, vec2};

const LABEL: Text = Text::new(STEEL);
/// Beyond this, it takes the narrow icons, which have room for more.
const MOST_HULL_ICONS: u32 = 5;
const MOST_HULL_PIPS: u32 = 8;
/// How far along the route a campaign's boss waits.
const BOSS_SHARE: f32 = 0.94;
const BANNER_SECONDS: f32 = 3.2;

pub fn draw_classic(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    figures(game, ("Sector", game.sector().number()), list, frame);
    let ship: Ship = game.world.get(Id::of_seat(frame.seat)).unwrap_or_default();
    icons(346.0, "Charge", sprites::CHARGE_PIP, [ship.charge, CHARGE_FOR_A_BOX], list);
    let share = |time: f32| (time - seconds(game.sector().starts())) / seconds(SECTOR_TICKS);
    route(share(frame.time), share(seconds(carrier::due(&game.tuning, game.now))), list);
    announce(game, list, frame);
    if game.sector().0 == 0 {
        hints(game, list, frame);
    }
    if let Some(boss) = carrier::find(&game.world) {
        carrier_gauge(&game.world, &boss, list);
    }
    alarm(game, list, frame);
}

pub fn draw_campaign(game: &StarRun, director: &Director, list: &mut DrawList, frame: &Frame) {
    figures(game, ("Stage", director.itinerary.number()), list, frame);
    let multiplier = director.ledger.multiplier();
    let left = 351.0 + list.text("Bonus", vec2(346.0, 8.0), LABEL);
    let colour = if multiplier > 1 { YELLOW } else { SLATE };
    list.text(format_args!("×{multiplier}"), vec2(left, 4.0), Text::new(colour).scale(2.0));
    list.bar(Rect::new(left + 29.0, 9.0, 32.0, 5.0), director.ledger.share_of_step(), AMBER);
    route(director.course.share_flown(director.script()) * BOSS_SHARE, BOSS_SHARE, list);
    if let Some(share) = Course::checkpoint_share(director.script()) {
        list.rect(Rect::new(share * BOSS_SHARE * CANVAS.x, FIELD.min.y - 4.0, 2.0, 4.0), LIME);
    }
    alarm(game, list, frame);
}

fn alarm(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    if foes::most_urgent(&game.world)
        .is_some_and(|asteroid| foes::seconds_to_edge(&asteroid) <= game.tuning.alarm.0)
    {
        let area = Rect::around(vec2(CANVAS.x / 2.0, 53.0), vec2(150.0, 16.0));
        list.panel(area, WINE.faded(0.9), RED.mix(WHITE, pulse(frame.time, 2.0) * 0.6));
        list.text("Stop the strong asteroid!", area.centre() - Vec2::Y * 4.0, Text::new(WHITE).centred());
    }
}

fn figures(game: &StarRun, (unit, number): (&str, u32), list: &mut DrawList, frame: &Frame) {
    let ship: Ship = game.world.get(Id::of_seat(frame.seat)).unwrap_or_default();
    let hull = game.world.get(Id::of_seat(frame.seat)).unwrap_or(Health::new(0));
    list.rect(Rect::new(0.0, 0.0, CANVAS.x, FIELD.min.y - 2.0), INK);
    list.text("Score", vec2(8.0, 8.0), LABEL);
    let colour = if frame.best > 0 && game.tally.score > frame.best { AMBER } else { WHITE };
    list.text(game.tally.score, vec2(41.0, 4.0), Text::new(colour).scale(2.0));
    let hull_icon = if hull.full > MOST_HULL_ICONS { sprites::HULL_PIP } else { sprites::HULL };
    icons(146.0, "Hull", hull_icon, [hull.left, hull.full.min(MOST_HULL_PIPS)], list);
    icons(240.0, "Strong", sprites::STRONG_PIP, [ship.strong_bullets, MOST_STRONG_BULLETS], list);
    icons(456.0, "Nukes", sprites::NUKE, [ship.nukes, MOST_NUKES], list);
    for (y, label, figure) in [(2.0, unit, number), (12.0, "Best", frame.best.max(game.tally.score))] {
        list.text(label, vec2(CANVAS.x - 84.0, y), LABEL);
        list.text(figure, vec2(CANVAS.x - 8.0, y), Text::new(WHITE).right());
    }
}

fn icons(x: f32, label: &str, icon: Sprite, [count, most]: [u32; 2], list: &mut DrawList) {
    let left = x + list.text(label, vec2(x, 8.0), LABEL) + 5.0;
    let width = list.size(icon).x;
    for slot in 0..most {
        let at = vec2(left + width / 2.0 + slot as f32 * (width + 1.0), 11.5);
        // An icon's last frame is its empty socket.
        list.add(icon.frame(u32::from(slot >= count)), at);
    }
}

/// The bar's lower edge shows the share of the way that is flown, and where the boss waits.
fn route(flown: f32, boss: f32, list: &mut DrawList) {
    let span = |from: f32, to: f32| Rect { min: vec2(from, FIELD.min.y - 2.0), max: vec2(to, FIELD.min.y) };
    let flown = flown.max(0.0) * CANVAS.x;
    list.rect(span(0.0, CANVAS.x), DUSK);
    list.rect(span(boss * CANVAS.x, CANVAS.x), CRIMSON);
    list.rect(span(0.0, flown), AZURE);
    list.rect(span(flown - 3.0, flown), WHITE);
}

fn announce(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    let sector = game.sector();
    let into_sector = (frame.time - seconds(sector.starts())) / BANNER_SECONDS;
    let into_warning =
        1.0 - (seconds(carrier::due(&game.tuning, game.now)) - frame.time) / seconds(WARNING_TICKS);
    if into_sector < 1.0 {
        let name = backdrop::scene_of(sector).name;
        banners::draw(list, format_args!("Sector {}", sector.number()), name, SKY, into_sector);
    } else if (0.0..1.0).contains(&into_warning) && game.world.count::<Carrier>() == 0 {
        banners::alarm(list, "Warning", "Carrier approaching", into_warning, frame.time);
    }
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
    let clear = Rect { min: vec2(50.0, banners::AREA.max.y), max: CANVAS - vec2(50.0, 34.0) };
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
