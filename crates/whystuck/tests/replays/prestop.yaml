evidence:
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
      creationTimestamp: "2025-01-01T11:55:53Z"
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
      - lastHeartbeatTime: "2025-01-01T11:58:48Z"
        lastTransitionTime: "2025-01-01T11:55:53Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:48Z"
        lastTransitionTime: "2025-01-01T11:55:53Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:48Z"
        lastTransitionTime: "2025-01-01T11:55:53Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:48Z"
        lastTransitionTime: "2025-01-01T11:55:53Z"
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
      creationTimestamp: "2025-01-01T11:57:19Z"
      deletionGracePeriodSeconds: 3600
      deletionTimestamp: "2025-01-01T12:58:12Z"
      finalizerManagers: {}
      labels: {}
      name: api
      namespace: prestop
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        lifecycle:
          preStop:
            exec: {}
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-9gsmg
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 3600
      volumes:
      - name: kube-api-access-9gsmg
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:57:53Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:57:24Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:57:53Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:57:53Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:57:22Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://820710644971802ddf8536e90731a2b930672575cb5b369e5fd91e5e8599c7b4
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
      name: api
      namespace: prestop
time: "2025-01-01T12:00:00.693104246Z"
