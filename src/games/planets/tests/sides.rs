//! Classic for several: a side each, teams, and who wins.

use super::*;
use coinop::testing::seeds;

const EVERY_TEAMS: [Teams; 4] = [Teams::Apart, Teams::Together, Teams::Pairs, Teams::Crossed];

fn start(setup: &Setup) -> Result<Planets, String> {
    Planets::new(setup, serde_json::from_str(Planets::INFO.tuning).unwrap())
}

fn winners(play: &Play) -> Vec<usize> {
    Seat::first(Seat::MOST).filter(|&seat| play.is_winner(seat)).map(Seat::number).collect()
}

fn conquer(play: &mut Play, source: usize, target: usize) {
    play.order(source, target, 50);
    play.land_all();
}

#[test]
fn a_seat_commands_the_side_of_its_number_and_no_other() {
    let mut play = row_of_four(3, Teams::Apart, [40; 4]);
    assert_eq!(play.rivals().collect::<Vec<_>>(), [Side(3)]);
    play.drag_as(1, 0, 3);
    assert_eq!(play.in_flight(), 0);
    play.drag_as(1, 1, 0);
    play.land_all();
    assert_eq!([0, 1].map(|place| play.garrison(place)), [(PLAYER, 20), (Some(Side(1)), 20)]);
    assert_eq!(
        [0, 1].map(|place| play.tally(seat(place))),
        ["0 planets taken · 0 sent", "0 planets taken · 20 sent"]
    );
}

#[test]
fn the_war_goes_on_without_the_first_seat_until_one_person_has_it_all() {
    let mut play = row_of_four(2, Teams::Apart, [1, 800, 1, 1]);
    play.step(Input::default().press(Action::CLICK));
    conquer(&mut play, 1, 0);
    assert_eq!((play.outcome(), winners(&play)), (Outcome::Playing, vec![]));
    let bereft = play.cues.iter().find_map(|cue| match cue {
        Cue::Captured { loser, seating, .. } => Some(seating.crew(*loser).seats().collect::<Vec<_>>()),
        _ => None,
    });
    assert_eq!(bereft.unwrap(), [Seat::FIRST]);
    play.step(Input::default().press(Action::CLICK));
    assert!(!play.can_cancel_for(Seat::FIRST), "whoever is out has nothing to drag");
    conquer(&mut play, 1, 2);
    conquer(&mut play, 1, 3);
    assert_eq!(
        (play.outcome(), winners(&play), play.verdict()),
        (Outcome::Won, vec![2], "The galaxy is Player 2's")
    );
}

#[test]
fn it_is_lost_once_every_person_is_out_though_rivals_fight_on() {
    let mut play = row_of_four(2, Teams::Apart, [1, 1, 800, 50]);
    conquer(&mut play, 2, 1);
    assert_eq!(play.outcome(), Outcome::Playing);
    conquer(&mut play, 2, 0);
    assert_eq!(
        (play.outcome(), winners(&play), play.verdict()),
        (Outcome::Lost, vec![], "Every player is out")
    );
}

#[test]
fn allies_reinforce_each_other_and_win_together_even_if_one_is_out() {
    let mut play = row_of_four(4, Teams::Crossed, [100, 1, 1, 1600]);
    play.drag_as(0, 0, 2);
    play.land_all();
    assert_eq!(play.garrison(2), (Some(Side(2)), 51));
    for (source, target) in [(2, 1), (3, 2), (3, 1), (3, 0)] {
        assert_eq!(play.outcome(), Outcome::Playing);
        conquer(&mut play, source, target);
    }
    assert_eq!((winners(&play), play.verdict()), (vec![2, 4], "Players 2 and 4 have the galaxy"));
}

#[test]
fn a_rival_can_win_it_for_an_ally_who_is_out() {
    let mut play = row_of_four(2, Teams::Crossed, [1, 20, 1600, 1]);
    for (source, target) in [(1, 0), (2, 3), (2, 1), (2, 0)] {
        conquer(&mut play, source, target);
    }
    assert_eq!((play.outcome(), winners(&play)), (Outcome::Won, vec![1]));
}

#[test]
fn the_score_counts_what_people_win_from_the_computer_and_nothing_from_each_other() {
    let scores = [(4, Teams::Apart), (2, Teams::Together)].map(|(players, teams)| {
        let mut play = row_of_four(players, teams, [800, 1, 1, 1]);
        (1..4).for_each(|target| conquer(&mut play, 0, target));
        assert_eq!((play.outcome(), winners(&play).len()), (Outcome::Won, usize::from(players == 4)));
        play.score()
    });
    assert_eq!(scores[0], 0);
    assert!((9000..=10_040).contains(&scores[1]), "{scores:?}");
}

#[test]
fn a_map_with_too_few_starts_or_no_enemy_is_refused() {
    let on_a_map_for_two = |players, teams| {
        let mut setup = party(1, players, 1, teams);
        setup.map = Some(Planets::read_map("P 0 0 1 9 1\nP 9 9 7 9 1", &mut Vec::new()).unwrap());
        start(&setup).map(|game| game.rivals().count())
    };
    assert_eq!(on_a_map_for_two(2, Teams::Crossed), Ok(0));
    assert!(on_a_map_for_two(3, Teams::Apart).unwrap_err().contains("starts for 2, which is too few for 3"));
    for teams in [Teams::Together, Teams::Pairs] {
        assert!(on_a_map_for_two(2, teams).unwrap_err().contains("nobody to play against"));
    }
}

/// What lies round the home of `side`, nearest first: how far, how large, how strong, and whether it is a friend's.
fn outlook(game: &Planets, side: Side) -> Vec<(u32, u32, u32, bool)> {
    let planets = game.planets();
    let home = planets.iter().find(|planet| planet.owner == Some(side)).unwrap().at;
    let entry = |planet: &Planet| {
        let is_friend = game.standings.teams.is_with(side, planet.owner);
        (planet.at.distance_squared(home) as u32, planet.radius as u32, planet.ships, is_friend)
    };
    let mut entries: Vec<_> = planets.iter().map(entry).collect();
    entries.sort_unstable();
    entries
}

#[test]
fn every_mix_gets_a_galaxy_that_is_the_same_for_each_person() {
    let mixes = [(2, 0), (2, 1), (2, 2), (3, 0), (3, 1), (4, 0)];
    for ((players, rivals), teams) in mixes.into_iter().flat_map(|mix| EVERY_TEAMS.map(|teams| (mix, teams)))
    {
        for seed in seeds(4, 50) {
            let context = format!("{players} and {rivals}, {teams:?}, seed {seed}");
            let has_enemy = (0..players + rivals).any(|side| teams.captain(side, players) != 0);
            let game = start(&party(seed, players, rivals, teams));
            assert_eq!(game.is_ok(), has_enemy, "{context}");
            let Ok(game) = game else { continue };
            assert_eq!(
                (game.sides().count(), game.rivals().count()),
                ((players + rivals) as usize, rivals as usize)
            );
            let lone_start = game.planet(0).owner.unwrap();
            match (players, rivals, teams) {
                (2, 1, Teams::Crossed) => assert_eq!(lone_start, Side(1), "{context}"),
                (3, 0, Teams::Crossed) => assert_eq!(lone_start, Side(1), "{context}"),
                (2, 1, _) | (3, 0, Teams::Pairs) => assert_eq!(lone_start, Side(2), "{context}"),
                // These can't look the same from every home, and the seed deals them out.
                (3, 0, _) | (3, 1, Teams::Together) => {}
                _ => {
                    let first = outlook(&game, Side::PLAYER);
                    assert!(
                        game.standings.seating.sides().all(|side| outlook(&game, side) == first),
                        "{context}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_bot_and_a_model_player_grow_from_any_seat() {
    let mut play = Play::set_up(&party(1, 4, 0, Teams::Pairs), |tuning| tuning.count = None);
    let mut memories: [bot::Memory; 4] = Default::default();
    for _ in 0..ticks(20.0) {
        let skill = |place: usize| (place % 2 == 1).then_some(Skill::Regular);
        let inputs: [_; 4] =
            std::array::from_fn(|place| bot::play(&play, skill(place), seat(place), &mut memories[place]));
        play.step_seats(&inputs);
    }
    assert!(play.standings.records.iter().all(|record| record.planets >= 2), "{:?}", play.standings);
}

#[test]
fn each_machine_hears_its_own_orders_alarms_and_fanfare() {
    let mut play = row_of_four(4, Teams::Apart, [1, 800, 1, 1]);
    let heard = |play: &mut Play| {
        let cues = play.cues.clone();
        [0, 1, 2].map(|place| {
            play.cues.clone_from(&cues);
            play.sounds_for(seat(place))
        })
    };
    play.step_seats(&[Input::default(), Input::default().press(LESS)]);
    play.drag_as(1, 1, 0);
    assert_eq!(heard(&mut play), [&["threat"][..], &["percent", "select", "fighters"], &["rival-launch"]]);
    play.land_all();
    for (sounds, own) in heard(&mut play).iter().zip(["loss", "capture", "rival-capture"]) {
        assert_eq!(
            Vec::from_iter(sounds.iter().filter(|name| name.contains("capture") || **name == "loss")),
            [&own]
        );
    }
    (2..4).for_each(|target| conquer(&mut play, 1, target));
    let fanfares = heard(&mut play).map(|sounds| ["victory", "defeat"].map(|name| sounds.contains(&name)));
    assert_eq!(fanfares, [[false, true], [true, false], [false, true]]);
}
