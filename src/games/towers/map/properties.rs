//! Custom properties, of a map or of an object.

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Property {
    pub name: String,
    pub value: String,
}

/// Before version 1.2, Tiled stored them as one object instead of a list.
pub fn from_json(stored: &str) -> Option<Vec<Property>> {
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
    if let Ok(list) = serde_json::from_str::<Vec<Listed>>(stored) {
        return Some(list.into_iter().filter_map(|item| Some(property(item.name, item.value?))).collect());
    }
    let by_name: BTreeMap<String, &RawValue> = serde_json::from_str(stored).ok()?;
    Some(by_name.into_iter().map(|(name, value)| property(name, value)).collect())
}

/// Which way an object sends the mobs that reach it.
#[derive(Clone, Copy, Debug)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub fn among(properties: impl IntoIterator<Item = Property>) -> Option<Self> {
        let named = |property: &Property| property.name.eq_ignore_ascii_case("direction");
        match properties.into_iter().find(named)?.value.trim().to_lowercase().as_str() {
            "left" | "west" => Some(Self::Left),
            "right" | "east" => Some(Self::Right),
            "up" | "north" => Some(Self::Up),
            "down" | "south" => Some(Self::Down),
            _ => None,
        }
    }

    pub fn among_json<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        Ok(from_json(<&RawValue>::deserialize(from)?.get()).and_then(Self::among))
    }
}
