//! The methods of the Java class `Native`, through which Android tells us what happens.
//!
//! Input comes this way, and not through miniquad, which would draw two frames for each touch and
//! fall ever further behind a moving finger.

use super::bridge::{self, Insets};
use super::{DATA_DIR, documents, java};
use crate::kit::{Direction, Event, Key, KeyPress, Phase, Reason, vec2};
use crate::platform::{Contact, Input};
use macroquad::miniquad::native::android::ndk_sys::{JNIEnv, jclass, jstring};
use std::os::fd::FromRawFd;

type Env = *mut JNIEnv;

fn post(event: Event) {
    bridge::post(Input::Event(event));
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_games_igroteka_Native_onCreate(
    env: Env,
    _: jclass,
    folder: jstring,
) {
    // SAFETY: both are as Java passed them.
    let folder = unsafe { java::string(env, folder) }.unwrap_or_default();
    DATA_DIR.get_or_init(|| folder.into());
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_show(_: Env, _: jclass) {
    bridge::show();
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_hide(_: Env, _: jclass) -> bool {
    bridge::hide()
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_awaitFrame(
    _: Env,
    _: jclass,
    width: i32,
    height: i32,
) {
    bridge::await_frame(vec2(width as f32, height as f32));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onInsets(
    _: Env,
    _: jclass,
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
) {
    let top_left = vec2(left as f32, top as f32);
    let bottom_right = vec2(right as f32, bottom as f32);
    bridge::set_insets(Insets { top_left, bottom_right });
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onFocus(_: Env, _: jclass, has_focus: bool) {
    post(if has_focus { Event::FocusGained } else { Event::FocusLost });
}

/// `action` is one of `MotionEvent`'s.
#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onTouch(
    _: Env,
    _: jclass,
    finger: i32,
    action: i32,
    x: f32,
    y: f32,
) {
    let phase = match action {
        0 | 5 => Phase::Down,
        1 | 6 => Phase::Up,
        2 => Phase::Drag,
        _ => Phase::Cancel,
    };
    bridge::post(Input::Point(Contact::Finger(finger as u64), phase, vec2(x, y)));
}

/// Says whether games use this key. The others, such as volume, are left to the system.
#[unsafe(no_mangle)]
extern "system" fn Java_games_igroteka_Native_onKey(
    _: Env,
    _: jclass,
    code: i32,
    is_down: bool,
    ctrl: bool,
    shift: bool,
) -> bool {
    let Some(key) = key_of(code) else { return false };
    let press = KeyPress { key, ctrl, shift, is_repeat: false };
    post(if is_down { Event::Key(press) } else { Event::KeyUp(key) });
    true
}

#[unsafe(no_mangle)]
unsafe extern "system" fn Java_games_igroteka_Native_onText(env: Env, _: jclass, text: jstring) {
    // SAFETY: both are as Java passed them.
    let text = unsafe { java::string(env, text) }.unwrap_or_default();
    text.chars().filter(|letter| !letter.is_control()).map(Event::Text).for_each(post);
}

/// `descriptor` is an open file that is ours to close, unless there is a `failure`. Returns false if
/// it could not be written.
#[unsafe(no_mangle)]
unsafe extern "system" fn Java_games_igroteka_Native_onFile(
    env: Env,
    _: jclass,
    name: jstring,
    is_save: bool,
    descriptor: i32,
    failure: jstring,
) -> bool {
    // SAFETY: the strings are as Java passed them, and Java has given up the descriptor.
    let (name, file) = unsafe {
        let open = || Ok(std::fs::File::from_raw_fd(descriptor));
        (
            java::string(env, name),
            java::string(env, failure).map(Reason::Other).map_or_else(open, Err),
        )
    };
    let name = name.unwrap_or_default();
    let (news, is_done) =
        if is_save { documents::save(name, file) } else { (documents::open(name, file), true) };
    bridge::post(news);
    is_done
}

/// The key for one of `KeyEvent`'s codes.
fn key_of(code: i32) -> Option<Key> {
    let nth_after = |first: u8, index: i32| Key::Char(char::from(first + index as u8));
    Some(match code {
        // Back, too.
        4 | 111 => Key::Escape,
        7..=16 => nth_after(b'0', code - 7),
        19 => Key::Arrow(Direction::Up),
        20 => Key::Arrow(Direction::Down),
        21 => Key::Arrow(Direction::Left),
        22 => Key::Arrow(Direction::Right),
        23 | 66 | 160 => Key::Enter,
        29..=54 => nth_after(b'a', code - 29),
        61 => Key::Tab,
        62 => Key::Space,
        67 => Key::Backspace,
        69 | 156 => Key::Char('-'),
        70 | 81 | 157 => Key::Char('+'),
        92 => Key::PageUp,
        93 => Key::PageDown,
        112 => Key::Delete,
        122 => Key::Home,
        123 => Key::End,
        131..=142 => Key::F((code - 130) as u8),
        _ => return None,
    })
}
