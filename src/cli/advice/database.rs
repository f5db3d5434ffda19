//! Advice on the database.

use super::{Advice, Exit, Finder, find};
use crate::jobs::backup::CannotBackUp;
use crate::referee::CannotResume;
use crate::store::{DatabaseError, Fault, Record};

pub(super) const FINDERS: &[Finder] = &[find::<CannotResume>, find::<CannotBackUp>, find::<DatabaseError>];

impl Advice for CannotResume {
    fn advice(&self) -> Option<String> {
        Some("add --restart to begin it again".into())
    }
}

impl Advice for CannotBackUp {
    fn advice(&self) -> Option<String> {
        Some("name another file to write; --db names the database to copy".into())
    }
}

impl Advice for DatabaseError {
    fn advice(&self) -> Option<String> {
        way_out(&self.fault).map(String::from)
    }

    fn exit(&self) -> Exit {
        if matches!(self.fault, Fault::Interrupted) { Exit::Interrupted } else { Exit::Failure }
    }
}

fn way_out(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::Interrupted => return None,
        Fault::NoCopy { cause, .. } => return way_out(cause),
        Fault::Missing | Fault::Foreign | Fault::Other(_) => "--db names another",
        Fault::Newer => "upgrade wordyard, or name another with --db",
        Fault::Locked => "end that program and try again, or name another with --db",
        Fault::ReadOnly | Fault::NoAccess => "allow writing to it and its folder, or name another with --db",
        Fault::DiskFull | Fault::WriteFailed => {
            "make room and try again, or name one on another disk with --db"
        }
        Fault::DamagedRecord(Record::Puzzle(_)) => "save or publish it again, from its file or its seed",
        Fault::Damaged(_) | Fault::DamagedRecord(_) => {
            "move it and any -wal file beside it away, and then put a backup in its place or start afresh, \
             or name another with --db"
        }
    })
}
