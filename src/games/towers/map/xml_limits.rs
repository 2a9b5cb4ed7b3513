//! What is checked before any XML is parsed.

const MAX_DEPTH: usize = 64;
const MAX_ATTRIBUTES: usize = 256;
const MAX_NAMESPACES: usize = 16;

/// The parser recurses once for each level, compares each attribute and namespace with all the others,
/// and expands entities. So whatever would overflow its stack or stall it is refused first,
/// with its offset.
pub fn check(text: &str) -> Result<(), (usize, String)> {
    let (mut depth, mut namespaces, mut offset) = (0_usize, 0, 0);
    while let Some(gap) = text[offset..].find('<') {
        offset += gap;
        // What never closes is left for the parser to report.
        let Some((markup, attributes)) = markup(&text[offset..]) else { break };
        match markup.as_bytes() {
            [b'<', b'!', b'D', ..] if markup.contains('[') => {
                return Err((offset, "a map can't declare XML entities of its own".into()));
            }
            [b'<', b'/', ..] => depth = depth.saturating_sub(1),
            [b'<', b'!' | b'?', ..] | [.., b'/', b'>'] => {}
            _ => depth += 1,
        }
        namespaces += if attributes > 0 { markup.matches("xmlns").count() } else { 0 };
        for (count, limit, what) in [
            (depth, MAX_DEPTH, "levels of nesting"),
            (attributes, MAX_ATTRIBUTES, "attributes on a tag"),
            (namespaces, MAX_NAMESPACES, "XML namespaces"),
        ] {
            if count > limit {
                return Err((offset, format!("the map is past the limit of {limit} {what}")));
            }
        }
        offset += markup.len();
    }
    Ok(())
}

/// The tag, comment or other markup that `text` starts with, and how many attributes it has.
fn markup(text: &str) -> Option<(&str, usize)> {
    for (opener, closer) in [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")] {
        if let Some(inside) = text.strip_prefix(opener) {
            return Some((&text[..opener.len() + inside.find(closer)? + closer.len()], 0));
        }
    }
    let (mut quote, mut attributes) = (None, 0);
    for (place, byte) in text.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return Some((&text[..=place], attributes)),
            (None, b'"' | b'\'') => (quote, attributes) = (Some(byte), attributes + 1),
            (Some(opened), _) if opened == byte => quote = None,
            _ => {}
        }
    }
    Some((text, attributes))
}
