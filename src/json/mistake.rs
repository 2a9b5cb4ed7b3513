//! Mistakes in JSON that has already been parsed, and where in its text they are.

use serde::de::DeserializeOwned;
use serde_json::{Value, value::RawValue};
use serde_path_to_error::Segment;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// What is wrong with a JSON value, and which part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The keys and list places that lead to it, outermost first.
    path: Vec<String>,
    cause: String,
}

impl Mistake {
    /// A mistake in a whole value.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { path: Vec::new(), cause: cause.into() }
    }

    /// The same mistake, seen from the value that holds it under `key`.
    #[must_use]
    pub fn within(mut self, key: impl Display) -> Self {
        self.path.insert(0, key.to_string());
        self
    }

    /// The same mistake, with the places of lists' items replaced by their names in `json`.
    pub(crate) fn with_names(mut self, mut json: &Value) -> Self {
        for step in &mut self.path {
            json = step.parse().map_or(&json[&*step], |place: usize| &json[place]);
            if let Some(name) = json["name"].as_str() {
                name.clone_into(step);
            }
        }
        self
    }

    /// Its line in the text that the value came from.
    pub(crate) fn line_in(&self, text: &str) -> usize {
        let mut part = text.trim_start();
        for step in &self.path {
            let field = || serde_json::from_str::<BTreeMap<String, &RawValue>>(part).ok()?.remove(step);
            let item = || {
                serde_json::from_str::<Vec<&RawValue>>(part).ok()?.get(step.parse::<usize>().ok()?).copied()
            };
            let Some(inner) = field().or_else(item) else { break };
            part = inner.get();
        }
        let offset = part.as_ptr().addr() - text.as_ptr().addr();
        1 + text[..offset].matches('\n').count()
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path.join("."))?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Mistake {}

/// Reads a `T`. An unknown key is a mistake: misspelt, it would leave a default in force unnoticed.
pub fn from_value<T: DeserializeOwned>(json: &Value) -> Result<T, Mistake> {
    let mut unknown = None;
    let mut note = |key: serde_ignored::Path| _ = unknown.get_or_insert(key.to_string());
    let read = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(json, &mut note));
    if let Some(key) = unknown {
        let path = key.split('.').filter(|step| *step != "?").map(str::to_owned).collect();
        return Err(Mistake { path, cause: "there is no such key".into() });
    }
    read.map_err(|error| {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => index.to_string(),
            other => other.to_string(),
        };
        let cause = super::in_plain_words(&error.inner().to_string());
        Mistake { path: error.path().iter().map(step).collect(), cause }
    })
}

/// `json`, with each string that starts with `sigil` replaced by what `look_up` gives for the rest of it.
pub fn substitute(
    mut json: Value,
    sigil: char,
    look_up: &impl Fn(&str) -> Result<Value, String>,
) -> Result<Value, Mistake> {
    let inner = |key: &dyn Display, value: &mut Value| {
        *value = substitute(value.take(), sigil, look_up).map_err(|mistake| mistake.within(key))?;
        Ok(())
    };
    match &mut json {
        Value::String(text) if text.starts_with(sigil) => {
            return look_up(&text[sigil.len_utf8()..]).map_err(Mistake::new);
        }
        Value::Array(items) => {
            items.iter_mut().enumerate().try_for_each(|(place, item)| inner(&place, item))?
        }
        Value::Object(fields) => fields.iter_mut().try_for_each(|(key, field)| inner(key, field))?,
        _ => {}
    }
    Ok(json)
}
