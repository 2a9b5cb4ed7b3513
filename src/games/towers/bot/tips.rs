//! The manual's tips, as errands: when to buy a power-up, what to wake, and where to point the rails.

use super::super::choices::{Power, Targeting};
use super::super::components::{Attack, Boss, Condition, Dazed, Execute, Mob, Piercing, Way, World};
use super::super::menu::Button;
use super::hands::{Errand, Player};
use coinop::ecs::hecs::{Component, Satisfies, With};
use coinop::ecs::{Id, OnPath, Weapon};
use coinop::sim::Whole;

/// Whether the tower's shots have a `T`.
pub fn shoots<T: Component>(world: &World, tower: Id) -> bool {
    world.get::<Weapon>(tower).is_some_and(|weapon| world.kinds().get::<T>(weapon.shot).is_some())
}

/// A power-up, when enough is about to get through to justify one, or a boss's weak point is bare.
pub fn emergency(Player { game, seat, .. }: Player) -> Option<Errand> {
    type Threat<'a> = (&'a OnPath, &'a Way, &'a Attack, &'a Condition, Satisfies<&'a Boss>);
    let mut danger = 0;
    for (place, way, &Attack(Whole(attack)), condition, is_boss) in
        &mut game.world.query::<With<Threat, &Mob>>()
    {
        let progress = place.distance / way.path(&game.map).length();
        if game.now < condition.bared || progress > if is_boss { 0.4 } else { 0.72 } {
            danger += if is_boss { attack.max(30) } else { attack };
        }
    }
    let worth = |&(power, least): &(Power, u32)| danger >= least && game.can_buy(seat, power);
    let (power, _) =
        [(Power::Rapid, 16), (Power::Fireball, 20), (Power::Slow, 30)].into_iter().find(worth)?;
    Some(if power == Power::Fireball { Errand::Throw } else { Errand::Press(Button::Power(power)) })
}

/// The dearest tower that is knocked out.
pub fn wake(player: Player) -> Option<Errand> {
    let is_dazed = |id| Dazed::holds(player.game.world.get(id).as_ref(), player.game.now);
    let (_, tower) =
        player.towers().into_iter().filter(|&(id, _)| is_dazed(id)).max_by_key(|(_, tower)| tower.spent)?;
    Some(Errand::Wake(tower.tile))
}

/// Its first few towers that pierce armour are kept for the toughest mobs.
pub fn retarget(player: Player, most: usize) -> Option<Errand> {
    let world = &player.game.world;
    let is_heavy = |id| shoots::<Piercing>(world, id) && !shoots::<Execute>(world, id);
    let mut heavy = player.towers().into_iter().filter(|&(id, _)| is_heavy(id)).take(most);
    let (_, stray) = heavy.find(|&(id, _)| world.get(id) != Some(Targeting::Strongest))?;
    Some(Errand::Tend(stray.tile, Button::Targeting))
}
