//! Games through a bad network. `COINOP_SEEDS=20` makes each last five minutes.

use super::*;
use crate::game::{Mode, Skill};
use crate::run::{Playback, Practice};
use crate::sim::{Action, Input, Random, seconds, ticks, vec2};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const FIRE: Action = Action::new(2);

/// Plays game after game, Classic and Campaign by turns, and returns the worst share of time that was stalled.
fn play_through(game: &Cartridge, players: u32, weather: Weather) -> f64 {
    let length = if crate::testing::is_thorough() { 300.0 } else { 8.0 };
    let mut rig = Rig::seated(header(game, Pick::Classic, 0, players), weather);
    let (mut played, mut stalled, mut rollbacks, mut bytes, mut games) = (0.0, [0.0; 4], 0, 0, 0);
    while played < length - 0.1 {
        let pick = if games % 2 == 0 { Pick::Classic } else { Pick::Stage(3) };
        rig.machines[0].link.offer(game, header(game, pick, games, players)).unwrap();
        let skills = [Player::model(Skill::Regular), Player::Bot, Player::random(games), Player::Bot];
        rig.machines.iter_mut().zip(skills).for_each(|(machine, player)| machine.hands = played_by(player));
        rig.start();
        let (began, bytes_before) = (rig.now, rig.relays[0].bytes);
        rig.finish_at(ticks((length / 2.0_f32).min(length - played)));
        bytes = bytes.max(((rig.relays[0].bytes - bytes_before) as f64 / (rig.now - began)) as usize);
        played += seconds(rig.machines[0].run().state.tick());
        stalled
            .iter_mut()
            .zip(&rig.machines)
            .for_each(|(sum, machine)| *sum += machine.bout().stalled_seconds);
        rollbacks += rig.machines[0].bout().rollbacks;
        games += 1;
    }
    let worst = stalled.into_iter().fold(0.0, f64::max) / f64::from(played);
    let (id, percent) = (game.info.id, worst * 100.0);
    println!(
        "{id} for {players}, {weather:?}: {games} games, {rollbacks} rollbacks, {percent:.2}% stalled, {bytes} B/s"
    );
    assert!(rig.told().concat().is_empty(), "{id}: {:?}", rig.told());
    assert!(rollbacks > 0 && bytes < 20_000, "{id}: {rollbacks} rollbacks, {bytes} bytes a second");
    worst
}

#[test]
fn every_game_keeps_in_step_on_a_poor_network_and_hardly_stalls() {
    for (game, players) in CATALOGUE.iter().map(|game| (game, 2)).chain([(game("planets"), 4)]) {
        assert!(play_through(game, players, POOR) < 0.01, "{} for {players}", game.info.id);
    }
}

#[test]
fn every_game_keeps_in_step_on_an_awful_network() {
    for (game, players) in CATALOGUE.iter().map(|game| (game, 2)).chain([(game("planets"), 4)]) {
        assert!(play_through(game, players, AWFUL) < 0.5, "{} for {players}", game.info.id);
    }
}

#[test]
fn four_mice_that_never_rest_cost_a_guest_under_20_kb_a_second() {
    let mut rig = Rig::playing("towers", 4, POOR);
    for (seed, machine) in (0..).zip(&mut rig.machines) {
        let (mut random, mut at) = (Random::new(seed), vec2(320.0, 180.0));
        machine.hands = Box::new(move |_, _| {
            at += vec2(random.between(-12.0, 12.0), random.between(-12.0, 12.0));
            [Input::default().at(at); _]
        });
    }
    rig.wait(1.5);
    let before = rig.relays[0].bytes;
    rig.wait(4.0);
    let rate = (rig.relays[0].bytes - before) / 4;
    println!("{rate} B/s");
    assert!(rate < 20_000, "{rate}");
}

#[test]
fn through_rollbacks_pauses_and_stalls_each_tap_is_played_once_and_each_shot_heard_once() {
    let mut rig = Rig::playing("invaders", 2, AWFUL);
    let taps = Rc::new(Cell::new(0));
    let (counted, mut random) = (taps.clone(), Random::new(1));
    rig.machines[0].hands = played_by(Player::Idle);
    rig.machines[1].hands = Box::new(move |state, _| {
        let is_tapped = state.tick() < ticks(5.0) && random.chance(0.2);
        counted.set(counted.get() + u32::from(is_tapped));
        std::array::from_fn(|slot| {
            if is_tapped && slot == 1 { Input::default().press(FIRE) } else { Input::default() }
        })
    });
    let mut heard = [0; 2];
    while rig.machines[0].run().state.tick() < ticks(6.0) {
        rig.machines[0].stance = if rig.now % 2.3 < 0.2 { Stance::Pausing } else { Stance::Playing };
        rig.relays[0].weather.loss = if rig.now % 3.0 < 0.7 { 1.0 } else { 0.15 };
        rig.step();
        for (heard, machine) in heard.iter_mut().zip(&mut rig.machines) {
            *heard += machine.effects.sounds.drain(..).filter(|sound| sound.name == "fire").count();
        }
    }
    (rig.relays[0].weather, rig.machines[0].stance) = (AWFUL, Stance::Playing);
    rig.finish_at(ticks(7.0));
    assert!(rig.machines[1].bout().stalled_seconds > 0.3);

    let mut playback = Playback::start(rig.machines[0].run().replay().into(), CATALOGUE).unwrap();
    let (mut effects, mut presses, mut shots) = (Effects::new(), 0, 0);
    while !playback.is_finished() {
        playback.step(Some(&mut effects)).unwrap();
        presses += u32::from(playback.state.inputs().0[1].pressed(FIRE));
        shots += effects.sounds.drain(..).filter(|sound| sound.name == "fire").count();
    }
    assert!(shots > 3);
    assert_eq!((presses, heard), (taps.get(), [shots; 2]));
}

#[test]
fn ones_own_ship_answers_within_a_frame_and_the_others_is_drawn_without_a_jump() {
    let mut rig = Rig::playing("invaders", 2, POOR);
    let held = Rc::new(RefCell::new(Input::default()));
    let hand = held.clone();
    rig.machines[0].hands = played_by(Player::Idle);
    rig.machines[1].hands = Box::new(move |_, _| [*hand.borrow(); _]);
    rig.wait(3.0);
    let seat = rig.machines[1].bout().seat();
    let ship = |machine: &Machine| machine.run().state.game().position_of(seat).unwrap().x;
    let (mut stride, mut true_jump, mut drawn_jump) = (0.0_f32, 0.0_f32, 0.0_f32);
    for direction in [0, 1, 0, 1] {
        *held.borrow_mut() = Input::default().hold(Action::new(direction));
        let is_answered = |rig: &Rig| rig.machines[1].run().state.inputs().0[1] == *held.borrow();
        assert!(rig.until(1.0, is_answered) < 0.035);
        for _ in 0..41 {
            let seen = |rig: &Rig| {
                let [host, guest] = [0, 1].map(|place| ship(&rig.machines[place]));
                [guest, host, host + rig.machines[0].bout().smoothing.corrections[1].x]
            };
            let before = seen(&rig);
            rig.step();
            for ((most, before), after) in
                [&mut stride, &mut true_jump, &mut drawn_jump].into_iter().zip(before).zip(seen(&rig))
            {
                *most = most.max((after - before).abs());
            }
        }
    }
    assert!(true_jump > 5.0 * stride && drawn_jump < true_jump / 3.0, "{stride}, {true_jump}, {drawn_jump}");
}

#[test]
fn anybody_may_pause_for_as_long_as_they_like_and_only_the_host_can_end_the_game() {
    let mut rig = Rig::playing("planets", 3, POOR);
    rig.wait(2.0);
    rig.machines[2].stance = Stance::Pausing;
    rig.wait(1.0);
    let (pauser, tick) = (rig.machines[2].bout().seat(), rig.machines[2].run().state.tick());
    rig.wait(8.0);
    for machine in rig.on() {
        assert_eq!((machine.link.hold(), machine.run().state.tick()), (Some(Hold::PausedBy(pauser)), tick));
    }
    rig.machines[2].stance = Stance::GivingUp;
    rig.wait(0.6);
    assert!(rig.on().all(|machine| matches!(machine.link.hold(), Some(Hold::GetReady(_)))));
    rig.wait(1.5);
    assert!(rig.on().all(|machine| machine.link.is_playing() && machine.run().state.tick() > tick));
    rig.machines[0].stance = Stance::GivingUp;
    rig.finish_at(u32::MAX);
    assert!(rig.told().concat().is_empty() && rig.machines[0].run().header.practice.is_empty());
}

#[test]
fn a_guest_that_vanishes_is_replaced_by_the_bot_after_5_s_on_every_machine_alike() {
    let mut rig = Rig::playing("planets", 4, POOR);
    rig.wait(3.0);
    rig.machines[2].is_off = true;
    let gone = rig.machines[2].bout().seat();
    rig.wait(2.0);
    assert!(rig.on().all(|machine| machine.link.hold() == Some(Hold::WaitingFor(gone))));
    let waited = 2.0 + rig.until(5.0, |rig| !rig.machines[0].told.is_empty());
    assert!((4.9..5.3).contains(&waited), "{waited}");
    rig.finish_at(ticks(8.0));
    let notice = vec!["Player 3 has gone, so the bot plays for them"];
    assert_eq!(rig.told(), [notice.clone(), notice.clone(), vec![], notice]);
    assert!(rig.machines[0].run().header.practice.contains(&Practice::Bot));

    let mut playback = Playback::start(rig.machines[0].run().replay().into(), CATALOGUE).unwrap();
    let mut has_played = false;
    while playback.step(None).unwrap() {
        has_played |= playback.state.tick() > ticks(3.0) && !playback.state.inputs().0[2].is_idle();
    }
    assert!(has_played);
    rig.machines[2].is_off = false;
    rig.until(2.0, |rig| rig.machines[2].is_off);
    assert_eq!(rig.told()[2], [Trouble::Dropped.to_string()]);
}

#[test]
fn a_guest_that_says_goodbye_is_replaced_at_once() {
    let mut rig = Rig::playing("starrun", 2, POOR);
    rig.wait(2.0);
    rig.machines.pop();
    rig.until(0.3, |rig| !rig.machines[0].told.is_empty());
    rig.finish_at(ticks(3.0));
    assert_eq!(rig.told(), [["Player 2 has gone, so the bot plays for them"]]);
}

#[test]
fn when_the_host_vanishes_or_leaves_a_guest_is_told_once_and_has_the_replay_so_far() {
    for trouble in [Trouble::HostSilent, Trouble::HostLeft] {
        let mut rig = Rig::playing("ducks", 2, POOR);
        rig.wait(4.0);
        rig.machines[0].is_off = true;
        if trouble == Trouble::HostLeft {
            rig.machines.remove(0);
        }
        rig.until(5.3, |rig| rig.on().count() == 0);
        let guest = rig.machines.last().unwrap();
        assert_eq!(guest.told, [trouble.to_string()]);
        assert!((2.7..3.2).contains(&seconds(guest.run().state.tick())));
        guest.assert_replay_verifies();
    }
}

#[test]
fn a_desync_stops_the_game_everywhere_with_a_replay_each_and_the_lobby_goes_on() {
    let (planets, mut rig) =
        (game("planets"), Rig::seated(header(game("planets"), Pick::Classic, 1, 3), POOR));
    rig.start();
    let mut wrong = rig.machines[2].run().header.clone();
    wrong.setup.seed += 1;
    rig.machines[2].run = Run::start(planets, wrong).ok();
    rig.until(1.0, |rig| rig.on().all(|machine| !machine.link.is_playing()));
    rig.wait(1.0);
    assert!(rig.on().all(|machine| machine.told == [News::OutOfStep.to_string()]));
    rig.on().for_each(Machine::assert_replay_verifies);

    rig.machines[0].link.offer(planets, header(planets, Pick::Stage(1), 2, 3)).unwrap();
    rig.start();
    rig.finish_at(ticks(1.0));
    assert_eq!(rig.machines[2].run().state.mode(), Mode::Campaign);
}

#[test]
fn a_game_that_ends_does_so_on_the_same_tick_everywhere() {
    let mut rig = Rig::playing("ducks", 3, AWFUL);
    (0..).zip(&mut rig.machines).for_each(|(seed, machine)| machine.hands = played_by(Player::random(seed)));
    rig.finish_at(u32::MAX);
    assert!(rig.on().all(|machine| machine.run().is_over()));
}

#[test]
fn a_game_is_fast_forwarded_to_twice_its_speed_at_most() {
    let mut rig = Rig::playing("towers", 2, CLEAR);
    let action =
        |name| game("towers").info.controls.iter().find(|control| control.name == name).unwrap().action;
    let hurry = Input::default().press(action("Start round")).press(action("Game speed"));
    rig.machines[1].hands = Box::new(move |state, _| {
        std::array::from_fn(|slot| if slot == 0 && state.tick() % 240 < 4 { hurry } else { Input::default() })
    });
    let mut fastest = 0;
    for _ in 0..80 {
        let before = rig.machines[0].run().state.tick();
        rig.wait(0.25);
        fastest = fastest.max(rig.machines[0].run().state.tick().saturating_sub(before));
    }
    assert!((ticks(0.45)..ticks(0.55)).contains(&fastest), "{fastest}");
    rig.finish_at(rig.machines[0].run().state.tick() + ticks(1.0));
}

#[test]
fn a_guest_that_hears_nothing_waits_for_the_host_and_blames_no_other_guest() {
    let mut rig = Rig::playing("ducks", 4, POOR);
    rig.wait(2.0);
    rig.machines[0].is_off = true;
    rig.wait(2.0);
    assert!(rig.on().all(|machine| machine.link.hold() == Some(Hold::WaitingFor(Seat::FIRST))));
}
