evidence:
  answered:
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: Secret
      namespace: orphan-refused
  - objects:
      detail: full
      filter: all
      kind: EndpointSlice.discovery.k8s.io
      labels:
        matchLabels:
          kubernetes.io/service-name: injector
      namespace: orphan-refused
  - objects:
      detail: metadata
      filter:
        owned-by: 00000003-0000-4000-8000-000000000003
      kind: EndpointSlice.discovery.k8s.io
      namespace: orphan-refused
  discovery:
    broken: {}
    resources:
    - deletable: true
      kind: Secret
      namespaced: true
      plural: secrets
      versions:
      - v1
    - deletable: true
      kind: EndpointSlice.discovery.k8s.io
      namespaced: true
      plural: endpointslices
      versions:
      - v1
  failed:
  - - dry-run:
        deletes: false
        key:
          kind: Secret
          name: child
          namespace: orphan-refused
        uid: 00000036-0000-4000-8000-000000000036
    - untried
  objects:
  - detail: full
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:30Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:04Z"
      finalizerManagers: {}
      finalizers:
      - orphan
      labels: {}
      name: parent
      namespace: orphan-refused
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      suspend: false
      syncPolicy: {}
    status: {}
  - detail: metadata
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:56:38Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: orphan-refused
      name: orphan-refused
      uid: 00000022-0000-4000-8000-000000000022
  - detail: metadata
    kind: Secret
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:00Z"
      finalizerManagers: {}
      labels: {}
      name: child
      namespace: orphan-refused
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: true
        controller: false
        kind: ConfigMap
        name: parent
        uid: 00000003-0000-4000-8000-000000000003
      uid: 00000036-0000-4000-8000-000000000036
  - detail: full
    kind: Service
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:49Z"
      finalizerManagers: {}
      labels: {}
      name: injector
      namespace: orphan-refused
      uid: 00000040-0000-4000-8000-000000000040
    spec:
      ports:
      - name: ""
        port: 443
        targetPort: 443
      selector:
        app: injector
      type: ClusterIP
  - detail: full
    kind: MutatingWebhookConfiguration.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:57Z"
      finalizerManagers: {}
      labels: {}
      name: orphan-refused-inject
      uid: 00000042-0000-4000-8000-000000000042
    webhooks:
    - clientConfig:
        service:
          name: injector
          namespace: orphan-refused
          port: 443
      failurePolicy: Fail
      matchPolicy: Equivalent
      name: inject.orphan-refused.example.com
      namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: orphan-refused
      objectSelector: {}
      rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - UPDATE
        resources:
        - secrets
        scope: "*"
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:58:38Z"
      finalizerManagers: {}
      labels: {}
      name: injector
      namespace: orphan-refused
      uid: 00000084-0000-4000-8000-000000000084
    spec:
      replicas: 0
      suspend: false
      template:
        metadata:
          labels:
            app: injector
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:41Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:58:39Z"
        message: ReplicaSet "injector-7fbff9bb9b" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 0
question:
  overdue: 2
  topic:
    objects:
    - kind: ConfigMap
      name: parent
      namespace: orphan-refused
time: "2025-01-01T12:00:00.167500256Z"
