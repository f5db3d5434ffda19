//! The picture of a word.

use super::Error;
use crate::words::WordPicture;

/// A picture that stands for a word, for [`WordSearch::from_pictures`](super::WordSearch::from_pictures).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(pub(super) WordPicture);

impl Picture {
    /// One emoji. A page draws it in outline, from a built-in font.
    pub fn emoji(emoji: &str) -> Result<Self, Error> {
        let picture = WordPicture::of_emoji(emoji);
        picture.map(Self).ok_or_else(|| Error::new(failure!("not_an_emoji", "{emoji:?} is not one emoji")))
    }

    /// The contents of a PNG or JPEG file. A puzzle keeps a small copy, with nothing in it but pixels.
    #[cfg(feature = "print")]
    pub fn image(bytes: &[u8]) -> Result<Self, Error> {
        crate::print::Picture::new(bytes.to_vec()).and_then(|it| it.for_word()).map(Self).map_err(Error::new)
    }
}
