//! Every game has the art and sound that it asks for, and shows them without allocating.

use super::*;
use crate::audio::Bank;
use crate::draw::Effects;
use crate::game::Frame;
use crate::run::State;
use crate::sim::TICK_SECONDS;

#[test]
fn every_sprite_and_sound_that_play_asks_for_exists_and_all_text_is_legible() {
    for game in games() {
        let bank = Bank::read(game.info.sounds).unwrap();
        let names: Vec<&str> = bank.render_effects().map(|(name, _)| name).collect();
        let (mut list, mut effects) = (list_for(game), Effects::new());
        list.captions = Some(Vec::new());
        for mut player in [Player::Bot, Player::random(1), Player::Idle] {
            let mut run = start(game, 6, Difficulty::Medium);
            while !run.is_over() && run.state.tick() < ticks(300.0) {
                let input = player.input(&mut run.state);
                run.step(input, Some(&mut effects));
                effects.advance(TICK_SECONDS);
                for sound in effects.sounds.drain(..) {
                    assert!(
                        names.contains(&sound.name),
                        "{} has no sound called {}",
                        game.info.id,
                        sound.name
                    );
                }
                if run.state.tick().is_multiple_of(97) {
                    list.clear();
                    run.state
                        .game()
                        .draw(&mut list, &Frame::at(run.state.tick(), run.state.input().pointer()));
                    effects.draw(&mut list);
                    assert_legible(&list, &format!("{} at tick {}", game.info.id, run.state.tick()));
                }
            }
        }
        game.info.legend.iter().for_each(|[sprite, ..]| _ = list.sprite(sprite, Default::default()));
        assert_eq!(list.missing, None, "{}'s legend", game.info.id);
    }
}

#[test]
fn no_picture_on_how_to_play_blinks_away() {
    for game in games() {
        let studio = game.studio().unwrap();
        for [sprite, ..] in game.info.legend {
            let light = |frame: &crate::draw::Picture| {
                let pixels = frame.to_rgba();
                let pixels = pixels.as_chunks::<4>().0.iter().map(|pixel| pixel.map(f32::from));
                pixels.map(|[red, green, blue, alpha]| (red + green + blue) * alpha).sum::<f32>()
            };
            let lights: Vec<f32> = studio.frames(sprite).iter().map(light).collect();
            let brightest = lights.iter().copied().fold(0.0, f32::max);
            assert!(
                lights.iter().all(|light| *light > brightest * 0.45),
                "{} {sprite}: {lights:?}",
                game.info.id
            );
        }
    }
}

#[test]
fn once_warmed_up_ticking_and_drawing_allocate_only_to_grow() {
    for game in games() {
        // A replay's input, so that neither the bot nor the growing recording is counted.
        let replay = Arc::new(played(game, 7, Player::Bot, 120.0).replay());
        let mut playback = crate::run::Playback::start(replay, CATALOGUE).unwrap();
        let (mut list, mut effects, mut allocating) = (list_for(game), Effects::new(), Vec::new());
        while !playback.is_finished() {
            let counted = allocation_counter::measure(|| {
                playback.step(Some(&mut effects)).unwrap();
                effects.advance(TICK_SECONDS);
                effects.sounds.clear();
                let state = &playback.state;
                if state.tick().is_multiple_of(4) {
                    list.clear();
                    state.game().draw(&mut list, &Frame::at(state.tick(), state.input().pointer()));
                    effects.draw(&mut list);
                }
            });
            if counted.count_total > 0 && playback.state.tick() > ticks(10.0) {
                allocating.push(playback.state.tick());
            }
        }
        // A buffer may still grow when play gets busier than it has been. And hecs makes a table for each set
        // of components that it hasn't met, after which each query caches its plan again, on the tick that it next runs.
        let tables = |state: &State| state.game().state()["world"]["tables"].as_array().unwrap().len();
        let new_tables = tables(&playback.state) - tables(&played(game, 7, Player::Bot, 10.0).state);
        assert!(
            allocating.len() <= 8 + 8 * new_tables,
            "{} makes {new_tables} tables, and allocates on ticks {allocating:?}",
            game.info.id
        );
    }
}
