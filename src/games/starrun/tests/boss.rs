//! The carrier, and how far the bot gets.

use super::*;

/// Plays a tick with only the carrier in the sky.
fn step_alone(run: &mut Run, input: Input) {
    run.world.clear::<Inbound>();
    run.world.retain::<(&Target, Option<&Parent>)>(|(_, parent)| parent.is_some());
    run.step(input);
}

fn wait_alone(run: &mut Run, seconds: f32) {
    (0..ticks(seconds)).for_each(|_| step_alone(run, idle()));
}

fn turrets(run: &Run) -> Vec<Body> {
    [bodies(run, TURRET), bodies(run, CORE)].concat()
}

/// The first carrier, on station with its first stage open.
fn facing_the_carrier() -> Run {
    let mut run = unhurt_at(1, Difficulty::Medium, 39.0);
    wait_alone(&mut run, 5.0);
    run
}

#[test]
fn every_sector_ends_with_a_carrier_that_is_announced_first() {
    for minute in [0.0, 60.0, 120.0] {
        let mut run = unhurt_at(1, Difficulty::Medium, minute);
        wait_alone(&mut run, 39.0);
        assert!(carrier::find(&run.world).is_none() && run.cues.contains(&Cue::CarrierSighted));
        run.screen(false).text("Carrier approaching");
        wait_alone(&mut run, 6.0);
        let body = carrier::find(&run.world).unwrap().body;
        assert!(FIELD.contains(body.bounds().min) && FIELD.contains(body.bounds().max));
        assert!(run.world.count::<Bolt>() > 0);
    }
}

#[test]
fn turrets_open_in_three_stages_and_each_falls_to_three_plain_bullets_from_straight_ahead() {
    let mut run = facing_the_carrier();
    for count in [4, 4, 3] {
        assert_eq!((turrets(&run).len(), run.tally.carriers_beaten), (count, 0));
        run.cues.clear();
        let deadline = run.now + ticks(20.0);
        while let Some(turret) = turrets(&run).first() {
            assert!(run.now < deadline, "a turret can't be hit");
            let input = strafe(&run, turret.at.y + turret.velocity.y * 0.6);
            step_alone(&mut run, input);
        }
        let dents = run.cues.iter().filter(|cue| matches!(cue, Cue::Dented { .. }));
        assert_eq!(dents.count(), 2 * count);
        wait_alone(&mut run, 2.0);
    }
    assert_eq!(run.tally.carriers_beaten, 1);
    assert!(carrier::find(&run.world).is_none());
}

#[test]
fn a_nuke_clears_the_open_stage_and_no_other() {
    let mut run = facing_the_carrier();
    cargo(&mut run).nukes = 4;
    for (count, wasted) in [(4, 1), (4, 0), (3, 0)] {
        assert_eq!(turrets(&run).len(), count);
        (0..=wasted).for_each(|_| step_alone(&mut run, press(NUKE)));
        assert!(turrets(&run).is_empty());
        wait_alone(&mut run, 2.0);
    }
    assert_eq!((run.tally.carriers_beaten, run.score()), (1, 11 * 200 + 2000));
}

#[test]
fn its_armour_stops_bullets_and_touching_it_is_a_hit() {
    let mut run = facing_the_carrier();
    let heart = carrier::find(&run.world).unwrap().body.at;
    part::<Body>(&mut run).teleport(heart - Vec2::X * 60.0);
    shoot(&mut run, FIRE);
    assert!(run.cues.iter().any(|cue| matches!(cue, Cue::Deflected(_))));
    assert_eq!(carrier::turret_hits_left(&run.world), 12);
    run.world.clear::<Bolt>();
    part::<Body>(&mut run).teleport(heart + Vec2::X * 30.0);
    spare_until(&mut run, 0);
    step_alone(&mut run, idle());
    assert_eq!(run.stat("hull"), 2);
}

#[test]
fn a_carrier_that_is_left_alone_stays_whole_and_is_not_joined_by_another() {
    let mut run = facing_the_carrier();
    wait_alone(&mut run, 70.0);
    let carrier::Boss { body, mounts, .. } = carrier::find(&run.world).unwrap();
    assert_eq!((run.world.count::<Carrier>(), turrets(&run).len()), (1, 4));
    for turret in turrets(&run) {
        assert!(mounts.0.iter().any(|mount| turret.at.distance(body.at + mount.offset()) < 0.5));
    }
}

#[test]
fn on_medium_the_bots_median_run_beats_the_first_carrier() {
    let mut runs: Vec<_> = coinop::testing::seeds(3, 20)
        .map(|seed| {
            let mut run = Run::new(seed);
            run.play_bot(ticks(600.0));
            (run.tally.carriers_beaten, run.now / TICKS_PER_SECOND, run.score())
        })
        .collect();
    runs.sort_unstable();
    let median = runs[(runs.len() - 1) / 2];
    println!(
        "carriers beaten, seconds and score: worst {:?}, median {median:?}, best {:?}",
        runs[0],
        runs[runs.len() - 1]
    );
    assert!(median.0 >= 1);
}
