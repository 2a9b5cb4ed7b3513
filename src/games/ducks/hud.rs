//! The board along the bottom of the screen, and the banners before and after a flock.

use super::field::{BOARD, ICONS, bullet_slot};
use super::flock::Flock;
use super::scenes;
use super::sprites;
use super::state::Ducks;
use super::tally::CHANCES;
use coinop::draw::palette::*;
use coinop::draw::{Colour, DrawList, Text};
use coinop::ecs::Health;
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, Tick, seconds, vec2};

const LABELS: f32 = BOARD + 4.0;
const VALUES: f32 = BOARD + 14.0;
const MOST_BULLET_ICONS: u32 = 6;
const LABEL: Text = Text::new(SAND).shadow();
const TALLY_PITCH: f32 = 12.0;
const BANNER: Rect = Rect::new(0.0, 84.0, CANVAS.x, 48.0);

pub fn draw(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    list.strip(sprites::BOARD, BOARD, 0.0, 1.0, Colour::PLAIN);
    for (name, value, x, colour) in [
        ("Score", game.tally.score, 10.0, WHITE),
        ("Level", game.flock.level.number, 540.0, LIME),
        ("Best", frame.best.max(game.tally.score), 578.0, AMBER),
    ] {
        list.text(name, vec2(x, LABELS), LABEL);
        list.text(value, vec2(x, VALUES), Text::new(colour).scale(2.0).shadow());
    }
    let (hunter, ammunition) = game.hunter(frame.seat);
    bullets(ammunition, list, frame);
    tally(&game.flock, hunter.last_hit, list, frame);
    list.text("Chances", vec2(484.0, LABELS), LABEL);
    for chance in 0..CHANCES {
        let sprite =
            if chance + game.tally.missed_quotas < CHANCES { sprites::BADGE } else { sprites::BADGE_LOST };
        list.add(sprite, vec2(490.0 + chance as f32 * 14.0, ICONS));
    }
    if !frame.paused {
        banner(game, list, frame);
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
fn tally(flock: &Flock, last_hit: Option<Tick>, list: &mut DrawList, frame: &Frame) {
    let level = &flock.level;
    let width = level.flock as f32 * TALLY_PITCH + 6.0;
    let left = (CANVAS.x - width) / 2.0;
    list.panel(Rect::new(left - 3.0, ICONS - 8.0, width + 6.0, 16.0), INK.mix(BARK, 0.4), BROWN);
    for place in 0..level.flock {
        let past_flag = if place < level.quota { 0.0 } else { 6.0 };
        let at = vec2(left + (place as f32 + 0.5) * TALLY_PITCH + past_flag, ICONS);
        if place < flock.hit {
            let pop = if place + 1 == flock.hit { frame.afterglow(last_hit, 0.25) } else { 0.0 };
            list.add(sprites::TALLY, at).scale(1.0 + pop * 0.7).flash(pop);
        } else if place + flock.escaped >= level.flock {
            list.add(sprites::TALLY_ESCAPED, at);
        } else {
            list.add(sprites::TALLY_WAITING, at);
        }
    }
    let flag = vec2(left + level.quota as f32 * TALLY_PITCH + 3.5, ICONS);
    list.add(sprites::FLAG, flag);
    let (words, colour) = if flock.quota_met() {
        ("Quota met", LIME)
    } else if flock.escaped + level.quota > level.flock {
        ("Quota lost", ORANGE)
    } else {
        ("Quota", SAND)
    };
    let style = Text::new(colour).centred().shadow();
    list.text(format_args!("{words}  {} / {}", flock.hit, level.quota), vec2(CANVAS.x / 2.0, LABELS), style);
}

fn banner(game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let (level, hit, flock) = (&game.flock.level, game.flock.hit, game.flock.level.flock);
    let Some(judged) = game.flock.judged else {
        // It lingers a little, while the first ducks are still at the sides.
        let progress = (frame.time - seconds(game.flock.announced)) / (game.tuning.briefing.0 + 0.4);
        let advice = match game.stage.newcomer(level.number) {
            _ if game.flock.is_repeat => "Once more",
            Some(species) => &species.advice,
            None => "Faster, and further off",
        };
        let headline = format_args!("Level {}: {}", level.number, scenes::of_level(level.number).name);
        return list.banner(
            BANNER,
            headline,
            format_args!("Bag {} of {flock}  ·  {advice}", level.quota),
            progress,
        );
    };
    let progress = (frame.time - seconds(judged)) / game.tuning.debriefing.0;
    let (headline, remark) = match CHANCES.saturating_sub(game.tally.missed_quotas) {
        _ if hit == flock => ("Perfect!", "Not one got away"),
        _ if game.flock.quota_met() => ("Good hunting!", "On to new waters"),
        1 => ("Quota missed", "One chance left"),
        _ => ("Quota missed", "The flock is coming round again"),
    };
    list.banner(BANNER, headline, format_args!("{hit} of {flock}  ·  {remark}"), progress);
}
