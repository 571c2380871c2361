//! Where the three-way merge of `kubectl apply` would not give what a manifest says. It works on whole objects, which
//! may hold secrets, so only the keys of list entries leave it.

use serde_json::{Value, json};
use whystuck_model::{
    object::{Key, Kind},
    question::{Outcome, Surprise},
};

/// Fields of which an object may have only one. The schema doesn't say.
const ONE_OF: [&[&str]; 3] = [
    &["exec", "httpGet", "tcpSocket", "grpc", "sleep"],
    &["value", "valueFrom"],
    &[
        "configMapKeyRef",
        "secretKeyRef",
        "fieldRef",
        "resourceFieldRef",
    ],
];
/// The field managers that act for a person.
const PEOPLE: [&str; 7] = [
    "kubectl",
    "oc",
    "helm",
    "k9s",
    "Terraform",
    "HashiCorp",
    "before-first-apply",
];
/// Whoever manages one of these fields created the object, and so has added nothing to someone else's.
const FROM_CREATION: [&str; 4] = ["selector", "restartPolicy", "backoffLimit", "schedule"];

/// One place in the three versions of an object.
struct Place<'v> {
    schema: &'v Value,
    wanted: &'v Value,
    applied: &'v Value,
    live: &'v Value,
    /// The same place in the managed fields of each person. `None` if the object has no managed fields.
    by_hand: Option<Vec<&'v Value>>,
    name: String,
    pointer: String,
}

struct Comparison<'v> {
    openapi: &'v Value,
    found: Vec<(String, Outcome)>,
}

fn field<'v>(value: &'v Value, name: &str) -> &'v Value {
    value.get(name).unwrap_or(&Value::Null)
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Compares a manifest with the live object, by the OpenAPI v3 document of their group and version.
pub fn surprises(
    openapi: &Value,
    key: &Key,
    file: &str,
    manifest: &Value,
    live: &Value,
) -> Vec<Surprise> {
    let is_ours = |schema: &&Value| {
        let mut kinds = items(field(schema, "x-kubernetes-group-version-kind")).iter();
        kinds.any(|kind| {
            Kind::new(
                field(kind, "group").as_str().unwrap_or_default(),
                field(kind, "kind").as_str().unwrap_or_default(),
            ) == key.kind
        })
    };
    let schemas = openapi
        .pointer("/components/schemas")
        .and_then(Value::as_object);
    // A custom resource gets a plain JSON merge, which replaces each list whole.
    let is_custom = |name: &String| !name.starts_with("io.k8s.");
    let Some((_, schema)) = schemas
        .into_iter()
        .flatten()
        .find(|(name, schema)| !is_custom(name) && is_ours(schema))
    else {
        return Vec::new();
    };
    let record = live
        .pointer("/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration")
        .and_then(Value::as_str);
    let applied = record
        .and_then(|record| serde_json::from_str(record).ok())
        .unwrap_or_default();
    let is_person = |entry: &&Value| {
        let is_creator = FROM_CREATION.iter().any(|name| {
            entry
                .pointer(&format!("/fieldsV1/f:spec/f:{name}"))
                .is_some()
        });
        is_creator
            || field(entry, "manager")
                .as_str()
                .is_some_and(|name| PEOPLE.contains(&name) || name.starts_with("kubectl-"))
    };
    let by_hand = live.pointer("/metadata/managedFields").map(|all| {
        items(all)
            .iter()
            .filter(is_person)
            .map(|entry| field(entry, "fieldsV1"))
            .collect()
    });
    let mut comparison = Comparison {
        openapi,
        found: Vec::new(),
    };
    comparison.object(
        &Place {
            schema,
            wanted: manifest,
            applied: &applied,
            live,
            by_hand,
            name: String::new(),
            pointer: String::new(),
        },
        false,
    );
    let surprise = |(place, outcome): (String, _)| Surprise {
        key: key.clone(),
        file: file.to_owned(),
        place: place.trim_start_matches('.').to_owned(),
        outcome,
    };
    comparison.found.into_iter().map(surprise).collect()
}

impl<'v> Comparison<'v> {
    fn resolve(&self, schema: &'v Value) -> &'v Value {
        let reference = schema
            .get("$ref")
            .or(schema.pointer("/allOf/0/$ref"))
            .and_then(Value::as_str);
        reference
            .and_then(|reference| self.openapi.pointer(reference.strip_prefix('#')?))
            .unwrap_or(schema)
    }

    fn object(&mut self, at: &Place<'v>, retains_keys: bool) {
        let has = |value: &Value, name: &str| !field(value, name).is_null();
        // A field that the manifest sets to null is removed.
        let stays = |name: &str| {
            has(at.live, name)
                && at.wanted.get(name).is_none()
                && !has(at.applied, name)
                && !retains_keys
        };
        for choices in ONE_OF {
            if let Some((new, old)) = choices
                .iter()
                .find(|name| has(at.wanted, name))
                .zip(choices.iter().find(|name| stays(name)))
            {
                self.found.push((
                    at.name.clone(),
                    Outcome::Collides((*old).to_owned(), (*new).to_owned()),
                ));
            }
        }
        let properties = field(self.resolve(at.schema), "properties");
        for (name, live) in at
            .live
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(name, _)| {
                !at.pointer.is_empty() || !["status", "metadata"].contains(&name.as_str())
            })
        {
            let (schema, wanted, applied) = (
                field(properties, name),
                field(at.wanted, name),
                field(at.applied, name),
            );
            if schema.is_null()
                || at.wanted.get(name).is_some_and(Value::is_null)
                || (wanted.is_null() && retains_keys)
            {
                continue;
            }
            let by_hand = at.by_hand.as_ref().map(|all| {
                all.iter()
                    .filter_map(|fields| fields.get(format!("f:{name}")))
                    .collect()
            });
            let inner = Place {
                schema,
                wanted,
                applied,
                live,
                by_hand,
                name: format!("{}.{name}", at.name),
                pointer: format!("{}/{name}", at.pointer),
            };
            let retains_keys = field(schema, "x-kubernetes-patch-strategy")
                .as_str()
                .is_some_and(|strategy| strategy.contains("retainKeys"));
            match field(schema, "x-kubernetes-patch-merge-key").as_str() {
                Some(key) => self.list(&inner, key, retains_keys),
                None if wanted.is_object() => self.object(&inner, retains_keys),
                None => {}
            }
        }
    }

    fn list(&mut self, at: &Place<'v>, key: &str, retains_keys: bool) {
        let label = |entry: &Value| {
            format!(
                "{key}={}",
                field(entry, key)
                    .as_str()
                    .map_or_else(|| field(entry, key).to_string(), str::to_owned)
            )
        };
        let alike = |list: &'v Value, entry: &Value| {
            items(list)
                .iter()
                .filter(|other| field(other, key) == field(entry, key))
                .collect::<Vec<_>>()
        };
        let owned = |entry: &Value| {
            let is_it = |name: &str| {
                name.strip_prefix("k:")
                    .and_then(|keys| serde_json::from_str(keys).ok())
                    .is_some_and(|keys| field(&keys, key) == field(entry, key))
            };
            let all = at
                .by_hand
                .as_ref()?
                .iter()
                .flat_map(|fields| fields.as_object().into_iter().flatten());
            Some(
                all.filter(|(name, _)| is_it(name))
                    .map(|(_, fields)| fields)
                    .collect::<Vec<_>>(),
            )
        };
        let (mut strays, mut removal, mut clash) = (Vec::new(), Vec::new(), None);
        for (index, live) in items(at.live).iter().enumerate() {
            let (wanted, applied, present) = (
                alike(at.wanted, live),
                alike(at.applied, live),
                alike(at.live, live),
            );
            let is_settled = wanted.len() == present.len()
                && wanted
                    .iter()
                    .zip(&present)
                    .all(|(wanted, live)| is_within(wanted, live));
            match wanted.as_slice() {
                [] if applied.is_empty() && owned(live).is_none_or(|owners| !owners.is_empty()) => {
                    strays.push(label(live));
                    let is_taken = |name: &&str| {
                        items(at.wanted)
                            .iter()
                            .any(|entry| field(entry, "name") == *name)
                    };
                    clash = clash.or(field(live, "name")
                        .as_str()
                        .filter(|name| at.name.ends_with(".ports") && is_taken(name))
                        .map(str::to_owned));
                    let pointer = format!("{}/{index}", at.pointer);
                    removal.splice(
                        ..0,
                        [
                            json!({"op": "test", "path": format!("{pointer}/{key}"), "value": field(live, key)}),
                            json!({"op": "remove", "path": pointer}),
                        ],
                    );
                }
                [] => {}
                [only] if present.len() == 1 && applied.len() <= 1 => {
                    let (name, pointer) = (
                        format!("{}[{}]", at.name, label(live)),
                        format!("{}/{index}", at.pointer),
                    );
                    let applied = applied.first().copied().unwrap_or(&Value::Null);
                    self.object(
                        &Place {
                            schema: field(at.schema, "items"),
                            wanted: only,
                            applied,
                            live,
                            by_hand: owned(live),
                            name,
                            pointer,
                        },
                        retains_keys,
                    );
                }
                _ if is_settled && applied.len() <= wanted.len() => {}
                _ if present
                    .first()
                    .is_some_and(|first| std::ptr::eq(*first, live)) =>
                {
                    self.found
                        .push((at.name.clone(), Outcome::Confused(label(live))))
                }
                _ => {}
            }
        }
        if !strays.is_empty() {
            let is_dropped = at.wanted.is_null() && !at.applied.is_null();
            self.found.push((
                at.name.clone(),
                if is_dropped {
                    Outcome::Dropped(strays)
                } else {
                    let is_needed = at.name == ".spec.ports" || at.name.ends_with(".containers");
                    let removal =
                        (!is_needed || strays.len() < items(at.live).len()).then(|| removal.into());
                    Outcome::Kept {
                        entries: strays,
                        removal,
                        clash,
                    }
                },
            ));
        }
    }
}

/// Whether the live value has everything that the wanted one has. The rest are defaults.
fn is_within(wanted: &Value, live: &Value) -> bool {
    match wanted {
        Value::Object(fields) => fields
            .iter()
            .all(|(name, value)| is_within(value, field(live, name))),
        _ => wanted == live,
    }
}
