evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:29Z"
      deletionTimestamp: "2025-01-01T11:58:53Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: namespace-spec
      name: namespace-spec
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      finalizers:
      - namespace-spec.example.com/quota
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: All resources successfully discovered
        reason: ResourcesDiscovered
        status: "False"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: All content successfully deleted, may be waiting on finalization
        reason: ContentDeleted
        status: "False"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: All content successfully removed
        reason: ContentRemoved
        status: "False"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: All content-preserving finalizers finished
        reason: ContentHasNoFinalizers
        status: "False"
        type: NamespaceFinalizersRemaining
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: namespace-spec
      namespace: null
time: "2025-01-01T12:00:00.00400117Z"
