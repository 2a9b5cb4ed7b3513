//! Kinds and stages other than Classic's.

use super::super::components::Chilled;
use super::*;
use serde_json::Value;

/// The straight road, with Classic's kinds and stage as `edit` leaves them.
fn edited(edit: impl FnOnce(&mut Vec<Value>, &mut Value)) -> Setup {
    let mut kinds = serde_json::from_str(TowerLine::INFO.kinds).unwrap();
    let mut stage = serde_json::from_str(TowerLine::INFO.script).unwrap();
    edit(&mut kinds, &mut stage);
    let mut setup = straight_road();
    setup.use_kinds(&json!(kinds).to_string()).unwrap();
    setup.use_script(&stage.to_string()).unwrap();
    setup
}

fn named<'a>(kinds: &'a mut [Value], name: &str) -> &'a mut Value {
    kinds.iter_mut().find(|kind| kind["name"] == name).unwrap()
}

fn start(setup: &Setup) -> Result<TowerLine, String> {
    TowerLine::new(setup, serde_json::from_str(TowerLine::INFO.tuning).unwrap())
}

#[test]
fn a_new_mob_made_of_known_parts_needs_only_the_kinds_and_the_stage() {
    let setup = edited(|kinds, stage| {
        kinds.push(json!({
            "name": "golem", "health": 100, "armour": 10, "shield": { "hits": 1, "recharge": 60 },
            "pace": { "speed": 2, "grit": 1 }, "pack": { "size": 2, "spacing": 10, "opens": true },
            "attack": 7, "bounty": 33, "points": 77,
            "label": { "title": "Golem", "about": "It shrugs off frost.", "warning": "Golems!" },
            "animation": { "sprite": "tank" }, "death": { "style": "wreck", "debris": "clay" }
        }));
        stage["mobs"].as_array_mut().unwrap().push(json!("@golem"));
        stage["rounds"] = json!([{ "toughness": 1, "mobs": [0, 0, 0, 0, 0, 2] }]);
    });
    let mut table = sparring_on(&setup, |_| ());
    table.screen(false).text("Golem");
    table.build(CANNON, beside(1));
    table.push(Button::Start);
    table.until_a_shot_lands();
    table.screen(false).text("Golems!");
    assert_eq!(table.screen(false).sprites("tank").len(), 2, "one on the road, and one in the roster");
    assert_eq!(table.wounds(), [0], "its shield takes the first hit");
    table.wait(1);
    table.until(ticks(5.0), Input::default(), |table| table.wounds() == [table.tuning.cannon.power.0 - 10]);

    table.until(ticks(20.0), Input::default(), |table| table.gate.left < 100);
    assert_eq!(table.gate.left, 100 - 7);
    (16..19).for_each(|column| table.build(RAIL, beside(column)));
    let before = table.money();
    table.until(ticks(5.0), Input::default(), |table| table.tally.kills == 1);
    assert_eq!((table.money() - before, table.score()), (33, 77));
}

#[test]
fn a_shot_does_whatever_its_parts_say() {
    let setup = edited(|kinds, _| {
        let bullet = named(kinds, "bullet");
        bullet["splash"] = json!(2);
        bullet["piercing"] = json!({});
        bullet["chill"] = json!({ "strength": 0.5, "time": 1 });
    });
    let mut table = sparring_on(&setup, |_| ());
    table.build(GUN, beside(8));
    [8.0, 7.0].into_iter().for_each(|column| _ = table.put("tank", column));
    table.until_a_shot_lands();
    assert_eq!(table.wounds(), [table.tuning.gun.power.0; 2]);
    assert_eq!(table.world.count::<Chilled>(), 2);
}

#[test]
fn a_stage_that_the_rules_cannot_play_is_refused_with_the_cause() {
    let cause = |edit: fn(&mut Vec<Value>, &mut Value)| start(&edited(edit)).err().unwrap();
    assert!(cause(|_, stage| stage["mobs"][0] = json!("@gun")).contains(r#""gun" needs "health""#));
    assert!(cause(|_, stage| stage["towers"][0] = json!("@imp")).contains(r#""imp" needs "price""#));
    assert!(cause(|_, stage| stage["mobs"][0] = json!("@tank")).contains("twice"));
    assert!(cause(|kinds, _| named(kinds, "imp")["lifetime"] = json!(2)).contains("lifetime"));
    assert!(cause(|_, stage| stage["mobs"] = json!(["@imp"])).contains("round 1 counts more"));
    assert!(cause(|kinds, _| named(kinds, "gun")["weapon"]["shot"] = json!(999)).contains(r#""damage""#));
    assert!(
        cause(|kinds, _| named(kinds, "imp")["label"]["title"] = json!("i".repeat(13))).contains("limit")
    );
}

#[test]
fn any_part_may_be_given_to_every_kind_or_taken_from_it() {
    let classic: Vec<serde_json::Map<_, _>> = serde_json::from_str(TowerLine::INFO.kinds).unwrap();
    let mut parts: serde_json::Map<_, _> = classic.into_iter().flatten().collect();
    parts.remove("name");
    parts.insert("shield".into(), json!({ "hits": 1000, "recharge": 0.01 }));
    parts.insert("damage".into(), json!(1_000_000));
    parts["label"]["about"] = json!("\n".repeat(120));
    for (name, part) in parts {
        let given = edited(|kinds, _| kinds.iter_mut().for_each(|kind| kind[&name] = part.clone()));
        let taken = edited(|kinds, _| {
            kinds.iter_mut().for_each(|kind| _ = kind.as_object_mut().unwrap().remove(&name));
        });
        assert!(start(&given).is_ok(), "{name}");
        for setup in [given, taken].iter().filter(|setup| start(setup).is_ok()) {
            assert_plays_draws_and_saves(sparring_on(setup, |_| ()), &name);
        }
    }
}

fn assert_plays_draws_and_saves(mut table: Table, context: &str) {
    for (column, slot) in (4..).zip(Slot::CLASSIC) {
        table.build(slot, beside(column));
        table.click(beside(column).centre());
        table.push(Button::Upgrade(Track::Power));
    }
    MOBS.into_iter().for_each(|mob| _ = table.put(mob, 5.0));
    table.run(12, Input::default().at(Button::Pick(GUN).area().centre()));
    table.screen(false);
    let saved = json!(table.game);
    table.game = serde_json::from_value(saved).unwrap_or_else(|cause| panic!("{context}: {cause}"));
    table.play_bot(ticks(4.0));
    table.screen_with_effects();
}
