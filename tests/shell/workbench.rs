//! A game made only of widgets, which writes down what they tell it.

use igroteka::kit::ui::{Control, Dialog, Layers, Ui};
use igroteka::kit::{
    Canvas, Context, Event, FileKind, Phrase, Rect, RectExt, Screen, TextStyle, Wake,
};
use igroteka::registry::{Entry, Game, Registry, Saved};
use igroteka::testing::Setup;
use std::time::Duration;

const NAME: Phrase = Phrase::new("Workbench");
const TEXT: FileKind = FileKind::new(NAME, &["txt"], 1);

pub fn setup() -> Setup {
    let entry = Entry::new("workbench", NAME, |_| Box::new(Workbench::default())).drops(TEXT);
    Setup::new(Registry::default().with(entry))
}

#[derive(Clone, Debug)]
enum Action {
    Type(String),
    Note(String),
    Color(u32),
    Show(bool),
    Open,
    Save,
}

#[derive(Default)]
struct Workbench {
    ui: Ui,
    text: String,
    note: String,
}

impl Workbench {
    fn layers(&self, screen: Screen) -> Layers<Action> {
        Layers::new(self.controls()).dialog(self.ui.dialog().map(|()| dialog(screen)))
    }

    fn controls(&self) -> Vec<Control<Action>> {
        let rows = Rect::new(20.0, 20.0, 224.0, 400.0).rows(8, 4.0);
        vec![
            Control::field(rows[0], "field", &self.text, Action::Type)
                .on_enter(Action::Note("entered".into())),
            Control::button(rows[1], "off", Action::Note("impossible".into())).enabled(false),
            Control::button(rows[2], "on", Action::Note("pressed".into())),
            Control::slider(rows[3], "slider", 0.5, 4, |value| {
                Action::Note(format!("slid to {value}"))
            }),
            Control::button(rows[4], "list", Action::Show(true)),
            Control::button(rows[5], "import", Action::Open),
            Control::button(rows[6], "export", Action::Save),
        ]
    }
}

fn dialog(screen: Screen) -> Dialog<Action> {
    let dialog = Dialog::new(screen, "List", Action::Show(false)).color_picker(
        0xFF0000,
        &[0x00FF00],
        Action::Color,
    );
    (0..40).fold(dialog, |dialog, n| {
        dialog.toggle(format!("line {n}"), false, Action::Note(format!("chose {n}")))
    })
}

impl Game for Workbench {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let action = match &event {
            Event::FileOpened(Ok(file)) => {
                Some(Action::Note(format!("{} has {} bytes", file.name, file.bytes.len())))
            }
            Event::FileSaved(Ok(name)) => Some(Action::Note(format!("saved {name}"))),
            Event::FileOpened(Err(error)) | Event::FileSaved(Err(error)) => {
                Some(Action::Note(error.message(ctx.lang())))
            }
            _ => self.ui.handle(&event, self.layers(ctx.screen()), ctx).action(),
        };
        match action {
            Some(Action::Type(text)) => self.text = text,
            Some(Action::Note(note)) => self.note = note,
            Some(Action::Color(rgb)) => self.note = format!("colour {rgb:06X}"),
            Some(Action::Show(true)) => self.ui.open(()),
            Some(Action::Show(false)) => self.ui.close_all(),
            Some(Action::Open) => ctx.open_file(TEXT),
            Some(Action::Save) => ctx.save_file("notes.txt", self.text.clone().into_bytes()),
            None => {}
        }
    }

    fn update(&mut self, _dt: Duration, _ctx: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.mark(format_args!("text {}", self.text), Rect::default());
        canvas.text(&self.note, Rect::new(0.0, 500.0, 800.0, 20.0), TextStyle::BODY);
        self.ui.draw(canvas, self.layers(canvas.screen()));
    }

    fn save(&self) -> Saved {
        Saved::default()
    }
}
