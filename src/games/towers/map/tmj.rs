//! Tiled's JSON format.

use super::document::{Document, check_elements};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Tile data and other keys that we don't need are skipped, without being stored or warned about.
pub fn parse(text: &str) -> Result<Document, String> {
    check_elements(text, *b"{[")?;
    let document = serde_json::from_str(text).map_err(|error| coinop::json::explain(&error, None))?;
    Ok(Document { season: season(text), ..document })
}

/// Read apart from the rest, since older versions of Tiled store properties in another shape.
fn season(text: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Properties {
        properties: Vec<Property>,
    }
    #[derive(Deserialize)]
    struct Property {
        name: String,
        value: Box<RawValue>,
    }
    let Properties { properties } = serde_json::from_str(text).ok()?;
    let season = properties.iter().find(|property| property.name.eq_ignore_ascii_case("season"))?;
    Some(season.value.get().trim_matches('"').to_owned())
}
