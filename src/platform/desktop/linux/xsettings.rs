//! The desktop's setting for animations, which GNOME, KDE and Xfce publish by the XSETTINGS protocol.

use std::error::Error;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask,
};
use x11rb::rust_connection::RustConnection;

/// The name's length is a multiple of four, so no padding follows it.
const NAME: &[u8] = b"Gtk/EnableAnimations";

/// Reads the setting, and has the server report each change of `property`.
pub fn are_animations_off(
    server: &RustConnection,
    selection: Atom,
    property: Atom,
) -> Result<bool, Box<dyn Error>> {
    let owner = server.get_selection_owner(selection)?.reply()?.owner;
    let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
    server.change_window_attributes(owner, &changes)?.check()?;
    let settings = server.get_property(false, owner, property, AtomEnum::ANY, 0, 1 << 14)?;
    Ok(is_off_in(&settings.reply()?.value))
}

/// A name is followed by a serial number and a value, of four bytes each.
fn is_off_in(settings: &[u8]) -> bool {
    settings.windows(NAME.len() + 8).any(|it| it.starts_with(NAME) && it.ends_with(&[0; 4]))
}
