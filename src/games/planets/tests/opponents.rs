//! What the rivals do, and what they may not.

use super::*;

/// A Hard rival wakes up on these planets. It leaves nothing to chance, so its choice can be predicted.
fn against_hard<const N: usize>(planets: [Placement; N]) -> Play {
    let mut play = arena(planets.map(|planet| Placement { growth: Some(1), ..planet }));
    let level = Level { whim: Real(0.0), ..play.tuning.hard };
    play.add_rival(Side(1), level);
    play
}

#[test]
fn rivals_get_no_extra_ships_and_give_orders_at_a_human_rate() {
    for difficulty in Difficulty::ALL {
        let mut play = galaxy(2, difficulty, 1);
        let (mut orders, mut built) = (Vec::new(), play.tuning.home_ships.0 * TICKS_PER_SECOND);
        while play.ticks < ticks(40.0) && play.outcome() == Outcome::Playing {
            let launched = play.standings.launched;
            built += play.standings.of(Side(1)).planets;
            play.wait(1);
            orders.extend((launched..play.standings.launched).map(|_| play.ticks));
            let held =
                play.planets().into_iter().filter(|planet| planet.owner == RIVAL).map(|planet| planet.ships);
            assert!(held.sum::<u32>() + play.in_flight() <= built / TICKS_PER_SECOND);
        }
        assert!(orders.len() >= 4 && orders[0] >= ticks(1.0), "{difficulty:?}: {orders:?}");
        assert!(orders.windows(2).all(|pair| pair[1] - pair[0] >= ticks(0.5)), "{difficulty:?}: {orders:?}");
    }
}

#[test]
fn easy_leaves_a_defenceless_player_alone_until_its_truce_ends() {
    let mut play = arena([planet(100.0, 180.0, PLAYER, 1), planet(200.0, 180.0, RIVAL, 50)]);
    let easy = play.tuning.easy;
    play.add_rival(Side(1), easy);
    let waited = play.until(ticks(60.0), Input::default(), |play| play.in_flight() > 0);
    assert!(waited >= easy.truce.ticks());
}

#[test]
fn hard_keeps_what_it_needs_to_defend() {
    let planets =
        [planet(100.0, 180.0, PLAYER, 50), planet(400.0, 180.0, RIVAL, 50), planet(460.0, 180.0, None, 11)];
    let mut unthreatened = against_hard(planets);
    unthreatened.wait(ticks(5.0));
    assert_eq!(unthreatened.planet(2).owner, RIVAL);

    let mut play = against_hard(planets);
    play.order(0, 1, 100);
    play.until(ticks(10.0), Input::default(), |play| play.stat("own_fleets") == 0);
    assert_eq!((play.planet(1).owner, play.planet(2).owner), (RIVAL, None));
}

#[test]
fn hard_reinforces_a_planet_that_it_sees_will_fall() {
    let mut play = against_hard([
        planet(100.0, 180.0, PLAYER, 40),
        planet(400.0, 180.0, RIVAL, 5),
        planet(500.0, 180.0, RIVAL, 40),
    ]);
    play.order(0, 1, 100);
    play.until(ticks(10.0), Input::default(), |play| play.stat("own_fleets") == 0);
    assert_eq!((play.planet(1).owner, play.part::<Owner>(1).since), (RIVAL, None));
}

#[test]
fn hard_combines_planets_when_none_could_win_alone() {
    let mut play = against_hard([
        planet(200.0, 180.0, PLAYER, 70),
        planet(400.0, 100.0, RIVAL, 35),
        planet(360.0, 180.0, RIVAL, 35),
        planet(400.0, 260.0, RIVAL, 35),
    ]);
    play.wait(ticks(4.0));
    assert_eq!(play.part::<Inbound>(0).0.len(), 3);
    play.wait(ticks(8.0));
    assert_eq!(play.outcome(), Outcome::Lost);
}

#[test]
fn hard_takes_a_planet_just_after_someone_else_has_paid_for_it() {
    let mut play = against_hard([
        planet(100.0, 180.0, PLAYER, 78),
        planet(350.0, 180.0, None, 60),
        planet(470.0, 180.0, RIVAL, 20),
    ]);
    play.order(0, 1, 80);
    play.until(ticks(10.0), Input::default(), |play| play.planet(1).owner == PLAYER);
    play.until(ticks(3.0), Input::default(), |play| play.planet(1).owner == RIVAL);
}

#[test]
fn the_bot_gives_its_orders_with_a_pointer_that_travels() {
    let (mut play, mut memory) = (galaxy(1, Difficulty::Easy, 1), bot::Memory::default());
    let mut pointer = play.bot(&mut memory).pointer();
    for _ in 0..ticks(20.0) {
        let input = play.bot(&mut memory);
        assert!(input.pointer().distance(pointer) < 64.0);
        pointer = input.pointer();
        play.step(input);
    }
    assert!(play.stat("owned") >= 4);
}

#[test]
fn several_rivals_turn_on_a_player_who_sits_out_the_war() {
    for (seed, rivals) in coinop::testing::seeds(6, 40).zip([2, 3].into_iter().cycle()) {
        let mut play = galaxy(seed, Difficulty::Medium, rivals);
        play.wait(ticks(420.0));
        assert_eq!(play.outcome(), Outcome::Lost, "seed {seed}");
    }
}
