evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: PersistentVolume
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:25Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:57:57Z"
      finalizerManagers:
        external-attacher/disk-example-com: kubectl-client-side-apply
      finalizers:
      - external-attacher/disk-example-com
      labels: {}
      name: volume-attached
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      csi:
        driver: disk.example.com
        volumeHandle: vol-7
      persistentVolumeReclaimPolicy: Retain
    status:
      phase: Available
  - detail: full
    kind: VolumeAttachment.storage.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:29Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:57:56Z"
      finalizerManagers:
        external-attacher/disk-example-com: kubectl-client-side-apply
      finalizers:
      - external-attacher/disk-example-com
      labels: {}
      name: volume-attached
      uid: 00000017-0000-4000-8000-000000000017
    spec:
      attacher: disk.example.com
      nodeName: lab-node
      source:
        persistentVolumeName: volume-attached
    status:
      attached: true
      detachError:
        message: "rpc error: code = Internal desc = instance is locked"
question:
  overdue: 2
  topic:
    objects:
    - kind: PersistentVolume
      name: volume-attached
      namespace: null
time: "2025-01-01T12:00:00.450889522Z"
