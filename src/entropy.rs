//! Randomness from the operating system. Everything else that is random follows from a seed.

use rand::TryRng;
use rand::rngs::SysRng;

#[derive(Debug, thiserror::Error)]
#[error("the system gave no random numbers")]
pub struct NoEntropy;

/// Bytes that nobody can predict.
pub fn secret_bytes<const N: usize>() -> Result<[u8; N], NoEntropy> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| NoEntropy)?;
    Ok(bytes)
}

/// A new seed of nine digits, which is short enough to type.
pub fn fresh_seed() -> Result<String, NoEntropy> {
    let number = u64::from_le_bytes(secret_bytes()?);
    Ok((100_000_000 + number % 900_000_000).to_string())
}
