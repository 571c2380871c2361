use super::{Cause, Gate};
use crate::{
    hold::Hold,
    impact::{self, Loss, Lost},
    inquiry::Inquiry,
    object::{Kind, Pod, View},
    phrase::{self, kubectl},
    report::{Confidence, Remedy},
    trace::storage,
};

pub static CAUSE: Cause = Cause {
    id: "data-loss",
    title: "The deletion would destroy stored data",
    manual: "Once a claim is gone, a volume with the reclaim policy Delete is erased. Claims go with their namespace, \
        with their owner, and with a StatefulSet whose retention policy says so. A claim that is already deleted goes as \
        soon as its last pod does.

        An owner also takes its Secrets and its load balancers, and a pod its emptyDir volumes. A drain erases \
        each pod's emptyDir volumes, and leaves the data of a local volume behind on the node.",
    advice: "set the volume's reclaim policy to Retain, or take a snapshot, before the deletion",
    avoid: None,
    signatures: &[],
    gate: Gate::Cost,
    check: super::unchecked,
};

/// The hazard of one loss.
pub fn hold(loss: &Loss) -> Hold {
    let remedy = match &loss.what {
        Lost::Volume(volume, _) => {
            let retain = kubectl("patch", volume, &["-p", r#"{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}"#]);
            Remedy::manual("retain-volume", CAUSE.advice, Some(retain))
        }
        Lost::UnreadVolume => Remedy::manual("retain-volume", CAUSE.advice, None),
        _ => Remedy::manual("save-data", format!("save what you need of {} first", loss.key), None),
    };
    let confidence = if loss.is_assumed() { Confidence::Possible } else { Confidence::Confirmed };
    // The pods of one workload lose the same volumes.
    let root = match &loss.what {
        Lost::LocalData(volumes) => format!("emptyDir {volumes:?}"),
        _ => loss.key.to_string(),
    };
    Hold::new(&CAUSE, confidence, root, impact::describe(std::slice::from_ref(loss))).remedy(remedy)
}

/// The data that a pod has on its node, and would not have on the next one.
pub fn local(cx: &Inquiry<'_>, pod: View<'_, Pod>) -> Vec<Hold> {
    let scratch: Vec<_> =
        pod.spec.volumes.iter().filter(|volume| volume.empty_dir.is_some()).map(|volume| &volume.name).collect();
    let erased = (!scratch.is_empty()).then(|| {
        let hold = Hold::new(
            &CAUSE,
            Confidence::Confirmed,
            "emptyDir",
            format!("the eviction erases the local data in emptyDir {}", phrase::list(scratch, 3)),
        );
        hold.remedy(Remedy::manual(
            "save-data",
            "copy out what matters; kubectl drain then needs --delete-emptydir-data",
            None,
        ))
    });
    let pinned = pod.claims().filter_map(|(_, claim)| {
        let volume = storage::volume_of(cx, &pod.key.sibling(Kind::CLAIM, &claim))
            .found()
            .filter(|volume| volume.spec.local.is_some() || volume.spec.host_path.is_some())?;
        let hold = Hold::new(
            &CAUSE,
            Confidence::Likely,
            volume.key,
            format!("the local data of {} stays on the node, so a successor can't have it elsewhere", volume.key),
        );
        Some(hold.remedy(Remedy::manual(
            "save-data",
            "move or replicate the data first, unless the node will return",
            None,
        )))
    });
    erased.into_iter().chain(pinned).collect()
}
