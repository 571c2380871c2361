evidence:
  answered:
  - logs: lab-node
  discovery:
    broken:
      gone.example.com/v1: the API server marks its discovery as stale
      metrics.k8s.io/v1beta1: the API server marks its discovery as stale
      port.example.com/v1: the API server marks its discovery as stale
      typo.example.com/v1: the API server marks its discovery as stale
    resources: []
  failed:
  - - host: lab-node
    - untried
  objects:
  - count: 1
    detail: full
    firstTimestamp: "2025-01-01T11:59:19Z"
    involvedObject:
      apiVersion: v1
      fieldPath: spec.containers{main}
      kind: Pod
      name: first
      namespace: image-pull
      uid: 00000001-0000-4000-8000-000000000001
    kind: Event
    lastTimestamp: "2025-01-01T11:59:19Z"
    message: Pulling image "127.0.0.1:5999/big:1"
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:19Z"
      finalizerManagers: {}
      labels: {}
      name: first.18f6613af828da3b
      namespace: image-pull
      uid: 00000003-0000-4000-8000-000000000003
    reason: Pulling
    source:
      component: kubelet
      host: lab-node
    type: Normal
  - count: 1
    detail: full
    firstTimestamp: "2025-01-01T11:59:26Z"
    involvedObject:
      apiVersion: v1
      fieldPath: spec.containers{main}
      kind: Pod
      name: second
      namespace: image-pull
      uid: 00000004-0000-4000-8000-000000000004
    kind: Event
    lastTimestamp: "2025-01-01T11:59:26Z"
    message: Pulling image "127.0.0.1:5999/small:1"
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:26Z"
      finalizerManagers: {}
      labels: {}
      name: second.18f6613c978e8a27
      namespace: image-pull
      uid: 00000006-0000-4000-8000-000000000006
    reason: Pulling
    source:
      component: kubelet
      host: lab-node
    type: Normal
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:57:45Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:57:45Z"
        lastTransitionTime: "2025-01-01T11:57:45Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:57:45Z"
        lastTransitionTime: "2025-01-01T11:57:45Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:57:45Z"
        lastTransitionTime: "2025-01-01T11:57:45Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:57:45Z"
        lastTransitionTime: "2025-01-01T11:57:45Z"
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
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels: {}
      name: first
      namespace: image-pull
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: 127.0.0.1:5999/big:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-mr8dj
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-mr8dj
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - image: 127.0.0.1:5999/big:1
        name: main
        restartCount: 0
        state:
          waiting:
            reason: ContainerCreating
      phase: Pending
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:23Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:29Z"
      finalizerManagers: {}
      labels: {}
      name: second
      namespace: image-pull
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      containers:
      - image: 127.0.0.1:5999/small:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-zc4bw
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-zc4bw
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - image: 127.0.0.1:5999/small:1
        name: main
        restartCount: 0
        state:
          waiting:
            reason: ContainerCreating
      phase: Pending
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: second
      namespace: image-pull
time: "2025-01-01T12:00:00.043519962Z"
