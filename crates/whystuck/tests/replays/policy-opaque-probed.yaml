evidence:
  answered:
  - dry-run:
      deletes: true
      key:
        kind: ConfigMap
        name: flags
        namespace: policy-opaque
      uid: 00000001-0000-4000-8000-000000000001
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:17Z"
      finalizerManagers: {}
      labels: {}
      name: flags
      namespace: policy-opaque
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
  - detail: full
    kind: ValidatingAdmissionPolicy.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:19Z"
      finalizerManagers: {}
      labels: {}
      lastReconciled: "2025-01-01T11:58:19Z"
      name: policy-opaque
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
      - expression: "!has(oldObject.data) || !('locked' in oldObject.data)"
        message: it is locked
  - detail: full
    kind: ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:19Z"
      finalizerManagers: {}
      labels: {}
      name: policy-opaque
      uid: 00000007-0000-4000-8000-000000000007
    spec:
      matchResources:
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: policy-opaque
        objectSelector: {}
      policyName: policy-opaque
      validationActions:
      - Deny
  refusals:
  - - deletes: true
      key:
        kind: ConfigMap
        name: flags
        namespace: policy-opaque
      uid: 00000001-0000-4000-8000-000000000001
    - "configmaps \"flags\" is forbidden: ValidatingAdmissionPolicy 'policy-opaque' with binding 'policy-opaque' denied request: it is locked"
question:
  overdue: 2
  topic:
    objects:
    - kind: ConfigMap
      name: flags
      namespace: policy-opaque
time: "2025-01-01T12:00:00.4235676Z"
