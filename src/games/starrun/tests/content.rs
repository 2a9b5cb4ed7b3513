//! New enemies, made by JSON alone.

use super::*;
use serde_json::{Value, json};

/// A run in whose stage nothing comes but one of `kind`, every 20 s.
fn facing(kind: Value) -> Result<Run, String> {
    let [mut kinds, mut script] =
        [INFO.kinds, INFO.script].map(|text| serde_json::from_str::<Value>(text).unwrap());
    script["arrivals"] = json!([{
        "kind": format!("@{}", kind["name"].as_str().unwrap()), "every": 20, "pattern": "singly", "speed": 20,
        "count": { "first": 1, "gain": 0, "most": 1 }
    }]);
    kinds.as_array_mut().unwrap().push(kind);
    let mut setup = Setup::new(1, Difficulty::Medium);
    setup.use_kinds(&kinds.to_string())?;
    setup.use_script(&script.to_string())?;
    StarRun::new(&setup, serde_json::from_str(INFO.tuning).unwrap())?;
    Ok(Run::set_up(&setup, |_| ()))
}

#[test]
fn an_asteroid_with_a_gun_and_a_shield_arrives_fires_and_has_to_be_worn_down() {
    let mut run = facing(json!({
        "name": "bastion", "body": [32, 30], "health": 2, "points": 400, "debris": "rubble",
        "shield": { "hits": 2, "recharge": 3 },
        "weapon": { "shot": "@bolt", "speed": "$bolt_speed", "reload": 1 },
        "animation": { "sprite": "strong-asteroid", "rate": 5 }
    }))
    .unwrap();
    assert_eq!(run.until(ticks(21.0), idle(), |run| run.stat("enemies") == 1), ticks(20.0));
    let bastion = run.world.members::<Target>()[0];
    run.until(ticks(8.0), idle(), |run| run.stat("hull") == 2);
    run.wait(ticks(1.0));
    spare_until(&mut run, Tick::MAX);
    let y = bodies(&run, "bastion")[0].at.y;
    part::<Body>(&mut run).teleport(vec2(300.0, y));

    // One ring is the ship's own.
    let is_shielded = |run: &Run| run.screen(false).sprites("shockwave").len() == 2;
    let volley = |run: &mut Run, bullets| {
        (0..bullets).for_each(|_| shoot(run, FIRE));
        (is_shielded(run), hits_left(run, bastion))
    };
    assert_eq!([1, 1, 1].map(|bullets| volley(&mut run, bullets)), [(true, 2), (false, 2), (false, 1)]);
    assert!(run.screen(false).sprites("strong-asteroid")[0].damage > 200);
    run.wait(ticks(3.0));
    assert_eq!([0, 2, 1].map(|bullets| volley(&mut run, bullets)), [(true, 1), (false, 1), (false, 0)]);
    assert_eq!((run.score(), run.stat("enemies")), (400, 0));
}

#[test]
fn a_kind_that_could_never_be_shot_down_is_refused() {
    let refusal = facing(json!({ "name": "ghost", "body": [9, 9] })).err().unwrap();
    assert_eq!(refusal, "the kind \"ghost\" needs \"health\" for its part in the stage");
}
