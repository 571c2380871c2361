//! Evaluates the CEL expressions of admission rules, as far as an object's metadata allows.
//!
//! Whatever the evidence lacks is left out of the variables. An expression that depends on it then fails, and its
//! result is unknown rather than guessed.

use std::rc::Rc;

use cel::{Context, Env, Program};
use serde_json::{Map, Value, json};
use whystuck_model::{
    object::{Expression, Object, WITHHELD},
    pattern::Pattern,
};

use super::request::{Operation, Request};
use crate::inquiry::Inquiry;

/// A presence test or optional access would take a field that is not kept for one that is not set.
static PROBES_UNKEPT: Pattern = Pattern::new(
    r"has\(\s*(?:oldObject|object|namespaceObject|request|variables)(?:\.(\w+)|\.metadata\.(\w+))\s*\)|(?:oldObject|[oO]bject|request|variables)\.\?(\w+)",
);
const KEPT: [&str; 10] = [
    "metadata",
    "name",
    "namespace",
    "uid",
    "labels",
    "annotations",
    "finalizers",
    "ownerReferences",
    "deletionTimestamp",
    "dryRun",
];

/// The variables of one request.
pub struct Variables<'a, 'e> {
    inquiry: &'a Inquiry<'e>,
    request: &'a Request<'a>,
    variables: Map<String, Value>,
}

impl<'a, 'e> Variables<'a, 'e> {
    pub fn new(
        inquiry: &'a Inquiry<'e>,
        request: &'a Request<'a>,
        definitions: &[Expression],
    ) -> Self {
        let mut scope = Self {
            inquiry,
            request,
            variables: Map::new(),
        };
        for Expression {
            name, expression, ..
        } in definitions
        {
            if let (Some(name), Some(value)) =
                (name, scope.evaluate(expression).as_ref().and_then(to_json))
            {
                scope.variables.insert(name.clone(), value);
            }
        }
        scope
    }

    /// The truth of an expression, if it can be told.
    pub fn test(&self, expression: &str) -> Option<bool> {
        match self.evaluate(expression)? {
            cel::Value::Bool(truth) => Some(truth),
            _ => None,
        }
    }

    /// Whether all the conditions hold, if that can be told.
    pub fn all(&self, conditions: &[Expression]) -> Option<bool> {
        let results: Vec<_> = conditions
            .iter()
            .map(|condition| self.test(&condition.expression))
            .collect();
        if results.contains(&Some(false)) {
            Some(false)
        } else {
            results.iter().all(Option::is_some).then_some(true)
        }
    }

    fn evaluate(&self, expression: &str) -> Option<cel::Value> {
        let program = compile(self.inquiry, expression);
        let program = program.as_ref().as_ref()?;
        let Request {
            object, operation, ..
        } = self.request;
        let reads_withheld = |object: &Object| {
            object
                .meta
                .annotations
                .iter()
                .any(|(key, value)| value == WITHHELD && expression.contains(key.as_str()))
        };
        if reads_withheld(object) || expression.contains(whystuck_model::redact::MARK) {
            return None;
        }
        let mut context = Context::default();
        let old = describe(object);
        let mut new = if *operation == Operation::Delete {
            Value::Null
        } else {
            old.clone()
        };
        if let Some(finalizers) = new.pointer_mut("/metadata/finalizers") {
            *finalizers = json!([]);
        }
        let mut variables = vec![("request", self.describe_request())];
        // An eviction's object is not the pod, so it stays unknown.
        if *operation != Operation::Create {
            variables.extend([("oldObject", old), ("object", new)]);
        }
        variables.push(("variables", self.variables.clone().into()));
        if expression.contains("namespaceObject") {
            let namespace = self
                .request
                .namespace(self.inquiry)
                .filter(|namespace| !reads_withheld(namespace));
            variables.extend(namespace.map(|namespace| ("namespaceObject", describe(namespace))));
        }
        for (name, value) in variables {
            context.add_variable(name, value).ok()?;
        }
        program.execute(&context).ok()
    }

    fn describe_request(&self) -> Value {
        let Request {
            object,
            operation,
            subresource,
            node,
        } = self.request;
        let kind = &object.key.kind;
        let mut request = Map::from_iter([
            ("operation".to_owned(), json!(operation.to_string())),
            ("name".to_owned(), json!(object.key.name)),
            (
                "namespace".to_owned(),
                json!(object.key.namespace.as_deref().unwrap_or_default()),
            ),
            (
                "kind".to_owned(),
                json!({"group": kind.group, "kind": kind.name}),
            ),
            ("subResource".to_owned(), json!(subresource)),
            ("dryRun".to_owned(), json!(false)),
        ]);
        if let Some(resource) = self.inquiry.resource(kind).found() {
            request.insert(
                "resource".to_owned(),
                json!({"group": kind.group, "resource": resource.plural}),
            );
        }
        if let Some(node) = node {
            let user = json!({"username": format!("system:node:{node}"), "groups": ["system:nodes", "system:authenticated"]});
            request.insert("userInfo".to_owned(), user);
        }
        request.into()
    }
}

fn compile(inquiry: &Inquiry<'_>, expression: &str) -> Rc<Option<Program>> {
    inquiry.once(expression.to_owned(), || {
        let mut probed = PROBES_UNKEPT.regex().captures_iter(expression);
        let blind = probed.any(|groups| {
            groups
                .iter()
                .skip(1)
                .flatten()
                .any(|field| !KEPT.contains(&field.as_str()))
        });
        // The parser recurses, so depth is bounded by bounding the length.
        if blind || expression.len() > 2000 {
            return None;
        }
        Env::stdlib()
            .with_optional_support(true)
            .compile(expression)
            .ok()
    })
}

fn describe(object: &Object) -> Value {
    let meta = &object.meta;
    let fields = [
        ("name", json!(meta.name)),
        ("namespace", json!(meta.namespace)),
        ("uid", json!(meta.uid)),
        ("labels", json!(meta.labels)),
        ("annotations", json!(meta.annotations)),
        ("finalizers", json!(meta.finalizers)),
        ("ownerReferences", json!(meta.owner_references)),
        ("deletionTimestamp", json!(meta.deletion_timestamp)),
    ];
    let is_set = |value: &Value| ![Value::Null, json!([]), json!({})].contains(value);
    let metadata: Map<_, _> = fields
        .into_iter()
        .filter(|(_, value)| is_set(value))
        .map(|(k, v)| (k.to_owned(), v))
        .collect();
    json!({"kind": object.key.kind.name, "metadata": metadata})
}

/// Only plain values pass between variables: a map could be a partial object, and hide what it lacks.
fn to_json(value: &cel::Value) -> Option<Value> {
    match value {
        cel::Value::Bool(truth) => Some(json!(truth)),
        cel::Value::Int(number) => Some(json!(number)),
        cel::Value::String(text) => Some(json!(text.as_str())),
        cel::Value::List(items) => items.iter().map(to_json).collect(),
        cel::Value::Map(map)
            if map
                .map
                .values()
                .all(|value| matches!(value, cel::Value::String(_))) =>
        {
            map.map
                .iter()
                .map(|(key, value)| Some((key.to_string(), to_json(value)?)))
                .collect()
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use whystuck_model::{
        evidence::Evidence,
        object::{Detail, Kind},
    };

    #[test]
    fn an_expression_is_decided_only_by_what_is_known() {
        let meta =
            json!({"name": "a", "labels": {"keep": "yes"}, "annotations": {"db-password": "x"}});
        let object =
            Object::decode(&Kind::CONFIG_MAP, json!({"metadata": meta}), Detail::Full).unwrap();
        let evidence = Evidence::default();
        let inquiry = Inquiry::new(
            &evidence,
            Default::default(),
            jiff::Timestamp::UNIX_EPOCH,
            0,
        );
        let request = Request {
            object: &object,
            operation: Operation::Delete,
            subresource: "",
            node: None,
        };
        let labels = Expression {
            name: Some("labels".into()),
            expression: "oldObject.metadata.labels".into(),
            message: None,
        };
        let scope = Variables::new(&inquiry, &request, &[labels]);
        for (expression, expected) in [
            ("false", Some(false)),
            (
                "!has(oldObject.metadata.labels) || !('keep' in oldObject.metadata.labels)",
                Some(false),
            ),
            (
                "oldObject.metadata.?labels.?other.orValue('') != 'yes'",
                Some(true),
            ),
            ("variables.labels['keep'] == 'yes'", Some(true)),
            (
                "request.dryRun || has(oldObject.metadata.deletionTimestamp)",
                Some(false),
            ),
            (
                "request.userInfo.username == 'admin' || request.operation == 'DELETE'",
                Some(true),
            ),
            ("request.userInfo.username == 'admin'", None),
            ("!has(oldObject.data)", None),
            ("oldObject.?data.?lock.orValue('') == ''", None),
            ("oldObject.metadata.annotations['db-password'] == 'x'", None),
            ("authorizer.path('/x').check('get').allowed()", None),
            ("((( '", None),
        ] {
            assert_eq!(scope.test(expression), expected, "{expression}");
        }
    }
}
