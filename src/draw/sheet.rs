//! Reads sprites written as text, so that a change to the art shows in a diff.
//!
//! ```text
//! // A comment.
//! @crab mirror outline=0
//! .ii .ii
//! h.h .hh
//! ```
//!
//! `@` starts a sprite, and its frames stand side by side. Each character is a [`palette`] colour.
//! `mirror` completes a left half, `mirror-down` a top half, `outline=C` draws round the result, and
//! `tile` gives it hard edges so that copies meet without a seam.

use super::{Art, Colour, Picture, palette};

/// The sprites of a sheet, or the line and cause of its first mistake.
pub fn parse(text: &str) -> Result<Vec<Art>, String> {
    let mut lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with("//"))
        .peekable();
    let mut sprites = Vec::new();
    while let Some((number, header)) = lines.next() {
        let rows = std::iter::from_fn(|| lines.next_if(|(_, line)| !line.starts_with('@')));
        let frames = frames(rows)?;
        sprites.push(finish(header, frames).map_err(|cause| format!("line {number}: {cause}"))?);
    }
    Ok(sprites)
}

fn frames<'a>(rows: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<Picture>, String> {
    let rows: Vec<_> = rows.collect();
    let widths = |row: &str| row.split_whitespace().map(str::len).collect::<Vec<_>>();
    let expected = rows.first().map_or(Vec::new(), |(_, row)| widths(row));
    let mut frames: Vec<_> =
        expected.iter().map(|&width| Picture::new(width as i32, rows.len() as i32)).collect();
    for (y, (number, row)) in (0..).zip(rows) {
        if widths(row) != expected {
            return Err(format!("line {number}: frames are {:?} wide, but {expected:?} above", widths(row)));
        }
        for (frame, pixels) in frames.iter_mut().zip(row.split_whitespace()) {
            for (x, character) in (0..).zip(pixels.chars()) {
                frame.set(x, y, colour(character).map_err(|cause| format!("line {number}: {cause}"))?);
            }
        }
    }
    Ok(frames)
}

fn colour(character: char) -> Result<Colour, String> {
    palette::of_character(character).ok_or_else(|| format!("{character:?} is not in the palette"))
}

fn finish(header: &str, frames: Vec<Picture>) -> Result<Art, String> {
    let mut words = header.strip_prefix('@').unwrap_or_default().split_whitespace();
    let name = words.next().ok_or("expected a sprite's name after @")?;
    if frames.is_empty() {
        return Err(format!("{name} has no rows"));
    }
    let mut art = Art { name: name.to_owned(), frames, tile: false };
    for word in words {
        art.tile |= word == "tile";
        for frame in &mut art.frames {
            let (width, height) = (frame.width(), frame.height());
            *frame = match (word, word.strip_prefix("outline=").and_then(|rest| rest.chars().next())) {
                ("tile", _) => continue,
                ("mirror", _) => {
                    Picture::from_fn(width * 2, height, |x, y| frame.get(x.min(width * 2 - 1 - x), y))
                }
                ("mirror-down", _) => {
                    Picture::from_fn(width, height * 2, |x, y| frame.get(x, y.min(height * 2 - 1 - y)))
                }
                (_, Some(character)) => frame.outlined(colour(character)?),
                _ => return Err(format!("{word} is not an option")),
            };
        }
    }
    Ok(art)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_stand_side_by_side_and_options_apply_to_each() {
        let sprites = parse("@dot mirror outline=0\nm. .c\n").unwrap();
        let [first, second] = &sprites[0].frames[..] else { panic!("two frames") };
        assert_eq!((first.width(), first.height()), (6, 3));
        assert_eq!(
            [first.get(0, 1), first.get(4, 1), second.get(3, 1)],
            [palette::INK, palette::RED, palette::AZURE]
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        assert_eq!(parse("@a\nmm\nm?").unwrap_err(), "line 3: '?' is not in the palette");
        assert!(parse("@a\nmm\n\nm").unwrap_err().starts_with("line 4: frames are [1] wide"));
        assert_eq!(parse("@a wide\nm").unwrap_err(), "line 1: wide is not an option");
    }
}
