evidence:
  answered:
  - objects:
      detail: metadata
      filter:
        owned-by: 00000001-0000-4000-8000-000000000001
      kind: ConfigMap
      namespace: unknown-owner
  - objects:
      detail: metadata
      filter:
        owned-by: 00000001-0000-4000-8000-000000000001
      kind: Secret
      namespace: unknown-owner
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
    - deletable: true
      kind: Secret
      namespaced: true
      plural: secrets
      versions:
      - v1
  objects:
  - detail: full
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:16Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:31Z"
      finalizerManagers: {}
      finalizers:
      - foregroundDeletion
      labels: {}
      name: parent
      namespace: unknown-owner
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
  - detail: metadata
    kind: Secret
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:51Z"
      finalizerManagers: {}
      labels: {}
      name: child
      namespace: unknown-owner
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: true
        controller: false
        kind: ConfigMap
        name: parent
        uid: 00000001-0000-4000-8000-000000000001
      - apiVersion: retired.example.com/v1
        blockOwnerDeletion: true
        controller: false
        kind: Relic
        name: old
        uid: 00000003-0000-4000-8000-000000000003
      uid: 00000004-0000-4000-8000-000000000004
question:
  overdue: 2
  topic:
    objects:
    - kind: ConfigMap
      name: parent
      namespace: unknown-owner
time: "2025-01-01T12:00:00.049059904Z"
