//! The world, kinds and the shared systems.

use super::health::Blow;
use super::*;
use crate::game::{Difficulty, Info, Setup};
use crate::sim::{Body, Random, Seat, Vec2, ticks, vec2};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Serialize, Deserialize)]
struct Red;
#[derive(Clone, Serialize, Deserialize)]
struct Blue;
#[derive(Clone, Serialize, Deserialize)]
struct Frozen(u32);

struct Toys;

impl Components for Toys {
    fn register(registry: &mut Registry) {
        registry.group::<Red>("red");
        registry.group::<Blue>("blue");
        registry.state::<Frozen>("frozen");
    }
}

/// Spawns, changes and removes entities by draws that follow the order of a query.
fn churn(world: &mut World<Toys>, seed: u64) -> (Vec<Id>, Vec<Id>) {
    let mut random = Random::new(seed);
    for _ in 0..100 {
        world.spawn((Red,));
        world.spawn((Blue, Health::new(1)));
        for id in world.select::<()>(|()| random.chance(0.1)) {
            match random.below(7) {
                0 => world.insert(id, (Frozen(id.0),)),
                1 => world.insert(id, (Lifetime::new(9),)),
                2 => _ = world.remove::<Frozen>(id),
                3 => _ = world.exchange::<(Red,)>(id, (Blue,)),
                4 => _ = world.renumber(id),
                _ => world.despawn(id),
            }
        }
        lifetime::expire(world);
    }
    (world.query::<&Id>().iter().copied().collect(), world.members::<Blue>().to_vec())
}

#[test]
fn a_snapshot_and_a_save_go_on_exactly_as_the_world_does() {
    for seed in 0..10 {
        let mut world = World::<Toys>::default();
        churn(&mut world, seed);
        let mut snapshot = world.clone();
        let mut loaded = serde_json::from_str(&serde_json::to_string(&world).unwrap()).unwrap();
        let orders = churn(&mut world, 99);
        assert!(!orders.0.is_sorted() && !orders.1.is_sorted());
        assert_eq!(churn(&mut snapshot, 99), orders);
        assert_eq!(churn(&mut loaded, 99), orders);
        assert_eq!(json!(loaded), json!(world));
    }
}

#[test]
fn a_group_keeps_its_order_whatever_components_come_and_go_and_its_last_fills_a_gap() {
    let mut world = World::<Toys>::default();
    let [a, b, c, d] = [(); 4].map(|()| world.spawn((Red,)));
    world.insert(a, (Frozen(1),));
    world.insert(c, (Health::new(1),));
    world.remove::<Health>(c);
    assert_eq!(world.members::<Red>(), [a, b, c, d]);
    assert_eq!(Vec::from_iter(world.select::<&Red>(|_| true)), [a, b, c, d]);
    assert_eq!(Vec::from_iter(world.select::<&Red>(|_| true).rev()), [d, c, b, a]);
    assert_eq!([a, b, c, d].map(|id| world.place_of(id)), [0, 1, 2, 3].map(Some));
    world.exchange::<(Red,)>(b, (Blue,));
    assert_eq!((world.members::<Red>(), world.members::<Blue>()), (&[a, d, c][..], &[b][..]));
    let e = world.renumber(d);
    assert_eq!((world.members::<Red>(), world.contains(d), world.get(e)), (&[a, e, c][..], false, Some(e)));
    assert_eq!([world.count::<Red>(), world.count::<Frozen>(), world.len()], [3, 1, 4]);
}

#[test]
fn seats_and_fixed_entities_take_no_id_from_the_spawn_order() {
    let mut world = World::<()>::new(json!([{ "name": "thing" }])).unwrap();
    let seats = Vec::from_iter(Seat::first(4).map(|seat| world.build(Kind(0)).seat(seat).spawn()));
    let planet = world.build(Kind(0)).id(Id::fixed(0)).spawn();
    assert_eq!((world.spawn(()), world.len()), (Id(0), 6));
    assert!(!seats.contains(&planet) && world.get::<Seat>(seats[3]).unwrap().index() == 3);
}

#[test]
#[should_panic = "has a component that isn't registered"]
fn a_component_that_snapshots_would_lose_is_caught_at_once() {
    World::<()>::default().spawn((Red,));
}

#[test]
fn a_saved_world_that_is_at_odds_with_itself_is_refused() {
    let mut world = World::<Toys>::default();
    world.spawn((Red, Frozen(1)));
    world.spawn((Red, Frozen(2)));
    for (column, edited, cause) in [
        ("id", json!([0, 0]), "two entities have the id 0"),
        ("frozen", json!([1]), "differ in length"),
        ("blue", json!([null, null]), "in two groups"),
        ("green", json!([1, 1]), "no component called \"green\""),
    ] {
        let mut saved = json!(world);
        saved["tables"][0]["columns"][column] = edited;
        let refusal = serde_json::from_value::<World<Toys>>(saved).err().unwrap().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

fn read_kinds(text: &str, difficulty: Difficulty) -> Result<World<Toys>, String> {
    let mut setup = Setup::new(1, difficulty);
    setup.use_kinds(text)?;
    setup.world(
        &Info::new("toys", "Toys"),
        &json!({ "imp": { "health": 36 }, "speed": 5, "hard": { "speed": 9 } }),
    )
}

#[test]
fn a_kind_takes_figures_from_the_tuning_by_difficulty_and_names_other_kinds() {
    let text = r#"[{ "name": "imp", "health": "$imp.health", "weapon": { "shot": "@dart", "speed": "$speed" } },
        { "name": "dart", "body": [2, 4], "lifetime": 0.5 }]"#;
    for (difficulty, speed) in [(Difficulty::Easy, 5.0), (Difficulty::Hard, 9.0)] {
        let mut world = read_kinds(text, difficulty).unwrap();
        let imp = world.build(Kind(0)).spawn();
        assert_eq!(world.get::<Health>(imp).unwrap().left, 36);
        let dart = world.get::<Weapon>(imp).unwrap().shoot(&mut world, Vec2::ONE, Vec2::X).spawn();
        assert_eq!(world.get(dart), Some(Body::new(Vec2::ONE, vec2(2.0, 4.0)).moving(Vec2::X * speed)));
        (1..ticks(0.5)).for_each(|_| lifetime::expire(&mut world));
        assert!(world.contains(dart));
        lifetime::expire(&mut world);
        assert!(!world.contains(dart));
    }
}

#[test]
fn a_mistake_in_a_kind_gets_its_line_its_key_and_its_cause() {
    for (part, expected) in [
        (r#""health": 0"#, "line 4: imp.health: 0 is not a whole number from 1 to 1000000"),
        (r#""health": "$imp.helth""#, "line 4: imp.health: the tuning has no figure called \"imp.helth\""),
        (r#""helth": 3"#, "line 4: imp.helth: there is no such component; there are body, health, "),
        (r#""red": null"#, "line 4: imp.red: there is no such component"),
        (
            "\"weapon\": { \"speed\": 1,\n\"shot\": \"@dart\" }",
            "line 5: imp.weapon.shot: there is no kind called \"dart\"",
        ),
        (r#""weapon": { "speed": 1, "shot": "imp" }"#, "line 4: imp.weapon.shot: expected a kind"),
        (
            "\"shield\": { \"hits\": 1,\n\n\"recharge\": 1, \"hit\": 2 }",
            "line 6: imp.shield.hit: there is no such key",
        ),
        (r#""body": [1, 2000]"#, "line 4: imp.body.1: 2000.0 is outside 0 to 1000"),
        (r#""body": [1, 2"#, "line 4: "),
        (r#""body": [1, 2] }, { "name": "imp""#, "line 4: imp: an earlier kind has the same name"),
    ] {
        let text = format!("[\n{{ \"name\": \"first\" }},\n{{ \"name\": \"imp\",\n{part} }}]");
        let refusal = read_kinds(&text, Difficulty::Easy).err().unwrap();
        assert!(refusal.starts_with(&format!("kinds.json: {expected}")), "{refusal}");
    }
    assert!(World::<()>::new(Value::Null).is_err() && World::<()>::new(json!([7])).is_err());
}

#[test]
fn a_shield_takes_damage_first_and_comes_back_when_it_is_left_alone() {
    let kinds = json!([{ "name": "rock", "health": 3, "shield": { "hits": 2, "recharge": 1 } }]);
    let mut world = World::<()>::new(kinds).unwrap();
    let rock = world.build(Kind(0)).with(Invulnerable { until: 10 }).spawn();
    let blows = [(1, 9), (1, 10), (2, 11), (1, 250), (2, 490), (1, 491), (1, 492)]
        .map(|(damage, now)| health::strike(&mut world, rock, damage, now));
    use Blow::*;
    assert_eq!(blows, [Ignored, Shielded, Wounded, Wounded, Shielded, Killed, Ignored]);
}

#[test]
fn a_walker_is_where_its_path_says_at_any_speed_and_in_either_direction() {
    let mut random = Random::new(1);
    let point = |_| vec2(random.between(0.0, 20.0), random.between(0.0, 20.0));
    let path = Path::through(&Vec::from_iter((0..12).map(point))).unwrap();
    let mut body = Body::new(Vec2::ZERO, Vec2::ONE);
    let mut place = OnPath::new(0.0, 0.0, Vec2::ZERO);
    for speed in [100.0, -100.0, 9000.0, -9000.0] {
        place.speed = speed;
        for _ in 0..500 {
            place.step(&mut body, &path);
            assert_eq!(body.at, path.at(place.distance));
        }
    }
}

#[test]
fn children_move_with_their_parent_and_walkers_turn_the_corners_of_their_path() {
    let mut world = World::<()>::default();
    let body = Body::new(Vec2::ZERO, Vec2::ONE);
    let mother = world.spawn((body,));
    let [child, stranger] = [mother, Id(99)].map(|parent| world.spawn((body, Parent(parent))));
    parent::steer(&mut world, mother, Vec2::X * 240.0);
    motion::advance(&mut world);
    assert_eq!([mother, child, stranger].map(|id| world.get::<Body>(id).unwrap().at.x), [1.0, 1.0, 0.0]);
    parent::despawn_children(&mut world, mother);
    assert!(!world.contains(child) && world.contains(stranger));

    let road = Path::through(&[Vec2::ZERO, Vec2::ZERO, vec2(10.0, 0.0), vec2(10.0, 10.0)]).unwrap();
    let walker = world.spawn((body, OnPath::new(0.0, 240.0, Vec2::Y)));
    let places = [15, 15].map(|steps| {
        let (body, place) = world.get_mut::<(&mut Body, &mut OnPath)>(walker).unwrap();
        (0..steps).for_each(|_| place.step(body, &road));
        body.at
    });
    assert_eq!(places, [vec2(10.0, 6.0), vec2(10.0, 11.0)]);
    assert!(Path::through(&[Vec2::ONE; 3]).is_none());
}
