//! The entries of a list, shared by all that use it.

use std::any::Any;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Entry;

/// Clones share the entries and whatever is derived from them, until one of the clones is changed. So a book whose
/// chapters draw on one large theme holds it once, and sorts it once.
#[derive(Clone, Debug, Default)]
pub struct Entries(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    entries: Vec<Entry>,
    /// Each is a [`Derived`].
    derived: Mutex<Vec<Arc<dyn Any + Send + Sync>>>,
}

struct Derived<K, T> {
    key: K,
    value: OnceLock<T>,
}

impl Entries {
    /// The entries to change. They are copied first if they are shared.
    pub fn to_mut(&mut self) -> &mut Vec<Entry> {
        let shared = Arc::make_mut(&mut self.0);
        shared.derived = Mutex::default();
        &mut shared.entries
    }

    /// What `derive` makes of the entries. It is called once for each key and type of result, so the key must hold all
    /// else that it depends on. The result must not hold a clone of `self`, which would then never be freed.
    pub fn derived<K, T>(&self, key: K, derive: impl FnOnce(&[Entry]) -> T) -> T
    where
        K: PartialEq + Send + Sync + 'static,
        T: Clone + Send + Sync + 'static,
    {
        self.slot_for(key).value.get_or_init(|| derive(self)).clone()
    }

    fn slot_for<K, T>(&self, key: K) -> Arc<Derived<K, T>>
    where
        K: PartialEq + Send + Sync + 'static,
        T: Send + Sync + 'static,
    {
        let mut slots = self.0.derived.lock().unwrap_or_else(PoisonError::into_inner);
        let mut of_this_type = slots.iter().filter_map(|slot| slot.clone().downcast::<Derived<K, T>>().ok());
        of_this_type.find(|slot| slot.key == key).unwrap_or_else(|| {
            let slot = Arc::new(Derived { key, value: OnceLock::new() });
            slots.push(slot.clone());
            slot
        })
    }

    /// Keeps the entries that pass a test, which `key` names. Clones that apply the same test share the result.
    pub fn keep<K: PartialEq + Send + Sync + 'static>(&mut self, key: K, passes: impl Fn(&Entry) -> bool) {
        if Arc::strong_count(&self.0) == 1 {
            return self.to_mut().retain(passes);
        }
        let fewer: Option<Self> = self.derived(key, |entries| {
            let passing = || entries.iter().filter(|entry| passes(entry)).cloned().collect();
            (!entries.iter().all(&passes)).then(passing)
        });
        if let Some(fewer) = fewer {
            *self = fewer;
        }
    }

    pub fn keep_clued(&mut self) {
        self.keep("clued", |entry| !entry.clues.is_empty());
    }

    /// Each character of the entries that are not all ASCII, once. These show which scripts the list is in.
    pub fn characters_beyond_ascii(&self) -> String {
        self.derived("characters", |entries| {
            let texts = entries.iter().map(|entry| &entry.text).filter(|text| !text.is_ascii());
            let mut characters = BTreeSet::new();
            characters.extend(texts.flat_map(|text| text.chars()));
            characters.into_iter().collect()
        })
    }

    /// Changes the entries that need it. If none does, they stay shared.
    pub fn change(&mut self, is_needed: impl Fn(&Entry) -> bool, change: impl FnMut(&mut Entry)) {
        if self.iter().any(&is_needed) {
            self.to_mut().iter_mut().filter(|entry| is_needed(entry)).for_each(change);
        }
    }
}

/// A copy is made in order to be changed, so it starts with nothing derived.
impl Clone for Shared {
    fn clone(&self) -> Self {
        Self { entries: self.entries.clone(), derived: Mutex::default() }
    }
}

impl Deref for Entries {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0.entries
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self[..] == other[..]
    }
}

impl From<Vec<Entry>> for Entries {
    fn from(entries: Vec<Entry>) -> Self {
        Self(Arc::new(Shared { entries, derived: Mutex::default() }))
    }
}

impl FromIterator<Entry> for Entries {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        Vec::from_iter(entries).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pets() -> Entries {
        ["cat", "horse", "dog"].map(Entry::new).into_iter().collect()
    }

    #[test]
    fn clones_share_what_is_derived_until_one_is_changed() {
        let mut first = pets();
        let mut second = first.clone();
        assert_eq!(first.derived("count", <[Entry]>::len), 3);
        assert_eq!(second.derived("count", |_| 0_usize), 3);
        assert_eq!(second.derived("other", |_| 0_usize), 0);

        second.to_mut().pop();
        assert_eq!([&first, &second].map(|it| it.derived("count", <[Entry]>::len)), [3, 2]);
        first.to_mut().clear();
        assert_eq!(first.derived("count", <[Entry]>::len), 0);
    }

    #[test]
    fn clones_that_keep_the_same_entries_share_them() {
        let all = pets();
        let up_to = |length: usize| {
            let mut kept = all.clone();
            kept.keep(length, |entry| entry.text.len() <= length);
            kept
        };
        assert_eq!([2, 3, 5].map(|length| up_to(length).len()), [0, 2, 3]);
        assert_eq!(up_to(3).as_ptr(), up_to(3).as_ptr());
        assert_eq!(up_to(5).as_ptr(), all.as_ptr());
    }
}
