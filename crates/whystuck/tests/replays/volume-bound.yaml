evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:08Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:57:57Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pv-protection
      labels: {}
      name: volume-bound
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      claimRef:
        apiVersion: v1
        kind: PersistentVolumeClaim
        name: data
        namespace: volume-bound
        uid: 00000002-0000-4000-8000-000000000002
      hostPath:
        path: /run/volume-bound
      persistentVolumeReclaimPolicy: Retain
    status:
      phase: Bound
  - detail: full
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        pv.kubernetes.io/bind-completed: "yes"
      creationTimestamp: "2025-01-01T11:57:21Z"
      finalizerManagers: {}
      finalizers:
      - kubernetes.io/pvc-protection
      labels: {}
      name: data
      namespace: volume-bound
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      volumeName: volume-bound
question:
  overdue: 2
  topic:
    objects:
    - kind: PersistentVolume
      name: volume-bound
      namespace: null
time: "2025-01-01T12:00:00.44899221Z"
