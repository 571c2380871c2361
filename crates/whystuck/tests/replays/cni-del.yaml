evidence:
  answered:
  - logs: lab-node
  discovery:
    broken: {}
    resources: []
  failed:
  - - host: lab-node
    - untried
  objects:
  - count: 4
    detail: full
    firstTimestamp: "2025-01-01T11:59:26Z"
    involvedObject:
      apiVersion: v1
      kind: Pod
      name: app
      namespace: cni-del
      uid: 00000001-0000-4000-8000-000000000001
    kind: Event
    lastTimestamp: "2025-01-01T11:59:53Z"
    message: "error killing pod: failed to \"KillPodSandbox\" for \"00000001-0000-4000-8000-000000000001\" with KillPodSandboxError: \"rpc error: code = Unknown desc = failed to destroy network for sandbox \\\"e408e590eaf8e5cf57853ab75d303b20e8a7d2791a6bba9dfd02f9215b99d2d2\\\": plugin type=\\\"bridge\\\" failed (delete): error getting ClusterInformation: connection is unauthorized: Unauthorized\""
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:26Z"
      finalizerManagers: {}
      labels: {}
      name: app.18f662f5161f8a71
      namespace: cni-del
      uid: 00000007-0000-4000-8000-000000000007
    reason: FailedKillPod
    source:
      component: kubelet
      host: lab-node
    type: Warning
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:59:01Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000009-0000-4000-8000-000000000009
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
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
      creationTimestamp: "2025-01-01T11:59:22Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:26Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: cni-del
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-szrv7
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-szrv7
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:27Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:27Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:27Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://7a83c5191f1d47236ee214cce5bae8cac622d57d985bcc6907417247e860efeb
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:26Z"
      phase: Running
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: cni-del
time: "2025-01-01T12:00:00.324832178Z"
