//! Files dropped on the window, by the XDND protocol.
//!
//! miniquad takes only bare paths, while file managers offer a list of URIs. So its messages are
//! passed on to an unseen window of ours, for which a thread answers on a connection of its own.
//! The protocol's own `XdndProxy` would do that, but mutter and KWin ignore it.

use super::wake_up;
use std::error::Error;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, Sender};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, CLIENT_MESSAGE_EVENT, ClientMessageEvent, ConnectionExt, EventMask, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

/// How much of a list is read, in units of four bytes. Only its first file is used.
const LONGEST_LIST: u32 = 1 << 14;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndEnter,
        XdndPosition,
        XdndStatus,
        XdndDrop,
        XdndSelection,
        XdndFinished,
        XdndActionCopy,
        UriList: b"text/uri-list",
    }
}

/// The unseen window and its connection.
struct Proxy {
    server: RustConnection,
    atoms: Atoms,
    proxy: Window,
}

static PROXY: OnceLock<Proxy> = OnceLock::new();

/// The paths that are dropped on `window` from now on.
pub fn watch(window: Window) -> Result<Receiver<PathBuf>, Box<dyn Error>> {
    let (server, _) = RustConnection::connect(None)?;
    let (atoms, proxy) = (Atoms::new(&server)?.reply()?, server.generate_id()?);
    let (unseen, plain) = (WindowClass::INPUT_ONLY, Default::default());
    server.create_window(0, proxy, window, 0, 0, 1, 1, 0, unseen, 0, &plain)?;
    let proxy = PROXY.get_or_init(|| Proxy { server, atoms, proxy });
    let (sender, paths) = mpsc::channel();
    std::thread::spawn(move || _ = answer_for(window, proxy, &sender));
    Ok(paths)
}

/// Passes on a client message that belongs to a drag, and says whether it did.
pub fn take_message(message: [u8; 32]) -> bool {
    let Some(Proxy { server, atoms, proxy }) = PROXY.get() else { return false };
    let subject = u32::from_ne_bytes([message[8], message[9], message[10], message[11]]);
    let is_of_drag = [atoms.XdndEnter, atoms.XdndPosition, atoms.XdndDrop].contains(&subject);
    if is_of_drag {
        let mut unsent = message;
        unsent[0] = CLIENT_MESSAGE_EVENT;
        let _ = server.send_event(false, *proxy, EventMask::NO_EVENT, unsent);
        let _ = server.flush();
    }
    is_of_drag
}

/// Runs until the connection fails.
fn answer_for(
    window: Window,
    proxy: &Proxy,
    paths: &Sender<PathBuf>,
) -> Result<(), Box<dyn Error>> {
    let &Proxy { ref server, atoms, proxy } = proxy;
    let send = |to: Window, subject, data: [u32; 5]| {
        let message = ClientMessageEvent::new(32, to, subject, data);
        server.send_event(false, to, EventMask::NO_EVENT, message).map(drop)
    };
    let (list, copy, mut source) = (atoms.UriList, atoms.XdndActionCopy, x11rb::NONE);
    loop {
        server.flush()?;
        match server.wait_for_event()? {
            Event::ClientMessage(message) if message.type_ == atoms.XdndPosition => {
                send(message.data.as_data32()[0], atoms.XdndStatus, [window, 1, 0, 0, copy])?;
            }
            Event::ClientMessage(message) if message.type_ == atoms.XdndDrop => {
                let [sender, _, time, ..] = message.data.as_data32();
                source = sender;
                server.convert_selection(proxy, atoms.XdndSelection, list, list, time)?;
            }
            Event::SelectionNotify(_) => {
                let asked =
                    server.get_property(true, proxy, list, AtomEnum::ANY, 0, LONGEST_LIST)?;
                let path = first_path(&asked.reply()?.value);
                let is_taken = path.is_some_and(|path| paths.send(path).is_ok());
                send(source, atoms.XdndFinished, [window, is_taken.into(), copy, 0, 0])?;
                wake_up();
            }
            _ => {}
        }
    }
}

/// The first file in a list of URIs, one to a line.
fn first_path(list: &[u8]) -> Option<PathBuf> {
    let mut lines = list.split(|byte| b"\r\n\0".contains(byte));
    let uri = lines.find_map(|line| line.strip_prefix(b"file:"))?;
    let path = match uri.strip_prefix(b"//") {
        Some(from_host) => &from_host[from_host.iter().position(|&byte| byte == b'/')?..],
        None => uri,
    };
    Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_as_each_file_manager_writes_it() {
        for list in [
            "file:///a/%D1%8F%20b.txt\r\nfile:///other\r\n",
            "# a comment\nfile://localhost/a/%d1%8f%20b.txt",
            "file:/a/я b.txt\0",
        ] {
            assert_eq!(first_path(list.as_bytes()), Some("/a/я b.txt".into()), "{list}");
        }
        for list in ["", "file://", "https://example.org/a.txt"] {
            assert_eq!(first_path(list.as_bytes()), None, "{list}");
        }
    }
}
