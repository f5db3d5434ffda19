//! Reads a database behind the program's back, and denies it room.

use std::process::Command;

use rusqlite::Connection;
use rusqlite::types::Value;

use super::Home;

/// A line for each row, in sorted order.
pub fn rows(connection: &Connection, sql: &str) -> Vec<String> {
    let show = |value| match value {
        Value::Null => "NULL".to_owned(),
        Value::Integer(number) => number.to_string(),
        Value::Real(number) => number.to_string(),
        Value::Text(text) => text,
        Value::Blob(bytes) => hex(&bytes),
    };
    let mut statement = connection.prepare(sql).unwrap();
    let columns = statement.column_count();
    let line =
        |row: &rusqlite::Row| Ok(Vec::from_iter((0..columns).map(|at| show(row.get_unwrap(at)))).join("|"));
    let mut lines = Vec::from_iter(statement.query_map([], line).unwrap().map(Result::unwrap));
    lines.sort();
    lines
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The version, the schema and every row.
pub fn contents(connection: &Connection) -> String {
    let mut lines = rows(connection, "PRAGMA user_version");
    lines.extend(rows(connection, "SELECT name, sql FROM sqlite_schema"));
    for table in rows(connection, "SELECT name FROM sqlite_schema WHERE type = 'table'") {
        lines.extend(rows(connection, &format!("SELECT '{table}', * FROM {table}")));
    }
    lines.join("\n")
}

/// A limit on the size of files fails writes as a full disk does, once its signal is ignored.
pub fn with_room(home: &Home, blocks: u32, arguments: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}"));
    shell.arg(home.command("").get_program()).current_dir(home.path("."));
    shell.env_clear().envs(home.environment.clone());
    shell
}
