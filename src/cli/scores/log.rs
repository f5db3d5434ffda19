//! A server's log, which goes to standard error.

use std::fmt;

use serde_json::{Map, Value};
use tracing::field::{Field, Visit};
use tracing::{Event, Subscriber};
use tracing_subscriber::filter::LevelFilter;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use crate::cli::standard_error::{self, Level};
use crate::words::text::defused;

pub fn start(is_quiet: bool) {
    let level = if is_quiet { LevelFilter::WARN } else { LevelFilter::INFO };
    if standard_error::is_json() {
        tracing_subscriber::registry().with(level).with(JsonLog).init();
    } else {
        tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_max_level(level)
            .with_target(false)
            .log_internal_errors(false)
            .init();
    }
}

struct JsonLog;

impl<S: Subscriber> Layer<S> for JsonLog {
    fn on_event(&self, event: &Event, _: Context<S>) {
        let mut fields = Fields::default();
        event.record(&mut fields);
        let Fields(mut fields) = fields;
        let message = fields.shift_remove("message");
        let (level, diagnostic) = match (*event.metadata().level(), message.as_ref().and_then(Value::as_str))
        {
            // Only a request is logged with no message.
            (_, None) => (Level::Notice, notice!("request", "a request was answered")),
            (tracing::Level::ERROR, Some(text)) => (Level::Error, failure!("server_error", "{text}")),
            (tracing::Level::WARN, Some(text)) => (Level::Warning, warning!("server_warning", "{text}")),
            (_, Some(text)) => (Level::Notice, notice!("server_notice", "{text}")),
        };
        fields.insert("time".into(), jiff::Timestamp::now().to_string().into());
        standard_error::report_with(level, &diagnostic, fields);
    }
}

#[derive(Default)]
struct Fields(Map<String, Value>);

impl Visit for Fields {
    fn record_u64(&mut self, field: &Field, value: u64) {
        self.0.insert(field.name().into(), value.into());
    }

    fn record_u128(&mut self, field: &Field, value: u128) {
        self.record_u64(field, value.try_into().unwrap_or(u64::MAX));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.0.insert(field.name().into(), defused(value).to_string().into());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.record_str(field, &format!("{value:?}"));
    }
}
