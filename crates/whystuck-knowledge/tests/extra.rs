//! A team's own files.

use std::fs;

use tempfile::TempDir;
use whystuck_knowledge::{Knowledge, load};

const OPERATOR: &str = r#"
[[finalizer]]
names = ["queue.example.com/*", "foregroundDeletion"]
controller = "the queue operator"
exact = ["queue-operator"]
leak = "the queue stays at the broker"
"#;

const MESSAGE: &str = r#"
[[message]]
says = "the array refuses to release {}"
pattern = 'lun (\d+)'
phrase = [{ text = "is still mapped to an initiator" }]
"#;

fn loaded(name: &str, content: impl AsRef<[u8]>, is_for_plan: bool) -> Result<Knowledge, String> {
    let folder = TempDir::new().map_err(|error| error.to_string())?;
    fs::write(folder.path().join(name), content).map_err(|error| error.to_string())?;
    load(&[folder.path().to_owned()], is_for_plan).map_err(|error| error.to_string())
}

#[test]
fn an_operator_explains_but_proves_nothing_and_overrides_nothing() {
    let knowledge = loaded("queue.toml", OPERATOR, true).unwrap();
    let entry = knowledge.finalizer("queue.example.com/drain").unwrap();
    assert_eq!(
        (entry.exact.len(), entry.workloads.join(" ")),
        (0, "queue-operator".to_owned())
    );
    assert_eq!(
        knowledge
            .finalizer("foregroundDeletion")
            .unwrap()
            .controller,
        "the garbage collector"
    );
}

#[test]
fn a_message_explains_but_no_plan_rests_on_it() {
    let line = "release failed: lun 7 is still mapped to an initiator";
    let meaning = |is_for_plan| {
        loaded("csi-unpublish-failed.toml", MESSAGE, is_for_plan)
            .unwrap()
            .recognise(line)
    };
    assert_eq!(
        meaning(false).unwrap().summary,
        "the array refuses to release 7"
    );
    assert_eq!(meaning(true), None);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let windows = format!("\u{feff}{}", OPERATOR.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [windows.into_bytes(), wide] {
        assert!(
            loaded("queue.toml", content, false)
                .unwrap()
                .finalizer("queue.example.com/drain")
                .is_some()
        );
    }
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_the_reason() {
    for (name, content, reason) in [
        (
            "queue.toml",
            OPERATOR.replace("leak", "leek"),
            "line 6: unknown field `leek`",
        ),
        (
            "queue.toml",
            OPERATOR.replace("\"queue-operator\"", "\"\""),
            "an empty name",
        ),
        (
            "queue.toml",
            format!("{OPERATOR}runs = \"api-server\""),
            "must be \"workload\" or \"elsewhere\"",
        ),
        (
            "queue.toml",
            OPERATOR.replace("the queue operator", ""),
            "an empty `controller`",
        ),
        ("array.toml", MESSAGE.to_owned(), "array is no cause"),
        (
            "mount-busy.toml",
            MESSAGE.replace("is still", "Is still"),
            "lower case",
        ),
        (
            "mount-busy.toml",
            MESSAGE.replace("+)", "+"),
            "unclosed group",
        ),
    ] {
        let error = loaded(name, content, false).err().unwrap();
        assert!(error.contains(name) && error.contains(reason), "{error}");
    }
}
