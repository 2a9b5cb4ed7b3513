//! What the campaign says during play: banners while the sky is empty, and one line on the ground,
//! for a new thing, or for the boss's health and the feat.

use super::super::campaign::acts::{ALARM_TICKS, CLEARED_TICKS, OPENING_TICKS};
use super::super::campaign::director::{Act, Director};
use super::super::campaign::ledger::Feat;
use coinop::game::Novelty;
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{CANVAS, DrawList, Frame, Rect, Text, vec2};

const BANNER: Rect = Rect::new(0.0, 130.0, CANVAS.x, 48.0);
const LINE_Y: f32 = 349.0;
const SECONDS_A_NOVELTY: f32 = 6.0;
const FADE_SECONDS: f32 = 0.4;

pub fn draw(director: &Director, list: &mut DrawList, frame: &Frame) {
    let (card, age) = (&director.stage().card, frame.time - seconds(director.since));
    match director.act {
        Act::Opening => {
            dip(list, f32::from(director.cleared > 0) * (1.0 - age / FADE_SECONDS));
            let (number, progress) = (director.stage_number(), age / seconds(OPENING_TICKS));
            match &director.twist {
                Some(twist) => {
                    list.banner(BANNER, &card.name, format_args!("Today's twist: {twist}"), progress)
                }
                None => list.banner(BANNER, &card.name, format_args!("Stage {number}"), progress),
            }
        }
        Act::Break => {
            let words =
                format_args!("Accuracy {:.0}%  ·  Bonus {}", director.accuracy * 100.0, director.bonus);
            list.banner(BANNER, "Wave clear", words, age / 1.6);
        }
        Act::Alarm => {
            let pulse = 0.5 + 0.3 * libm::sinf(age * 9.0);
            for top in [BANNER.min.y - 3.0, BANNER.max.y] {
                list.rect(Rect::new(0.0, top, CANVAS.x, 3.0), RED.faded(pulse));
            }
            list.banner(
                BANNER,
                card.boss.as_deref().unwrap_or("Warning"),
                "Shoot its golden core",
                age / seconds(ALARM_TICKS),
            );
        }
        Act::Cleared => {
            let length = seconds(CLEARED_TICKS);
            list.banner(
                BANNER,
                "Stage clear",
                format_args!("Lives and bunkers {}", director.bonus),
                age / length,
            );
            dip(list, f32::from(director.has_more_stages()) * (1.0 - (length - age) / FADE_SECONDS));
        }
        Act::Wave | Act::Boss | Act::Wreck | Act::Won => {}
    }
    let wave = director.current_wave().filter(|_| director.act == Act::Wave);
    let name = wave.and_then(|wave| wave.introduces.as_ref()?.get((age / SECONDS_A_NOVELTY) as usize));
    if let Some(novelty) = card.introduces.iter().find(|novelty| Some(&novelty.name) == name) {
        return introduce(novelty, list, frame);
    }
    if let Some(wave) = wave {
        list.text(&wave.name, vec2(8.0, LINE_Y), Text::new(SILVER).outline());
    }
    boss_bar(director, list);
    if director.shows_feat {
        feat(director, list);
    }
}

fn feat(director: &Director, list: &mut DrawList) {
    let feat @ Feat { count, at_least, at_most } = director.stage().script.feat;
    let (so_far, is_done) = (director.ledger.count(count), director.ledger.has_done(feat));
    let (bound, goal) = at_most.map_or(("needs", at_least.0), |most| ("allows", most.0));
    let is_missed = !is_done && at_most.is_some();
    let words = format_args!("{}: {so_far}  ·  medal {bound} {goal}", count.label());
    let left = CANVAS.x - 8.0 - list.text_width(words);
    list.rect(Rect::new(left - 6.0, LINE_Y - 3.0, CANVAS.x - left + 6.0, 14.0), INK.faded(0.8));
    let width = list.text(words, vec2(left, LINE_Y), Text::new(if is_done { LIME } else { SILVER }));
    if is_missed {
        list.rect(Rect::new(left, LINE_Y + 3.0, width, 1.0), RED);
    }
}

/// On the ground, where it hides nothing.
fn boss_bar(director: &Director, list: &mut DrawList) {
    const BAR: Rect = Rect::new(104.0, LINE_Y, 320.0, 6.0);
    let stage = director.stage();
    let (Act::Boss, Some(fight), Some(boss)) = (director.act, &director.fight, &stage.script.boss) else {
        return;
    };
    list.rect(Rect::new(0.0, LINE_Y - 3.0, BAR.max.x + 5.0, 14.0), INK.faded(0.8));
    list.text(
        stage.card.boss.as_deref().unwrap_or_default(),
        BAR.min - vec2(7.0, 0.0),
        Text::new(WHITE).right().outline(),
    );
    list.bar(BAR, fight.share_left(boss), RED);
    let (total, mut later) = (boss.phases.iter().map(|phase| phase.health.0).sum::<u32>(), 0);
    for phase in boss.phases.iter().skip(1).rev() {
        later += phase.health.0;
        list.rect(
            Rect::new(
                (BAR.min.x + BAR.size().x * later as f32 / total as f32).floor(),
                BAR.min.y - 1.0,
                1.0,
                7.0,
            ),
            WHITE,
        );
    }
}

/// Hides the change of place in a Full run.
fn dip(list: &mut DrawList, darkness: f32) {
    if darkness > 0.0 {
        list.rect(Rect::CANVAS, INK.faded(darkness));
    }
}

fn introduce(Novelty { name, sprite, about, .. }: &Novelty, list: &mut DrawList, frame: &Frame) {
    let width = list.text_width(name) + list.text_width(about) + 46.0;
    let left = ((CANVAS.x - width) / 2.0).floor();
    list.panel(Rect::new(left, LINE_Y - 5.0, width, 16.0), INK.faded(0.9), AMBER);
    let fit = (vec2(22.0, 18.0) / list.size(sprite.handle()).max(vec2(1.0, 1.0))).min_element().min(1.0);
    list.add(sprite.frame((frame.time * 4.0) as u32), vec2(left + 15.0, LINE_Y + 2.0)).scale(fit);
    let used = list.text(name, vec2(left + 31.0, LINE_Y - 1.0), Text::new(YELLOW));
    list.text(about, vec2(left + 38.0 + used, LINE_Y - 1.0), Text::new(WHITE));
}
