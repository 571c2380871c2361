evidence:
  answered:
  - objects:
      detail: metadata
      filter: finalized
      kind: ConfigMap
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: ConfigMap
  - objects:
      detail: metadata
      filter: all
      kind: ConfigMap
      namespace: webhook-backend
  - objects:
      detail: metadata
      filter: finalized
      kind: Endpoints
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: Endpoints
  - objects:
      detail: metadata
      filter: all
      kind: Endpoints
      namespace: webhook-backend
  - objects:
      detail: metadata
      filter: finalized
      kind: Pod
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: Pod
  - objects:
      detail: metadata
      filter: all
      kind: Pod
      namespace: webhook-backend
  - objects:
      detail: metadata
      filter: finalized
      kind: Service
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: Service
  - objects:
      detail: metadata
      filter: all
      kind: Service
      namespace: webhook-backend
  - objects:
      detail: metadata
      filter: finalized
      kind: ServiceAccount
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: ServiceAccount
  - objects:
      detail: metadata
      filter: all
      kind: ServiceAccount
      namespace: webhook-backend
  - objects:
      detail: full
      filter: all
      kind: Deployment.apps
  - objects:
      detail: metadata
      filter: finalized
      kind: ReplicaSet.apps
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: ReplicaSet.apps
  - objects:
      detail: metadata
      filter: all
      kind: ReplicaSet.apps
      namespace: webhook-backend
  - objects:
      detail: metadata
      filter: finalized
      kind: EndpointSlice.discovery.k8s.io
  - objects:
      detail: metadata
      filter:
        owned-by: 00000009-0000-4000-8000-000000000009
      kind: EndpointSlice.discovery.k8s.io
  - objects:
      detail: metadata
      filter: all
      kind: EndpointSlice.discovery.k8s.io
      namespace: webhook-backend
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
      - ep
      deletable: true
      kind: Endpoints
      namespaced: true
      plural: endpoints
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
    - aliases:
      - svc
      deletable: true
      kind: Service
      namespaced: true
      plural: services
      versions:
      - v1
    - aliases:
      - deploy
      deletable: true
      kind: Deployment.apps
      namespaced: true
      plural: deployments
      versions:
      - v1
    - aliases:
      - rs
      deletable: true
      kind: ReplicaSet.apps
      namespaced: true
      plural: replicasets
      versions:
      - v1
    - deletable: true
      kind: EndpointSlice.discovery.k8s.io
      namespaced: true
      plural: endpointslices
      versions:
      - v1
  objects:
  - detail: metadata
    kind: ConfigMap
    metadata:
      annotations:
        kubernetes.io/description: (withheld)
      creationTimestamp: "2025-01-01T11:59:19Z"
      finalizerManagers: {}
      labels: {}
      name: kube-root-ca.crt
      namespace: webhook-backend
      uid: 00000001-0000-4000-8000-000000000001
  - detail: metadata
    kind: Endpoints
    metadata:
      annotations:
        endpoints.kubernetes.io/last-change-trigger-time: (withheld)
      creationTimestamp: "2025-01-01T11:59:51Z"
      finalizerManagers: {}
      labels:
        endpoints.kubernetes.io/managed-by: endpoint-controller
      name: guard
      namespace: webhook-backend
      uid: 00000002-0000-4000-8000-000000000002
  - detail: full
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:19Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: webhook-backend
      name: webhook-backend
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      finalizers:
      - kubernetes
    status: {}
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:45Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:45Z"
        lastTransitionTime: "2025-01-01T11:58:45Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:45Z"
        lastTransitionTime: "2025-01-01T11:58:45Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:45Z"
        lastTransitionTime: "2025-01-01T11:58:45Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:45Z"
        lastTransitionTime: "2025-01-01T11:58:45Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      finalizerManagers: {}
      generateName: guard-6b994b798f-
      labels:
        app: guard
        pod-template-hash: 6b994b798f
      name: guard-6b994b798f-pxxdt
      namespace: webhook-backend
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: guard-6b994b798f
        uid: 00000017-0000-4000-8000-000000000017
      uid: 00000018-0000-4000-8000-000000000018
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-lxhws
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-lxhws
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:50Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:50Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:50Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://fec61f01dfea428827bc3f147d958a7e2cef45dd2688f3f8a100606b603011b2
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Service
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:51Z"
      finalizerManagers: {}
      labels: {}
      name: guard
      namespace: webhook-backend
      uid: 00000019-0000-4000-8000-000000000019
    spec:
      ports:
      - name: ""
        port: 443
        targetPort: 443
      selector:
        app: guard
      type: ClusterIP
  - detail: metadata
    kind: ServiceAccount
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:19Z"
      finalizerManagers: {}
      labels: {}
      name: default
      namespace: webhook-backend
      uid: 00000020-0000-4000-8000-000000000020
  - detail: full
    kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:52Z"
      finalizerManagers: {}
      labels: {}
      name: default-guard
      uid: 00000021-0000-4000-8000-000000000021
    webhooks:
    - clientConfig:
        service:
          name: guard
          namespace: webhook-backend
          port: 443
      failurePolicy: Fail
      matchPolicy: Equivalent
      name: guard.default.example.com
      namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: default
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
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:23Z"
      finalizerManagers: {}
      labels: {}
      name: guard
      namespace: webhook-backend
      uid: 00000049-0000-4000-8000-000000000049
    spec:
      replicas: 1
      suspend: false
      template:
        metadata:
          labels:
            app: guard
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:50Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ReplicaSet "guard-6b994b798f" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 1
  - detail: metadata
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: "1"
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:23Z"
      finalizerManagers: {}
      labels:
        app: guard
        pod-template-hash: 6b994b798f
      name: guard-6b994b798f
      namespace: webhook-backend
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: guard
        uid: 00000049-0000-4000-8000-000000000049
      uid: 00000017-0000-4000-8000-000000000017
  - detail: metadata
    kind: EndpointSlice.discovery.k8s.io
    metadata:
      annotations:
        endpoints.kubernetes.io/last-change-trigger-time: (withheld)
      creationTimestamp: "2025-01-01T11:59:51Z"
      finalizerManagers: {}
      generateName: guard-
      labels:
        endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
        kubernetes.io/service-name: guard
      name: guard-h796s
      namespace: webhook-backend
      ownerReferences:
      - apiVersion: v1
        blockOwnerDeletion: true
        controller: true
        kind: Service
        name: guard
        uid: 00000019-0000-4000-8000-000000000019
      uid: 00000051-0000-4000-8000-000000000051
question:
  overdue: 30
  topic:
    preflight:
    - kind: Namespace
      name: webhook-backend
      namespace: null
time: "2025-01-01T12:00:00.120297213Z"
