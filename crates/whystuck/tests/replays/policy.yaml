evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: ConfigMap
      namespace: policy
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
  failed:
  - - dry-run:
        deletes: true
        key:
          kind: ConfigMap
          name: ledger
          namespace: policy
        uid: 00000001-0000-4000-8000-000000000001
    - untried
  objects:
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:29Z"
      finalizerManagers: {}
      labels:
        protected: "true"
      name: ledger
      namespace: policy
      uid: 00000001-0000-4000-8000-000000000001
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:40Z"
      finalizerManagers: {}
      labels: {}
      name: scratch
      namespace: policy
      uid: 00000002-0000-4000-8000-000000000002
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:56:32Z"
      deletionTimestamp: "2025-01-01T11:58:22Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: policy
      name: policy
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      finalizers:
      - kubernetes
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:59Z"
        message: All resources successfully discovered
        reason: ResourcesDiscovered
        status: "False"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:58:59Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:58:59Z"
        message: "Failed to delete all resource types, 1 remaining: configmaps \"Unknown\" is forbidden: ValidatingAdmissionPolicy 'policy' with binding 'policy' denied request: remove the label protected first"
        reason: ContentDeletionFailed
        status: "True"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:58:59Z"
        message: All content successfully removed
        reason: ContentRemoved
        status: "False"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:58:59Z"
        message: All content-preserving finalizers finished
        reason: ContentHasNoFinalizers
        status: "False"
        type: NamespaceFinalizersRemaining
  - detail: full
    kind: ValidatingAdmissionPolicy.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:57Z"
      finalizerManagers: {}
      labels: {}
      lastReconciled: "2025-01-01T11:58:10Z"
      name: policy
      uid: 00000005-0000-4000-8000-000000000005
    spec:
      matchConstraints:
        matchPolicy: Equivalent
        namespaceSelector: {}
        objectSelector: {}
        resourceRules:
        - apiGroups:
          - ""
          apiVersions:
          - v1
          operations:
          - DELETE
          resources:
          - configmaps
          scope: "*"
      validations:
      - expression: "!has(oldObject.metadata.labels) || !('protected' in oldObject.metadata.labels)"
        message: remove the label protected first
  - detail: full
    kind: ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:04Z"
      finalizerManagers: {}
      labels: {}
      name: policy
      uid: 00000006-0000-4000-8000-000000000006
    spec:
      matchResources:
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: policy
        objectSelector: {}
      policyName: policy
      validationActions:
      - Deny
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: policy
      namespace: null
time: "2025-01-01T12:00:00.539844354Z"
