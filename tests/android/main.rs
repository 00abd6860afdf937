//! The Android app, its real Java and its real library, on a JVM against the stand-ins in `system/`.
//!
//! `tests/android/run` builds those and runs these. They find things on the screen by name.
#![cfg(target_os = "linux")]

mod bug;
mod files;
mod games;
mod lifecycle;
mod patience;
mod script;
mod support;
mod system_services;
mod typing;
