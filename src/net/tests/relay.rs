//! A bad network on loopback, between one guest and its host. It delays, drops, doubles and reorders packets.

use coinop::Random;
use std::net::{SocketAddr, UdpSocket};

/// Of IP and UDP.
const HEADER_BYTES: usize = 28;

#[derive(Clone, Copy, Debug)]
pub struct Weather {
    /// Seconds. Each way takes half, give or take the jitter.
    pub round_trip: f32,
    pub jitter: f32,
    /// The share that is lost each way. As many again are doubled.
    pub loss: f32,
}

pub const CLEAR: Weather = Weather { round_trip: 0.0, jitter: 0.0, loss: 0.0 };
pub const POOR: Weather = Weather { round_trip: 0.1, jitter: 0.02, loss: 0.05 };
pub const AWFUL: Weather = Weather { round_trip: 0.25, jitter: 0.02, loss: 0.15 };

pub struct Relay {
    pub socket: UdpSocket,
    pub weather: Weather,
    pub host: SocketAddr,
    pub guest: Option<SocketAddr>,
    /// All that has come to it from either side, headers included.
    pub bytes: usize,
    /// If it is `Some`, each packet and where it was going.
    pub log: Option<Vec<(SocketAddr, Vec<u8>)>>,
    held: Vec<(f64, SocketAddr, Vec<u8>)>,
    random: Random,
}

impl Relay {
    pub fn new(host: SocketAddr, weather: Weather, seed: u64) -> Self {
        assert!(host.ip().is_loopback());
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        Self {
            socket,
            weather,
            host,
            guest: None,
            bytes: 0,
            log: None,
            held: Vec::new(),
            random: Random::new(seed),
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    pub fn pass(&mut self, now: f64) {
        let (mut buffer, Weather { round_trip, jitter, loss }) = ([0; 2048], self.weather);
        while let Ok((length, from)) = self.socket.recv_from(&mut buffer) {
            self.guest = Some(from).filter(|from| *from != self.host).or(self.guest);
            let Some(to) = (if from == self.host { self.guest } else { Some(self.host) }) else { continue };
            self.bytes += length + HEADER_BYTES;
            self.log.iter_mut().for_each(|log| log.push((to, buffer[..length].to_vec())));
            let copies = if self.random.chance(loss) { 0 } else { 1 + u32::from(self.random.chance(loss)) };
            for _ in 0..copies {
                let delay = round_trip / 2.0 + self.random.between(-1.0, 1.0) * jitter;
                self.held.push((now + f64::from(delay), to, buffer[..length].to_vec()));
            }
        }
        for (_, to, bytes) in self.held.extract_if(.., |(due, ..)| *due <= now) {
            self.socket.send_to(&bytes, to).ok();
        }
    }
}
