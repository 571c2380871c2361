//! The time at the head of a log line, and where its message starts.

use jiff::Timestamp;
use whystuck_model::pattern::Pattern;

static ZONED: Pattern = Pattern::new(
    r"([0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9]{2}:[0-9]{2}:[0-9]{2}(?:\.[0-9]+)?(?:Z|[+-][0-9]{2}:?[0-9]{2}))",
);
static EPOCH: Pattern = Pattern::new(r#""(?:ts|__REALTIME_TIMESTAMP)" ?: ?"?([0-9]{10})"#);
static KLOG: Pattern = Pattern::new(
    r"(?:^|[^A-Za-z])[IWEF]([01][0-9])([0-3][0-9]) ([0-9]{2}:[0-9]{2}:[0-9]{2})\.[0-9]+ +[0-9]+ [A-Za-z0-9_./-]+:[0-9]+\] ",
);
/// Whatever comes before the time of day is the date, in any language.
static LOCAL: Pattern = Pattern::new(r"^(.{3,24}?[0-9]{2}:[0-9]{2}:[0-9]{2})");

/// When a line was logged.
#[derive(Clone, Debug)]
pub enum Stamp {
    Exact(Timestamp),
    /// Without a year or a zone. Guessing them would claim more than the line shows.
    Local(String),
}

/// The line's time, and the line without the prefixes that come before a klog message.
pub fn split(line: &str) -> (Option<Stamp>, &str) {
    let klog = KLOG.captures(line);
    let message = klog
        .as_ref()
        .and_then(|header| line.get(header.get(0)?.end()..))
        .unwrap_or(line);
    // A time within a klog message is about something else, such as the next retry.
    let head = if klog.is_some() {
        line.get(..line.len() - message.len()).unwrap_or_default()
    } else {
        line
    };
    let exact = ZONED.find(head).and_then(|text| text.parse().ok());
    let exact = exact.or_else(|| Timestamp::from_second(EPOCH.find(line)?.parse().ok()?).ok());
    let local = || match klog.as_ref().map(|header| header.extract()) {
        Some((_, [month, day, time])) => Some(format!("{month}-{day} {time}")),
        None => LOCAL.find(line).map(str::to_owned),
    };
    (
        exact
            .map(Stamp::Exact)
            .or_else(|| local().map(Stamp::Local)),
        message,
    )
}
