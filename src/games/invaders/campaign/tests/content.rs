//! What must hold for every stage that ships, and for a stage that somebody else writes.

use super::*;
use std::collections::BTreeSet;

fn scripts() -> Vec<Value> {
    let stages = Invaders::INFO.campaign.unwrap().stages.iter();
    stages.map(|text| serde_json::from_str::<Value>(text).unwrap()["script"].take()).collect()
}

#[test]
fn no_two_stages_share_a_place_bunkers_a_formation_a_limb_or_an_attack() {
    fn list(json: &Value) -> impl Iterator<Item = &Value> {
        json.as_array().unwrap().iter()
    }
    let mut seen = BTreeSet::new();
    let legends = scripts().into_iter().flat_map(|script| script["legend"].as_object().cloned().unwrap());
    let escorts: BTreeSet<_> = legends.map(|(_, kind)| kind.to_string()).collect();
    for script in scripts() {
        assert!(list(&script["waves"]).count() >= 5 && list(&script["boss"]["phases"]).count() >= 3);
        let shapes =
            list(&script["waves"]).map(|wave| wave["rows"].to_string().replace(char::is_alphabetic, "#"));
        let phases = || list(&script["boss"]["phases"]);
        let limbs = phases().flat_map(|phase| list(&phase["limbs"])).map(|limb| limb["kind"].to_string());
        let attacks =
            phases().flat_map(|phase| list(&phase["attacks"])).map(|attack| attack["does"].to_string());
        let own: BTreeSet<_> = limbs
            .chain(attacks)
            .chain([script["place"].to_string(), script["bunkers"].to_string()])
            .collect();
        for part in own.difference(&escorts).cloned().chain(shapes) {
            assert!(seen.insert(part.clone()), "{part} comes twice");
        }
    }
}

#[test]
fn sitting_in_one_place_and_firing_fails_from_the_third_stage_on() {
    for (stage, seed) in
        (3..=6).flat_map(|stage| coinop::testing::seeds(1, 20).map(move |seed| (stage, seed)))
    {
        for (difficulty, input) in Difficulty::ALL
            .into_iter()
            .flat_map(|level| [fire().hold(LEFT), fire().hold(RIGHT), fire()].map(|input| (level, input)))
        {
            let mut play = Play::stage(Some(stage), &Setup::new(seed, difficulty), |_| ());
            play.run(ticks(1800.0), input);
            assert_eq!(
                play.outcome(),
                Outcome::Lost,
                "stage {stage}, {difficulty:?}, seed {seed}, {input:?}"
            );
        }
    }
}

#[test]
fn a_full_run_keeps_its_lives_and_gains_one_and_new_bunkers_with_each_stage() {
    let mut play = Play::stage(None, &medium(1), |_| ());
    while director(&play).act != Act::Cleared {
        play.play_bot(1);
    }
    let lives = play.stat("lives");
    play.until(ticks(4.0), idle(), |play| play.stat("stage") == 2);
    assert_eq!(
        (play.stat("lives"), count::<Piece>(&play), play.outcome()),
        (lives + 1, 28, Outcome::Playing)
    );
}

#[test]
fn a_stage_written_to_flood_the_field_stays_within_its_limits() {
    let mut play = Play::stage(Some(6), &medium(1), |files| {
        kind(files, "orb")["damage"] = json!(0);
        let script = &mut files["stages"][0]["script"];
        script["pace"] = json!([4, 4, 4]);
        script["waves"] = json!([{ "name": "None", "rows": ["."], "entrance": "warp", "drill": "rigid" }]);
        let attack = |does| json!({ "from": "@mother-core", "rest": 0, "does": does });
        script["boss"]["phases"][0]["limbs"] =
            json!(vec![json!({ "kind": "@mother-core", "count": 16, "paired": true }); 12]);
        script["boss"]["phases"][0]["attacks"] = json!([
            attack(json!({ "volley": { "shot": "@orb", "speed": 10, "count": 16, "bursts": 24 } })),
            attack(json!({ "summon": { "kind": "@splitter", "count": 6 } })),
            attack(json!({ "beam": { "width": 80, "seconds": 1 } })),
        ]);
    });
    spare(&mut play);
    let most = (0..ticks(20.0)).map(|_| (play.step(idle()), play.world.len()).1).max().unwrap();
    assert!((600..800).contains(&most), "{most}");
}
