//! The main loop.

use super::clock_jump::ClockWatch;
use super::render::{self, Renderer, Textures};
use super::trace::{self, Trace};
use super::{App, Launch, Program, icon, launcher};
use crate::kit::Wake;
use crate::kit::canvas::Detail;
use crate::platform::{self, Listener, System, shutdown};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::conf::{AppleGfxApi, Icon, LinuxBackend, Platform, WebGLVersion};
use macroquad::window::next_frame;
use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

/// Keeps the loop from spinning where nothing waits for the display.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);

/// Opens the window and plays until it is closed.
pub fn open(program: Program, launch: Launch, data_dir: Option<PathBuf>) -> Result<(), String> {
    let icon = icon::for_window(&program)?;
    let system = platform::system(program.id, data_dir)?;
    let storage = system.storage();
    let launch =
        system.link().map(|link| launch.following(&link, &program.registry)).unwrap_or(launch);
    let launch = launch.or_only_game(&program.registry);
    let id = program.id;
    // Only a desktop takes long to open a window.
    let textures = if platform::HAS_COMMAND_LINE && launch.game.is_none() {
        Textures::decode_ahead(launcher::sample(&program.registry))
    } else {
        Textures::default()
    };
    let app = App::new(program, system, storage, launch);
    macroquad::Window::from_config(configuration(&app, id, icon), play(app, textures));
    Ok(())
}

async fn play<S: System + 'static>(mut app: App<S>, textures: Textures) {
    prevent_quit();
    let waiting = Waiting::new();
    app.controller.show_page();
    let (mut listener, mut renderer) = (Listener::new(), Renderer::new(textures));
    let (mut wake, mut last_frame) = (Wake::After(Duration::ZERO), app.controller.host.now());
    let mut last_viewport = app.controller.host.viewport();
    let (trace, mut clock) = (Trace::chosen(), ClockWatch::new());
    while !shutdown::is_requested() && !app.controller.has_exited() {
        if is_quit_requested() {
            app.controller.exit();
            if app.controller.has_exited() {
                break;
            }
            wake = Wake::NextFrame;
        }
        let (inputs, viewport) =
            (listener.take(&app.controller.host), app.controller.host.viewport());
        let is_resized = std::mem::replace(&mut last_viewport, viewport) != viewport;
        if inputs.is_empty() && !is_resized {
            let spent = app.controller.host.now().saturating_sub(last_frame);
            app.controller.host.sleep(match wake {
                Wake::NextFrame => Some(SHORTEST_FRAME.saturating_sub(spent)),
                Wake::After(delay) => Some(delay.saturating_sub(spent)),
                Wake::OnInput => None,
            });
        }
        let now = app.controller.host.now();
        let cpu_before = platform::thread_time();
        // Even the monotonic clock can step back, in a virtual machine or on faulty hardware.
        let dt = now.saturating_sub(std::mem::replace(&mut last_frame, now));
        let has_input = !inputs.is_empty();
        wake = app.frame(dt, viewport, inputs);
        // A driver may still draw the first frame after a resize at the old size.
        wake = wake.min(Wake::while_moving(is_resized));
        // A new text size changes the viewport with no event to bring a frame.
        wake = wake.min(Wake::while_moving(app.controller.host.viewport() != viewport));
        let is_outlined = app.controller.host.wants_outline(wake == Wake::NextFrame && !has_input);
        let canvas = app.draw(if is_outlined { Detail::Outline } else { Detail::Picture });
        waiting.put(app);
        let draw_calls = renderer.render(&canvas, viewport.scale);
        app = waiting.take();
        if is_outlined {
            let lang = canvas.lang();
            app.controller.host.mirror(canvas.outline, lang);
        }
        let work = app.controller.host.now().saturating_sub(now);
        let cpu = platform::thread_time().saturating_sub(cpu_before);
        if trace == Trace::Scenes {
            trace::print_scene(&app, viewport.scale, wake);
        }
        app.controller.host.keep_drags(&canvas.drag_areas);
        app.controller.host.expect_digits(canvas.expects_digits);
        app.controller.host.end_frame(wake, canvas.typing_at);
        if clock.has_jumped() {
            let link = (!app.controller.has_exited()).then(|| app.controller.page().link);
            return app.controller.close().restart(link);
        }
        if !app.controller.has_exited() {
            waiting.put(app);
            next_frame().await;
            app = waiting.take();
        }
        if trace == Trace::Times {
            trace::print_cost(work, draw_calls, cpu);
        }
    }
    app.controller.close().exit();
}

/// Holds the app while the system has the thread. The system may end the program from there, as at
/// a logout, and the app must then be within reach to be saved.
struct Waiting<S>(Rc<Cell<Option<App<S>>>>);

impl<S: System + 'static> Waiting<S> {
    fn new() -> Self {
        let place = Rc::new(Cell::new(None));
        let shared = Rc::clone(&place);
        shutdown::when_forced(move || {
            drop(shared.take().map(|app: App<S>| app.controller.close()))
        });
        Self(place)
    }

    fn put(&self, app: App<S>) {
        self.0.set(Some(app));
    }

    fn take(&self) -> App<S> {
        self.0.take().expect("a forced shutdown does not return")
    }
}

/// Names all that we rely on, because miniquad's defaults differ from system to system.
fn configuration(app: &App<impl System>, id: &'static str, icon: Option<Icon>) -> Conf {
    let page = app.controller.page();
    let size = page.size * page.zoom;
    let miniquad_conf = macroquad::miniquad::conf::Conf {
        window_title: page.title,
        window_width: size.x as i32,
        window_height: size.y as i32,
        window_resizable: !app.controller.host.has_fixed_window(),
        high_dpi: true,
        fullscreen: false,
        // To EGL even one sample means multisampling, and miniquad aborts where there is none.
        sample_count: 0,
        icon,
        platform: Platform {
            blocking_event_loop: app.controller.host.draws_on_demand(),
            linux_wm_class: id,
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
        update_on: app.controller.host.draws_on_demand().then_some(on_any_input),
        draw_call_vertex_capacity: render::MAX_VERTICES,
        draw_call_index_capacity: render::MAX_INDICES,
        ..Conf::default()
    }
}
