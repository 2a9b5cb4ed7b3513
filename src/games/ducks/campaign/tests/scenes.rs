//! Cover, props and weather.

use super::*;

fn behind(prop: Value) -> Hunt {
    stage_with(
        &medium(),
        json!({ "props": [prop], "flocks": [flock(json!([flight("mallard", 210, json!({ "speed": 0 }))]))] }),
    )
}

fn under(weather: Value, flights: Value) -> Hunt {
    stage_with(&medium(), json!({ "flocks": [merged(flock(flights), json!({ "weather": weather }))] }))
}

fn tint_of(hunt: &Hunt, sprite: &str) -> [u8; 4] {
    hunt.screen(false).sprites(sprite)[0].tint.rgba()
}

#[test]
fn every_kind_of_cover_stops_a_shot_at_a_bird_behind_it_for_a_bullet() {
    for kind in ["@reed-bed", "@trunk", "@crown", "@sailboat", "@berg"] {
        let mut hunt = behind(json!({ "kind": kind, "foot": [320, 250] }));
        shoot(&mut hunt, "mallard");
        assert_eq!((books(&hunt), hunt.tally.last_loss), ((0, 4), Loss::Cover), "{kind}");
    }
}

#[test]
fn cover_is_painted_wherever_it_stops_a_shot() {
    use super::super::components::Cover;
    let (hunt, studio) = (stage_for(1, &medium(), json!({})), coinop::testing::studio::<Ducks>());
    let kinds = hunt.world.kinds();
    for (kind, cover) in kinds.all().filter_map(|kind| Some((kind, *kinds.get::<Cover>(kind)?))) {
        let size = kinds.get::<Body>(kind).unwrap().size;
        for picture in studio.frames(kinds.name(kind)) {
            let body = Body::new(vec2(picture.size().x, size.y) / 2.0, size);
            let pixels = (0..picture.width()).flat_map(|x| (0..picture.height()).map(move |y| (x, y)));
            let solid =
                Vec::from_iter(pixels.filter(|&(x, y)| cover.stops(&body, vec2(x as f32, y as f32) + 0.5)));
            let painted = solid.iter().filter(|&&(x, y)| picture.get(x, y).opacity() == 1.0).count();
            assert!(painted * 100 > solid.len() * 88, "{}: {painted} of {}", kinds.name(kind), solid.len());
        }
        assert!(!studio.frames(kinds.name(kind)).is_empty());
    }
}

#[test]
fn a_shot_passes_beside_the_tip_of_a_sail() {
    let mut hunt = behind(json!({ "kind": "@sailboat", "foot": [360, 340] }));
    let bird = first(&hunt, "mallard");
    let sail = *hunt.world.query::<(&Body, &super::super::components::Prop)>().iter().next().unwrap().0;
    assert!(sail.bounds().contains(bird.at), "{bird:?} {sail:?}");
    shoot(&mut hunt, "mallard");
    assert_eq!(books(&hunt).1, 5);
}

#[test]
fn a_sail_passes_and_comes_round_again() {
    let mut hunt = behind(json!({ "kind": "@sailboat", "foot": [320, 250], "speed": 200 }));
    let is_hidden = |hunt: &Hunt| hunt.stat("duck_x") < 0;
    wait_for(&mut hunt, is_hidden);
    wait_for(&mut hunt, |hunt| !is_hidden(hunt));
    assert!((ticks(3.0)..ticks(4.0)).contains(&wait_for(&mut hunt, is_hidden)));
}

#[test]
fn a_geyser_stops_shots_and_lifts_birds_only_while_it_blows() {
    let mut hunt = behind(json!({ "kind": "@geyser", "foot": [320, 266] }));
    let low = first(&hunt, "mallard").at.y;
    assert!(hunt.stat("duck_x") > 0);
    wait_for(&mut hunt, |hunt| hunt.stat("duck_x") < 0);
    hunt.wait(ticks(1.0));
    shoot(&mut hunt, "mallard");
    assert!(books(&hunt) == (0, 4) && first(&hunt, "mallard").at.y < low - 50.0);
    wait_for(&mut hunt, |hunt| hunt.stat("duck_x") > 0);
    shoot(&mut hunt, "mallard");
    assert_eq!(hunt.stat("hits"), 1);
}

#[test]
fn tin_ducks_ride_the_rim_of_the_wheel() {
    let mut hunt = hunt_of(json!([flight("tin-duck", 122, json!({ "count": 3, "fan": 90 }))]));
    let start = first(&hunt, "tin-duck").at;
    hunt.wait(ticks(2.0));
    assert!(first(&hunt, "tin-duck").at.distance(start) > 60.0);
    assert!(
        all(&hunt, "tin-duck").iter().all(|duck| (duck.at.distance(vec2(320.0, 122.0)) - 88.0).abs() < 0.1)
    );
}

#[test]
fn gusts_bend_a_flight_one_way_and_then_the_other_and_the_windsock_shows_it() {
    let mut hunt = under(json!({ "wind": 80 }), json!([flight("mallard", 120, json!({ "speed": 0 }))]));
    let mut places = vec![first(&hunt, "mallard").at];
    for _ in 0..4 {
        hunt.wait(ticks(1.75));
        places.push(first(&hunt, "mallard").at);
    }
    assert!(places[2].x > places[0].x + 100.0 && places[4].x < places[2].x - 100.0, "{places:?}");
    assert!(places[1].y < places[0].y - 25.0, "{places:?}");
    assert_eq!(hunt.screen(false).sprites("windsock").len(), 1);
}

#[test]
fn fog_fades_a_duck_but_not_a_swan_and_then_lifts() {
    let mut hunt = under(json!({ "fog": true }), json!([one("mallard", 60), one("swan", 180)]));
    let opacities = [1.0, 3.0, 2.5].map(|wait| {
        hunt.wait(ticks(wait));
        ["mallard", "swan"].map(|sprite| tint_of(&hunt, sprite)[3] / 32)
    });
    assert_eq!(opacities, [[7, 7], [0, 7], [7, 7]]);
}

#[test]
fn in_the_dark_a_duck_shows_only_by_the_lantern_or_a_sky_lantern_and_a_heart_always_does() {
    let mut hunt = under(
        json!({ "dark": true }),
        json!([one("mallard", 60), one("swan", 140), one("sky-lantern", 240)]),
    );
    let is_lit = |hunt: &Hunt| tint_of(hunt, "mallard")[0] > 200;
    hunt.run(ticks(1.5), Input::default().at(GRASS));
    assert!(
        !is_lit(&hunt)
            && tint_of(&hunt, "spare") == [255; 4]
            && hunt.screen(false).sprites("eyes").len() == 1
    );
    hunt.step(Input::default().at(first(&hunt, "mallard").at + 30.0));
    assert!(is_lit(&hunt));
    shoot(&mut hunt, "sky-lantern");
    let lit = [1.0, 4.0].map(|wait| {
        hunt.run(ticks(wait), Input::default().at(GRASS));
        is_lit(&hunt)
    });
    assert_eq!(lit, [true, false]);
}

#[test]
fn lightning_lights_the_scene_every_few_seconds() {
    let mut hunt = under(json!({ "dark": true, "lightning": true }), json!([one("mallard", 60)]));
    let is_bolt = |hunt: &Hunt| matches!(hunt.cues.last(), Some(Cue::Lightning(_)));
    hunt.wait(ticks(2.0));
    hunt.cues.clear();
    wait_for(&mut hunt, is_bolt);
    assert!(tint_of(&hunt, "mallard")[0] < 40);
    hunt.wait(ticks(0.3));
    assert_eq!((tint_of(&hunt, "mallard"), hunt.screen(false).sprites("lightning").len()), ([255; 4], 1));
    hunt.cues.clear();
    assert!(wait_for(&mut hunt, is_bolt) > ticks(3.0));
}

#[test]
fn a_pause_hides_every_target_and_every_sign_of_one() {
    let kinds = ["mallard", "stork", "magpie", "sky-lantern", "snipe"];
    let mut hunt =
        under(json!({ "dark": true }), kinds.map(|kind| flight(kind, 100, json!({ "at": 1.2 }))).into());
    hunt.wait(ticks(1.1));
    let empty_sky = hunt.screen(true).sprite_count();
    hunt.wait(ticks(0.5));
    assert!(hunt.stat("ducks") == 6 && hunt.screen(true).sprite_count() == empty_sky);
}
