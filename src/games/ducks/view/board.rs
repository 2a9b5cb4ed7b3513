//! The board along the bottom of the screen.

use super::super::campaign::director::{Act, Director};
use super::super::components::Hunter;
use super::super::field::{BOARD, ICONS, MULTIPLIER, bullet_slot};
use super::super::sprites;
use super::super::state::{Ducks, Plan};
use super::super::tally::{Bag, CHANCES};
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Text};
use coinop::ecs::Health;
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, Tick, vec2};

const LABELS: f32 = BOARD + 4.0;
const VALUES: f32 = BOARD + 14.0;
const MOST_BULLET_ICONS: u32 = 6;
const LABEL: Text = Text::new(SAND).shadow();
const TALLY_PITCH: f32 = 12.0;
const BOSS_BAR: Rect = Rect::new(268.0, BOARD + 12.0, 200.0, 9.0);

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    list.strip(sprites::BOARD, BOARD, 0.0, 1.0, Colour::PLAIN);
    figure("Score", game.tally.score, 10.0, WHITE, list);
    figure("Best", frame.best.max(game.tally.score), 578.0, AMBER, list);
    let (hunter, ammunition) = game.hunter(frame.seat);
    bullets(ammunition, list, frame);
    match &game.plan {
        Plan::Classic(classic) => {
            figure("Level", classic.flock.level.number, 540.0, LIME, list);
            tally(classic.flock.bag(), hunter.last_hit, list, frame);
        }
        Plan::Campaign(director) => campaign(director, &hunter, list, frame),
    }
    list.text("Chances", vec2(484.0, LABELS), LABEL);
    for chance in 0..CHANCES {
        let sprite =
            if chance + game.tally.missed_quotas < CHANCES { sprites::BADGE } else { sprites::BADGE_LOST };
        list.add(sprite, vec2(490.0 + chance as f32 * 14.0, ICONS));
    }
}

fn figure(name: &str, value: u32, x: f32, colour: Colour, list: &mut DrawList) {
    list.text(name, vec2(x, LABELS), LABEL);
    // A longer one would run into its neighbour.
    let (scale, top) = if value < 100_000 { (2.0, VALUES) } else { (1.0, VALUES + 4.0) };
    list.text(value, vec2(x, top), Text::new(colour).scale(scale).shadow());
}

fn campaign(director: &Director, hunter: &Hunter, list: &mut DrawList, frame: &Frame) {
    let (rules, card) = (&director.rules, &director.itinerary.stage().card);
    let factor = rules.multiplier(hunter.streak);
    list.text("Streak", vec2(MULTIPLIER.x - 2.0, LABELS), LABEL);
    let colour = if factor > 1 { LIME } else { SAND };
    list.text(format_args!("x{factor}"), MULTIPLIER, Text::new(colour).scale(2.0).shadow());
    let step = rules.streak_step.0;
    let filled =
        if factor == rules.top_multiplier.0 { 1.0 } else { (hunter.streak % step) as f32 / step as f32 };
    let gauge = Rect::new(MULTIPLIER.x + 26.0, VALUES, 4.0, 15.0);
    list.rect(gauge, INK);
    list.rect(Rect::new(gauge.min.x, gauge.max.y - 15.0 * filled, 4.0, 15.0 * filled), LIME);

    match (&director.fight, director.act) {
        (Some(fight), _) => fight.health.draw(list, card.boss.as_deref().unwrap_or_default(), BOSS_BAR),
        (_, Act::Flock | Act::Verdict) => tally(director.bag, hunter.last_hit, list, frame),
        _ => {}
    }
}

fn bullets(Health { left, full, struck }: Health, list: &mut DrawList, frame: &Frame) {
    list.text("Bullets", vec2(86.0, LABELS), LABEL);
    let alarm = if left == 1 { 0.3 + 0.3 * libm::sinf(frame.time * 8.0) } else { 0.0 };
    for place in 0..full.min(MOST_BULLET_ICONS) {
        let sprite = list.add(sprites::BULLET, bullet_slot(place));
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
