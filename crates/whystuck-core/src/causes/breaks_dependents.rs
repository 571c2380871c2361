use super::{Cause, Gate, webhook_blocking};
use crate::{
    evidence::{Filter, Query},
    hold::Hold,
    inquiry::Inquiry,
    object::{
        ApiService, Crd, Key, Kind, LabelSelector, Object, Pod, Service, ServiceReference, View, Volume, Workload,
    },
    pattern::Pattern,
    phrase::{self, kubectl},
    report::{Confidence, Remedy},
    trace::{catalogue, controller, owners},
};

static DRIVER: Pattern = Pattern::new(r"/kubelet/(?:csi-)?plugins/([^/]+)");

pub static CAUSE: Cause = Cause {
    id: "breaks-dependents",
    title: "The deletion would take away something that other objects need",
    manual: "A webhook or an APIService outlives its backend, and then refuses requests or holds every terminating \
        namespace. A CNI or CSI plugin is needed to stop each pod that it serves. An operator is needed to remove its \
        finalizers.

        whystuck looks for these among everything that the deletion would take with it.",
    advice: "remove what depends on it first, and the thing itself last",
    avoid: None,
    signatures: &[],
    gate: Gate::Cost,
    check,
};

fn check(cx: &Inquiry<'_>, object: &Object, _: &[Hold]) -> Vec<Hold> {
    let workload = object.view::<Workload>();
    let is_top = |owner: &crate::object::OwnerReference| !cx.is_doomed(&owners::key(cx, object, owner));
    let mut holds = backends(cx, object);
    if let Some(workload) = workload.filter(|_| object.meta.controller().is_none_or(is_top)) {
        holds.extend(node_plugin(cx, workload).into_iter().chain(operator(cx, object)));
    }
    holds
}

fn hold(confidence: Confidence, dependent: &Key, summary: String) -> Hold {
    let remedy =
        Remedy::manual("delete-first", format!("delete {dependent} first"), Some(kubectl("delete", dependent, &[])));
    Hold::new(&CAUSE, confidence, dependent, summary).remedy(remedy)
}

/// Whether a Service would be left with no pod, and this object is one of the last.
fn is_last_of(cx: &Inquiry<'_>, pod: &Object, service: &Key) -> bool {
    // A pod whose owner stays is replaced.
    let is_lost = |pod: &Object| {
        cx.is_doomed(&pod.key) && pod.meta.controller().is_none_or(|owner| cx.is_doomed(&owners::key(cx, pod, owner)))
    };
    if pod.key.kind != Kind::POD || pod.key.namespace != service.namespace || cx.is_doomed(service) || !is_lost(pod) {
        return false;
    }
    let selector = cx.get::<Service>(service).found().map(|service| LabelSelector::from(service.spec.selector.clone()));
    selector.filter(|selector| !selector.is_empty() && selector.matches(&pod.meta.labels)).is_some_and(|selector| {
        cx.list(Query::all(Kind::POD).within(service.namespace.as_deref()).labelled(selector).metadata())
            .items
            .into_iter()
            .all(is_lost)
    })
}

fn backends(cx: &Inquiry<'_>, object: &Object) -> Vec<Hold> {
    if object.key.kind != Kind::SERVICE && object.key.kind != Kind::POD {
        return Vec::new();
    }
    let callers = cx.once("callers".to_owned(), || {
        let mut all: Vec<(Key, ServiceReference, String)> = Vec::new();
        for hook in webhook_blocking::all(cx).filter(|hook| hook.webhook.fails_closed()) {
            let effect = format!("webhook {} would refuse every request that it matches", hook.webhook.name);
            all.extend(
                hook.webhook
                    .client_config
                    .service
                    .clone()
                    .map(|service| (hook.configuration.key.clone(), service, effect)),
            );
        }
        for api in cx.list_of::<ApiService>(Query::all(Kind::API_SERVICE)).items {
            all.extend(api.spec.service.clone().map(|service| {
                (
                    api.key.clone(),
                    service,
                    format!("{} would be unavailable, and hold every terminating namespace", api.key),
                )
            }));
        }
        for crd in cx.list_of::<Crd>(Query::all(Kind::CRD)).items {
            let service =
                crd.spec.conversion.webhook.as_ref().and_then(|webhook| webhook.client_config.service.clone());
            all.extend(service.map(|service| {
                (
                    crd.key.clone(),
                    service,
                    format!("objects of {} could no longer be converted, listed or deleted", crd.key),
                )
            }));
        }
        all
    });
    let broken = callers.iter().filter(|(caller, service, _)| {
        !cx.is_doomed(caller) && (service.key() == object.key || is_last_of(cx, object, &service.key()))
    });
    broken
        .map(|(caller, service, effect)| {
            let hold =
                hold(Confidence::Confirmed, caller, format!("without the backend of {}, {effect}", service.key()));
            // Deleting a CRD would take its objects with it.
            let keep =
                Remedy::manual("keep-backend", "keep the conversion webhook for as long as the CRD has objects", None);
            if caller.kind == Kind::CRD { Hold { remedies: vec![keep], ..hold } } else { hold }
        })
        .collect()
}

/// A CNI or CSI plugin, known by the folders of the node that it mounts.
fn node_plugin(cx: &Inquiry<'_>, workload: View<'_, Workload>) -> Option<Hold> {
    let paths: Vec<_> = workload
        .spec
        .template
        .spec
        .volumes
        .iter()
        .filter_map(|volume| Some(volume.host_path.as_ref()?.path.as_str()))
        .collect();
    let (role, users): (_, Vec<Key>) = if paths.iter().any(|path| path.contains("/plugins_registry")) {
        let driver = paths.iter().find_map(|path| DRIVER.find(path));
        let volumes = cx.list_of::<Volume>(Query::all(Kind::VOLUME)).items;
        let has_named =
            |name: &str| volumes.iter().any(|volume| volume.spec.csi.as_ref().is_some_and(|csi| csi.driver == name));
        let driver = driver.filter(|name| name.contains('.') || has_named(name));
        let is_served = |volume: &&View<'_, Volume>| {
            volume.spec.csi.as_ref().is_some_and(|csi| driver.is_none_or(|name| name == csi.driver))
        };
        let claims: Vec<_> =
            volumes.iter().filter(is_served).filter_map(|volume| volume.spec.claim_ref.as_ref()).collect();
        let pods = claims.iter().flat_map(|claim| {
            let pods = cx.list_of::<Pod>(Query::all(Kind::POD).within(claim.namespace.as_deref())).items.into_iter();
            pods.filter(|pod| !pod.is_finished() && pod.claims().any(|(_, name)| name == claim.name))
        });
        (
            format!("the node plugin of CSI driver {}", driver.unwrap_or("(unnamed)")),
            pods.map(|pod| pod.key.clone()).collect(),
        )
    } else if paths.iter().any(|path| path.contains("/cni/net.d") || path.contains("/cni/bin")) {
        let pods = cx.list_of::<Pod>(Query::all(Kind::POD)).items.into_iter();
        (
            "a CNI plugin".to_owned(),
            pods.filter(|pod| !pod.spec.host_network && !pod.is_finished() && pod.spec.node_name.is_some())
                .map(|pod| pod.key.clone())
                .collect(),
        )
    } else {
        return None;
    };
    let summary = format!(
        "{} looks like {role}, without which {} can't stop: {}",
        workload.key,
        phrase::count(users.len(), "pod"),
        phrase::list(&users, 3)
    );
    let advice = format!("stop the pods that need {} first, and wait until they are gone", workload.key);
    (!users.is_empty()).then(|| {
        Hold::new(&CAUSE, Confidence::Likely, workload.key, summary).remedy(Remedy::manual(
            "delete-first",
            advice,
            None,
        ))
    })
}

/// A controller whose finalizers are on objects that stay.
fn operator(cx: &Inquiry<'_>, workload: &Object) -> Option<Hold> {
    let is_custom = |name: &&String| catalogue::entry(name).is_none_or(|entry| entry.runs == catalogue::Runs::Workload);
    let finalized = cx.in_passing(|| {
        cx.list_every_kind(None, |kind| (kind != Kind::EVENT).then(|| Query::all(kind).filter(Filter::Finalized)))
    });
    let others = finalized.items.into_iter().filter(|object| !cx.is_doomed(&object.key));
    let needs_it = |object: &&Object| {
        object
            .meta
            .finalizers
            .iter()
            .filter(is_custom)
            .map(|name| controller::of_listed(cx, object, name))
            .any(|health| health.workload.iter().chain(&health.candidates).any(|key| *key == workload.key))
    };
    let left: Vec<_> = others.filter(needs_it).map(|object| &object.key).collect();
    let summary =
        format!("without {}, nothing would remove its finalizers from {}", workload.key, phrase::list(&left, 3));
    let advice =
        format!("if they are to go too, delete the objects of {} first, and wait until they are gone", workload.key);
    (!left.is_empty()).then(|| {
        Hold::new(&CAUSE, Confidence::Likely, &workload.key, summary).remedy(Remedy::manual(
            "delete-first",
            advice,
            None,
        ))
    })
}
