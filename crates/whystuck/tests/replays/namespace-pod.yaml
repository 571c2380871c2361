evidence:
  answered:
  - objects:
      detail: metadata
      filter: all
      kind: ConfigMap
      namespace: namespace-pod
  - objects:
      detail: metadata
      filter: all
      kind: Pod
      namespace: namespace-pod
  - objects:
      detail: metadata
      filter: all
      kind: ServiceAccount
      namespace: namespace-pod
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
      - po
      deletable: true
      kind: Pod
      namespaced: true
      plural: pods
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
      creationTimestamp: "2025-01-01T11:56:59Z"
      finalizerManagers: {}
      labels: {}
      name: kube-root-ca.crt
      namespace: namespace-pod
      uid: 00000001-0000-4000-8000-000000000001
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:37Z"
      finalizerManagers: {}
      labels: {}
      name: settings
      namespace: namespace-pod
      uid: 00000002-0000-4000-8000-000000000002
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:56:54Z"
      deletionTimestamp: "2025-01-01T11:58:44Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: namespace-pod
      name: namespace-pod
      uid: 00000007-0000-4000-8000-000000000007
    spec:
      finalizers:
      - kubernetes
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All resources successfully discovered
        reason: ResourcesDiscovered
        status: "False"
        type: NamespaceDeletionDiscoveryFailure
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All legacy kube types successfully parsed
        reason: ParsedGroupVersions
        status: "False"
        type: NamespaceDeletionGroupVersionParsingFailure
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All content successfully deleted, may be waiting on finalization
        reason: ContentDeleted
        status: "False"
        type: NamespaceDeletionContentFailure
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All content successfully removed
        reason: ContentRemoved
        status: "False"
        type: NamespaceContentRemaining
      - lastTransitionTime: "2025-01-01T11:58:54Z"
        message: All content-preserving finalizers finished
        reason: ContentHasNoFinalizers
        status: "False"
        type: NamespaceFinalizersRemaining
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:51Z"
      deletionGracePeriodSeconds: 0
      deletionTimestamp: "2025-01-01T11:59:08Z"
      finalizerManagers:
        queue.example.com/drain: kubectl-client-side-apply
      finalizers:
      - queue.example.com/drain
      labels: {}
      name: worker
      namespace: namespace-pod
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-cjvlb
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-cjvlb
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:58:58Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:57:53Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:58:58Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:58:58Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:57:53Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://b1dfc96c98702334bdfdfe12a3f4f5fbd90cdb069c5a6a4d603c85460d8f9dbf
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:58:53Z"
      phase: Failed
  - detail: metadata
    kind: ServiceAccount
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:00Z"
      finalizerManagers: {}
      labels: {}
      name: default
      namespace: namespace-pod
      uid: 00000009-0000-4000-8000-000000000009
question:
  overdue: 2
  topic:
    objects:
    - kind: Namespace
      name: namespace-pod
      namespace: null
time: "2025-01-01T12:00:00.345198762Z"
