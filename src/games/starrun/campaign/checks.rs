//! Finds what would leave a stage unplayable although every figure is in its range.

use super::components::{Arsenal, WeakPoint};
use super::script::{ROCK, SOFT_ROCK, SPACE, Script, Section};
use coinop::ecs::{Health, Kinds, Weapon, boss};
use coinop::game::{Card, Stage};
use coinop::json::Mistake;

pub fn check(Stage { card, script, .. }: &Stage<Script>, kinds: &Kinds) -> Result<(), Mistake> {
    check_script(script, card, kinds).map_err(|mistake| mistake.within("script"))
}

fn check_script(script: &Script, card: &Card, kinds: &Kinds) -> Result<(), Mistake> {
    let ship = kinds.require::<Weapon>(script.ship).and(kinds.require::<Health>(script.ship));
    ship.and(kinds.require::<Arsenal>(script.ship)).map_err(|cause| Mistake::new(cause).within("ship"))?;
    if let Some(letter) = script.legend.keys().find(|letter| !letter.is_ascii_lowercase()) {
        return Err(Mistake::new("a legend's letters are a to z").within(letter).within("legend"));
    }
    for (number, section) in script.sections.iter().enumerate() {
        let is_second = section.checkpoint.is_some() && script.checkpoint() != Some(number);
        let found = if is_second {
            Err(Mistake::new("a stage has one checkpoint at most").within("checkpoint"))
        } else {
            check_section(section, script, card, kinds)
        };
        found.map_err(|mistake| mistake.within(number).within("sections"))?;
    }
    for (number, phase) in script.boss.iter().flat_map(|boss| boss.phases.iter().enumerate()) {
        boss::check_phase::<WeakPoint, _>(&phase.limbs, &phase.attacks, kinds)
            .map_err(|mistake| mistake.within(number).within("phases").within("boss"))?;
    }
    Ok(())
}

fn check_section(section: &Section, script: &Script, card: &Card, kinds: &Kinds) -> Result<(), Mistake> {
    for (number, row) in section.rows().iter().enumerate() {
        let is_known = |letter: &char| {
            [ROCK, SOFT_ROCK, SPACE].contains(letter)
                || script.legend.contains_key(&letter.to_ascii_lowercase())
        };
        let cause = match row.chars().find(|letter| !is_known(letter)) {
            Some(letter) => format!("the legend has no {letter:?}"),
            None if row.len() > section.columns.0 as usize => {
                format!("it has {} letters, and the section has {} columns", row.len(), section.columns.0)
            }
            None => continue,
        };
        return Err(Mistake::new(cause).within(number).within("rows"));
    }
    for (number, wave) in section.waves().iter().enumerate() {
        let at = |cause: String| Mistake::new(cause).within(number).within("waves");
        kinds.require::<Health>(wave.kind).map_err(at)?;
        if wave.column.0 >= section.length() {
            return Err(at(format!("the section's last column is {}", section.length() - 1)));
        }
    }
    section.introduces.iter().try_for_each(|names| card.check_names(names))
}
