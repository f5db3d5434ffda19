//! Takes out of a picture's file all that is not needed to draw it, such as where a photograph was taken, who
//! took it, and thumbnails of what was cropped away.
//!
//! Only the parts that are named here are kept. They are copied and not encoded again, so no quality is lost.

/// A file with nothing in it but pixels, and what says which colours they are.
pub struct Stripped {
    pub bytes: Vec<u8>,
    /// The EXIF data that was taken out, which says which way up the picture is.
    pub exif: Option<Vec<u8>>,
}

/// It gives `None` for a file that ends in the middle of a chunk.
pub fn strip_png(file: &[u8]) -> Option<Stripped> {
    /// The length and the name, which a chunk starts with.
    const HEAD: usize = 8;
    const CHECKSUM: usize = 4;
    let (signature, mut rest) = file.split_at_checked(8)?;
    let mut stripped = Stripped { bytes: signature.to_vec(), exif: None };
    while !rest.is_empty() {
        let length = usize::try_from(u32::from_be_bytes(*rest.first_chunk()?)).ok()?;
        let (chunk, later) = rest.split_at_checked(length.checked_add(HEAD + CHECKSUM)?)?;
        rest = later;
        match &chunk[4..HEAD] {
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" | b"gAMA" | b"cHRM" | b"sRGB" | b"iCCP" | b"cICP" => {
                stripped.bytes.extend(chunk);
            }
            b"eXIf" => stripped.exif = Some(chunk[HEAD..HEAD + length].to_vec()),
            b"IEND" => {
                stripped.bytes.extend(chunk);
                break;
            }
            _ => {}
        }
    }
    Some(stripped)
}

/// In a JPEG this byte comes before each marker, which names the segment that follows.
const MARK: u8 = 0xFF;
const START_OF_IMAGE: u8 = 0xD8;
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const APP_0: u8 = 0xE0;
const APP_1: u8 = 0xE1;
const APP_2: u8 = 0xE2;
const APP_14: u8 = 0xEE;

/// It gives `None` for a file that ends in the middle of a segment.
pub fn strip_jpeg(file: &[u8]) -> Option<Stripped> {
    let mut rest = file.strip_prefix(&[MARK, START_OF_IMAGE])?;
    let mut stripped = Stripped { bytes: vec![MARK, START_OF_IMAGE], exif: None };
    let mut is_in_scan = false;
    loop {
        // A scan's pixels have no stated length, and run up to the next marker.
        let (before, from_marker) = rest.split_at(next_marker(rest).unwrap_or(rest.len()));
        if is_in_scan {
            stripped.bytes.extend(before);
        }
        let [_, marker, segment @ ..] = from_marker else { return Some(stripped) };
        if *marker == END_OF_IMAGE {
            // Phones put previews, depth maps and films after this.
            stripped.bytes.extend([MARK, END_OF_IMAGE]);
            return Some(stripped);
        }
        // The length counts its own two bytes.
        let (segment, later) =
            segment.split_at_checked(u16::from_be_bytes(*segment.first_chunk()?).into())?;
        let body = segment.get(2..)?;
        if let Some(kept) = needed_part(*marker, body) {
            stripped.bytes.extend([MARK, *marker]);
            stripped.bytes.extend(u16::try_from(kept.len() + 2).ok()?.to_be_bytes());
            stripped.bytes.extend(kept);
        } else if *marker == APP_1 && stripped.exif.is_none() {
            stripped.exif = body.strip_prefix(b"Exif\0\0").map(<[u8]>::to_vec);
        }
        is_in_scan = *marker == START_OF_SCAN;
        rest = later;
    }
}

/// Passes over an escaped byte, padding, and the restart markers that are part of a scan.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    bytes.windows(2).position(|pair| pair[0] == MARK && !matches!(pair[1], 0 | MARK | 0xD0..=0xD7))
}

/// As much of a segment as decides the pixels and their colours.
fn needed_part(marker: u8, body: &[u8]) -> Option<Vec<u8>> {
    /// JFIF's and Adobe's segments each say in this many bytes how the colours are encoded.
    const COLOUR_HEADER: usize = 12;
    const NO_THUMBNAIL: [u8; 2] = [0, 0];
    /// The segment by which a webcam's picture says that it uses the standard tables.
    const MOTION_JPEG: &[u8] = b"AVI1\0";
    match marker {
        // The frame, its tables and its scans.
        0xC0..=0xDF => Some(body.to_vec()),
        APP_0 if body.starts_with(b"JFIF\0") => Some([body.get(..COLOUR_HEADER)?, &NO_THUMBNAIL].concat()),
        APP_0 if body.starts_with(MOTION_JPEG) => Some(MOTION_JPEG.to_vec()),
        APP_2 if body.starts_with(b"ICC_PROFILE\0") => Some(body.to_vec()),
        APP_14 if body.starts_with(b"Adobe") => Some(body.get(..COLOUR_HEADER)?.to_vec()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn segment(marker: u8, body: &[u8]) -> Vec<u8> {
        [&[MARK, marker, 0, body.len() as u8 + 2], body].concat()
    }

    #[test]
    fn a_jpeg_keeps_its_scans_and_colours_and_nothing_between_them() {
        let start = vec![MARK, START_OF_IMAGE];
        let colours =
            [segment(APP_2, b"ICC_PROFILE\0abc"), segment(APP_14, b"Adobe\0d\0\0\0\0\x02")].concat();
        let scan = [&segment(START_OF_SCAN, b"head")[..], b"a\xFF\0b\xFF\xD0c"].concat();
        let end = vec![MARK, END_OF_IMAGE];
        let jfif = |thumbnail: &[u8]| segment(APP_0, &[b"JFIF\0\x01\x01\0\0\x01\0\x01", thumbnail].concat());
        let file = [
            start.clone(),
            jfif(b"\x01\x01RGB"),
            segment(APP_1, b"Exif\0\0turn"),
            segment(APP_1, b"http://ns.adobe.com/xap/1.0/\0"),
            segment(APP_2, b"MPF\0"),
            colours.clone(),
            scan.clone(),
            segment(0xFE, b"a comment"),
            scan.clone(),
            end.clone(),
            b"a film".to_vec(),
        ]
        .concat();
        let stripped = strip_jpeg(&file).unwrap();
        assert_eq!(stripped.bytes, [start, jfif(b"\0\0"), colours, scan.clone(), scan, end].concat());
        assert_eq!(stripped.exif.unwrap(), b"turn");
        assert!(strip_jpeg(&file[..10]).is_none());
    }
}
