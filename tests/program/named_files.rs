//! The files that a command names: none is destroyed by a slip, and no failure to write one goes unsaid.

use crate::home::Home;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

#[test]
fn an_output_that_is_also_an_input_or_another_output_is_refused_however_it_is_spelt() {
    let home = Home::new();
    home.write("map.txt", "P 1 1 1 50 3\nP 9 9 2 50 3\n");
    home.write("mine/ducks/logo.png", coinop::Picture::new(9, 9).to_png());
    home.write("data/settings.json", "{}");
    home.json("sim ducks --seconds 2 --record run.json --save save.json");
    symlink("map.txt", home.path("link")).unwrap();
    symlink(".", home.path("here")).unwrap();
    fs::hard_link(home.path("save.json"), home.path("twin.json")).unwrap();
    let names = ["map.txt", "run.json", "save.json", "data/settings.json", "mine/ducks/logo.png"];
    let contents = || names.map(|name| fs::read(home.path(name)).unwrap());
    let before = contents();
    for arguments in [
        "sim planets --map map.txt --record ./map.txt",
        "sim planets --map map.txt --save link",
        "play planets --map link --record nowhere/../map.txt",
        &format!("play planets --map map.txt --trace {}", home.path("map.txt").display()),
        "sim ducks --resume save.json --record twin.json",
        "sim ducks --save new.json --record here/new.json",
        "play ducks --record new.json --trace new.json",
        "replay run.json --trace run.json",
        "capture ducks --assets mine --out mine/ducks/logo.png",
        "scores export data/settings.json",
    ] {
        home.fails(arguments, 2, "would overwrite");
    }
    home.fails("sim pong --record nowhere/run.json", 2, "no game called");
    home.write("mine/earlier.png", "");
    home.succeeds("capture ducks --assets mine --size 64x36 --out mine/earlier.png");
    assert!(contents() == before && !home.path("new.json").exists() && !home.path("nowhere").exists());
    home.json(
        "sim ducks --resume save.json --save save.json --seconds 3 --record /dev/null --trace /dev/null",
    );
}

#[test]
fn a_read_only_file_is_refused_and_a_private_one_stays_private() {
    let home = Home::new();
    let with_mode = |mode| {
        home.write(&format!("{mode:o}.json"), "mine");
        fs::set_permissions(home.path(&format!("{mode:o}.json")), PermissionsExt::from_mode(mode)).unwrap();
    };
    [0o444, 0o600].into_iter().for_each(with_mode);
    for command in [
        "sim ducks --record",
        "sim ducks --save",
        "play ducks --record",
        "play ducks --trace",
        "scores export",
    ] {
        home.fails(&format!("{command} 444.json"), 1, "444.json: it is read-only");
    }
    assert_eq!(home.read("444.json"), "mine");
    home.json("sim ducks --seconds 1 --record 600.json");
    assert_eq!(home.path("600.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_that_cannot_be_written_gives_status_1_and_a_closed_pipe_does_not() {
    let home = Home::new();
    home.write("folder/file", "");
    home.fails("play ducks --record folder", 1, "it is a folder");
    home.fails("play ducks --record folder/file/run.json", 1, "folder/file");
    home.json("sim ducks --seconds 20 --record run.json");
    home.succeeds("scores import run.json --initials ANN");
    for arguments in [
        "sim ducks --seconds 1",
        "verify run.json",
        "scores list --practice",
        "scores export all.json",
        "--help",
    ] {
        let full = crate::home::finish(home.coinop(arguments).stdout(fs::File::create("/dev/full").unwrap()));
        assert!(full.status == Some(1) && full.err.contains("can't be written"), "{arguments}: {}", full.err);
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(crate::home::finish(home.coinop(arguments).stdout(closed)).status, Some(0), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn verify_shows_its_progress_on_a_terminal_and_nowhere_else() {
    let home = Home::new();
    home.json("sim ducks --seconds 20 --record run.json");
    let line = format!("'{}' verify run.json", home.program.display());
    let on_terminal =
        crate::home::finish(home.command("script").args(["-qec", &line, "/dev/null"]).env("TERM", "xterm"));
    assert!(
        on_terminal.out.contains("to go") && home.run("verify run.json").err.is_empty(),
        "{}",
        on_terminal.out
    );
}

#[test]
fn an_assets_folder_that_is_a_level_off_is_warned_of_and_its_files_may_be_in_any_case() {
    let home = Home::new();
    let tuning = include_str!("../../assets/invaders/tuning.json")
        .replace("\"cannon_speed\": 170", "\"cannon_speed\": 99");
    home.write("above/mine/INVADERS/Tuning.JSON", tuning);
    let plain = home.succeeds("sim invaders --seconds 5");
    let with = |folder| home.run(&format!("sim invaders --seconds 5 --assets {folder}"));
    assert!(with("above/mine").out != plain && with("above/mine").err.is_empty());
    assert!(with("above/mine/INVADERS").err.contains("takes the folder above"));
    assert!(with("above").err.contains("Did you mean --assets above/mine?"));
    assert!(home.succeeds("assets export above/mine").contains("left 1 that"));
}
