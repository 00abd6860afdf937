//! Adding our changes to those that another copy has stored.

/// A struct whose fields are merged one by one, so that two copies can each change another.
macro_rules! merge_settings {
    ($ours:ident, $before:ident, $theirs:ident: $($name:ident)*) => {
        Self { $($name: crate::kit::merge_setting(&$ours.$name, &$before.$name, $theirs.$name)),* }
    };
}
pub(super) use merge_settings;

/// The value of whichever copy changed it. If both did, `both` decides.
pub fn merge_value<T: PartialEq>(ours: T, before: T, theirs: T, both: impl FnOnce(T, T) -> T) -> T {
    if ours == before {
        theirs
    } else if theirs == before {
        ours
    } else {
        both(ours, theirs)
    }
}

/// Merges lists whose items are told apart by `is_same`.
///
/// An item that one copy removed stays removed, unless the other changed it. `both` gets ours, the
/// earlier one and theirs, for an item that both copies have.
pub fn merge_list<T: Clone + PartialEq>(
    [ours, before, theirs]: [&[T]; 3],
    is_same: fn(&T, &T) -> bool,
    both: fn(&T, Option<&T>, &T) -> T,
) -> Vec<T> {
    let find = |list: &[T], item: &T| list.iter().position(|other| is_same(item, other));
    let mut merged = Vec::new();
    for their in theirs {
        let earlier = find(before, their).map(|index| &before[index]);
        match find(ours, their) {
            Some(index) => merged.push(both(&ours[index], earlier, their)),
            None if earlier != Some(their) => merged.push(their.clone()),
            None => {}
        }
    }
    let only_ours = ours.iter().filter(|our| find(theirs, our).is_none() && !before.contains(our));
    merged.extend(only_ours.cloned());
    merged
}
