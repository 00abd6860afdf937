//! The built-in games as another crate would have them. It compiles only if all that they use is
//! public.

pub use igroteka::{phrases, registry};

#[path = "../../games/mod.rs"]
pub mod games;

pub mod kit {
    pub use igroteka::kit::*;

    /// Stands in for the macro that knows where this repository keeps its atlases.
    macro_rules! embedded_atlas {
        ($name:literal) => {
            $crate::kit::Atlas::new(&[], "")
        };
    }
    pub(crate) use embedded_atlas;
}
