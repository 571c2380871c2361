//! Durations on the command line.

use std::time::Duration;

use jiff::SignedDuration;

/// A duration as kubectl takes it. A bare number is seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 86400);
    let parsed = text
        .parse()
        .map(Duration::from_secs)
        .ok()
        .or_else(|| text.parse::<SignedDuration>().ok()?.try_into().ok());
    parsed
        .filter(|&duration| duration <= YEAR)
        .ok_or_else(|| "give a duration of up to a year, such as 30s, 5m or 1h30m".to_owned())
}
