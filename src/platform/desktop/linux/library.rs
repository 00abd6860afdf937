//! Shared libraries that are loaded at run time.

use libloading::Library;

/// Loads a library for the rest of the run.
pub fn open(file: &str) -> Option<&'static Library> {
    // SAFETY: we load only system libraries, whose start-up code is harmless.
    let library = unsafe { Library::new(file) }.ok()?;
    Some(Box::leak(Box::new(library)))
}

/// Declares a struct of a library's C functions, with a `load` that finds them all or none.
macro_rules! library {
    ($name:ident = $file:literal; $(fn $function:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case)]
        #[derive(Clone, Copy)]
        struct $name {
            $($function: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl $name {
            fn load() -> Option<Self> {
                let library = super::library::open($file)?;
                // SAFETY: each signature is the one in the library's header, and the library is
                // never closed.
                unsafe { Some(Self { $($function: *library.get(stringify!($function)).ok()?,)* }) }
            }
        }
    };
}
pub(super) use library;
