//! What the rivals do, and what they may not.

use super::*;

/// A Hard rival wakes up on these planets. It leaves nothing to chance, so its choice can be predicted.
fn against_hard(planets: impl Into<Vec<Planet>>) -> Rig<Planets> {
    let mut rig = stage(planets);
    rig.planets.iter_mut().for_each(|planet| planet.growth = 1);
    let level = tuning::Level { whim: crate::sim::Real(0.0), ..rig.tuning.hard };
    rig.rivals.push(Rival::new(Side(1), level));
    rig
}

#[test]
fn rivals_get_no_extra_ships_and_give_orders_at_a_human_rate() {
    for difficulty in Difficulty::ALL {
        let mut rig = galaxy(2, difficulty, 1);
        let (mut orders, mut built) = (Vec::new(), rig.tuning.home_ships.0 * TICKS_PER_SECOND);
        while rig.ticks < ticks(40.0) && rig.outcome() == Outcome::Playing {
            let launched = rig.launched;
            built += rig.standings.of(Side(1)).planets;
            rig.wait(1);
            orders.extend((launched..rig.launched).map(|_| rig.ticks));
            let held = rig.planets.iter().filter(|planet| planet.owner == RIVAL).map(|planet| planet.ships);
            assert!(held.sum::<u32>() + rig.in_flight() <= built / TICKS_PER_SECOND);
        }
        assert!(orders.len() >= 4 && orders[0] >= ticks(1.0), "{difficulty:?}: {orders:?}");
        assert!(orders.windows(2).all(|pair| pair[1] - pair[0] >= ticks(0.5)), "{difficulty:?}: {orders:?}");
    }
}

#[test]
fn easy_leaves_a_defenceless_player_alone_until_its_truce_ends() {
    let mut rig = stage([planet(100.0, 180.0, PLAYER, 1), planet(200.0, 180.0, RIVAL, 50)]);
    let easy = rig.tuning.easy;
    rig.rivals.push(Rival::new(Side(1), easy));
    let waited = rig.until(ticks(60.0), Input::default(), |rig| rig.in_flight() > 0);
    assert!(waited >= easy.truce.ticks());
}

#[test]
fn hard_keeps_what_it_needs_to_defend() {
    let planets =
        [planet(100.0, 180.0, PLAYER, 50), planet(400.0, 180.0, RIVAL, 50), planet(460.0, 180.0, None, 11)];
    let mut unthreatened = against_hard(planets.clone());
    unthreatened.wait(ticks(5.0));
    assert_eq!(unthreatened.planets[2].owner, RIVAL);

    let mut rig = against_hard(planets);
    rig.order(0, 1, 100);
    rig.until(ticks(10.0), Input::default(), |rig| rig.stat("own_fleets") == 0);
    assert_eq!((rig.planets[1].owner, rig.planets[2].owner), (RIVAL, None));
}

#[test]
fn hard_reinforces_a_planet_that_it_sees_will_fall() {
    let mut rig = against_hard([
        planet(100.0, 180.0, PLAYER, 40),
        planet(400.0, 180.0, RIVAL, 5),
        planet(500.0, 180.0, RIVAL, 40),
    ]);
    rig.order(0, 1, 100);
    rig.until(ticks(10.0), Input::default(), |rig| rig.stat("own_fleets") == 0);
    assert_eq!((rig.planets[1].owner, rig.planets[1].taken), (RIVAL, None));
}

#[test]
fn hard_combines_planets_when_none_could_win_alone() {
    let mut rig = against_hard([
        planet(200.0, 180.0, PLAYER, 70),
        planet(400.0, 100.0, RIVAL, 35),
        planet(420.0, 180.0, RIVAL, 35),
        planet(400.0, 260.0, RIVAL, 35),
    ]);
    rig.wait(ticks(4.0));
    assert_eq!(rig.planets[0].inbound.len(), 3);
    rig.wait(ticks(8.0));
    assert_eq!(rig.outcome(), Outcome::Lost);
}

#[test]
fn hard_takes_a_planet_just_after_someone_else_has_paid_for_it() {
    let mut rig = against_hard([
        planet(100.0, 180.0, PLAYER, 78),
        planet(350.0, 180.0, None, 60),
        planet(470.0, 180.0, RIVAL, 20),
    ]);
    rig.order(0, 1, 80);
    rig.until(ticks(10.0), Input::default(), |rig| rig.planets[1].owner == PLAYER);
    rig.until(ticks(3.0), Input::default(), |rig| rig.planets[1].owner == RIVAL);
}

#[test]
fn the_bot_gives_its_orders_with_a_pointer_that_travels() {
    let (mut rig, mut memory) = (galaxy(1, Difficulty::Easy, 1), bot::Memory::default());
    let mut pointer = rig.bot(&mut memory).pointer();
    for _ in 0..ticks(20.0) {
        let input = rig.bot(&mut memory);
        assert!(input.pointer().distance(pointer) < 32.0);
        pointer = input.pointer();
        rig.step(input);
    }
    assert!(rig.stat("owned") >= 4);
}

#[test]
fn several_rivals_turn_on_a_player_who_sits_out_the_war() {
    for (seed, rivals) in (0..40).zip([2, 3].into_iter().cycle()) {
        let mut rig = galaxy(seed, Difficulty::Medium, rivals);
        rig.wait(ticks(300.0));
        assert_eq!(rig.outcome(), Outcome::Lost, "seed {seed}");
    }
}
