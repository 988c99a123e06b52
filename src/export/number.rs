//! Numbers as text. Whole numbers are much quicker to write than floats.

/// Rounded to so many `PARTS` of one, which is a power of ten, and followed by a space.
pub(super) fn number<const PARTS: u64>(text: &mut String, value: f64) {
    let parts = (value.abs() * PARTS as f64 + 0.5) as u64;
    if value < 0.0 && parts > 0 {
        text.push('-');
    }
    text.push_str(itoa::Buffer::new().format(parts / PARTS));
    if !parts.is_multiple_of(PARTS) {
        // The 1 in front keeps the fraction's leading zeros.
        text.extend([".", &itoa::Buffer::new().format(PARTS + parts % PARTS)[1..]]);
    }
    text.push(' ');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_and_keep_their_leading_zeros() {
        let mut text = String::new();
        for value in [0.0, -0.004, 12.0, -3.456, 0.05, 841.999] {
            number::<100>(&mut text, value);
        }
        number::<100_000>(&mut text, -0.000_126);
        assert_eq!(text, "0 0 12 -3.46 0.05 842 -0.00013 ");
    }
}
