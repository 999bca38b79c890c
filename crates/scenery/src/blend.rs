//! Lays one row of pixels over another, which is where painting spends its time.
//!
//! The kit's washes are mixed for blending in sRGB: in linear light they would come out paler.

pub type Pixel = [u8; 4];

const ALPHA: u32 = u32::from_le_bytes([0, 0, 0, u8::MAX]);

/// Nearly every row is opaque or goes on to one that is, and those need no branch for each pixel.
pub fn blend(under: &mut [Pixel], over: &[Pixel]) {
    if is_opaque(over) || is_clear(under) {
        under.copy_from_slice(over);
    } else if is_opaque(under) {
        under.iter_mut().zip(over).for_each(|(under, over)| *under = on_opaque(*under, *over));
    } else {
        under.iter_mut().zip(over).for_each(|(under, over)| *under = on_anything(*under, *over));
    }
}

// These fold whole words, and never stop early, so that the compiler does many pixels at once.
fn is_opaque(row: &[Pixel]) -> bool {
    row.iter().fold(ALPHA, |all, pixel| all & u32::from_le_bytes(*pixel)) == ALPHA
}

pub fn is_clear(row: &[Pixel]) -> bool {
    row.iter().fold(0, |any, pixel| any | u32::from_le_bytes(*pixel)) & ALPHA == 0
}

#[inline(always)]
fn on_opaque(under: Pixel, over: Pixel) -> Pixel {
    let (under, over) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    let byte = |word: u32, shift: u32| u16::from((word >> shift) as u8);
    let alpha = byte(over, 24);
    let mix = |shift| {
        u32::from((byte(over, shift) * alpha + byte(under, shift) * (255 - alpha) + 127) / 255) << shift
    };
    (mix(0) | mix(8) | mix(16) | ALPHA).to_le_bytes()
}

#[inline(always)]
fn on_anything(under: Pixel, over: Pixel) -> Pixel {
    match (over[3], under[3]) {
        (0, _) => under,
        (u8::MAX, _) | (_, 0) => over,
        (alpha, below) => {
            let alpha = u32::from(alpha);
            let showing = u32::from(below) * (255 - alpha) / 255;
            let total = alpha + showing;
            let mix =
                |n: usize| (u32::from(over[n]) * alpha + u32::from(under[n]) * showing + total / 2) / total;
            [mix(0), mix(1), mix(2), total].map(|channel| channel as u8)
        }
    }
}
