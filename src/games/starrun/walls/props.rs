//! Details that break up the repetition inside thick walls.

use coinop::draw::Studio;
use coinop::draw::palette::*;

pub fn paint(studio: &mut Studio) {
    let sheet = Studio::new(include_str!("../../../../assets/starrun/campaign/props.txt"))
        .expect("the sheet is built in, and well formed");
    let shadows = [
        ("prop-rings", NAVY.mix(BLUE, 0.3)),
        ("prop-ember", NIGHT.mix(WINE, 0.4)),
        ("prop-quartz", PLUM),
        ("prop-keep", NIGHT),
        ("prop-flume", BARK),
        ("prop-husk", WINE),
    ];
    for (name, shadow) in shadows {
        // Sunk into the wall's own colour, so that none passes for an enemy or a pick-up.
        let sunk = sheet.frames(name).into_iter().map(|prop| {
            prop.recoloured(|_, _, colour| colour.mix(shadow, 0.45)).outlined(shadow.mix(INK, 0.5).faded(0.8))
        });
        studio.add(name, sunk);
    }
}
