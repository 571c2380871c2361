//! The Helm release, Argo CD application or Flux object that an object came from.

use whystuck_model::{
    action::{Action, Change},
    command::command,
    evidence::Query,
    object::{Custom, Kind, Object},
    report::{Confidence, Remedy},
};

use crate::inquiry::{Inquiry, Lookup};

/// Where an object came from.
pub struct Source {
    /// Such as `Helm release shop/gitlab`.
    pub name: String,
    /// Its part in bringing the object back, to follow the name.
    pub effect: &'static str,
    /// `None` if it puts the object back only when someone tells it to.
    pub restores: Option<Confidence>,
    /// What stops it from doing so for now.
    pub pause: Option<Action>,
    pub remedy: Remedy,
}

/// Every source that has left its mark on the object, the most active first.
pub fn sources(inquiry: &Inquiry<'_>, object: &Object) -> Vec<Source> {
    let mut sources: Vec<_> = [
        flux(
            inquiry,
            object,
            "kustomize.toolkit.fluxcd.io",
            "Kustomization",
        ),
        flux(inquiry, object, "helm.toolkit.fluxcd.io", "HelmRelease"),
        argo(inquiry, object),
        helm(object),
    ]
    .into_iter()
    .flatten()
    .collect();
    sources.sort_by_key(|source| source.restores.is_none());
    sources
}

fn helm(object: &Object) -> Option<Source> {
    let meta = &object.meta;
    let label = |key: &str| meta.labels.get(key).map(String::as_str);
    let is_helms = matches!(
        label("app.kubernetes.io/managed-by").or(label("heritage")),
        Some("Helm" | "Tiller")
    );
    let by_label = || {
        if is_helms {
            label("app.kubernetes.io/instance").or(label("release"))
        } else {
            None
        }
    };
    let release = meta
        .annotation("meta.helm.sh/release-name")
        .or_else(by_label)?;
    let namespace = meta
        .annotation("meta.helm.sh/release-namespace")
        .or(meta.namespace.as_deref());
    let status = ["helm", "status"]
        .into_iter()
        .chain(namespace.into_iter().flat_map(|name| ["-n", name]))
        .chain(["--", release]);
    let advice = format!(
        "take it out of Helm release {release}, or uninstall that release if it is no longer wanted"
    );
    Some(Source {
        name: format!("Helm release {release}"),
        effect: match meta.annotation("helm.sh/hook") {
            Some(_) => "ran it as a hook, and runs it again on the next install or upgrade",
            None => "creates it again on the next upgrade, but not before",
        },
        restores: None,
        pause: None,
        remedy: Remedy::manual("change-release", advice, Some(command(status))),
    })
}

fn flux(inquiry: &Inquiry<'_>, object: &Object, group: &str, kind: &str) -> Option<Source> {
    let label = |key: &str| object.meta.labels.get(&format!("{group}/{key}"));
    let key = Kind::new(group, kind).in_namespace(label("namespace")?, label("name")?);
    let ignored = object.meta.annotation(&format!("{group}/reconcile")) == Some("disabled");
    let found = inquiry.get::<Custom>(&key);
    let (effect, restores) = match found {
        _ if ignored => ("is told to leave it alone", None),
        Lookup::Found(source) if source.spec.suspend || source.meta.is_deleting() => {
            ("is suspended or being deleted", None)
        }
        // A HelmRelease puts objects back only with drift detection, which is off by default.
        Lookup::Found(_) if kind == "HelmRelease" => (
            "restores it on the next upgrade, or at once with drift detection",
            Some(Confidence::Possible),
        ),
        Lookup::Found(_) => (
            "applies it again at its next interval",
            Some(Confidence::Confirmed),
        ),
        Lookup::Absent if inquiry.resource(&key.kind).found().is_some() => {
            ("no longer exists", None)
        }
        _ => (
            "may apply it again, from this cluster or another",
            Some(Confidence::Likely),
        ),
    };
    Some(Source {
        name: format!("Flux {key}"),
        effect,
        restores,
        pause: match (found.found(), restores) {
            (Some(source), Some(_)) => Some(Action::on(source.object, Change::Suspend)),
            _ => None,
        },
        remedy: Remedy::manual(
            "change-source",
            format!("remove {} from the source of {key}", object.key),
            None,
        ),
    })
}

fn argo(inquiry: &Inquiry<'_>, object: &Object) -> Option<Source> {
    // The id names the object that Argo CD applied. Controllers copy annotations, so it may be on others too.
    let own = |id: &&str| {
        id.ends_with(&format!("/{}", object.key.name))
            && id.contains(&format!("/{}:", object.key.kind.name))
    };
    let tracked = object
        .meta
        .annotation("argocd.argoproj.io/tracking-id")
        .filter(own)
        .and_then(|id| id.split(':').next());
    let certain = tracked.or_else(|| {
        object
            .meta
            .labels
            .get("argocd.argoproj.io/instance")
            .map(String::as_str)
    });
    let name = certain.or_else(|| {
        object
            .meta
            .labels
            .get("app.kubernetes.io/instance")
            .map(String::as_str)
    })?;
    let name = name.rsplit(['_', '/']).next().unwrap_or(name);

    let kind = Kind::new("argoproj.io", "Application");
    let is_here = inquiry.resource(&kind).found().is_some();
    let applications =
        inquiry.optional(|| is_here.then(|| inquiry.list_of::<Custom>(Query::all(kind))));
    let application = applications
        .iter()
        .flat_map(|all| &all.items)
        .find(|application| application.key.name == name);
    let automated = application.map(|application| application.spec.sync_policy.automated.as_ref());
    let (effect, restores) = match automated {
        Some(Some(sync)) if sync.self_heal && sync.enabled != Some(false) => (
            "has self-heal on, and restores it",
            Some(if certain.is_some() {
                Confidence::Confirmed
            } else {
                Confidence::Likely
            }),
        ),
        Some(_) => ("restores it on the next sync, but not before", None),
        None if certain.is_none() => return None,
        None if applications.as_ref().is_some_and(|all| all.complete) => {
            ("no longer exists in this cluster", None)
        }
        None => (
            "restores it on the next sync, or at once with self-heal",
            Some(Confidence::Likely),
        ),
    };
    let advice = format!(
        "remove {} from the source of application {name}, or turn its self-heal off",
        object.key
    );
    Some(Source {
        name: format!("Argo CD application {name}"),
        effect,
        restores,
        pause: None,
        remedy: Remedy::manual(
            "change-source",
            advice,
            Some(command(["argocd", "app", "get", "--", name])),
        ),
    })
}

impl Source {
    /// The remedy that pauses this source, and then makes the changes of another.
    pub fn pause_then(&self, next: Remedy) -> Option<Remedy> {
        let actions = std::iter::once(self.pause.clone()?)
            .chain(next.actions)
            .collect();
        let summary = format!(
            "suspend {}, which stops all its updates, and {}",
            self.name, next.summary
        );
        Some(Remedy::new("suspend-source", next.risk, summary, actions))
    }
}
