evidence:
  answered:
  - logs: lab-node
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:52:38Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000007-0000-4000-8000-000000000007
    spec:
      taints:
      - key: node.kubernetes.io/not-ready
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:59Z"
        lastTransitionTime: "2025-01-01T11:52:38Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:59Z"
        lastTransitionTime: "2025-01-01T11:52:38Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:59Z"
        lastTransitionTime: "2025-01-01T11:52:38Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:59Z"
        lastTransitionTime: "2025-01-01T11:59:59Z"
        message: container runtime is down
        reason: KubeletNotReady
        status: "False"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://Unknown
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:20Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:24Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: runtime-down
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-kc6dg
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-kc6dg
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:20Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:23Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:20Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://b0f489d46bbafdfd127ab9d0186382b594bcd13555b9fc2f58068db1ae49debc
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: runtime-down
time: "2025-01-01T12:00:00.287782403Z"
