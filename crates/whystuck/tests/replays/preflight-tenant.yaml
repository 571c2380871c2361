evidence:
  answered:
  - objects:
      detail: metadata
      filter:
        owned-by: 00000002-0000-4000-8000-000000000002
      kind: ConfigMap
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: ConfigMap
  - objects:
      detail: metadata
      filter: all
      kind: ConfigMap
      namespace: tenant
  - objects:
      detail: metadata
      filter:
        owned-by: 00000002-0000-4000-8000-000000000002
      kind: Namespace
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: Namespace
  - objects:
      detail: metadata
      filter:
        owned-by: 00000002-0000-4000-8000-000000000002
      kind: PersistentVolumeClaim
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: PersistentVolumeClaim
  - objects:
      detail: metadata
      filter: all
      kind: PersistentVolumeClaim
      namespace: tenant
  - objects:
      detail: metadata
      filter:
        owned-by: 00000002-0000-4000-8000-000000000002
      kind: ServiceAccount
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: ServiceAccount
  - objects:
      detail: metadata
      filter: all
      kind: ServiceAccount
      namespace: tenant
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
    - aliases:
      - ns
      deletable: true
      kind: Namespace
      namespaced: false
      plural: namespaces
      versions:
      - v1
    - aliases:
      - pvc
      deletable: true
      kind: PersistentVolumeClaim
      namespaced: true
      plural: persistentvolumeclaims
      versions:
      - v1
    - aliases:
      - sa
      deletable: true
      kind: ServiceAccount
      namespaced: true
      plural: serviceaccounts
      versions:
      - v1
  objects:
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations:
        kubernetes.io/description: (withheld)
      creationTimestamp: "2025-01-01T11:59:18Z"
      finalizerManagers: {}
      labels: {}
      name: kube-root-ca.crt
      namespace: tenant
      uid: 00000001-0000-4000-8000-000000000001
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:17Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: tenant
      name: tenant
      ownerReferences:
      - apiVersion: rbac.authorization.k8s.io/v1
        blockOwnerDeletion: true
        controller: false
        kind: ClusterRole
        name: tenant
        uid: 00000002-0000-4000-8000-000000000002
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      finalizers:
      - kubernetes
    status: {}
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: tenant
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: tenant
        uid: 00000005-0000-4000-8000-000000000005
      hostPath:
        path: /run/tenant
      persistentVolumeReclaimPolicy: Delete
    status:
      phase: Bound
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:59:23Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: tenant
      uid: 00000005-0000-4000-8000-000000000005
    spec:
      volumeName: tenant
  - detail: metadata
    kind: ServiceAccount
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:18Z"
      finalizerManagers: {}
      labels: {}
      name: default
      namespace: tenant
      uid: 00000006-0000-4000-8000-000000000006
  - detail: full
    kind: ClusterRole.rbac.authorization.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:28Z"
      finalizerManagers: {}
      labels: {}
      name: tenant
      uid: 00000002-0000-4000-8000-000000000002
    rules:
    - apiGroups:
      - ""
      resources:
      - pods
      verbs:
      - get
question:
  overdue: 30
  topic:
    preflight:
    - kind: ClusterRole.rbac.authorization.k8s.io
      name: tenant
      namespace: null
time: "2025-01-01T12:00:00.813687645Z"
