//! Several hunters in Classic.

use super::*;
use coinop::Colour;

const SKY: Vec2 = vec2(300.0, 100.0);

fn seat(place: usize) -> Seat {
    Seat::first(Seat::MOST).nth(place).unwrap()
}

fn shot(at: Vec2) -> Input {
    Input::default().at(at).press(Action::CLICK)
}

fn shoot(hunt: &mut Hunt, place: usize, at: Vec2) {
    let mut inputs = [Input::default(); 4];
    inputs[place] = shot(at);
    hunt.step_seats(&inputs);
}

/// Each seat's points and bullets.
fn books(hunt: &Hunt) -> Vec<(u32, u32)> {
    let hunters = Peg::all(&hunt.world).map(|peg| hunt.hunter(peg.seat));
    hunters.map(|(hunter, bullets)| (hunter.points, bullets.left)).collect()
}

#[test]
fn each_has_its_own_points_and_bullets_and_the_hunt_goes_on_while_one_has_any() {
    let mut hunt = Hunt::seated(1, 2);
    place_duck(&mut hunt, SKY, 1.0);
    hunt.step_seats(&[shot(GRASS), shot(SKY)]);
    (0..9).for_each(|_| click(&mut hunt, GRASS));
    assert_eq!((books(&hunt), hunt.score(), hunt.outcome()), (vec![(0, 0), (5, 5)], 5, Outcome::Playing));
    assert!(matches!(hunt.cues.last(), Some(Cue::Clicked(..))));

    (0..5).for_each(|_| shoot(&mut hunt, 1, GRASS));
    assert_eq!((hunt.outcome(), hunt.verdict()), (Outcome::Lost, "Every gun is empty"));
    assert_eq!([0, 1].map(|place| hunt.is_winner(seat(place))), [false, true]);
    assert_eq!(
        [0, 1].map(|place| Game::tally(&hunt.game, seat(place))),
        ["0 points · 0% hit", "5 points · 16% hit"]
    );
    assert!(hunt.summary().contains(&("Ducks", "1".into())));
}

#[test]
fn nobody_wins_alone_or_when_all_are_level() {
    for players in [1, 3] {
        let mut hunt = Hunt::seated(1, players);
        for place in 0..players as usize {
            let at = SKY + Vec2::X * 100.0 * place as f32;
            place_duck(&mut hunt, at, 1.0);
            shoot(&mut hunt, place, at);
        }
        assert_eq!(hunt.score(), 5 * players);
        assert!(!Seat::first(players).any(|seat| hunt.is_winner(seat)));
    }
}

#[test]
fn a_shot_at_where_a_duck_would_have_been_is_free_just_after_another_hit_it() {
    let bullets_after = |place: usize, wait: f32| {
        let mut hunt = Hunt::seated(1, 2);
        let duck = place_duck(&mut hunt, SKY, 1.0);
        hunt.world.get_mut::<&mut Body>(duck).unwrap().velocity.x = 400.0;
        hunt.wait(1);
        click(&mut hunt, SKY);
        hunt.wait(ticks(wait));
        shoot(&mut hunt, place, SKY + Vec2::X * 400.0 * wait);
        books(&hunt)[place].1
    };
    assert_eq!([bullets_after(1, 0.2), bullets_after(1, 0.45)], [5, 5]);
    assert_eq!([bullets_after(1, 0.6), bullets_after(0, 0.2)], [4, 4], "long after, or after its own hit");
}

#[test]
fn a_tie_goes_to_whoever_is_behind_and_between_equals_to_each_in_turn() {
    let tie = |hunt: &mut Hunt| {
        place_duck(hunt, SKY, 1.0);
        hunt.step_seats(&[shot(SKY); 4]);
    };
    let mut hunt = Hunt::seated(1, 4);
    (0..8).for_each(|_| tie(&mut hunt));
    assert_eq!(books(&hunt), [(10, 5); 4]);

    let mut first_winners = [0, 1, 2, 3].map(|delay| {
        let mut hunt = Hunt::seated(1, 4);
        hunt.wait(delay);
        tie(&mut hunt);
        books(&hunt).iter().position(|&(points, _)| points > 0)
    });
    first_winners.sort();
    assert_eq!(first_winners, [0, 1, 2, 3].map(Some));
}

#[test]
fn the_flock_grows_with_the_party_and_meeting_its_quota_brings_a_partner_back() {
    let mut hunt = Hunt::seated(1, 2);
    let [one, two] = [Hunt::new(1).flock().level, hunt.flock().level];
    assert!(two.flock > one.flock && two.flock - two.quota == one.flock - one.quota);
    (0..5).for_each(|_| shoot(&mut hunt, 1, GRASS));
    click(&mut hunt, GRASS);
    pass_level(&mut hunt);
    assert_eq!(books(&hunt), [(5 * two.quota, 4), (0, 1)]);
}

#[test]
fn every_screen_shows_each_hunter_with_its_emblem_points_and_bullets() {
    for players in 2..=4 {
        let mut hunt = Hunt::seated(1, players);
        let last = players as usize - 1;
        (0..5).for_each(|_| click(&mut hunt, GRASS));
        place_duck(&mut hunt, SKY, 1.0);
        shoot(&mut hunt, last, SKY);
        for screen in [hunt.shared_screen(), hunt.screen_for(seat(last))] {
            screen.assert_legible("the board");
            let plates = Vec::from_iter(Peg::all(&hunt.world).map(Peg::plate));
            let emblems = screen.sprites("emblem");
            let is_worn = |place: usize, area: Rect| {
                let colour = Colour::of_seat(seat(place));
                let tints = [colour, colour.mix(coinop::palette::WHITE, 0.3)];
                let is_its = |emblem: &&Drawn| emblem.frame == place as u32 && tints.contains(&emblem.tint);
                emblems.iter().filter(is_its).any(|emblem| area.contains(emblem.centre))
            };
            let bullets_on = |plate: &Rect| {
                screen.sprites("bullet").iter().filter(|one| plate.contains(one.centre)).count()
            };
            assert!(plates.iter().enumerate().all(|(place, &plate)| is_worn(place, plate)));
            assert!(is_worn(last, Rect::around(SKY, Vec2::splat(80.0))), "the hit says whose it was");
            assert!(plates[0].contains(screen.text("No bullets").centre()));
            assert_eq!([bullets_on(&plates[0]), bullets_on(&plates[last])], [0, 5]);
            assert!(screen.texts().any(|(words, at)| words == "5" && plates[last].contains(at.centre())));
            assert_eq!(screen.sprites("hunter-head").len(), players as usize);
        }
    }
}

#[test]
fn bots_share_a_flock_between_them() {
    let mut hunt = Hunt::seated(1, 4);
    hunt.play_bot(ticks(45.0));
    let count = |is_it: fn(&Cue) -> bool| hunt.cues.iter().filter(|cue| is_it(cue)).count();
    assert!(
        books(&hunt).iter().all(|&(points, _)| (1..hunt.score() / 2).contains(&points)),
        "{:?}",
        books(&hunt)
    );
    assert!(count(|cue| matches!(cue, Cue::Late(..))) * 3 < count(|cue| matches!(cue, Cue::Hit { .. })));
    hunt.shared_screen().assert_legible("a full flock");
}

#[test]
fn everybody_hears_a_shot_and_only_its_hunter_how_it_went() {
    let heard = [0, 1].map(|listener| {
        let mut hunt = Hunt::seated(1, 2);
        place_duck(&mut hunt, SKY, 1.0);
        hunt.cues.clear();
        shoot(&mut hunt, 1, SKY);
        (0..6).for_each(|_| shoot(&mut hunt, 1, GRASS));
        let sounds = hunt.sounds_for(seat(listener));
        ["shot", "squawk", "chime", "miss", "last-bullet", "thud"].map(|name| sounds.contains(&name))
    });
    assert_eq!(heard, [[true, true, false, false, false, false], [true; 6]]);
}
