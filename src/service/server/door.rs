//! Joining, and signing in and out.

use std::net::IpAddr;
use std::time::Instant;

use sha2::{Digest, Sha256};

use super::guesses::{GuessTarget, Guesses};
use super::names::NameFault;
use super::refusal::Refusal;
use crate::diagnostic::{AddContext, Diagnostic};
use crate::scores::PlayerName;
use crate::service::codes::{CodeHash, PersonalCode};
use crate::service::protocol::{Joined, Membership, Profile, SignIn, new_secret};
use crate::store::{Account, PlayerId, Store};

/// The player whose token it is.
pub fn token_holder(store: &Store, token: &str) -> Result<PlayerId, Refusal> {
    let holder = store.token_holder(&Sha256::digest(token))?.ok_or(Refusal::NoToken)?;
    if holder.is_banned {
        return Err(Refusal::Banned);
    }
    Ok(holder.player)
}

pub struct Door<'a> {
    pub store: &'a Store,
    pub guesses: &'a mut Guesses,
}

impl Door<'_> {
    /// `verdict` says whether the name is allowed. A player who has already joined keeps their name regardless.
    pub fn join(
        &self,
        name: &PlayerName,
        token: String,
        verdict: Result<(), NameFault>,
    ) -> Result<Joined, Refusal> {
        let token_hash = Sha256::digest(&token);
        self.store.write(|| {
            let holder = self.store.token_holder(&token_hash)?.map(|holder| holder.player);
            let (name, code) = match self.store.account_named(name)? {
                Some(account) if holder == Some(account.player) => (
                    account.name,
                    account.code_hash.and_then(|hash| CodeHash(hash).recover(token.as_bytes())),
                ),
                _ => {
                    verdict.map_err(Refusal::NameNotAllowed)?;
                    if self.store.name_like(name, None)?.is_some() {
                        return Err(Refusal::NameTaken(name.clone()));
                    }
                    if holder.is_some() {
                        return Err(Refusal::Conflict("that token is another name's".into()));
                    }
                    let (code, hash) =
                        PersonalCode::for_secret(token.as_bytes()).map_err(Diagnostic::from)?;
                    self.store.add_token(self.store.add_account(name, &hash.0)?, &token_hash)?;
                    (name.to_string(), Some(code))
                }
            };
            Ok(Joined { member: Membership { name, token }, code: code.map(|code| code.to_string()) })
        })
    }

    pub fn sign_in(&mut self, SignIn { name, code }: SignIn, address: IpAddr) -> Result<Membership, Refusal> {
        let name: PlayerName = name.parse().map_err(Refusal::invalid)?;
        // One transaction, so that a code which is being replaced cannot leave a token behind.
        self.store.write(|| {
            let account = self.store.account_typed_as(&name)?;
            let hash = account.as_ref().and_then(|account| account.code_hash.clone()).map(CodeHash);
            let is_right = hash.as_ref().is_some_and(|hash| hash.accepts(&code));
            let target =
                hash.map_or_else(|| GuessTarget::Nobody(name.key()), |hash| GuessTarget::CodeHash(hash.0));
            self.guesses.judge(target, address, is_right, Instant::now())?;
            let account = account.ok_or(Refusal::WrongCode)?;
            if account.is_banned {
                return Err(Refusal::Banned);
            }
            let token = new_secret()?;
            self.store.add_token(account.player, &Sha256::digest(&token))?;
            Ok(Membership { name: account.name, token })
        })
    }

    /// A token that is already forgotten is not an error, so this can be sent twice.
    pub fn sign_out(&self, token: &str) -> Result<(), Refusal> {
        Ok(self.store.forget_token(&Sha256::digest(token))?)
    }

    fn account(&self, player: PlayerId) -> Result<Account, Refusal> {
        self.store.account(player)?.ok_or(Refusal::NoToken)
    }

    pub fn profile(&self, player: PlayerId) -> Result<Profile, Refusal> {
        let account = self.account(player)?;
        Ok(Profile { name: account.name, has_code: account.code_hash.is_some() })
    }

    /// Only the operator replaces a code, or whoever found a device signed in could take the name for good.
    pub fn first_code(&self, player: PlayerId) -> Result<PersonalCode, Refusal> {
        self.store.write(|| {
            if self.account(player)?.code_hash.is_some() {
                return Err(Refusal::Conflict("you have a code already".into()));
            }
            let (code, hash) = PersonalCode::random().context("cannot make a code")?;
            self.store.set_code(player, &hash.0)?;
            Ok(code)
        })
    }
}
