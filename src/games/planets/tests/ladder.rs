//! The five strengths and the three tempers. `COINOP_SEEDS=20` plays every game.

use super::balance::assert_share;
use super::*;
use coinop::testing::seeds;

/// The galaxies that are the same from both ends, and are won by conquest.
const EVEN: [u32; 5] = [1, 4, 5, 9, 11];
const TEMPERS: [Temper; 3] = [Temper::Raider, Temper::Builder, Temper::Opportunist];

fn contest(seed: u64, sides: [(u32, Temper); 2]) -> Play {
    let setup = Setup::new(seed, Difficulty::Medium);
    let mut play = Play::stage(Some(EVEN[seed as usize % EVEN.len()]), &setup, |files| {
        files["stages"][0]["script"]["muster"] = json!([1, 1, 1]);
    });
    (0..).zip(sides).for_each(|(side, (rank, temper))| play.appoint(Side(side), rank, temper));
    play
}

#[test]
fn each_strength_beats_the_one_below_in_65_to_90_games_of_100() {
    for rank in 2..=5 {
        let both_ends = |seed: u64| {
            let [better, worse] = [rank, rank - 1].map(|rank| (rank, TEMPERS[seed as usize % 3]));
            let outcome = |sides| play_out(contest(seed, sides), |_| Input::default()).outcome();
            [outcome([better, worse]) == Outcome::Won, outcome([worse, better]) == Outcome::Lost]
        };
        assert_share(&format!("{rank} beats {}", rank - 1), seeds(4, 50).flat_map(both_ends), 65..=90);
    }
}

/// Of a rival's orders in the first 100 s: the shares that attack a settled enemy planet, that attack a
/// weakened one, and that buy growth.
fn habits(temper: Temper) -> [f32; 3] {
    let (mut counts, mut orders) = ([0; 3], 0);
    for seed in seeds(10, 50) {
        let mut play = contest(seed, [(3, TEMPERS[seed as usize % 3]), (3, temper)]);
        while play.outcome() == Outcome::Playing && play.now < ticks(100.0) {
            play.cues.clear();
            play.wait(1);
            let has_invested = play.cues.iter().any(|cue| matches!(cue, Cue::Invested { side: Side(1), .. }));
            let has_sent = play.cues.iter().any(|cue| matches!(cue, Cue::Launched { side: Side(1), .. }));
            orders += u32::from(has_invested || has_sent);
            counts[2] += u32::from(has_invested);
            if has_sent {
                play.chart(|planets| {
                    let latest = |planet: &Planet| {
                        planet
                            .inbound
                            .iter()
                            .filter(|fleet| fleet.side == Side(1))
                            .map(|fleet| fleet.number)
                            .max()
                    };
                    let target = planets.iter().max_by_key(|planet| latest(planet)).unwrap();
                    let is_weak = target.weakened.is_some_and(|when| play.now - when < ticks(6.0));
                    let is_contested = target.inbound.iter().any(|fleet| fleet.side == Side::PLAYER);
                    match target.owner {
                        PLAYER => counts[usize::from(is_weak)] += 1,
                        None => counts[if is_contested { 1 } else { 2 }] += 1,
                        _ => {}
                    }
                });
            }
        }
    }
    counts.map(|count| count as f32 / orders as f32)
}

#[test]
fn a_raider_attacks_most_an_opportunist_pounces_most_and_a_builder_buys_most() {
    let [raider, builder, opportunist] = TEMPERS.map(habits);
    println!(
        "attacks, pounces, buys: raider {raider:.2?}, builder {builder:.2?}, opportunist {opportunist:.2?}"
    );
    assert!(raider[0] > 1.5 * builder[0].max(opportunist[0]));
    assert!(opportunist[1] > 1.2 * builder[1].max(raider[1]));
    assert!(builder[2] > 1.2 * raider[2].max(opportunist[2]));
}

#[test]
fn no_rival_of_any_galaxy_gets_a_ship_that_it_did_not_build_or_orders_faster_than_a_hand() {
    for number in [5, 9, 11, 13, 14] {
        let mut play = stage(number, 1, Difficulty::Hard);
        play.wait(play.count);
        let rival = Side(1);
        let (mut earned, mut last_order) = (history::census(&play.world)[1] as f32, 0);
        while play.outcome() == Outcome::Playing && play.now < ticks(45.0) {
            play.cues.clear();
            let owned = play.chart(|planets| {
                planets.iter().filter(|planet| planet.owner == RIVAL).map(Planet::output).sum::<f32>()
            });
            earned += owned / TICKS_PER_SECOND as f32;
            play.wait(1);
            let is_order = |cue: &Cue| matches!(cue, Cue::Launched { side, .. } | Cue::Invested { side, .. } if *side == rival);
            if play.cues.iter().any(is_order) {
                assert!(play.now - last_order >= ticks(0.5), "{number}");
                last_order = play.now;
            }
            assert!(history::census(&play.world)[1] as f32 <= earned + 1.0, "{number}");
        }
        assert!(last_order > 0);
    }
}

#[test]
fn selecting_everything_and_rushing_fails_from_the_third_galaxy_on() {
    for (number, tenths) in (3..=16).flat_map(|number| [(number, 5), (number, 10)]) {
        for seed in seeds(1, 20) {
            let game = play_out(stage(number, seed, Difficulty::Medium), rush(tenths));
            assert_ne!(game.outcome(), Outcome::Won, "galaxy {number}, seed {seed}, {tenths}0%");
        }
    }
}
