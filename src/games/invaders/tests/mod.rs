//! Classic's rules, played through input.

mod together;

use super::components::{Bomb, Piece, Saucer, Shot};
use super::field::{CEILING, LEFT_EDGE, RIGHT_EDGE};
use super::info::{FIRE, LEFT, RIGHT};
use super::*;
use coinop::ecs::{Invulnerable, Weapon};
use coinop::sim::{Tick, seconds, ticks};
use coinop::testing::Harness;
use coinop::{Difficulty, Vec2, vec2};
use std::collections::BTreeSet;

type Play = Harness<Invaders>;

const CANNON: Id = Id::of_seat(Seat::FIRST);

fn idle() -> Input {
    Input::default()
}

fn fire() -> Input {
    idle().hold(FIRE)
}

/// Nothing shoots back, and no saucer comes.
fn pacified(mut play: Play) -> Play {
    play.rack.march.next_bomb = Tick::MAX;
    play.next_saucer = Tick::MAX;
    play
}

fn peaceful(seed: u64) -> Play {
    pacified(Play::new(seed))
}

fn stage(play: &Play) -> &stage::Stage {
    let state::Plan::Classic(stage) = &play.plan else { panic!("it isn't Classic") };
    stage
}

fn shield(play: &mut Play) {
    play.world.insert(CANNON, (Invulnerable { until: Tick::MAX },));
}

fn all<T: Copy + Send + Sync + 'static>(play: &Play) -> Vec<(Body, T)> {
    play.world.query::<(&Body, &T)>().iter().map(|(body, kind)| (*body, *kind)).collect()
}

fn cannon_at(play: &Play) -> Vec2 {
    play.world.get::<Body>(CANNON).unwrap().at
}

fn speed(play: &Play) -> f32 {
    play.rack.speed(&play.world, &play.tuning)
}

fn pieces(play: &Play) -> Vec<u32> {
    play.world.query::<(&Health, &Piece)>().iter().map(|(health, _)| health.left).collect()
}

/// Fires once from straight below `at`, close enough that nothing is in the way or has time to move.
fn shoot_at(play: &mut Play, at: Vec2) {
    play.until(ticks(2.0), fire(), |play| play.world.count::<Shot>() == 1);
    play.world
        .query_mut::<(&mut Body, &Shot)>()
        .into_iter()
        .for_each(|(body, _)| body.teleport(at + Vec2::Y * 8.0));
    play.until(ticks(2.0), idle(), |play| play.world.count::<Shot>() == 0);
}

fn kill_one(play: &mut Play) {
    play.until(ticks(2.0), idle(), |play| play.world.get::<Weapon>(CANNON).unwrap().is_ready(play.now));
    let (_, target) = rack::front_line(&play.world).into_iter().flatten().next().unwrap();
    shoot_at(play, target);
}

fn bomb(play: &mut Play, at: Vec2) {
    let weapon = *play.world.kinds().require::<Weapon>(stage(play).rows[0]).unwrap();
    weapon.shoot(&mut play.world, at, Vec2::Y).with(Bomb).spawn();
}

fn bomb_cannon(play: &mut Play) {
    let above = cannon_at(play) - Vec2::Y * 9.0;
    bomb(play, above);
    play.step(idle());
}

fn hits_left(play: &Play) -> u32 {
    pieces(play).iter().sum()
}

#[test]
fn a_rack_of_five_by_eleven_has_three_kinds_that_animate() {
    let mut play = peaceful(1);
    let before = play.screen(false);
    assert_eq!(["seer", "snapper", "brute"].map(|kind| before.sprites(kind).len()), [11, 22, 22]);
    play.until(ticks(2.0), idle(), |play| play.cues.contains(&Cue::Beat(1)));
    let after = play.screen(false);
    for kind in ["seer", "snapper", "brute"] {
        assert_ne!(before.sprites(kind)[0].frame, after.sprites(kind)[0].frame);
    }
}

#[test]
fn the_rack_drops_and_turns_where_its_outermost_living_column_meets_each_edge() {
    let mut play = peaceful(1);
    play.world.retain::<&Invader>(|invader| (3..8).contains(&invader.column));
    for (direction, edge) in [(1.0, RIGHT_EDGE), (-1.0, LEFT_EDGE)] {
        let top = all::<Invader>(&play)[0].0.at.y;
        play.until(ticks(40.0), idle(), |play| play.rack.march.direction != direction);
        let outermost = |(body, _): &(Body, Invader)| body.at.x * direction + body.size.x / 2.0;
        assert!((all(&play).iter().map(outermost).fold(f32::MIN, f32::max) - edge * direction).abs() < 0.5);
        play.wait(ticks(0.5));
        let (body, _) = all::<Invader>(&play)[0];
        assert!((body.at.y - top - play.tuning.drop.0).abs() < 0.01 && body.velocity.x * direction < 0.0);
    }
}

#[test]
fn kills_score_ten_twenty_and_thirty_by_row_and_the_figures_stand_at_the_top() {
    let mut play = peaceful(1);
    let scores = [(); 5].map(|()| {
        kill_one(&mut play);
        play.tally.score
    });
    assert_eq!(scores, [10, 20, 40, 60, 90]);
    let screen = play.screen(false);
    assert!(["Score", "90", "Best", "Lives", "Wave"].iter().all(|words| screen.text(words).max.y < CEILING));
}

#[test]
fn every_kill_speeds_the_rack_up_until_the_last_invader_has_the_top_speed() {
    let (mut play, mut last) = (peaceful(1), 0.0);
    for _ in 0..54 {
        kill_one(&mut play);
        play.until(ticks(1.0), idle(), |play| all::<Invader>(play)[0].0.velocity.x != 0.0);
        play.step(idle());
        let speed = self::speed(&play);
        assert!(speed > last && [0.0, speed].contains(&all::<Invader>(&play)[0].0.velocity.x.abs()));
        last = speed;
    }
    assert_eq!(last, play.rack.level.top_speed.0);
}

#[test]
fn bombs_fall_at_random_times_from_the_bottom_of_a_column_and_often_from_above_the_player() {
    let (mut gaps, mut above) = (Vec::new(), 0);
    for seed in 0..10 {
        let mut play = Play::new(seed);
        shield(&mut play);
        play.next_saucer = Tick::MAX;
        for _ in 0..8 {
            play.cues.clear();
            gaps.push(
                play.until(ticks(5.0), idle(), |play| matches!(play.cues.last(), Some(Cue::Bombed(_)))),
            );
            let Some(&Cue::Bombed(at)) = play.cues.last() else { unreachable!() };
            assert!(
                all::<Invader>(&play)
                    .iter()
                    .any(|(body, invader)| invader.row == 4 && body.at.distance(at) < 9.0)
            );
            above += u32::from((at.x - cannon_at(&play).x).abs() <= 16.0);
        }
    }
    gaps.sort_unstable();
    gaps.dedup();
    assert!(gaps.len() > 40 && (25..65).contains(&above), "{above} of 80 were aimed");
}

#[test]
fn the_player_has_one_shot_in_the_air_and_held_fire_shoots_again_at_once() {
    let mut play = peaceful(1);
    play.world.retain::<&Invader>(|invader| invader.column == 10);
    play.until(ticks(2.0), fire(), |play| {
        assert!(play.world.count::<Shot>() <= 1);
        matches!(play.cues.last(), Some(Cue::Missed(_)))
    });
    play.step(fire());
    assert_eq!(play.tally.shots, 2);
    bomb(&mut play, vec2(50.0, 50.0));
    let screen = play.screen(false);
    assert_ne!(screen.sprites("shot")[0].size, screen.sprites("bomb")[0].size);
}

#[test]
fn a_hit_costs_a_life_hides_the_ship_for_half_a_second_and_then_shields_it_for_two() {
    let mut play = peaceful(1);
    assert_eq!(play.stat("lives"), 3);
    bomb_cannon(&mut play);
    play.run(119, fire());
    assert_eq!((play.stat("lives"), play.tally.shots, play.screen(false).sprites("cannon").len()), (2, 0, 0));
    play.step(idle());
    let screen = play.screen(false);
    assert_eq!([screen.sprites("cannon").len(), screen.sprites("shockwave").len()], [1, 1]);
    play.wait(478);
    bomb_cannon(&mut play);
    assert_eq!(play.stat("lives"), 2);
    play.step(idle());
    assert_eq!(play.stat("lives"), 1);
}

#[test]
fn fifteen_hundred_points_earn_one_life_once() {
    let mut play = peaceful(1);
    play.tally.score = 1480;
    let lives = [(); 3].map(|()| {
        kill_one(&mut play);
        play.stat("lives")
    });
    assert_eq!(lives, [3, 4, 4]);
}

#[test]
fn the_game_ends_with_the_last_life_or_when_an_invader_reaches_the_players_row() {
    let mut play = peaceful(1);
    for _ in 0..3 {
        assert_eq!(play.outcome(), Outcome::Playing);
        bomb_cannon(&mut play);
        play.wait(ticks(2.5));
    }
    assert_eq!(play.outcome(), Outcome::Lost);

    let mut play = peaceful(1);
    play.until(ticks(400.0), idle(), |play| play.outcome() == Outcome::Lost);
    assert_eq!((play.stat("lives"), play.verdict()), (3, "The invaders have landed"));
    assert!(play.world.count::<Piece>() < 24, "the rack crushes bunkers on its way");
}

#[test]
fn four_bunkers_have_three_by_two_pieces_that_take_one_to_three_hits() {
    let pieces = all::<Piece>(&peaceful(1));
    for centre in [128.0, 256.0, 384.0, 512.0] {
        let bunker: Vec<_> = pieces.iter().filter(|(body, _)| (body.at.x - centre).abs() < 30.0).collect();
        assert_eq!(
            (bunker.len(), bunker.iter().filter(|(body, _)| body.at.y == bunker[0].0.at.y).count()),
            (6, 3)
        );
    }
    let strengths: BTreeSet<_> = self::pieces(&peaceful(1)).into_iter().collect();
    assert_eq!(Vec::from_iter(strengths), [1, 2, 3]);
    assert_ne!(hits_left(&peaceful(1)), hits_left(&peaceful(2)));
}

#[test]
fn a_shot_from_either_side_at_any_speed_damages_one_piece_and_stops() {
    for speed in [300.0, 2000.0] {
        let mut play = pacified(Play::tuned(1, Difficulty::Medium, |tuning| {
            tuning.shot_speed.0 = speed;
            tuning.medium.bomb_speed.0 = speed;
        }));
        // On the seam between two pieces.
        let (seam, before) = (stage(&play).bunkers[1].0 + 9.0, hits_left(&play));
        play.world.get_mut::<&mut Body>(CANNON).unwrap().at.x = seam;
        play.step(fire());
        play.wait(ticks(1.0));
        assert_eq!((hits_left(&play), play.tally.score), (before - 1, 0));
        bomb(&mut play, vec2(seam, 200.0));
        play.wait(ticks(1.0));
        assert_eq!((hits_left(&play), play.stat("lives"), play.world.count::<Bomb>()), (before - 2, 3, 0));
    }
}

#[test]
fn every_piece_is_one_picture_with_a_damage_for_its_hits_left_and_cracks_of_its_own() {
    let play = peaceful(1);
    let sprites = play.screen(false).sprites("bunker");
    for (hits_left, sprite) in pieces(&play).into_iter().zip(&sprites) {
        assert_eq!((sprite.frame, sprite.damage), (sprites[0].frame, [153, 77, 0][hits_left as usize - 1]));
    }
    assert_eq!(sprites.iter().map(|sprite| sprite.seed).collect::<BTreeSet<_>>().len(), 24);
}

#[test]
fn the_next_rack_is_faster_and_fires_more_and_bunkers_stay_broken() {
    let mut play = peaceful(1);
    let first_speed = speed(&play);
    shoot_at(&mut play, vec2(128.0, 300.0));
    let (worn, mut first_wave) = (hits_left(&play), peaceful(1));
    play.world.clear::<Invader>();
    play.until(ticks(3.0), idle(), |play| play.world.count::<Invader>() == 55);
    assert!(play.rack.wave == 2 && hits_left(&play) == worn && speed(&play) > first_speed);

    let [first, second] = [&mut first_wave, &mut play].map(|play| {
        shield(play);
        play.rack.march.next_bomb = 0;
        play.tuning.drop.0 = 1.0;
        play.wait(ticks(600.0));
        play.world.retain::<&Invader>(|invader| invader.row + invader.column == 0);
        (play.cues.iter().filter(|cue| matches!(cue, Cue::Bombed(_))).count(), speed(play))
    });
    assert!(second.0 > first.0 && second.1 > first.1, "{first:?}, then {second:?}");
}

#[test]
fn a_saucer_comes_at_random_times_from_either_side_crosses_and_may_shoot() {
    let (mut arrivals, mut from_left, mut shooting) = (BTreeSet::new(), 0, 0);
    for seed in 0..12 {
        let mut play = Play::new(seed);
        shield(&mut play);
        play.rack.march.next_bomb = Tick::MAX;
        arrivals.insert(play.until(ticks(30.0), idle(), |play| play.world.count::<Saucer>() == 1));
        from_left += u32::from(all::<Saucer>(&play)[0].0.at.x < 0.0);
        let crossing = play.until(ticks(10.0), idle(), |play| play.world.count::<Saucer>() == 0);
        assert!(seconds(crossing) * play.tuning.ufo_speed.0 > 640.0);
        shooting += u32::from(play.cues.iter().any(|cue| matches!(cue, Cue::Bombed(_))));
    }
    assert!(arrivals.len() > 10 && (2..11).contains(&from_left) && shooting > 3);
}

#[test]
fn the_saucer_pays_300_on_the_23rd_shot_and_every_15th_after_and_otherwise_50_100_or_150() {
    let mut play = pacified(Play::tuned(1, Difficulty::Medium, |tuning| tuning.medium.start_speed.0 = 1.0));
    let (at, mut prizes) = (vec2(30.0, 38.0), Vec::new());
    for _ in 0..60 {
        let before = play.tally.score;
        play.world.spawn((Body::new(at, Vec2::splat(12.0)), Health::new(1), Saucer));
        shoot_at(&mut play, at);
        let points = play.tally.score - before;
        prizes.push(points);
        assert!(play.cues.contains(&Cue::SaucerKilled { at, points, secret: points == 300, by: None }));
    }
    assert_eq!(
        (1..).zip(&prizes).filter(|(_, prize)| **prize == 300).map(|(shot, _)| shot).collect::<Vec<_>>(),
        [23, 38, 53]
    );
    prizes.sort_unstable();
    prizes.dedup();
    assert_eq!(prizes, [50, 100, 150, 300]);

    play.world.clear::<Invader>();
    play.wait(ticks(2.0));
    play.step(fire());
    assert_eq!(all::<Shot>(&play)[0].1.number, 1, "each wave counts its own shots");
}
