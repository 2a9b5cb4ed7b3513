//! Tiled's JSON format.

use super::document::{Document, check_elements};
use super::properties::{self, Property};
use serde::Deserialize;
use serde_json::value::RawValue;

/// Keys that we don't need are skipped, without being stored or warned about.
pub fn parse(text: &str) -> Result<Document<'_>, String> {
    check_elements(text, *b"{[")?;
    let document = serde_json::from_str(text).map_err(|error| coinop::json::explain(&error, None))?;
    Ok(Document { properties: properties(text).unwrap_or_default(), ..document })
}

/// Read apart from the rest, since their form depends on Tiled's version.
fn properties(text: &str) -> Option<Vec<Property>> {
    #[derive(Deserialize)]
    struct Map<'a> {
        #[serde(borrow)]
        properties: &'a RawValue,
    }
    properties::from_json(serde_json::from_str::<Map>(text).ok()?.properties.get())
}
