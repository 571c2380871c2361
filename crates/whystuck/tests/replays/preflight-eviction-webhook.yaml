evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: metadata
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:37Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: budget
      name: budget
      uid: 00000001-0000-4000-8000-000000000001
  - detail: metadata
    kind: Namespace
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:55Z"
      finalizerManagers: {}
      labels:
        kubernetes.io/metadata.name: eviction-webhook
      name: eviction-webhook
      uid: 00000002-0000-4000-8000-000000000002
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:59:35Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:35Z"
        lastTransitionTime: "2025-01-01T11:59:35Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:35Z"
        lastTransitionTime: "2025-01-01T11:59:35Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:35Z"
        lastTransitionTime: "2025-01-01T11:59:35Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:35Z"
        lastTransitionTime: "2025-01-01T11:59:35Z"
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
      creationTimestamp: "2025-01-01T11:59:38Z"
      finalizerManagers: {}
      generateName: quorum-7b7c89cc9c-
      labels:
        app: quorum
        pod-template-hash: 7b7c89cc9c
      name: quorum-7b7c89cc9c-5lwqt
      namespace: budget
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: quorum-7b7c89cc9c
        uid: 00000004-0000-4000-8000-000000000004
      uid: 00000005-0000-4000-8000-000000000005
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-xdn4b
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-xdn4b
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:41Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:39Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:41Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:41Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:38Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://56f8dcf359513dbe465b6e3d3db652fa90360056cd70cfe53ab59bb67514f6da
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:55Z"
      finalizerManagers: {}
      generateName: guest-6d6d48984d-
      labels:
        app: guest
        pod-template-hash: 6d6d48984d
      name: guest-6d6d48984d-mllq2
      namespace: eviction-webhook
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: guest-6d6d48984d
        uid: 00000006-0000-4000-8000-000000000006
      uid: 00000007-0000-4000-8000-000000000007
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-9rrfm
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-9rrfm
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:59Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:56Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:59Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:59Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:56Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://bf82e8ce1631753d2fb2c5a467a42554edbe042378d4ce7c2d096aeeca08d90c
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:59Z"
      finalizerManagers: {}
      labels: {}
      name: eviction-webhook-migrate
      uid: 00000008-0000-4000-8000-000000000008
    webhooks:
    - clientConfig:
        service:
          name: gone
          namespace: eviction-webhook
          port: 443
      failurePolicy: Fail
      matchPolicy: Equivalent
      name: migrate.eviction-webhook.example.com
      namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: eviction-webhook
      objectSelector: {}
      rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - CREATE
        resources:
        - pods/eviction
        scope: "*"
question:
  overdue: 30
  topic:
    preflight:
    - kind: Node
      name: lab-node
      namespace: null
time: "2025-01-01T12:00:00.629447108Z"
