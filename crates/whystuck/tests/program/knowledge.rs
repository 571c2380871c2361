//! `--knowledge`

use std::fs;

use tempfile::TempDir;

use crate::{run, whystuck};

const QUEUE: &str = r#"{"apiVersion": "queue.example.com/v1", "kind": "Queue", "metadata": {"name": "orders",
    "deletionTimestamp": "2025-01-01T00:00:00Z", "finalizers": ["queue.example.com/drain"]}}
"#;
const OPERATOR: &str = "[[finalizer]]
names = ['queue.example.com/*']
controller = 'the queue operator'
leak = 'the queue stays at the broker'
";

#[test]
fn a_teams_files_are_read_from_the_flag_and_from_the_configuration_folder() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("whystuck/knowledge");
    fs::create_dir_all(folder.join("operators")).unwrap();
    fs::write(folder.join("operators/queue.toml"), OPERATOR).unwrap();
    fs::write(folder.join("messages.txt"), "not for whystuck").unwrap();
    let input = home.path().join("input.txt");
    fs::write(&input, QUEUE).unwrap();
    let read = |flags: &[&str]| whystuck(&[&["read", input.to_str().unwrap()], flags].concat());

    assert!(!run(&mut read(&[])).1.contains("the queue stays"));
    assert!(
        run(&mut read(&["--knowledge", folder.to_str().unwrap()]))
            .1
            .contains("the queue stays")
    );
    assert!(
        run(read(&[]).env("XDG_CONFIG_HOME", home.path()))
            .1
            .contains("the queue stays")
    );

    fs::write(folder.join("bad.toml"), "[[finalizer]\n").unwrap();
    let (status, _, err) = run(&mut read(&["--knowledge", folder.to_str().unwrap()]));
    assert!(status == 2 && err.contains("bad.toml: line 1"), "{err}");
}
