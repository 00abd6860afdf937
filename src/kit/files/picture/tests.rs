//! Every sample is red in its top left quarter and blue elsewhere.

use super::decoding::decode;
use super::raster::Raster;
use super::*;
use crate::kit::Rng;

macro_rules! sample {
    ($name:literal) => {
        ($name, include_bytes!(concat!("../../../../tests/fixtures/pictures/", $name)).as_slice())
    };
}

const JPEG: (&str, &[u8]) = sample!("plain.jpg");
const PNG: (&str, &[u8]) = sample!("palette.png");
const BMP: (&str, &[u8]) = sample!("bitmap.png");
const GIF: (&str, &[u8]) = sample!("animated.gif");
const SAMPLES: [(&str, &[u8]); 11] = [
    JPEG,
    PNG,
    BMP,
    GIF,
    sample!("progressive.jpg"),
    sample!("cmyk.jpg"),
    sample!("deep-interlaced.png"),
    sample!("rle.bmp"),
    sample!("lossy.webp"),
    sample!("lossless.webp"),
    sample!("animated.webp"),
];

fn shrunk(file: &[u8]) -> Raster {
    let raster = decode(&thumbnail(file).unwrap()).unwrap();
    assert_eq!((raster.width, raster.height), (128, 128));
    raster
}

/// The quarters in reading order, as `r` for red, `b` for blue and `?` for anything else.
fn quarters(file: &[u8]) -> String {
    let raster = shrunk(file);
    let letter = |(x, y)| match raster.rgba(x, y) {
        [200..=255, 0..=60, 0..=60, 255] => 'r',
        [0..=60, 0..=60, 200..=255, 255] => 'b',
        _ => '?',
    };
    [(32, 32), (96, 32), (32, 96), (96, 96)].into_iter().map(letter).collect()
}

fn png_of(width: u32, color: ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    png::PngEncoder::new(&mut file).write_image(pixels, width, 1, color).unwrap();
    file
}

fn patched(file: &[u8], at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

fn marker(jpeg: &[u8], code: u8) -> usize {
    jpeg.windows(2).position(|pair| pair == [0xFF, code]).unwrap()
}

#[test]
fn every_format_is_told_by_its_content() {
    for (name, file) in SAMPLES {
        assert_eq!(quarters(file), "rbbb", "{name}");
    }
}

#[test]
fn a_phone_photo_held_upright_comes_out_upright() {
    for (name, file) in [sample!("phone.jpg"), sample!("turned.png"), sample!("turned.webp")] {
        assert_eq!(quarters(file), "brbb", "{name}");
    }
}

#[test]
fn a_photo_of_fifty_megapixels_and_thirty_megabytes_is_read() {
    let mut file = sample!("50-megapixels.jpg").1.to_vec();
    file.resize(30 << 20, 0);
    assert_eq!(quarters(&file), "rbbb");
}

#[test]
fn all_eight_orientations_are_honoured_in_both_byte_orders() {
    let expected = ["rbbb", "brbb", "bbbr", "bbrb", "rbbb", "brbb", "bbbr", "bbrb"];
    for (number, expected) in (1..).zip(expected) {
        let big = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01".as_slice(), &[0, number]];
        let little = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".as_slice(), &[number, 0]];
        for tiff in [big.concat(), little.concat()] {
            let file =
                [b"\xFF\xD8\xFF\xE1\0\x22Exif\0\0", &tiff[..], &[0; 6], &JPEG.1[2..]].concat();
            assert_eq!(quarters(&file), expected, "orientation {number}");
        }
    }
}

#[test]
fn one_pixel_fills_the_square() {
    let raster = shrunk(&png_of(1, ColorType::La8, &[90, 200]));
    assert!(raster.bytes.chunks(4).all(|pixel| pixel == [90, 90, 90, 200]));
}

#[test]
fn clear_pixels_do_not_stain_their_neighbours() {
    let stripes = [[255, 0, 0, 255], [0, 255, 0, 0]].repeat(128).concat();
    assert_eq!(shrunk(&png_of(256, ColorType::Rgba8, &stripes)).rgba(5, 5), [255, 0, 0, 127]);
}

#[test]
fn a_small_file_that_claims_a_huge_size_is_refused() {
    let claims = [
        patched(PNG.1, 16, &[0, 0, 0x75, 0x30, 0, 0, 0x75, 0x30]),
        patched(BMP.1, 18, &[0x30, 0x75, 0, 0, 0x30, 0x75, 0, 0]),
        patched(GIF.1, 6, &[0x30, 0x75, 0x30, 0x75]),
        patched(JPEG.1, marker(JPEG.1, 0xC0) + 5, &[0x75, 0x30, 0x75, 0x30]),
    ];
    for file in claims {
        let refusal = PictureError::TooManyPixels { width: 30_000, height: 30_000 };
        assert_eq!(thumbnail(&file), Err(refusal));
    }
    assert_eq!(SizeLimit::USUAL.check((5000, 5000)), Ok(()));
    assert!(SizeLimit::USUAL.check((5001, 5000)).is_err());
}

#[test]
fn each_refusal_has_its_own_cause() {
    let mut padded = PNG.1.to_vec();
    padded.resize(20 << 20, 0);
    assert_eq!(quarters(&padded), "rbbb");
    padded.push(0);
    let lossless = patched(JPEG.1, marker(JPEG.1, 0xC0), &[0xFF, 0xC3]);
    let (head, scan) = JPEG.1[..JPEG.1.len() - 2].split_at(marker(JPEG.1, 0xDA));
    let cases = [
        (Vec::new(), PictureError::Empty),
        (padded, PictureError::FileTooLarge),
        (b"RIFF\0\0\0\0WEBPVP8 ".to_vec(), PictureError::Damaged),
        (b"II*\0 a TIFF".to_vec(), PictureError::OtherFormat),
        (b"just some text".to_vec(), PictureError::OtherFormat),
        (lossless, PictureError::RareVariety),
        ([head, &scan.repeat(1000)].concat(), PictureError::RareVariety),
        (png_of(1, ColorType::Rgba8, &[9, 9, 9, 0]), PictureError::Invisible),
    ];
    for (file, cause) in cases {
        assert_eq!(thumbnail(&file), Err(cause));
    }
}

#[test]
fn an_animation_whose_frame_misstates_its_size_is_damaged() {
    let (_, file) = sample!("animated-clear.webp");
    assert!(thumbnail(file).is_ok());
    let frame_height = file.windows(4).position(|name| name == b"ANMF").unwrap() + 17;
    assert_eq!(thumbnail(&patched(file, frame_height, &[0])), Err(PictureError::Damaged));
}

#[test]
fn a_file_cut_short_is_damaged() {
    for (name, file) in SAMPLES {
        assert_eq!(thumbnail(&file[..file.len() / 3]), Err(PictureError::Damaged), "{name}");
    }
}

#[test]
fn mangled_files_are_refused_or_decoded_whole() {
    let mut rng = Rng::new(1);
    for (name, file) in SAMPLES {
        for _ in 0..150 {
            let file = patched(file, rng.below(file.len()), &[rng.below(256) as u8]);
            if let Ok(Raster { width, height, color, bytes }) = decode(&file) {
                let expected = width * height * usize::from(color.bytes_per_pixel());
                assert_eq!(bytes.len(), expected, "{name}");
            }
        }
    }
}
