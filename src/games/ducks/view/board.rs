//! The board along the bottom of the screen.

use super::super::campaign::director::Act;
use super::super::components::Hunter;
use super::super::field::{BOARD, ICONS};
use super::super::peg::Peg;
use super::super::sprites;
use super::super::state::{Ducks, Plan};
use super::super::tally::{Bag, CHANCES};
use super::super::tuning::Rules;
use super::party;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Text};
use coinop::ecs::{Health, Id};
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, Seat, Tick, Vec2, vec2};

const LABELS: f32 = BOARD + 4.0;
const VALUES: f32 = BOARD + 14.0;
const MOST_BULLET_ICONS: u32 = 6;
const LABEL: Text = Text::new(SAND).shadow();
const TALLY_PITCH: f32 = 12.0;
const BOSS_BAR: Rect = Rect::new(268.0, BOARD + 12.0, 200.0, 9.0);

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    list.strip(sprites::BOARD, BOARD, 0.0, 1.0, Colour::PLAIN);
    let first = Peg::of(&game.world, Id::of_seat(Seat::FIRST));
    let last_hit = Peg::all(&game.world).filter_map(|peg| game.hunter(peg.seat).0.last_hit).max();
    match &game.plan {
        Plan::Classic(classic) => tally(classic.flock.bag(), last_hit, list, frame),
        Plan::Campaign(director) => match (&director.fight, director.act) {
            (Some(fight), _) => {
                let name = director.itinerary.stage().card.boss.as_deref().unwrap_or_default();
                // Under the party's score.
                let drop = if first.is_alone() { 0.0 } else { 6.0 };
                fight.health.draw(list, name, BOSS_BAR.moved(Vec2::Y * drop));
            }
            (_, Act::Flock | Act::Verdict) => tally(director.bag, last_hit, list, frame),
            _ => {}
        },
    }
    if first.is_alone() {
        alone(game, first, list, frame);
    } else {
        together(game, list, frame);
    }
}

fn alone(game: &Ducks, peg: Peg, list: &mut DrawList, frame: &Frame) {
    figure("Score", game.tally.score, 10.0, WHITE, list);
    figure("Best", frame.best.max(game.tally.score), 578.0, AMBER, list);
    let (hunter, ammunition) = game.hunter(peg.seat);
    list.text("Bullets", vec2(86.0, LABELS), LABEL);
    bullets(peg, ammunition, list, frame);
    match &game.plan {
        Plan::Classic(classic) => figure("Level", classic.flock.level.number, 540.0, LIME, list),
        Plan::Campaign(director) => streak(&director.rules, &hunter, peg.multiplier(), list),
    }
    list.text("Chances", vec2(484.0, LABELS), LABEL);
    chances(game, vec2(490.0, ICONS), 14.0, list);
}

/// The plates take both wings, so what is shared goes over the flock's row.
fn together(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let width = list.text("Score", vec2(172.0, LABELS), LABEL);
    list.text(game.tally.score, vec2(176.0 + width, LABELS), Text::new(WHITE).shadow());
    let beside_chances = vec2(428.0, LABELS);
    match &game.plan {
        Plan::Classic(_) => list.text(format_args!("Level {}", game.level()), beside_chances, LABEL.right()),
        Plan::Campaign(_) => list.text("Chances", beside_chances, LABEL.right()),
    };
    chances(game, vec2(438.0, LABELS + 3.5), 12.0, list);
    for peg in Peg::all(&game.world) {
        party::plate(game, peg, list);
        if let (_, ammunition @ Health { left: 1.., .. }) = game.hunter(peg.seat) {
            bullets(peg, ammunition, list, frame);
        }
    }
}

fn chances(game: &Ducks, first: Vec2, pitch: f32, list: &mut DrawList) {
    for chance in 0..CHANCES {
        let sprite =
            if chance + game.tally.missed_quotas < CHANCES { sprites::BADGE } else { sprites::BADGE_LOST };
        list.add(sprite, first + Vec2::X * chance as f32 * pitch);
    }
}

fn figure(name: &str, value: u32, x: f32, colour: Colour, list: &mut DrawList) {
    list.text(name, vec2(x, LABELS), LABEL);
    // A longer one would run into its neighbour.
    let (scale, top) = if value < 100_000 { (2.0, VALUES) } else { (1.0, VALUES + 4.0) };
    list.text(value, vec2(x, top), Text::new(colour).scale(scale).shadow());
}

fn streak(rules: &Rules, hunter: &Hunter, at: Vec2, list: &mut DrawList) {
    let factor = rules.multiplier(hunter.streak);
    list.text("Streak", vec2(at.x - 2.0, LABELS), LABEL);
    let colour = if factor > 1 { LIME } else { SAND };
    list.text(format_args!("x{factor}"), at, Text::new(colour).scale(2.0).shadow());
    let step = rules.streak_step.0;
    let filled =
        if factor == rules.top_multiplier.0 { 1.0 } else { (hunter.streak % step) as f32 / step as f32 };
    let gauge = Rect::new(at.x + 26.0, VALUES, 4.0, 15.0);
    list.rect(gauge, INK);
    list.rect(Rect::new(gauge.min.x, gauge.max.y - 15.0 * filled, 4.0, 15.0 * filled), LIME);
}

fn bullets(peg: Peg, Health { left, full, struck }: Health, list: &mut DrawList, frame: &Frame) {
    let alarm = if left == 1 { 0.3 + 0.3 * libm::sinf(frame.time * 8.0) } else { 0.0 };
    for place in 0..full.min(MOST_BULLET_ICONS) {
        let sprite = list.add(sprites::BULLET, peg.bullet_slot(place));
        if place < left {
            sprite.flash(alarm.max(frame.afterglow(struck, 0.3)));
        } else {
            sprite.tint(INK.faded(0.55));
        }
    }
}

/// Hits fill the row from the left and escapes from the right, so the race to the flag shows at a glance.
fn tally(bag: Bag, last_hit: Option<Tick>, list: &mut DrawList, frame: &Frame) {
    let width = bag.size as f32 * TALLY_PITCH + 6.0;
    let left = (CANVAS.x - width) / 2.0;
    list.panel(Rect::new(left - 3.0, ICONS - 8.0, width + 6.0, 16.0), INK.mix(BARK, 0.4), BROWN);
    for place in 0..bag.size {
        let past_flag = if place < bag.quota { 0.0 } else { 6.0 };
        let at = vec2(left + (place as f32 + 0.5) * TALLY_PITCH + past_flag, ICONS);
        if place < bag.hit {
            let pop = if place + 1 == bag.hit { frame.afterglow(last_hit, 0.25) } else { 0.0 };
            list.add(sprites::TALLY, at).scale(1.0 + pop * 0.7).flash(pop);
        } else if place + bag.escaped >= bag.size {
            list.add(sprites::TALLY_ESCAPED, at);
        } else {
            list.add(sprites::TALLY_WAITING, at);
        }
    }
    let flag = vec2(left + bag.quota as f32 * TALLY_PITCH + 3.5, ICONS);
    list.add(sprites::FLAG, flag);
    let (words, colour) = if bag.is_quota_met() {
        ("Quota met", LIME)
    } else if bag.escaped + bag.quota > bag.size {
        ("Quota lost", ORANGE)
    } else {
        ("Quota", SAND)
    };
    let style = Text::new(colour).centred().shadow();
    list.text(format_args!("{words}  {} / {}", bag.hit, bag.quota), vec2(CANVAS.x / 2.0, LABELS), style);
}
