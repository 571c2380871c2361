//! A stand-in for an API server, for the failures that a real one can't be made to produce.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
};

use serde_json::{Value, json};

pub enum Answer {
    Json(Value),
    Status(u16),
    Raw(String),
    /// Sends this, and then nothing more until the client leaves.
    Stall(&'static str),
}

/// Serves the older form of discovery, with the core kinds, and passes every other path to `answer`.
pub fn serve(answer: impl Fn(&str) -> Option<Answer> + Send + Sync + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let answer = Arc::new(answer);
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let answer = answer.clone();
            std::thread::spawn(move || respond(stream, &*answer));
        }
    });
    url
}

fn respond(mut stream: TcpStream, answer: &dyn Fn(&str) -> Option<Answer>) {
    let head: Vec<_> = BufReader::new(&stream)
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else {
        return;
    };
    let http = |code, extra, body: Value| {
        let body = body.to_string();
        format!(
            "HTTP/1.1 {code} X\r\n{extra}Connection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    };
    let text = match answer(path).unwrap_or_else(|| Answer::Json(usual(path))) {
        Answer::Json(body) => http(200, "", body),
        Answer::Status(code) => http(
            code,
            if code == 429 {
                "Retry-After: 1\r\n"
            } else {
                ""
            },
            json!({"kind": "Status", "message": "no"}),
        ),
        Answer::Raw(text) => text,
        Answer::Stall(text) => {
            let _ = stream.write_all(text.as_bytes());
            let _ = stream.read(&mut [0]);
            return;
        }
    };
    let _ = stream.write_all(text.as_bytes());
}

fn usual(path: &str) -> Value {
    let resource = |name, kind| json!({"name": name, "kind": kind, "namespaced": true, "verbs": ["list", "delete"]});
    match path {
        "/api" => json!({"kind": "APIVersions", "versions": ["v1"]}),
        "/apis" => json!({"kind": "APIGroupList", "groups": []}),
        "/api/v1" => {
            let namespaces =
                json!({"name": "namespaces", "kind": "Namespace", "verbs": ["list", "delete"]});
            let (pods, maps) = (resource("pods", "Pod"), resource("configmaps", "ConfigMap"));
            json!({"resources": [pods, maps, resource("secrets", "Secret"), resource("secrets/x", "X"), namespaces]})
        }
        "/api/v1/namespaces/a/configmaps/held" => held(),
        "/api/v1/namespaces/a" => json!({"metadata": {"name": "a"}}),
        _ => json!({"items": []}),
    }
}

pub fn held() -> Value {
    json!({"metadata": {"name": "held", "namespace": "a", "deletionTimestamp": "2020-01-01T00:00:00Z", "finalizers": ["example.com/x"]}})
}

/// An error of the API server's own.
pub fn status(code: u16, message: &str) -> String {
    format!(
        "HTTP/1.1 {code} X\r\nConnection: close\r\n\r\n{}",
        json!({"kind": "Status", "message": message})
    )
}
