//! What each tower does to each mob.

use super::*;

fn duel(slot: Slot, mob: &str, edit: impl FnOnce(&mut Tuning)) -> Table {
    let mut table = sparring(edit);
    table.build(slot, beside(8));
    table.put(mob, 7.0);
    table.until_a_shot_lands();
    table
}

#[test]
fn a_tank_has_more_health_attack_and_armour_than_an_imp() {
    let (mut table, mut lost) = (sparring(|_| ()), Vec::new());
    let mut healths = Vec::new();
    for mob in ["imp", "tank"] {
        let before = table.gate.left;
        table.put(mob, 18.9);
        healths.push(table.mobs()[0].health.left);
        table.wait(ticks(0.5));
        lost.push(before - table.gate.left);
    }
    assert!(healths[1] > healths[0] && lost[1] > lost[0]);
    let wound = |mob| duel(CANNON, mob, |_| ()).wounds()[0];
    assert_eq!(wound("imp") - wound("tank"), table.tuning.tank.armour.0);
    assert!(wound("tank") < wound("imp"));
}

#[test]
fn a_hit_always_does_at_least_one() {
    assert_eq!(duel(GUN, "tank", |tuning| tuning.tank.armour = Whole(500)).wounds(), [1]);
}

#[test]
fn a_rail_ignores_armour_and_outranges_every_other_tower() {
    let table = duel(RAIL, "tank", |tuning| tuning.tank.armour = Whole(500));
    assert_eq!(table.wounds(), [table.tuning.rail.power.0]);
    for slot in Slot::CLASSIC {
        let mut table = sparring(|_| ());
        table.build(slot, Tile::new(8, ROAD_ROW - 4));
        table.put("tank", 7.0);
        table.wait(ticks(2.0));
        assert_eq!(table.shots_fired() > 0, slot == RAIL);
    }
}

#[test]
fn a_shell_hits_the_mobs_round_its_target_and_a_bullet_does_not() {
    for (slot, expected) in [(CANNON, [true, true, false]), (GUN, [true, false, false])] {
        let mut table = sparring(sturdy);
        table.build(slot, beside(8));
        [8.0, 7.5, 5.0].into_iter().for_each(|column| _ = table.put("imp", column));
        table.until_a_shot_lands();
        assert_eq!(table.wounds().iter().map(|&wound| wound > 0).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn frost_slows_a_mob_until_it_thaws() {
    let mut table = duel(FROST, "imp", sturdy);
    table.click(beside(8).centre());
    table.push(Button::Sell);
    let mut stride = || {
        let from = table.mobs()[0].walked;
        table.wait(ticks(1.0));
        table.mobs()[0].walked - from
    };
    let [frozen, _, thawed] = [stride(), stride(), stride()];
    assert!((frozen / thawed - (1.0 - table.tuning.chill.0)).abs() < 0.01, "{frozen} and {thawed}");
}

#[test]
fn each_targeting_rule_picks_its_own_mob() {
    for presses in 0..5 {
        let mut table = sparring(sturdy);
        table.build(RAIL, beside(8));
        table.click(beside(8).centre());
        (0..presses).for_each(|_| table.push(Button::Targeting));
        // First, last, closest and strongest, and then one out of range at each end.
        let mobs = ["imp", "imp", "imp", "tank", "boss", "boss"];
        mobs.into_iter().zip([11.0, 5.0, 8.0, 10.0, 0.0, 16.0]).for_each(|(mob, at)| _ = table.put(mob, at));
        table.until_a_shot_lands();
        assert_eq!(table.wounds().iter().position(|&wound| wound > 0), Some(presses % 4));
    }
}

#[test]
fn upgrades_lengthen_the_reach_deepen_the_wounds_and_quicken_the_shots() {
    let with = |track: Option<Track>| {
        let mut table = sparring(sturdy);
        table.build(GUN, beside(8));
        table.click(beside(8).centre());
        track.into_iter().for_each(|track| table.push(Button::Upgrade(track)));
        table.put("imp", 3.0);
        let waited = table.until(ticks(5.0), Input::default(), |table| table.shots_fired() == 1);
        table.until_a_shot_lands();
        let wound = table.wounds()[0];
        let reload = table.until(ticks(5.0), Input::default(), |table| table.shots_fired() == 5);
        (waited, wound, reload)
    };
    let plain = with(None);
    assert!(with(Some(Track::Range)).0 + 20 < plain.0);
    assert!(with(Some(Track::Power)).1 > plain.1);
    assert!(with(Some(Track::Speed)).2 + 20 < plain.2);
}

#[test]
fn a_tower_fires_at_its_listed_speed_and_counts_its_damage() {
    let mut table = sparring(|tuning| {
        sturdy(tuning);
        tuning.gun.range = Real(20.0);
    });
    table.build(GUN, beside(8));
    table.put("tank", 0.0);
    table.wait(ticks(10.0));
    assert!((table.shots_fired() as f32 - table.tuning.gun.speed.0 * 10.0).abs() <= 1.0);
    assert_eq!(table.wounds(), [table.world.get::<Tower>(table.tower_on(beside(8)).unwrap()).unwrap().dealt]);
}

#[test]
fn a_kill_pays_and_scores_once_however_many_shots_were_on_their_way() {
    let mut table = sparring(|tuning| tuning.imp.health = Whole(1));
    (7..10).for_each(|column| table.build(GUN, beside(column)));
    let before = table.money();
    table.put("imp", 8.0);
    table.wait(ticks(2.0));
    let imp = table.tuning.imp;
    assert_eq!(table.shots_fired(), 3);
    assert_eq!((table.money() - before, table.score(), table.tally.kills), (imp.bounty.0, imp.points.0, 1));
}

#[test]
fn of_two_mobs_that_are_level_the_first_is_shot_even_once_frost_has_touched_it() {
    let mut table = sparring(|tuning| {
        sturdy(tuning);
        tuning.chill = Real(0.0);
        tuning.frost.splash = Real(0.0);
    });
    table.build(FROST, beside(8));
    ["tank"; 2].into_iter().for_each(|mob| _ = table.put(mob, 6.5));
    table.wait(ticks(2.0));
    assert!(table.shots_fired() > 1 && matches!(table.wounds()[..], [(1..), 0]), "{:?}", table.wounds());
}

#[test]
fn strongest_keeps_to_a_wounded_warlord() {
    let mut table = sparring(|_| ());
    table.build(RAIL, beside(8));
    table.click(beside(8).centre());
    (0..3).for_each(|_| table.push(Button::Targeting));
    let [warlord, tank] = [("boss", 8.0), ("tank", 9.0)].map(|(mob, column)| table.put(mob, column));
    table.world.get_mut::<&mut Health>(warlord).unwrap().left = 100;
    table.until_a_shot_lands();
    assert_eq!([table.lost(warlord), table.lost(tank)], [table.tuning.boss.health.0 - 40, 0]);
}

#[test]
fn selling_and_rebuilding_never_fires_sooner_than_keeping_the_tower() {
    for (slot, wait) in Slot::CLASSIC.into_iter().flat_map(|slot| [1, 40, 70].map(|wait| (slot, wait))) {
        let [kept, rebuilt] = [false, true].map(|rebuilds| {
            let shipped: Tuning = serde_json::from_str(TowerLine::INFO.tuning).unwrap();
            let mut table = sparring(|tuning| tuning.first_charge = shipped.first_charge);
            table.build(slot, beside(8));
            table.post("imp", 8.0, 100_000);
            table.until(ticks(5.0), Input::default(), |table| table.shots_fired() == 1);
            table.wait(wait);
            if rebuilds {
                table.click(beside(8).centre());
                table.push(Button::Sell);
                table.build(slot, beside(8));
            }
            table.until(ticks(5.0), Input::default(), |table| table.shots_fired() == 2);
            table.now
        });
        assert!(rebuilt >= kept, "{slot:?} after {wait}");
    }
}
