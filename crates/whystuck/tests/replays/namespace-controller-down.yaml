evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: ConfigMap
      namespace: idle
  discovery:
    broken: {}
    resources:
    - aliases:
      - cm
      deletable: true
      kind: ConfigMap
      namespaced: true
      plural: configmaps
      versions:
      - v1
  objects:
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:55Z"
      finalizerManagers: {}
      labels: {}
      name: left
      namespace: idle
      uid: 00000001-0000-4000-8000-000000000001
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:55Z"
      deletionTimestamp: "2025-01-01T11:59:56Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: idle
      name: idle
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      finalizers:
      - kubernetes
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: idle
      namespace: null
time: "2025-01-01T12:00:00.418584862Z"
