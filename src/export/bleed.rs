//! Colour carried past each cut, so that a blade which strays a little leaves no white edge.

use std::collections::VecDeque;

/// How far past the cut.
pub(crate) const BLEED: f64 = 1.5;

/// Gives each pixel that is `reached` the colour of the nearest that is `kept`, and clears the
/// rest. The masks have a byte for each pixel, and the kept ones are opaque.
pub(super) fn spread(rgba: &mut [u8], width: usize, kept: &[u8], reached: &[u8]) {
    let (pixels, _) = rgba.as_chunks_mut::<4>();
    for (pixel, _) in pixels.iter_mut().zip(kept).filter(|(_, kept)| **kept == 0) {
        *pixel = [0; 4];
    }
    let count = pixels.len();
    let neighbours = |at: usize| {
        let (has_left, has_right) = (!at.is_multiple_of(width), !(at + 1).is_multiple_of(width));
        let beside = [has_left.then(|| at - 1), has_right.then_some(at + 1)];
        beside.into_iter().chain([at.checked_sub(width), Some(at + width)]).flatten()
    };
    let mut edge = VecDeque::new();
    for at in (0..count).filter(|&at| kept[at] == 0 && reached[at] != 0) {
        edge.extend(neighbours(at).filter(|&next| next < count && kept[next] != 0));
    }
    while let Some(at) = edge.pop_front() {
        for next in neighbours(at).filter(|&next| next < count && reached[next] != 0) {
            if pixels[next][3] == 0 {
                pixels[next] = pixels[at];
                edge.push_back(next);
            }
        }
    }
}
