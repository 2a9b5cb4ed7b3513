//! The two model players that the campaign is tuned to. They go by the menu, the roster and its tooltips.

use super::super::appearance::Label;
use super::super::building;
use super::super::choices::{Branch, Slot};
use super::super::components::{Branches, Rally, Upgrades};
use super::super::menu::Button;
use super::super::mobs;
use super::hands::{Errand, Memory, Player};
use super::{commander, sites, tips};
use coinop::Random;
use coinop::ecs::Kind;
use coinop::game::Skill;

/// The shares of the free tiles that each looks at before it builds.
const NOVICE_GLANCE: f32 = 0.04;
const REGULAR_GLANCE: f32 = 0.25;

pub fn decide(player: Player, memory: &mut Memory) -> Option<Errand> {
    let game = player.game;
    let errand = if player.skill == Some(Skill::Novice) {
        player.purchase(memory, 0, |_, random| whim(player, random))
    } else {
        tips::wake(player)
            .or_else(|| tips::emergency(player))
            .or_else(|| player.purchase(memory, commander::reserve(game), |_, random| plan(player, random)))
    };
    // Neither calls a round early, but for the first, once its money is spent.
    errand.or_else(|| player.start(game.round.number == 1 && player.towers().len() > 1))
}

/// Half of what the novice buys is the cheapest tower, and the rest is anything. It never specialises.
fn whim(player: Player, random: &mut Random) -> Option<Errand> {
    let (game, towers) = (player.game, player.towers());
    if towers.len() >= 5 && random.chance(0.4) {
        let (id, tower) = random.pick(&towers);
        return player.price_of(id, Button::Level).map(|_| Errand::Tend(tower.tile, Button::Level));
    }
    let cheapest = game.on_sale().min_by_key(|&(_, kind)| building::price(game.world.kinds(), kind))?;
    let any = game.on_sale().nth(random.below(game.stage.towers.len() as u32) as usize)?;
    let (slot, kind) = if random.chance(0.5) { cheapest } else { any };
    Some(Errand::Build(slot, sites::best_tile(game, kind, NOVICE_GLANCE, random)?))
}

/// The regular has a tower for each round and three more, and otherwise improves whichever has done most for
/// its price. It takes either specialisation.
fn plan(player: Player, random: &mut Random) -> Option<Errand> {
    let (game, towers) = (player.game, player.towers());
    let branch = Button::Branch(random.pick(&Branch::ALL));
    let offers = towers.iter().filter_map(|&(id, tower)| {
        let button =
            [Button::Level, branch].into_iter().find(|&button| player.price_of(id, button).is_some())?;
        let level = game.world.get::<Upgrades>(id)?.level();
        Some((
            tower.dealt as f32 / tower.spent.max(1) as f32 / f32::from(level),
            Errand::Tend(tower.tile, button),
        ))
    });
    let best = offers
        .max_by(|(a, _), (b, _)| a.total_cmp(b))
        .filter(|_| towers.len() >= 3 + game.round.number as usize);
    best.map(|(_, errand)| errand).or_else(|| {
        let (slot, kind) = most_wanted(player, random)?;
        Some(Errand::Build(slot, sites::best_tile(game, kind, REGULAR_GLANCE, random)?))
    })
}

/// The tower that the tooltips suggest for most of the coming health, for what it has of each already.
fn most_wanted(player: Player, random: &mut Random) -> Option<(Slot, Kind)> {
    let (game, kinds, towers) = (player.game, player.game.world.kinds(), player.towers());
    let health = |wanted: &dyn Fn(Option<Kind>) -> bool| {
        let answer = |mob| kinds.get::<Label>(mob).and_then(|label| label.answer);
        let coming = game.round.arrivals.iter().filter(|next| wanted(answer(next.kind)));
        coming.map(|next| mobs::health_of(kinds, next.kind, 1.0) as f32).sum::<f32>()
    };
    let all = health(&|_| true).max(1.0);
    let wants = game
        .on_sale()
        .filter(|&(_, kind)| kinds.get::<Rally>(kind).is_none() || towers.len() >= 5)
        .map(|(slot, kind)| {
            let is_of_it = |built: Kind| {
                built == kind || kinds.get(kind).is_some_and(|Branches(both)| both.contains(&built))
            };
            let built = towers.iter().filter(|(id, _)| game.world.get(*id).is_some_and(is_of_it)).count();
            let want = (0.2 + health(&|answer| answer == Some(kind)) / all) / (1 + built) as f32;
            (want * random.between(0.8, 1.2), (slot, kind))
        });
    wants.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, tower)| tower)
}
