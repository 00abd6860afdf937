//! The main loop.

use super::render::{self, Renderer};
use super::trace::{self, Trace};
use super::{App, Launch};
use crate::kit::Wake;
use crate::kit::atlas::Pixels;
use crate::kit::canvas::Detail;
use crate::platform::{self, Listener, System};
use crate::registry::Registry;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{AppleGfxApi, Icon, LinuxBackend, Platform, WebGLVersion};
use macroquad::window::next_frame;
use std::path::PathBuf;
use std::time::Duration;

/// Keeps the loop from spinning where nothing waits for the display.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// Opens the window and plays until it is closed.
pub fn open(registry: Registry, launch: Launch, data_dir: Option<PathBuf>) -> Result<(), String> {
    let system = platform::system(data_dir)?;
    let storage = system.storage();
    let launch = system.link().map(|link| launch.following(&link, &registry)).unwrap_or(launch);
    let app = App::new(registry, system, storage, launch);
    macroquad::Window::from_config(configuration(&app), play(app));
    Ok(())
}

async fn play(mut app: App<impl System>) {
    prevent_quit();
    app.show_page();
    let (mut listener, mut renderer) = (Listener::new(), Renderer::new());
    let (mut wake, mut last_frame) = (Wake::NextFrame, app.host.now());
    let mut last_viewport = app.host.viewport();
    let trace = Trace::chosen();
    while !is_quit_requested() && !app.has_exited() {
        let (inputs, viewport) = (listener.take(&app.host), app.host.viewport());
        let is_resized = std::mem::replace(&mut last_viewport, viewport) != viewport;
        if inputs.is_empty() && !is_resized {
            let spent = app.host.now().saturating_sub(last_frame);
            app.host.sleep(match wake {
                Wake::NextFrame => Some(SHORTEST_FRAME.saturating_sub(spent)),
                Wake::After(delay) => Some(delay.saturating_sub(spent)),
                Wake::OnInput => None,
            });
        }
        let now = app.host.now();
        // Even the monotonic clock can step back, in a virtual machine or on faulty hardware.
        let dt = now.saturating_sub(std::mem::replace(&mut last_frame, now));
        let has_input = !inputs.is_empty();
        wake = app.frame(dt, viewport, inputs);
        // A driver may still draw the first frame after a resize at the old size.
        wake = wake.min(Wake::while_moving(is_resized));
        let is_outlined = app.host.wants_outline(wake == Wake::NextFrame && !has_input);
        let canvas = app.draw(if is_outlined { Detail::Outline } else { Detail::Picture });
        let draw_calls = renderer.render(&canvas, viewport.scale);
        if is_outlined {
            let lang = canvas.lang();
            app.host.mirror(canvas.outline, lang);
        }
        let work = app.host.now().saturating_sub(now);
        if trace == Trace::Scenes {
            trace::print_scene(&app, viewport.scale, wake);
        }
        app.host.keep_drags(&canvas.drag_areas);
        app.host.expect_digits(canvas.expects_digits);
        app.host.end_frame(wake, canvas.typing_at);
        if !app.has_exited() {
            next_frame().await;
        }
        if trace == Trace::Times {
            eprintln!("frame {} us {draw_calls} calls", work.as_micros());
        }
    }
    app.close().exit();
}

/// Names all that we rely on, because miniquad's defaults differ from system to system.
fn configuration(app: &App<impl System>) -> Conf {
    let page = app.page();
    let size = page.size * page.zoom;
    let miniquad_conf = macroquad::miniquad::conf::Conf {
        window_title: page.title,
        window_width: size.x as i32,
        window_height: size.y as i32,
        window_resizable: !app.host.has_fixed_window(),
        high_dpi: true,
        fullscreen: false,
        // To EGL even one sample means multisampling, and miniquad aborts where there is none.
        sample_count: 0,
        icon: icon(),
        platform: Platform {
            blocking_event_loop: app.host.draws_on_demand(),
            linux_wm_class: "igroteka",
            linux_backend: LinuxBackend::X11Only,
            apple_gfx_api: AppleGfxApi::OpenGl,
            webgl_version: WebGLVersion::WebGL1,
            swap_interval: Some(1),
            sleep_interval_ms: None,
            framebuffer_alpha: false,
            android_panic_hook: true,
            ..Platform::default()
        },
    };
    let on_any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf {
        miniquad_conf,
        update_on: app.host.draws_on_demand().then_some(on_any_input),
        draw_call_vertex_capacity: render::MAX_VERTICES,
        draw_call_index_capacity: render::MAX_INDICES,
        ..Conf::default()
    }
}

fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(png: &[u8]) -> Option<[u8; BYTES]> {
        Pixels::decode(png)?.rgba.try_into().ok()
    }
    Some(Icon {
        small: pixels(include_bytes!("../../assets/icon/icon-16.png"))?,
        medium: pixels(include_bytes!("../../assets/icon/icon-32.png"))?,
        big: pixels(include_bytes!("../../assets/icon/icon-64.png"))?,
    })
}
