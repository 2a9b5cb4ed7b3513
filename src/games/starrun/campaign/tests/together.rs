//! The campaign for two.

use super::super::terrain::FLOOR;
use super::*;
use coinop::game::Skill;

fn second() -> Seat {
    Seat::first(2).last().unwrap()
}

fn pair(sections: Value) -> Play {
    let mut setup = medium(1);
    setup.players = 2;
    course_for(&setup, "", sections)
}

#[test]
fn each_ship_has_its_own_meter_and_the_checkpoint_mends_one_and_brings_the_other_back() {
    let mut play = pair(json!([{ "columns": 20 }, { "columns": 1, "checkpoint": [] }]));
    let partner = Id::of_seat(second());
    catch(&mut play, 2);
    assert_eq!(
        [SHIP, partner].map(|id| play.world.get::<Loadout>(id).unwrap().lit),
        [Some(Power::Missile), None]
    );
    (0..2).for_each(|_| take_a_hit(&mut play));
    play.world.get_mut::<&mut Health>(partner).unwrap().left = 1;
    assert_eq!((play.stat("hull"), play.outcome()), (0, Outcome::Playing));
    play.until(ticks(20.0), idle(), |play| director(play).course.has_passed_checkpoint);
    assert_eq!([SHIP, partner].map(|id| play.world.get::<Health>(id).unwrap().left), [1, 2]);
    play.shared_screen().text("Player 1 is back");
}

#[test]
fn a_wipe_may_drop_a_capsule_for_each_and_each_meter_names_what_it_has_lit() {
    let mut play = pair(json!([wave(json!({ "kind": "@raider", "capsule": true }))]));
    play.tuning.pair = Some(Default::default());
    let raider = await_one(&mut play, "raider", 600.0);
    put_ship(&mut play, vec2(250.0, raider.at.y));
    play.until(ticks(5.0), fire(), |play| play.world.count::<Capsule>() > 0);
    let [upper, lower] = all(&play, "capsule")[..] else { panic!("there should be two") };
    put_ship(&mut play, upper.at);
    play.world.get_mut::<&mut Body>(Id::of_seat(second())).unwrap().teleport(lower.at);
    catch(&mut play, 1);
    for screen in [play.shared_screen(), play.screen_for(second())] {
        let [first, second] = ["Missile", "Speed"].map(|lit| screen.text(lit).min);
        assert!(first.x < 208.0 && second.x > 432.0 && first.y.min(second.y) > FLOOR);
        screen.assert_legible("two meters");
    }
}

#[test]
fn the_bot_and_both_model_players_rescue_a_partner_and_steer_their_own_pod() {
    for skill in [None, Some(Skill::Novice), Some(Skill::Regular)] {
        let (mut play, mut memories) = (pair(json!([])), [(); 2].map(|()| Default::default()));
        (0..2).for_each(|_| take_a_hit(&mut play));
        put_ship(&mut play, vec2(600.0, 50.0));
        let opens = part::<Ship>(&mut play).pod.unwrap().opens;
        while play.stat("hull") == 0 {
            assert!(play.now < opens + ticks(3.0), "{skill:?}");
            let inputs = [Seat::FIRST, second()].map(|seat| match (skill, &mut memories[seat.index()]) {
                (Some(skill), memory) => play.model_player(skill, seat, memory).unwrap(),
                (None, memory) => play.bot_for(seat, memory),
            });
            play.step_seats(&inputs);
        }
        assert!(ship_at(&play).x < 550.0 && play.tally.shares[1].rescues == 1);
    }
}

#[test]
fn a_pair_meets_the_factors_in_the_tuning_and_its_save_loads_at_any_of_them() {
    let mut setup = medium(1);
    for (players, factor, hull, rate) in [(1, 8, 3, 1.0), (2, 0, 3, 0.0), (2, 8, 1, 4.0)] {
        setup.players = players;
        let play = Play::stage(Some(1), &setup, |files| {
            let names = ["crowd", "rate", "speed", "hull_fewer", "boss_health", "bonus"];
            files["tuning"]["pair"] = names.into_iter().map(|name| (name, factor)).collect();
        });
        let saved: StarRun = serde_json::from_value(serde_json::to_value(&*play).unwrap()).unwrap();
        assert_eq!((play.stat("hull"), saved.director().unwrap().rules.rate[1].0), (hull, rate));
    }
}
