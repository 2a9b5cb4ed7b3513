//! Classic for two.

use super::super::components::Pod;
use super::*;
use coinop::Colour;

fn second() -> Seat {
    Seat::first(2).last().unwrap()
}

fn partner_at(run: &Run) -> Vec2 {
    run.position_of(second()).unwrap()
}

/// Returns the first seat's pod.
fn eject(run: &mut Run) -> Pod {
    part::<Health>(run).left = 1;
    spare_until(run, 0);
    stage_bolt(run, Vec2::ZERO);
    run.step(idle());
    cargo(run).pod.unwrap()
}

/// With nothing arriving.
fn pair_in_peace() -> Run {
    let mut setup = Setup::new(1, Difficulty::Medium);
    setup.players = 2;
    setup.use_script(r#"{ "ship": "@ship", "carrier": "@carrier", "arrivals": [] }"#).unwrap();
    Run::set_up(&setup, |_| ())
}

fn put_partner(run: &mut Run, at: Vec2) {
    run.world.get_mut::<&mut Body>(Id::of_seat(second())).unwrap().teleport(at);
}

#[test]
fn two_ships_fly_apart_keep_their_own_salvage_and_fight_on_while_one_is_left() {
    let mut run = Run::seated(1, 2);
    let partner = Id::of_seat(second());
    (0..24).for_each(|_| run.step_seats(&[idle().hold(UP), idle().hold(RIGHT)]));
    assert!(ship_at(&run).x == 100.0 && run.world.get::<Body>(partner).unwrap().at.x > 120.0);
    shoot_down(&mut run, SHOOTER);
    assert_eq!([SHIP, partner].map(|id| run.world.get::<Ship>(id).unwrap().charge), [2, 0]);
    (0..3).for_each(|_| stage_bolt(&mut run, Vec2::ZERO));
    run.wait(ticks(2.5));
    assert_eq!((run.stat("hull"), run.outcome()), (0, Outcome::Playing));
}

#[test]
fn a_pod_flies_slowly_and_can_neither_fire_nor_be_hurt() {
    let mut run = pair_in_peace();
    eject(&mut run);
    let from = ship_at(&run);
    stage_bolt(&mut run, Vec2::X * 20.0);
    run.run(ticks(1.0), idle().hold(RIGHT).hold(FIRE));
    assert!((ship_at(&run).x - from.x - 60.0).abs() < 0.1);
    assert_eq!((run.stat("shots"), run.world.count::<Bolt>(), run.outcome()), (0, 1, Outcome::Playing));
}

#[test]
fn a_touch_rescues_a_pod_once_it_has_opened_and_each_stays_sealed_for_longer() {
    let mut run = pair_in_peace();
    cargo(&mut run).nukes = 2;
    let pod = eject(&mut run);
    let screen = run.shared_screen();
    screen.text("Player 1 is down");
    assert!(screen.sprites("ship-first").is_empty() && screen.sprites("pod")[0].frame == 0);
    run.wait(pod.opens - run.now + 1);
    run.screen_for(second()).text("Fly into the pod to rescue Player 1");
    assert_eq!((run.stat("hull"), run.shared_screen().sprites("pod")[0].frame), (0, 1));
    (0..ticks(0.6)).for_each(|_| run.step_seats(&[idle(), idle().hold(UP)]));
    stage_bolt(&mut run, Vec2::ZERO);
    run.step(idle());
    assert_eq!((run.stat("hull"), run.stat("nukes")), (1, 2), "it returns in grace, with its cargo");
    run.shared_screen().text("Player 1 is back");
    assert_eq!(Game::tally(&*run, second()), "0 points · 1 rescue");

    run.world.clear::<Bolt>();
    let away = ship_at(&run) + Vec2::X * 24.0;
    put_partner(&mut run, away);
    eject(&mut run);
    let wait = run.until(ticks(30.0), idle(), |run| run.stat("hull") == 1);
    assert!(wait > pod.opens - pod.ejected);
}

#[test]
fn the_run_is_lost_when_both_are_out() {
    let mut run = pair_in_peace();
    eject(&mut run);
    let offset = partner_at(&run) - ship_at(&run);
    (0..3).for_each(|_| stage_bolt(&mut run, offset));
    run.wait(ticks(2.5));
    assert_eq!((run.outcome(), run.verdict()), (Outcome::Lost, "Both ships are lost"));
}

#[test]
fn the_bot_fetches_a_pod_from_across_the_screen() {
    let mut run = pair_in_peace();
    let pod = eject(&mut run);
    part::<Body>(&mut run).teleport(vec2(500.0, 50.0));
    let mut memory = bot::Memory::default();
    while run.stat("hull") == 0 {
        assert!(run.now < pod.opens + ticks(3.0));
        let input = run.bot_for(second(), &mut memory);
        run.step_seats(&[idle(), input]);
    }
}

#[test]
fn either_seat_takes_a_nuke_box_by_flying_into_it_or_with_its_own_pointer() {
    let mut run = pair_in_peace();
    for (berth, input) in
        [(partner_at(&run) + Vec2::X * 80.0, idle().hold(RIGHT)), (vec2(300.0, 60.0), press(Action::CLICK))]
    {
        run.world.spawn((Body::new(berth, salvage::BOX_SIZE), NukeBox { berth }));
        (0..ticks(0.4)).for_each(|_| run.step_seats(&[idle(), input.at(vec2(300.0, 60.0))]));
    }
    assert_eq!([SHIP, Id::of_seat(second())].map(|id| run.world.get::<Ship>(id).unwrap().nukes), [0, 2]);
}

#[test]
fn each_seat_has_its_own_ship_emblem_points_and_gauges() {
    let mut run = pair_in_peace();
    shoot_down(&mut run, SHOOTER);
    assert_eq!(Game::tally(&*run, Seat::FIRST), "150 points · 0 rescues");
    for screen in [run.shared_screen(), run.screen_for(second())] {
        for (seat, livery) in [(Seat::FIRST, "ship-first"), (second(), "ship-second")] {
            let (at, mut emblems) = (run.position_of(seat).unwrap(), screen.sprites("emblem"));
            emblems.retain(|it| (it.frame as usize, it.tint) == (seat.index(), Colour::of_seat(seat)));
            let [worn, on_panel] = emblems[..] else { panic!("{emblems:?}") };
            assert!(screen.sprites(livery)[0].centre.distance(at) < 1.0 && worn.centre.distance(at) < 12.0);
            assert!(on_panel.centre.y < FIELD.min.y);
        }
        let pips = screen.sprites("charge-pip");
        let charged: Vec<_> =
            pips.iter().filter(|pip| pip.frame == 0).map(|pip| pip.centre.x < 226.0).collect();
        assert_eq!((pips.len(), charged), (10, vec![true; 2]));
    }
    run.tally.credit(second(), 1_234_567);
    run.shared_screen().assert_legible("a long score");
}

#[test]
fn two_bots_meet_a_larger_crowd_keep_apart_and_share_the_points() {
    let (mut run, mut alone, mut apart) = (Run::seated(1, 2), Run::new(1), 0);
    alone.play_bot(ticks(30.0));
    for _ in 0..60 {
        run.play_bot(ticks(0.5));
        apart += u32::from(ship_at(&run).distance(partner_at(&run)) > 28.0);
    }
    let fewest = run.tally.shares[0].points.min(run.tally.shares[1].points);
    assert!(
        apart >= 54 && fewest * 4 > run.score() && run.tally.kills > alone.tally.kills,
        "{apart} of 60, {fewest}"
    );
}

#[test]
fn a_refusal_and_a_stray_click_are_heard_only_at_their_own_machine() {
    let heard = [Seat::FIRST, second()].map(|listener| {
        let mut run = pair_in_peace();
        run.step_seats(&[idle(), press(NUKE).press(coinop::Action::CLICK)]);
        let sounds = run.sounds_for(listener);
        ["refuse", "click"].map(|name| sounds.contains(&name))
    });
    assert_eq!(heard, [[false; 2], [true; 2]]);
}
