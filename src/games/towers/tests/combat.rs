//! What each tower does to each mob.

use super::*;

fn duel(kind: Kind, breed: Breed, edit: impl FnOnce(&mut Tuning)) -> Table {
    let mut table = sparring(edit);
    table.build(kind, beside(8));
    table.put(breed, 7.0);
    table.until_a_shot_lands();
    table
}

#[test]
fn a_tank_has_more_health_attack_and_armour_than_an_imp() {
    let (mut table, mut lost) = (sparring(|_| ()), Vec::new());
    let mut healths = Vec::new();
    for breed in [Breed::Imp, Breed::Tank] {
        let before = table.health;
        table.put(breed, 18.9);
        healths.push(table.mobs()[0].health);
        table.wait(ticks(0.5));
        lost.push(before - table.health);
    }
    assert!(healths[1] > healths[0] && lost[1] > lost[0]);
    let wound = |breed| duel(Kind::Cannon, breed, |_| ()).wounds()[0];
    assert_eq!(wound(Breed::Imp) - wound(Breed::Tank), table.tuning.tank.armour.0);
    assert!(wound(Breed::Tank) < wound(Breed::Imp));
}

#[test]
fn a_hit_always_does_at_least_one() {
    assert_eq!(duel(Kind::Gun, Breed::Tank, |tuning| tuning.tank.armour = Whole(500)).wounds(), [1]);
}

#[test]
fn a_rail_ignores_armour_and_outranges_every_other_tower() {
    let table = duel(Kind::Rail, Breed::Tank, |tuning| tuning.tank.armour = Whole(500));
    assert_eq!(table.wounds(), [table.tuning.rail.power.0]);
    for kind in Kind::ALL {
        let mut table = sparring(|_| ());
        table.build(kind, Tile::new(8, ROAD_ROW - 4));
        table.put(Breed::Tank, 7.0);
        table.wait(ticks(2.0));
        assert_eq!(table.shots_fired() > 0, kind == Kind::Rail);
    }
}

#[test]
fn a_shell_hits_the_mobs_round_its_target_and_a_bullet_does_not() {
    for (kind, expected) in [(Kind::Cannon, [true, true, false]), (Kind::Gun, [true, false, false])] {
        let mut table = sparring(sturdy);
        table.build(kind, beside(8));
        [8.0, 7.5, 5.0].into_iter().for_each(|column| table.put(Breed::Imp, column));
        table.until_a_shot_lands();
        assert_eq!(table.wounds().iter().map(|&wound| wound > 0).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn frost_slows_a_mob_until_it_thaws() {
    let mut table = duel(Kind::Frost, Breed::Imp, sturdy);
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
        table.build(Kind::Rail, beside(8));
        table.click(beside(8).centre());
        (0..presses).for_each(|_| table.push(Button::Targeting));
        // First, last, closest and strongest, and then one out of range at each end.
        let breeds = [Breed::Imp, Breed::Imp, Breed::Imp, Breed::Tank, Breed::Boss, Breed::Boss];
        breeds
            .into_iter()
            .zip([11.0, 5.0, 8.0, 10.0, 0.0, 16.0])
            .for_each(|(breed, at)| table.put(breed, at));
        table.until_a_shot_lands();
        assert_eq!(table.wounds().iter().position(|&wound| wound > 0), Some(presses % 4));
    }
}

#[test]
fn upgrades_lengthen_the_reach_deepen_the_wounds_and_quicken_the_shots() {
    let with = |track: Option<Track>| {
        let mut table = sparring(sturdy);
        table.build(Kind::Gun, beside(8));
        table.click(beside(8).centre());
        track.into_iter().for_each(|track| table.push(Button::Upgrade(track)));
        table.put(Breed::Imp, 3.0);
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
    table.build(Kind::Gun, beside(8));
    table.put(Breed::Tank, 0.0);
    table.wait(ticks(10.0));
    assert!((table.shots_fired() as f32 - table.tuning.gun.speed.0 * 10.0).abs() <= 1.0);
    assert_eq!(table.wounds(), [table.tower_on(beside(8)).unwrap().dealt]);
}

#[test]
fn a_kill_pays_and_scores_once_however_many_shots_were_on_their_way() {
    let mut table = sparring(|tuning| tuning.imp.health = Whole(1));
    (7..10).for_each(|column| table.build(Kind::Gun, beside(column)));
    let before = table.money;
    table.put(Breed::Imp, 8.0);
    table.wait(ticks(2.0));
    let imp = table.tuning.imp;
    assert_eq!(table.shots_fired(), 3);
    assert_eq!((table.money - before, table.score(), table.kills), (imp.bounty.0, imp.points.0, 1));
}
