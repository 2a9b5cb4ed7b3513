//! Towers choose their targets and fire, and shots land.

use super::components::{Kind, Mob, Rule, Shot, Tower, Track};
use super::grid::TILE;
use super::powers::Power;
use super::{Cue, TowerLine};
use crate::sim::{Body, Id, Tick, Vec2, seconds, ticks};

/// Towers look for targets 40 times a second. Nobody can tell, and it makes a tick far cheaper.
const GLANCE: Tick = 6;

pub fn fire(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    if !game.now.is_multiple_of(GLANCE) {
        return;
    }
    let tuning = &game.tuning;
    let haste = if game.is_on(Power::Rapid) { tuning.rapid_strength.0 } else { 1.0 };
    let time_slowed = game.is_on(Power::Slow);
    for (&id, tower) in &mut game.world.query::<(&Id, &mut Tower)>() {
        let (kind, from) = (tower.kind, tower.tile.centre());
        if tower.charge < 1.0 {
            tower.charge +=
                tuning.figure(kind, Track::Speed, tower.step(Track::Speed)) * haste * seconds(GLANCE);
        }
        let Some((target, seen, mob)) = (tower.charge >= 1.0).then(|| target_of(game, tower)).flatten()
        else {
            continue;
        };
        let flight = ticks(from.distance(seen) / (tuning.weapon(kind).shot_speed.0 * TILE)).max(1);
        let lead = mob.pace(tuning, game.now, time_slowed) * seconds(flight);
        let to = game.map.route.at(mob.walked + lead) + mob.lane;
        let power = tuning.figure(kind, Track::Power, tower.step(Track::Power)) as u32;
        let shot =
            Shot { kind, power, tower: id, target, fired: game.now, lands: game.now.saturating_add(flight) };
        game.volley.push((Body::new(from, Vec2::ZERO).moving((to - from) / seconds(flight)), shot));
        (tower.charge, tower.last_shot) = (tower.charge - 1.0, Some((game.now, to)));
        cues.push(Cue::Fired { kind, from, to });
    }
    for (body, shot) in game.volley.drain(..) {
        game.world.spawn(body, shot);
    }
}

fn target_of(game: &TowerLine, tower: &Tower) -> Option<(Id, Vec2, Mob)> {
    let (from, reach) = (tower.tile.centre(), game.tuning.reach(tower.kind, tower.step(Track::Range)));
    let mut best = None;
    for (&id, body, mob) in &mut game.world.query::<(&Id, &Body, &Mob)>() {
        let distance_squared = body.at.distance_squared(from);
        if distance_squared > reach * reach {
            continue;
        }
        let merit = match tower.rule {
            Rule::First => mob.walked,
            Rule::Last => -mob.walked,
            Rule::Closest => -distance_squared,
            Rule::Strongest => mob.health as f32,
        };
        // Of equals, the one nearest the gate.
        if best.is_none_or(|(to_beat, _)| (merit, mob.walked) > to_beat) {
            best = Some(((merit, mob.walked), (id, body.at, *mob)));
        }
    }
    best.map(|(_, target)| target)
}

pub fn land_shots(game: &mut TowerLine, cues: &mut Vec<Cue>) {
    game.world.retain::<Shot>(|body, shot| {
        if game.now > shot.fired {
            body.advance();
        }
        if game.now >= shot.lands {
            game.volley.push((*body, *shot));
        }
        game.now < shot.lands
    });
    while let Some((body, shot)) = game.volley.pop() {
        strike(game, &shot, body.at, cues);
    }
}

fn strike(game: &mut TowerLine, shot: &Shot, at: Vec2, cues: &mut Vec<Cue>) {
    let splash = game.tuning.weapon(shot.kind).splash.0 * TILE;
    let (mut dealt, mut glanced) = (0_u32, false);
    for (&id, body, mob) in game.world.query_mut::<(&Id, &Body, &mut Mob)>() {
        if id == shot.target || body.at.distance_squared(at) < splash * splash {
            let armour = if shot.kind == Kind::Rail { 0 } else { game.tuning.species(mob.breed).armour.0 };
            dealt = dealt.saturating_add(mob.hurt(shot.power, armour, game.now));
            glanced |= armour * 2 >= shot.power;
            if shot.kind == Kind::Frost {
                mob.thaws = game.now.saturating_add(game.tuning.chill_time.ticks());
            }
        }
    }
    for (_, tower) in
        game.world.query_mut::<(&Id, &mut Tower)>().into_iter().filter(|(id, _)| **id == shot.tower)
    {
        tower.dealt = tower.dealt.saturating_add(dealt);
    }
    cues.push(Cue::Struck { kind: shot.kind, at, glanced });
}
