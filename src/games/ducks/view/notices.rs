//! What is said over the sky: banners while it is empty, and a line at the top during a stage.

use super::super::campaign::acts::length_of;
use super::super::campaign::director::{Act, Director};
use super::super::places::Place;
use super::super::state::{Classic, Ducks};
use super::super::tally::{CHANCES, Tally};
use coinop::draw::palette::*;
use coinop::draw::{DrawList, Layer, Text};
use coinop::game::Frame;
use coinop::sim::{CANVAS, Rect, seconds, vec2};

const BANNER: Rect = Rect::new(0.0, 84.0, CANVAS.x, 48.0);
/// How long the scene takes to go dark between two of Classic's levels, and to come back.
const FADE_SECONDS: f32 = 0.35;
const NOVELTY_SECONDS: f32 = 7.0;

pub fn of_classic(classic: &Classic, game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let flock = &classic.flock;
    let from_change = match flock.judged {
        Some(judged) if flock.quota_met() => seconds(judged) + game.tuning.debriefing.0 - frame.time,
        None if flock.announced > 0 && !flock.is_repeat => frame.since(flock.announced),
        _ => FADE_SECONDS,
    };
    if from_change < FADE_SECONDS {
        list.rect(Rect::CANVAS.grown(16.0), INK.faded(1.0 - from_change / FADE_SECONDS));
    }
    list.layer(Layer::Hud);
    if !frame.paused {
        banner(classic, game, list, frame);
    }
}

fn banner(Classic { flock, stage, .. }: &Classic, game: &Ducks, list: &mut DrawList, frame: &Frame) {
    let (level, hit, size) = (&flock.level, flock.hit, flock.level.flock);
    let Some(judged) = flock.judged else {
        // It lingers a little, while the first ducks are still at the sides.
        let progress = frame.since(flock.announced) / (game.tuning.briefing.0 + 0.4);
        let advice = match stage.newcomer(level.number) {
            _ if flock.is_repeat => "Once more",
            Some(species) => &species.advice,
            None => "Faster, and further off",
        };
        let headline = format_args!("Level {}: {}", level.number, Place::of_level(level.number).scene().name);
        return list.banner(
            BANNER,
            headline,
            format_args!("Bag {} of {size}  ·  {advice}", level.quota),
            progress,
        );
    };
    let progress = frame.since(judged) / game.tuning.debriefing.0;
    let (headline, remark) = match CHANCES.saturating_sub(game.tally.missed_quotas) {
        _ if hit == size => ("Perfect!", "Not one got away"),
        _ if flock.quota_met() => ("Good hunting!", "On to new waters"),
        1 => ("Quota missed", "One chance left"),
        _ => ("Quota missed", "The flock is coming round again"),
    };
    list.banner(BANNER, headline, format_args!("{hit} of {size}  ·  {remark}"), progress);
}

pub fn of_stage(director: &Director, tally: &Tally, list: &mut DrawList, frame: &Frame) {
    let (itinerary, age) = (&director.itinerary, frame.since(director.since));
    let (card, length) = (&itinerary.stage().card, seconds(length_of(director.act)));
    list.layer(Layer::Hud);
    top_line(director, age, list, frame);
    let (bag, bonus, progress) = (director.bag, director.bonus, age / length);
    match director.act {
        _ if frame.paused => {}
        Act::Opening => {
            itinerary.fade_in(list, age);
            list.banner(BANNER, &card.name, itinerary.subtitle(), progress);
        }
        Act::Verdict if bag.escaped == 0 => {
            list.banner(BANNER, "Perfect!", format_args!("All {}  ·  {bonus} points", bag.size), progress);
        }
        Act::Verdict => {
            let (headline, remark) = match CHANCES.saturating_sub(tally.missed_quotas) {
                _ if bag.is_quota_met() => ("Good hunting!", "Quota met"),
                1 => ("Quota missed", "One chance left"),
                _ => ("Quota missed", "That costs a chance"),
            };
            list.banner(BANNER, headline, format_args!("{} of {}  ·  {remark}", bag.hit, bag.size), progress);
        }
        Act::Alarm => {
            let name = card.boss.as_deref().unwrap_or("Look out");
            list.banner(
                BANNER,
                name,
                director.script().boss.as_ref().map_or("", |boss| &boss.warning),
                progress,
            );
        }
        Act::Cleared => {
            // It waits for the last blast to clear.
            list.banner(
                BANNER,
                "Stage clear",
                format_args!("Bullets left  ·  {bonus} points"),
                (progress - 0.2) / 0.8,
            );
            itinerary.fade_out(list, length - age);
        }
        Act::Flock | Act::Boss | Act::Wreck | Act::Won => {}
    }
}

/// What is new, or else the flock's name and the feat.
fn top_line(director: &Director, age: f32, list: &mut DrawList, frame: &Frame) {
    let (stage, flock) = (director.itinerary.stage(), director.flock());
    let is_early = director.act == Act::Flock && age < NOVELTY_SECONDS;
    if let Some(novelty) =
        flock.introduces.as_ref().filter(|_| is_early).and_then(|name| stage.card.novelty(name))
    {
        return novelty.draw(list, 7.0, frame.time);
    }
    if matches!(director.act, Act::Flock | Act::Verdict) {
        let words =
            format_args!("Flock {} of {}: {}", director.flock + 1, stage.script.flocks.len(), flock.name);
        let width = list.text_width(words);
        list.rect(Rect::new(0.0, 0.0, width + 14.0, 14.0), INK.faded(0.8));
        list.text(words, vec2(8.0, 3.0), Text::new(SILVER));
    }
    if director.itinerary.has_medals() {
        let feat = stage.script.feat;
        feat.draw(list, feat.count.label(), director.feat_so_far(), 3.0);
    }
}
