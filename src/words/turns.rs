//! Several lists that take turns through a batch: the first has puzzle 1, the second puzzle 2, and so on round.

use std::collections::HashMap;

use super::{Repeats, Turn, WordList, WordSpec};

/// Something for each list, such as what makes its puzzles. There is always at least one.
pub struct Turns<T>(Vec<T>);

impl<T> Turns<T> {
    /// Calls `prepare` with a spec for each of the lists.
    pub fn new<E>(spec: WordSpec, mut prepare: impl FnMut(WordSpec) -> Result<T, E>) -> Result<Self, E> {
        let mut lists = vec![spec.list];
        lists.extend(spec.later_lists);
        if spec.repeats == Repeats::Never && lists.len() > 1 {
            share_out_common_words(&mut lists);
        }
        let count = lists.len() as u64;
        let mut prepared = Vec::new();
        for (position, list) in (0..).zip(lists) {
            prepared.push(prepare(WordSpec {
                list,
                later_lists: Vec::new(),
                turn: Turn { position, lists: count },
                pick: spec.pick,
                repeats: spec.repeats,
                blocked: spec.blocked.clone(),
                excluded: spec.excluded.clone(),
            })?);
        }
        Ok(Self(prepared))
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }

    /// The one for puzzle `number`, counted from 1.
    pub fn get(&self, number: u64) -> &T {
        &self.0[(number.saturating_sub(1) % self.0.len() as u64) as usize]
    }
}

/// Leaves a word that several lists have in only one of them: the one that has the fewest words so far.
fn share_out_common_words(lists: &mut [WordList]) {
    let mut answers: Vec<Vec<String>> = Vec::new();
    let mut holders: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, list) in lists.iter().enumerate() {
        answers.push(list.entries.iter().map(|entry| list.language.spelled(&entry.text)).collect());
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
    for (index, list) in lists.iter_mut().enumerate() {
        let mut is_kept = answers[index].iter().map(|answer| holders[answer] == [index]);
        list.entries.retain(|_| is_kept.next() == Some(true));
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
