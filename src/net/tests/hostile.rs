//! Bad packets, at our own loopback sockets. `COINOP_FUZZ_CASES` makes the fuzzing longer.

use super::*;
use crate::net::link::Role;
use crate::net::offer::{self, Offer};
use crate::net::packet::{Packet, Play, ToHost};
use crate::net::socket::{MOST_BYTES, Socket, TAG_BYTES};
use crate::net::stream::Stream;
use crate::net::turn::Turn;
use crate::sim::{Action, Input, Random, ticks};
use std::io::Read;
use std::net::UdpSocket;

fn cases(usual: u32) -> u32 {
    std::env::var("COINOP_FUZZ_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

fn socket_of(machine: &Machine) -> &Socket {
    match &machine.link.role {
        Role::Host(host) => &host.socket,
        Role::Guest(guest) => &guest.socket,
    }
}

/// `packet` cut, stretched, or with some bytes or a whole number changed; or noise.
fn damaged(packet: &[u8], random: &mut Random) -> Vec<u8> {
    let noise =
        |length, random: &mut Random| (0..length).map(|_| random.below(256) as u8).collect::<Vec<_>>();
    let (mut bytes, place) = (packet.to_vec(), random.below(packet.len() as u32) as usize);
    match random.below(7) {
        0 => bytes.truncate(place),
        1 => bytes.extend(noise(random.pick(&[1, 40, 1100, MOST_BYTES as u32, 9000]), random)),
        2 => bytes = noise(random.below(80), random),
        3 => {
            drop(bytes.splice(
                place..=place,
                random.pick(&[&[255, 255, 255, 255, 15][..], &[255, 255, 3]]).to_vec(),
            ))
        }
        4 => bytes[place] = random.pick(&[0, 1, 2, 3, 4, 127, 255]),
        _ => bytes[place] ^= 1 << random.below(8),
    }
    bytes
}

/// A game for three, with the packets that led to it.
fn overheard() -> (Rig, Vec<(std::net::SocketAddr, Vec<u8>)>) {
    let mut rig = Rig::hosting(header(game("ducks"), Pick::Classic, 1, 3));
    rig.join(CLEAR);
    rig.relays[0].log = Some(Vec::new());
    rig.wait(0.3);
    rig.join(CLEAR);
    rig.start();
    rig.wait(1.3);
    let log = rig.relays[0].log.take().unwrap();
    (rig, log)
}

#[test]
fn packets_without_the_tag_get_no_answer_and_with_repeats_they_change_nothing_and_take_no_memory() {
    let ((mut rig, log), mut random) = (overheard(), Random::new(1));
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    stranger.set_nonblocking(true).unwrap();
    rig.machines[0].stance = Stance::Pausing;
    // Until whatever keeps a history is full.
    rig.wait(6.0);
    let memory = allocation_counter::measure(|| {
        for _ in 0..cases(12_000) / 20 {
            for _ in 0..20 {
                let (to, packet) = &log[random.below(log.len() as u32) as usize];
                let (bad, relay) = (damaged(packet, &mut random), &rig.relays[0]);
                relay.socket.send_to(if random.chance(0.3) { packet } else { &bad }, to).unwrap();
                stranger.send_to(&bad, relay.host).unwrap();
            }
            rig.step();
        }
    });
    assert!(memory.bytes_current < 50_000, "{memory:?}");
    assert!(stranger.recv(&mut [0; 64]).is_err());
    rig.machines[0].stance = Stance::Playing;
    rig.finish_at(ticks(2.0));
    assert!(rig.told().concat().is_empty(), "{:?}", rig.told());
}

#[test]
fn damaged_packets_with_the_right_tag_cause_no_panic_and_take_no_memory_in_lobby_or_game() {
    let (mut random, mut sent, mut outcomes) = (Random::new(2), 0, std::collections::BTreeSet::new());
    while sent < cases(20_000) {
        let (mut rig, log) = overheard();
        let at_the_host = random.chance(0.5);
        if random.chance(0.5) {
            rig.machines[0].stance = Stance::GivingUp;
            rig.wait(0.2);
            rig.machines[0].link.offer(game("towers"), header(game("towers"), Pick::Stage(1), 1, 4)).unwrap();
        }
        let aimed: Vec<_> = log.iter().filter(|(to, _)| (*to == rig.relays[0].host) == at_the_host).collect();
        let memory = allocation_counter::measure(|| {
            for _ in 0..100 {
                for _ in 0..random.below(12) {
                    let (to, packet) = aimed[random.below(aimed.len() as u32) as usize];
                    let body = damaged(&packet[..packet.len() - TAG_BYTES], &mut random);
                    let forged = socket_of(&rig.machines[usize::from(at_the_host)]).tagged(body);
                    rig.relays[0].socket.send_to(&forged, to).unwrap();
                    sent += 1;
                }
                rig.step();
            }
        });
        // A window's snapshots and an offer are all that there is to hold.
        assert!(memory.bytes_max < 16 << 20, "{memory:?}");
        outcomes
            .extend(rig.told().concat().into_iter().map(|told| told.split(':').next().unwrap().to_owned()));
    }
    assert!(outcomes.len() >= 4, "the damage hardly gets past the reader: {outcomes:?}");
}

#[test]
fn a_stream_of_strangers_with_the_code_takes_no_memory() {
    let mut rig = Rig::playing("invaders", 2, CLEAR);
    let socket = Socket::towards(rig.relays[0].host, rig.code()).unwrap();
    rig.machines[0].stance = Stance::Pausing;
    rig.wait(6.0);
    let memory = allocation_counter::measure(|| {
        for ticket in 0..4000 {
            let release = crate::net::packet::Release([ticket as u16 % 2, 1, 0]);
            socket.send(&Packet { ticket, serial: 1, body: ToHost::Hello(release) }, rig.relays[0].host);
            if ticket % 20 == 0 {
                rig.step();
                rig.machines[0].told.clear();
            }
        }
    });
    assert!(memory.bytes_current < 50_000 && rig.machines[0].link.guests().len() == 1, "{memory:?}");
}

#[test]
fn a_guest_moves_no_seat_but_its_own_and_cant_run_far_ahead() {
    let (mut rig, log) = overheard();
    let ticket = postcard::from_bytes::<Packet<ToHost>>(&log[0].1).unwrap().ticket;
    let forged = Input::default().hold(Action::new(27));
    let mut stream = Stream::default();
    for serial in 1 << 20..(1 << 20) + 400 {
        (0..3).for_each(|_| stream.push(Turn { stance: Stance::GivingUp, taps: [forged; _] }));
        let known = rig.machines[0].bout().ledger.streams[1].length();
        let slices = vec![stream.slice(known); 3];
        let play = Play {
            offer: 1,
            seat: serial as u8 % 3,
            lengths: vec![],
            slices,
            check: None,
            is_out_of_step: false,
        };
        let body = postcard::to_stdvec(&Packet { ticket, serial, body: ToHost::Play(play) }).unwrap();
        rig.relays[0].socket.send_to(&socket_of(&rig.machines[1]).tagged(body), rig.relays[0].host).unwrap();
        rig.machines[1].is_off = true;
        rig.step();
    }
    for machine in rig.on() {
        assert_eq!(machine.run().state.inputs().0.map(|input| input == forged), [false, true, false, false]);
        let lengths: Vec<_> = machine.bout().ledger.streams.iter().map(Stream::length).collect();
        assert!(machine.link.is_playing() && lengths[1] <= lengths[0] + 50, "{lengths:?}");
    }
}

#[test]
fn the_lobbys_reader_takes_any_offer_and_refuses_one_past_the_limits() {
    let deflated = |text: &mut dyn Read| {
        let mut packed = Vec::new();
        flate2::read::ZlibEncoder::new(text, flate2::Compression::fast()).read_to_end(&mut packed).unwrap();
        packed
    };
    let (mut random, mut accepted) = (Random::new(3), 0);
    for game in CATALOGUE {
        for pick in [Pick::Classic, Pick::Stage(2)] {
            let mut header = Offer::new(1, game, header(game, pick, 1, 2)).unwrap().run.header;
            // So that damage gets past the digest, as far as the game.
            header.practice.insert(crate::run::Practice::EditedTuning);
            let text = serde_json::to_vec(&header).unwrap();
            for _ in 0..cases(400) / 10 {
                let mut packed = deflated(&mut &damaged(&text, &mut random)[..]);
                packed = if random.chance(0.1) { damaged(&packed, &mut random) } else { packed };
                if let Ok(mut run) = offer::accept(&packed, CATALOGUE) {
                    Player::random(1).play(&mut run, ticks(0.5));
                    accepted += 1;
                }
            }
        }
    }
    assert!(accepted > 0);
    let too_long = deflated(&mut b"[".chain(std::io::repeat(b' ').take(65 << 20)));
    let too_deep = deflated(&mut br#"{"tuning":"#.chain(std::io::repeat(b'[').take(1000)));
    for packed in [too_long, too_deep, Vec::new()] {
        assert_eq!(offer::accept(&packed, CATALOGUE).err(), Some(Trouble::Unreadable));
    }
}
