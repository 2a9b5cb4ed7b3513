//! The sprite batcher alone: `cargo run --release --example batcher`. F3 shows that it is one draw.

use coinop::{CANVAS, Layer, Rect, Studio, Text, heading, palette, vec2};

const SHEET: &str = "
@gem mirror outline=0
..ee
.edd
eddc
.ccb
..bb
...a
";

const GEMS: u16 = 1500;

fn main() -> Result<(), String> {
    let studio = Studio::new(SHEET)?;
    let gem = studio.sprite("gem")?;
    coinop::sketch("Coinop batcher", studio, |list, seconds| {
        list.layer(Layer::Backdrop);
        list.rect(Rect::CANVAS, palette::NIGHT);

        list.layer(Layer::Actors);
        for place in 0..GEMS {
            let out = f32::from(place) / f32::from(GEMS);
            let angle = f32::from(place) * 2.399_963 + seconds * (0.6 - out * 0.5);
            let at = CANVAS / 2.0 + heading(angle) * out.sqrt() * vec2(300.0, 150.0);
            list.add(gem, at).angle(angle).damage(out, place.into());
        }
        list.glow(CANVAS / 2.0, 90.0, palette::AZURE);

        list.layer(Layer::Hud);
        let caption = format_args!("{GEMS} gems, more worn the further out they are");
        list.text(caption, vec2(CANVAS.x / 2.0, 8.0), Text::new(palette::WHITE).centred());
    })
}
