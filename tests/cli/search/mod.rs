//! `search generate` and `search check`.
