//! Text as people's editors really save it.

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and ends every line with `\n` alone.
/// Anything else is taken as Latin-1, so a stray accent in a comment does no harm.
pub fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let mut text: String = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes)
            .unwrap_or_else(|error| error.as_bytes().iter().map(|&byte| char::from(byte)).collect()),
    };
    // Marks turn up in mid-file too, when files are joined, and DOS tools end a file with Ctrl+Z.
    if text.contains(['\r', '\u{feff}', '\u{1a}', '\u{a0}']) {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        text = text.replace(['\u{feff}', '\u{1a}'], "").replace('\u{a0}', " ");
    }
    text
}

/// `text` with control characters made harmless to a terminal, and cut to a length that can be read.
pub fn printable(text: &str) -> String {
    const MOST: usize = 600;
    let hidden = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = text.chars().take(MOST).map(|letter| if hidden(letter) { '?' } else { letter });
    shown.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "P 1 2 # é\nP 3 4\n";
        let windows = clean.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let little = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let big = |text: &str| text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<u8>>();
        let latin = clean.chars().map(|letter| letter as u8).collect();
        let old_mac = clean.replace('\n', "\r").into_bytes();
        for saved in
            [little(&marked), big(&marked), little(&windows), big(clean), marked.into_bytes(), latin, old_mac]
        {
            assert_eq!(decode(saved), clean);
        }
    }

    #[test]
    fn escape_sequences_never_reach_a_terminal() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}é\u{202e}\n"), "a?[2J?é??");
    }
}
