//! The bar along the top, and the notices that come and go.

use super::super::campaign::course::Course;
use super::super::campaign::director::Director;
use super::super::carrier::{self, Boss, WARNING_TICKS};
use super::super::components::{Carrier, Mounts, Ship, World};
use super::super::field::FIELD;
use super::super::foes;
use super::super::info::{FIRE, FIRE_STRONG, NUKE};
use super::super::salvage;
use super::super::sector::SECTOR_TICKS;
use super::super::state::StarRun;
use super::timing::pulse;
use super::{backdrop, banners, gauges, seats};
use coinop::draw::palette::*;
use coinop::draw::{DrawList, Text};
use coinop::ecs::Health;
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, Seat, Vec2, seconds, vec2};

const LABEL: Text = Text::new(STEEL);
/// How far along the route a campaign's boss waits.
const BOSS_SHARE: f32 = 0.94;
const BANNER_SECONDS: f32 = 3.2;

pub fn draw_classic(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    figures(game, ("Sector", game.sector().number()), list, frame);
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
    let (multiplier, share) = (director.ledger.multiplier(), director.ledger.share_of_step());
    let style = Text::new(if multiplier > 1 { YELLOW } else { SLATE });
    if game.is_for_two() {
        list.text(format_args!("×{multiplier}"), vec2(318.0, 4.0), style);
        list.bar(Rect::new(318.0, 14.0, 12.0, 3.0), share, AMBER);
    } else {
        let left = 351.0 + list.text("Bonus", vec2(346.0, 8.0), LABEL);
        list.text(format_args!("×{multiplier}"), vec2(left, 4.0), style.scale(2.0));
        list.bar(Rect::new(left + 29.0, 9.0, 32.0, 5.0), share, AMBER);
    }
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

/// With two players, what they share lies between their panels.
fn figures(game: &StarRun, (unit, number): (&str, u32), list: &mut DrawList, frame: &Frame) {
    list.rect(Rect::new(0.0, 0.0, CANVAS.x, FIELD.min.y - 2.0), INK);
    let (score_x, [left, right]) = if game.is_for_two() {
        seats::panels(game, list);
        (seats::PANEL_WIDTH + 6.0, [338.0, CANVAS.x - seats::PANEL_WIDTH - 5.0])
    } else {
        list.text("Score", vec2(8.0, 8.0), LABEL);
        cargo(game, list, frame);
        (41.0, [CANVAS.x - 84.0, CANVAS.x - 8.0])
    };
    let colour = if frame.best > 0 && game.tally.score > frame.best { AMBER } else { WHITE };
    list.text(game.tally.score, vec2(score_x, 4.0), Text::new(colour).scale(2.0));
    for (y, label, figure) in [(2.0, unit, number), (12.0, "Best", frame.best.max(game.tally.score))] {
        list.text(label, vec2(left, y), LABEL);
        list.text(figure, vec2(right, y), Text::new(WHITE).right());
    }
}

fn cargo(game: &StarRun, list: &mut DrawList, frame: &Frame) {
    for (x, gauge) in [146.0, 240.0, 456.0, 346.0].into_iter().zip(gauges::of(game, frame.seat)) {
        let left = x + list.text(gauge.label, vec2(x, 8.0), LABEL) + 5.0;
        gauge.draw(left, list);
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
    let into_sector = frame.since(sector.starts()) / BANNER_SECONDS;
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
    let (mut at, mut lacks_a_nuke) = (vec2(8.0, CANVAS.y - 19.0), false);
    for (&seat, ship) in &mut game.world.query::<(&Seat, &Ship)>() {
        if !frame.is_here(seat) || ship.pod.is_some() {
            continue;
        }
        lacks_a_nuke |= ship.nukes == 0;
        let hints = [
            (FIRE, "Hold to fire", ship.shots_fired == 0),
            (FIRE_STRONG, "Strong", ship.strong_bullets > 0),
            (NUKE, "Nuke", ship.nukes > 0),
        ];
        let (own, useful) = (frame.of(seat), hints.into_iter().filter(|(.., applies)| *applies));
        let keyed = useful.map(|(action, words, _)| (own.prompt(action), words));
        if game.is_for_two() {
            at = vec2(22.0, CANVAS.y - 35.0 + 16.0 * (seat.index() % 2) as f32);
            if keyed.clone().any(|(key, _)| !key.is_empty()) {
                list.emblem(seat, at + vec2(-9.5, 6.5));
            }
        }
        list.hints(at, keyed);
    }
    // Only where it can't run into a banner or the bottom row.
    let clear = Rect {
        min: vec2(50.0, banners::AREA.max.y),
        max: CANVAS - vec2(50.0, if game.is_for_two() { 46.0 } else { 34.0 }),
    };
    let under_box = salvage::oldest_box(&game.world).map(|at| (at + Vec2::Y * 17.0).round());
    if let Some(at) = under_box.filter(|&at| lacks_a_nuke && clear.contains(at)) {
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
            .map(|health| health.full * world.count::<Ship>() as u32)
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
