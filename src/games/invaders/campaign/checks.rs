//! Finds what would leave a stage unplayable although every figure is in its range.

use super::components::WeakPoint;
use super::script::Script;
use coinop::ecs::{Health, Kinds, Weapon, boss};
use coinop::game::Stage;
use coinop::json::Mistake;

pub fn check(Stage { card, script, .. }: &Stage<Script>, kinds: &Kinds) -> Result<(), Mistake> {
    let at = |path: &[&dyn std::fmt::Display], cause: String| {
        path.iter().rev().fold(Mistake::new(cause), Mistake::within).within("script")
    };
    kinds.require::<Weapon>(script.cannon).map_err(|cause| at(&[&"cannon"], cause))?;
    for (key, kind) in [("cannon", script.cannon), ("saucer", script.saucer), ("piece", script.piece)] {
        kinds.require::<Health>(kind).map_err(|cause| at(&[&key], cause))?;
    }
    for (letter, &kind) in script.legend.iter() {
        kinds.require::<Health>(kind).map_err(|cause| at(&[&"legend", letter], cause))?;
    }
    for (number, wave) in script.waves.iter().enumerate() {
        let is_unknown = |letter: &char| !script.legend.contains_key(&letter.to_ascii_lowercase());
        if let Some((row, _, letter)) = wave.places().find(|(.., letter)| is_unknown(letter)) {
            return Err(at(&[&"waves", &number, &"rows", &row], format!("the legend has no {letter:?}")));
        }
        let names = wave.introduces.as_deref().unwrap_or_default();
        card.check_names(names).map_err(|mistake| mistake.within(number).within("waves").within("script"))?;
    }
    for (number, phase) in script.boss.iter().flat_map(|boss| boss.phases.iter().enumerate()) {
        boss::check_phase::<WeakPoint, _>(&phase.limbs, &phase.attacks, kinds)
            .map_err(|mistake| mistake.within(number).within("phases").within("boss").within("script"))?;
    }
    Ok(())
}
