//! One rack after another.

use super::{Cue, Invader, Invaders, rack};

pub fn advance(game: &mut Invaders, cues: &mut Vec<Cue>) {
    if game.now == game.wave_starts {
        rack::muster(game);
        cues.push(Cue::WaveArrived);
    } else if game.now > game.wave_starts && game.world.count::<Invader>() == 0 {
        game.wave += 1;
        game.wave_starts = game.now + game.tuning.wave_break.ticks();
        cues.push(Cue::WaveCleared);
    }
}
