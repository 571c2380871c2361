# shellcheck shell=bash
# A real kopf operator (bucket_operator.py), healthy, as a Deployment that takes Python from the node.

OPERATORS=${LAB_TOOLS:-/var/tmp/whystuck-tools}-operators
host_volumes() { local i=0; for p in /usr/lib /usr/lib64 "$OPERATORS" "$HERE"; do echo -n "{name: h$((i++)), hostPath: {path: $p}},"; done; }
host_mounts() { local i=0; for p in /lib /lib64 "$OPERATORS" "$HERE"; do echo -n "{name: h$((i++)), mountPath: $p, readOnly: true},"; done; }

# Its RBAC is what kopf's manual gives. STATUS_RULE=1 adds a rule for buckets/status, as most Go operators have.
# kopf_operator [KOPF-ARGS] [ENV]: runs in $NS-system (or $OPNS) and serves buckets.$NS.example.com.
kopf_operator() {
  local group=$NS.example.com home=${OPNS:-$NS-system}
  crd "$group" Bucket
  [[ $home == "$NS" ]] || kubectl create namespace "$home" >/dev/null
  kubectl -n "$home" create serviceaccount bucket-operator >/dev/null
  apply <<<"{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS-operator}, rules: [
    {apiGroups: [$group], resources: [buckets], verbs: [get, list, watch, patch]},
    ${STATUS_RULE:+"{apiGroups: [$group], resources: [buckets/status], verbs: [patch]},"}
    {apiGroups: [''], resources: [events], verbs: [create]}, {apiGroups: [''], resources: [namespaces], verbs: [list, watch]},
    {apiGroups: [kopf.dev], resources: [clusterkopfpeerings], verbs: [get, list, watch, patch]},
    {apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions], verbs: [list, watch]}]}"
  kubectl create clusterrolebinding "$NS-operator" --clusterrole "$NS-operator" --serviceaccount "$home:bucket-operator" >/dev/null
  NS=$home deployment bucket-operator 1 "serviceAccountName: bucket-operator, volumes: [$(host_volumes)]" \
    "command: [$OPERATORS/bin/kopf, run, $HERE/bucket_operator.py, ${1:---standalone, -A}], volumeMounts: [$(host_mounts)],
     env: [{name: GROUP, value: $group}, {name: USER, value: op}, ${2:-}]"
}
has_finalizer() { [[ $(k get "$1" -o 'jsonpath={.metadata.finalizers}') ]]; }
# bucket NAME [SPEC-FIELDS] [METADATA-FIELDS]
bucket() {
  apply <<<"{apiVersion: $NS.example.com/v1, kind: Bucket, metadata: {name: $1, ${3:-}}, spec: {${2:-}}}"
  await has_finalizer "buckets.$NS.example.com/$1"
}
remove_bucket() { remove "buckets.$NS.example.com" "$1" && echo "buckets.$NS.example.com/$1"; }
heal() { for b in $(k get "buckets.$NS.example.com" -o name); do merge "$b" "{spec: {fail: null}}"; done; }

# The delete handler fails. The error is in the pod's log and in the annotation kopf.zalando.org/delete (kopf's defaults: no Event).
make_kopf-error() { kopf_operator; bucket logs "fail: dependency"; remove_bucket logs; }
cure_kopf-error() { heal; }

# The same, by deleting the namespace: it takes no new Events, so the error is only in the log and the object.
make_kopf-error-namespace() { kopf_operator; bucket logs "fail: expired"; remove_namespace; }
cure_kopf-error-namespace() { heal; }

# The error is in status.message, beside a phase; or in a condition that is True, as the AWS controllers (ACK) write it.
make_kopf-status() {
  kopf_operator
  for how in condition phase acktrue; do bucket $how "fail: notempty, report: $how"; remove_bucket $how; done
}
cure_kopf-status() { heal; }

# The operator has lost the right to patch, so it can't remove its finalizer.
make_kopf-rbac() {
  kopf_operator; bucket logs
  kubectl patch clusterrole "$NS-operator" --type json -p '[{"op":"replace","path":"/rules/0/verbs","value":["get","list","watch"]}]' >/dev/null
  remove_bucket logs
}
cure_kopf-rbac() { kubectl patch clusterrole "$NS-operator" --type json -p '[{"op":"add","path":"/rules/0/verbs/-","value":"patch"}]'; k label "buckets.$NS.example.com" --all poke=1; }

# The operator now watches another namespace.
make_kopf-elsewhere() {
  kopf_operator "--standalone, --namespace=$NS"; bucket logs
  kubectl -n "$NS-system" patch deployment bucket-operator --type json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/command/4","value":"--namespace=default"}]' >/dev/null
  kubectl -n "$NS-system" rollout status deployment/bucket-operator >/dev/null; sleep 5
  remove_bucket logs
}
cure_kopf-elsewhere() { kubectl -n "$NS-system" rollout undo deployment/bucket-operator; }

# The operator honours an annotation.
make_kopf-protected() { kopf_operator; bucket logs "" "annotations: {$NS.example.com/deletion-protection: 'true'}"; remove_bucket logs; }
cure_kopf-protected() { k annotate "buckets.$NS.example.com/logs" "$NS.example.com/deletion-protection-"; }

# The operator is Ready but has lost the election (kopf's peering) to a developer's laptop that went away.
make_kopf-peering() {
  apply <<<"{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: clusterkopfpeerings.kopf.dev}, spec: {group: kopf.dev,
    scope: Cluster, names: {kind: ClusterKopfPeering, plural: clusterkopfpeerings}, versions: [{name: v1, served: true, storage: true, $ANY}]}}"
  await kubectl get clusterkopfpeerings
  apply <<<"{apiVersion: kopf.dev/v1, kind: ClusterKopfPeering, metadata: {name: $NS}}"
  kopf_operator "--peering=$NS, -A"; bucket logs
  merge "clusterkopfpeering/$NS" "{status: {dev@laptop: {priority: 666, lifetime: 86400, lastseen: '$(date -u +%FT%T+00:00)'}}}" >/dev/null; sleep 5
  remove_bucket logs
}
cure_kopf-peering() { merge "clusterkopfpeering/$NS" "{status: {dev@laptop: null}}"; }

# The namespace holds its own operator, which is deleted before it has cleaned up.
make_kopf-own-namespace() { OPNS=$NS kopf_operator "" "{name: FINALIZER, value: $NS.example.com/cleanup}"; bucket a; bucket b; [[ ${KEEP:-} ]] || remove_namespace; }
cure_kopf-own-namespace() { for b in a b; do strip "buckets.$NS.example.com/$b"; done; }

# As kopf-error, and the operator also posts the error as an Event (of type Error, as kopf does).
make_kopf-event() { kopf_operator "" "{name: EVENTS, value: '1'}"; bucket logs "fail: dependency"; remove_bucket logs; }
cure_kopf-event() { heal; }

# Nothing is wrong: the operator is healthy, and its clean-up takes 3 minutes, as a database's does.
make_kopf-slow() { STATUS_RULE=1 kopf_operator; bucket db "takes: ${TAKES:-180}"; remove_namespace; }
cure_kopf-slow() { :; }

# Not deleted yet: a namespace that holds an operator and two of its objects.
make_kopf-healthy() { STATUS_RULE=1 KEEP=1 make_kopf-own-namespace; echo "namespace/$NS"; }
cure_kopf-healthy() { k delete "buckets.$NS.example.com" --all; }

# The operator's role is bound by a RoleBinding.
make_kopf-rolebinding() {
  STATUS_RULE=1 kopf_operator "--standalone, --namespace=$NS"; bucket logs "fail: expired"
  k create rolebinding operator --clusterrole "$NS-operator" --serviceaccount "$NS-system:bucket-operator" >/dev/null
  kubectl delete clusterrolebinding "$NS-operator" >/dev/null
  remove_bucket logs
}
cure_kopf-rolebinding() { heal; }
