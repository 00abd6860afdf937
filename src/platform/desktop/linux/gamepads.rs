//! Gamepads, by the kernel's joystick interface. gilrs would need libudev's headers to build.
//!
//! A thread sleeps until a device appears, and one for each device until that has an event.

use crate::kit::{Direction, PadButton};
use crate::platform::Input;
use crate::platform::gamepad::{Pads, Reading};
use std::collections::BTreeSet;
use std::ffi::CString;
use std::fs::{self, File};
use std::io::Read;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

// The kinds of `js_event`, in linux/joystick.h.
const BUTTON: u8 = 1;
const AXIS: u8 = 2;

/// Gives `send` the input of every gamepad, now and later. `IGROTEKA_INPUT_DIR` is for tests.
pub fn watch_gamepads(send: impl Fn(Input) + Clone + Send + 'static) {
    let folder = std::env::var_os("IGROTEKA_INPUT_DIR").map_or("/dev/input".into(), PathBuf::from);
    std::thread::spawn(move || watch_folder(&folder, &send));
}

fn watch_folder(folder: &Path, send: &(impl Fn(Input) + Clone + Send + 'static)) {
    let mut changes = changes_of(folder);
    let open = Arc::new(Mutex::new(BTreeSet::new()));
    loop {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let number = name.to_str().and_then(|name| name.strip_prefix("js")?.parse().ok());
            // One that may not be read yet is tried again when its permissions change.
            if let Some(id) = number
                && open.lock().is_ok_and(|open| !open.contains(&id))
                && let Ok(device) = File::open(entry.path())
                && open.lock().is_ok_and(|mut open| open.insert(id))
            {
                let (open, send) = (Arc::clone(&open), send.clone());
                std::thread::spawn(move || {
                    read_device(device, id, send);
                    open.lock().map(|mut open| open.remove(&id)).ok()
                });
            }
        }
        if changes.as_mut().is_none_or(|changes| changes.read(&mut [0; 4096]).is_err()) {
            return;
        }
    }
}

/// A file that can be read whenever the folder gains a device, or a device new permissions.
fn changes_of(folder: &Path) -> Option<File> {
    let folder = CString::new(folder.as_os_str().as_bytes()).ok()?;
    // SAFETY: the new descriptor is checked and has no other owner, and the path ends in a NUL.
    unsafe {
        let descriptor = Some(libc::inotify_init1(libc::IN_CLOEXEC)).filter(|&it| it >= 0)?;
        let changes = File::from_raw_fd(descriptor);
        let wanted = libc::IN_CREATE | libc::IN_ATTRIB;
        (libc::inotify_add_watch(descriptor, folder.as_ptr(), wanted) >= 0).then_some(changes)
    }
}

/// Runs until the device is unplugged.
fn read_device(mut device: File, id: u32, send: impl Fn(Input)) {
    let layout = Layout::of(&device);
    // Motion sensors and some mice are joysticks too.
    if !layout.buttons.iter().any(|&code| button_of(code) == Some(PadButton::A)) {
        return;
    }
    let (mut pads, mut event) = (Pads::default(), [0; 8]);
    while device.read_exact(&mut event).is_ok() {
        let [.., low, high, kind, number] = event;
        let reading = layout.reading(kind, number.into(), i16::from_ne_bytes([low, high]));
        pads.read(id, reading).into_iter().for_each(&send);
    }
    pads.unplug(id).into_iter().for_each(send);
}

/// What a device's buttons and axes are, as codes of linux/input-event-codes.h.
struct Layout {
    buttons: [u16; 512],
    axes: [u8; 64],
}

impl Layout {
    /// A device that does not tell is taken for an Xbox pad.
    fn of(device: &File) -> Self {
        let (mut buttons, mut axes) = ([0; 512], [0; 64]);
        buttons[..8].copy_from_slice(&[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B]);
        axes[..8].copy_from_slice(&[0, 1, 2, 3, 4, 5, 0x10, 0x11]);
        // SAFETY: these are JSIOCGBTNMAP and JSIOCGAXMAP, and each states the size of its array.
        unsafe {
            libc::ioctl(
                device.as_raw_fd(),
                libc::_IOR::<[u16; 512]>(b'j'.into(), 0x34),
                &mut buttons,
            );
            libc::ioctl(device.as_raw_fd(), libc::_IOR::<[u8; 64]>(b'j'.into(), 0x32), &mut axes);
        }
        Self { buttons, axes }
    }

    fn reading(&self, kind: u8, number: usize, value: i16) -> Option<Reading> {
        let position = f32::from(value) / f32::from(i16::MAX);
        // A trigger rests at -1. A pad whose triggers are buttons may use these axes for a stick.
        let trigger = |button| {
            let is_button = self.buttons.iter().any(|&code| button_of(code) == Some(button));
            (!is_button).then_some(Reading::Button(button, (position + 1.0) / 2.0))
        };
        match kind {
            BUTTON => Some(Reading::Button(button_of(*self.buttons.get(number)?)?, value.into())),
            AXIS => match *self.axes.get(number)? {
                code @ (0 | 1) => Some(Reading::Stick(code.into(), position)),
                code @ (0x10 | 0x11) => Some(Reading::Hat(usize::from(code - 0x10), position)),
                // Over Bluetooth an Xbox pad's triggers are the brake and the gas.
                2 | 5 if self.axes.contains(&0x0A) => None,
                2 | 0x0A => trigger(PadButton::LeftTrigger),
                5 | 0x09 => trigger(PadButton::RightTrigger),
                _ => None,
            },
            // The rest tell how a newly opened device stands, which may be wrong until it is moved.
            _ => None,
        }
    }
}

/// The second code of each pair is that of a plain USB pad, which only numbers its buttons.
fn button_of(code: u16) -> Option<PadButton> {
    Some(match code {
        0x130 | 0x122 => PadButton::A,
        0x131 | 0x121 => PadButton::B,
        0x133 | 0x123 => PadButton::X,
        0x134 | 0x120 => PadButton::Y,
        0x136 | 0x124 => PadButton::LeftBumper,
        0x137 | 0x125 => PadButton::RightBumper,
        0x138 | 0x126 => PadButton::LeftTrigger,
        0x139 | 0x127 => PadButton::RightTrigger,
        0x13A | 0x128 => PadButton::Select,
        0x13B | 0x129 => PadButton::Start,
        0x220 => PadButton::Arrow(Direction::Up),
        0x221 => PadButton::Arrow(Direction::Down),
        0x222 => PadButton::Arrow(Direction::Left),
        0x223 => PadButton::Arrow(Direction::Right),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::PadEvent::{Down, Unplugged, Up};

    #[test]
    fn a_devices_events_become_presses_and_its_end_an_unplugging() {
        let events: [(u8, u8, i16); 7] = [
            (0x80 | AXIS, 0, -32767),
            (AXIS, 1, 9000),
            (BUTTON, 0, 1),
            (BUTTON, 0, 0),
            (AXIS, 7, -32767),
            (AXIS, 2, 32767),
            (BUTTON, 200, 1),
        ];
        let bytes = events.map(|(kind, number, value)| {
            let [low, high] = value.to_ne_bytes();
            [0, 0, 0, 0, low, high, kind, number]
        });
        let device = tempfile::NamedTempFile::new().unwrap();
        fs::write(&device, bytes.concat()).unwrap();
        let (sender, inputs) = std::sync::mpsc::channel();
        read_device(device.reopen().unwrap(), 4, move |input| sender.send(input).unwrap());
        let news = inputs
            .iter()
            .filter_map(|it| if let Input::Pad(4, news) = it { Some(news) } else { None });
        let (a, up) = (PadButton::A, PadButton::Arrow(Direction::Up));
        let expected = [Down(a), Up(a), Down(up), Down(PadButton::LeftTrigger), Unplugged];
        assert_eq!(news.collect::<Vec<_>>(), expected);
    }
}
