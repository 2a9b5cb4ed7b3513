//! How the bot plays the campaign: it follows the stage's `build`, and calls a round early when that looks safe.

use super::super::choices::{Branch, Slot};
use super::super::components::{Boss, Branches, Mob, Upgrades};
use super::super::menu::Button;
use super::super::mobs;
use super::super::round::Phase;
use super::super::state::TowerLine;
use super::hands::{Errand, Memory, Player};
use super::{sites, tips};
use coinop::Random;
use coinop::ecs::hecs::With;
use coinop::ecs::{Health, Kind};

/// It calls a round once the health on the road is under this share of that round's.
const DARING: f32 = 0.3;

pub fn decide(player: Player, memory: &mut Memory) -> Option<Errand> {
    tips::wake(player)
        .or_else(|| tips::emergency(player))
        .or_else(|| player.purchase(memory, reserve(player.game), |_, random| wish(player, random)))
        .or_else(|| tips::retarget(player, 1))
        .or_else(|| player.start(is_time_to_call(player.game)))
        .or_else(|| player.tidy(memory))
}

/// Money for power-ups, while there is a boss to use them on.
pub fn reserve(game: &TowerLine) -> u32 {
    if game.world.count::<Boss>() > 0 { game.tuning.rapid.price.0 + game.tuning.fireball.price.0 } else { 0 }
}

fn is_time_to_call(game: &TowerLine) -> bool {
    let TowerLine { world, round, gate, .. } = game;
    if round.phase != Phase::Break {
        return false;
    }
    let walking: u64 = world.query::<With<&Health, &Mob>>().iter().map(|health| u64::from(health.left)).sum();
    let coming = round
        .arrivals
        .iter()
        .map(|next| u64::from(mobs::health_of(world.kinds(), next.kind, round.toughness)));
    walking == 0 || (gate.wear() < 0.25 && (walking as f32) < coming.sum::<u64>() as f32 * DARING)
}

/// The menu's tower that is `goal` or can become it.
fn root_of(game: &TowerLine, goal: Kind) -> Option<Slot> {
    let leads_there = |kind| {
        kind == goal || game.world.kinds().get(kind).is_some_and(|Branches(both)| both.contains(&goal))
    };
    game.on_sale().find(|&(_, kind)| leads_there(kind)).map(|(slot, _)| slot)
}

/// It has three towers before it improves any, and one more for each round. Then it improves the older ones
/// first, and those that are to specialise before those that aren't. A build that is finished begins again.
fn wish(player: Player, random: &mut Random) -> Option<Errand> {
    let (game, towers) = (player.game, player.towers());
    let script = game.director.as_ref()?.script();
    let mut goals = script.build.iter().copied().filter(|&goal| root_of(game, goal).is_some()).cycle();
    let next_goal = goals.clone().nth(towers.len());
    let improvements =
        towers.iter().zip(&mut goals).enumerate().filter_map(|(place, (&(id, tower), goal))| {
            let is_its_goal = |which: &Branch| {
                game.world.get(id).is_some_and(|Branches(both)| both[*which as usize] == goal)
            };
            let branch = Branch::ALL.into_iter().find(is_its_goal).map(Button::Branch);
            let button = [Some(Button::Level), branch]
                .into_iter()
                .flatten()
                .find(|&button| player.price_of(id, button).is_some())?;
            let lead = if branch.is_some() { 2 } else { 4 };
            Some((
                usize::from(game.world.get::<Upgrades>(id)?.level()) * 2 + place * lead / 2 + lead,
                Errand::Tend(tower.tile, button),
            ))
        });
    let width = (2 + game.round.number as usize).min(script.build.len());
    let improvement = improvements.min_by_key(|&(turn, _)| turn).filter(|_| towers.len() >= width);
    improvement.map(|(_, errand)| errand).or_else(|| {
        let goal = next_goal.or(game.stage.tower(Slot::First))?;
        Some(Errand::Build(root_of(game, goal)?, sites::best_tile(game, goal, 1.0, random)?))
    })
}
