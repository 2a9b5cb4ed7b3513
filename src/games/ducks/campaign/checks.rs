//! Finds what would leave a stage unplayable although every figure is in its range.

use super::super::tuning::LARGEST_FLOCK;
use super::components::{Incoming, Spared, Stays, Tows, WeakPoint};
use super::script::{Flight, Flock, Move, Phase, Script};
use coinop::ecs::{Animation, Health, Kind, Kinds, boss};
use coinop::game::{Card, Stage};
use coinop::json::Mistake;

pub fn check(Stage { card, script, .. }: &Stage<Script>, kinds: &Kinds) -> Result<(), Mistake> {
    check_script(script, card, kinds).map_err(|mistake| mistake.within("script"))
}

fn check_script(script: &Script, card: &Card, kinds: &Kinds) -> Result<(), Mistake> {
    for (number, flock) in script.flocks.iter().enumerate() {
        check_flock(flock, card, kinds).map_err(|mistake| mistake.within(number).within("flocks"))?;
    }
    for (number, phase) in script.boss.iter().flat_map(|boss| boss.phases.iter().enumerate()) {
        check_phase(phase, kinds)
            .map_err(|mistake| mistake.within(number).within("phases").within("boss"))?;
    }
    Ok(())
}

fn check_flock(flock: &Flock, card: &Card, kinds: &Kinds) -> Result<(), Mistake> {
    for (number, flight) in flock.flights.iter().enumerate() {
        check_flier(flight.kind, kinds)
            .map_err(|cause| Mistake::new(cause).within(number).within("flights"))?;
    }
    let targets: u32 = flock.flights.iter().map(|flight| targets_in(flight, kinds)).sum();
    if !(1..=LARGEST_FLOCK).contains(&targets) {
        let cause = format!("they have {targets} targets, and a flock has 1 to {LARGEST_FLOCK}");
        return Err(Mistake::new(cause).within("flights"));
    }
    card.check_names(flock.introduces.as_slice())
}

fn targets_in(flight: &Flight, kinds: &Kinds) -> u32 {
    let towed = kinds.get::<Tows>(flight.kind).map(|tows| tows.kind);
    let targets = towed.into_iter().chain([flight.kind]).filter(|&kind| kinds.get::<Spared>(kind).is_none());
    targets.count() as u32 * flight.count.0
}

fn check_flier(kind: Kind, kinds: &Kinds) -> Result<(), String> {
    for kind in kinds.get::<Tows>(kind).map(|tows| tows.kind).into_iter().chain([kind]) {
        kinds.require::<Animation>(kind)?;
        if kinds.get::<Spared>(kind).is_none() {
            kinds.require::<Health>(kind)?;
        }
        if kinds.get::<Incoming>(kind).is_some() {
            kinds.require::<Stays>(kind)?;
        }
    }
    Ok(())
}

fn check_phase(phase: &Phase, kinds: &Kinds) -> Result<(), Mistake> {
    boss::check_phase::<WeakPoint, _>(&phase.limbs, &phase.attacks, kinds)?;
    for (number, attack) in phase.attacks.iter().enumerate() {
        let found = match attack.does {
            Move::Throw { kind, .. } => kinds.require::<Incoming>(kind).and(check_flier(kind, kinds)),
            Move::Summon(flight) => check_flier(flight.kind, kinds),
            Move::Smoke(_) | Move::Charge { .. } => Ok(()),
        };
        found.map_err(|cause| Mistake::new(cause).within(number).within("attacks"))?;
    }
    Ok(())
}
