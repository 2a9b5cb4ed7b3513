//! `settings.json` as its owner wrote it. It is read and written key by key, so that one bad value spoils no
//! other, and a change undoes nobody else's.

use super::Settings;
use crate::json::{self, Mistake, Stored, Unreadable};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// Finding a mistake's line reads the file again.
const MOST_MISTAKES_TOLD: usize = 20;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SettingsFile {
    #[serde(flatten)]
    keys: Map<String, Value>,
}

impl Stored for SettingsFile {
    const FORMAT: &'static str = Settings::FORMAT;
    const VERSION: u64 = Settings::VERSION;
    const FOR_PEOPLE: bool = true;
}

impl SettingsFile {
    /// With every key in it, for its owner to find.
    pub fn new() -> Self {
        Self::parse(&Settings::default().to_json()).unwrap_or_default()
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let mut file = if text.trim().is_empty() { Self::default() } else { Self::from_json(text)? };
        file.keys.retain(|key, _| key != "format" && key != "version");
        Ok(file)
    }

    /// The settings in it, with a default and a warning for each bad value. `text` is what it was parsed from.
    pub fn settings(self, text: &str, warnings: &mut Vec<String>) -> Settings {
        let (mut good, mut mistakes) = (Value::Object(self.keys), Vec::new());
        drop_mistakes(&mut good, &mut Vec::new(), &mut mistakes);
        let explain =
            |mistake: &Mistake| format!("line {}: {mistake}. Its default is used", mistake.line_in(text));
        warnings.extend(mistakes.iter().take(MOST_MISTAKES_TOLD).map(explain));
        Settings::deserialize(good).unwrap_or_default()
    }

    /// Makes the changes that lead from `before` to `after`, and no others.
    pub fn change(&mut self, before: &Settings, after: &Settings) {
        let mut file = Value::Object(std::mem::take(&mut self.keys));
        patch(&mut file, &json!(before), &json!(after));
        if let Value::Object(keys) = file {
            self.keys = keys;
        }
    }
}

/// Returns whether `value`, which is at `path`, is worth keeping. Each binding and parameter counts as a key.
fn drop_mistakes(value: &mut Value, path: &mut Vec<String>, mistakes: &mut Vec<Mistake>) -> bool {
    let holds_keys = match path.first().map(String::as_str) {
        Some("bindings") => path.len() < 3,
        Some("post_params") => path.len() < 2,
        other => other.is_none(),
    };
    if holds_keys && let Value::Object(fields) = value {
        fields.retain(|key, inner| {
            path.push(key.clone());
            let is_good = drop_mistakes(inner, path, mistakes);
            path.pop();
            is_good
        });
        return true;
    }
    let alone = path.iter().rev().fold(value.clone(), |inner, key| json!({ key: inner }));
    json::from_value::<Settings>(&alone).map_err(|mistake| mistakes.push(mistake)).is_ok()
}

fn patch(file: &mut Value, before: &Value, after: &Value) {
    let Value::Object(fields) = after else { return file.clone_from(after) };
    if !file.is_object() {
        *file = json!({});
    }
    for (key, value) in fields.iter().filter(|(key, value)| before[key] != **value) {
        patch(&mut file[key], &before[key], value);
    }
    if let Value::Object(stored) = file {
        stored.retain(|key, _| fields.contains_key(key) || before.get(key).is_none());
    }
}
