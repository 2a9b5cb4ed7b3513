//! What must hold for every stage that ships, and for a stage that somebody else writes.

use super::super::sights::mark_at;
use super::*;
use std::collections::BTreeSet;

fn scripts() -> Vec<Value> {
    let stages = Ducks::INFO.campaign.unwrap().stages.iter();
    stages.map(|text| serde_json::from_str::<Value>(text).unwrap()["script"].take()).collect()
}

fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

#[test]
fn each_stage_has_its_own_place_with_cover_or_weather_and_each_of_three_bosses_its_own_limbs_and_attacks() {
    let (mut seen, mut kinds, mut bosses) = (BTreeSet::new(), BTreeSet::new(), 0);
    for script in scripts() {
        let (phases, flocks) = (|| list(&script["boss"]["phases"]), || list(&script["flocks"]));
        let limbs = phases().flat_map(|phase| list(&phase["limbs"])).map(|limb| limb["kind"].to_string());
        let attacks =
            phases().flat_map(|phase| list(&phase["attacks"])).map(|attack| attack["does"].to_string());
        for part in limbs.chain(attacks).chain([script["place"].to_string()]).collect::<BTreeSet<_>>() {
            assert!(seen.insert(part.clone()), "{part} comes twice");
        }
        assert!(list(&script["props"]).count() > 0 || flocks().any(|flock| flock["weather"].is_object()));
        kinds.extend(
            flocks().flat_map(|flock| list(&flock["flights"])).map(|flight| flight["kind"].to_string()),
        );
        bosses += usize::from(phases().count() >= 3);
    }
    assert!(bosses == 3 && kinds.len() >= 16, "{kinds:?}");
}

#[test]
fn a_stage_that_cannot_be_played_is_refused_with_its_cause() {
    let refusal = |changes: Value| {
        let start = std::panic::catch_unwind(|| _ = stage_for(4, &medium(), changes));
        start.unwrap_err().downcast::<String>().unwrap()
    };
    let flocks = |flights: Value| json!({ "flocks": [flock(flights)] });
    let dozen = || flight("mallard", 60, json!({ "count": 12 }));
    assert!(refusal(flocks(json!([one("swan", 60)]))).contains("0 targets, and a flock has 1 to 24"));
    assert!(refusal(flocks(json!([dozen(), dozen(), one("stork", 60)]))).contains("25 targets"));
    assert!(refusal(flocks(json!([one("trunk", 60)]))).contains("health"));
    let mut boss = scripts()[3]["boss"].take();
    boss["phases"][0]["attacks"][0]["does"]["throw"]["kind"] = json!("@mallard");
    assert!(refusal(json!({ "boss": boss })).contains("incoming"));
}

/// An ambush, with perfect timing: it never misses, and never shoots a swan.
#[test]
fn sitting_in_one_place_and_firing_at_whatever_passes_fails_from_the_third_stage_on() {
    for (stage, seed) in
        (3..=10).flat_map(|stage| coinop::testing::seeds(1, 20).map(move |seed| (stage, seed)))
    {
        for (x, y) in
            [60.0, 250.0, 320.0].into_iter().flat_map(|x| (3..11).map(move |row| (x, row as f32 * 20.0)))
        {
            let mut hunt = Hunt::stage(Some(stage), &Setup::new(seed, Difficulty::Easy), |_| ());
            while hunt.outcome() == Outcome::Playing {
                let input = Input::default().at(vec2(x, y));
                hunt.step(if mark_at(&hunt.world, vec2(x, y)).is_a_hit() { shot(vec2(x, y)) } else { input });
                hunt.run(11, input);
            }
            assert_eq!(hunt.outcome(), Outcome::Lost, "stage {stage}, seed {seed}, at {x}, {y}");
        }
    }
}
