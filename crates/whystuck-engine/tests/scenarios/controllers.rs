//! What Kubernetes does by itself in the simulation. It shares no code with the impact model that it checks.

use serde_json::{Value, json};
use whystuck_model::object::{Key, Kind};

use crate::world::{LONG_AGO, NODE, World, is_deleting, items, text};

const CLAIM_PROTECTION: &str = "kubernetes.io/pvc-protection";

impl World {
    /// Lets every controller work until none has anything left to do.
    pub fn settle(&mut self) {
        loop {
            let before = self.objects.clone();
            for key in before.keys() {
                if self.objects.contains_key(key) {
                    self.reconcile(key);
                }
            }
            if self.objects == before {
                return;
            }
        }
    }

    /// Accepts a deletion, unless admission refuses it.
    pub fn delete(&mut self, key: &Key) -> bool {
        if is_deleting(&self.objects[key]) {
            return true;
        }
        if self.is_refused(key, "DELETE") {
            return false;
        }
        let object = &self.objects[key];
        let has_local_data = items(object, "/spec/volumes")
            .iter()
            .any(|volume| volume["emptyDir"].is_object());
        if key.kind == Kind::SECRET || has_local_data || object["spec"]["type"] == "LoadBalancer" {
            self.lost.push(key.to_string());
        }
        let object = self.get(key);
        object["metadata"]["deletionTimestamp"] = json!(LONG_AGO);
        if key.kind == Kind::POD {
            object["metadata"]["deletionGracePeriodSeconds"] = json!(30);
            object["status"] = json!({"phase": "Failed"});
        }
        true
    }

    /// Whether a webhook that has no backend is in the way of a request.
    pub fn is_refused(&self, key: &Key, operation: &str) -> bool {
        let resource = format!("{}s", key.kind.name.to_lowercase());
        let configurations = self.keys(&Kind::VALIDATING_WEBHOOKS);
        configurations
            .iter()
            .flat_map(|configuration| items(&self.objects[configuration], "/webhooks"))
            .any(|webhook| {
                let backend = Kind::DEPLOYMENT
                    .in_namespace("system", text(webhook, "/clientConfig/service/name"));
                text(webhook, "/rules/0/resources/0") == resource
                    && text(webhook, "/rules/0/operations/0") == operation
                    && !self.runs(&backend)
            })
    }

    fn runs(&self, deployment: &Key) -> bool {
        self.objects
            .get(deployment)
            .is_some_and(|object| object["spec"]["replicas"] != 0)
    }

    pub fn uses(&self, pod: &Key, claim: &Key) -> bool {
        let mut volumes = items(&self.objects[pod], "/spec/volumes").iter();
        pod.namespace == claim.namespace
            && volumes.any(|volume| volume["persistentVolumeClaim"]["claimName"] == claim.name)
    }

    fn dependents(&self, owner: &Key, kind: &Kind) -> Vec<Key> {
        let uid = self.uid(owner);
        let is_owned = |key: &Key| {
            items(&self.objects[key], "/metadata/ownerReferences")
                .iter()
                .any(|by| by["uid"] == uid)
        };
        self.keys(kind).into_iter().filter(is_owned).collect()
    }

    fn reconcile(&mut self, key: &Key) {
        let object = self.objects[key].clone();
        let owners = items(&object, "/metadata/ownerReferences");
        let exists = |owner: &Value| {
            self.objects
                .values()
                .any(|other| other["metadata"]["uid"] == owner["uid"])
        };
        if is_deleting(&object) {
            self.finish_deletion(key, &object);
        } else if !owners.is_empty() && !owners.iter().any(exists) {
            self.delete(key);
        } else if key.kind == Kind::DEPLOYMENT {
            self.get(key)["status"]["readyReplicas"] = object["spec"]["replicas"].clone();
            for set in self.dependents(key, &Kind::REPLICA_SET) {
                self.get(&set)["spec"]["replicas"] = object["spec"]["replicas"].clone();
            }
        } else if key.kind == Kind::REPLICA_SET || key.kind == Kind::STATEFUL_SET {
            self.keep_pods(key, &object);
        } else if key.kind == Kind::ENDPOINT_SLICE && key.namespace.as_deref() == Some("system") {
            let is_ready = self.runs(&key.sibling(Kind::DEPLOYMENT, &key.name));
            self.get(key)["endpoints"] = if is_ready { json!([{}]) } else { json!([]) };
        }
    }

    fn keep_pods(&mut self, key: &Key, set: &Value) {
        let pods = self.dependents(key, &Kind::POD);
        let is_stateful = key.kind == Kind::STATEFUL_SET;
        if set["spec"]["replicas"] == 0 {
            for pod in &pods {
                self.delete(pod);
            }
            let claim = key.sibling(Kind::CLAIM, &format!("data-{}-0", key.name));
            if set["spec"]["persistentVolumeClaimRetentionPolicy"]["whenScaled"] == "Delete"
                && self.objects.contains_key(&claim)
            {
                self.delete(&claim);
            }
            return;
        }
        let namespace = &self.objects[&Kind::NAMESPACE.named(key.namespace.as_ref().unwrap())];
        if is_deleting(namespace)
            || pods
                .iter()
                .any(|pod| is_stateful || !is_deleting(&self.objects[pod]))
        {
            return;
        }
        let name = if is_stateful {
            format!("{}-0", key.name)
        } else {
            format!("{}-{:05}", key.name, self.serial)
        };
        let mut spec = set["spec"]["template"]["spec"].clone();
        // A pod whose claim is gone, or going, is never scheduled.
        let claim = key.sibling(
            Kind::CLAIM,
            text(&spec, "/volumes/0/persistentVolumeClaim/claimName"),
        );
        if claim.name.is_empty()
            || self
                .objects
                .get(&claim)
                .is_some_and(|claim| !is_deleting(claim))
        {
            spec["nodeName"] = json!(NODE);
        }
        let metadata = json!({"generateName": format!("{}-", key.name)});
        let pod = json!({"metadata": metadata, "spec": spec, "status": {"phase": "Running"}});
        let pod = self.add(&key.sibling(Kind::POD, &name), pod);
        self.own(key, &pod, true);
    }

    fn finish_deletion(&mut self, key: &Key, object: &Value) {
        let is_done = |finalizer: &Value| match finalizer.as_str().unwrap() {
            _ if self.is_refused(key, "UPDATE") => false,
            CLAIM_PROTECTION => !self
                .keys(&Kind::POD)
                .iter()
                .any(|pod| self.objects[pod]["spec"]["nodeName"] == NODE && self.uses(pod, key)),
            name => {
                self.operators
                    .get(name)
                    .is_some_and(|operator| self.runs(operator))
                    && !self.busy.contains(name)
            }
        };
        let left: Vec<_> = items(object, "/metadata/finalizers")
            .iter()
            .filter(|name| !is_done(name))
            .cloned()
            .collect();
        let is_held = self
            .holders
            .values()
            .any(|holder| holder.held == self.uid(key))
            || (key.kind == Kind::POD && self.is_runtime_silent)
            || (key.kind == Kind::NAMESPACE && !self.empty(&key.name));
        self.get(key)["metadata"]["finalizers"] = json!(left);
        if is_held || !left.is_empty() {
            return;
        }
        self.objects.remove(key);
        self.holders
            .retain(|_, holder| holder.within.as_ref() != Some(key));
        let volume = Kind::VOLUME.named(text(object, "/spec/volumeName"));
        if self
            .objects
            .get(&volume)
            .is_some_and(|volume| volume["spec"]["persistentVolumeReclaimPolicy"] == "Delete")
        {
            self.objects.remove(&volume);
            self.lost.push(volume.to_string());
        }
    }

    /// Deletes what is in a namespace, its pods first, and tells whether it is empty.
    fn empty(&mut self, namespace: &str) -> bool {
        let content: Vec<_> = self
            .objects
            .keys()
            .filter(|key| key.namespace.as_deref() == Some(namespace))
            .cloned()
            .collect();
        let has_pods = content.iter().any(|key| key.kind == Kind::POD);
        for key in content
            .iter()
            .filter(|key| !has_pods || key.kind == Kind::POD)
        {
            self.delete(key);
        }
        content.is_empty()
    }
}
