//! No form of credential reaches an output, from a log, an object or a server's error, and the cause is still found.

use serde_json::{Value, json};

use crate::{
    run,
    server::{Answer, held, serve, status},
    whystuck,
};

const SECRET: &str = "hunter2x";

fn forms() -> impl Iterator<Item = String> {
    let forms = include_str!("../../../whystuck-model/tests/credentials.txt").lines();
    forms
        .map(|form| form.rsplit_once("SECRET").unwrap())
        .map(|(before, after)| format!("{before}{SECRET}{after}"))
}

#[test]
fn a_log_is_read_without_its_credentials() {
    let line = |(number, form)| {
        format!(
            "E0903 10:00:00.1 5 nestedpendingoperations.go:348] UnmountVolume.TearDown failed for volume \"data\" \
             pod \"7c0e5a52-0000-4000-8000-{number:012}\" (UID: \"7c0e5a52-0000-4000-8000-{number:012}\") : \
             kubernetes.io/csi: Unmounter.TearDownAt failed: rpc error: code = Internal desc = try {number}: {form}\n"
        )
    };
    let log = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&log, forms().enumerate().map(line).collect::<String>()).unwrap();
    let read = |format| {
        run(&mut whystuck(&[
            "read",
            log.path().to_str().unwrap(),
            "--full",
            "-o",
            format,
        ]))
        .1
    };
    for format in ["text", "json", "yaml", "markdown", "html"] {
        let out = read(format);
        assert_eq!(out.lines().find(|line| line.contains(SECRET)), None);
    }
    let report: Value = serde_json::from_str(&read("json")).unwrap();
    let found = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|finding| finding["cause"] == "csi-unpublish-failed");
    assert_eq!(
        found
            .map(|finding| finding["subjects"].as_array().unwrap().len())
            .sum::<usize>(),
        forms().count()
    );
}

#[test]
fn a_bundle_and_the_journal_have_none() {
    let all: Vec<_> = forms().collect();
    let mut object = held();
    object["metadata"]["uid"] = json!("1");
    object["metadata"]["annotations"] = all
        .iter()
        .enumerate()
        .map(|(number, form)| (number.to_string(), json!(form)))
        .collect();
    object["status"]["conditions"] = all
        .iter()
        .map(|form| json!({"reason": form, "message": format!("failed: {form}")}))
        .collect();
    let refusal = status(500, &all.join("\n"));
    let reads = std::sync::atomic::AtomicUsize::new(0);
    let url = serve(move |path| {
        // A diagnosis, two looks and the check before the write come first.
        let is_write = || reads.fetch_add(1, std::sync::atomic::Ordering::SeqCst) == 4;
        let is_object = path == "/api/v1/namespaces/a/configmaps/held";
        is_object.then(|| {
            if is_write() {
                Answer::Raw(refusal.clone())
            } else {
                Answer::Json(object.clone())
            }
        })
    });
    let state = tempfile::tempdir().unwrap();
    let bundle = state.path().join("bundle.json");
    let target = ["configmap/held", "-n", "a", "-s", &url, "--full"];
    let collected = run(whystuck(&["collect", bundle.to_str().unwrap()]).args(target));
    let fixed = run(whystuck(&["fix", "--yes", "--allow", "destructive"])
        .args(target)
        .env("XDG_STATE_HOME", state.path()));
    let journal = std::fs::read_to_string(state.path().join("whystuck/journal.jsonl")).unwrap();
    for output in [
        collected.1,
        fixed.1,
        std::fs::read_to_string(bundle).unwrap(),
        journal,
    ] {
        assert!(
            output.contains("REDACTED") && !output.contains(SECRET),
            "{output}"
        );
    }
}
