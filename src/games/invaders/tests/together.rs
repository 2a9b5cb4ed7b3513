//! Classic for two.

use super::*;
use coinop::Colour;

fn second() -> Seat {
    Seat::first(2).last().unwrap()
}

fn pair() -> Play {
    pacified(Play::seated(1, 2))
}

fn lose_every_life(play: &mut Play) {
    while play.stat("lives") > 0 {
        play.wait(ticks(2.5));
        bomb_cannon(play);
    }
}

#[test]
fn two_cannons_each_have_their_own_input_shot_and_lives() {
    let mut play = pair();
    let partner = Id::of_seat(second());
    let places = |play: &Play| [CANNON, partner].map(|id| play.world.get::<Body>(id).unwrap().at.x);
    let before = places(&play);
    (0..5).for_each(|_| play.step_seats(&[fire().hold(LEFT), fire().hold(RIGHT)]));
    assert!(places(&play)[0] < before[0] && places(&play)[1] > before[1]);
    assert_eq!(play.world.count::<Shot>(), 2);
    for _ in 0..3 {
        bomb_cannon(&mut play);
        play.wait(ticks(2.5));
    }
    assert_eq!((play.stat("lives"), play.outcome()), (0, Outcome::Playing));
    assert_eq!(play.world.get::<Health>(partner).unwrap().left, 3);
}

#[test]
fn a_cleared_wave_brings_a_fallen_partner_back_with_one_life_and_a_shield_and_says_so() {
    let mut play = pair();
    lose_every_life(&mut play);
    let screen = play.shared_screen();
    screen.text("Player 1 is down");
    assert!(screen.text("Back next wave").max.y < CEILING && screen.sprites("cannon-first").is_empty());
    screen.assert_legible("a fall");
    assert!(matches!(play.cues.last(), Some(Cue::PartnerFell(_))));

    play.world.clear::<Invader>();
    play.step(idle());
    bomb_cannon(&mut play);
    assert_eq!(play.stat("lives"), 1);
    assert!(play.cues.contains(&Cue::PartnerReturned(Seat::FIRST, cannon_at(&play))));
    play.screen_for(second()).text("Player 1 is back");
    play.wait(ticks(3.0));
    assert!(play.shared_screen().texts().all(|(words, _)| !words.contains("Player")));
}

#[test]
fn the_run_is_lost_when_both_are_out() {
    let mut play = pair();
    lose_every_life(&mut play);
    let above = play.position_of(second()).unwrap() - Vec2::Y * 9.0;
    for _ in 0..3 {
        play.wait(ticks(2.5));
        assert_eq!(play.outcome(), Outcome::Playing);
        bomb(&mut play, above);
        play.step(idle());
    }
    assert_eq!((play.outcome(), play.verdict()), (Outcome::Lost, "Both cannons are gone"));
}

#[test]
fn the_extra_life_goes_to_both_and_brings_a_fallen_one_back() {
    let mut play = pair();
    lose_every_life(&mut play);
    play.tally.score = 1500;
    play.step(idle());
    assert_eq!([CANNON, Id::of_seat(second())].map(|id| play.world.get::<Health>(id).unwrap().left), [1, 4]);
}

#[test]
fn each_seat_has_its_own_cannon_emblem_points_and_line_on_the_end_screen() {
    let mut play = pair();
    (0..2).for_each(|_| kill_one(&mut play));
    assert_eq!(
        [Seat::FIRST, second()].map(|seat| Game::tally(&*play, seat)),
        ["20 points · 2 kills", "0 points · 0 kills"]
    );
    for screen in [play.shared_screen(), play.screen_for(second())] {
        screen.assert_legible("two seats");
        for (seat, hull) in [(Seat::FIRST, "cannon-first"), (second(), "cannon-second")] {
            let mut emblems = screen.sprites("emblem");
            emblems.retain(|it| (it.frame as usize, it.tint) == (seat.index(), Colour::of_seat(seat)));
            let x = play.position_of(seat).unwrap().x;
            let [worn, on_panel] = emblems[..] else { panic!("{emblems:?}") };
            assert!(
                screen.sprites(hull)[0].centre.x.round() == x.round()
                    && worn.centre.x.round() == x.round()
                    && on_panel.centre.y < CEILING
            );
        }
        assert!(screen.texts().any(|(words, at)| words == "20" && at.max.x < 136.0));
        assert_eq!(screen.sprites("life").len(), 6);
    }
    assert!(peaceful(1).screen(false).sprites("emblem").is_empty());
}

#[test]
fn a_pair_meets_a_faster_rack_by_the_factors_in_the_tuning_and_its_save_loads_at_any_of_them() {
    let alone = speed(&peaceful(1));
    assert!(speed(&pair()) > alone);
    let mut setup = Setup::new(1, Difficulty::Medium);
    for (players, march, expected) in [(1, 2, alone), (2, 2, alone * 2.0), (2, 0, 1.0)] {
        setup.players = players;
        let factors = serde_json::json!({ "march": march, "rate": 0, "wave_gain": 8 });
        let play = Play::set_up(&setup, |tuning| tuning.pair = serde_json::from_value(factors).ok());
        let saved: Invaders = serde_json::from_value(serde_json::to_value(&*play).unwrap()).unwrap();
        assert_eq!(saved.rack.speed(&saved.world, &saved.tuning), expected);
    }
}

#[test]
fn two_bots_keep_apart_and_share_the_kills() {
    let (mut play, mut apart) = (Play::seated(1, 2), 0);
    for _ in 0..40 {
        play.play_bot(ticks(0.5));
        apart += u32::from(cannon_at(&play).distance(play.position_of(second()).unwrap()) > 24.0);
    }
    let fewest = play.tally.shares[0].kills.min(play.tally.shares[1].kills);
    assert!(apart >= 32 && fewest * 3 > play.tally.kills, "{apart} of 40, {fewest} kills");
}
