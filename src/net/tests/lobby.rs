//! Joining, and each way of being refused.

use super::*;
use crate::game::Info;
use crate::net::packet::{Packet, Refusal, Release, ToGuest, ToHost};
use crate::net::socket::Socket;
use crate::run::Practice;

fn invaders() -> Header {
    header(game("invaders"), Pick::Classic, 1, 2)
}

/// What the newest guest is told, and how long that takes.
fn refusal(rig: &mut Rig) -> (String, f32) {
    let waited = rig.until(10.0, |rig| rig.machines.last().unwrap().is_off);
    let [told] = std::mem::take(&mut rig.machines.pop().unwrap().told).try_into().unwrap();
    rig.wait(1.0);
    (told, waited)
}

#[test]
fn a_code_has_50_random_bits_and_is_read_however_it_is_typed() {
    let codes: Vec<String> = (0..400).map(|_| Code::random().to_string()).collect();
    for place in (0..11).filter(|place| *place != 5) {
        let letters: std::collections::BTreeSet<u8> =
            codes.iter().map(|code| code.as_bytes()[place]).collect();
        assert!(letters.len() > 28);
    }
    assert_eq!(" 7kq2m x9roL".parse::<Code>().unwrap().to_string(), "7KQ2M-X9R01");
    for wrong in ["", "7KQ2M-X9RB", "7KQ2M-X9RBDD", "7KQ2M-X9RBU", "7KQ2M-X9Ré"] {
        assert!(wrong.parse::<Code>().unwrap_err().contains("ten letters"));
    }
}

#[test]
fn an_address_may_leave_its_port_out_and_must_be_one_machines() {
    for (typed, meant) in [(" 127.0.0.1 ", "127.0.0.1:47240"), ("::1", "[::1]:47240"), ("[::1]:9", "[::1]:9")]
    {
        assert_eq!(resolve(typed).unwrap().to_string(), meant);
    }
    for wrong in ["127.0.0.1:0", "127.0.0.1:65536", "127.0.0.1:", "0.0.0.0:9"] {
        assert!(resolve(wrong).unwrap_err().contains("no machine's address"), "{wrong}");
    }
}

#[test]
fn the_lobby_shows_each_seat_and_its_ping_and_the_host_waits_for_everybody() {
    let mut rig = Rig::hosting(header(game("towers"), Pick::Stage(2), 1, 3));
    for weather in [CLEAR, POOR] {
        assert!(rig.machines[0].link.start().is_none());
        rig.join(weather);
        rig.wait(3.0);
    }
    assert!(rig.machines[0].link.can_start());
    for (machine, seat) in rig.on().zip(Seat::first(3)) {
        let pings: Vec<_> = machine.link.guests().iter().map(|guest| guest.ping).collect();
        assert!(
            machine.link.seat() == Some(seat) && pings[0] < 30 && (90..150).contains(&pings[1]),
            "{pings:?}"
        );
    }
    rig.machines[1].link.set_ready(false);
    rig.until(0.5, |rig| !rig.machines[0].link.can_start());
    rig.machines.remove(1);
    rig.wait(1.0);
    assert_eq!(rig.told(), [vec!["Player 2 has left"], vec![]]);
    assert_eq!(rig.machines[1].link.seat().unwrap().number(), 2);
}

#[test]
fn the_hosts_own_map_and_tuning_travel_as_data() {
    let (planets, mut edited) = (game("planets"), header(game("planets"), Pick::Classic, 1, 2));
    let map = Header::of(planets, Pick::Stage(9), 1, Difficulty::Easy).unwrap().setup.map;
    map.into_iter().for_each(|map| edited.use_custom_map(map));
    let mut tuning = edited.tuning.clone();
    tuning["note"] = (0..20_000).map(|number: u32| number.wrapping_mul(2_654_435_761)).collect();
    edited.use_tuning(&tuning);
    let mut rig = Rig::seated(edited, AWFUL);
    rig.start();
    assert!(rig.machines[1].run().header == rig.machines[0].run().header);
    assert!(rig.machines[1].run().header.practice.contains(&Practice::EditedTuning));
}

#[test]
fn a_wrong_code_gets_no_answer_and_the_guest_is_told_within_10_s() {
    let mut rig = Rig::hosting(invaders());
    rig.join_with(CLEAR, Code::random(), CATALOGUE);
    rig.relays[0].log = Some(Vec::new());
    let (told, waited) = refusal(&mut rig);
    assert!(told.starts_with("Nobody answered at 127.0.0.1:") && told.contains("wrong code") && waited < 8.0);
    let Relay { log, host, .. } = &rig.relays[0];
    assert!(log.iter().flatten().count() > 10 && log.iter().flatten().all(|(to, _)| to == host));
    assert!(rig.told().concat().is_empty());
}

#[test]
fn a_full_lobby_says_so_and_so_does_one_that_is_playing() {
    let mut rig = Rig::seated(invaders(), POOR);
    rig.join(POOR);
    assert_eq!(refusal(&mut rig).0, "The lobby is full");
    rig.start();
    rig.join(POOR);
    assert!(refusal(&mut rig).0.contains("in the middle of a game"));
    assert!(rig.told().concat().is_empty());
}

#[test]
fn other_rules_are_refused_at_both_ends_naming_both_versions() {
    let (mut other, mut rig) = (*game("invaders"), Rig::hosting(invaders()));
    let mut tuning = invaders().tuning;
    *tuning.as_object_mut().unwrap().values_mut().find(|figure| figure.is_f64()).unwrap() = 1.25.into();
    other.read_tuning = |text, warnings| crate::json::read(text, warnings);
    other.info = Box::leak(Box::new(Info { tuning: tuning.to_string().leak(), ..*other.info }));
    rig.join_with(POOR, rig.code(), &[other]);
    let both = format!(
        "the host has rules {}, and the guest has rules {}",
        invaders().rules,
        header(&other, Pick::Classic, 1, 2).rules
    );
    assert_eq!(refusal(&mut rig).0, format!("The rules differ: {both}"));
    assert_eq!(rig.told(), [[format!("A guest was turned away: {both}")]]);

    rig.join_with(POOR, rig.code(), &[*game("ducks")]);
    assert_eq!(refusal(&mut rig).0, Trouble::UnknownGame.to_string());
}

#[test]
fn another_release_is_refused_in_words_that_every_release_can_read() {
    let mut rig = Rig::hosting(invaders());
    let socket = Socket::towards(rig.machines[0].link.addresses[0], rig.code()).unwrap();
    let hello = Packet { ticket: 1, serial: 2, body: ToHost::Hello(Release([7, 8, 9])) };
    (0..3).for_each(|_| socket.send(&hello, rig.machines[0].link.addresses[0]));
    rig.wait(0.1);
    let own = env!("CARGO_PKG_VERSION");
    let told = format!("A guest was turned away: the host has Coinop {own}, and the guest has Coinop 7.8.9");
    assert_eq!(rig.told(), [[told]]);
    let answers = socket.receive::<Packet<ToGuest>>();
    assert!(
        matches!(answers[0].1.body, ToGuest::Refused(Refusal::Release(theirs)) if theirs == Release::own())
    );

    let refused =
        Packet { ticket: 1, serial: 2, body: ToGuest::Refused(Refusal::Release(Release([7, 8, 9]))) };
    assert_eq!(postcard::to_stdvec(&hello).unwrap(), [1, 2, 0, 7, 8, 9]);
    assert_eq!(postcard::to_stdvec(&refused).unwrap(), [1, 2, 0, 0, 7, 8, 9]);
}

#[test]
fn a_setup_that_hides_an_edit_is_refused_without_a_word_of_it() {
    let mut edited = invaders();
    edited.tuning["\u{1b}[2J../../words"] = 1.into();
    let mut easy_medal = header(game("ducks"), Pick::Stage(1), 1, 2);
    let stage = &mut easy_medal.setup.stages[0].value;
    *stage.pointer_mut("/card/score").unwrap() = 1.into();
    for header in [edited, easy_medal] {
        let mut rig = Rig::hosting(header);
        rig.join(CLEAR);
        assert_eq!(refusal(&mut rig).0, Trouble::Unreadable.to_string());
    }
}
