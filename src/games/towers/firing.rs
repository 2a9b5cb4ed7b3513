//! Towers recharge, take aim and fire.

use super::components::{
    Aim, Dazed, Favour, Grounded, Mob, Pulse, Range, Rate, Salvo, Shot, SpinUp, Splash, Upgrades, Way, World,
};
use super::cues::Cue;
use super::grid::TILE;
use super::map::Map;
use super::mobs::Legs;
use super::powers::Boosts;
use super::sights::{Sights, Survey};
use super::tuning::Tuning;
use coinop::Vec2;
use coinop::ecs::{Damage, Id, OnPath, Weapon};
use coinop::sim::{Body, Real, Tick, Whole, seconds, ticks};
use smallvec::SmallVec;

/// Towers act 40 times a second. Nobody can tell, and it makes a tick far cheaper.
pub const GLANCE: Tick = 6;
/// A tower that has been silent for this long starts to spin down.
const SPIN_GAP: Tick = ticks(0.6);
/// The top of [`Splash`]'s range, past which a shot wouldn't load from a save.
const WIDEST_PULSE: f32 = 20.0;

pub fn recharge(world: &mut World, tuning: &Tuning, boosts: Boosts, now: Tick) {
    for (aim, &rate, upgrades, favour, spin_up) in
        world.query_mut::<(&mut Aim, &Rate, &Upgrades, &Favour, Option<&mut SpinUp>)>()
    {
        let spin = spin_up.map_or(1.0, |spin_up| spin_up.turn(aim, now));
        if !aim.is_charged() {
            aim.charge += upgrades.rate(rate, tuning) * boosts.haste * seconds(GLANCE) * favour.rate * spin;
        }
    }
}

impl SpinUp {
    /// Spins up or down for one glance, and returns the factor on the rate.
    fn turn(&mut self, aim: &Aim, now: Tick) -> f32 {
        let is_firing = aim.last_shot.is_some_and(|(fired, _)| now.saturating_sub(fired) < SPIN_GAP);
        let step = seconds(GLANCE) / self.time.0;
        self.spin = Real((self.spin.0 + if is_firing { step } else { -step }).clamp(0.0, 1.0));
        1.0 + (self.most.0 - 1.0) * self.spin.0
    }
}

pub struct Battery<'a> {
    pub world: &'a mut World,
    pub map: &'a Map,
    pub tuning: &'a Tuning,
    pub boosts: Boosts,
    pub now: Tick,
    pub cues: &'a mut Vec<Cue>,
}

impl Battery<'_> {
    /// Every tower that is charged picks a mob in range, and fires at where it will be.
    pub fn fire(&mut self) {
        let survey = Survey::of(self.world, self.map, self.tuning, self.now);
        let mut has_any_target = false;
        for (aim, sights, dazed) in &mut self.world.query::<(&mut Aim, Sights, Option<&Dazed>)>() {
            if aim.is_charged() && !Dazed::holds(dazed, self.now) {
                aim.target = survey.pick(self.world, sights, self.tuning, &[]);
                has_any_target |= aim.target.is_some();
            }
        }
        if has_any_target {
            for tower in self.world.select::<&Aim>(|aim| aim.target.is_some()) {
                self.discharge(tower, &survey);
            }
        }
    }

    fn discharge(&mut self, tower: Id, survey: &Survey) -> Option<()> {
        let (aim, &Body { at: from, .. }, salvo) =
            self.world.get_mut::<(&mut Aim, &Body, Option<&Salvo>)>(tower)?;
        let (first, barrels) = (aim.target.take()?, salvo.map_or(1, |&Salvo(Whole(barrels))| barrels));
        let to = self.shoot(tower, first)?;
        let mut taken = SmallVec::<[Id; 8]>::from_slice(&[first]);
        for _ in 1..barrels {
            let next = self
                .world
                .with::<Sights, _>(tower, |sights| survey.pick(self.world, sights, self.tuning, &taken));
            let Some(next) = next.flatten() else { break };
            self.shoot(tower, next);
            taken.push(next);
        }
        let aim = self.world.get_mut::<&mut Aim>(tower)?;
        aim.charge -= 1.0;
        aim.last_shot = Some((self.now, to));
        self.cues.push(Cue::Fired { muzzle: self.world.get(tower), from, to });
        Some(())
    }

    /// Returns where the shot will land.
    fn shoot(&mut self, tower: Id, target: Id) -> Option<Vec2> {
        type Gun<'a> = (
            &'a Body,
            &'a Weapon,
            &'a Range,
            &'a Upgrades,
            &'a Favour,
            Option<&'a Pulse>,
            Option<&'a Grounded>,
        );
        let (&Body { at: from, .. }, &weapon, &range, &upgrades, &favour, pulse, grounded) =
            self.world.get_mut::<Gun>(tower)?;
        let (tuning, now, grounded) = (self.tuning, self.now, grounded.copied());
        let pulse =
            pulse.map(|_| Splash(Real((upgrades.range(range, tuning) * favour.range).min(WIDEST_PULSE))));
        let (flight, to) = if pulse.is_some() { (1, from) } else { self.intercept(target, from, weapon)? };
        self.world
            .build(weapon.shot)
            .at(from)
            .moving((to - from) / seconds(flight))
            .with(Shot { tower, target, fired: now, lands: now.saturating_add(flight) })
            .with_some(pulse)
            .with_some(grounded)
            .edit(|damage: &mut Damage| {
                *damage = Damage(Whole(upgrades.power(*damage, favour.power, tuning)))
            })
            .spawn();
        Some(to)
    }

    /// How long a shot takes to reach `target`, and where that will be by then.
    fn intercept(&mut self, target: Id, from: Vec2, weapon: Weapon) -> Option<(Tick, Vec2)> {
        let (body, place, way, mob, legs) =
            self.world.get_mut::<(&Body, &OnPath, &Way, &Mob, Legs)>(target)?;
        let flight = ticks(from.distance(body.at) / (weapon.speed.0 * TILE)).max(1);
        let lead = mob.speed_now(legs, self.boosts, self.now) * seconds(flight);
        Some((flight, way.path(self.map).at(place.distance + lead) + place.offset))
    }
}
