//! Plain and strong bullets, and what kills are worth.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn plain_targets_take_one_bullet_and_strong_ones_three_and_each_pays_its_price() {
    for (kind, bullets, points) in
        [(ASTEROID, 1, 30), (RAIDER, 1, 50), (STRONG_ASTEROID, 3, 90), (SHOOTER, 3, 150)]
    {
        let mut run = Run::new(1);
        stage(&mut run, kind, Vec2::X * 200.0);
        for _ in 0..bullets {
            assert_eq!((run.stat("enemies"), run.score()), (1, 0), "{kind:?}");
            shoot(&mut run, FIRE);
        }
        assert_eq!((run.stat("enemies"), run.score()), (0, points), "{kind:?}");
    }
}

#[test]
fn a_strong_target_shows_each_hit_as_more_shader_damage() {
    for (kind, sprite) in [(STRONG_ASTEROID, "strong-asteroid"), (SHOOTER, "shooter"), (TURRET, "turret")] {
        let mut run = Run::new(1);
        stage(&mut run, kind, Vec2::X * 200.0);
        let damage = [(); 3].map(|()| {
            let shown = run.screen(false).sprites(sprite)[0].damage;
            shoot(&mut run, FIRE);
            shown
        });
        assert!(damage[0] == 0 && damage[1] > 80 && damage[2] > damage[1] + 80, "{kind:?}: {damage:?}");
    }
}

#[test]
fn each_strong_kill_earns_a_strong_bullet_up_to_three() {
    let mut run = Run::new(1);
    for (kind, held) in
        [(ASTEROID, 0), (RAIDER, 0), (STRONG_ASTEROID, 1), (SHOOTER, 2), (STRONG_ASTEROID, 3), (SHOOTER, 3)]
    {
        shoot_down(&mut run, kind);
        assert_eq!(run.stat("strong"), held, "{kind:?}");
    }
}

#[test]
fn holding_fire_keeps_firing_plain_bullets_and_a_strong_one_waits_for_its_own_press() {
    let mut run = Run::new(1);
    cargo(&mut run).strong_bullets = 2;
    let strong_in_flight = |run: &Run| run.world.count::<components::Blast>();
    let ten_reloads = run.tuning.reload.ticks() * 10;
    run.run(ten_reloads, idle().hold(FIRE));
    assert_eq!((run.stat("shots"), strong_in_flight(&run), run.stat("strong")), (10, 0, 2));
    run.step(press(FIRE_STRONG).hold(FIRE));
    run.run(30, idle().hold(FIRE_STRONG).hold(FIRE));
    assert_eq!((run.stat("shots"), strong_in_flight(&run), run.stat("strong")), (11, 1, 1));
}

#[test]
fn with_no_strong_bullet_the_key_says_so_and_fires_nothing() {
    let mut run = Run::new(1);
    run.step(press(FIRE_STRONG));
    assert_eq!(run.world.count::<Shot>(), 0);
    assert_eq!(run.cues, [Cue::Refused(Seat::FIRST, "No strong bullets", ship_at(&run))]);
}

#[test]
fn a_strong_bullet_destroys_whatever_it_hits() {
    for kind in [ASTEROID, RAIDER, STRONG_ASTEROID, SHOOTER, TURRET, CORE] {
        let mut run = Run::new(1);
        cargo(&mut run).strong_bullets = 1;
        stage(&mut run, kind, Vec2::X * 200.0);
        shoot(&mut run, FIRE_STRONG);
        assert_eq!((run.stat("enemies"), run.tally.kills), (0, 1), "{kind:?}");
    }
}

#[test]
fn a_strong_bullets_blast_kills_plain_targets_and_deals_one_hit_to_strong_ones_within_its_radius() {
    let mut run = Run::new(1);
    cargo(&mut run).strong_bullets = 1;
    let radius = run.tuning.blast_radius.0;
    // Asteroids reach 9 units from their centres, so the bullet bursts 191 units ahead.
    let targets = [
        (ASTEROID, vec2(200.0, 0.0)),
        (RAIDER, vec2(225.0, 0.0)),
        (SHOOTER, vec2(200.0, 30.0)),
        (STRONG_ASTEROID, vec2(200.0, -35.0)),
        (ASTEROID, vec2(191.0, radius + 8.0)),
        (ASTEROID, vec2(191.0, -radius - 10.0)),
        (SHOOTER, vec2(280.0, 0.0)),
    ]
    .map(|(kind, offset)| stage(&mut run, kind, offset));
    shoot(&mut run, FIRE_STRONG);
    assert_eq!(targets.map(|target| hits_left(&run, target)), [0, 0, 2, 2, 0, 1, 3]);
    assert!(run.cues.iter().any(|cue| matches!(*cue, Cue::Blasted { radius: shown, .. } if shown == radius)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// At the top speed that a tuning allows, a bullet's step is longer than the two targets together.
    #[test]
    fn a_bullet_at_any_speed_hits_the_first_target_in_its_way_exactly_once(
        speed in prop_oneof![Just(620.0), Just(20_000.0), 100.0_f32..20_000.0],
        closing in 0.0_f32..1000.0,
        ahead in 150.0_f32..450.0,
        aside in -12.9_f32..12.9,
    ) {
        let mut run = Run::tuned(1, Difficulty::Medium, |tuning| tuning.shot_speed.0 = speed);
        spare_until(&mut run, Tick::MAX);
        let [behind, first] = [ahead + 30.0, ahead].map(|x| stage(&mut run, SHOOTER, vec2(x, aside)));
        run.world.query_mut::<(&mut Body, &Target)>().into_iter().for_each(|(body, _)| body.velocity.x = -closing);
        run.step(press(FIRE));
        run.until(ticks(4.5), idle(), |run| run.world.count::<Shot>() == 0);
        run.wait(5);
        prop_assert_eq!([hits_left(&run, first), hits_left(&run, behind)], [2, 3]);
    }
}

#[test]
fn of_two_bullets_that_reach_an_asteroid_together_one_kills_it_and_the_other_flies_on() {
    let mut run = Run::new(1);
    stage(&mut run, ASTEROID, Vec2::X * 100.0);
    let bullet = Body::new(ship_at(&run), Vec2::ONE).moving(Vec2::X * 600.0);
    (0..2).for_each(|_| _ = run.world.spawn((bullet, Shot(Seat::FIRST))));
    run.wait(ticks(0.3));
    assert_eq!((run.score(), run.world.count::<Shot>()), (30, 1));
}
