//! A private X server with the program on it. Everything waits for conditions, never for times.

use igroteka::kit::{Rect, Vec2};
use std::ffi::OsString;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);

/// Asks again and again until there is an answer.
#[track_caller]
pub fn until_some<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

#[track_caller]
pub fn until(what: &str, mut holds: impl FnMut() -> bool) {
    until_some(what, || holds().then_some(()));
}

/// A child that is killed when the test ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An X server and a data directory.
pub struct Desktop {
    display: String,
    data: TempDir,
    variables: Vec<(&'static str, OsString)>,
    servers: Vec<Process>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size(1400, 1000)
    }

    pub fn of_size(width: u32, height: u32) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-screen",
            "0",
            &format!("{width}x{height}x24"),
        ]);
        let mut server = server
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            data: TempDir::new().unwrap(),
            variables: Vec::new(),
            servers: vec![server],
        }
    }

    pub fn with_window_manager() -> Self {
        Self::new().managed()
    }

    /// Starts a window manager.
    pub fn managed(self) -> Self {
        let mut desktop = self;
        desktop.start(&mut desktop.command("openbox"));
        // It announces itself early, and may overlook a window that opens before it answers.
        until("openbox answers", || {
            desktop.tool("xdotool", &["set_num_desktops", "7"]);
            desktop.tool("xdotool", &["get_num_desktops"]).trim() == "7"
        });
        desktop
    }

    pub fn with_layout(layout: &str) -> Self {
        let desktop = Self::new();
        desktop.tool("setxkbmap", &[layout]);
        assert!(desktop.tool("setxkbmap", &["-query"]).contains(&format!(" {layout}\n")));
        desktop
    }

    /// Starts another program, which lasts as long as the desktop, and returns its id.
    pub fn start(&mut self, command: &mut Command) -> u32 {
        let started = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let process = started.map(Process).unwrap_or_else(|_| panic!("cannot start {command:?}"));
        let id = process.0.id();
        self.servers.push(process);
        id
    }

    /// Sets the density, as a desktop's display settings do.
    pub fn set_dots_per_inch(&self, dots: u32) {
        let setting = format!("Xft.dpi:\t{dots}\n");
        self.tool(
            "xprop",
            &["-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", &setting],
        );
    }

    /// The X server's process.
    pub fn server_id(&self) -> u32 {
        self.servers[0].0.id()
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn data_dir(&self) -> &Path {
        self.data.path()
    }

    /// Gives the program an environment variable.
    pub fn set_variable(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    /// A save's text, or nothing if it is not there yet.
    pub fn saved(&self, name: &str) -> String {
        std::fs::read_to_string(self.data_dir().join(name)).unwrap_or_default()
    }

    /// Runs an X tool and returns what it prints.
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&self.output(program, arguments).stdout).into_owned()
    }

    /// Starts the program and waits until it has drawn. Dropping the window kills it.
    pub fn open(&self, arguments: &[&str]) -> Window<'_> {
        self.open_by(self.command(env!("CARGO_BIN_EXE_igroteka")), arguments)
    }

    /// Like [`Desktop::open`], with a command that becomes the program.
    pub fn open_by(&self, mut program: Command, arguments: &[&str]) -> Window<'_> {
        program.args(arguments).arg("--data-dir").arg(self.data_dir());
        program.envs(self.variables.iter().cloned());
        let process = program.stderr(Stdio::piped()).spawn().map(Process).unwrap();
        let id = self.window_of("igroteka");
        let window = Window { desktop: self, process, id };
        until("the window is drawn", || window.picture().iter().any(|&pixel| pixel != [0; 3]));
        until("the window has the focus", || {
            window.xdotool(&["windowfocus", &window.id]);
            self.tool("xdotool", &["getwindowfocus"]).trim() == window.id
        });
        window
    }

    /// Waits until a program shows a window, and returns its id.
    pub fn window_of(&self, class: &str) -> String {
        until_some(&format!("{class} opens its window"), || {
            let found = self.tool("xdotool", &["search", "--onlyvisible", "--class", class]);
            found.lines().next().map(str::to_owned)
        })
    }

    /// A command that will run on this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command
    }

    fn output(&self, program: &str, arguments: &[&str]) -> Output {
        self.command(program)
            .args(arguments)
            .output()
            .unwrap_or_else(|_| panic!("{program} is installed"))
    }
}

/// The running program.
pub struct Window<'a> {
    desktop: &'a Desktop,
    process: Process,
    id: String,
}

impl Window<'_> {
    pub fn process_id(&self) -> u32 {
        self.process.0.id()
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        self.desktop.tool("xdotool", arguments);
    }

    pub fn move_to(&self, at: Vec2) {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            &at.x.round().to_string(),
            &at.y.round().to_string(),
        ]);
    }

    pub fn click(&self, at: Vec2) {
        self.move_to(at);
        self.xdotool(&["click", "1"]);
    }

    /// Presses keys, named as xdotool names them: `Up`, `ctrl+z`.
    pub fn key(&self, keys: &str) {
        self.xdotool(&["key", keys]);
    }

    /// Where the window's inside is on the desktop.
    pub fn area(&self) -> Rect {
        let report = self.desktop.tool("xwininfo", &["-id", &self.id]);
        let [x, y, width, height] =
            ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"].map(|name| {
                let value = report.lines().find_map(|line| line.trim().strip_prefix(name));
                value.and_then(|value| value.trim().parse().ok()).expect("the window is open")
            });
        Rect::new(x, y, width, height)
    }

    pub fn resize(&self, size: Vec2) {
        self.xdotool(&["windowsize", &self.id, &size.x.to_string(), &size.y.to_string()]);
    }

    pub fn move_corner_to(&self, at: Vec2) {
        self.xdotool(&["windowmove", &self.id, &at.x.to_string(), &at.y.to_string()]);
    }

    /// Holds keys down for long enough that they repeat.
    pub fn hold(&self, keys: &str) {
        self.xdotool(&["keydown", keys, "sleep", "0.9", "keyup", keys]);
    }

    pub fn has_title(&self, title: &str) -> bool {
        self.property("_NET_WM_NAME").replace("\\\"", "\"").contains(&format!("= \"{title}\""))
    }

    /// Whether the window is this large, and can be made neither larger nor smaller.
    pub fn is_fixed_at(&self, width: u32, height: u32) -> bool {
        let hints = self.property("WM_NORMAL_HINTS");
        ["minimum", "maximum"]
            .iter()
            .all(|end| hints.contains(&format!("{end} size: {width} by {height}")))
            && self
                .desktop
                .tool("xdotool", &["getwindowgeometry", &self.id])
                .contains(&format!("{width}x{height}"))
    }

    /// The window's pixels, row by row.
    pub fn picture(&self) -> Vec<[u8; 3]> {
        let rgb = self
            .desktop
            .output("import", &["-silent", "-window", &self.id, "-depth", "8", "rgb:-"])
            .stdout;
        rgb.as_chunks().0.to_vec()
    }

    /// Waits for the program to end by itself, and checks that it does so well. Returns what it
    /// wrote to stderr.
    #[track_caller]
    pub fn expect_exit(mut self) -> String {
        let status = until_some("the program exits", || self.process.0.try_wait().unwrap());
        let complaints = std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap();
        assert!(status.success() && !complaints.contains("panicked"), "{status}: {complaints}");
        complaints
    }

    fn property(&self, name: &str) -> String {
        self.desktop.tool("xprop", &["-id", &self.id, name])
    }
}
