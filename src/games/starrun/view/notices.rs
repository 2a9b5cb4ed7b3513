//! What the campaign says during play: banners while the sky is empty, and one line for each new thing.

use super::super::campaign::acts::{ALARM_TICKS, CLEARED_TICKS};
use super::super::campaign::director::{Act, Director};
use super::super::field::FIELD;
use super::banners;
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{DrawList, Frame};

const OPENING_SECONDS: f32 = 3.0;
const SECONDS_A_NOVELTY: f32 = 5.5;

pub fn draw(director: &Director, list: &mut DrawList, frame: &Frame) {
    let (itinerary, age) = (&director.itinerary, frame.since(director.since));
    let card = &itinerary.stage().card;
    match director.act {
        Act::Course if age < OPENING_SECONDS => {
            itinerary.fade_in(list, age);
            banners::draw(list, &card.name, itinerary.subtitle(), SKY, age / OPENING_SECONDS);
        }
        Act::Alarm => {
            let name = card.boss.as_deref().unwrap_or("Warning");
            banners::alarm(list, name, "Shoot its golden core", age / seconds(ALARM_TICKS), frame.time);
        }
        Act::Cleared => {
            let (length, bonus) = (seconds(CLEARED_TICKS), director.bonus);
            banners::draw(list, "Stage clear", format_args!("Hull and nukes {bonus}"), YELLOW, age / length);
            itinerary.fade_out(list, length - age);
        }
        _ => {}
    }
}

/// It goes behind the actors, so that it hides none of them.
pub fn introduce(director: &Director, list: &mut DrawList, frame: &Frame) {
    let (stage, age) = (director.itinerary.stage(), frame.since(director.course.entered));
    let name = director.course.introduces(&stage.script).get((age / SECONDS_A_NOVELTY) as usize);
    if let Some(novelty) = name.and_then(|name| stage.card.novelty(name)) {
        novelty.draw(list, FIELD.min.y + 8.0, frame.time);
    }
}
