//! What each of the campaign's mobs does, and what answers it.

use super::super::components::Dazed;
use super::*;
use coinop::sim::Body;

fn wound(table: &mut Table, mob: Id, left: u32) {
    let now = table.now;
    let health = table.world.get_mut::<&mut Health>(mob).unwrap();
    health.hurt(health.left - left, now);
}

fn walked(table: &Table, mob: Id) -> f32 {
    table.world.get::<OnPath>(mob).unwrap().distance / TILE
}

#[test]
fn a_gargoyle_flies_straight_to_the_gate_where_guns_hit_it_and_cannons_do_not() {
    let bend = json!({ "route": [[0, 6], [0, 12], [19, 12], [19, 6]], "season": "summer" });
    let mut table = arena_on(on_map(Some(bend), 1, Difficulty::Medium), |_| ());
    table.raise("cannon", beside(3));
    table.raise("gun", beside(12));
    let gargoyle = table.put("gargoyle", 0.0);
    table.wait(ticks(5.0));
    assert_eq!(Tile::under(table.world.get::<Body>(gargoyle).unwrap().at), Some(Tile::new(7, ROAD_ROW)));
    assert_eq!(table.shots_fired(), 0);
    table.wait(ticks(3.0));
    assert!(table.lost(gargoyle) > 0);
}

#[test]
fn a_shell_that_bursts_under_a_gargoyle_misses_it() {
    let mut table = arena();
    table.raise("cannon", beside(8));
    let mobs = ["imp", "gargoyle"].map(|mob| table.post(mob, 8.0, 1000));
    table.until_a_shot_lands();
    assert_eq!(mobs.map(|mob| table.lost(mob)), [table.tuning.cannon.power.0, 0]);
}

#[test]
fn a_shaman_heals_those_near_it_but_not_itself_and_two_heal_no_more_than_one() {
    let mut table = arena();
    let mobs = [("shaman", 8.0), ("shaman", 8.0), ("imp", 9.0), ("warlord", 9.0), ("imp", 13.0)];
    let mobs = mobs.map(|(mob, column)| table.post(mob, column, 100));
    mobs.into_iter().for_each(|mob| wound(&mut table, mob, 50));
    table.wait(ticks(1.0));
    assert_eq!(mobs.map(|mob| table.lost(mob)), [50, 50, 36, 50, 50]);
}

#[test]
fn a_slime_leaves_three_slimelets_where_it_died() {
    let mut table = arena();
    let slime = table.put("slime", 8.0);
    wound(&mut table, slime, 0);
    table.wait(1);
    assert!(
        table.mobs().len() == 3 && table.mobs().iter().all(|mob| (7.0..=8.0).contains(&(mob.walked / TILE)))
    );
}

#[test]
fn a_mob_that_splits_into_itself_cannot_flood_the_road() {
    let mut table = arena_on(straight_road(), |files| {
        let kinds = files["kinds"].as_array_mut().unwrap();
        kinds.iter_mut().find(|kind| kind["name"] == "slime").unwrap()["split"] =
            json!({ "into": "@slime", "count": 8 });
    });
    table.put("slime", 8.0);
    for _ in 0..6 {
        table.world.query_mut::<&mut Health>().into_iter().for_each(|health| health.left = 0);
        table.wait(1);
    }
    assert!((400..=500).contains(&table.mobs().len()));
}

#[test]
fn a_shield_counts_hits_however_hard_and_a_coil_tears_it_down() {
    let hits_to_break = |tower| {
        let mut table = arena();
        table.raise(tower, beside(8));
        let warden = table.post("warden", 8.0, 1000);
        table.until(ticks(60.0), Input::default(), |table| table.acts(Deed::Unshielded) > 0);
        assert_eq!(table.lost(warden), 0);
        table.acts(Deed::Shielded) + 1
    };
    assert_eq!(["gun", "rail", "coil", "jammer"].map(hits_to_break), [14, 14, 3, 1]);
}

#[test]
fn a_mole_is_safe_under_its_stretch_of_road_from_all_but_a_quake() {
    let harm = |tower, column| {
        let mut table = arena();
        table.raise(tower, beside(column));
        let mole = table.post("mole", column as f32, 1000);
        table.post("imp", column as f32, u32::from(tower != "quake") * 1000);
        table.wait(ticks(3.0));
        table.lost(mole)
    };
    assert!(
        harm("cannon", 2) > 0 && harm("cannon", 7) == 0 && harm("cannon", 12) > 0 && harm("quake", 7) > 0
    );
}

#[test]
fn a_shade_is_seen_only_from_beside_it_or_by_a_beacons_light() {
    let mut table = arena();
    table.raise("gun", Tile::new(8, ROAD_ROW - 2));
    let shade = table.post("shade", 8.0, 1000);
    table.wait(ticks(1.0));
    assert_eq!(table.shots_fired(), 0);
    table.raise("beacon", Tile::new(8, ROAD_ROW - 3));
    table.wait(ticks(1.0));
    assert!(table.lost(shade) > 0);

    let mut table = arena();
    table.raise("gun", beside(8));
    table.post("shade", 8.0, 1000);
    table.until_a_shot_lands();
}

#[test]
fn a_piper_hurries_those_round_it() {
    let mut table = arena();
    let [_, near, far] =
        [("piper", 1.0), ("tank", 1.0), ("tank", 9.0)].map(|(mob, column)| table.put(mob, column));
    table.wait(ticks(1.0));
    let before = [near, far].map(|mob| walked(&table, mob));
    table.wait(ticks(2.0));
    assert!(((walked(&table, near) - before[0]) / (walked(&table, far) - before[1]) - 1.5).abs() < 0.01);
}

#[test]
fn a_sapper_knocks_out_the_towers_beside_it_until_they_are_clicked() {
    let mut table = arena();
    let tiles = [beside(8), Tile::new(8, ROAD_ROW - 2)];
    tiles.into_iter().for_each(|tile| table.raise("gun", tile));
    table.post("sapper", 8.0, 1);
    table.until_a_shot_lands();
    let dazed = |table: &Table| {
        tiles.map(|tile| Dazed::holds(table.world.get(table.tower_on(tile).unwrap()).as_ref(), table.now))
    };
    assert_eq!(dazed(&table), [true, false]);

    table.post("imp", 10.3, 1000);
    table.cues.clear();
    table.wait(ticks(2.0));
    assert_eq!(table.shots_fired(), 0);
    table.click(tiles[0].centre());
    table.until_a_shot_lands();
    assert_eq!((dazed(&table), table.acts(Deed::Woke)), ([false; 2], 1));
}

#[test]
fn a_troll_ignores_frost_and_heals_only_when_it_is_left_alone() {
    let mut table = arena();
    table.raise("frost", beside(3));
    let troll = table.put("troll", 1.0);
    table.wait(ticks(2.5));
    assert!(
        (walked(&table, troll) - 4.75).abs() < 0.01 && table.lost(troll) > 0 && table.acts(Deed::Healed) == 0
    );
    table.wait(ticks(3.0));
    assert_eq!(table.lost(troll), 0);
}

#[test]
fn a_jammer_silences_a_healer_a_slime_and_a_sapper() {
    let mut table = arena();
    table.raise("jammer", beside(8));
    let mobs = ["shaman", "slime", "sapper", "imp"].map(|mob| table.post(mob, 8.0, 1000));
    table.wait(ticks(3.0));
    mobs[1..3].iter().for_each(|&mob| wound(&mut table, mob, 0));
    table.wait(1);
    assert_eq!([Deed::Healed, Deed::Split, Deed::Sabotaged].map(|act| table.acts(act)), [0; 3]);
    assert_eq!(table.mobs().len(), 2);
}
