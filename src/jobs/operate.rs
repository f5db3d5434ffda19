//! What the operator of a score server does to its database.

use super::Context;
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::scores::{PlayerName, Venue};

#[derive(Debug, thiserror::Error)]
pub enum NotOnServer {
    #[error("the server's boards have no score {0}")]
    Score(i64),
    #[error("nobody called \"{0}\" has joined")]
    Player(PlayerName),
    #[error("the database has no puzzle {0}")]
    Puzzle(PuzzleId),
}

diagnose! { NotOnServer,
    Self::Score(_) => failure!("no_such_score"; command!(Scores, " ", Server, " URL"), " shows the IDs"),
    Self::Player(_) | Self::Puzzle(_) =>
        failure!("not_on_server"; "check that ", Db, " names the server's database"),
}

/// Makes the server's database if there is none, and says so.
pub fn make_database_if_missing(context: &Context) -> Result<()> {
    let path = context.database_path()?;
    if !path.exists() {
        context.store()?;
        // A mistyped name, or the wrong user's default, would otherwise pass for the server's database.
        context.warning(warning!("new_database", "Made a new database, {}", path.display();
            "if the server has one already, name it with ", Db));
    }
    Ok(())
}

pub fn strike_score(context: &Context, score: i64) -> Result<()> {
    if !context.store_or_empty()?.strike_score(score)? {
        return Err(NotOnServer::Score(score).into());
    }
    Ok(())
}

/// Bars a player and strikes their scores. Says how many those were.
pub fn ban(context: &Context, name: &PlayerName) -> Result<usize> {
    let store = context.store_or_empty()?;
    let player = store.player(Venue::Server, &name.key())?;
    store.ban(player.ok_or_else(|| NotOnServer::Player(name.clone()))?)
}
