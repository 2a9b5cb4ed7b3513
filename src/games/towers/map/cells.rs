//! Decodes a tile layer, within limits on the memory and time that it can ask for.

use super::document::{Data, Layer, line_of};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use std::io::Read;

/// A tile's id without the four bits that flip and turn it.
pub const ID_BITS: u32 = 0x0fff_ffff;
/// In all the layers that are decoded.
const MOST_TILES: usize = 1 << 22;
/// Starting a decoder takes as long as reading many tiles, so no chunk counts as fewer than this.
const LEAST_CHARGE: usize = 256;
const MOST_WINDOW_BYTES: u64 = 4 * MOST_TILES as u64;

/// A tile that is not empty.
#[derive(Clone, Copy)]
pub struct Cell {
    pub at: [i32; 2],
    pub id: u32,
}

pub struct Decoder<'a> {
    file: &'a str,
    /// For a layer that has none of its own.
    width: usize,
    spent: std::cell::Cell<usize>,
}

impl<'a> Decoder<'a> {
    pub fn new(file: &'a str, width: usize) -> Self {
        Self { file, width, spent: 0.into() }
    }

    /// Counted from `origin`.
    pub fn cells(&self, layer: &Layer, origin: [i32; 2]) -> Result<Vec<Cell>, String> {
        let width = layer.width.map_or(self.width, |width| width.0 as usize);
        let whole = layer.data.as_deref().map(|data| ([0, 0], width, data));
        let chunks =
            layer.chunks.iter().map(|it| ([it.x.0 as i32, it.y.0 as i32], it.width.0 as usize, &it.data));
        let mut cells = Vec::new();
        for ([left, top], width, data) in whole.into_iter().chain(chunks) {
            let ids = self.ids(data, &layer.compression).map_err(|cause| {
                let (line, name) = (line_of(data.source, self.file), layer.name.escape_debug().to_string());
                format!("line {line}: the layer \"{name:.40}\" {cause}")
            })?;
            let cell = |(place, id): (usize, u32)| {
                let (across, down) = (place % width.max(1), place / width.max(1));
                Cell {
                    at: [origin[0] + left + across as i32, origin[1] + top + down as i32],
                    id: id & ID_BITS,
                }
            };
            cells.extend(ids.into_iter().enumerate().map(cell).filter(|cell| cell.id != 0));
        }
        Ok(cells)
    }

    fn ids(&self, data: &Data, compression: &str) -> Result<Vec<u32>, String> {
        let left = MOST_TILES.saturating_sub(self.spent.get());
        let ids: Vec<u32> = if data.base64 {
            let bytes = unpacked(&data.text, compression, 4 * (left as u64 + 1))?;
            let (ids, []) = bytes.as_chunks() else { return Err("ends in the middle of a tile".into()) };
            ids.iter().map(|&id| u32::from_le_bytes(id)).collect()
        } else {
            let words = data.text.split([',', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty());
            // Some tools write flipped ids as negative numbers, and -1 for no tile.
            let id = |word: &str| match word.parse::<i64>() {
                Ok(id) => Ok(if id == -1 { 0 } else { id as u32 }),
                Err(_) => Err(format!("has \"{word:.20}\" for a tile, which is not a whole number")),
            };
            words.take(left + 1).map(id).collect::<Result<_, _>>()?
        };
        self.spent.set(self.spent.get() + ids.len().max(LEAST_CHARGE));
        if self.spent.get() > MOST_TILES {
            return Err("takes the map past the limit of 4,194,304 tiles".into());
        }
        Ok(ids)
    }
}

/// No more than `limit` bytes of it.
fn unpacked(text: &str, compression: &str, limit: u64) -> Result<Vec<u8>, String> {
    let letters: Vec<u8> = text.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'=').collect();
    let packed = STANDARD_NO_PAD.decode(letters).map_err(|_| "is not sound base64")?;
    let (packed, mut bytes) = (packed.as_slice(), Vec::new());
    let damaged = || format!("is damaged: it can't be unpacked as {compression}");
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, MOST_WINDOW_BYTES).map_err(|_| damaged())?,
        ),
        _ => return Err("is compressed, but not with zlib, gzip or zstd".into()),
    };
    reader.take(limit).read_to_end(&mut bytes).map_err(|_| damaged())?;
    Ok(bytes)
}
