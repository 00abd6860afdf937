//! Calls to the page's script, whose side of them is in packaging/web/app/main.js.
//!
//! The script never writes to our memory unasked. It queues byte strings, and [`receive`] fetches
//! them one at a time.

use crate::kit::Rect;

// SAFETY: the functions marked `safe` take and give only numbers.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub safe fn page_milliseconds() -> f64;
    /// miniquad's own date is the page's age here, so that macroquad's timer never sees it jump.
    pub safe fn page_unix_seconds() -> f64;
    pub safe fn page_seconds_ahead_of_utc() -> f64;
    pub safe fn page_random() -> f64;
    pub safe fn page_is_touch_first() -> bool;
    /// Physical pixels in a CSS pixel.
    pub safe fn page_density() -> f32;
    /// In CSS pixels, for the left, top, right or bottom side.
    pub safe fn page_inset(side: u32) -> f32;
    /// A negative delay leaves it to input.
    pub safe fn page_wake_after(milliseconds: f64);
    /// Asks for a call of `run_jobs`, which comes only while the tab is in sight.
    pub safe fn page_request_work();
    pub safe fn page_paste();
    pub safe fn page_is_storage_persistent() -> bool;
    pub safe fn page_ask_for_persistent_storage();
    pub safe fn page_prefers_reduced_motion() -> bool;
    pub safe fn page_expect_digits(expects_digits: bool);
    /// 1 or 0, and negative where the browser has no full screen.
    pub safe fn page_full_screen() -> i32;
    pub safe fn page_set_full_screen(is_on: bool);

    safe fn page_type_at(x: f32, y: f32, width: f32, height: f32);
    safe fn page_queue_locale();
    safe fn page_queue_link();
    safe fn page_queue_item_names();
    safe fn page_queue_address();
    safe fn page_queue_news() -> bool;
    safe fn page_queue_picture() -> bool;
    safe fn page_queued_length() -> usize;
    fn page_take_queued(into: *mut u8);

    fn page_show(title: *const u8, title_length: usize, link: *const u8, link_length: usize);
    fn page_play(samples: *const i16, count: usize, rate: u32);
    fn page_queue_decoded(bytes: *const u8, length: usize, label: *const u8, label_length: usize);
    fn page_copy(text: *const u8, length: usize);
    fn page_share(text: *const u8, length: usize);
    fn page_mirror(json: *const u8, length: usize);
    fn page_announce(text: *const u8, length: usize);
    fn page_shrink_picture(file: *const u8, length: usize, max_pixels: u32);
    fn page_upload(extensions: *const u8, length: usize, max_bytes: usize);
    fn page_download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    fn page_queue_item(name: *const u8, length: usize) -> bool;
    fn page_queue_translation(code: *const u8, length: usize) -> bool;
    fn page_store(name: *const u8, name_length: usize, bytes: *const u8, length: usize) -> u32;
}

/// Something that happened on the page: its kind, a text, and a file's content if it has any.
pub struct News {
    pub kind: String,
    pub text: String,
    pub bytes: Vec<u8>,
}

/// Why the browser did not keep an item.
pub enum Refusal {
    Full,
    Blocked,
}

fn receive() -> Vec<u8> {
    let mut bytes = vec![0; page_queued_length()];
    // SAFETY: the script writes as many bytes as it has just announced.
    unsafe { page_take_queued(bytes.as_mut_ptr()) };
    bytes
}

fn receive_text() -> String {
    String::from_utf8(receive()).unwrap_or_default()
}

pub fn locale() -> String {
    page_queue_locale();
    receive_text()
}

pub fn address() -> String {
    page_queue_address();
    receive_text()
}

pub fn link() -> String {
    page_queue_link();
    receive_text()
}

pub fn news() -> Option<News> {
    page_queue_news().then(|| News { kind: receive_text(), text: receive_text(), bytes: receive() })
}

/// Says where text is being typed, in CSS pixels.
pub fn type_at(field: Option<Rect>) {
    let Rect { x, y, w, h } = field.unwrap_or_default();
    page_type_at(x, y, w, h);
}

pub fn show(title: &str, link: &str) {
    // SAFETY: the script only reads these slices, and only during the call.
    unsafe { page_show(title.as_ptr(), title.len(), link.as_ptr(), link.len()) }
}

pub fn play(samples: &[i16], rate: u32) {
    // SAFETY: as in `show`.
    unsafe { page_play(samples.as_ptr(), samples.len(), rate) }
}

pub fn decode(bytes: &[u8], label: &str) -> String {
    // SAFETY: as in `show`.
    unsafe { page_queue_decoded(bytes.as_ptr(), bytes.len(), label.as_ptr(), label.len()) };
    receive_text()
}

pub fn copy(text: &str) {
    // SAFETY: as in `show`.
    unsafe { page_copy(text.as_ptr(), text.len()) }
}

pub fn share(text: &str) {
    // SAFETY: as in `show`.
    unsafe { page_share(text.as_ptr(), text.len()) }
}

/// Gives the page the outline of a frame.
pub fn mirror(json: &str) {
    // SAFETY: as in `show`.
    unsafe { page_mirror(json.as_ptr(), json.len()) }
}

pub fn announce(text: &str) {
    // SAFETY: as in `show`.
    unsafe { page_announce(text.as_ptr(), text.len()) }
}

pub fn shrink_picture(file: &[u8], max_pixels: u32) {
    // SAFETY: as in `show`.
    unsafe { page_shrink_picture(file.as_ptr(), file.len(), max_pixels) }
}

/// The next answer to [`shrink_picture`]: its outcome, and any PNG.
pub fn shrunk_picture() -> Option<(String, Vec<u8>)> {
    page_queue_picture().then(|| (receive_text(), receive()))
}

/// Asks for a file, of which no more than `max_bytes` will come as news.
pub fn upload(extensions: &[&str], max_bytes: usize) {
    let extensions = extensions.join(",");
    // SAFETY: as in `show`.
    unsafe { page_upload(extensions.as_ptr(), extensions.len(), max_bytes) }
}

pub fn download(name: &str, bytes: &[u8]) {
    // SAFETY: as in `show`.
    unsafe { page_download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len()) }
}

pub fn stored(name: &str) -> Option<Vec<u8>> {
    // SAFETY: as in `show`.
    unsafe { page_queue_item(name.as_ptr(), name.len()) }.then(receive)
}

pub fn translation(code: &str) -> Option<String> {
    // SAFETY: as in `show`.
    unsafe { page_queue_translation(code.as_ptr(), code.len()) }.then(receive_text)
}

pub fn stored_names() -> Vec<String> {
    page_queue_item_names();
    String::from_utf8_lossy(&receive()).lines().map(str::to_owned).collect()
}

/// Replaces or removes an item.
pub fn store(name: &str, bytes: Option<&[u8]>) -> Result<(), Refusal> {
    let (bytes, length) = bytes.map_or((std::ptr::null(), 0), |it| (it.as_ptr(), it.len()));
    // SAFETY: as in `show`. The script takes a null pointer to mean removal.
    match unsafe { page_store(name.as_ptr(), name.len(), bytes, length) } {
        0 => Ok(()),
        1 => Err(Refusal::Full),
        _ => Err(Refusal::Blocked),
    }
}
