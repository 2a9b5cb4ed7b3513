//! How the bot plays Classic: it widens the line a little each round, and spends the rest on upgrades.

use super::super::building;
use super::super::choices::{Slot, Track};
use super::super::components::{Chill, Piercing, Upgrades, World};
use super::super::menu::Button;
use super::super::round::Phase;
use super::super::state::TowerLine;
use super::hands::{Errand, Memory, Player};
use super::sites;
use super::tips::{self, shoots};
use coinop::Random;
use coinop::ecs::Id;

pub fn decide(player: Player, memory: &mut Memory) -> Option<Errand> {
    let TowerLine { round, tuning, stage, .. } = player.game;
    // In the last round, money is for power-ups.
    let saving = round.number >= stage.last_round() && round.phase == Phase::Attack;
    let reserve = if saving { tuning.rapid.price.0 + tuning.fireball.price.0 } else { 0 };
    tips::emergency(player)
        .or_else(|| tips::retarget(player, 3))
        .or_else(|| player.purchase(memory, reserve, |plan, random| wish(player, plan, random)))
        .or_else(|| player.start(true))
        .or_else(|| player.tidy(memory))
}

fn wish(player: Player, plan: &[Slot], random: &mut Random) -> Option<Errand> {
    let (game, towers) = (player.game, player.towers().len());
    let upgrade =
        (towers >= 2 + game.round.number as usize * 2).then(|| best_upgrade(player, random)).flatten();
    upgrade.or_else(|| {
        let slot = *plan.get(towers.checked_rem(plan.len())?)?;
        Some(Errand::Build(slot, sites::best_tile(game, game.stage.tower(slot)?, 1.0, random)?))
    })
}

fn best_upgrade(player: Player, random: &mut Random) -> Option<Errand> {
    let TowerLine { world, tuning, .. } = player.game;
    let output =
        |upgrades: Upgrades| Track::ALL.map(|track| upgrades.factor(track, tuning)).iter().product::<f32>();
    let mut best = None;
    for (id, tower) in player.towers() {
        let (upgrades, first_price) =
            (world.get::<Upgrades>(id)?, building::price(world.kinds(), world.get(id)?));
        for track in Track::ALL {
            let Some(price) = player.price_of(id, Button::Upgrade(track)) else { continue };
            let gain = (output(upgrades.raised(track)) - output(upgrades)) * first_price as f32;
            let merit = gain * usefulness(world, id, track) * random.between(0.85, 1.15) / price as f32;
            if best.is_none_or(|(to_beat, _)| merit > to_beat) {
                best = Some((merit, Errand::Tend(tower.tile, Button::Upgrade(track))));
            }
        }
    }
    best.map(|(_, errand)| errand)
}

/// A tower that chills isn't there for its damage, and one that pierces reaches far enough already.
fn usefulness(world: &World, tower: Id, track: Track) -> f32 {
    if shoots::<Chill>(world, tower) {
        if track == Track::Power { 0.1 } else { 0.6 }
    } else if shoots::<Piercing>(world, tower) && track == Track::Range {
        0.6
    } else {
        1.0
    }
}
