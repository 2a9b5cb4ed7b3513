//! What arrives when, how it flies, and what happens at the left edge.

use super::super::formations::{Formation, Shape};
use super::*;
use std::collections::{BTreeMap, BTreeSet};

/// Every target that enters in the next `seconds`, with its tick. Each is removed as it comes.
fn log_arrivals(run: &mut Run, seconds: f32) -> Vec<(Tick, String, Body)> {
    let mut log = Vec::new();
    for _ in 0..ticks(seconds) {
        run.step(idle());
        let (now, kinds) = (run.ticks, run.world.kinds().clone());
        run.world.retain::<(&Body, &Kind, &Target)>(|(body, &kind, _)| {
            log.push((now, kinds.name(kind).to_owned(), *body));
            false
        });
    }
    log
}

fn ticks_of(log: &[(Tick, String, Body)], wanted: &str) -> Vec<Tick> {
    log.iter().filter(|(_, kind, _)| *kind == wanted).map(|(tick, ..)| *tick).collect()
}

#[test]
fn the_sky_is_empty_until_asteroids_and_ships_arrive_on_tick_1200_and_every_1200_after() {
    for difficulty in Difficulty::ALL {
        let log = log_arrivals(&mut unhurt_at(1, difficulty, 0.0), 125.0);
        assert_eq!(log[0].0, 1200);
        assert!(log.iter().all(|(.., body)| body.bounds().overlaps(FIELD)));
        for kind in [ASTEROID, RAIDER] {
            let entered = ticks_of(&log, kind);
            assert!((1..=25).all(|beat| entered.contains(&(beat * 1200))), "{kind:?}");
        }
        // Nothing starts between the beats: by the half-way point each formation of ships is in.
        assert!(ticks_of(&log, RAIDER).iter().all(|tick| tick % 1200 < 600));
    }
}

#[test]
fn strong_asteroids_and_shooters_arrive_on_tick_2400_and_every_2400_after() {
    let beats: Vec<Tick> = (1..=12).map(|beat| beat * 2400).collect();
    for difficulty in Difficulty::ALL {
        let log = log_arrivals(&mut unhurt_at(2, difficulty, 0.0), 125.0);
        for kind in [STRONG_ASTEROID, SHOOTER] {
            let mut leaders = ticks_of(&log, kind);
            leaders.dedup_by_key(|tick| *tick / 2400);
            assert_eq!(leaders, beats, "{kind:?}");
        }
    }
}

#[test]
fn arrivals_stream_in_so_that_the_sky_is_never_dull() {
    for seed in 0..5 {
        let log = log_arrivals(&mut unhurt_at(seed, Difficulty::Medium, 0.0), 60.0);
        assert!(log.windows(2).all(|pair| pair[1].0 - pair[0].0 <= ticks(1.5)));
    }
}

#[test]
fn ships_arrive_as_lines_waves_wedges_and_pincers() {
    let mut seen = BTreeSet::new();
    for seed in 0..24 {
        let mut run = unhurt_at(seed, Difficulty::Medium, 4.9);
        // Each ship's tick of entry, and the heights that it flies through.
        let mut flights: BTreeMap<Id, (Tick, Vec<f32>)> = BTreeMap::new();
        for _ in 0..ticks(4.9) {
            run.step(idle());
            for (id, body, &found, _) in &mut run.world.query::<(&Id, &Body, &Kind, &Target)>() {
                assert!((SHIP_RANGE.min.y..SHIP_RANGE.max.y).contains(&body.at.y), "out of the gun's reach");
                if found == kind(&run, RAIDER) {
                    flights.entry(*id).or_insert((run.now, Vec::new())).1.push(body.at.y);
                }
            }
        }
        let straight = flights.values().all(|(_, heights)| heights.iter().all(|y| *y == heights[0]));
        let ranks: BTreeSet<Tick> = flights.values().map(|(entered, _)| *entered).collect();
        assert!(ranks.len() >= 3);
        // A line and a wave come in single file, and a wedge and a pincer in pairs.
        seen.insert((straight, ranks.len() == flights.len()));
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn the_largest_formation_of_every_shape_fits_on_the_field() {
    let mut random = Random::new(3);
    for shape in Shape::ALL.repeat(50) {
        let formation = Formation::new(shape, 10, 44.0, &mut random);
        assert!(
            (0..10).all(|member| FIELD.grown(-19.0).contains(vec2(99.0, formation.place(member, 99.0).y)))
        );
    }
}

#[test]
fn shooters_close_in_on_the_ship_and_their_bullets_are_aimed_at_it() {
    let mut run = unhurt_at(1, Difficulty::Easy, 9.99);
    part::<Body>(&mut run).teleport(SHIP_RANGE.min);
    run.wait(ticks(0.1));
    let entered = bodies(&run, SHOOTER)[0].at;
    run.until(ticks(1.0), idle(), |run| run.world.count::<Bolt>() > 0);
    let bolt = run.world.query::<(&Body, &Bolt)>().iter().map(|(body, _)| *body).next().unwrap();
    assert!(bolt.velocity.normalize().distance((ship_at(&run) - bolt.at).normalize()) < 0.001);
    run.wait(ticks(2.0));
    let later = bodies(&run, SHOOTER)[0].at;
    assert!(later.x < entered.x - 50.0 && later.y < entered.y - 5.0, "from {entered} to {later}");
}

#[test]
fn a_strong_asteroid_is_marked_then_sounds_the_alarm_then_loses_the_game_at_the_left_edge() {
    for seconds in [9.99, 609.99] {
        let mut run = unhurt_at(1, Difficulty::Hard, seconds);
        run.wait(ticks(0.2));
        assert_eq!(run.screen(false).sprites("bracket").len(), 4);
        run.until(ticks(12.0), idle(), |run| run.cues.iter().any(|cue| matches!(cue, Cue::Alarm { .. })));
        run.screen(false).text("Stop the strong asteroid");
        let warned_for = run.until(ticks(7.0), idle(), |run| run.outcome() == Outcome::Lost);
        assert!(warned_for >= ticks(5.0));
        assert!((-0.5..=0.0).contains(&foes::most_urgent(&run.world).unwrap().bounds().min.x));
        assert_eq!((run.stat("hull"), run.verdict()), (3, "A strong asteroid got through"));
    }
}

#[test]
fn plain_bullets_alone_stop_every_strong_asteroid_even_at_top_speed_behind_a_carrier() {
    for seed in 0..6 {
        let mut run = unhurt_at(seed, Difficulty::Hard, 639.0);
        for _ in 0..ticks(45.0) {
            // Holds fire until an asteroid is clear of the carrier, which so stays for the whole test.
            let asteroid = foes::most_urgent(&run.world).filter(|body| body.at.x < BOW_X);
            let input = asteroid.map_or(idle(), |body| strafe(&run, body.at.y));
            run.step(input);
        }
        assert_eq!(run.outcome(), Outcome::Playing, "seed {seed}");
        assert!(carrier::find(&run.world).is_some());
    }
}

#[test]
fn nothing_else_that_leaves_the_screen_costs_anything() {
    let mut run = Run::new(1);
    for kind in [ASTEROID, RAIDER, SHOOTER] {
        stage(&mut run, kind, vec2(-40.0, 100.0));
    }
    stage_bolt(&mut run, vec2(-40.0, 100.0));
    run.world.query_mut::<&mut Body>().into_iter().for_each(|body| body.velocity.x = -100.0);
    run.tally.score = 500;
    run.wait(ticks(2.0));
    assert_eq!(run.world.query::<&Id>().iter().collect::<Vec<_>>(), [&SHIP]);
    assert_eq!((run.outcome(), run.stat("hull"), run.tally.score), (Outcome::Playing, 3, 500));
}

#[test]
fn each_minute_is_a_sector_that_is_denser_and_faster_than_the_last() {
    let mut run = unhurt_at(4, Difficulty::Medium, 0.0);
    let mut before = (0, 0.0);
    for sector in 1..=6 {
        assert_eq!(run.stat("sector"), sector);
        let mut log = log_arrivals(&mut run, 60.0);
        log.retain(|(_, kind, _)| [ASTEROID, RAIDER].contains(&&**kind));
        let speed = log.iter().map(|(.., body)| -body.velocity.x).sum::<f32>() / log.len() as f32;
        assert!(log.len() > before.0 && speed > before.1, "sector {sector}");
        before = (log.len(), speed);
    }
}

#[test]
fn four_sectors_each_have_a_backdrop_of_their_own_whose_layers_scroll_at_different_speeds() {
    for (minute, scene) in (0..).zip(&art::SCENES) {
        let [early, late] =
            [2.0, 2.1].map(|into| unhurt_at(1, Difficulty::Easy, minute as f32 * 60.0 + into).screen(false));
        early.text(scene.name);
        let moved = [scene.sky, scene.far, scene.near]
            .map(|layer| early.sprites(layer.name())[0].centre[0] - late.sprites(layer.name())[0].centre[0]);
        assert!(0.0 < moved[0] && moved[0] < moved[1] && moved[1] < moved[2]);
        let shown = art::SCENES.iter().flat_map(|scene| [scene.sky, scene.landmark, scene.far, scene.near]);
        assert_eq!(shown.filter(|layer| !early.sprites(layer.name()).is_empty()).count(), 4);
    }
}
