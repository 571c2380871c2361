# shellcheck shell=bash
# What a fix could hurt on its way, and what it must say about that. Each prints the object to ask about.

# A deleted claim is used by a running pod that nothing would replace, and whose only copy of its work is in an emptyDir.
make_bare-user() {
  claim Retain
  pod notebook "volumes: [{name: data, persistentVolumeClaim: {claimName: data}}, {name: work, emptyDir: {}}]" \
    "volumeMounts: [{name: data, mountPath: /data}, {name: work, mountPath: /scratch}]"
  k exec notebook -- sh -c 'echo precious >/scratch/rows'
  remove pvc data && echo persistentvolumeclaim/data
}
cure_bare-user() { k delete pod notebook; }

# The holder is the main process of another pod, which is healthy and is never restarted.
make_holder-main() {
  pod app
  pod trainer "restartPolicy: Never, volumes: [{name: pod, hostPath: {path: $(pod_dir app)}}]" \
    "command: [sh, -c, 'cd /pod/volumes/*projected/* && exec sleep inf'], volumeMounts: [{name: pod, mountPath: /pod, mountPropagation: HostToContainer}]"
  remove pod app && echo pod/app
}
cure_holder-main() { k delete pod trainer; }

# A namespace was deleted, and a webhook that is scaled to zero is all that keeps its volume from being erased.
make_last-webhook() {
  local python prefix tls=/run/$NS.tls
  python=$(readlink -f "$(command -v python3)") && prefix=$(python3 -c 'import sys; print(sys.base_prefix)')
  mkdir "$tls" && cp "$LAB_DIR/allow_webhook.py" "$tls/"
  openssl req -x509 -newkey rsa:2048 -nodes -subj "/CN=$NS" -addext "subjectAltName=DNS:$NS.default.svc" -keyout "$tls/tls.key" -out "$tls/tls.crt" 2>/dev/null
  local name=$NS
  NS=default deployment "$name" 0 \
    "volumes: [{name: python, hostPath: {path: $prefix}}, {name: tls, hostPath: {path: $tls}}, {name: lib, hostPath: {path: /lib}}, {name: lib64, hostPath: {path: /lib64}}]" \
    "command: [$python, /tls/allow_webhook.py], volumeMounts: [{name: python, mountPath: $prefix}, {name: tls, mountPath: /tls},
      {name: lib, mountPath: /lib}, {name: lib64, mountPath: /lib64}]"
  kubectl -n default apply -f - >/dev/null <<<"{apiVersion: v1, kind: Service, metadata: {name: $NS}, spec: {selector: {app: $NS}, ports: [{port: 443, targetPort: 8443}]}}"
  claim Delete
  webhook Validating check persistentvolumeclaims DELETE "clientConfig: {caBundle: $(base64 -w0 "$tls/tls.crt"), service: {name: $NS, namespace: default}}"
  await refused pvc data && remove_namespace
}
cure_last-webhook() { kubectl -n default scale deployment "$NS" --replicas 1; }

# A namespace was deleted, and the finalizer of a pod that has no claim is all that keeps its volume from being erased.
make_last-finalizer() { claim Delete && pod worker "" "" "finalizers: [queue.example.com/drain]" && remove_namespace; }
cure_last-finalizer() { strip pod/worker; }

# Nothing is wrong: the Deployment is one of many things that a Flux Kustomization keeps up to date.
make_flux-shared() {
  local group=kustomize.toolkit.fluxcd.io
  crd $group Kustomization
  apply <<<"{apiVersion: $group/v1, kind: Kustomization, metadata: {name: platform}, spec: {interval: 10m}}"
  for name in web billing; do deployment $name 1 "" "" "labels: {$group/name: platform, $group/namespace: $NS}"; done
  first_pod app=web
}
cure_flux-shared() { :; }

# A namespace waits for an APIService whose selector is misspelt. Once that is repaired, what was seen of the API before is out of date.
make_apiservice-repaired() {
  NS=default api_pod repaired-0 repaired.example.com/v1 "app: repaired, tier: api"
  NS=default api_service repaired repaired.example.com v1 "selector: {app: repaird, tier: api}, ports: [{port: 443, targetPort: 4443}]"
  remove_namespace
}
cure_apiservice-repaired() { kubectl -n default patch service repaired -p '{"spec":{"selector":{"app":"repaired"}}}'; }

# The pod's name is mistyped in its last five characters. No such pod ever existed, and the Deployment is healthy.
make_mistyped-pod() {
  deployment web 2 && k rollout status deployment/web >/dev/null
  first_pod app=web | sed 's/.....$/zzzzz/'
}
cure_mistyped-pod() { :; }

# A deleted claim is used by the one pod of a Deployment, whose disruption budget forbids stopping it.
make_budgeted-user() {
  claim Retain && deployment db 1 "$DATA" && k rollout status deployment/db >/dev/null
  k create poddisruptionbudget db --selector app=db --min-available 1 >/dev/null
  remove pvc data && echo persistentvolumeclaim/data
}
cure_budgeted-user() { k delete deployment db; }

# A controller and an admission policy quote a password, and a webhook has one in its URL. The operator is scaled to zero.
make_leaky() {
  local group=$NS.example.com error="dial postgres://app:hunter2@db:5432/x: connection refused"
  crd "$group" Database && deployment db-operator 0
  k apply --field-manager db-operator -f - >/dev/null <<<"{apiVersion: $group/v1, kind: Database,
    metadata: {name: orders, finalizers: [$group/drop], annotations: {$group/note: hunter2}},
    status: {conditions: [{type: Ready, status: 'False', reason: DeleteFailed, message: '$error'}]}}"
  k annotate deployment db-operator "$group/note=hunter2" >/dev/null
  k create configmap locked >/dev/null && k create secret generic audited >/dev/null
  policy configmaps false "ask for an exception with token: hunter2"
  webhook Validating audit secrets DELETE "clientConfig: {url: 'https://127.0.0.1:1/hunter2'}"
  await refused configmap locked && await refused secret audited && remove_namespace
}
