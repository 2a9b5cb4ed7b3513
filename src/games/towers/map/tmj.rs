//! Tiled's JSON format.

use super::document::{Document, Property, check_elements};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Keys that we don't need are skipped, without being stored or warned about.
pub fn parse(text: &str) -> Result<Document<'_>, String> {
    check_elements(text, *b"{[")?;
    let document = serde_json::from_str(text).map_err(|error| coinop::json::explain(&error, None))?;
    Ok(Document { properties: properties(text).unwrap_or_default(), ..document })
}

/// Read apart from the rest, since before version 1.2 Tiled stored them as one object instead of a list.
fn properties(text: &str) -> Option<Vec<Property>> {
    #[derive(Deserialize)]
    struct Map<'a> {
        #[serde(borrow)]
        properties: &'a RawValue,
    }
    #[derive(Deserialize)]
    struct Listed<'a> {
        name: String,
        #[serde(borrow)]
        value: Option<&'a RawValue>,
    }
    let property = |name, value: &RawValue| Property {
        name,
        value: serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into()),
    };
    let stored = serde_json::from_str::<Map>(text).ok()?.properties.get();
    if let Ok(list) = serde_json::from_str::<Vec<Listed>>(stored) {
        return Some(list.into_iter().filter_map(|item| Some(property(item.name, item.value?))).collect());
    }
    let by_name: BTreeMap<String, &RawValue> = serde_json::from_str(stored).ok()?;
    Some(by_name.into_iter().map(|(name, value)| property(name, value)).collect())
}
