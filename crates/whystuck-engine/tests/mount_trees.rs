//! Over generated mount trees, no remedy removes or moves a folder that still has a mount in it.
#![allow(
    clippy::unwrap_used,
    clippy::indexing_slicing,
    reason = "a failure here fails a test"
)]

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::json;
use whystuck_engine::diagnose::diagnose;
use whystuck_knowledge::Knowledge;
use whystuck_model::{
    action::Action,
    evidence::{Evidence, Filter, Need, Query},
    host::{CSI_PLUGIN, Host, HostPod, HostVolume, Mount, Part, Record, Table},
    object::{Detail, Kind, Object},
    question::{Question, Topic},
    repair::Repair,
    report::Risk,
};

const UID: &str = "00000000-0000-4000-8000-000000000001";
const PLACES: [&str; 8] = [
    "volumes/kubernetes.io~csi/disk/mount",
    "volumes/kubernetes.io~csi/disk/mount/inner",
    "volumes/kubernetes.io~csi/disk/mount/inner/deep",
    "volumes/kubernetes.io~csi/disk",
    "volumes/kubernetes.io~empty-dir/work",
    "volumes/kubernetes.io~empty-dir/work/a b",
    "volume-subpaths/disk/main/0",
    "etc-hosts",
];

fn evidence(
    mounts: &[(usize, usize)],
    is_gone: bool,
    has_files: bool,
    has_record: bool,
) -> Evidence {
    let mut table = Table::parse("1 0 8:1 / / rw - ext4 /dev/sda rw");
    for (id, &(place, kind)) in (2..).zip(mounts) {
        let point = format!("/k/pods/{UID}/{}", PLACES[place]);
        // One kind is a bind from the node's own disk, which no device number tells apart.
        let (filesystem, source, device) = [
            ("tmpfs", "tmpfs", format!("0:{id}")),
            ("ext4", "/dev/sdb", "8:2".into()),
            ("ext4", "/dev/sda", "8:1".into()),
        ][kind]
            .clone();
        let parent = table.holding(&point).unwrap().id;
        table.0.push(Mount {
            id,
            parent,
            point,
            device,
            filesystem: filesystem.into(),
            source: source.into(),
            ..Mount::default()
        });
    }
    let record = if has_record {
        Record::Usable {
            driver: "d".into(),
            handle: "h".into(),
            written: None,
        }
    } else {
        Record::Unusable("missing".into())
    };
    let disk = HostVolume {
        plugin: CSI_PLUGIN.into(),
        name: "disk".into(),
        record,
        files: Vec::from_iter(has_files.then(|| "rows".into())),
        ..HostVolume::default()
    };
    let work = HostVolume {
        plugin: "kubernetes.io~empty-dir".into(),
        name: "work".into(),
        ..HostVolume::default()
    };
    let pod = HostPod {
        has_folder: true,
        has_run: true,
        volumes: vec![disk, work],
        ..HostPod::default()
    };
    let seen = [
        Part::Processes,
        Part::Mounts,
        Part::Uses,
        Part::Folders,
        Part::Runtime,
        Part::Drivers,
    ]
    .into();
    let mut evidence = Evidence::default();
    evidence.hosts.insert(
        "n".into(),
        Host {
            kubelet_root: "/k".into(),
            mounts: table,
            pods: [(UID.into(), pod)].into(),
            seen,
            ..Host::default()
        },
    );
    evidence.answered.insert(Need::Objects(
        Query::all(Kind::POD).filter(Filter::OnNode("n".into())),
    ));
    let stuck = json!({"metadata": {"name": "p", "uid": UID, "deletionTimestamp": "2020-01-01T00:00:00Z"}, "spec": {"nodeName": "n"}, "status": {"phase": "Failed"}});
    for (kind, object) in [(Kind::NODE, json!({"metadata": {"name": "n"}}))]
        .into_iter()
        .chain((!is_gone).then_some((Kind::POD, stuck)))
    {
        evidence.insert(Object::decode(&kind, object, Detail::Full).unwrap());
    }
    evidence
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_plan_deletes_through_a_mount(mounts in prop::collection::vec((0..PLACES.len(), 0..3usize), 0..7), flags in any::<[bool; 3]>()) {
        let evidence = evidence(&mounts, flags[0], flags[1], flags[2]);
        let report = diagnose(&evidence, Knowledge::built_in(), &Question::new(Topic::Node("n".into()), 30), "2021-01-01T00:00:00Z".parse().unwrap()).report;
        prop_assert!(!report.findings.is_empty());
        for remedy in report.findings.iter().flat_map(|finding| &finding.remedies) {
            let (mut table, folder) = (evidence.hosts["n"].mounts.clone(), format!("/k/pods/{UID}"));
            for action in &remedy.actions {
                let Action::Host { repair, .. } = action else { continue };
                match repair {
                    Repair::Unmount { id, point, .. } => {
                        // As the kernel would: only the topmost mount, and only with nothing on it.
                        prop_assert!(table.holding(point).unwrap().id == *id && table.0.iter().all(|mount| mount.parent != *id), "{}: {repair}", remedy.id.as_str());
                        let is_plugins_own = point.ends_with("disk/mount") && table.within(point).count() == 1;
                        prop_assert!(!is_plugins_own || remedy.risk == Risk::Destructive || table.holding(point).unwrap().filesystem == "tmpfs");
                        table.0.retain(|mount| mount.id != *id);
                    }
                    Repair::MoveAside { plugin, volume, .. } => prop_assert_eq!(table.within(&format!("{folder}/volumes/{plugin}/{volume}")).count(), 0),
                    Repair::ClearFolder => prop_assert_eq!(table.within(&folder).count(), 0),
                    _ => {}
                }
            }
        }
    }
}
