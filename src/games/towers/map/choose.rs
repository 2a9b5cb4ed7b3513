//! Decides which of the ways to mark a route a map uses. Lanes are in pixels from the map's corner.

use super::lineup::MOST_LANES;
use super::scene::Scene;
use super::{ends, lines, painted, stops};
use coinop::Vec2;

const NO_ROUTE: &str = "the map has no route. In Tiled, add an object layer called \"path\" and draw a \
    polyline on it from where mobs enter to where they leave (Insert Polygon, then Enter to leave it open), \
    or place points named 1, 2, 3 and so on";

/// From one to four.
pub fn lanes(scene: &Scene, warnings: &mut Vec<String>) -> Result<Vec<Vec<Vec2>>, String> {
    let mut lanes = marked(scene, warnings)?;
    let templates = templates(scene);
    if lanes.is_empty() {
        return Err(templates.map_or(NO_ROUTE.into(), |templates| format!("{NO_ROUTE}; {templates}")));
    }
    warnings.extend(templates);
    if lanes.len() > MOST_LANES {
        warnings
            .push(format!("the map has more than {MOST_LANES} lanes, so the first {MOST_LANES} are used"));
        lanes.truncate(MOST_LANES);
    }
    Ok(lanes)
}

fn marked(scene: &Scene, warnings: &mut Vec<String>) -> Result<Vec<Vec<Vec2>>, String> {
    let (lines, stops) = (lines::best(scene), stops::best(scene));
    // Points on a layer called path beat a stray fence.
    if let Some(line) = lines.first()
        && stops.as_ref().is_none_or(|stops| stops.claim_over_lines() <= lines::claim(line))
    {
        return Ok(lines::lanes(scene, lines, warnings));
    }
    if let Some(stops) = stops.as_ref().filter(|stops| stops.sure() && !stops.pave(scene)) {
        return stops.lanes(scene, warnings);
    }
    let pairs = ends::pairs(scene);
    let lanes =
        if pairs.is_empty() { painted::across(scene)? } else { painted::between(scene, &pairs, warnings)? };
    match stops {
        Some(guess) if lanes.is_empty() => guess.lanes(scene, warnings),
        _ => Ok(lanes),
    }
}

fn templates(scene: &Scene) -> Option<String> {
    let mut names = Vec::new();
    for name in scene.objects.iter().map(|placed| &placed.object.template) {
        if !name.is_empty() && names.len() < 5 && !names.contains(&name) {
            names.push(name);
        }
    }
    let names: Vec<_> =
        names.iter().map(|name| format!("\"{:.80}\"", name.replace(char::is_control, " "))).collect();
    let names = Some(names.join(", ")).filter(|names| !names.is_empty())?;
    Some(format!(
        "templates are not opened, so what objects take from {names} is missing: in Tiled, detach any that matter"
    ))
}
