//! The parts of an address that can be a credential: its user information, its query's values, and its path.

use std::ops::Range;

use super::{value, words};
use crate::pattern::Pattern;

static URL: Pattern = Pattern::new(r#"([A-Za-z][A-Za-z0-9+.-]*:|)//([^ \t\r\n"<>]+)"#);
/// `USER:PASSWORD@HOST` without a scheme, as database drivers and git take it.
static LOGIN: Pattern = Pattern::new(r#"([A-Za-z0-9_.-]+):([^ \t\r\n"]+)@([^ \t\r\n"@]+)"#);
/// Oracle's `USER/PASSWORD@HOST`, which only the program or the scheme before it tells from a path.
static ORACLE_LOGIN: Pattern =
    Pattern::new(r#"(?:sqlplus|expdp|impdp|rman|oracle:[a-z]+:)[^/\n]{0,40}/([^ \t\r\n"]+)@"#);
static PARAMETER: Pattern = Pattern::new(r"(?:[?&#;]|\\+u0026)([A-Za-z0-9_.%\[\]-]+)=([^&#\\]*)");

/// The parameters of Kubernetes' own requests.
const PLAIN_PARAMETERS: &str = "timeout timeoutSeconds limit watch resourceVersion labelSelector fieldSelector dryRun \
    fieldManager allowWatchBookmarks api-version sslmode";

pub fn find(text: &str, found: &mut Vec<Range<usize>>) {
    if text.contains("//") {
        for groups in URL.regex().captures_iter(text) {
            let (_, [scheme, rest]) = groups.extract();
            let start = groups.get_match().start();
            let rest = rest.trim_end_matches(['\\', '\'', ':', ',', '.', ';', ')', ']', '}']);
            let spans = in_url(scheme, rest, value::before(text, start, 12));
            let offset = start + scheme.len() + "//".len();
            found.extend(
                spans
                    .into_iter()
                    .map(|span| offset + span.start..offset + span.end),
            );
        }
    }
    if text.contains('@') {
        found.extend(
            ORACLE_LOGIN
                .regex()
                .captures_iter(text)
                .filter_map(|groups| Some(groups.get(1)?.range())),
        );
        for groups in LOGIN.regex().captures_iter(text) {
            let (whole, [user, password, host]) = groups.extract();
            let is_address = ["mailto", "serviceAccount"].contains(&user);
            if !is_address && !whole.contains("//") && !is_digest(host) {
                let start = groups.get_match().start() + user.len() + 1;
                found.push(start..start + password.len());
            }
        }
    }
}

/// An image is pinned as `NAME@sha256:...`.
fn is_digest(text: &str) -> bool {
    text.starts_with("sha256:") || text.starts_with("sha512:")
}

/// The credentials in what follows `SCHEME//`.
fn in_url(scheme: &str, url: &str, lead: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let host = match url.rsplit_once('@') {
        Some((user, host)) if is_user_information(user) && !is_digest(host) => {
            // Everyone is `git` to a git server.
            if user != "git" {
                found.push(0..user.len());
            }
            user.len() + 1
        }
        _ => 0,
    };
    let rest = value::after(url, host);
    let query = host + rest.find(['?', '#']).unwrap_or(rest.len());
    for groups in PARAMETER.regex().captures_iter(value::after(url, query)) {
        let (_, [name, given]) = groups.extract();
        if !PLAIN_PARAMETERS
            .split_ascii_whitespace()
            .any(|plain| plain == name)
        {
            let end = query + groups.get_match().end();
            found.push(end - given.len()..end);
        }
    }
    let address = value::between(url, host, query);
    if let Some((authority, path)) = address.split_once('/')
        && scheme.starts_with("http")
    {
        let is_hook = authority.contains("hook") || lead.to_ascii_lowercase().contains("post");
        let start = host + authority.len() + 1;
        found.extend(
            in_path(path, is_hook)
                .into_iter()
                .map(|span| start + span.start..start + span.end),
        );
    }
    found
}

/// A password may hold a slash that nobody escaped, but then a colon comes first.
fn is_user_information(text: &str) -> bool {
    match text.split_once(['/', '?']) {
        None => true,
        Some((first, _)) => first
            .split_once(':')
            .is_some_and(|(_, rest)| rest.parse::<u16>().is_err()),
    }
}

/// Whoever knows the path of a webhook can call it, so all of that goes. Of other paths, plain words stay.
fn in_path(path: &str, is_hook: bool) -> Vec<Range<usize>> {
    let is_kubernetes = ["api/v1/", "apis/"]
        .iter()
        .any(|start| path.starts_with(start));
    if is_kubernetes && !path.contains("hook")
        || path.starts_with("apis/admissionregistration.k8s.io/")
    {
        return Vec::new();
    }
    if is_hook || path.contains("hook") {
        return std::iter::once(0..path.len()).collect();
    }
    let is_registry = path.starts_with("v2/");
    let (mut found, mut start) = (Vec::new(), 0);
    for segment in path.split('/') {
        let is_word = segment
            .chars()
            .all(|c| c.is_ascii_lowercase() || "._-".contains(c));
        let is_version = segment.len() <= 8
            && segment
                .trim_start_matches('v')
                .starts_with(|c: char| c.is_ascii_digit());
        let is_image = is_registry && (words::is_object_name(segment) || is_digest(segment));
        if !is_word && !is_version && !is_image {
            found.push(start..start + segment.len());
        }
        start += segment.len() + 1;
    }
    found
}
