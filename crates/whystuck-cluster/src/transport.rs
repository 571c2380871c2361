//! Builds the HTTP client from kube's parts.

use hyper_util::{
    client::legacy::{self, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use kube::{
    Client, Config,
    client::{Body, ClientBuilder, ConfigExt, middleware::AuthLayer},
};
use tower::{BoxError, ServiceBuilder, buffer::BufferLayer};
use tower_http::decompression::DecompressionLayer;

/// Runs the credential plugin, if there is one, so it may block.
pub(crate) fn client(mut config: Config) -> kube::Result<Client> {
    let has_plugin = config.auth_info.exec.is_some();
    // Left to itself, kube runs a credential plugin three times. One that gives a token is needed only once.
    let credentials = config.auth_layer()?;
    if credentials.is_some() {
        config.auth_info.exec = None;
    }
    match credentials {
        _ if config.proxy_url.is_none() => direct(&config, credentials),
        // kube's client finds any other credentials itself.
        Some(token) if has_plugin => Ok(ClientBuilder::try_from(config)?
            .with_layer(&BufferLayer::new(1024))
            .with_layer(&token)
            .build()),
        _ => Client::try_from(config),
    }
}

/// kube's own client leaves Nagle's algorithm on, which holds the first request of a resumed TLS session for 40 ms.
fn direct(config: &Config, credentials: Option<AuthLayer>) -> kube::Result<Client> {
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    let http = legacy::Builder::new(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .build::<_, Body>(config.rustls_https_connector_with_connector(tcp)?);
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .layer(DecompressionLayer::new().gzip(!config.disable_compression))
        .option_layer(credentials)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(http);
    Ok(Client::new(service, config.default_namespace.clone()))
}
