//! Spider's own text.

crate::phrases! {
    /// A patience's name.
    NAME = "Spider";
    SUMMARY = "Sort two packs into runs of one suit";
    BLURB = "In one, two or four suits";
}
