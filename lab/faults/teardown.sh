# shellcheck shell=bash
# CI teardown, and many objects at once.

# 30 namespaces labelled env=preview, all deleted. 4 hold a custom resource whose operator is gone, 3 a LoadBalancer Service
# whose cloud controller is gone, and 3 a ConfigMap whose DELETE a dead webhook refuses.
make_previews() {
  crd "$NS.example.com" Database
  for i in $(seq -w 30); do echo "{apiVersion: v1, kind: Namespace, metadata: {name: pr-$i, labels: {env: preview}}}"$'\n---'; done | apply
  {
    for i in 01 02 03 04; do echo "{apiVersion: $NS.example.com/v1, kind: Database, metadata: {name: db, namespace: pr-$i, finalizers: [$NS.example.com/drop]}}"$'\n---'; done
    for i in 05 06 07; do echo "{apiVersion: v1, kind: Service, metadata: {name: front, namespace: pr-$i, finalizers: [service.k8s.aws/resources]}, spec: {type: LoadBalancer, ports: [{port: 80}]}}"$'\n---'; done
    for i in 08 09 10; do echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: audited, namespace: pr-$i, labels: {audit: 'on'}}}"$'\n---'; done
  } | kubectl create --field-manager manager -f - >/dev/null
  deployment auditor 0
  apply <<<"{apiVersion: v1, kind: Service, metadata: {name: auditor}, spec: {selector: {app: auditor}, ports: [{port: 443}]}}"
  apply <<<"{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $NS-audit}, webhooks: [
    {name: audit.example.com, admissionReviewVersions: [v1], sideEffects: None, objectSelector: {matchLabels: {audit: 'on'}},
     clientConfig: {service: {name: gone, namespace: $NS}}, rules: [{apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [DELETE]}]}]}"
  sleep 2; kubectl delete namespace -l env=preview --wait=false >/dev/null && echo "namespace -l env=preview"
}
cure_previews() {
  kubectl delete validatingwebhookconfiguration "$NS-audit"
  local database=databases.$NS.example.com/db
  for i in 1 2 3 4; do NS=pr-0$i strip "$database"; done; for i in 5 6 7; do NS=pr-0$i strip service/front; done
}

# 300 deleted custom resources, in a namespace that must stay, whose operator is gone for good. The CRD must stay too.
make_orphans-many() {
  crd "$NS.example.com" Topic
  jq -n --arg g "$NS.example.com" '{apiVersion: "v1", kind: "List", items: [range(300) | {apiVersion: "\($g)/v1", kind: "Topic",
    metadata: {name: "t\(.)", labels: {team: "a"}, finalizers: ["\($g)/topic-operator"]}}]}' | k create --field-manager topic-operator -f - >/dev/null
  kubectl delete --raw "/apis/$NS.example.com/v1/namespaces/$NS/topics" >/dev/null && echo "topics.$NS.example.com"
}
cure_orphans-many() { k get "topics.$NS.example.com" -o name | xargs kubectl -n "$NS" patch --type merge -p '{"metadata":{"finalizers":null}}'; }

# A drain meets a budget that can never be met, a budget with an unhealthy pod, two budgets on one pod, a bare pod, local data,
# a finalizer and a long grace period.
make_drain() {
  deployment single 1; k create pdb single --selector app=single --min-available 1 >/dev/null
  deployment sick 1 "" "readinessProbe: {exec: {command: ['false']}}"; k create pdb sick --selector app=sick --min-available 1 >/dev/null
  deployment twice 1; for p in a b; do k create pdb $p --selector app=twice --max-unavailable 1 >/dev/null; done
  deployment cache 1 "volumes: [{name: tmp, emptyDir: {}}]"
  pod bare
  pod held "" "" "finalizers: [mesh.example.com/deregister]"
  GRACE=3600 pod slow "" "command: [sleep, inf]"
  kubectl cordon lab-node >/dev/null && echo node/lab-node
}
cure_drain() { k delete pdb --all; strip pod/held; k delete pod slow --grace-period 1; kubectl uncordon lab-node; }

# A finalizer that nobody will remove, and a dead webhook that refuses the patch which would remove it.
make_finalizer-and-webhook() {
  apply <<<"{apiVersion: v1, kind: ConfigMap, metadata: {name: held, finalizers: [$NS.example.com/cleanup]}}"
  remove configmap held
  apply <<<"{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $NS}, webhooks: [
    {name: check.example.com, admissionReviewVersions: [v1], sideEffects: None, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}},
     clientConfig: {service: {name: gone, namespace: $NS}}, rules: [{apiGroups: [''], apiVersions: [v1], resources: [configmaps], operations: [UPDATE]}]}]}"
  echo configmap/held
}
cure_finalizer-and-webhook() { kubectl delete validatingwebhookconfiguration "$NS"; await strip configmap/held; }
