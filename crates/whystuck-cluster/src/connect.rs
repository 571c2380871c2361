//! Opens the connection to a cluster.

use std::{io::IsTerminal, path::PathBuf, time::Duration};

use http::{HeaderValue, header::USER_AGENT};
use kube::config::ExecInteractiveMode;
use whystuck_core::{command::ClusterId, evidence::Failure};

use crate::{api::Cluster, kubeconfig, transport};

/// kubectl's connection flags.
#[derive(Clone, Default)]
#[allow(missing_docs, reason = "each field is the kubectl flag of that name")]
pub struct Settings {
    pub kubeconfig: Option<PathBuf>,
    pub context: Option<String>,
    pub cluster: Option<String>,
    pub user: Option<String>,
    pub server: Option<String>,
    pub token: Option<String>,
    pub username: Option<String>,
    pub password: Option<String>,
    pub impersonate: Option<String>,
    pub impersonate_uid: Option<String>,
    pub impersonate_groups: Vec<String>,
    pub certificate_authority: Option<String>,
    pub client_certificate: Option<String>,
    pub client_key: Option<String>,
    pub insecure_skip_tls_verify: bool,
    pub tls_server_name: Option<String>,
    pub disable_compression: bool,
    pub request_timeout: Duration,
}

/// Why a cluster can't be used at all.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum ConnectError {
    #[error("no cluster is configured: set KUBECONFIG, or give --kubeconfig, --context or --server")]
    NoCluster,
    #[error("can't read kubeconfig {}: {why}", path.display())]
    Kubeconfig { path: PathBuf, why: String },
    #[error("the kubeconfig has no {what} named {name:?}")]
    NotInKubeconfig { what: &'static str, name: String },
    #[error("the kubeconfig or a connection flag is wrong: {0}")]
    Settings(String),
    #[error("can't get credentials for the cluster: {0}")]
    Credentials(String),
    #[error("the API server at {server} did not accept your credentials (401); log in again")]
    Unauthorized { server: String },
    #[error("can't use the API server at {server}: {failure}")]
    Unreachable { server: String, failure: Failure },
}

/// How long a credential plugin may take, with and without a person there to answer it.
const LOGIN_ATTENDED: Duration = Duration::from_secs(300);
const LOGIN_UNATTENDED: Duration = Duration::from_secs(30);

impl Cluster {
    /// Connects, and finds out which kinds the cluster serves.
    pub async fn connect(settings: &Settings) -> Result<Self, ConnectError> {
        let (mut config, context) = kubeconfig::load(settings)?;
        // kube would retry a broken APIService's 503 for minutes.
        config.default_retry = false;
        config.headers.push((USER_AGENT, HeaderValue::from_static(concat!("whystuck/", env!("CARGO_PKG_VERSION")))));
        let url = &config.cluster_url;
        let server = format!(
            "{}{}",
            url.host().unwrap_or_default(),
            url.port().map(|port| format!(":{port}")).unwrap_or_default()
        );
        // A proxy such as Rancher tells its clusters apart by the path.
        let address = format!("{}://{server}{}", url.scheme_str().unwrap_or("https"), url.path().trim_end_matches('/'));
        let id = ClusterId { context, server: address };

        let attended = std::io::stdin().is_terminal();
        if let Some(exec) = config.auth_info.exec.as_mut().filter(|_| !attended) {
            exec.interactive_mode = Some(ExecInteractiveMode::Never);
        }
        let login = tokio::task::spawn_blocking(move || transport::client(config).map_err(refusal));
        let client = tokio::time::timeout(if attended { LOGIN_ATTENDED } else { LOGIN_UNATTENDED }, login)
            .await
            .map_err(|_| ConnectError::Credentials("the credential plugin did not finish in time".to_owned()))?
            .map_err(|error| ConnectError::Credentials(error.to_string()))??;

        let cluster = Self::new(client, id, settings.request_timeout);
        cluster.rediscover().await.map_err(|failure| match failure {
            Failure::Refused { code: 401, .. } => ConnectError::Unauthorized { server },
            failure => ConnectError::Unreachable { server, failure },
        })?;
        Ok(cluster)
    }
}

fn refusal(error: kube::Error) -> ConnectError {
    match error {
        kube::Error::Auth(kube::client::AuthError::AuthExecRun { out, .. }) => {
            // The command is left out, since kube prints its arguments and environment with it.
            let said = String::from_utf8_lossy(&out.stderr);
            ConnectError::Credentials(format!("the credential plugin failed ({}) {}", out.status, said.trim()))
        }
        kube::Error::Auth(error) => ConnectError::Credentials(error.to_string()),
        error => ConnectError::Settings(error.to_string()),
    }
}
