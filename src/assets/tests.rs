//! What is read again, and when.

use super::loader::Stale;
use super::*;
use crate::draw::{DrawList, Picture, Sprite, palette};
use crate::games::CATALOGUE;
use std::path::Path;

#[test]
fn saving_a_shader_or_a_material_reads_no_picture_and_keeps_the_atlas() {
    let folder = tempfile::tempdir().unwrap();
    let mut loader = AssetLoader::new(&CATALOGUE[..1], Some(folder.path()));
    let first = loader.gather().unwrap();
    let write = |name: &str, contents: &[u8]| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        Stale::after_change_to(&path)
    };
    let picture = write("invaders/bunker.png", &Picture::from_fn(3, 3, |_, _| palette::RED).to_png());
    let bunker = |assets: &Assets| {
        let mut list = DrawList::new(assets.atlas.clone());
        list.scope("invaders");
        list.size_of("bunker")
    };

    let saved =
        ["shaders/sprite.wgsl", "materials/mine.wgsl", "shaders/4913"].map(|name| write(name, b"// mine"));
    let second = loader.refresh(saved.into_iter().reduce(Stale::or).unwrap()).unwrap();
    assert!(Arc::ptr_eq(&second.atlas, &first.atlas));
    assert_eq!(
        [&second.shaders.get("sprite.wgsl").text, &second.shaders.materials["mine"].text],
        ["// mine"; 2]
    );

    std::fs::remove_file(folder.path().join("materials/mine.wgsl")).unwrap();
    let third = loader.refresh(picture).unwrap();
    assert!(bunker(&second).x > 3.0 && bunker(&third).x == 3.0 && third.shaders.materials.is_empty());
    assert_eq!(Stale::after_change_to(Path::new("mine/invaders")), Stale::ALL, "a whole folder was replaced");
}

#[test]
fn the_first_atlas_goes_without_the_art_that_was_left_for_later_and_the_next_has_it() {
    let watcher = Watcher::start(AssetLoader::new(CATALOGUE, None));
    let first = watcher.wait().unwrap().atlas;
    watcher.finish_art();
    let whole = watcher.wait().unwrap().atlas;
    assert!(!first.is_finished && whole.is_finished && first.cells.len() < whole.cells.len());
}

#[test]
fn a_handle_with_a_wrong_name_fails_at_the_start() {
    const HANDLES: &[Sprite] = &[Sprite::named("bunker"), Sprite::named("heart"), Sprite::named("bunkr")];
    let mut game = CATALOGUE[0];
    game.info = Box::leak(Box::new(crate::game::Info { handles: HANDLES, ..*game.info }));
    let error = AssetLoader::new(&[game], None).gather().err().unwrap();
    assert_eq!(error, "Invaders's sprites: there is no sprite called bunkr");
    assert!(crate::draw::Studio::new("").unwrap().sprite("bunkr").is_err());
}
