//! Which workload is a finalizer's controller. Resemblance is kept apart from proof, since only proof may lead to a change.

use std::collections::HashSet;

use whystuck_knowledge::KnownFinalizer;
use whystuck_model::{
    evidence::Query,
    object::{Key, Kind, Object, ResourceRule, Role, RoleBinding, View, Workload},
};

use crate::inquiry::Inquiry;

/// What the workloads of a cluster show about one finalizer.
pub enum Identified<'e> {
    /// This workload is its controller.
    Proven(View<'e, Workload>),
    /// Each of these is shown to be a controller of such objects, and nothing singles one out.
    Several(Vec<View<'e, Workload>>),
    /// These only look like it.
    Resembled(Vec<View<'e, Workload>>),
    Nothing,
}

/// Words that say nothing about which product a name belongs to.
const GENERIC: &str = "manager controller controllers operator main app apps server agent kubectl helm finalizer finalizers \
    example com org net dev k8s kubernetes kube unknown python curl kopf system node java client";

/// Field managers that apply other people's manifests, finalizers included.
const APPLIERS: [&str; 7] = [
    "argocd",
    "kustomize-controller",
    "helm-controller",
    "kapp",
    "fleetagent",
    "terraform",
    "pulumi",
];

/// The labels that say which program a pod runs.
const PROGRAM_LABELS: [&str; 4] = ["app.kubernetes.io/name", "app", "k8s-app", "name"];

/// Who added a finalizer, unless that name could be any program's.
pub fn telling_manager<'o>(
    inquiry: &Inquiry<'_>,
    object: &'o Object,
    finalizer: &str,
) -> Option<&'o str> {
    let manager = object.meta.finalizer_managers.get(finalizer)?;
    let is_listed = inquiry
        .knowledge
        .finalizer(finalizer)
        .is_some_and(|entry| !entry.is_extra && entry.workloads.contains(manager));
    let is_applier = APPLIERS.iter().any(|applier| manager.starts_with(applier)) && !is_listed;
    (!words(manager).is_empty() && !manager.starts_with("kubectl") && !is_applier)
        .then_some(manager)
}

pub fn identify<'e>(
    inquiry: &Inquiry<'e>,
    object: &Object,
    finalizer: &str,
    all: &[View<'e, Workload>],
) -> Identified<'e> {
    if all.is_empty() {
        return Identified::Nothing;
    }
    let entry = inquiry.knowledge.finalizer(finalizer);
    let manager = telling_manager(inquiry, object, finalizer);
    let rights = Rights::to_write(inquiry, object);
    let those = |test: &dyn Fn(View<'e, Workload>) -> bool| -> Vec<_> {
        all.iter()
            .copied()
            .filter(|&workload| test(workload))
            .collect()
    };
    let is_manager = |workload: View<'_, Workload>| Some(workload.key.name.as_str()) == manager;
    let is_listed =
        |workload: View<'_, Workload>| entry.is_some_and(|entry| is_in_catalogue(entry, workload));
    let has_rights = |workload: View<'_, Workload>| {
        // Every workload that names no account has `default`, so its rights single none out.
        account(workload).name != "default" && rights.named.contains(&account(workload))
    };

    // Two proofs that agree single a workload out from others that have only one.
    let count = |workload| {
        [
            is_manager(workload),
            is_listed(workload),
            has_rights(workload),
        ]
        .map(usize::from)
    };
    let mut proven = those(&|workload| count(workload).iter().sum::<usize>() >= 2);
    let any_proof = those(&|workload| count(workload).contains(&1));
    // A stopped one beside another that runs may be its retired predecessor.
    let is_running = |workload: &View<'_, Workload>| workload.ready() > 0;
    if proven.is_empty() || (!proven.iter().any(is_running) && any_proof.iter().any(is_running)) {
        proven = any_proof;
    }
    match proven.as_slice() {
        [only] => return Identified::Proven(*only),
        [_, ..] => return Identified::Several(proven),
        [] => {}
    }

    let clues = words(&format!(
        "{} {}",
        finalizer.split('/').next().unwrap_or_default(),
        object.key.kind.group
    ));
    let listed = entry
        .map(|entry| entry.workloads.as_slice())
        .unwrap_or_default();
    let added_by = object
        .meta
        .finalizer_managers
        .get(finalizer)
        .map(String::as_str);
    let resembled = those(&|workload| {
        let name = &workload.key.name;
        let is_named_alike = ["operator", "controller", "manager"]
            .iter()
            .any(|role| name.contains(role))
            && words(name).iter().any(|word| clues.contains(word));
        let is_shared_name = |own: &str| {
            added_by == Some(own) && !["manager", "main", "controller", "operator"].contains(&own)
        };
        is_named_alike
            || [&rights.wildcard, &rights.named]
                .iter()
                .any(|accounts| accounts.contains(&account(workload)))
            || names(workload).any(|own| {
                is_shared_name(own) || listed.iter().any(|word| own.contains(word.as_str()))
            })
    });
    if resembled.is_empty() {
        Identified::Nothing
    } else {
        Identified::Resembled(resembled)
    }
}

fn is_in_catalogue(entry: &KnownFinalizer, workload: View<'_, Workload>) -> bool {
    let labels = &workload.spec.template.metadata.labels;
    let labelled = PROGRAM_LABELS
        .iter()
        .filter_map(|key| labels.get(*key))
        .map(String::as_str);
    images(workload)
        .chain(labelled)
        .any(|name| entry.exact.iter().any(|exact| exact == name))
}

/// The names of a workload's images, without their registries and tags.
fn images(workload: View<'_, Workload>) -> impl Iterator<Item = &str> {
    let containers = workload.body.spec.template.spec.containers.iter();
    containers.filter_map(|container| container.image.rsplit('/').next()?.split([':', '@']).next())
}

/// A workload's name, and the names of its containers and their images.
fn names(workload: View<'_, Workload>) -> impl Iterator<Item = &str> {
    let containers = workload
        .body
        .spec
        .template
        .spec
        .containers
        .iter()
        .map(|container| container.name.as_str());
    std::iter::once(workload.key.name.as_str())
        .chain(containers)
        .chain(images(workload))
}

/// The telling words of a name.
fn words(name: &str) -> Vec<String> {
    let all = name
        .split(|c: char| !c.is_ascii_alphanumeric())
        .map(str::to_lowercase);
    all.filter(|word| {
        word.len() > 2
            && !GENERIC
                .split_ascii_whitespace()
                .any(|generic| generic == word)
    })
    .collect()
}

fn account(workload: View<'_, Workload>) -> Key {
    let name = workload
        .spec
        .template
        .spec
        .service_account_name
        .as_deref()
        .unwrap_or("default");
    workload.key.sibling(Kind::SERVICE_ACCOUNT, name)
}

/// The service accounts that may write a custom resource, by a rule that names its group.
#[derive(Default)]
struct Rights {
    /// The rule names the resource too.
    named: HashSet<Key>,
    /// The rule is for every resource of the group.
    wildcard: HashSet<Key>,
}

impl Rights {
    fn to_write(inquiry: &Inquiry<'_>, object: &Object) -> Self {
        let mut rights = Self::default();
        let kind = &object.key.kind;
        // Many programs may write Kubernetes' own kinds.
        let is_custom =
            kind.group.contains('.') && !kind.is_built_in() && kind.group != "networking.k8s.io";
        let Some(resource) = inquiry.resource(kind).found() else {
            return rights;
        };
        if !is_custom {
            return rights;
        }
        let own = ["", "/finalizers", "/status"]
            .map(|subresource| format!("{}{subresource}", resource.plural));
        let writes = |rule: &&ResourceRule| {
            rule.api_groups.iter().any(|group| *group == kind.group)
                && rule
                    .verbs
                    .iter()
                    .any(|verb| matches!(verb.as_str(), "update" | "patch" | "*"))
                && (rule.resource_names.is_empty()
                    || rule.resource_names.contains(&object.key.name))
        };
        let mut roles = inquiry
            .list_of::<Role>(Query::all(Kind::CLUSTER_ROLE))
            .items;
        let mut bindings = inquiry
            .list_of::<RoleBinding>(Query::all(Kind::CLUSTER_ROLE_BINDING))
            .items;
        if let Some(namespace) = object.key.namespace.as_deref() {
            roles.extend(
                inquiry
                    .list_of(Query::all(Kind::ROLE).within(Some(namespace)))
                    .items,
            );
            bindings.extend(
                inquiry
                    .list_of(Query::all(Kind::ROLE_BINDING).within(Some(namespace)))
                    .items,
            );
        }
        // Operators add their kinds to these two roles, which are for people.
        for role in roles
            .iter()
            .filter(|role| !matches!(role.key.name.as_str(), "admin" | "edit"))
        {
            let resources: Vec<_> = role
                .rules
                .iter()
                .filter(writes)
                .flat_map(|rule| &rule.resources)
                .collect();
            let accounts = if resources.iter().any(|name| own.contains(name)) {
                &mut rights.named
            } else if resources.iter().any(|name| name.starts_with('*')) {
                &mut rights.wildcard
            } else {
                continue;
            };
            for binding in &bindings {
                if binding.role_ref.name == role.key.name
                    && binding.role_ref.kind == role.key.kind.name
                {
                    accounts.extend(accounts_of(*binding));
                }
            }
        }
        rights
    }
}

fn accounts_of(binding: View<'_, RoleBinding>) -> impl Iterator<Item = Key> {
    let accounts = binding
        .body
        .subjects
        .iter()
        .filter(|subject| subject.kind == "ServiceAccount");
    accounts.filter_map(move |subject| {
        let namespace = subject
            .namespace
            .as_ref()
            .or(binding.key.namespace.as_ref())?;
        Some(Kind::SERVICE_ACCOUNT.in_namespace(namespace, &subject.name))
    })
}
