//! What an object or a person may be called.

use unicode_normalization::UnicodeNormalization;

use crate::Result;
use crate::error::ensure;

const MAX_NAME_BYTES: usize = 4096;

/// The form in which names are kept and compared. A Mac stores `é` as two characters, and a keyboard types it as one.
pub(crate) fn canonical(name: &str) -> String {
    name.nfc().collect()
}

pub(crate) fn check_name(name: &str) -> Result<()> {
    ensure!(!name.trim().is_empty(), InvalidOption, "a name cannot be empty");
    ensure!(name.len() <= MAX_NAME_BYTES, InvalidOption, "a name cannot be longer than {MAX_NAME_BYTES} bytes");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_fails;

    #[test]
    fn any_text_will_do_unless_it_is_blank_or_too_long() {
        for name in ["Zoë", "a\nb", "../\"x\"", &"é".repeat(2048)] {
            check_name(name).unwrap();
        }
        assert_fails(check_name(" \t"), "empty");
        assert_fails(check_name(&"x".repeat(4097)), "4096 bytes");
    }
}
