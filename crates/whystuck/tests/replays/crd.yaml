evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: Widget.crd.example.com
      namespace: crd
  discovery:
    broken: {}
    resources:
    - deletable: true
      kind: Widget.crd.example.com
      namespaced: true
      plural: widgets
      versions:
      - v1
  objects:
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:56:59Z"
      deletionTimestamp: "2025-01-01T11:58:48Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: crd
      name: crd
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      finalizers:
      - kubernetes
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: All resources successfully discovered
        reason: ResourcesDiscovered
        status: "False"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: All content successfully deleted, may be waiting on finalization
        reason: ContentDeleted
        status: "False"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: "Some resources are remaining: widgets.crd.example.com has 1 resource instances"
        reason: SomeResourcesRemain
        status: "True"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:59:26Z"
        message: "Some content in the namespace has finalizers remaining: crd.example.com/cleanup in 1 resource instances"
        reason: SomeFinalizersRemain
        status: "True"
        type: NamespaceFinalizersRemaining
  - detail: full
    kind: Widget.crd.example.com
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:39Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:11Z"
      finalizerManagers:
        crd.example.com/cleanup: kubectl-client-side-apply
      finalizers:
      - crd.example.com/cleanup
      labels: {}
      name: blue
      namespace: crd
      uid: 00000045-0000-4000-8000-000000000045
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: crd
      namespace: null
time: "2025-01-01T12:00:00.578715644Z"
