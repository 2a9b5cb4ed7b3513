//! A UDP socket that tags what it sends, and parses nothing without a good tag.

use super::code::Code;
use hmac::{Hmac, KeyInit, Mac};
use serde::{Serialize, de::DeserializeOwned};
use sha2::Sha256;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};

pub const DEFAULT_PORT: u16 = 47_240;
/// Small enough for any path, a VPN's included.
pub const MOST_BYTES: usize = 1200;
pub const TAG_BYTES: usize = 12;
/// So that a flood can't hold up a frame.
const MOST_IN_A_POLL: usize = 256;

/// Who sent a packet. It is under the tag, so that nobody's packet can be sent back to it as an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Host,
    Guest,
}

pub struct Socket {
    udp: UdpSocket,
    sending: Hmac<Sha256>,
    receiving: Hmac<Sha256>,
}

impl Socket {
    pub fn bind(address: SocketAddr, code: Code, end: End) -> io::Result<Self> {
        let udp = UdpSocket::bind(address)?;
        udp.set_nonblocking(true)?;
        let keyed = Hmac::<Sha256>::new_from_slice(code.key()).map_err(io::Error::other)?;
        let [sending, receiving] =
            [end == End::Host, end != End::Host].map(|is_host| keyed.clone().chain_update([is_host.into()]));
        Ok(Self { udp, sending, receiving })
    }

    /// A guest's, on any port. For a host on this machine it listens on loopback alone. It isn't connected, since a
    /// host with several addresses may answer from another.
    pub fn towards(host: SocketAddr, code: Code) -> io::Result<Self> {
        let own: IpAddr = match (host.is_ipv4(), host.ip().is_loopback()) {
            (true, true) => Ipv4Addr::LOCALHOST.into(),
            (true, false) => Ipv4Addr::UNSPECIFIED.into(),
            (false, true) => Ipv6Addr::LOCALHOST.into(),
            (false, false) => Ipv6Addr::UNSPECIFIED.into(),
        };
        Self::bind((own, 0).into(), code, End::Guest)
    }

    /// Where guests may reach it, likeliest first.
    pub fn addresses(&self) -> io::Result<Vec<SocketAddr>> {
        let bound = self.udp.local_addr()?;
        if !bound.ip().is_unspecified() {
            return Ok(vec![bound]);
        }
        let mut interfaces = if_addrs::get_if_addrs()?;
        interfaces.retain(|found| found.ip().is_ipv4() == bound.is_ipv4() && !found.is_link_local());
        let is_at_home = |ip: IpAddr| matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]);
        interfaces.sort_by_key(|found| (found.is_loopback(), !found.is_oper_up(), !is_at_home(found.ip())));
        Ok(interfaces.iter().map(|found| (found.ip(), bound.port()).into()).collect())
    }

    pub fn tagged(&self, mut bytes: Vec<u8>) -> Vec<u8> {
        let tag = self.sending.clone().chain_update(&bytes).finalize().into_bytes();
        bytes.extend_from_slice(&tag[..TAG_BYTES]);
        bytes
    }

    /// A packet that can't be sent is one more that is lost.
    pub fn send(&self, packet: &impl Serialize, to: SocketAddr) {
        if let Ok(bytes) = postcard::to_stdvec(packet).map(|bytes| self.tagged(bytes)) {
            self.udp.send_to(&bytes, to).ok();
        }
    }

    pub fn receive<T: DeserializeOwned>(&self) -> Vec<(SocketAddr, T)> {
        let (mut packets, mut buffer) = (Vec::new(), [0; MOST_BYTES + 1]);
        for _ in 0..MOST_IN_A_POLL {
            match self.udp.recv_from(&mut buffer) {
                Ok((length, from)) => packets.extend(self.open(&buffer[..length]).map(|read| (from, read))),
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // Some systems report here that an earlier packet was refused, or that this one is too long.
                Err(_) => {}
            }
        }
        packets
    }

    fn open<T: DeserializeOwned>(&self, bytes: &[u8]) -> Option<T> {
        let (body, tag) = bytes.split_last_chunk::<TAG_BYTES>().filter(|_| bytes.len() <= MOST_BYTES)?;
        self.receiving.clone().chain_update(body).verify_truncated_left(tag).ok()?;
        postcard::from_bytes(body).ok()
    }
}

/// A host's address as somebody typed it: a name or a number, with a port unless it is the usual one.
pub fn resolve(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim();
    let has_port = text.parse::<IpAddr>().is_err() && text.contains(':');
    let found = if has_port { text.to_socket_addrs() } else { (text, DEFAULT_PORT).to_socket_addrs() };
    // A host listens on IPv4 unless it is told otherwise.
    let address = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    let is_one_machine = |address: &SocketAddr| {
        let ip = address.ip();
        address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
    };
    address
        .filter(is_one_machine)
        .ok_or_else(|| format!("{text:?} is no machine's address, like 192.168.1.20:{DEFAULT_PORT}"))
}
