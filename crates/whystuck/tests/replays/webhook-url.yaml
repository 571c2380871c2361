evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: Secret
      namespace: webhook-url
  discovery:
    broken: {}
    resources:
    - deletable: true
      kind: Secret
      namespaced: true
      plural: secrets
      versions:
      - v1
  failed:
  - - dry-run:
        deletes: true
        key:
          kind: Secret
          name: keys
          namespace: webhook-url
        uid: 00000002-0000-4000-8000-000000000002
    - untried
  objects:
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:56:32Z"
      deletionTimestamp: "2025-01-01T11:57:55Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: webhook-url
      name: webhook-url
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      finalizers:
      - kubernetes
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:49Z"
        message: All resources successfully discovered
        reason: ResourcesDiscovered
        status: "False"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:58:49Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:58:49Z"
        message: "Failed to delete all resource types, 1 remaining: Internal error occurred: failed calling webhook \"audit.webhook-url.example.com\": failed to call webhook: Post \"https://127.0.0.1:1/REDACTED?timeout=10s\": dial tcp 127.0.0.1:1: connect: connection refused"
        reason: ContentDeletionFailed
        status: "True"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:58:49Z"
        message: All content successfully removed
        reason: ContentRemoved
        status: "False"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:58:49Z"
        message: All content-preserving finalizers finished
        reason: ContentHasNoFinalizers
        status: "False"
        type: NamespaceFinalizersRemaining
  - detail: metadata
    kind: Secret
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:06Z"
      finalizerManagers: {}
      labels: {}
      name: keys
      namespace: webhook-url
      uid: 00000002-0000-4000-8000-000000000002
  - detail: full
    kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:29Z"
      finalizerManagers: {}
      labels: {}
      name: webhook-url-audit
      uid: 00000010-0000-4000-8000-000000000010
    webhooks:
    - clientConfig: {}
      failurePolicy: Fail
      matchPolicy: Equivalent
      name: audit.webhook-url.example.com
      namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: webhook-url
      objectSelector: {}
      rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - DELETE
        resources:
        - secrets
        scope: "*"
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: webhook-url
      namespace: null
time: "2025-01-01T12:00:00.375274001Z"
