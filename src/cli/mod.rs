//! The command line.

use crate::draw::{Atlas, DrawList, Effects, Studio};
use crate::game::Frame;
use crate::run::{Header, Player, Run};
use clap::Parser;
use std::path::PathBuf;

#[derive(Parser)]
struct Arguments {
    command: String,
    game: String,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "medium")]
    difficulty: String,
    #[arg(long, default_value = "bot")]
    player: String,
    #[arg(long, default_value_t = 1)]
    rivals: u32,
    #[arg(long)]
    map: Option<PathBuf>,
    #[arg(long, default_value_t = 900.0)]
    seconds: f32,
    #[arg(long)]
    out: Option<PathBuf>,
}

/// Runs the command line.
pub fn main() -> std::process::ExitCode {
    run(Arguments::parse()).map_or_else(
        |cause| {
            eprintln!("{cause}");
            1.into()
        },
        |()| 0.into(),
    )
}

fn run(arguments: Arguments) -> Result<(), String> {
    let game =
        crate::games::CATALOGUE.iter().find(|game| game.info.id == arguments.game).ok_or("no such game")?;
    let difficulty =
        serde_json::from_value(arguments.difficulty.into()).map_err(|error| error.to_string())?;
    let mut header = Header::new(game, arguments.seed, difficulty)?;
    header.setup.rivals = arguments.rivals;
    if let Some(path) = &arguments.map {
        header.use_custom_map((game.read_map)(&crate::store::read_text(path)?, &mut Vec::new())?);
    }
    let (mut run, mut effects) = (Run::start(game, header)?, Effects::new());
    let mut player = match &*arguments.player {
        "bot" => Player::Bot,
        "idle" => Player::Idle,
        _ => Player::random(arguments.seed),
    };
    while !run.is_over() && run.state.tick() < crate::sim::ticks(arguments.seconds) {
        let input = player.input(&mut run.state);
        run.step(input, arguments.out.is_some().then_some(&mut effects));
        effects.advance(crate::sim::TICK_SECONDS);
    }
    println!("{:?} {:?}", run.state.ending(), run.state.game().stats());
    let Some(out) = arguments.out else { return Ok(()) };
    let atlas = Atlas::pack(&[(Atlas::SHARED, Studio::shared()?), (game.info.id, game.studio()?)])?;
    let mut list = DrawList::new(atlas.into());
    let pointer = run.state.input().pointer();
    run.state.game().draw(&mut list, &Frame::at(run.state.tick(), pointer));
    effects.draw(&mut list, 0.0);
    list.layer(crate::draw::Layer::Hud);
    if game.info.pointer != crate::game::Pointer::None {
        list.sprite("cursor", pointer);
    }
    if arguments.command == "logo" {
        list.rect(crate::sim::Rect::CANVAS, crate::draw::palette::INK.faded(0.7));
        list.sprite("logo", crate::sim::CANVAS / 2.0).scale(2.0);
    }
    Ok(crate::store::write(&out, &crate::gpu::Renderer::headless()?.capture(&list, 1280, 720)?.to_png())?)
}
