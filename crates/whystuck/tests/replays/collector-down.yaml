evidence:
  answered:
  - objects:
      detail: metadata
      filter:
        owned-by: 00000001-0000-4000-8000-000000000001
      kind: ConfigMap
      namespace: node-gone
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
      creationTimestamp: "2025-01-01T11:59:53Z"
      finalizerManagers: {}
      labels: {}
      name: child
      namespace: node-gone
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: true
        controller: false
        kind: ConfigMap
        name: parent
        uid: 00000001-0000-4000-8000-000000000001
      uid: 00000002-0000-4000-8000-000000000002
  - detail: full
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:52Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:53Z"
      finalizerManagers: {}
      finalizers:
      - foregroundDeletion
      labels: {}
      name: parent
      namespace: node-gone
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: ConfigMap
      name: parent
      namespace: node-gone
time: "2025-01-01T12:00:00.696924175Z"
