//! Records a cause as an Event on the object that it holds.

use http::Method;
use serde_json::json;
use whystuck_model::{
    cause::CauseId,
    evidence::Failure,
    object::Kind,
    own_events::{self, CAUSE_ANNOTATION, LABEL},
    phrase,
    report::Subject,
};

use crate::api::{Call, Cluster, JSON};

/// One Event. There is one for each reporter, UID and cause, however often it is recorded.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The object.
    pub subject: Subject,
    /// The cause's identifier.
    pub cause: CauseId,
    /// The cause in one sentence, or `None` once it is over.
    pub summary: Option<String>,
    /// The node on which it was seen, if an agent saw it.
    pub node: Option<String>,
}

/// A message may have 1024 bytes.
fn fit(message: &str) -> String {
    let message = phrase::printable(message);
    phrase::clip(&message, if message.is_ascii() { 1000 } else { 250 })
}

impl Cluster {
    /// Creates or updates an Event. One that its object's namespace refuses goes into `home`.
    pub async fn record(&self, notice: &Notice, home: &str) -> Result<(), Failure> {
        let Notice {
            subject,
            cause,
            summary,
            node,
        } = notice;
        let key = subject.key();
        let reporter = if node.is_some() {
            own_events::AGENT
        } else {
            own_events::WATCHER
        };
        let name = format!(
            "{reporter}.{}.{cause}",
            subject.uid.as_deref().unwrap_or_default()
        );
        let reason: String = cause
            .as_str()
            .split('-')
            .flat_map(|word| {
                word.chars()
                    .take(1)
                    .flat_map(char::to_uppercase)
                    .chain(word.chars().skip(1))
            })
            .collect();
        let now = self.now();
        let news = match summary {
            Some(summary) => {
                json!({"type": "Warning", "reason": reason, "message": fit(&format!("{cause}: {summary}"))})
            }
            None => {
                json!({"type": "Normal", "reason": "Recovered", "message": format!("{cause} is over")})
            }
        };
        let resource = self.resource(&key.kind)?;
        let version = resource.versions.first().map_or("v1", String::as_str);
        // The API takes an Event about a cluster-scoped object only in `default`, unless it names a namespace.
        let own = key
            .namespace
            .as_deref()
            .or((key.kind == Kind::NAMESPACE).then_some(key.name.as_str()));
        let mut event = json!({
            "metadata": {"name": name, "labels": {LABEL.0: LABEL.1}, "annotations": {CAUSE_ANNOTATION: cause}},
            "involvedObject": {"apiVersion": format!("{}/{version}", key.kind.group).trim_start_matches('/'), "kind": key.kind.name, "namespace": own, "name": key.name, "uid": subject.uid},
            "source": {"component": reporter, "host": node},
            "reportingComponent": reporter,
            "reportingInstance": node.as_deref().unwrap_or(reporter),
            "action": "Diagnose",
            "eventTime": now.strftime("%Y-%m-%dT%H:%M:%S%.6fZ").to_string(),
            "count": 1,
        });
        let mut patch = news;
        if let (Some(whole), Some(news)) = (event.as_object_mut(), patch.as_object_mut()) {
            news.insert(
                "lastTimestamp".to_owned(),
                whystuck_model::time::stamp(now).into(),
            );
            whole.extend(news.clone());
        }
        let mut result = Ok(());
        for namespace in [own.unwrap_or("default"), home] {
            let path = self.path(&Kind::EVENT.in_namespace(namespace, &name))?;
            result = match self
                .send(Call::write(
                    Method::PATCH,
                    &path,
                    "application/merge-patch+json",
                    &patch,
                ))
                .await
            {
                Err(Failure::Refused { code: 404, .. }) if summary.is_some() => {
                    self.send(Call::write(
                        Method::POST,
                        path.trim_end_matches(&name).trim_end_matches('/'),
                        JSON,
                        &event,
                    ))
                    .await
                }
                result => result,
            }
            .map(drop);
            if !matches!(
                result,
                Err(Failure::Refused {
                    code: 403 | 404,
                    ..
                })
            ) {
                break;
            }
        }
        // An Event that has expired needs no superseding.
        result.or_else(|failure| {
            if summary.is_none() && matches!(failure, Failure::Refused { code: 404, .. }) {
                Ok(())
            } else {
                Err(failure)
            }
        })
    }
}
