//! Has the browser shrink pictures, in packaging/web/app/pictures.js.

use super::page;
use crate::kit::picture::{PictureRequest, SizeLimit};
use crate::kit::{PictureError, Slice};
use std::collections::VecDeque;

/// The requests that the page is working on. It answers them in order.
#[derive(Default)]
pub struct Pictures(VecDeque<PictureRequest>);

impl Pictures {
    pub fn ask(&mut self, request: PictureRequest) {
        match SizeLimit::of(&request.file) {
            Ok(limit) => {
                page::shrink_picture(&request.file, limit.pixels as u32);
                self.0.push_back(request);
            }
            Err(error) => request.reporter.report(Slice::Done(Err(error))),
        }
    }

    /// Passes on the answers that have come.
    pub fn collect_answers(&mut self) {
        while let Some((outcome, png)) = page::shrunk_picture() {
            let Some(request) = self.0.pop_front() else { continue };
            let answer = match (outcome.as_str(), excessive_size(&outcome)) {
                ("shrunk", _) => Ok(png),
                ("invisible", _) => Err(PictureError::Invisible),
                (_, Some((width, height))) => Err(PictureError::TooManyPixels { width, height }),
                (_, None) => Err(PictureError::of_undecodable(&request.file)),
            };
            request.reporter.report(Slice::Done(answer));
        }
    }
}

/// Reads an outcome such as `30000x30000`.
fn excessive_size(outcome: &str) -> Option<(u32, u32)> {
    let (width, height) = outcome.split_once('x')?;
    width.parse().ok().zip(height.parse().ok())
}
