evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: CustomResourceDefinition.apiextensions.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:47Z"
      deletionTimestamp: "2025-01-01T11:58:49Z"
      finalizerManagers: {}
      finalizers:
      - customresourcecleanup.apiextensions.k8s.io
      labels: {}
      name: gizmos.crd-deleting.example.com
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      conversion: {}
      group: crd-deleting.example.com
      names:
        kind: Gizmo
      versions:
      - name: v1
        storage: true
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:57:49Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2025-01-01T11:57:52Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      - lastTransitionTime: "2025-01-01T11:58:49Z"
        message: CustomResource deletion is in progress
        reason: InstanceDeletionInProgress
        status: "True"
        type: Terminating
  - detail: full
    kind: Gizmo.crd-deleting.example.com
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:30Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:52Z"
      finalizerManagers:
        crd-deleting.example.com/cleanup: kubectl-client-side-apply
      finalizers:
      - crd-deleting.example.com/cleanup
      labels: {}
      name: one
      namespace: crd-deleting
      uid: 00000018-0000-4000-8000-000000000018
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
  - detail: full
    kind: Gizmo.crd-deleting.example.com
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:41Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:58:52Z"
      finalizerManagers:
        crd-deleting.example.com/cleanup: kubectl-client-side-apply
      finalizers:
      - crd-deleting.example.com/cleanup
      labels: {}
      name: two
      namespace: crd-deleting
      uid: 00000019-0000-4000-8000-000000000019
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: CustomResourceDefinition.apiextensions.k8s.io
      name: gizmos.crd-deleting.example.com
      namespace: null
time: "2025-01-01T12:00:00.211276456Z"
