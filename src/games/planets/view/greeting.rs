//! A rival's face and first words, during the count.

use super::super::art::livery;
use super::super::components::Persona;
use super::super::rivals;
use super::super::side::Side;
use super::scene::{Panels, Scene};
use coinop::palette::*;
use coinop::sim::seconds;
use coinop::{DrawList, Rect, Text, Vec2, vec2};

const SIZE: Vec2 = vec2(212.0, 60.0);
const PORTRAIT: f32 = 52.0;
const FADE_SECONDS: f32 = 0.2;

pub fn draw(scene: &Scene, panels: &mut Panels, list: &mut DrawList) -> Option<()> {
    let director = scene.game.director.as_ref().filter(|_| scene.game.count > 0)?;
    let mut entrants = Side::all().skip(1).zip(director.script().rivals.iter());
    let (side, words) = entrants.find_map(|(side, entrant)| Some((side, entrant.greeting.as_ref()?)))?;
    let home = scene.planets.iter().find(|planet| planet.owner == Some(side))?;
    let (area, colours) = (spot(scene, home.at, panels)?, livery(Some(side)));
    *panels.last_mut()? = Some(area);
    let opacity = seconds(scene.game.count) / FADE_SECONDS;
    let near = home.at.clamp(area.min, area.max);
    list.line(near, home.at.move_towards(near, home.radius + 2.0), 1.0, colours.light.faded(opacity));
    scene.game.world.with::<&Persona, _>(rivals::id_of(side), |persona| {
        list.panel(area, INK.faded(opacity.min(0.94)), colours.main.faded(opacity));
        let frame = Rect { min: area.min + 4.0, max: area.min + 4.0 + PORTRAIT };
        list.rect(frame, colours.dark.mix(INK, 0.5).faded(opacity));
        // It looks up, and then turns smug.
        let mood =
            if seconds(scene.game.count) > 2.7 { 1 } else { 2 * u32::from(seconds(scene.game.count) < 1.5) };
        list.add(persona.face.frame(mood), frame.centre())
            .scale(2.0)
            .tint(coinop::Colour::PLAIN.faded(opacity));
        let corner = vec2(frame.max.x + 7.0, area.min.y + 6.0);
        // It stands over whichever planets matter least.
        list.overlay(|list| {
            list.text(&persona.title, corner, Text::new(colours.light.faded(opacity)));
            list.paragraph(
                words,
                corner + Vec2::Y * 14.0,
                area.max.x - 5.0 - corner.x,
                Text::new(WHITE.faded(opacity)),
            );
        });
    })
}

/// Near the speaker's home, and far from the player's, which have the first moves to plan.
fn spot(scene: &Scene, speaker: Vec2, panels: &Panels) -> Option<Rect> {
    let own = scene.planets.get(scene.game.standings.home)?;
    let cost = |area: &Rect| {
        let hidden = scene.planets.iter().filter(|planet| planet.circle().touches(area.grown(6.0)));
        let loss: f32 = hidden
            .map(|planet| match planet.owner.is_some() || planet.stake.is_some() {
                true => 2000.0,
                false => 40.0 + (300.0 - planet.at.distance(own.at)).max(0.0),
            })
            .sum();
        (loss + area.centre().distance(speaker)) as u32
    };
    let corners =
        (0..=26).flat_map(|x| (0..=14).map(move |y| vec2(6.0 + x as f32 * 16.0, 50.0 + y as f32 * 16.0)));
    corners
        .map(|min| Rect { min, max: min + SIZE })
        .filter(|area| !panels.iter().flatten().any(|panel| area.overlaps(*panel)))
        .min_by_key(cost)
}
