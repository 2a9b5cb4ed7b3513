//! Kinds and stages other than Classic's.

use super::*;

/// A setup with Classic's list of kinds and its stage, as `edit` leaves them.
fn edited(edit: impl FnOnce(&mut Vec<Value>, &mut Value)) -> Setup {
    let mut kinds = serde_json::from_str(Planets::INFO.kinds).unwrap();
    let mut stage = serde_json::from_str(Planets::INFO.script).unwrap();
    edit(&mut kinds, &mut stage);
    let mut setup = Setup::new(1, Difficulty::Hard);
    setup.use_kinds(&json!(kinds).to_string()).unwrap();
    setup.use_script(&stage.to_string()).unwrap();
    setup
}

fn start(setup: &Setup) -> Result<Planets, String> {
    Planets::new(setup, serde_json::from_str(Planets::INFO.tuning).unwrap())
}

#[test]
fn a_new_class_of_ship_needs_only_kinds_and_a_stage() {
    let mut setup = edited(|kinds, stage| {
        kinds
            .push(json!({ "name": "lancer", "speed": 150, "damage": 5, "animation": { "sprite": "scout" } }));
        kinds.push(json!({ "name": "forge", "growth": 0, "shipyard": "@lancer" }));
        stage["galaxy"]["neutrals"][0]["kind"] = json!("@forge");
        stage["map"] = json!("@forge");
    });
    let play = Play::set_up(&setup, |tuning| tuning.count = None);
    let lancer = play.world.kinds().find("lancer").unwrap();
    assert!(play.planets().iter().any(|planet| planet.class.kind == lancer && planet.growth.rate == 0));

    setup.map = Planets::read_map("P 0 0 1 20 0\nP 10 0 0 53 0\nP 20 0 2 1 0", &mut Vec::new()).ok();
    let mut play = Play::set_up(&setup, |tuning| tuning.count = None);
    play.world.clear::<Rival>();
    play.drag_fleet(0, 1);
    play.wait(ticks(0.5));
    let screen = play.screen(false);
    screen.text("Launches lancers");
    assert_eq!(screen.sprites("scout").len(), 10);
    assert!(play.land_all() < ticks(2.0), "a fighter would take six seconds");
    assert_eq!(play.garrison(1), (None, 3));
}

#[test]
fn a_kind_that_lacks_what_its_part_needs_is_refused() {
    for (name, part) in [
        ("scout", "speed"),
        ("scout", "damage"),
        ("scout", "animation"),
        ("bomber_planet", "growth"),
        ("bomber_planet", "shipyard"),
        ("commander", "percent"),
        ("rival", "pace"),
        ("rival", "tactics"),
    ] {
        let setup = edited(|kinds, _| {
            let kind = kinds.iter_mut().find(|kind| kind["name"] == name).unwrap();
            kind.as_object_mut().unwrap().remove(part);
        });
        let message = start(&setup).err().unwrap();
        assert!(message.contains(name) && message.contains(part), "{message}");
    }
    assert!(start(&edited(|kinds, _| kinds[0]["damage"] = json!(0))).is_err());
    assert!(start(&edited(|_, stage| stage["map"] = json!(200))).is_err());
    assert!(start(&edited(|_, stage| stage["galaxy"]["neutrals"] = json!([]))).is_err());
    assert!(start(&edited(|_, stage| stage["galaxy"]["home"]["sizes"] = json!([5]))).is_err());
}

#[test]
fn one_kind_can_play_every_part_with_its_figures_at_either_end() {
    for (speed, damage, growth, guard) in [(10, 1, 0, 0), (200, 1_000_000, 1000, 1000)] {
        let setup = edited(|kinds, stage| {
            let mut all = kinds.iter().find(|kind| kind["name"] == "rival").unwrap().clone();
            let parts = json!({
                "name": "all", "body": [1000, 0], "health": 1, "lifetime": 0.01, "percent": 97,
                "speed": speed, "damage": damage, "animation": { "sprite": "scout", "rate": 120 },
                "growth": growth, "shipyard": "@all", "badge": 255,
            });
            all.as_object_mut().unwrap().extend(parts.as_object().unwrap().clone());
            *kinds = vec![all];
            let deal = json!({ "kind": "@all", "sizes": [0, 4], "guard": guard });
            let galaxy = json!({ "home": deal, "centre": deal, "neutrals": [deal] });
            *stage = json!({ "commander": "@all", "rival": "@all", "galaxy": galaxy, "map": "@all" });
        });
        let mut play = Play::set_up(&setup, |tuning| tuning.count = None);
        for _ in 0..20 {
            play.play_bot(ticks(1.0));
            assert!(play.positions().iter().all(|at| at.is_finite()));
        }
        assert!(play.screen(false).sprite_count() > 0);
    }
}

#[test]
fn a_rival_has_the_figures_of_the_runs_difficulty() {
    for difficulty in Difficulty::ALL {
        let play = galaxy(1, difficulty, 1);
        let level = difficulty.choose(play.tuning.easy, play.tuning.medium, play.tuning.hard);
        let rival = play.world.members::<Rival>()[0];
        assert_eq!(json!(play.world.get::<Tactics>(rival)), json!(level.tactics()));
        assert_eq!(play.world.get::<Pace>(rival).unwrap().order_gap, level.order_gap);
    }
}
