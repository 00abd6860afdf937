//! What miniquad cannot ask of an X11 window manager: a title, a size, a place and full screen.
//!
//! It has a connection of its own, on which a thread waits for news of the window.

use super::monitors::{Output, output_under};
use super::{wake_up, xsettings};
use crate::kit::{Rect, Vec2, vec2};
use crate::platform::desktop::placement::{Monitor, Placement, Position};
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::randr::ConnectionExt as _;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt, EventMask, Gravity, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        UTF8_STRING,
        _NET_WM_NAME,
        _NET_WM_ICON_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_SUPPORTED,
        _NET_WORKAREA,
        _NET_FRAME_EXTENTS,
        _XSETTINGS_S0,
        _XSETTINGS_SETTINGS,
    }
}

/// What the waiting thread has learnt.
#[derive(Default)]
struct News {
    has_changed: AtomicBool,
    are_animations_off: AtomicBool,
}

impl News {
    fn read_settings(&self, server: &RustConnection, atoms: &Atoms) {
        let is_off =
            xsettings::are_animations_off(server, atoms._XSETTINGS_S0, atoms._XSETTINGS_SETTINGS);
        self.are_animations_off.store(is_off.unwrap_or(false), Ordering::Relaxed);
    }
}

/// Our side of the talk with the window manager, about one window.
pub struct Manager {
    server: Arc<RustConnection>,
    atoms: Atoms,
    root: Window,
    window: Window,
    news: Arc<News>,
    output: Option<Output>,
    /// With no window manager, we fill the screen ourselves.
    fills_screen_unmanaged: bool,
}

impl Manager {
    pub fn connect(window: Window) -> Result<Self> {
        let (server, screen) = RustConnection::connect(None)?;
        let server = Arc::new(server);
        let atoms = Atoms::new(&*server)?.reply()?;
        let root = server.setup().roots[screen].root;
        let events = EventMask::STRUCTURE_NOTIFY | EventMask::PROPERTY_CHANGE;
        for watched in [window, root] {
            let attributes = ChangeWindowAttributesAux::new().event_mask(events);
            server.change_window_attributes(watched, &attributes)?;
        }
        let news = Arc::new(News::default());
        news.read_settings(&server, &atoms);
        let (connection, shared) = (server.clone(), news.clone());
        std::thread::spawn(move || watch(&connection, &atoms, &shared));
        Ok(Self { server, atoms, root, window, news, output: None, fills_screen_unmanaged: false })
    }

    /// Whether the window has moved or its surroundings have changed since the last call.
    pub fn take_change(&self) -> bool {
        self.news.has_changed.swap(false, Ordering::AcqRel)
    }

    pub fn are_animations_off(&self) -> bool {
        self.news.are_animations_off.load(Ordering::Relaxed)
    }

    pub fn set_title(&self, title: &str) -> Result<()> {
        let Atoms { _NET_WM_NAME, _NET_WM_ICON_NAME, UTF8_STRING, .. } = self.atoms;
        for name in [_NET_WM_NAME, _NET_WM_ICON_NAME, AtomEnum::WM_NAME.into()] {
            let text = title.as_bytes();
            self.server.change_property8(
                PropMode::REPLACE,
                self.window,
                name,
                UTF8_STRING,
                text,
            )?;
        }
        Ok(self.server.flush()?)
    }

    /// The window's monitor, given the density of the primary one.
    pub fn monitor(&mut self, density: f32) -> Result<Monitor> {
        let outputs = self.outputs()?;
        self.output = output_under(self.area_of(self.window)?, &outputs, self.output);
        let output = self.output.ok_or("there is no monitor")?;
        let mut room = output.area;
        if let [x, y, width, height, ..] = self.lengths(self.root, self.atoms._NET_WORKAREA)?[..] {
            room = room.intersect(Rect::new(x, y, width, height)).unwrap_or(room);
        }
        if let [left, right, top, bottom] =
            self.lengths(self.window, self.atoms._NET_FRAME_EXTENTS)?[..]
        {
            room = Rect::new(
                room.x + left,
                room.y + top,
                room.w - left - right,
                room.h - top - bottom,
            );
        }
        Ok(Monitor { room, density: density * output.relative_density(&outputs) })
    }

    pub fn place(&self, placement: Placement, position: Position, room: Rect) -> Result<()> {
        let present = self.area_of(self.window)?.point();
        let largest = (!placement.is_resizable).then_some(placement.size);
        self.limit_size(placement.smallest_size(), largest)?;
        let corner = position.corner(present, placement.size, room);
        self.configure((corner != present).then_some(corner), placement.size)
    }

    pub fn size(&self) -> Result<Vec2> {
        Ok(self.area_of(self.window)?.size())
    }

    pub fn is_full_screen(&self) -> Result<bool> {
        let states = self.numbers(self.window, self.atoms._NET_WM_STATE)?;
        Ok(self.fills_screen_unmanaged || states.contains(&self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    pub fn set_full_screen(&mut self, is_on: bool) -> Result<()> {
        let Atoms { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, _NET_SUPPORTED, .. } = self.atoms;
        if is_on {
            // A window manager keeps a window of a fixed size from filling the screen.
            self.limit_size(Vec2::ONE, None)?;
        }
        if self.numbers(self.root, _NET_SUPPORTED)?.contains(&_NET_WM_STATE_FULLSCREEN) {
            const FROM_AN_APPLICATION: u32 = 1;
            let request = [is_on.into(), _NET_WM_STATE_FULLSCREEN, 0, FROM_AN_APPLICATION, 0];
            let message = ClientMessageEvent::new(32, self.window, _NET_WM_STATE, request);
            let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
            self.server.send_event(false, self.root, to_manager, message)?;
            return Ok(self.server.flush()?);
        }
        self.fills_screen_unmanaged = is_on;
        self.news.has_changed.store(true, Ordering::Release);
        match self.output {
            Some(Output { area, .. }) if is_on => self.configure(Some(area.point()), area.size()),
            _ => Ok(()),
        }
    }

    fn limit_size(&self, smallest: Vec2, largest: Option<Vec2>) -> Result<()> {
        let whole = |size: Vec2| (size.x as i32, size.y as i32);
        let hints = WmSizeHints {
            min_size: Some(whole(smallest)),
            max_size: largest.map(whole),
            // Positions are then those of the window's inside, not of its frame.
            win_gravity: Some(Gravity::STATIC),
            ..WmSizeHints::default()
        };
        hints.set_normal_hints(&*self.server, self.window)?;
        Ok(())
    }

    fn configure(&self, corner: Option<Vec2>, size: Vec2) -> Result<()> {
        let change = ConfigureWindowAux::new()
            .x(corner.map(|corner| corner.x as i32))
            .y(corner.map(|corner| corner.y as i32))
            .width(size.x as u32)
            .height(size.y as u32);
        self.server.configure_window(self.window, &change)?;
        Ok(self.server.flush()?)
    }

    /// The monitors. A server without RandR 1.5 has its whole screen as one.
    fn outputs(&self) -> Result<Vec<Output>> {
        let listed = self.server.randr_get_monitors(self.root, true).ok();
        let listed = listed.and_then(|cookie| cookie.reply().ok());
        let mut outputs: Vec<_> = listed
            .iter()
            .flat_map(|reply| &reply.monitors)
            .map(|it| Output {
                area: Rect::new(it.x.into(), it.y.into(), it.width.into(), it.height.into()),
                width_in_millimetres: it.width_in_millimeters as f32,
                is_primary: it.primary,
            })
            .collect();
        if outputs.is_empty() {
            let area = self.area_of(self.root)?;
            outputs.push(Output { area, width_in_millimetres: 0.0, is_primary: true });
        }
        Ok(outputs)
    }

    /// Where a window's inside is on the desktop.
    fn area_of(&self, window: Window) -> Result<Rect> {
        let size = self.server.get_geometry(window)?;
        let corner = self.server.translate_coordinates(window, self.root, 0, 0)?;
        let (size, corner) = (size.reply()?, corner.reply()?);
        let corner = vec2(corner.dst_x.into(), corner.dst_y.into());
        Ok(Rect::new(corner.x, corner.y, size.width.into(), size.height.into()))
    }

    /// A property that is a list of numbers. A missing one is empty.
    fn numbers(&self, window: Window, name: Atom) -> Result<Vec<u32>> {
        const LONGEST: u32 = 1024;
        let property = self.server.get_property(false, window, name, AtomEnum::ANY, 0, LONGEST)?;
        Ok(property.reply()?.value32().into_iter().flatten().collect())
    }

    fn lengths(&self, window: Window, name: Atom) -> Result<Vec<f32>> {
        Ok(self.numbers(window, name)?.into_iter().map(|length| length as f32).collect())
    }
}

/// Raises the flag at each change that matters, until the connection fails.
fn watch(server: &RustConnection, atoms: &Atoms, news: &News) {
    let properties = [atoms._NET_WM_STATE, atoms._NET_WORKAREA, atoms._NET_FRAME_EXTENTS];
    while let Ok(event) = server.wait_for_event() {
        let matters = match event {
            Event::ConfigureNotify(_) => true,
            Event::PropertyNotify(change) if change.atom == atoms._XSETTINGS_SETTINGS => {
                news.read_settings(server, atoms);
                true
            }
            Event::PropertyNotify(change) => properties.contains(&change.atom),
            _ => false,
        };
        if matters {
            news.has_changed.store(true, Ordering::Release);
            wake_up();
        }
    }
}
