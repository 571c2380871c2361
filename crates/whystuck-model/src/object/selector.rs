//! Label selectors, in the API's form and in kubectl's.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::meta::Labels;

/// A label selector. The empty one matches everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct LabelSelector {
    #[serde(skip_serializing_if = "Labels::is_empty")]
    match_labels: Labels,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    match_expressions: Vec<Requirement>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
struct Requirement {
    key: String,
    operator: Operator,
    #[serde(default)]
    values: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
enum Operator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

impl LabelSelector {
    /// Whether it matches everything.
    pub fn is_empty(&self) -> bool {
        self.match_labels.is_empty() && self.match_expressions.is_empty()
    }

    /// Whether it selects an object with these labels.
    pub fn matches(&self, labels: &Labels) -> bool {
        self.match_labels
            .iter()
            .all(|(key, value)| labels.get(key) == Some(value))
            && self.match_expressions.iter().all(|requirement| {
                let value = labels.get(&requirement.key);
                let listed = value.is_some_and(|value| requirement.values.contains(value));
                match requirement.operator {
                    Operator::In => listed,
                    Operator::NotIn => !listed,
                    Operator::Exists => value.is_some(),
                    Operator::DoesNotExist => value.is_none(),
                }
            })
    }
}

impl From<Labels> for LabelSelector {
    fn from(match_labels: Labels) -> Self {
        Self {
            match_labels,
            match_expressions: Vec::new(),
        }
    }
}

impl fmt::Display for LabelSelector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let equalities = self
            .match_labels
            .iter()
            .map(|(key, value)| format!("{key}={value}"));
        let expressions = self.match_expressions.iter().map(
            |Requirement {
                 key,
                 operator,
                 values,
             }| match operator {
                Operator::In => format!("{key} in ({})", values.join(",")),
                Operator::NotIn => format!("{key} notin ({})", values.join(",")),
                Operator::Exists => key.clone(),
                Operator::DoesNotExist => format!("!{key}"),
            },
        );
        f.write_str(&equalities.chain(expressions).collect::<Vec<_>>().join(","))
    }
}

/// A term of a label selector that can't be understood.
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a label requirement; use key=value, key!=value, key, !key, or key in (a,b)")]
pub struct BadSelector(String);

impl FromStr for LabelSelector {
    type Err = BadSelector;

    fn from_str(text: &str) -> Result<Self, BadSelector> {
        let mut in_set = false;
        let terms = text.split(move |c| {
            in_set = (in_set || c == '(') && c != ')';
            c == ',' && !in_set
        });
        let match_expressions = terms
            .map(str::trim)
            .filter(|term| !term.is_empty())
            .map(|term| requirement(term).ok_or_else(|| BadSelector(term.to_owned())))
            .collect::<Result<_, _>>()?;
        Ok(Self {
            match_labels: Labels::new(),
            match_expressions,
        })
    }
}

fn requirement(term: &str) -> Option<Requirement> {
    let (key, operator, values) = if let Some((head, set)) = term.split_once('(') {
        let (key, word) = head.trim().split_once(char::is_whitespace)?;
        let operator = match word.trim() {
            "in" => Operator::In,
            "notin" => Operator::NotIn,
            _ => return None,
        };
        (key, operator, set.strip_suffix(')')?.split(',').collect())
    } else if let Some((key, value)) = term.split_once("!=") {
        (key, Operator::NotIn, vec![value])
    } else if let Some((key, value)) = term.split_once("==").or_else(|| term.split_once('=')) {
        (key, Operator::In, vec![value])
    } else if let Some(key) = term.strip_prefix('!') {
        (key, Operator::DoesNotExist, Vec::new())
    } else {
        (term, Operator::Exists, Vec::new())
    };
    let word = |text: &str| {
        let text = text.trim();
        text.chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c))
            .then(|| text.to_owned())
    };
    let key = word(key).filter(|key| !key.is_empty())?;
    Some(Requirement {
        key,
        operator,
        values: values.into_iter().map(word).collect::<Option<_>>()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn selectors_mean_what_they_mean_to_kubectl() {
        let labels = Labels::from([("app".into(), "web".into()), ("tier".into(), "a".into())]);
        for (text, expected) in [
            ("", true),
            ("app=web, tier in (a, b)", true),
            ("app==web,!gone,env!=prod,tier", true),
            ("tier notin (a)", false),
            ("env in (prod)", false),
            ("!app", false),
        ] {
            let selector: LabelSelector = text.parse().unwrap();
            assert_eq!(selector.matches(&labels), expected, "{text}");
            assert_eq!(
                selector.to_string().parse::<LabelSelector>().unwrap(),
                selector
            );
        }
        for text in ["=x", "a in (b", "a b", "a within (b)"] {
            assert!(text.parse::<LabelSelector>().is_err(), "{text}");
        }
    }
}
