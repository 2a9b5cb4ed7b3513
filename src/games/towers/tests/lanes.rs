//! What a map can add: more lanes, high ground, water, its own rounds, and a road of another length.

use super::super::components::Way;
use super::super::map::Map;
use super::*;
use coinop::sim::Body;

pub fn two_roads() -> Setup {
    let map = json!({ "route": [[0, 6], [19, 6]], "other_routes": [[[10, 8], [19, 8]]], "season": "ash" });
    on_map(Some(map), 1, Difficulty::Medium)
}

fn with_rounds(rounds: &[&str]) -> Setup {
    let property = |(place, round)| format!(r#"<property name="round {}" value="{round}"/>"#, place + 1);
    let properties: String = rounds.iter().enumerate().map(property).collect();
    let text = format!(
        r#"<map width="20" height="14" tilewidth="1" tileheight="1"><properties>{properties}</properties>
        <objectgroup name="path"><object><polyline points="0.5,6.5 19.5,6.5"/></object>
        <object><polyline points="0.5,9.5 19.5,9.5"/></object></objectgroup></map>"#
    );
    on_map(Some(json!(Map::read(&text, &mut Vec::new()).unwrap())), 1, Difficulty::Medium)
}

#[test]
fn packs_take_each_lane_in_turn_and_nothing_is_built_on_either() {
    let mut table = sparring_on(&two_roads(), |tuning| tuning.rounds[0].mobs[0] = Whole(24));
    table.assert_refused(Refusal::OnThePath, |table| table.build(GUN, Tile::new(12, 8)));
    table.push(Button::Start);
    table.wait(ticks(59.0));
    let row =
        |cue: &Cue| if let Cue::Breached { at, .. } = cue { Tile::under(*at).map(Tile::row) } else { None };
    let on = |wanted| table.cues.iter().filter(|cue| row(cue) == Some(wanted)).count();
    assert!(on(6) >= 9 && on(8) >= 9);
}

#[test]
fn first_means_nearest_the_gate_whichever_lane_a_mob_is_on() {
    let mut table = sparring_on(&two_roads(), sturdy);
    let [long_way, short_way] = [14.0, 6.0].map(|column| table.post("imp", column, 1000));
    table.world.insert(short_way, (Way { lane: 1, flies: false },));
    table.wait(1);
    assert_eq!(Tile::under(table.world.get::<Body>(short_way).unwrap().at), Some(Tile::new(16, 8)));
    table.build(GUN, Tile::new(15, 7));
    table.until_a_shot_lands();
    assert_eq!([table.lost(long_way), table.lost(short_way)], [0, 6]);
}

#[test]
fn high_ground_adds_a_third_to_range_and_water_takes_no_tower() {
    let map =
        json!({ "route": [[0, 6], [19, 6]], "season": "summer", "high": [[12, 3]], "blocked": [[2, 5]] });
    let mut table = sparring_on(&on_map(Some(map), 1, Difficulty::Medium), |_| ());
    table.assert_refused(Refusal::NoFooting, |table| table.build(GUN, beside(2)));
    table.key(Action::CANCEL);
    let mobs = [4, 12].map(|column| {
        table.build(GUN, Tile::new(column, 3));
        table.post("imp", column as f32, 1000)
    });
    table.wait(ticks(1.0));
    assert_eq!(mobs.map(|mob| table.lost(mob) > 0), [false, true]);
}

#[test]
fn a_maps_own_rounds_say_who_comes_when_and_by_which_lane_and_the_timer_waits_for_the_last() {
    let mut table =
        sparring_on(&with_rounds(&["2 Tanks at 5 over 70 lane 2, toughness 3", "1 warlord"]), |_| ());
    table.push(Button::Start);
    let first = table.until(ticks(10.0), Input::default(), |table| table.stat("mobs") > 0);
    assert!((ticks(5.0)..=ticks(5.5)).contains(&first));
    let tank = table.world.members::<Mob>()[0];
    assert_eq!((table.world.get::<Way>(tank).unwrap().lane, table.mobs()[0].health.full), (1, 330));
    table.until(ticks(90.0), Input::default(), |table| table.round.number == 2);
    assert_eq!((table.gate.left, table.stage.last_round()), (100 - 2 * 12, 2));
}

#[test]
fn a_mob_that_the_mode_lacks_is_named_with_those_that_it_has() {
    let setup = with_rounds(&["3 imp", "2 gargoyle"]);
    let cause = TowerLine::new(&setup, serde_json::from_str(TowerLine::INFO.tuning).unwrap()).err().unwrap();
    assert!(["round 2", "gargoyle", "imp, tank"].iter().all(|part| cause.contains(part)), "{cause}");
    assert_eq!(arena_on(setup, |_| ()).stage.last_round(), 2);
}

#[test]
fn a_longer_road_makes_an_easier_game() {
    let snake = |rows: i32| {
        let corners = (0..rows).flat_map(|row| [[row % 2 * 19, row * 3], [19 - row % 2 * 19, row * 3]]);
        json!({ "route": corners.collect::<Vec<_>>(), "season": "summer" })
    };
    let scores = [1, 2, 5].map(|rows| {
        let score = |seed| {
            let mut table = Table::set_up(&on_map(Some(snake(rows)), seed, Difficulty::Hard), |_| ());
            table.play_bot(ticks(1200.0));
            table.score()
        };
        (0..3).map(score).sum::<u32>()
    });
    println!("roads of 19, 41 and 107 tiles: {scores:?}");
    assert!(scores.is_sorted_by(|short, long| short < long), "{scores:?}");
}
