//! Services, their endpoints, and the APIs served through them.

use serde::{Deserialize, Serialize};

use super::{
    kind::{Key, Kind},
    meta::{Conditions, Labels},
    pod::Present,
};

/// A field that takes a number or a word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum IntOrString {
    /// A port number or a count.
    Int(i64),
    /// A port name or a percentage.
    String(String),
}

impl std::fmt::Display for IntOrString {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Int(number) => number.fmt(f),
            Self::String(word) => word.fmt(f),
        }
    }
}

shapes! {
    struct Service {
        spec: ServiceSpec,
    }

    struct ServiceSpec {
        #[serde(rename = "type")]
        exposure: Option<String>,
        selector: Labels,
        ports: Vec<ServicePort>,
        external_name: Option<String>,
    }

    struct ServicePort {
        name: String,
        port: i64,
        target_port: Option<IntOrString>,
    }

    struct EndpointSlice {
        endpoints: Vec<Endpoint>,
        ports: Vec<ServicePort>,
    }

    struct Endpoint {
        conditions: EndpointConditions,
    }

    struct EndpointConditions {
        ready: Option<bool>,
    }

    struct Endpoints {
        subsets: Vec<EndpointSubset>,
    }

    struct EndpointSubset {
        addresses: Vec<Present>,
        ports: Vec<ServicePort>,
    }

    /// Where the API server sends a webhook call or an aggregated request.
    struct ServiceReference {
        namespace: String,
        name: String,
        port: Option<i64>,
    }

    struct ApiService {
        spec: ApiServiceSpec,
        status: Conditions,
    }

    struct ApiServiceSpec {
        service: Option<ServiceReference>,
    }
}

impl ServiceReference {
    /// The Service.
    pub fn key(&self) -> Key {
        Kind::SERVICE.in_namespace(&self.namespace, &self.name)
    }

    /// The Service's port.
    pub fn port(&self) -> i64 {
        self.port.unwrap_or(443)
    }
}
