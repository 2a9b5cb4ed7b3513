//! Whole games, over four seeds each, or twenty with `COINOP_SEEDS=20`. `--nocapture` prints the figures.

use super::super::bot::Memory;
use super::*;
use coinop::testing::{is_thorough, seeds};

fn games() -> u64 {
    seeds(4, 20).end
}

/// How many games the bot wins on the built-in map at `place`.
fn wins(place: usize, difficulty: Difficulty, bot: &Memory, label: &str) -> u64 {
    let map = built_in_map::<TowerLine>(place);
    let (mut wins, mut health, mut rounds) = (0, 0, 0);
    for seed in 0..games() {
        let setup = on_map(map.clone(), seed, difficulty);
        let (mut table, mut memory) = (Table::set_up(&setup, |_| ()), bot.clone());
        while table.outcome() == Outcome::Playing {
            let input = table.bot(&mut memory);
            assert_eq!(input.press(Action::CLICK), clicking(input.pointer()), "the bot only clicks");
            table.step(input);
            table.cues.clear();
        }
        wins += u64::from(table.outcome() == Outcome::Won);
        health += u64::from(table.gate.left);
        rounds += table.round.number;
    }
    println!(
        "{}, {difficulty:?}, {label}: wins {wins} of {} with {} health, and reaches round {:.1}",
        TowerLine::INFO.maps[place].0,
        games(),
        health / wins.max(1),
        rounds as f32 / games() as f32,
    );
    wins
}

#[test]
fn the_bot_wins_nine_in_ten_on_easy_seven_on_medium_and_two_to_seven_on_hard() {
    let [easy, medium, hard] =
        Difficulty::ALL.map(|difficulty| wins(0, difficulty, &Memory::default(), "mixed"));
    assert!(easy * 10 >= games() * 9 && medium * 10 >= games() * 7, "{easy} and {medium} of {}", games());
    assert!(!is_thorough() || (4..=14).contains(&hard), "{hard} of 20");
}

#[test]
fn no_kind_of_tower_wins_hard_alone() {
    let won = [(GUN, "guns"), (CANNON, "cannons"), (FROST, "frost"), (RAIL, "rails")]
        .map(|(slot, name)| wins(0, Difficulty::Hard, &Memory::building(&[slot]), &format!("{name} alone")));
    assert_eq!(won, [0; 4]);
}

#[test]
fn the_bot_mostly_wins_medium_on_the_other_maps_too() {
    let won = [1, 2, 3].map(|place| wins(place, Difficulty::Medium, &Memory::default(), "mixed"));
    assert!(won.iter().all(|&wins| wins > games() / 2), "{won:?}");
}

#[test]
fn building_nothing_loses_by_round_two() {
    for (seed, difficulty) in (0..20).flat_map(|seed| Difficulty::ALL.map(|difficulty| (seed, difficulty))) {
        let mut table = Table::tuned(seed, difficulty, |_| ());
        table.wait(ticks(300.0));
        assert!(table.outcome() == Outcome::Lost && table.round.number <= 2, "seed {seed}");
    }
}
