//! Several lists that take turns through a batch: the first has puzzle 1, the second puzzle 2, and so on round.

use std::collections::{HashMap, HashSet};

use super::{Accents, Language, Lengths, Repeats, Turn, WordList, WordSpec};

/// Something for each list, such as what makes its puzzles. There is always at least one.
pub struct Turns<T>(Vec<T>);

impl<T> Turns<T> {
    /// Calls `prepare` with a spec for each of the lists.
    pub fn new<E>(mut spec: WordSpec, mut prepare: impl FnMut(WordSpec) -> Result<T, E>) -> Result<Self, E> {
        let articles = spec.articles;
        spec.lists_mut().for_each(|list| list.part_entries(articles));
        if let Some(lengths) = spec.lengths.filter(|_| spec.is_pool()) {
            spec.lists_mut().for_each(|list| list.keep_lengths(lengths));
        }
        let mut lists = vec![std::mem::replace(&mut spec.list, WordList::given(Vec::new()))];
        lists.append(&mut spec.later_lists);
        if spec.repeats == Repeats::Never {
            share_out(&mut lists, &spec.excluded, None);
        }
        let count = lists.len() as u64;
        let mut prepared = Vec::new();
        for (position, list) in (0..).zip(lists) {
            let turn = if count == 1 { spec.turn } else { Turn::new(position, count) };
            prepared.push(prepare(WordSpec { list, turn, ..spec.clone() })?);
        }
        Ok(Self(prepared))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    /// The one for puzzle `number`, counted from 1.
    pub fn get(&self, number: u64) -> &T {
        &self.0[self.index_of(number)]
    }

    pub fn get_mut(&mut self, number: u64) -> &mut T {
        let index = self.index_of(number);
        &mut self.0[index]
    }

    fn index_of(&self, number: u64) -> usize {
        (number.saturating_sub(1) % self.0.len() as u64) as usize
    }
}

/// Leaves a word or a saying that several lists have in only one of them. Words that cannot be drawn go first, so that
/// they count as no list's share.
pub fn share_out(lists: &mut [WordList], excluded: &[String], lengths: Option<Lengths>) {
    if lists.len() < 2 {
        return;
    }
    let mut excluded_answers: HashMap<_, HashSet<String>> = HashMap::new();
    for list in lists.iter_mut() {
        let language = list.language;
        let spell_all = || excluded.iter().flat_map(|text| language.answers_for(text)).collect();
        let excluded = excluded_answers
            .entry((language.tag(), language.accents() == Accents::Keep))
            .or_insert_with(spell_all);
        list.entries
            .to_mut()
            .retain(|entry| excluded.is_empty() || !excluded.contains(&language.spelled(&entry.text)));
        if let Some(lengths) = lengths {
            list.keep_lengths(lengths);
        }
    }
    share(lists.iter_mut().map(|list| (list.language, list.entries.to_mut())).collect(), |entry| &entry.text);
    share(lists.iter_mut().map(|list| (list.language, &mut list.sayings)).collect(), |saying| saying);
}

/// An item that several lists have stays in the one that has the fewest so far.
fn share<T>(lists: Vec<(Language, &mut Vec<T>)>, text_of: impl Fn(&T) -> &str) {
    let mut answers: Vec<Vec<String>> = Vec::new();
    let mut holders: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, (language, items)) in lists.iter().enumerate() {
        answers.push(items.iter().map(|item| language.spelled(text_of(item))).collect());
        for answer in &answers[index] {
            holders.entry(answer.clone()).or_default().push(index);
        }
    }
    let unshared = |own: &Vec<String>| own.iter().filter(|&answer| holders[answer].len() == 1).count();
    let mut counts: Vec<usize> = answers.iter().map(unshared).collect();
    for answer in answers.iter().flatten() {
        if let Some(holders) = holders.get_mut(answer)
            && holders.len() > 1
        {
            holders.sort_by_key(|&index| counts[index]);
            holders.truncate(1);
            counts[holders[0]] += 1;
        }
    }
    for (index, (_, items)) in lists.into_iter().enumerate() {
        let mut is_kept = answers[index].iter().map(|answer| holders[answer] == [index]);
        items.retain(|_| is_kept.next() == Some(true));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three_lists(repeats: Repeats) -> Turns<WordSpec> {
        let list = |words: &str| WordSpec::of_words(words.split(' ')).list;
        let later_lists = vec![list("Cat hen"), list("ant bee dog")];
        let spec = WordSpec { later_lists, repeats, ..WordSpec::new(list("cat dog fox owl")) };
        Turns::new(spec, Ok::<_, ()>).unwrap()
    }

    #[test]
    fn lists_take_turns_and_count_their_own_puzzles() {
        let turns = three_lists(Repeats::Allowed);
        assert_eq!([1, 2, 3, 4].map(|number| turns.get(number).list.entries.len()), [4, 2, 3, 4]);
        assert_eq!([1, 2, 3].map(|number| turns.get(number).turn.count_up_to(5)), [2, 2, 1]);
        assert!(turns.get(2).turn.takes(5) && !turns.get(2).turn.takes(4));
    }

    #[test]
    fn without_repeats_a_common_word_stays_in_the_smallest_list() {
        let turns = three_lists(Repeats::Never);
        let words = |number| Vec::from_iter(turns.get(number).list.entries.iter().map(|it| it.text.as_str()));
        assert_eq!([1, 2, 3].map(words), [vec!["dog", "fox", "owl"], vec!["Cat", "hen"], vec!["ant", "bee"]]);
    }
}
