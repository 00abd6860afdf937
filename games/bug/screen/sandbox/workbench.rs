//! The field of free play with all that describes it, and the changes that keep them in step.

use super::layout::Layout;
use super::messages;
use crate::games::bug::model::{SIDES, Size};
use crate::games::bug::screen::field::{BlockIntent, FieldIntent, FieldView, Viewport, speech};
use crate::games::bug::screen::notice::LatestNotice;
use crate::games::bug::screen::sounds;
use crate::games::bug::session::{BlockEdit, Edit, Refusal, Sandbox};
use crate::games::bug::strings;
use crate::kit::{Context, Lang, Screen};

/// The texts of the width field (0) and the height field (1), as the player types them.
pub struct SizeForm {
    pub texts: [String; 2],
    /// Why they were last refused, until they are changed.
    pub error: Option<String>,
}

impl SizeForm {
    pub fn showing(size: Size) -> Self {
        Self { texts: [size.width(), size.height()].map(|side| side.to_string()), error: None }
    }

    pub fn set_text(&mut self, side: usize, text: &str) {
        (self.texts[side], self.error) = (text.trim().chars().take(8).collect(), None);
    }

    /// The size that is typed, or what is wrong with it.
    pub fn size(&self, lang: Lang) -> Result<Size, String> {
        let [width, height] = [0, 1].map(|side| self.texts[side].parse().unwrap_or(0));
        let complaint =
            if SIDES.contains(&width) { strings::BAD_HEIGHT } else { strings::BAD_WIDTH };
        Size::new(width, height).ok_or_else(|| complaint.fill(lang, &[SIDES.start(), SIDES.end()]))
    }
}

/// Free play, less its controls and dialogs.
pub struct Workbench {
    pub sandbox: Sandbox,
    pub field: FieldView,
    pub size_form: SizeForm,
    /// Whether the panel should fold away, on a screen where that enlarges the field.
    pub wants_folding: bool,
    pub notice: LatestNotice,
}

/// A read-only look at a workbench, for one event or one picture.
pub struct PanelState<'a> {
    pub sandbox: &'a Sandbox,
    pub size_form: &'a SizeForm,
    pub field: &'a FieldView,
    pub screen: Screen,
    pub layout: Layout,
    pub view: Viewport,
}

impl Workbench {
    pub fn new(sandbox: Sandbox) -> Self {
        Self {
            field: FieldView::new(sandbox.size()),
            size_form: SizeForm::showing(sandbox.size()),
            wants_folding: sandbox.size() == Size::CONTEST,
            sandbox,
            notice: LatestNotice::default(),
        }
    }

    pub fn layout(&self, screen: Screen) -> Layout {
        if self.wants_folding && Layout::gains_by_folding(screen, self.sandbox.size()) {
            Layout::folded(screen)
        } else {
            Layout::with_panel(screen)
        }
    }

    pub fn state(&self, screen: Screen) -> PanelState<'_> {
        let (Self { sandbox, size_form, field, .. }, layout) = (self, self.layout(screen));
        PanelState { sandbox, size_form, field, screen, view: field.viewport(layout.board), layout }
    }

    /// Ends a press on the field, and its undo step.
    pub fn end_stroke(&mut self) {
        self.field.release();
        self.sandbox.end_stroke();
    }

    pub fn act_on_field(&mut self, intent: FieldIntent, ctx: &mut Context) -> Result<(), Refusal> {
        match intent {
            FieldIntent::Toggle { cell, is_held } => {
                self.sandbox.end_stroke();
                let wall = self.sandbox.toggle(cell, ctx)?;
                if !is_held {
                    self.sandbox.end_stroke();
                }
                ctx.announce(speech::toggled(cell, wall, ctx.lang()));
                self.note_painting(wall, ctx);
            }
            FieldIntent::Paint { cells, wall } => {
                if self.sandbox.paint(&cells, wall, ctx)? {
                    self.note_painting(wall, ctx);
                }
            }
            FieldIntent::Block(BlockIntent::Select(block)) => {
                self.sandbox.check_unlocked()?;
                self.sandbox.select(block);
                self.notice.clear();
            }
            FieldIntent::Block(BlockIntent::Move { offset, is_held }) => {
                self.edit_block(BlockEdit::Move(offset), is_held, ctx)?;
            }
            FieldIntent::EndStroke => self.sandbox.end_stroke(),
            FieldIntent::CancelStroke => self.sandbox.cancel_stroke(ctx),
        }
        Ok(())
    }

    pub fn edit_block(
        &mut self,
        edit: BlockEdit,
        is_held: bool,
        ctx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.sandbox.edit_block(edit, ctx)? {
            self.note_painting(!matches!(edit, BlockEdit::Clear), ctx);
        }
        if let Some(block) = self.sandbox.block().filter(|_| !is_held) {
            self.sandbox.end_stroke();
            ctx.announce(messages::block_edited(edit, block, ctx.lang()));
        }
        Ok(())
    }

    fn note_painting(&mut self, wall: bool, ctx: &mut Context) {
        ctx.play(if wall { &sounds::BUILD } else { &sounds::ERASE });
        self.notice.clear();
    }

    /// Changes the whole field, drops whatever described it as it was, and says what was done.
    pub fn edit(&mut self, edit: Edit, ctx: &mut Context) -> Result<(), Refusal> {
        let before = self.sandbox.editor().draft().clone();
        if self.sandbox.edit(edit.clone(), ctx)? {
            self.notice.clear();
        }
        self.fit_to_size();
        if let Some(notice) = messages::edited(&edit, &before, &self.sandbox, ctx.lang()) {
            self.notice.post(notice, ctx);
        }
        Ok(())
    }

    /// Makes the view and the form follow the field's size.
    pub fn fit_to_size(&mut self) {
        let size = self.sandbox.size();
        self.size_form = SizeForm::showing(size);
        if size != self.field.size() {
            self.field.resize(size);
            self.wants_folding = size == Size::CONTEST;
        }
    }
}
