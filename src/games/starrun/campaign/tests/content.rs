//! What must hold for every stage that ships, and for a stage that somebody else writes.

use super::*;
use std::collections::BTreeSet;

fn scripts() -> Vec<Value> {
    let stages = StarRun::INFO.campaign.unwrap().stages.iter();
    stages.map(|text| serde_json::from_str::<Value>(text).unwrap()["script"].take()).collect()
}

fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

#[test]
fn each_stage_has_its_own_place_limbs_and_attacks_a_checkpoint_in_the_middle_and_two_nukes() {
    let mut seen = BTreeSet::new();
    for script in scripts() {
        let phases = || list(&script["boss"]["phases"]);
        let limbs = phases().flat_map(|phase| list(&phase["limbs"])).map(|limb| limb["kind"].to_string());
        let attacks =
            phases().flat_map(|phase| list(&phase["attacks"])).map(|attack| attack["does"].to_string());
        for part in limbs.chain(attacks).chain([script["place"].to_string()]).collect::<BTreeSet<_>>() {
            assert!(seen.insert(part.clone()), "{part} comes twice");
        }
        let sections = || list(&script["sections"]);
        let seconds = |section: &Value| {
            section["columns"].as_f64().unwrap() * section["times"].as_f64().unwrap_or(1.0) * 16.0
                / section["speed"].as_f64().unwrap()
        };
        let (whole, first_half) = (
            sections().map(seconds).sum::<f64>(),
            sections().take_while(|section| section["checkpoint"].is_null()).map(seconds).sum::<f64>(),
        );
        assert!(
            (155.0..200.0).contains(&whole) && (0.4..0.6).contains(&(first_half / whole)),
            "{first_half} of {whole}"
        );
        assert_eq!(
            sections()
                .flat_map(|section| list(&section["waves"]))
                .filter(|wave| wave["kind"] == "@courier")
                .count(),
            2
        );
    }
}

/// With the meter spent for it, too.
#[test]
fn sitting_in_one_place_and_firing_fails_from_the_third_stage_on() {
    for (stage, seed) in
        (3..=6).flat_map(|stage| coinop::testing::seeds(1, 20).map(move |seed| (stage, seed)))
    {
        for (difficulty, x) in
            Difficulty::ALL.into_iter().flat_map(|level| [20.0, 100.0, 250.0].map(|x| (level, x)))
        {
            let mut play = Play::stage(Some(stage), &Setup::new(seed, difficulty), |_| ());
            put_ship(&mut play, vec2(x, 184.0));
            play.run(ticks(900.0), fire().hold(AUTO_SPEND));
            assert_eq!(play.outcome(), Outcome::Lost, "stage {stage}, {difficulty:?}, seed {seed}, at {x}");
        }
    }
}

#[test]
fn a_full_run_keeps_its_powers_and_mends_one_hit_with_each_stage() {
    let mut play = Play::stage(None, &medium(1), |files| {
        files["stages"][0]["script"]["sections"] = json!([{ "columns": 40, "speed": 100 }]);
        files["stages"][0]["script"]["boss"] = Value::Null;
    });
    (0..2).for_each(|_| take_a_hit(&mut play));
    catch(&mut play, 5);
    play.step(press(POWER_UP));
    play.until(ticks(15.0), idle(), |play| play.stat("stage") == 2);
    assert_eq!((play.stat("hull"), play.stat("power"), all(&play, "drone").len()), (2, 2, 1));
}

#[test]
fn a_stage_written_to_flood_the_field_stays_within_its_limits() {
    let mut play = Play::stage(Some(6), &medium(1), |files| {
        let script = &mut files["stages"][0]["script"];
        script["pace"] = json!([4, 4, 4]);
        script["legend"] = json!({ "h": "@hatchery", "y": "@polyp", "g": "@gate" });
        let waves = vec![json!({ "column": 0, "kind": "@prism", "count": 24, "speed": 10 }); 32];
        let rows = vec!["hyg".repeat(10); 20];
        script["sections"] =
            json!([{ "columns": 30, "times": 3, "speed": 200, "rows": rows, "waves": waves }]);
        let attack = |does| json!({ "from": "@eclipse-bud", "rest": 0, "does": does });
        script["boss"]["phases"][0]["limbs"] =
            json!(vec![json!({ "kind": "@eclipse-bud", "count": 16, "paired": true }); 16]);
        script["boss"]["phases"][0]["attacks"] = json!([
            attack(json!({ "volley": { "shot": "@bolt", "speed": 10, "count": 32, "bursts": 24 } })),
            attack(json!({ "volley": { "shot": "@jelly", "speed": 10, "count": 32 } })),
            attack(json!({ "beam": { "width": 80, "seconds": 1 } })),
        ]);
    });
    spare(&mut play);
    let most = (0..ticks(22.0)).map(|_| (play.step(idle()), play.world.len()).1).max().unwrap();
    assert!((750..950).contains(&most), "{most}");
}
