//! The three bosses: phases, warnings, weak points and moves.

use super::super::components::{Boss, Dazed, Step, Turn, Way};
use super::*;

const BOSSES: [&str; 3] = ["tusker", "wyrm", "queen"];
const MOVES: [Deed; 7] =
    [Deed::Charged, Deed::Dived, Deed::Stomped, Deed::Froze, Deed::Smote, Deed::Summoned, Deed::Warded];

fn until_act(table: &mut Table, act: Deed) -> u32 {
    table.cues.clear();
    table.until(ticks(60.0), Input::default(), |table| table.acts(act) > 0)
}

fn is_dazed(table: &Table, tile: Tile) -> bool {
    Dazed::holds(table.world.get(table.tower_on(tile).unwrap()).as_ref(), table.now)
}

#[test]
fn no_blow_skips_any_of_a_bosss_three_phases() {
    for boss in BOSSES {
        let mut table = arena_on(straight_road(), |files| files["tuning"]["rail"]["power"] = json!(999));
        (3..9).for_each(|column| table.raise("rail", beside(column)));
        table.put(&format!("{boss}-1"), 4.0);
        table.screen(false).assert_legible(boss);
        let took = table.until(ticks(30.0), Input::default(), |table| table.world.count::<Boss>() == 0);
        assert!(took > ticks(3.0) && table.acts(Deed::Changed) == 2 && table.tally.kills == 1, "{boss}");
    }
}

#[test]
fn every_move_follows_a_warning_and_leaves_the_weak_point_bare() {
    for name in BOSSES.iter().flat_map(|boss| (1..=3).map(move |phase| format!("{boss}-{phase}"))) {
        let mut table = arena();
        table.raise("frost", Tile::new(19, 0));
        let boss = table.post(&name, 4.0, 100_000);
        for _ in 0..3 {
            until_act(&mut table, Deed::Warned);
            table.screen(false).assert_legible(&name);
            let made = |table: &Table| MOVES.iter().any(|&act| table.acts(act) > 0);
            assert_eq!(table.until(ticks(5.0), Input::default(), made), ticks(1.5), "{name}");
            until_act(&mut table, Deed::Bared);
            assert_eq!(table.world.get::<Turn>(boss).unwrap().step, Step::Spent);
            table.screen(false).text(if name == "queen-2" { "Break its shield" } else { "weak point" });
            let summoned: Vec<_> =
                table.world.members::<Mob>().iter().copied().filter(|&mob| mob != boss).collect();
            summoned.into_iter().for_each(|mob| table.world.despawn(mob));
        }
    }
}

#[test]
fn a_bared_weak_point_takes_double_through_any_armour() {
    let mut table = arena();
    table.raise("gun", Tile::new(6, ROAD_ROW - 2));
    let boss = table.post("tusker-1", 4.5, 100_000);
    table.until_a_shot_lands();
    assert_eq!(table.lost(boss), 1);
    until_act(&mut table, Deed::Bared);
    let before = table.lost(boss);
    table.wait(1);
    table.until(ticks(1.0), Input::default(), |table| table.lost(boss) > before);
    assert_eq!(table.lost(boss) - before, 2 * table.tuning.gun.power.0);
}

#[test]
fn the_tusker_stomps_on_what_is_near_the_wyrm_freezes_the_best_and_the_queen_smites_the_dearest() {
    let tiles = [beside(4), Tile::new(4, 2), Tile::new(15, 0), Tile::new(18, 0)];
    let dazed_by = |boss, act| {
        let mut table = arena();
        ["frost", "rail", "lance", "mortar"]
            .into_iter()
            .zip(tiles)
            .for_each(|(tower, tile)| table.raise(tower, tile));
        table.post(boss, 4.0, 100_000);
        until_act(&mut table, act);
        tiles.map(|tile| is_dazed(&table, tile))
    };
    assert_eq!(dazed_by("tusker-1", Deed::Stomped), [true, false, false, false]);
    assert_eq!(dazed_by("wyrm-1", Deed::Froze), [false, true, false, false]);
    assert_eq!(dazed_by("queen-1", Deed::Smote), [false, false, true, true]);
}

#[test]
fn the_wyrm_comes_up_on_the_other_road_and_the_queen_ends_on_the_wing() {
    let mut table = arena_on(lanes::two_roads(), |_| ());
    let wyrm = table.put("wyrm-2", 0.0);
    until_act(&mut table, Deed::Dived);
    assert_eq!(table.world.get::<Way>(wyrm).unwrap().lane, 1);
    let queen = table.put("queen-3", 0.0);
    assert!(table.world.get::<Way>(queen).unwrap().flies);
}

#[test]
fn the_warlord_has_a_bar_and_batters_the_gate_until_one_of_them_falls() {
    let mut table = sparring(|_| ());
    table.put("boss", 18.9);
    table.wait(ticks(1.0));
    assert_eq!((table.gate.left, table.screen(false).text("Warlord").min.y < 40.0), (75, true));
    table.wait(ticks(3.0));
    assert_eq!(table.gate.left, 50);

    let mut rescued = sparring(|_| ());
    rescued.game = table.game.clone();
    table.wait(ticks(6.0));
    assert_eq!(table.outcome(), Outcome::Lost);
    (10..19)
        .flat_map(|column| [5, 7].map(|row| Tile::new(column, row)))
        .for_each(|tile| rescued.build(RAIL, tile));
    rescued.wait(ticks(10.0));
    assert_eq!((rescued.outcome(), rescued.tally.kills), (Outcome::Playing, 1));
}
