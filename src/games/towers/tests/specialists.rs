//! The campaign's towers: levels, the choice that ends them, and what each specialisation does.

use super::super::components::Blaze;
use super::*;

const STURDY: u32 = 100_000;

/// What each of some standing imps loses to one tower's first shot.
fn first_shot<const N: usize>(tower: &str, tile: Tile, columns: [f32; N]) -> [u32; N] {
    let mut table = arena();
    table.raise(tower, tile);
    let mobs = columns.map(|column| table.post("imp", column, STURDY));
    table.until_a_shot_lands();
    table.wait(ticks(0.15));
    mobs.map(|mob| table.lost(mob))
}

fn is_hit<const N: usize>(losses: [u32; N]) -> [bool; N] {
    losses.map(|lost| lost > 0)
}

#[test]
fn a_tower_specialises_only_at_its_third_level_and_only_once() {
    let mut table = arena();
    table.raise("gun", beside(8));
    table.click(beside(8).centre());
    for _ in 0..2 {
        table.assert_refused(Refusal::TooSoon, |table| table.push(Button::Branch(Branch::Second)));
        table.push(Button::Level);
    }
    table.assert_refused(Refusal::FullyUpgraded, |table| table.push(Button::Level));
    table.key(Button::Branch(Branch::Second).hotkey());
    table.screen(false).text("Flak");
    table.assert_refused(Refusal::FullyUpgraded, |table| table.push(Button::Branch(Branch::First)));
    let spent = 9999 - table.money();
    table.push(Button::Sell);
    assert_eq!(9999 - table.money(), spent - (spent as f32 * 0.7).round() as u32);
}

#[test]
fn every_tower_and_specialisation_has_a_look_of_its_own() {
    let mut table = arena();
    let kinds = table.world.kinds().clone();
    let family = |(_, kind)| [[kind].as_slice(), &kinds.get::<Branches>(kind).unwrap().0].concat();
    let names: Vec<_> = table.on_sale().flat_map(family).map(|kind| kinds.name(kind)).collect();
    assert_eq!(names.len(), 18);
    for (column, name) in (0..).zip(names) {
        table.raise(name, beside(column));
        assert_eq!(table.screen(false).sprites(&format!("{name}-turret")).len(), 1, "{name}");
        table.click(beside(column).centre());
        table.screen(false).assert_legible(name);
    }
}

#[test]
fn a_gatling_spins_up_and_down() {
    let mut table = arena();
    table.raise("gatling", beside(8));
    let shots_in_a_second = |table: &mut Table| {
        table.cues.clear();
        table.wait(ticks(1.0));
        table.shots_fired()
    };
    for _ in 0..2 {
        let imp = table.post("imp", 8.0, STURDY);
        let rates = [(); 5].map(|()| shots_in_a_second(&mut table));
        assert!(rates[0] <= 7 && rates[4] >= 12, "{rates:?}");
        table.world.despawn(imp);
        table.wait(ticks(4.0));
    }
}

#[test]
fn flak_hits_three_at_once_and_flyers_hardest() {
    assert_eq!(is_hit(first_shot("flak", beside(8), [9.0, 8.5, 8.0, 7.5])), [true, true, true, false]);
    let mut table = arena();
    table.raise("flak", beside(8));
    let [imp, gargoyle] = ["imp", "gargoyle"].map(|mob| table.post(mob, 8.0, STURDY));
    table.until_a_shot_lands();
    assert_eq!(table.lost(gargoyle), 3 * table.lost(imp));
}

#[test]
fn a_mortar_reaches_far_but_not_near_and_leaves_a_fire_that_goes_out() {
    let mut table = arena();
    table.raise("mortar", beside(8));
    let [near, far] = [8.0, 2.0].map(|column| table.post("imp", column, STURDY));
    table.until_a_shot_lands();
    let blast = table.lost(far);
    table.wait(ticks(1.0));
    assert!(table.lost(near) == 0 && table.lost(far) > blast);
    assert_eq!(table.world.get::<Tower>(table.tower_on(beside(8)).unwrap()).unwrap().dealt, table.lost(far));
    table.world.despawn(far);
    table.wait(ticks(6.0));
    assert_eq!(table.world.count::<Blaze>(), 0);
}

#[test]
fn a_quake_and_a_glacier_hit_everything_in_range_and_a_coil_jumps_across_small_gaps() {
    for tower in ["quake", "glacier"] {
        assert_eq!(is_hit(first_shot(tower, beside(8), [6.5, 8.0, 9.5, 12.0])), [true, true, true, false]);
    }
    assert_eq!(
        is_hit(first_shot("coil", beside(2), [4.0, 5.0, 6.0, 7.0, 8.0])),
        [true, true, true, true, false]
    );
    assert_eq!(is_hit(first_shot("coil", beside(2), [4.0, 6.0])), [true, false]);
}

#[test]
fn a_lance_goes_through_every_mob_in_its_line() {
    let bend = json!({ "route": [[1, 6], [15, 6], [15, 0]], "season": "summer" });
    let mut table = arena_on(on_map(Some(bend), 1, Difficulty::Medium), |_| ());
    table.raise("lance", Tile::new(0, ROAD_ROW));
    let mobs = [1.0, 3.0, 6.5, 12.0].map(|column| table.post("tank", column, STURDY));
    table.until_a_shot_lands();
    assert_eq!(is_hit(mobs.map(|mob| table.lost(mob))), [true, true, true, false]);
}

#[test]
fn a_reaper_finishes_the_wounded_but_no_boss() {
    let kills = |mob, left| {
        let mut table = arena();
        table.raise("reaper", beside(8));
        let mob = table.post(mob, 8.0, STURDY);
        table.world.get_mut::<&mut Health>(mob).unwrap().left = left;
        table.wait(ticks(0.5));
        table.tally.kills
    };
    assert_eq!([kills("tank", 30_000), kills("tank", 40_000), kills("warlord", 30_000)], [1, 0, 0]);
}

#[test]
fn what_a_shatter_has_hit_takes_more_from_other_towers() {
    let mut table = arena();
    table.raise("shatter", beside(8));
    let imp = table.post("imp", 8.0, STURDY);
    table.until_a_shot_lands();
    let before = table.lost(imp);
    table.raise("rail", beside(9));
    table.wait(ticks(0.1));
    assert_eq!(table.lost(imp) - before, 96);
}

#[test]
fn repulsors_and_quakes_set_a_mob_back_but_no_number_of_them_holds_it_for_ever() {
    let time_to_pass = |tower, count| {
        let mut table = arena();
        (0..count).for_each(|place| table.raise(tower, beside(6 + place)));
        let tank = table.put("tank", 4.0);
        table.world.insert(tank, (Health::new(STURDY),));
        table.until(ticks(60.0), Input::default(), |table| table.gate.left < 100)
    };
    for tower in ["repulsor", "quake"] {
        assert!(
            time_to_pass(tower, 0) < time_to_pass(tower, 1)
                && time_to_pass(tower, 1) < time_to_pass(tower, 8)
        );
    }
}

#[test]
fn a_beacon_strengthens_only_its_neighbours_and_two_no_more_than_one() {
    let blow = |beacons: &[Tile]| {
        let mut table = arena();
        table.raise("rail", beside(8));
        beacons.iter().for_each(|&tile| table.raise("beacon", tile));
        let imp = table.post("imp", 8.0, STURDY);
        table.until_a_shot_lands();
        table.lost(imp)
    };
    let [none, far, one, two] =
        [&[][..], &[beside(10)], &[Tile::new(9, 4)], &[beside(7), beside(9)]].map(blow);
    assert!(none == far && one > none && two == one);
}

#[test]
fn a_drum_quickens_its_neighbours_until_it_is_sold() {
    let mut table = arena();
    table.raise("gun", beside(8));
    table.raise("drum", beside(9));
    table.post("imp", 8.0, STURDY);
    let shots = |table: &mut Table| {
        table.cues.clear();
        table.wait(ticks(10.0));
        table.shots_fired()
    };
    assert!(shots(&mut table) >= 38);
    table.click(beside(9).centre());
    table.push(Button::Sell);
    assert_eq!(shots(&mut table), 30);
}

#[test]
fn a_mint_pays_more_for_kills_near_it() {
    let pay = |column| {
        let mut table = arena();
        table.raise("mint", beside(4));
        let before = table.money();
        table.post("tank", column, 0);
        table.wait(1);
        table.money() - before
    };
    assert_eq!([pay(6.0), pay(12.0)], [2, 1].map(|times| times * arena().tuning.tank.bounty.0));
}

#[test]
fn a_frost_does_not_loosen_a_glaciers_grip() {
    let walked = |towers: &[&str]| {
        let mut table = arena();
        (8..).zip(towers).for_each(|(column, tower)| table.raise(tower, beside(column)));
        table.wait(ticks(1.0) - table.now % ticks(1.0));
        let tank = table.put("tank", 7.0);
        table.wait(ticks(3.0));
        table.world.get::<OnPath>(tank).unwrap().distance
    };
    assert_eq!(walked(&["glacier", "frost"]), walked(&["glacier"]));
}
