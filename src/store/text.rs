//! Text as people's editors really save it.

/// Decodes UTF-8, or UTF-16 that has a byte-order mark, and ends every line with `\n` alone.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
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
        let old_mac = clean.replace('\n', "\r").into_bytes();
        for saved in [little(&marked), big(&marked), marked.into_bytes(), windows.into_bytes(), old_mac] {
            assert_eq!(decode(&saved), clean);
        }
    }

    #[test]
    fn a_file_with_no_mark_is_utf_8_and_its_text_is_left_as_it_is() {
        assert_eq!(decode(b"P\0 \0 # Zo\xeb"), "P\0 \0 # Zo\u{fffd}");
        assert_eq!(decode("my\u{a0}scores".as_bytes()), "my\u{a0}scores");
    }

    #[test]
    fn escape_sequences_never_reach_a_terminal() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}é\u{202e}\n"), "a?[2J?é??");
    }
}
