//! Reading JSON with messages that a person can act on.

mod document;
mod mistake;
mod stored;

pub(crate) use document::Document;
pub use mistake::Mistake;
pub(crate) use mistake::{from_value, substitute};
pub(crate) use stored::{Stored, Unreadable};

use serde::de::DeserializeOwned;
use serde_json::Value;

const MOST_VALUES: usize = 500_000;

/// Parses `text`. An error gives the line, the key and the cause, and each unknown key adds a warning.
///
/// # Errors
/// As in `line 2: speed: invalid type: string "fast", expected a number`.
pub fn read<T: DeserializeOwned>(text: &str, warnings: &mut Vec<String>) -> Result<T, String> {
    // In memory a value can take hundreds of times the bytes that it does in a file.
    if text.len() > MOST_VALUES
        && text.bytes().filter(|byte| matches!(byte, b',' | b'{' | b'[')).count() > MOST_VALUES
    {
        return Err(format!("it is past the limit of {MOST_VALUES} JSON values"));
    }
    let mut reader = serde_json::Deserializer::from_str(text);
    let mut warn = |key: serde_ignored::Path| warnings.push(format!("unknown key \"{key}\" is ignored"));
    let value = serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut reader, &mut warn))
        .map_err(|error| explain(error.inner(), Some(error.path().to_string()).filter(|key| key != ".")))?;
    reader.end().map_err(|error| explain(&error, None))?;
    Ok(value)
}

/// The line and the cause, with the key if it is known.
pub fn explain(error: &serde_json::Error, key: Option<String>) -> String {
    let message = error.to_string();
    let cause = in_plain_words(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause));
    match key {
        _ if error.is_eof() => format!("line {}: the file ends too soon", error.line()),
        Some(key) if !error.is_syntax() => format!("line {}: {key}: {cause}", error.line()),
        _ => format!("line {}: {cause}", error.line()),
    }
}

/// Serde names Rust's types, which mean nothing to someone who edits a map.
fn in_plain_words(cause: &str) -> String {
    match cause.rsplit_once(", expected ") {
        Some((found, "f32" | "f64")) => format!("{found}, expected a number"),
        Some((found, "i32" | "i64")) => format!("{found}, expected a whole number"),
        Some((found, "u32" | "u64" | "usize")) => format!("{found}, expected a whole number, from 0"),
        _ if cause == "recursion limit exceeded" => {
            "it is past the limit of 128 levels of nesting".to_owned()
        }
        _ => cause.to_owned(),
    }
}

/// This and the next two let serde leave a default out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(crate) fn one() -> u32 {
    1
}

pub(crate) fn is_one(value: &u32) -> bool {
    *value == 1
}

/// Puts each value of `changes` in place of the one under the same keys.
pub(crate) fn overlay(json: &mut Value, changes: Value) {
    match (json, changes) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (key, change) in changes {
                overlay(fields.entry(key).or_insert(Value::Null), change);
            }
        }
        (json, change) => *json = change,
    }
}

/// Sixteen hex digits that depend on a value's meaning, not on its layout or the order of its keys.
pub(crate) fn digest(value: &Value) -> String {
    fn add(value: &Value, sum: &mut crate::sim::Checksum) {
        match value {
            Value::Null => _ = sum.whole(0_u8),
            Value::Bool(flag) => _ = sum.whole(1_u8).whole(*flag),
            Value::Number(number) => {
                // 1 and 1.0 are the same, but a generator's state needs all of its 64 bits.
                let large = number.as_u64().filter(|whole| whole >> 53 != 0);
                sum.whole(large.unwrap_or((number.as_f64().unwrap_or(0.0) + 0.0).to_bits()));
            }
            Value::String(text) => _ = sum.bytes(text.as_bytes()),
            Value::Array(items) => {
                items.iter().for_each(|item| add(item, sum));
                sum.whole(items.len() as u64);
            }
            Value::Object(fields) => {
                let mut fields: Vec<_> = fields.iter().collect();
                fields.sort_by_key(|(key, _)| *key);
                fields.into_iter().for_each(|(key, field)| add(field, sum.bytes(key.as_bytes())));
            }
        }
    }
    let mut sum = crate::sim::Checksum::default();
    add(value, &mut sum);
    sum.to_string()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    #[test]
    fn a_value_of_the_wrong_kind_gets_its_line_its_key_and_plain_words() {
        let text = "{\n\"speed\": \"fast\"}";
        assert_eq!(
            super::read::<BTreeMap<String, f64>>(text, &mut Vec::new()).unwrap_err(),
            "line 2: speed: invalid type: string \"fast\", expected a number"
        );
        assert_eq!(
            super::read::<u32>("-1", &mut Vec::new()).unwrap_err(),
            "line 1: invalid value: integer `-1`, expected a whole number, from 0"
        );
    }
}
