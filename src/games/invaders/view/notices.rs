//! What the campaign says during play: banners while the sky is empty, and one line on the ground,
//! for a new thing, or for the boss's health and the feat.

use super::super::campaign::acts::{ALARM_TICKS, CLEARED_TICKS, OPENING_TICKS};
use super::super::campaign::director::{Act, Director};
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{CANVAS, DrawList, Frame, Rect, Text, vec2};

const BANNER: Rect = Rect::new(0.0, 130.0, CANVAS.x, 48.0);
const LINE_Y: f32 = 349.0;
const SECONDS_A_NOVELTY: f32 = 6.0;
const BOSS_BAR: Rect = Rect::new(104.0, LINE_Y, 320.0, 6.0);

pub fn draw(director: &Director, list: &mut DrawList, frame: &Frame) {
    let (card, age) = (&director.itinerary.stage().card, frame.since(director.since));
    match director.act {
        Act::Opening => {
            director.itinerary.fade_in(list, age);
            list.banner(BANNER, &card.name, director.itinerary.subtitle(), age / seconds(OPENING_TICKS));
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
            director.itinerary.fade_out(list, length - age);
        }
        Act::Wave | Act::Boss | Act::Wreck | Act::Won => {}
    }
    let wave = director.current_wave().filter(|_| director.act == Act::Wave);
    let name = wave.and_then(|wave| wave.introduces.as_ref()?.get((age / SECONDS_A_NOVELTY) as usize));
    if let Some(novelty) = name.and_then(|name| card.novelty(name)) {
        return novelty.draw(list, LINE_Y - 1.0, frame.time);
    }
    if let Some(wave) = wave {
        list.text(&wave.name, vec2(8.0, LINE_Y), Text::new(SILVER).outline());
    }
    // On the ground, where they hide nothing.
    if let (Act::Boss, Some(fight)) = (director.act, &director.fight) {
        list.rect(Rect::new(0.0, LINE_Y - 3.0, BOSS_BAR.max.x + 5.0, 14.0), INK.faded(0.8));
        fight.health.draw(list, card.boss.as_deref().unwrap_or_default(), BOSS_BAR);
    }
    if director.itinerary.has_medals() {
        let feat = director.script().feat;
        feat.draw(list, feat.count.label(), director.feat_so_far(), LINE_Y);
    }
}
