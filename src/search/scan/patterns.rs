//! The words that a scanner looks for, in a hash table by their prefixes.

use super::Found;
use super::prefix::Prefix;
use crate::words::Letter;

/// With this many buckets for each pattern, most look-ups meet one pattern or none.
const BUCKETS_PER_PATTERN: usize = 3;
/// 2^32 over the golden ratio, the usual multiplier for Fibonacci hashing.
const HASH_MULTIPLIER: u32 = 0x9E37_79B1;

/// A word or its reversal, as it would lie along rising slots.
pub struct ScanPattern {
    pub letters: Box<[Letter]>,
    pub found: Found,
    pub backwards: bool,
    prefix: Prefix,
    /// The bits of a prefix that the pattern is long enough to decide.
    prefix_mask: u32,
}

/// Patterns sorted by bucket. Bucket `b` is `patterns[bucket_starts[b]..bucket_starts[b + 1]]`.
pub struct PatternSet {
    /// Only as much of a prefix is hashed as the shortest pattern has.
    hashed_mask: u32,
    bucket_count: usize,
    bucket_starts: Vec<u32>,
    patterns: Vec<ScanPattern>,
}

impl ScanPattern {
    /// The patterns of a word: two, or one for a palindrome.
    pub fn both_ways(letters: &[Letter], found: Found) -> impl Iterator<Item = Self> {
        let forwards = Self::new(letters.into(), found);
        let backwards = Self { backwards: true, ..Self::new(letters.iter().rev().copied().collect(), found) };
        let backwards = (backwards.letters != forwards.letters).then_some(backwards);
        backwards.into_iter().chain([forwards])
    }

    fn new(letters: Box<[Letter]>, found: Found) -> Self {
        let prefix = Prefix::of(&letters);
        let prefix_mask = Prefix::mask(letters.len());
        Self { letters, found, backwards: false, prefix, prefix_mask }
    }
}

impl PatternSet {
    pub fn new(mut patterns: Vec<ScanPattern>) -> Self {
        let hashed_mask = patterns.iter().fold(Prefix::ALL_BITS, |mask, pattern| mask & pattern.prefix_mask);
        let bucket_count = BUCKETS_PER_PATTERN * patterns.len() + 1;
        let mut set = Self { hashed_mask, bucket_count, bucket_starts: Vec::new(), patterns: Vec::new() };
        // The sort is stable, so that finds at one position come in list order whatever their letters' codes.
        patterns.sort_by_cached_key(|pattern| set.bucket(pattern.prefix));
        for (index, pattern) in (0..).zip(&patterns) {
            set.bucket_starts.resize(set.bucket(pattern.prefix) + 1, index);
        }
        set.bucket_starts.resize(bucket_count + 1, patterns.len() as u32);
        Self { patterns, ..set }
    }

    pub fn patterns(&self) -> &[ScanPattern] {
        &self.patterns
    }

    #[inline]
    fn bucket(&self, prefix: Prefix) -> usize {
        let hash = (prefix.0 & self.hashed_mask).wrapping_mul(HASH_MULTIPLIER);
        ((u64::from(hash) * self.bucket_count as u64) >> 32) as usize
    }

    /// Whether a pattern begins with these letters and goes on. It is taken to be so if they are too few to look up.
    pub fn has_longer(&self, start: &[Letter]) -> bool {
        if self.hashed_mask > Prefix::mask(start.len()) {
            return !self.patterns.is_empty();
        }
        let is_longer =
            |pattern: &ScanPattern| pattern.letters.len() > start.len() && pattern.letters.starts_with(start);
        self.in_bucket(Prefix::of(start)).iter().any(is_longer)
    }

    #[inline]
    fn in_bucket(&self, prefix: Prefix) -> &[ScanPattern] {
        let bucket = self.bucket(prefix);
        &self.patterns[self.bucket_starts[bucket] as usize..self.bucket_starts[bucket + 1] as usize]
    }

    /// The patterns that agree with a prefix.
    #[inline]
    pub fn candidates(&self, prefix: Prefix) -> impl Iterator<Item = &ScanPattern> {
        self.in_bucket(prefix)
            .iter()
            .filter(move |pattern| prefix.0 & pattern.prefix_mask == pattern.prefix.0)
    }
}
